"""Backups that leave and arrive by the owner's page."""

import io
import zipfile

import pytest

from device.files.backups import layout, memory_card
from device.files.settings.limits import CAP, WORD
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.venue import unzipped
from tests.support.box import OWN_CODE
from tests.support.homes import FILES, backup_of, on_the_card, pack, zipped

CODE = ("left", "right", "right", "left", "left")
CROWN = f"""\
# The code was left left right right, and the Wi-Fi is hunter2
[venue]
name = "The Crown"
owner_code = {", ".join(CODE)}
evning_cap = 3
[network]
password = "hunter2"
[matrix]
rotation = 90
[deal.tiles]
safe = 0
"""
QUIZ = {"packs/friday.csv": FILES["packs/friday.csv"]}


def downloaded(bar):
    return bar.open("backups").tap("Download a backup").download[1]


def restore(bar, data, answer):
    bar.owner.upload("backup.zip", data).answer(answer)
    bar.box.wait(1)
    return bar


def test_no_byte_of_a_download_is_the_code_or_the_password(bars):
    bar = bars(CROWN, QUIZ | {"packs/old.txt": CROWN, "decks/settings.toml.txt": "# hunter2"})
    (bar.home.folder / "languages").mkdir()
    (bar.home.folder / "languages/x.csv").write_bytes(CROWN.encode("utf-16"))
    (bar.home.folder / "packs/q.xlsx").write_bytes(zipped({"a/settings.toml": CROWN}))
    (bar.home.folder / "packs/b.bin").write_bytes(pack(backup_of(bar.home)))
    bar.preferences.lock.opens_to(["up"])
    bar.preferences.change("venue.owner_code", CODE[::-1])
    data = downloaded(bar)
    everything = b"".join(unzipped(data)).replace(b"\0", b"").translate(None, b'", ')
    for secret in ("hunter2", "".join(CODE), "".join(CODE[::-1]), "leftleftright"):
        assert secret.encode() not in everything
    names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    assert names == [layout.MANIFEST, layout.SAVES, layout.SETTINGS, *QUIZ]
    assert "may hold a code" in bar.owner.text


def test_a_download_brings_back_all_that_was_in_force_and_the_box_keeps_its_secrets(bars):
    bar = bars(CROWN, QUIZ)
    bar.preferences.change("sound.volume", 1)
    before, data = bar.settle().preferences.settings, downloaded(bar)
    bar.owner.go("settings").set("The bar's name", "Ox").go("backups")
    after = restore(bar, data, "Restore it").preferences.settings
    assert "Replaced: settings.toml" in bar.box.text + bar.restart().told
    assert (after.venue, after.hardware, after.games) == (
        before.venue,
        before.hardware,
        before.games,
    )
    assert (after.venue.evening_cap, bar.restart().preferences.lock.code) == (3, CODE)
    assert 'password = "hunter2"' in bar.file
    assert [*bar.home.uploads.glob("*/*")] == []


def test_the_box_says_what_a_backup_holds_and_which_limits_it_loosens_and_waits(bars):
    data = downloaded(bars("[venue]\nname = Ox\nevening_cap = 0", QUIZ))
    bar = bars("[venue]\nword = point\n")
    card, owner = on_the_card(bar.home), bar.open("backups").upload("ox.zip", data)
    for said in ("another box", "name: Ox", "packs: 1", "from 40 to off", "from points to sips"):
        assert said in owner.page["ask"]["text"]
    owner.answer("Cancel")
    assert (bar.settle().value(WORD), on_the_card(bar.home)) == ("point", card)


def test_an_uploaded_backup_from_a_card_does_not_bring_its_code(bars):
    crown, bar = bars(CROWN), bars("[pins]\na = 4\n")
    bar.open("backups")
    settings = restore(bar, pack(backup_of(crown.home)), "Copy its set-up").preferences.settings
    assert (settings.venue.name, settings.venue.owner_code) == ("The Crown", OWN_CODE)
    assert (settings.hardware.pins.a, settings.hardware.matrix.rotation) == (4, 0)
    while bar.box.screen in ("message", "restored"):
        bar.box.press("a")
    assert "Restored" in bar.open("backups").text


def test_a_restore_that_would_leave_the_code_without_its_buttons_is_refused(bars):
    data = downloaded(bars("[pins]\nleft = none\nright = none\n"))
    bar = bars(CROWN)
    bar.open("backups")
    assert "lacks a button" in restore(bar, data, "Restore everything").owner.refresh().text
    assert bar.file == CROWN


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda d: d[:-200], "cut short"), (lambda d: b"hello", "not a Tavernbox backup")],
)
def test_a_bad_upload_is_refused_as_on_the_card(bars, spoil, cause):
    bar = bars()
    data = downloaded(bar)
    assert cause in bar.owner.upload("backup.zip", spoil(data)).fault


def test_a_full_card_changes_nothing_and_the_page_says_so(bars, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    data, bar = downloaded(bars(CROWN)), bars("venue.name = Ox")
    bar.open("backups")
    monkeypatch.setattr(memory_card, "replace_files", full)
    assert "card is full" in restore(bar, data, "Copy its set-up").owner.refresh().text
    assert bar.restart().value("venue.name") == "Ox"


def test_a_new_box_takes_a_code_before_it_takes_a_download_from_its_card(bars):
    data, bar = downloaded(bars(CROWN)), bars()
    bar.close()
    (bar.home.folder / "backup.zip").write_bytes(data)
    bar.box = None
    box = bar.restart().box.choose("Restore everything")
    assert "holds no code" in box.page
    box.read_on().press(*OWN_CODE, "a", *OWN_CODE, "a").read_on()
    assert (bar.restart().value(CAP), bar.preferences.lock.code) == (3, OWN_CODE)


def test_the_command_restores_a_download_and_keeps_the_code(bars, tmp_path, capsys):
    (tmp_path / "b.zip").write_bytes(downloaded(bars("venue.name = Ox")))
    bar = bars(CROWN)
    bar.close()
    assert command(bar.home, "restore", tmp_path / "b.zip") == 0
    assert "holds no owner's code" in capsys.readouterr().out
    bar.box = None
    assert (bar.restart().value("venue.name"), bar.preferences.lock.code) == ("Ox", CODE)


def test_undoing_a_restore_takes_back_a_change_that_it_brought_into_the_file(bars):
    other = bars("# Same\n")
    other.preferences.change(CAP, 0)
    bar, data = bars("# Same\n"), pack(backup_of(other.home))
    bar.open("backups")
    assert "evening_cap = 0" in restore(bar, data, "Copy its set-up").restart().file
    bar.box.as_the_owner("Restore a backup", "Undo the last", "Restore it")
    assert (bar.restart().value(CAP), bar.file) == (40, "# Same\n")
