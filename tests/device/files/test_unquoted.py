"""The journal never repeats a line of an owner's file, since any may be the Wi-Fi's password."""

from argparse import Namespace

import pytest

from device.cli.starting import settings_for
from tests.benchmarks import readers
from tests.support.packs import put

SECRET = "Tr0ub4dor&3x"
OWN_CARDS = "count,name,kind,attack,defence\n"


@pytest.mark.parametrize(
    "deck",
    [
        SECRET,
        f"{SECRET}\n4 Forest",
        f"4 Forest\n4 Forest\n{SECRET}\n4 Forest",
        f"count,name\n{SECRET},Forest",
        f"count,name\n,{SECRET}",
        f"{OWN_CARDS}1,Bolt,{SECRET},,",
        f"{OWN_CARDS}1,{SECRET},creature,,",
        f"{OWN_CARDS}1,Ogre,creature,{SECRET},1",
        f"{OWN_CARDS}1,{SECRET},creature,20,20",
    ],
)
def test_a_deck_is_named_in_the_journal_but_not_quoted(tmp_path, capsys, deck):
    readers.decks(put(tmp_path / "decks", "wifi.txt", deck).parent)
    assert SECRET not in capsys.readouterr().err


def test_the_owner_is_still_shown_the_line_and_the_journal_has_the_cause(tmp_path, capsys):
    assert SECRET in readers.decks(put(tmp_path / "decks", "wifi.txt", SECRET).parent)
    assert "wifi.txt: this is not a deck. Line 1, ..., is neither a card" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reader", "function"),
    [(readers.decks, "decks.folder.read_deck"), (readers.packs, "packs.folder.read_pack")],
)
def test_a_bug_in_a_reader_is_logged_without_what_it_read(
    tmp_path, capsys, monkeypatch, reader, function
):
    monkeypatch.setattr(f"device.files.{function}", lambda path, *_: int(path.read_text()))
    reader(put(tmp_path / "files", "wifi.txt", SECRET).parent)
    logged = capsys.readouterr().err
    assert ("ValueError" in logged, SECRET in logged) == (True, False)


def journal_for(folder, capsys, settings):
    settings_for(Namespace(config=put(folder, "settings.toml", settings), data=folder))
    return capsys.readouterr().err


@pytest.mark.parametrize(
    "line", ["{}", "{}==", "{} = 1", "[{}]", 'language = "{}"', 'games = ["{}"]', "word = {}"]
)
@pytest.mark.parametrize("heading", ["", "[venue]"])
def test_a_faulty_setting_is_not_quoted(tmp_path, capsys, heading, line):
    logged = journal_for(tmp_path, capsys, f"{heading}\n{line.format('Tr0ub4dor3x')}\n")
    assert ("line 2" in logged, "tr0ub4dor3x" in logged.lower()) == (True, False)


def test_a_slip_in_a_key_or_a_short_value_is_still_named(tmp_path, capsys):
    logged = journal_for(tmp_path, capsys, "[venue]\nevening_kap = 3\n[display]\ncontrast = 300\n")
    assert "venue.evening_kap is unknown: the nearest is evening_cap" in logged
    assert "300" in logged
