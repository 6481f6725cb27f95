"""Names, wins and lessons, from game to game."""

import re

import pytest

from device.box import text
from device.box.screens import text as said
from device.box.screens.ending import PAGE_SECONDS
from device.games import cover
from device.games.deal import text as deal
from device.games.dungeon import text as dungeon
from device.session.names import DEALT_NAMES
from tests.device.box import guests
from tests.device.box.guests import add_to_count, dealing, end_game, from_the_menu, join, leave
from tests.support.box import NO_MATRIX, venue

DEAL = cover("deal").title


def names(box):
    return [person.name for person in box.evening.playing]


def test_the_opening_notice_comes_first(box):
    assert text.NOTICE in box.text
    for point in ("Legal age", "Any drink", "size", "No pressure", "always pass"):
        assert point in text.NOTICE


def test_no_two_dealt_names_share_their_first_two_letters():
    assert len({name[:2] for name in DEALT_NAMES}) == len(DEALT_NAMES)


def test_a_name_is_typed_with_the_arrows_in_any_alphabet_and_remembered(box):
    box.set_up("deal").choose(text.TYPE_NAMES).press("right", "a", "down", "down")
    while box.box.showing.screen.hint != said.MORE_LETTERS:
        box.press("right")
    box.press("a", "a", "a", "up", "up")
    for letter in ("Б", "OK"):
        while letter not in box.highlighted:
            box.press("right")
        box.press("a", "down", "down")
    assert names(box.restart())[0] == "Bб"


def test_b_deletes_one_letter_of_a_name_and_menu_changes_none(box):
    box.set_up("deal").choose(text.TYPE_NAMES).type("Samx").press("b", "menu").type("\n")
    assert names(box)[0] == "Sam"


def test_an_empty_name_changes_nothing_and_a_duplicate_is_refused(box):
    box.set_up("deal").choose(text.TYPE_NAMES).type("Sam\n")
    before = names(box)
    assert "Duplicate name" in box.type("SAM\n").text
    assert (box.press("a").screen, names(box)) == ("name", before)
    assert names(box.type(" \n")) == before


def test_a_dealt_name_gives_way_to_somebody_who_is_really_called_that(box):
    wanted = names(box)[2]
    box.set_up("deal").choose(text.TYPE_NAMES).type(f"{wanted}\n")
    assert (names(box)[0], len(set(names(box)))) == (wanted, 4)
    assert box.type(f"{wanted}\n").screen == "refused"


def test_a_table_of_bots_alone_is_refused(box):
    assert text.NEEDS_A_PERSON in box.start("deal", 2, bots=[0, 1]).text.lower()


def test_people_join_and_leave_from_the_menu_and_the_rematch_is_theirs(box):
    first = box.start("deal", 3).match.setup.players
    leave(join(box).read_on(), first[0]).read_on()
    table = [player.name for player in box.match.state.seated]
    assert (table[:2], len(table)) == (first[1:], 3)
    assert box.play_out().press("a").match.setup.players == table


def test_the_offer_to_resume_names_those_who_are_in_the_game_now(box):
    gone, *rest = box.start("tally", 3).match.setup.players
    leave(box, gone).restart()
    assert f"{text.GAME_WAITING} {', '.join(rest)} {text.CARRY_ON}" in box.text


FIVE = ["Ada", "Bo", "Cy", "Di", "Eve"]


def card_dungeon_for_five(box):
    """Up to the screen after Start."""
    box.seat(*FIVE).set_up("deal", 5).press("b").choose(cover("cards").title)
    return box.press("a").choose(text.START)


def test_whoever_has_no_seat_in_a_game_is_named_and_is_back_for_the_next(box):
    assert "Sitting out: Eve" in card_dungeon_for_five(box).page
    assert box.read_on().match.setup.players == FIVE[:4]
    assert names(end_game(box.restart().choose(text.CARRY_ON).read_on())) == FIVE


def test_whoever_sat_out_and_then_took_a_leavers_place_has_one_seat(box):
    leave(card_dungeon_for_five(box).read_on(), "Bo").read_on()
    while box.match.queued:
        box.answer(box.match.bot_answer())
    assert names(end_game(join(box, "Eve").read_on())) == ["Ada", "Cy", "Di", "Eve"]


def test_a_table_of_five_may_still_become_smaller_for_the_card_dungeon(box):
    box.seat(*FIVE).set_up("deal", 5).press("b").choose(cover("cards").title)
    assert names(box.dial(3).press("a")) == FIVE[:3]


def test_a_full_table_says_so_before_asking_for_a_name(box):
    assert "full" in join(box.start("deal", 8)).text


def test_bots_and_waiting_joiners_keep_their_seats_through_a_tally(box):
    box.evening.playing[1].bot = True
    end_game(join(box.start("tally").answer("drink")).read_on())
    assert [seat.bot for seat in box.evening.playing] == [False, True, False, False, False]


def test_someone_who_joins_a_tally_under_an_idle_bots_name_is_no_bot(box):
    idle = box.box.saves.evening.seated[7]
    idle.bot = True
    end_game(join(box.start("tally"), idle.name).read_on())
    assert [seat.bot for seat in box.evening.playing] == [False] * 5


def test_a_card_explains_itself_only_the_first_time_this_table_meets_it(box):
    lesson = dungeon.LESSONS["path"].text
    box.seat("Ada").start("dungeon", Cards=text.REAL).answer("Ada")
    assert lesson in guests.pages_that_wait(box.answer("step:A1").give("path"))
    onlooker = guests.look_on(box.restart().press("a"))
    box.answer("step:A2").answer("path")
    assert dungeon.FOUND["path"] in onlooker.text
    assert lesson not in onlooker.text


def test_what_now_and_the_rules_are_in_the_menu(box):
    assert deal.HELP_PICK in from_the_menu(box.start("deal"), text.WHAT_NOW).text
    title, lesson, _ = deal.LESSONS["immunity"]
    assert lesson in box.press("b").choose(text.RULES, title).text


def test_without_a_matrix_the_map_is_explained_before_the_first_turn(switch_on):
    box = switch_on(settings=NO_MATRIX).start("dungeon").press("a")
    assert said.KEY in box.text
    assert dungeon.LESSONS["wall"].title in box.text


@pytest.mark.parametrize(
    ("settings", "water"), [({}, True), ({"water_break": False}, False), ({"word": "point"}, False)]
)
def test_the_end_screen_tells_the_story_and_suggests_water(switch_on, settings, water):
    box = switch_on(settings=dealing("take1", venue(**settings), max_shots=1, alts=0))
    box.start("deal", 2).play_out()
    assert (text.WATER in box.text) == water
    assert deal.ENDINGS["last standing"](count=1) in box.text


def test_mute_is_remembered(box):
    box.press("menu").set(text.SOUND, text.OFF).restart()
    box.start("deal").press("a")
    assert box.sim.buzzer.take_played() == []


@pytest.fixture
def duel(switch_on):
    """Ada, Bo and real tiles, with a limit of 1: `win` decides each game."""
    box = switch_on(settings=dealing("take1", max_shots=1, alts=0)).seat("Ada", "Bo")
    return box.start("deal", 2, Cards=text.REAL)


def win(box, name):
    if box.screen == "over":
        box.press("a").read_on()
    return box.answer(1).answer("take1" if name == "Bo" else "left1")


def wins(box):
    return {person.name: person.wins for person in box.box.saves.evening.people if person.wins}


def to_its_foot(box):
    return box.press("down", "down", "down").text


def test_wins_carry_from_game_to_game_and_the_end_screen_says_who_leads(duel):
    assert text.WINS(name="Bo") in win(duel, "Bo").text
    assert text.SHARE_THE_LEAD(names="Ada, Bo", count=1) in to_its_foot(win(duel, "Ada"))
    onlooker = guests.look_on(duel.press("a").restart().press("a"))
    assert text.LEADS(names="Bo", count=2) in to_its_foot(win(duel, "Bo"))
    assert f"{text.CHAMPION} Bo" in onlooker.text
    assert text.WINS_TONIGHT(count=2) in from_the_menu(duel, text.SCORES, "Bo").text


def test_the_end_screen_turns_by_itself_to_the_standing_and_the_way_to_other_games(duel):
    win(duel, "Bo")
    leads, seen = text.LEADS(names="Bo", count=2), [win(duel, "Bo").text]
    seen.append(duel.wait(PAGE_SECONDS).text)
    assert [text.WATER in page for page in seen] == [True, False]
    assert [leads in page and text.MORE_GAMES in page for page in seen] == [False, True]


def test_the_end_screen_stays_on_the_page_that_an_arrow_chose(duel):
    win(duel, "Bo")
    leads = text.LEADS(names="Bo", count=2)
    assert leads not in win(duel, "Bo").wait(PAGE_SECONDS).press("up").text
    assert not any(leads in duel.wait(PAGE_SECONDS).text for _ in range(3))


def test_a_win_counts_once_however_it_is_undone_or_cut_off(duel):
    guests.undo(win(duel, "Bo")).answer("left1")
    for _ in range(2):
        duel.restart().choose(text.CARRY_ON)
    assert wins(duel.press("a").restart()) == {"Ada": 1}


def test_a_bot_is_never_the_champion(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=1, alts=0)).start("deal", 2, bots=[1])
    assert box.play_out().match.state.winners == [1]
    assert text.LEADS(names=names(box)[1], count=2) not in box.press("a").play_out().text
    assert wins(box.press("a")) == {}


def test_the_champion_keeps_the_wins_under_a_new_name_and_is_thanked_as_the_table_leaves(duel):
    from_the_menu(win(duel, "Bo"), text.OTHER_GAME, DEAL)
    guests.name_seat(duel, 1, "Bob").choose(text.NEW_NAME_FOR(name="Bo")).press("b")
    from_the_menu(duel, text.NEW_TABLE, text.NEW_TABLE)
    assert text.LEADS(names="Bob", count=1) in duel.text
    assert (duel.press("a").screen, wins(duel)) == ("games", {})


def test_the_champion_is_named_at_goodnight(duel):
    from_the_menu(win(duel, "Ada"), text.POWER_OFF, text.POWER_OFF)
    assert text.TONIGHTS_CHAMPION(name="Ada") in duel.text


def test_a_rematch_takes_one_press(duel):
    assert win(duel, "Ada").press("a").screen == "pick"


def test_the_highest_count_wins_nothing(box):
    add_to_count(box.seat("Ada").start("tally"), "Ada", 9).read_on().answer("finish").press("a")
    assert wins(box) == {}


def test_the_crone_asks_nothing_twice_in_an_evening_until_her_list_is_used_up(switch_on):
    questions = [f"Riddle {n}? | Yes" for n in range(5)]
    box = switch_on(settings=venue()._replace(games={"dungeon": {"questions": questions}}))
    box.seat("Ada").start("dungeon", 3, bots=[1], Cards=text.REAL)
    asked = []
    for _ in range(10):
        asked += re.findall(r"Riddle \d", box.answer("Ada").answer("step:A1").answer("crone").text)
        end_game(box).restart().press("a").choose(text.SAME_TABLE, dungeon.TITLE, text.START)
        box.read_on()
    assert (len(asked), len(set(asked[:5])), len(set(asked[5:]))) == (10, 5, 5)


def test_backing_out_of_a_set_up_leaves_the_cursor_on_that_game(box):
    assert box.press("a").choose("Pub quiz").press("b").highlighted == ["Pub quiz"]


def test_the_list_of_games_keeps_its_place_after_a_game_but_not_for_a_new_table(switch_on):
    box = switch_on(lit=False).start("ring").play_out()
    assert box.open_menu().choose("Another game").highlighted == ["Ring of Fire"]
    box.wait(box.settings.idle.abandoned + 1).press("a").read_on().press("a", "a")
    assert (box.screen, box.highlighted) == ("games", ["Deal or No Drink"])


def test_a_second_games_ending_tells_that_game_first_and_then_the_night(switch_on):
    box = switch_on(lit=False).start("ring").play_out().press("a").play_out()
    told = box.text + box.wait(PAGE_SECONDS).text
    assert 0 < told.index("cards.") < told.index("Tonight: ")


def test_two_named_players_can_swap_seats(box):
    box.seat("Ada", "Bo", "Cy").set_up("deal", 3).choose(text.BOTS, "Ada", text.SWAP_SEATS, "Cy")
    assert box.press("b").choose(text.START).read_on().match.setup.players == ["Cy", "Bo", "Ada"]


def test_a_name_that_the_screen_cannot_show_or_tell_from_another_is_not_taken(box):
    box.set_up("deal").choose(text.TYPE_NAMES).type("🍺🍺\n")
    assert (box.screen, box.remark) == ("name", said.NEEDS_LETTERS)
    assert "the same as Sam" in box.type("\b\bSam\nSam🍺\n").text


def test_a_name_that_is_too_long_is_seen_as_it_was_cut_before_it_is_taken(box):
    box.set_up("deal").choose(text.TYPE_NAMES).type("Bartholomew\n")
    assert (box.remark, "Bartholome_" in box.text) == (said.LETTERS_AT_MOST(count=10), True)
    assert names(box.type("\n"))[0] == "Bartholome"
