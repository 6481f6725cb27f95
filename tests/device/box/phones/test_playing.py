"""Phones beside the box: taps, drops, news, and what needs the table's word."""

import random

import pytest

from device.box import text as box_text
from device.box.phones import text
from device.engine.report import report
from device.games.dungeon.text import RUDE
from tests.device.box.guests import from_the_menu
from tests.support.party import Browser


def labels(phone):
    return [choice["label"] for choice in phone.choices]


def test_only_the_player_is_given_choices_and_the_box_can_answer_for_them(party, deal):
    ada, bo, _ = deal
    assert (ada.page["alert"], len(ada.choices), bo.choices) == (True, 24, [])
    party.box.answer(1)
    assert "Safe" in labels(ada)


def test_a_drink_is_acknowledged_by_whoever_gets_it_and_other_news_by_anybody(party):
    ada, bo = party.phone("Ada"), party.phone("Bo")
    ada.tap("Tally", "Start", "Add to", "Bo")
    bo.type("2")
    assert (labels(ada), labels(bo), "Waiting for Bo" in ada.text) == ([], ["Go on"], True)
    bo.tap("Go on")
    ada.tap("Roll", "2")
    assert labels(ada) == labels(bo) == ["Go on"]


def test_a_doubled_tap_counts_once_and_a_stale_one_not_at_all(party, deal):
    ada = deal[0]
    first, second = (ada.message_for(choice) for choice in ada.choices[:2])
    assert ada.send(first).send(first).messages[-1]["tapped"] == {
        "id": first["id"],
        "counted": True,
    }
    assert (ada.send(second).notice, ada.messages[-1]["tapped"]["counted"]) == (
        text.TOO_LATE,
        False,
    )
    assert party.box.match.asked == 1


@pytest.mark.parametrize("mishap", ["drop", "power cut"])
def test_a_phone_comes_back_to_its_question_and_learns_that_its_tap_counted(party, deal, mishap):
    ada = deal[0]
    tap = ada.message_for(ada.choices[4])
    title = ada.send(tap).page["title"]
    ada.drop().connect() if mishap == "drop" else party.restart()
    hello = next(message for message in reversed(ada.messages) if "last_tap" in message)
    assert (hello["last_tap"], ada.page["title"], party.box.screen) == (tap["id"], title, "tile")


def test_a_tap_from_before_a_power_cut_fits_no_page_after_it(party, deal):
    tap = deal[0].message_for(deal[0].choices[0])
    party.restart()
    assert (deal[0].send(tap).notice, party.box.match.begun) == (text.TOO_LATE, False)


def test_a_second_tab_is_the_same_seat(party, deal):
    tab = Browser(party, token=deal[0].token).connect()
    tab.tap("Flip tile 3")
    assert tab.page == deal[0].page


def test_somebody_in_the_boxs_menu_stalls_nobody(party):
    phones = [party.phone(name) for name in ("Ada", "Bo")]
    phones[0].tap("Deal", "Start")
    party.box.press("menu")
    while party.box.match.state.turns < 4:
        phone = next(phone for phone in phones if phone.choices)
        phone.tap(phone.choices[0]["label"])
    assert party.box.screen in ("menu", "count")


def test_a_tap_wakes_the_box(party, deal):
    party.box.wait(party.box.settings.idle.sleep + 1)
    deal[0].tap("Flip tile 1")
    assert party.box.screen == "tile"


def test_the_box_counts_to_three_for_everybody_whoever_starts_it(party, deal):
    tv, screens = party.tv(), []
    deal[0].tap("Flip tile 1", "Waterfall")
    party.box.watcher = lambda box, press: screens.append((box.screen, "clock" in tv.page))
    deal[1].tap("Count to 3")
    assert (("count", True) in screens, party.box.screen) == (True, "pick")


@pytest.mark.parametrize("starter", ["the German phone", "the box"])
def test_everybody_has_a_count_in_their_own_language_whoever_starts_it(party, starter):
    ada, jo, tv = party.phone("Ada"), party.phone("Jo", language="de"), party.tv()
    ada.tap("Deal", "Cards", "Start", "Flip tile 1", "Waterfall")
    words, on_the_box = set(), []

    def look(box, press):
        party.serve()
        on_the_box.append(box.text)
        if all("clock" in each.page for each in (ada, jo, tv)):
            words.add(tuple(each.page["clock"]["word"] for each in (ada, jo, tv)))

    party.box.watcher = look
    party.box.press("a") if starter == "the box" else jo.tap("Auf drei")
    assert words == {("Go!", "Los!", "Go!")}
    assert "Stop in this order" in " ".join(on_the_box)


def test_no_phone_can_start_again_a_count_that_began_on_the_box(party, deal):
    ada, pages = deal[0].tap("Flip tile 1", "Waterfall"), []

    def look(box, press):
        party.serve()
        pages.append((box.screen, "clock" in ada.page, len(ada.choices)))

    party.box.watcher = look
    party.box.press("a")
    party.serve()
    assert ("count", True, 0) in pages
    assert [choice["label"] for choice in ada.choices] == ["Go on"]
    assert ("Stop in this order" in ada.text, ada.tap("Go on") and party.box.screen) == (
        True,
        "pick",
    )


@pytest.mark.parametrize("who", ["a phone", "the box"])
def test_undo_asks_the_table_and_says_who_asked(party, deal, who):
    ada, bo, _ = deal
    ada.tap("Flip tile 1", "Menu", "Undo")
    asks = text.ASKS_TO_UNDO(name="Ada")
    assert (asks in bo.text, asks in party.box.text, text.AGREE in ada.text) == (True, True, False)
    bo.tap(text.AGREE) if who == "a phone" else party.box.press("a")
    assert (party.box.screen, len(ada.choices), "request" in bo.page) == ("pick", 24, False)


def test_a_request_to_undo_says_whose_move_would_go_and_what_it_led_to(party, deal):
    ada, bo, cy = deal
    tv = party.tv()
    ada.tap("Flip tile 1", "Social")
    bo.tap("Menu", "Undo")
    asks = 'Bo asks to undo the last move. It was Ada\'s. It led to "Everyone: 1 sip".'
    for shown in (cy.page["request"]["text"], tv.page["request"]["text"], party.box.page):
        assert " ".join(shown.split()).startswith(asks)


def test_the_tv_shows_a_life_and_a_foe_once_each(party):
    ada, tv = party.phone("Ada"), party.tv()
    ada.tap("Trading Card Dungeon", "Start")
    while "facing" not in ada.page:
        ada.send(ada.message_for(ada.choices[0]))
    [foe], [score] = ada.page["facing"], tv.page["scores"]
    assert (tv.page["title"], "facing" in tv.page) == (foe["name"], False)
    assert score["figure"].startswith(str(party.box.match.state.current.life))
    assert "Life" not in [card["name"] for card in score["hand"]]


def test_a_request_to_undo_lapses_when_the_game_moves_on(party, deal):
    ada, bo, _ = deal
    agree = ada.tap("Flip tile 1", "Menu", "Undo") and bo.message_for(
        bo.page["request"]["buttons"][0]
    )
    ada.tap("Safe")
    bo.send(agree)
    assert (party.box.match.state.tiles[0], party.box.screen) == ("safe", "pick")


def test_a_broken_rule_is_one_tap_away_once_there_is_a_rule(party, deal):
    ada, bo, _ = deal
    assert bo.page["shortcuts"] == []
    ada.tap("Flip tile 1", "Rule", "Type it").type("<b>No hats</b>").tap("Go on")
    assert "<b>No hats</b>" in bo.page["banner"]
    assert "Take it" in labels(bo.tap("Rule broken", "Ada") and ada)


@pytest.fixture
def dungeon(party):
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy")]
    phones[0].tap("Dungeons", "Start")
    party.box.answer("Ada").read_on()
    return phones


def test_the_dragons_button_says_what_it_is_for(dungeon):
    assert [each["label"] for each in dungeon[1].page["shortcuts"]] == [RUDE]
    assert "Who was rude?" in dungeon[1].tap(RUDE).text


def test_a_call_is_refused_aloud_while_a_drink_waits_and_taken_after_it(party, dungeon):
    ada, bo, cy = dungeon
    ada.tap(RUDE, "Bo")
    steps = party.phones.table.saves.session.steps
    for caller, name in ((ada, "Bo"), (cy, "Ada")):
        assert "One thing at a time" in caller.tap(RUDE, name).notice
        assert "Waiting for Bo" in caller.text
    assert party.phones.table.saves.session.steps == steps
    bo.tap("Go on")
    assert "Waiting for Ada" in cy.tap(RUDE, "Ada").text


def test_not_drinking_outlasts_a_power_cut_even_for_one_whom_a_full_game_refused(party):
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy", "Di")]
    phones[0].tap("Trading", "Start")
    assert "full" in party.phone("Eve", drinking=False).notice
    party.restart()
    assert party.box.box.saves.evening.find("Eve").drinking is False


def test_a_phone_shows_a_rule_whole_that_the_lid_has_no_room_for(party, deal):
    rule = "Whoever says a number must sing it twice"
    deal[0].tap("Flip tile 1", "Rule", "Type it").type(rule).tap("Go on")
    assert deal[1].page["banner"] == f"Rule: {rule}"
    assert "Rule broken" in deal[1].tap("Menu").text


def test_a_phone_in_its_menu_is_told_when_the_table_waits_for_it(party, deal):
    ada, bo, _ = deal
    assert [phone.tap("Menu").page.get("alert") for phone in (ada, bo)] == [True, None]


def test_a_rule_that_is_too_long_or_a_number_that_is_none_is_refused_with_its_cause(party, deal):
    deal[0].tap("Flip tile 1", "Rule", "Type it")
    assert "40 letters" in deal[0].type("x" * 41).notice
    deal[1].tap("Menu", "End game")
    deal[2].tap(text.AGREE)
    deal[0].tap("Tally", "Start", "Add to", "Ada")
    for typed in ("ten", "0", "1e1", "9" * 300):
        assert deal[0].type(typed).notice == text.NOT_A_NUMBER(low=1, high=9)


def test_from_set_up_to_rematch_nobody_reaches_for_the_box(party):
    ada = party.phone("Ada").tap("Ring of Fire", text.ADD_A_BOT, "Start")
    while ada.page["kind"] != "result":
        ada.tap(ada.choices[0]["label"])
    first = party.box.match
    ada.tap(box_text.AGAIN)
    assert (party.box.match is first, party.box.match.setup.bots) == (False, first.setup.bots)
    assert (party.box.screen, party.box.presses) == ("turn", 0)


def test_a_phone_leaves_and_comes_back_as_the_same_player(party, deal):
    bo = deal[1].tap("Menu", text.LEAVE_THE_GAME)
    assert "me" not in bo.page
    assert bo.tap(text.JOIN_THIS_GAME).page["me"]["seat"] == 1


def test_a_menu_on_the_lid_cannot_act_on_a_game_that_the_phones_have_ended(party, deal):
    from_the_menu(party.box, box_text.JOIN_OR_LEAVE)
    deal[0].tap("Menu", "End game")
    deal[1].tap(text.AGREE)
    assert party.box.screen == "games"


def test_a_table_at_rest_is_sent_nothing_and_makes_no_page(party, deal, monkeypatch):
    monkeypatch.setattr(party.phones, "_draft_for", None)
    party.box.wait(100)
    assert party.box.screen == "pick"


JUNK = [None, True, -1, 0, 1, 10**30, 2.5, "", "x" * 5000, "\ud800", [], [[]], {}, {"role": "tv"}]


def junk_like(value, rng):
    if isinstance(value, dict) and rng.random() < 0.9:
        return {key: junk_like(each, rng) for key, each in value.items() if rng.random() < 0.95}
    return rng.choice(JUNK) if rng.random() < 0.4 else value


@pytest.mark.parametrize("seed", range(3))
def test_no_malformed_or_out_of_turn_message_changes_the_game_or_trips_the_box(party, deal, seed):
    rng, before, waiting = random.Random(seed), report(party.box.match), deal[1]
    for _ in range(300):
        sender = rng.choice([waiting, party.phone(address=f"127.0.1.{rng.randrange(200)}")])
        samples = [
            {"hello": {"role": "phone", "token": "x", "code": "AAAAA", "languages": ["de"]}},
            {"join": {"code": "AAAAA", "name": "Eve", "drinking": True}},
            {"tap": rng.randrange(1, 30), "number": sender.page["number"], "id": "t", "text": "1"},
            {"tap": rng.randrange(1, 30), "number": sender.page["number"], "id": "t"},
        ]
        heard = len(sender.messages)
        sender.send(junk_like(rng.choice(samples), rng))
        if sender.messages[heard:] == [{"close": True}]:
            waiting.connect()
        elif sender is not waiting:
            sender.drop()
        if "back" in waiting.page:
            waiting.tap("Back")
    assert report(party.box.match) == before
