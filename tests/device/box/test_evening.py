"""Names, counts and lessons from game to game, and drinking responsibly."""

import pytest

from device.box.evening import Seat
from device.box.words import DEALT_NAMES
from hal.parts import Button
from tests.box import NO_MATRIX, PLAIN


def venue(**settings):
    return PLAIN._replace(venue=PLAIN.venue._replace(**settings))


def give(box, seat, count):
    """In a tally. Returns what the table was told."""
    box.answer("drink").answer(box.match.terms.players[seat]).point_at(count).script.tap(Button.A)
    told = box.text
    box.script.settle()
    return told


def end_game(box):
    return box.press("menu").choose("End game", "End game")


def test_the_opening_notice_comes_first(box):
    for point in ("Legal age", "Any drink", "size", "No pressure", "always pass"):
        assert point in box.text


def test_no_two_dealt_names_share_their_first_two_letters():
    assert len({name[:2] for name in DEALT_NAMES}) == len(DEALT_NAMES)


def test_a_name_is_spelled_with_the_arrows_in_any_alphabet_and_remembered(box):
    box.set_up("deal").choose("Names", "2 ", "Spell")
    box.press("down", "right", "menu", "menu", "menu", "down", "a")
    box.restart()
    assert box.start("deal").match.terms.players[1] == "Bб"


@pytest.mark.parametrize(("presses", "cause"), [(["up"], "empty"), ([], "Duplicate name")])
def test_an_empty_or_duplicate_name_is_refused_and_nothing_changes(box, presses, cause):
    box.set_up("deal").choose("Names", "1 ", "Spell").press("a")
    names = [seat.name for seat in box.evening.seats]
    box.choose("2 ", "Spell").press(*presses, "a")
    assert cause in box.text
    assert (box.press("a").screen, [seat.name for seat in box.evening.seats]) == ("name", names)


def test_a_table_of_bots_alone_is_refused(box):
    assert "needs a person" in box.start("deal", 2, bots=[0, 1]).text


def test_a_bot_moves_at_a_pace_that_people_can_follow(box):
    box.start("deal", 2, bots=[1], Cards="our own").answer(1).choose("Safe").script.tap(Button.A)
    box.script.wait(1)
    assert (box.screen, box.match.prompt.id) == ("bot", "pick")
    box.script.wait(0.5)
    assert box.match.prompt.id == "tile"


def test_people_join_and_leave_from_the_menu_and_the_rematch_is_theirs(box):
    first = box.start("deal", 3).match.terms.players
    box.press("menu").choose("Join or leave", "Someone joins", "Join as").read_on()
    box.press("menu").choose("Join or leave", "Someone leaves", first[0]).read_on()
    table = [player.name for player in box.match.state.seated]
    assert (table[:2], len(table)) == (first[1:], 3)
    assert box.play_out().press("a").match.terms.players == table


def test_counts_carry_from_game_to_game_and_over_a_power_cut_until_a_new_table(box):
    give(box.start("tally"), 0, 3)
    end_game(box).restart()
    box.press("a").choose("Same table", "Deal", "Start").read_on()
    assert "Tonight: 3" in box.press("menu").choose("Scores").text
    end_game(box.press("b", "b")).press("menu").choose("New table", "New table")
    assert box.evening.earlier == {}


def test_a_latecomers_head_start_is_not_part_of_their_evening(box):
    box.start("deal", Cards="our own").answer(1).answer("take2").answer("drink")
    box.press("menu").choose("Join or leave", "Someone joins", "Join as").read_on()
    late = box.match.state.players[-1]
    assert (late.drinks, end_game(box).evening.earlier[late.name]) == (2, 0)


def test_a_tile_explains_itself_only_the_first_time_this_table_meets_it(box):
    box.start("deal", Cards="our own")
    assert "blank" in box.answer(1).choose("Safe").text
    assert "blank" not in box.read_on().answer(2).choose("Safe").text


def test_what_now_and_the_rules_are_in_the_menu(box):
    assert "press A to flip" in box.start("deal").press("menu").choose("What now?").text
    assert "never a Social" in box.press("b").choose("Rules", "Immunity").text


@pytest.mark.parametrize("word", ["sip", "shot", "point"])
def test_the_venue_chooses_the_word(switch_on, word):
    assert f"gets 2 {word}s" in give(switch_on(settings=venue(word=word)).start("tally"), 0, 2)


def test_someone_who_is_not_drinking_gets_points_and_the_same_count(box):
    box.start("tally").press("menu").choose("Who is drinking").press("a", "b", "b")
    assert "2 points" in give(box, 0, 2)
    assert "2 sips" in give(box, 1, 2)
    assert [player.drinks for player in box.match.state.players] == [2, 2, 0, 0]


def test_past_the_evening_cap_drinks_become_water_across_games(switch_on):
    box = switch_on(settings=venue(evening_cap=3)).start("tally")
    assert "3 sips" in give(box, 0, 3)
    end_game(box).choose("Deal").set("Cards", "our own").choose("Start").read_on()
    assert "Take 1 water" in box.answer(1).answer("take1").text
    box.answer("drink").answer(2).choose("Social")
    assert f"{box.match.terms.players[0]}: 1 water" in box.text


@pytest.mark.parametrize(
    ("settings", "water"), [({}, True), ({"water_break": False}, False), ({"word": "point"}, False)]
)
def test_the_end_screen_tells_the_story_and_suggests_water(switch_on, settings, water):
    box = switch_on(settings=venue(**settings)).start("deal", 2, Out_at="1", Alts="0").play_out()
    assert ("water" in box.text) == water
    assert "Last one standing" in box.text or "Everyone went out" in box.text


def test_mute_is_remembered(box):
    box.press("menu").set("Sound", "off").restart()
    box.start("deal").press("a")
    assert box.sim.buzzer.take_played() == []


def test_the_offer_to_resume_names_those_who_are_in_the_game_now(box):
    gone, *rest = box.start("tally", 3).match.terms.players
    box.press("menu").choose("Join or leave", "Someone leaves", gone).restart()
    assert f"waiting {', '.join(rest)} Carry on" in box.text


def test_a_full_table_says_so_before_asking_for_a_name(box):
    assert (
        "full" in box.start("deal", 8).press("menu").choose("Join or leave", "Someone joins").text
    )


def test_without_a_matrix_the_map_is_explained_before_the_first_game(switch_on):
    box = switch_on(settings=NO_MATRIX).set_up("dungeon").choose("Start").press("a", "a")
    assert "# wall" in box.text


def test_leaving_and_joining_again_does_not_reset_the_cap(switch_on):
    box = switch_on(settings=venue(evening_cap=3)).start("tally")
    name = box.match.terms.players[0]
    give(box, 0, 3)
    box.press("menu").choose("Join or leave", "Someone leaves", name).read_on()
    box.press("menu").choose("Join or leave", "Someone joins", f"Join as {name}").read_on()
    assert "1 water" in give(box, 0, 1)


def test_stepping_through_names_moves_nobody_elses_count(box):
    first, gone, *_ = box.start("tally").match.terms.players
    give(box, 0, 3), give(box, 1, 1)
    box.press("menu").choose("Join or leave", "Someone leaves", gone).read_on()
    end_game(box).choose("Tally").evening.seats[3:] = [Seat(f"X{n}") for n in range(5)]
    box.choose("Names", "1 ").press("right").set("Name", first)
    assert (box.evening.earlier[first], box.evening.earlier[gone]) == (3, 1)


def test_bots_and_waiting_joiners_keep_their_seats_through_a_tally(box):
    box.evening.seats[1].bot = True
    box.start("tally").answer("drink").press("menu")
    end_game(box.choose("Join or leave", "Someone joins", "Join as").read_on())
    assert [seat.bot for seat in box.evening.playing] == [False, True, False, False, False]
