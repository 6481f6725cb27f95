"""A bad update is refused with its cause, changes nothing, and is not tried at every start."""

import json
import random
import stat
import warnings
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from device import __version__
from device.updates import archive
from device.updates.archive import MANIFEST
from device.updates.progress import Failed, Stage
from tests.support.updating import FILES, Card, PretendComputer, contents


def refusal(card):
    computer, before = PretendComputer(), contents(card.folder)
    stage = card.starts(computer).stage
    after = contents(card.folder)
    del after["releases/tried"]
    assert (after, computer.trials, card.in_service) == (before, [], Card.OLD)
    assert card.starts() is None
    return stage


def add(file, name, content=b"", **options):
    with warnings.catch_warnings(action="ignore"), ZipFile(file, "a") as more:
        more.writestr(name, content, **options)


@pytest.mark.parametrize("kept", [0, 2, 100, -1])
def test_a_file_that_is_cut_short(card, kept):
    file = card.gets()
    file.write_bytes(file.read_bytes()[:kept])
    assert refusal(card) is Stage.CUT_SHORT


def test_a_file_whose_end_was_never_written(card):
    file = card.gets()
    file.write_bytes(file.read_bytes()[:-300] + bytes(300))
    assert refusal(card) is Stage.CUT_SHORT


def test_a_damaged_copy_is_refused_and_a_good_one_of_the_same_name_is_then_taken(card):
    file = card.gets(files=FILES | {"noise": random.Random(1).randbytes(20_000)})
    good = file.read_bytes()
    file.write_bytes(good[:5000] + bytes(8) + good[5008:])
    assert refusal(card) is Stage.DAMAGED
    file.write_bytes(good)
    assert card.starts().stage is Stage.UPDATED


def test_no_changed_byte_gives_another_release_or_a_crash(card, tmp_path):
    file = card.gets()
    good, rng = file.read_bytes(), random.Random(1)
    for at in range(len(good)):
        file.write_bytes(good[:at] + bytes([good[at] ^ 1 << rng.randrange(8)]) + good[at + 1 :])
        try:
            archive.check(file, lambda share: None)
        except Failed:
            continue
        archive.unpack(file, tmp_path / str(at), lambda share: None)
        assert contents(tmp_path / str(at)) == FILES, at


@pytest.mark.parametrize(
    "name", ["one more", "pyvenv.cfg", "pyvenv.cfg/inside", "bin/python", "bin/python/x", "a//b"]
)
def test_a_file_that_the_manifest_does_not_vouch_for(card, name):
    add(card.gets(), name)
    assert refusal(card) is Stage.DAMAGED


@pytest.mark.parametrize("name", ["../x", "lib/../../../x", "/etc/x", "..\\x", "\\x"])
def test_a_path_that_leads_outside(card, name):
    add(card.gets(), name)
    assert refusal(card) is Stage.LEADS_OUTSIDE


def test_a_link(card):
    link = ZipInfo("lib/link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    add(card.gets(), link, b"/etc")
    assert refusal(card) is Stage.LEADS_OUTSIDE


def test_an_update_for_a_later_system(card):
    add(card.gets(), MANIFEST, json.dumps({"system": archive.SYSTEM + 1, "all else": "differs"}))
    assert refusal(card) is Stage.TOO_NEW


def test_todays_update_on_a_card_from_before_the_network(card, monkeypatch):
    card.gets(version=__version__)
    monkeypatch.setattr(archive, "SYSTEM", 1)
    assert refusal(card) is Stage.TOO_NEW


def test_an_update_for_the_system_before_the_network_whatever_its_version(card):
    card.gets(version="9.0.0", system=1)
    assert refusal(card) is Stage.TOO_OLD


def test_an_older_release_which_might_not_open_the_saves(card):
    card.gets(version="0.9.0")
    assert refusal(card) is Stage.TOO_OLD


@pytest.mark.parametrize(
    "manifest", ["", "[]", "[" * 9000, '{"system": 1, "version": "x\\n", "sha256": ""}'], ids=len
)
def test_a_manifest_that_makes_no_sense(card, manifest):
    add(card.gets(), MANIFEST, manifest)
    assert refusal(card) is Stage.DAMAGED


def test_a_file_that_is_too_large_is_not_read(card):
    with (card.boot / "film.update").open("wb") as file:
        file.truncate(10**12)
    assert (card.starts().stage, card.starts()) == (Stage.TOO_LARGE, None)


@pytest.mark.parametrize(("limit", "value"), [("LARGEST_RELEASE", 100_000), ("MOST_FILES", 4)])
def test_a_small_file_that_unpacks_to_too_much(card, monkeypatch, limit, value):
    monkeypatch.setattr(archive, limit, value)
    add(card.gets(), "zeros", bytes(100_000), compress_type=ZIP_DEFLATED)
    assert refusal(card) is Stage.TOO_LARGE


def test_a_method_of_packing_whose_size_cannot_be_bounded(card):
    add(card.gets(), "zeros", bytes(100), compress_type=ZIP_BZIP2)
    with pytest.raises(Failed, match="packed in an unknown way"):
        archive.check(card.boot / "tavernbox-9.0.0.update", lambda share: None)


@pytest.mark.parametrize("kind", ["page", "zip"])
def test_something_else_by_that_name(card, kind):
    file = card.boot / "new.update"
    add(file, "settings.toml") if kind == "zip" else file.write_text("<html>Not found</html>")
    assert refusal(card) is Stage.NO_UPDATE
