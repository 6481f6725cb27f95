"""Setting a game up by phone, leaving the table, and reading what a game is about."""

import re

import pytest

from device import games
from device.box.phones import seating, text
from device.language.names import SHIPPED

LEAVE = text.LEAVE_THE_TABLE


def seats(party):
    return [person.name for person in party.box.evening.playing]


def rows(phone):
    return {row["label"]: row for row in phone.page.get("rows", [])}


def notes_of_every_game(phone):
    """Of each row that has a value."""
    notes = []
    for number in range(len(phone.choices)):
        phone.send(phone.message_for(phone.choices[number]))
        notes += [row.get("note") for row in rows(phone).values() if "value" in row]
        phone.send(phone.message_for(phone.page["back"]))
    return notes


def test_every_option_and_prop_has_a_note_that_also_suits_a_dry_table(party):
    notes = notes_of_every_game(party.phone("Ada"))
    assert len(notes) >= 15 and all(notes)
    assert [note for note in notes if re.search("sip|drink", note, re.IGNORECASE)] == []


@pytest.mark.parametrize("code", [code for code in SHIPPED if code != "en"])
def test_the_notes_are_in_the_phones_language(party, code):
    english = notes_of_every_game(party.phone("Ada"))
    theirs = notes_of_every_game(party.phone("Bo", language=code))
    assert len(theirs) == len(english) and not {*theirs} & {*english, None}


def test_the_boxs_own_set_up_shows_no_note(box):
    assert "shorter" not in box.set_up("deal").row("Out at").text


def test_any_of_many_values_is_two_taps_away(party):
    ada, bo = party.phone("Ada"), party.phone("Bo")
    ada.tap("Deal", "Out at")
    assert [label for label, row in rows(ada).items() if "value" in row] == ["5"]
    assert [choice["label"] for choice in bo.choices] == ["Start"]
    ada.tap("1")
    assert rows(ada)["Out at"]["value"] == rows(bo)["Out at"]["value"] == "1"
    ada.tap("Start")
    assert party.box.match.setup.options["max_shots"] == 1


def test_going_back_from_the_values_changes_nothing(party):
    ada = party.phone("Ada").tap("Deal", "Out at", "Back")
    assert rows(ada)["Out at"]["value"] == "5"


def test_an_option_with_few_values_changes_at_one_tap(party):
    ada = party.phone("Ada").tap("Trading", "Play as")
    assert rows(ada)["Play as"]["value"] == "partners"


def test_a_list_of_values_closes_when_another_phone_picks_another_game(party):
    ada, bo = party.phone("Ada"), party.phone("Bo")
    ada.tap("Deal", "Out at")
    bo.tap("Back", "Trading")
    assert "Play as" in rows(ada)


def test_whoever_leaves_the_table_is_not_in_the_next_game(party):
    ada, bo, _ = (party.phone(name) for name in ("Ada", "Bo", "Cy"))
    assert rows(bo.tap("Menu"))[LEAVE]["cost"]
    bo.tap(LEAVE)
    assert LEAVE not in rows(bo.tap("Menu"))
    ada.tap("Deal", "Start")
    assert party.box.match.setup.players == ["Ada", "Cy"]


@pytest.mark.parametrize("others", [[], ["Ada"]])
def test_a_leaver_comes_back_with_their_limit_even_after_a_power_cut(party, others):
    for name in others:
        party.phone(name)
    bo = party.phone("Bo", drinking=False)
    party.phones.table.saves.evening.person("Bo").drinks = 3
    bo.tap("Menu", LEAVE)
    assert "Bo" not in seats(party)
    party.restart()
    bo.tap(text.TAKE_A_SEAT)
    person = party.phones.table.saves.evening.find("Bo")
    assert (seats(party), person.drinks, person.drinking) == ([*others, "Bo"], 3, False)


def test_one_can_leave_the_table_at_a_games_result_but_not_during_it(party, deal):
    ada, bo, cy = deal
    assert LEAVE not in rows(ada.tap("Menu"))
    ada.tap("Back")
    for phone in (bo, cy):
        phone.tap("Menu", text.LEAVE_THE_GAME)
    for _ in range(20):
        if ada.page["kind"] != "result":
            assert LEAVE not in rows(ada.tap("Menu"))
            ada.tap("Back")
            ada.send(ada.message_for(ada.choices[0]))
    assert ada.page["kind"] == "result"
    ada.tap("Menu", LEAVE)
    assert "Ada" not in seats(party)
    assert party.phones.table.saves.evening.find("Ada").wins == 1


def test_a_latecomers_rules_begin_with_the_games_aim(party, deal):
    late = party.phone("Dee").tap("Menu", "Rules")
    assert late.page["text"] == [games.load("deal").show.blurb]


def test_a_friend_with_no_phone_plays_under_their_own_name_and_need_not_drink(party):
    ada, bo = party.phone("Ada"), party.phone("Bo")
    ada.tap("Deal", text.ADD_A_PERSON, "Drinking")
    assert "field" not in bo.page
    ada.type("Di").tap("Start")
    playing = party.phones.table.saves.evening.playing
    assert [(p.name, p.drinking) for p in playing] == [("Ada", True), ("Bo", True), ("Di", False)]
    assert [player.name for player in party.box.match.state.players] == ["Ada", "Bo", "Di"]


@pytest.mark.parametrize("name", ["", "ada", "DI", "Wolfeschlegelsteinhausen"])
def test_a_friends_name_that_will_not_do_is_refused_and_asked_again(party, name):
    ada = party.phone("Ada").tap("Deal", text.ADD_A_PERSON).type("Di")
    ada.tap(text.ADD_A_PERSON).type(name)
    assert ada.notice
    assert "field" in ada.page
    assert [score["name"] for score in ada.tap("Back").page["scores"]] == ["Ada", "Di"]


def test_adding_a_friend_again_does_not_make_them_drink(party):
    ada = party.phone("Ada").tap("Deal", text.ADD_A_PERSON, "Drinking").type("Di")
    ada.tap("Remove Di", text.ADD_A_PERSON).type("Di")
    assert not party.phones.table.saves.evening.playing[-1].drinking


@pytest.fixture
def five(party):
    """Their phones, in a game that the box began for the first four."""
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy", "Di", "Eve")]
    party.box.read_on().choose("Trading Card Dungeon").press("a").choose("Start").read_on()
    return phones


def test_a_rematch_by_phone_keeps_whoever_sits_it_out(party, five):
    party.box.play_out()
    five[0].tap("Again")
    assert (party.box.match.state.over, len(party.box.match.state.players)) == (False, 4)
    assert seats(party) == ["Ada", "Bo", "Cy", "Di", "Eve"]


def test_a_name_that_is_struck_while_it_sits_out_does_not_come_back(party, five):
    saves = party.box.box.saves
    seating.throw_out(saves.evening.phone_of("Eve"), saves, with_its_words=True)
    saves.close()
    assert seats(party) == ["Ada", "Bo", "Cy", "Di"]


def test_a_game_that_is_waiting_after_a_long_silence_is_named(party, deal):
    party.box.wait(3 * 3600).press("a")
    page = deal[0].page
    assert (page["title"], page["text"]) == ("A game is waiting", ["Deal or No Drink"])


def test_a_phone_that_may_leave_nobody_out_is_told_the_way(party):
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy", "Di", "Eve")]
    phones[0].tap("Trading Card Dungeon", "Start")
    assert (party.box.box.session, "Start it at the box" in phones[0].text) == (None, True)
