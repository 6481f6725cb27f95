"""Bugs and bad disks."""

import itertools
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device import games
from device.box import text
from device.box.matrix import moments
from device.box.screens.text import NOT_SAVING
from device.store import files
from tests.device.box import guests
from tests.device.box.damage import edit, full_disk


def break_game(monkeypatch, id, **broken):
    game = games.load(id)
    show = game.show._replace(**{key: f for key, f in broken.items() if key in game.show._fields})
    rules = {key: f for key, f in broken.items() if key in game._fields}
    monkeypatch.setattr(f"device.games.{id}.game.GAME", game._replace(show=show, **rules))


def test_on_a_full_disk_play_goes_on_says_so_and_saves_again_when_it_can(box):
    box.start("tally").press("a")
    with full_disk():
        box.press("a", "a", "a", "b", "down").wait(30)
        assert (box.match.state.turns, NOT_SAVING in box.text) == (3, True)
    box.wait(11)
    assert NOT_SAVING not in box.text
    with closing(sqlite3.connect(box.folder / "tavernbox.db")) as db:
        assert db.execute("SELECT count(*) FROM steps").fetchone() == (4,)
    assert box.store.recall("faults", {}) == {"disk": 1}


def test_a_box_that_starts_on_a_full_disk_still_resumes_its_game(box):
    box.start("tally").press("a", "a").close()
    with full_disk():
        box.switch_on()
        assert box.press("a", "a").match.state.turns == 3
        assert NOT_SAVING in box.text
    box.restart()
    assert box.press("a").match.state.turns == 3


def test_a_box_with_no_data_folder_plays_and_saves_once_there_is_one(switch_on, tmp_path):
    (tmp_path / "box0").touch()
    box = switch_on().read_on().start("tally").press("a")
    assert NOT_SAVING in box.text
    (tmp_path / "box0").unlink()
    box.restart()
    assert box.press("a").match.state.turns == 1


def test_a_damaged_database_is_set_aside_and_the_box_says_so(box):
    box.close()
    (box.folder / "tavernbox.db").write_bytes(b"spilt beer" * 999)
    box.switch_on()
    assert text.RESCUED in box.text
    assert (box.folder / "damaged-1.db").read_bytes() == b"spilt beer" * 999
    assert box.read_on().start("deal").screen == "pick"


def test_a_newer_database_is_left_untouched_while_play_goes_on(box):
    edit(box, "PRAGMA user_version = 99")
    before = (box.folder / "tavernbox.db").read_bytes()
    box.switch_on()
    assert text.NEWER_SAVE in box.text
    box.press("a").start("deal").press("a").wait(60)
    box.close()
    assert (box.folder / "tavernbox.db").read_bytes() == before


def test_when_new_rules_do_not_fit_the_turn_restarts_and_the_box_says_so(box):
    box.start("tally").press("a").answer("drink")
    edit(box, "UPDATE steps SET entry = replace(entry, 'drink', 'toast')")
    box.switch_on()
    assert text.RULES_CHANGED in box.press("a").text
    assert (box.press("a").screen, box.match.state.turns) == ("turn", 1)


@pytest.mark.parametrize("where", ["turn", "message"])
def test_a_bug_shows_an_apology_is_logged_and_leaves_the_game_resumable(
    switch_on, monkeypatch, capsys, where
):
    tally = games.load("tally")

    def turn(state):
        yield from tally.turn(state)
        assert state.turns != 1, "a bug"

    def message(state, event, say):
        raise AssertionError("a bug")

    break_game(monkeypatch, "tally", **{where: {"turn": turn, "message": message}[where]})
    box = switch_on(forgiving=True).start("tally").press("a").answer("roll").press("a")
    assert (box.screen, "a bug" in capsys.readouterr().err) == ("apology", True)
    monkeypatch.undo()
    kept = {"turn": ("dice", 1), "message": ("news", 2)}[where]
    assert (box.press("a").screen, box.match.state.turns) == kept


def test_a_save_that_crashes_at_every_resume_is_set_aside_even_across_restarts(
    switch_on, monkeypatch
):
    box = switch_on(forgiving=True).start("tally").answer("drink").press("a", "a", "a")
    assert box.match.log.count_steps() == 5  # the press that reads the drink also passes the turn
    break_game(monkeypatch, "tally", scores=lambda state: 1 / 0)
    for _ in range(3):
        box.restart()
        assert box.press("a").screen == "apology"
    assert text.SET_ASIDE in box.press("a").text
    assert len(json.loads((box.folder / "set-aside-1.json").read_text())["steps"]) == 5
    assert sum(box.evening.earlier.values()) == 1
    assert box.press("a", "a", "a").screen == "games"


def test_a_bug_that_follows_a_retold_page_cannot_hold_the_box_for_good(switch_on, monkeypatch):
    box = switch_on(forgiving=True, settings=guests.dealing("take2", max_shots=2, alts=0))
    box.start("deal").press("a")
    reveal = moments.reveal
    monkeypatch.setattr(
        moments, "reveal", lambda name, *rest: reveal(name.replace("out", "?"), *rest)
    )
    onlooker = guests.look_on(box.restart())
    for _ in range(12):
        box.press("a")
    assert text.SET_ASIDE in onlooker.text
    assert [page.screen for page in onlooker.pages].count("apology") == 3


def test_a_save_that_resumes_is_never_set_aside(box):
    box.start("tally")
    for _ in range(5):
        box.restart()
        assert box.press("a").screen == "turn"


def test_the_box_never_reads_the_wall_clock(box, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1 / 0)
    box.start("deal").play_out().press("a").restart()
    assert box.press("a").screen == "pick"


def test_names_forgotten_on_a_full_disk_stay_forgotten(box):
    box.seat("Rumpelstiltskin").start("tally")
    with full_disk():
        guests.owners_menu(box).choose(text.FORGET_NAMES, text.FORGET_THEM)
    box.wait(11)
    assert not [file for file in box.folder.iterdir() if b"Rumpel" in file.read_bytes()]


def test_a_data_folder_that_comes_late_keeps_the_owners_limits(box, tmp_path):
    box.box.preferences.change("venue.evening_cap", 3)
    box.close()
    box.folder.rename(tmp_path / "unmounted")
    box.folder.touch()
    box.switch_on()
    box.read_on().start("tally").box.preferences.change("sound.volume", 1)
    box.folder.unlink()
    (tmp_path / "unmounted").rename(box.folder)
    box.wait(11)
    assert (box.store.db.saving, box.measure.cap) == (True, 3)


@pytest.mark.parametrize("fails_at", range(6))
def test_a_rescue_that_is_cut_short_at_any_rename_loses_nothing(box, monkeypatch, fails_at):
    box.start("tally").press("a")
    [(page,)] = box.store.db.read("SELECT rootpage FROM sqlite_master WHERE name = 'shelves'")
    box.close()
    with (box.folder / "tavernbox.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    rename, renames = Path.rename, itertools.count()

    def until_the_cut(path, target):
        if next(renames) == fails_at:
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", until_the_cut)
    with pytest.raises(KeyboardInterrupt):
        files.on_disk(box.folder, print)
    box.switch_on()
    assert text.RESCUED in box.text
    assert box.press("a", "a").match.state.turns == 1
