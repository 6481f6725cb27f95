"""The backup file, as people handle it and as it goes wrong."""

import hashlib
import json
import os
import random
import stat
import tracemalloc
import unicodedata
import zipfile
from pathlib import Path

import pytest

from device.errors import Refused
from device.files.backups import layout
from device.files.backups.archive import unpack
from device.files.backups.layout import MANIFEST, SAVES
from device.files.backups.making import gather
from device.store import copies
from device.store.rows import no_rows
from device.store.store import Store
from tests.support.homes import FILES, backup_of, members, pack, zipped

PACK = "packs/friday.csv"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "backup (1).zip").write_bytes(data)
        return unpack(tmp_path / "backup (1).zip")

    return read


def by_finder(files):
    """In a folder, with accents taken apart and not marked as UTF-8, and with its own clutter."""
    files = {unicodedata.normalize("NFD", f"backup 2/{name}"): data for name, data in files.items()}
    forks = {f"__MACOSX/{'/._'.join(name.rsplit('/', 1))}": b"\0\5\26\7" for name in files}
    files = {"backup 2/": b"", "backup 2/packs/.DS_Store": b"x", **forks, **files}
    stand_ins = {name.replace("\u0301", "~~"): data for name, data in files.items()}
    return zipped(stand_ins, zipfile.ZIP_STORED).replace(b"e~~ quiz.csv", b"e\xcc\x81 quiz.csv", 4)


def by_explorer(files):
    files = {name.replace("é", "~"): data for name, data in reversed(files.items())}
    return zipped(files | {"packs/Thumbs.db": b"x"}).replace(b"Caf~", b"Caf\x82")


def by_powershell(files):
    return zipped({f"new/{name}".replace("/", "\\"): data for name, data in files.items()})


def relisted(files, /, **changes):
    """With a manifest that agrees with the files."""
    listed = {
        name: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        for name, data in files.items()
        if name != MANIFEST
    }
    return files | {MANIFEST: json.dumps(json.loads(files[MANIFEST]) | {"files": listed} | changes)}


def a_link(name):
    link = zipfile.ZipInfo(name)
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return link


def newer(saves):
    return saves[:60] + (99).to_bytes(4) + saves[64:]


def test_a_backup_holds_the_settings_the_folders_and_the_saves(crown, read):
    made = backup_of(crown)
    assert made.files == {name: text.encode() for name, text in FILES.items()}
    assert made.rows["steps"] and read(pack(made)) == made


def test_a_backup_of_format_1_still_opens():
    backup = unpack(Path(__file__).with_name("format-1.zip"))
    assert backup.files["packs/Café quiz.csv"] == b"question,answer\nTwo and two?,Four\n"
    assert "Wilhelmina" in backup.rows["matches"][0][1]


@pytest.mark.parametrize("rezip", [by_finder, by_explorer, by_powershell])
def test_it_may_be_unzipped_and_zipped_again(crown, read, rezip):
    made = backup_of(crown)
    assert read(rezip(members(made))) == made


def test_it_may_be_left_unzipped_but_not_with_a_link_in_it(crown, tmp_path):
    made, folder = backup_of(crown), tmp_path / "unzipped"
    for name, data in (members(made) | {"packs/._friday.csv": b"x"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    assert unpack(folder) == made
    (folder / PACK).unlink()
    (folder / PACK).symlink_to(crown.folder / PACK)
    with pytest.raises(Refused, match="leads outside"):
        unpack(folder)


BAD = {
    "empty": (lambda f: b"", "cut short"),
    "a stump": (lambda f: zipped(f)[:-30], "cut short"),
    "a letter": (lambda f: b"Dear Sir", "not a Tavernbox backup"),
    "photos": (lambda f: zipped({"cat.jpg": b"x"}), "not a Tavernbox backup"),
    "edited": (lambda f: zipped(f | {PACK: b"other"}), "friday.csv in it is damaged or was"),
    "added to": (lambda f: zipped(f | {"packs/new.csv": b"x"}), "new.csv in it is damaged or was"),
    "less one": (lambda f: zipped({n: f[n] for n in f if n != PACK}), "friday.csv is missing"),
    "no list": (lambda f: zipped(f | {MANIFEST: b"[" * 100_000}), "json in it is damaged"),
    "no saves": (lambda f: zipped(relisted(f | {SAVES: f[SAVES][:5000]})), "saves.db in it is"),
    "newer": (lambda f: zipped(relisted(f, format=2, files=None)), "newer version"),
    "newer saves": (lambda f: zipped(relisted(f | {SAVES: newer(f[SAVES])})), "newer version"),
    "up": (lambda f: zipped(relisted(f | {"packs/../../config.txt": b"x"})), "leads outside"),
    "back up": (lambda f: zipped(f | {"..\\config.txt": b"x"}), "leads outside"),
    "root": (lambda f: zipped(f | {"/etc/passwd": b"x"}), "leads outside"),
    "drive": (lambda f: zipped(f | {"C:/x": b"x"}), "leads outside"),
    "beside": (lambda f: zipped(relisted(f | {"update.bin": b"x"})), "leads outside"),
    "link": (lambda f: zipped(f | {a_link("packs/x.csv"): b"/etc/shadow"}), "leads outside"),
    "many": (lambda f: zipped(f | {f"{n}": b"" for n in range(6001)}, 0), "over the limit"),
    "bzip2": (lambda f: zipped(f, zipfile.ZIP_BZIP2), "damaged"),
}


def test_a_bad_backup_is_refused_with_its_cause(crown, read):
    files = members(backup_of(crown))
    for kind, (spoil, cause) in BAD.items():
        with pytest.raises(Refused) as refusal:
            read(spoil(files))
        assert cause in str(refusal.value), kind


def test_damage_anywhere_is_refused_or_does_no_harm(crown, read):
    made, rng = backup_of(crown), random.Random(1)
    whole, refused = pack(made), 0
    for at in rng.sample(range(len(whole)), 400):
        try:
            assert (
                read(whole[:at] + bytes([whole[at] ^ rng.randrange(1, 256)]) + whole[at + 1 :])
                == made
            )
        except Refused:
            refused += 1
    assert refused > 300


@pytest.mark.parametrize("owns_up", [True, False])
def test_a_zip_bomb_is_never_unpacked(crown, read, owns_up):
    size = layout.LARGEST_ZIP + 1
    bomb = zipped(members(backup_of(crown)) | {PACK: bytes(size)})
    if not owns_up:
        bomb = bomb.replace(size.to_bytes(4, "little"), len(FILES[PACK]).to_bytes(4, "little"))
    tracemalloc.start()
    with pytest.raises(Refused, match="over the limit" if owns_up else "damaged"):
        read(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * layout.MB


def test_a_file_that_is_too_large_or_never_ends_is_not_read(tmp_path):
    with open(tmp_path / "backup.zip", "wb") as file:
        file.truncate(4000 * layout.MB)
    os.mkfifo(tmp_path / "pipe")
    for name, cause in {"backup.zip": "over the limit", "pipe": "not a", "gone": "read"}.items():
        with pytest.raises(Refused, match=cause):
            unpack(tmp_path / name)


def test_a_card_database_and_a_laptops_clutter_are_left_out(crown):
    (crown.folder / "decks/old").mkdir(parents=True)
    (crown.folder / "packs/._friday.csv").touch()
    (crown.folder / layout.TEMPLATE).touch()
    with open(crown.folder / "decks/cards.json", "wb") as file:
        file.truncate(layout.LARGEST_FILE + 1)
    with Store.open(crown.data) as store:
        made, left_out = gather(crown, store.db.rows())
    assert (made.files.keys(), left_out) == (FILES.keys(), ["decks/cards.json", "decks/old"])


def test_saves_with_more_rows_than_memory_holds_are_refused(monkeypatch):
    rows = no_rows() | {"kept": [(str(n), "1") for n in range(10)]}
    monkeypatch.setattr(copies, "MOST_ROWS", 5)
    with pytest.raises(Refused, match="more rows"):
        copies.from_file(copies.as_file(rows))


def test_decks_do_not_count_as_rows_since_a_box_takes_any_number(monkeypatch):
    rows = no_rows() | {"shelves": [("decks", str(n), str(n), '[{"a":1}]') for n in range(10)]}
    monkeypatch.setattr(copies, "MOST_ROWS", 5)
    assert copies.from_file(copies.as_file(rows)) == rows


def test_a_file_that_changes_after_it_was_checked_is_refused(crown):
    with Store.open(crown.data) as store:
        made, _ = gather(crown, store.db.rows())
    (crown.folder / PACK).write_text(FILES[PACK].upper())
    with pytest.raises(Refused, match=r"friday\.csv in it is damaged or was changed"):
        pack(made)


def test_the_saves_are_the_same_whether_written_in_memory_or_on_a_disk(tmp_path):
    rows = no_rows() | {"kept": [("a", "1")], "shelves": [("decks", "d", "D", "[]")]}
    (tmp_path / "draft").write_text("what a power cut left")
    copies.write_file(rows, tmp_path / "draft")
    assert copies.from_file((tmp_path / "draft").read_bytes()) == rows
    assert (tmp_path / "draft").stat().st_size == len(copies.as_file(rows))
