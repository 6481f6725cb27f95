import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from device.engine.match import Match
from device.engine.report import report
from device.errors import NewerSave, Refused
from device.store import files, matches, schema
from device.store.store import Store
from tests.device.box.damage import full_disk
from tests.support.box import SimBox
from tests.support.table import start

PAGE = 4096


def saved_match(store, game):
    unsaved = start(game, chance="box")
    return Match(unsaved.game, unsaved.setup, store.new_match(unsaved.setup))


def test_a_second_player_of_matches_is_refused_but_decks_can_still_be_stored(tmp_path):
    with Store.open(tmp_path, exclusive=True) as first:
        with pytest.raises(Refused, match="in use by another tavernbox"):
            Store.open(tmp_path, exclusive=True, falls_back_to_memory=True)
        with Store.open(tmp_path) as second:
            second.shelf("decks").put("Owls", [1])
        assert first.shelf("decks").get("OWLS") == [1]
    with Store.open(tmp_path, exclusive=True) as later:
        assert later.shelf("decks").names() == ["Owls"]


def test_a_newer_database_is_refused_and_left_untouched(tmp_path):
    with Store.open(tmp_path) as store:
        store.db.write("PRAGMA user_version = 2")
    before = (tmp_path / files.NAME).read_bytes()
    with pytest.raises(NewerSave):
        Store.open(tmp_path)
    assert (tmp_path / files.NAME).read_bytes() == before


def test_a_later_schema_migrates_and_keeps_the_data(tmp_path, monkeypatch):
    with Store.open(tmp_path) as store:
        store.keep("muted", True)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE more (x)"))
    with Store.open(tmp_path) as store:
        assert (store.recall("muted", False), store.db.read("SELECT * FROM more")) == (True, [])


def test_somebody_elses_database_is_set_aside(tmp_path):
    with closing(sqlite3.connect(tmp_path / files.NAME)) as db:
        db.executescript("CREATE TABLE recipes (x); PRAGMA user_version = 7")
    with Store.open(tmp_path) as store:
        assert (store.db.rescues, (tmp_path / "damaged-1.db").exists()) == (1, True)


def test_a_deck_removed_while_the_box_is_not_saving_stays_removed(tmp_path):
    with Store.open(tmp_path, exclusive=True, falls_back_to_memory=True) as box:
        box.shelf("decks").put("Owls", [])
        with full_disk():
            box.keep("muted", True)
        with Store.open(tmp_path) as command:
            command.shelf("decks").remove("Owls")
            command.shelf("decks").put("Elks", [])
        assert not box.db.saving
        box.db.retry()
        assert (box.db.saving, box.recall("muted", False)) == (True, True)
        assert box.shelf("decks").names() == ["Elks"]


def test_steps_that_the_first_release_rescued_without_their_match_join_no_later_one(tmp_path):
    with Store.open(tmp_path) as store:
        saved_match(store, "tally").answer("finish")
        store.db.write("DELETE FROM matches")
        assert store.latest_match() is None
        assert not saved_match(store, "deal").state.over
        assert store.latest_match().count_steps() == 1


def test_a_kept_value_of_the_wrong_type_is_set_aside_once(tmp_path):
    with Store.open(tmp_path) as store:
        store.keep("played", {"deal": "3"})
        assert [store.recall("played", {}, dict[str, int]) for _ in range(2)] == [{}, {}]
        assert store.db.rescues == 1
    assert json.loads((tmp_path / "damaged-1.json").read_text()) == {"played": '{"deal":"3"}'}


def test_old_steps_are_pruned_but_the_match_resumes_and_undoes(tmp_path, monkeypatch):
    monkeypatch.setattr(matches, "MOST_PAGES", 20)
    with Store.open(tmp_path) as store:
        store.db.write("PRAGMA synchronous = OFF")
        saved_match(store, "deal")
        match = saved_match(store, "tally")
        for _ in range(1500):
            match.answer("next")
        assert store.db.read("SELECT count(*) FROM matches") == [(1,)]
        assert store.db.read("SELECT count(*) FROM steps")[0][0] < 400
        resumed = Match(match.game, match.setup, store.latest_match())
        for _ in range(290):
            resumed.undo()
        assert resumed.state.turns == 1210


@pytest.fixture(scope="module")
def cut_off(tmp_path_factory):
    """The files as a power cut leaves them: a database, and a log that was never folded in."""
    folder, copy = tmp_path_factory.mktemp("live"), tmp_path_factory.mktemp("cut") / "data"
    box = SimBox(folder, lit=False).start("deal").play_out().press("a", "a")
    box.store.shelf("decks").put("Owls", [])
    box.store.db.read("PRAGMA wal_checkpoint(TRUNCATE)")
    box.press(*["a"] * 8)
    shutil.copytree(folder, copy)
    box.close()
    return copy, report(box.match) | {"events": []}


def test_the_last_answers_are_found_in_the_log(cut_off, tmp_path):
    box = SimBox(shutil.copytree(cut_off[0], tmp_path / "data"))
    assert report(box.press("a").match) == cut_off[1]
    box.close()


def test_the_log_is_read_without_writing_anything(cut_off, tmp_path):
    folder = shutil.copytree(cut_off[0], tmp_path / "data")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with Store.copy_of(folder) as copy:
        steps = copy.db.read("SELECT * FROM steps")
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    with Store.open(folder) as store:
        assert store.db.read("SELECT * FROM steps") == steps


@pytest.mark.parametrize("name", [files.NAME, f"{files.NAME}-wal", f"{files.NAME}-shm", "lock"])
@pytest.mark.parametrize("harm", ["cut", "zeros", "noise", "noise within"])
@pytest.mark.parametrize("with_log", [True, False])
@pytest.mark.sweep(one_in=8)
def test_the_box_starts_and_plays_whatever_page_is_harmed(cut_off, tmp_path, name, harm, with_log):
    whole, rng = (cut_off[0] / name).read_bytes(), random.Random(1)
    for at in range(0, len(whole) or 1, PAGE):
        folder = shutil.copytree(cut_off[0], tmp_path / str(at))
        before, after = whole[:at], whole[at + PAGE :]
        harmed = {
            "cut": whole[: at + 100],
            "zeros": before + bytes(PAGE) + after,
            "noise": before + rng.randbytes(PAGE) + after,
            "noise within": whole[: at + PAGE - 300] + rng.randbytes(300) + after,
        }
        (folder / name).write_bytes(harmed[harm])
        if not with_log:
            (folder / f"{files.NAME}-wal").unlink()
        box = SimBox(folder, forgiving=True, lit=False)
        for _ in range(16):
            if box.press("a").match and box.screen != "apology":
                break
        assert box.match, (at, box.screen)
        assert box.store.db.saving, at
        box.close()


def test_what_a_damaged_database_still_holds_is_carried_over(cut_off, tmp_path):
    folder = shutil.copytree(cut_off[0], tmp_path / "data")
    with Store.open(folder) as store:
        [(page,)] = store.db.read("SELECT rootpage FROM sqlite_master WHERE name = 'kept'")
    with (folder / files.NAME).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))
    box = SimBox(folder)
    assert box.store.shelf("decks").names() == ["Owls"]
    assert report(box.press("a", "a").match) == cut_off[1]
    box.close()
