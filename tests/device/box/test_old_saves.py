"""What tests/frozen does not look at: the whole of an old evening, and the box's notes."""

import shutil
from pathlib import Path

import pytest

from device.box import text
from device.engine.report import report
from device.files.settings.reading import read_settings
from device.games.deal import text as deal
from device.session import text as session_text
from tests.device.box import guests
from tests.device.box.damage import kept_aside
from tests.support.box import PLAIN, SimBox

FIRST_RELEASE = Path(__file__).parent / "saves" / "first-release.db"
"""Written by the first release. In a tally Юля had 2, and Ivy had 3, stopped drinking and left.
In Deal, with real tiles and Cy a bot, Юля has had 2 more, Bo has said a rule aloud, and his breach
of it waits for the end of the turn."""
SECOND_FORMAT = Path(__file__).parents[2] / "frozen" / "2"


@pytest.fixture
def open_save(tmp_path):
    boxes = []

    def open_save(path, settings=PLAIN):
        shutil.copy(path, tmp_path / "tavernbox.db")
        boxes.append(SimBox(tmp_path, settings=settings, lit=False).choose(text.CARRY_ON))
        return boxes[-1]

    yield open_save
    boxes.pop().close()
    assert not kept_aside(tmp_path)


def test_the_first_releases_evening_opens_whole(open_save):
    evening = open_save(FIRST_RELEASE).box.saves.evening
    assert [(p.name, p.bot, p.drinking, p.drinks) for p in evening.seated[:4]] == [
        ("Юля", False, True, 2),
        ("Bo", False, True, 0),
        ("Cy", True, True, 0),
        ("Ivy", False, False, 3),
    ]
    assert (evening.players, evening.games, evening.spelled) == (3, 1, ["Cy", "Bo", "Юля"])
    assert (evening.choices["deal"], evening.real["deal"]) == ({"max_shots": 8}, ["cards"])
    assert {"tally", "deal"} <= set(evening.taught)


def test_the_first_releases_deal_keeps_its_spoken_rule_its_waiting_act_and_its_undo(open_save):
    box = open_save(FIRST_RELEASE)
    assert (box.match.state.rule, box.match.state.rule_maker) == ("", 1)
    assert report(box.match)["state"]["rule"] == "Bo's rule"
    assert deal.BROKE_THE_RULE in box.answer("reverse").text
    assert deal.SPOKEN_RULE(name="Bo") in box.match.game.show.banner(box.match.state)
    while box.match.begun:
        assert not guests.undo(box).match.restarted
    assert [player.drinks for player in box.match.state.players] == [0, 0, 0]


def test_counts_from_the_first_release_go_on_into_todays_evening(open_save):
    box = open_save(FIRST_RELEASE)
    assert text.TONIGHT(total=4) in guests.from_the_menu(box, text.SCORES, "Юля").text
    guests.end_game(guests.close_the_menu(box)).restart()
    assert (box.evening.earlier, box.evening.not_drinking) == ({"Юля": 4, "Ivy": 3}, ["Ivy"])


@pytest.mark.parametrize(
    "evening", [{"seats": [{"name": 5}]}, {"earlier": {"Ivy": "3"}}, {"not_drinking": "Ivy"}]
)
def test_a_first_release_evening_with_a_wrong_type_is_set_aside(box, evening):
    box.store.keep("evening", evening)
    assert text.RESCUED in box.restart().text
    assert box.read_on().start("deal").screen == "pick"
    assert box.restart().screen == "resume"


@pytest.mark.parametrize("game", ["deal", "dungeon", "cards", "tally"])
def test_the_second_format_keeps_wins(open_save, game):
    box = open_save(SECOND_FORMAT / f"{game}.db", read_settings(SECOND_FORMAT / "settings.toml"))
    assert box.box.saves.evening.champions() == (["Bo"], 1)


def test_the_second_format_keeps_an_unread_page_and_which_counts_were_points(open_save):
    box = open_save(SECOND_FORMAT / "tally.db", read_settings(SECOND_FORMAT / "settings.toml"))
    assert box.news == session_text.GETS(name="Юля", drinks="3 points")
    assert text.TONIGHT(total=2) in guests.from_the_menu(box, text.SCORES, "Юля").text
