"""A quiz night's results through power cuts, undo, backups and "Forget all names"."""

import pytest

from device.box import season_text
from device.files.backups import layout
from device.files.backups.archive import unpack
from device.files.backups.merging import merge
from device.store.rows import no_rows
from device.store.season import Season
from device.store.store import Store
from tests.device.games.night.test_on_the_box import begin, until
from tests.support.packs import put
from tests.support.party import Party

ONCE = [("Zebedee", 1, 1, 4, 1), ("Bo", 1, 0, 0, 2)]


@pytest.fixture
def box(switch_on, tmp_path):
    """At the host's last choice, which ends the night."""
    sheet = "round,question,answer,points\n1,Cat?,Biscuit,4"
    box = switch_on(lit=False, packs=put(tmp_path / "packs", "Friday.csv", sheet).parent)
    until(box, "games").seat("Zebedee", "Bo")
    return until(begin(box, teams=2), "right").press("a", "down", "a")


def table(box):
    return [tuple(line) for line in box.box.saves.season.table()]


@pytest.mark.parametrize("presses", range(1, 5))
@pytest.mark.parametrize("choice", ["Carry on", "New game"])
def test_a_power_cut_at_the_end_keeps_the_night_exactly_once(box, presses, choice):
    assert table(box.press(*["a"] * presses).restart()) == ONCE
    if box.screen == "resume":
        box.choose(choice)
    assert table(until(box, "games").restart()) == ONCE
    assert len(box.box.saves.season.nights()) == 1


def test_an_undo_of_the_end_takes_the_night_out_of_the_table(box):
    assert table(until(box, "over")) == ONCE
    assert table(box.press("b")) == []
    box.choose("Correct a score", "Bo").press("right", "a")
    assert table(until(box, "games")) == [("Bo", 1, 1, 5, 1), ("Zebedee", 1, 0, 4, 2)]


def test_the_box_and_the_tv_show_the_table_after_a_night_and_a_does_not_replay_it(box):
    tv = Party(box).tv()
    assert until(box, "season").page == "Season's table 1 Zebedee 4 2 Bo 0"
    assert (box.press("a").screen, tv.page["title"]) == ("games", "Season's table")
    assert [(each["name"], each["figure"]) for each in tv.page["standings"]] == [
        ("Zebedee", "4"),
        ("Bo", "0"),
    ]


def test_a_season_begun_on_the_last_screen_does_not_have_that_night(box):
    until(box, "over").owners_menu().choose(season_text.QUIZ_NIGHTS, *[season_text.NEW_SEASON] * 2)
    assert table(until(box.restart(), "games")) == []


def test_save_to_card_writes_the_results_and_a_restore_brings_them_back(box):
    until(box, "games").owners_menu().choose("Save to card")
    saved = box.folder / layout.SAVED
    assert "1,Zebedee,4,0,,4" in (saved / "quiz-night-1-Friday.csv").read_text("utf-8-sig")
    assert "1,Zebedee,4,1,1" in (saved / "quiz-season-1.csv").read_text("utf-8-sig")
    backup = unpack(box.folder / layout.SAVED_BACKUP)
    for history, expected in ((True, ONCE), (False, [])):
        with Store.of(merge(no_rows(), backup, (), history, lambda setting: False)[0]) as store:
            assert [tuple(line) for line in Season(store).table()] == expected


def test_forgetting_all_names_wipes_the_results_everywhere(box):
    until(box, "games").owners_menu().choose("Save to card").read_on().press("a")
    box.choose("Forget all names").press("down", "a")
    assert box.box.saves.season.nights() == []
    assert "Zebedee" not in str(unpack(box.folder / layout.SAVED_BACKUP).rows)
    files = [path for path in box.folder.rglob("*") if path.is_file()]
    assert [path.name for path in files if b"Zebedee" in path.read_bytes()] == []
