"""Whose count is whose, and what each person is handed. test_ledger.py tries them at random."""

import pytest

from device.box import text
from device.games import cover
from device.games.deal import text as deal
from device.games.dungeon import text as dungeon
from device.session import text as session_text
from tests.device.box import guests
from tests.device.box.guests import (
    add_to_count,
    dealing,
    end_game,
    from_the_menu,
    join,
    leave,
    toggle_drinking,
)
from tests.support.box import venue

DEAL, TALLY = cover("deal").title, cover("tally").title


def hand(box, name, count):
    """In a tally. Returns what the page says that they get."""
    page = add_to_count(box, name, count).news
    box.read_on()
    return page.removeprefix(session_text.GETS(name=name, drinks=""))


@pytest.fixture
def tally(switch_on):
    """Ivy, Bo and Cy, under a cap of 3."""
    return switch_on(settings=venue(evening_cap=3)).seat("Ivy", "Bo", "Cy").start("tally", 3)


@pytest.mark.parametrize("word", ["sip", "shot", "point"])
def test_the_venue_chooses_the_word(switch_on, word):
    box = switch_on(settings=venue(word=word)).seat("Ivy").start("tally")
    assert hand(box, "Ivy", 2) == f"2 {word}s"


def test_someone_who_is_not_drinking_gets_points_and_the_same_count(tally):
    toggle_drinking(tally, "Ivy")
    assert (hand(tally, "Ivy", 2), hand(tally, "Bo", 2)) == ("2 points", "2 sips")
    assert [player.drinks for player in tally.match.state.players] == [2, 2, 0]


def test_counts_carry_from_game_to_game_and_over_a_power_cut_until_a_new_table(tally):
    hand(tally, "Ivy", 3)
    end_game(tally).restart().press("a").choose(text.SAME_TABLE, DEAL, text.START).read_on()
    assert text.TONIGHT(total=3) in from_the_menu(tally, text.SCORES, "Ivy").text
    from_the_menu(end_game(guests.close_the_menu(tally)), text.NEW_TABLE, text.NEW_TABLE)
    assert tally.evening.earlier == {}


def test_after_a_power_off_strangers_who_only_press_a_inherit_nothing(tally):
    hand(tally, "Ivy", 1)
    end_game(tally).restart()
    while not tally.match:
        tally.press("a")
    assert (tally.evening.earlier, "Ivy" in tally.match.setup.players) == ({}, False)


def test_a_latecomers_head_start_is_not_part_of_their_evening(box):
    box.start("deal", Cards=text.REAL).answer(1).answer("take2").answer("drink")
    late = join(box).read_on().match.state.players[-1]
    assert late.drinks == 2
    assert late.name not in end_game(box).evening.earlier


def test_past_the_evening_cap_drinks_become_water_across_games(tally):
    assert hand(tally, "Ivy", 3) == "3 sips"
    end_game(tally).choose(DEAL).set("Cards", text.REAL).choose(text.START).read_on()
    assert deal.GETS(name="Ivy", drinks="1 water") in tally.answer(1).answer("take1").text
    page = tally.answer("drink").answer(2).give("social").page
    assert session_text.ALL_BUT(names="Ivy", drinks="1 sip") in page
    assert session_text.GET(names="Ivy", drinks="1 water") in page


def test_leaving_and_joining_again_does_not_reset_the_cap(tally):
    hand(tally, "Ivy", 3)
    from_the_menu(leave(tally, "Ivy").read_on(), text.JOIN_OR_LEAVE, text.SOMEONE_JOINS)
    assert hand(tally.choose(text.IS_BACK(name="Ivy")).read_on(), "Ivy", 1) == "1 water"


@pytest.mark.parametrize("leaves", [True, False])
def test_whoever_takes_a_seat_gets_nothing_of_its_last_sitter_who_comes_back_with_it_all(
    tally, leaves
):
    hand(tally, "Ivy", 3)
    toggle_drinking(tally, "Ivy")
    end_game(leave(tally, "Ivy").read_on() if leaves else tally).choose(TALLY)
    if leaves:
        tally.choose(text.PLAYERS).dial(3).press("a")
    guests.name_seat(tally, 2 if leaves else 0, "Sam")
    if not leaves:
        tally.choose(text.SOMEONE_NEW)
    assert hand(tally.press("b").choose(text.START).read_on(), "Sam", 1) == "1 sip"
    assert hand(join(tally, "ivy").read_on(), "Ivy", 1) == "1 point"
    assert hand(toggle_drinking(tally, "Ivy"), "Ivy", 1) == "1 water"


def test_a_joining_bot_never_takes_a_leavers_name(box):
    gone = box.start("deal", Cards=text.REAL).match.setup.players[0]
    leave(box.answer(1).answer("take2").answer("drink"), gone).read_on()
    for _ in range(30):
        from_the_menu(box, text.JOIN_OR_LEAVE, text.A_BOT_JOINS).read_on()
        bot = box.match.state.players[-1]
        assert (bot.bot, bot.name == gone) == (True, False)
        leave(box, bot.name).read_on()
    assert end_game(box).evening.earlier == {gone: 2}


def test_points_played_earlier_do_not_count_toward_the_cap(switch_on):
    box = switch_on(settings=venue(word="point", evening_cap=3)).seat("Ivy").start("tally")
    hand(box, "Ivy", 5)
    hand(end_game(box).choose(TALLY, text.START), "Ivy", 5)
    guests.set_limit(box, text.COUNT_IN, text.WORDS["sip"])
    assert (hand(box, "Ivy", 3), hand(box, "Ivy", 1)) == ("3 sips", "1 water")


def test_points_on_the_screen_do_not_turn_into_drinks_that_no_cap_counts(tally):
    hand(tally, "Ivy", 3)
    add_to_count(toggle_drinking(tally, "Ivy"), "Ivy", 2)
    assert toggle_drinking(tally, "Ivy").news == session_text.GETS(name="Ivy", drinks="2 points")


def test_a_question_that_recalls_points_does_not_turn_them_into_drinks(tally):
    hand(tally, "Ivy", 3)
    end_game(toggle_drinking(tally, "Ivy")).choose(dungeon.TITLE).set("Cards", text.REAL)
    tally.choose(text.START).read_on().answer("Ivy").answer("step:A1").answer("wall")
    assert "sip" not in toggle_drinking(tally, "Ivy").text + tally.restart().press("a").text


def test_a_drink_on_the_screen_turns_into_points_for_someone_who_stops_drinking(tally):
    add_to_count(tally, "Ivy", 2)
    assert toggle_drinking(tally, "Ivy").news == session_text.GETS(name="Ivy", drinks="2 points")


def test_the_waterfall_says_before_it_starts_who_is_not_to_drink(tally):
    hand(tally, "Ivy", 3)
    end_game(toggle_drinking(tally, "Cy")).choose(DEAL).set("Cards", text.REAL)
    tally.choose(text.START).read_on().answer(1).answer("waterfall")
    assert deal.SOME_HUM(names="Ivy, Cy") in tally.text
    assert deal.ALL_HUM in toggle_drinking(tally, "Bo").text


def test_the_cursor_the_help_the_rules_and_the_page_all_name_the_same_drink(tally):
    hand(tally, "Ivy", 3)
    end_game(tally).choose(dungeon.TITLE).set("Cards", text.REAL).choose(text.START).read_on()
    assert "1 water" in tally.answer("Ivy").text
    assert "1 water" in from_the_menu(tally, text.RULES, dungeon.LESSONS["enter"].title).text
    assert "1 water" in guests.close_the_menu(tally).give("step:A1").text
    assert "1 water" in from_the_menu(tally.read_on().answer("wall"), text.WHAT_NOW).text


def test_the_rules_follow_a_change_made_in_the_same_visit_to_the_menu(box):
    box.seat("Ivy").start("dungeon").answer("Ivy")
    from_the_menu(box, text.WHO_DRINKS, "Ivy").press("b")
    assert "1 point" in box.choose(text.RULES, dungeon.LESSONS["enter"].title).text


@pytest.mark.parametrize("typed", ["Ivy", "IVY"])
def test_someone_who_is_out_cannot_leave_and_come_back_into_the_same_game(switch_on, typed):
    box = switch_on(settings=dealing("take1", max_shots=1, alts=0)).seat("Ivy").start("deal")
    join(leave(box.answer(1), "Ivy").read_on(), typed)
    assert session_text.STILL_OUT(name="Ivy") in box.text
    assert len(box.match.state.seated) == 3
