"""Phones and a TV in real Chromium, through the real server."""

import os
import signal
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from device.games.deal.text import TYPE_IT
from tests.support.box import SimBox
from tests.support.browser import chromium
from tests.support.page_tour import box_with_packs
from tests.support.phone_pages import USUAL, Tab, room_for

SHORT_GAMES = {"Deal or No Drink": 2, "Dungeons & Drinking": 2, "Trading Card Dungeon": 11}
"""Each with a seed for which it is soon over."""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(browser, tmp_path):
    with room_for(browser, box_with_packs(tmp_path)) as room:
        yield room


def next_to_act(room, phones):
    room.box.script.settle()
    return next(phone for phone in phones if phone.sent.get("choices"))


def move(room, phones):
    phone = next_to_act(room, phones)
    phone.choose(phone.sent["choices"][0])


def kill_the_server(room):
    os.kill(room.server.pid, signal.SIGKILL)
    sent_before = dict(room.sent)
    room.until(lambda: all(room.sent[name] is not page for name, page in sent_before.items()))


@pytest.mark.parametrize("game", SHORT_GAMES)
@pytest.mark.sweep(taking="Deal")
def test_a_game_is_played_to_its_end_through_a_reload_and_a_killed_server(browser, tmp_path, game):
    with room_for(browser, box_with_packs(tmp_path, seed=SHORT_GAMES[game])) as room:
        tv = room.tv((960, 540))
        phones = [room.phone("Ada"), room.phone("Bo", size=USUAL, language="de")]
        phones.append(room.phone("Cy", language="ja"))
        phones[0].tap(game, "Start")
        for moves in range(2000):
            if phones[0].sent["kind"] == "result":
                break
            if moves == 4:
                next_to_act(room, phones).reload()
            if moves == 9:
                kill_the_server(room)
            move(room, phones)
        assert moves > 9 and room.box.match.state.over
        room.until(lambda: all(tab.kind == "result" for tab in (tv, *phones)))
        assert phones[0].sent["title"] in tv.text
        languages = [phone.page.get_attribute("html", "lang") for phone in phones]
        assert languages == ["en", "de", "ja"]


@pytest.fixture
def early_rule(browser, tmp_path):
    """A room whose first Deal soon turns up a rule."""
    with room_for(browser, SimBox(tmp_path, seed=4)) as room:
        yield room


def test_markup_in_a_name_or_a_rule_stays_text(early_rule):
    room = early_rule
    name, rule = "<u>x</u>", "<img src=x><u>y"
    tv, phones = room.tv(), [room.phone(name), room.phone("Bo")]
    phones[0].tap("Deal or No Drink", "Start")
    for _ in range(100):
        phone = next_to_act(room, phones)
        own = [each for each in phone.sent["choices"] if each["label"] == TYPE_IT()]
        phone.choose((own or phone.sent["choices"])[0])
        if own:
            break
    assert own, "nobody was asked for a rule"
    phone.catch_up().page.get_by_role("textbox").fill(rule)
    phone.tap("OK")
    for tab in (tv, *phones):
        room.until(lambda tab=tab: name in tab.text and rule in tab.text)
        assert tab.page.locator("u, img[src=x]").count() == 0


def test_the_tvs_code_is_read_by_a_decoder_and_leads_to_a_seat(room):
    def scan():
        [code] = zxingcpp.read_barcodes(Image.open(BytesIO(tv.page.screenshot())))
        return code.text

    tv, address = room.tv(), room.server.players_address
    assert scan() == f"HTTP://{address}/J/{room.code}"
    assert address in tv.text and room.code in tv.text
    room.phone("Ada").tap("Deal or No Drink", "Start")
    room.until(lambda: tv.kind != "attract")
    late = room.tab().open(scan().split("/", 3)[3])
    assert late.page.get_by_role("textbox").count() == 1, "it needs only a name"


def test_a_wrong_code_is_told_and_the_name_stays_typed(room):
    tab = room.tab().open("p")
    tab.page.get_by_label("Your name").fill("Ada")
    wrong = "WRONG", "not this table's code"
    for code, shown in (wrong, (room.code.lower(), "Pick a game")):
        tab.page.get_by_label("Table code").fill(code)
        tab.button("I am not drinking").click()
        room.until(lambda shown=shown: shown in tab.text)
    assert room.box.evening.not_drinking == ["Ada"]


def test_a_code_that_has_changed_since_it_was_scanned_can_be_typed(room):
    tab = room.tab().open(f"j/{room.code}")
    room.box.box.saves.evening.code = "BBBBB"
    tab.page.get_by_label("Your name").fill("Ada")
    tab.button("I am drinking").click()
    room.until(tab.page.get_by_label("Table code").count, timeout=5)


def test_a_second_tab_and_a_power_cut_lead_to_the_same_seat_and_question(room):
    phones = ada, _ = room.phone("Ada"), room.phone("Bo")
    ada.tap("Deal or No Drink", "Start")
    phone = next_to_act(room, phones).catch_up()
    second = Tab(room, phone.page.context).open("p")
    assert second.text == phone.text and "Your turn" in phone.text
    with room.power_cut():
        phone.page.wait_for_selector("[data-link=down]")
    before = phone.number
    room.until(lambda: phone.number == second.number != before)
    assert phone.name in second.page.inner_text("header") and "Your turn" in second.text
    phone.choose(phone.sent["choices"][0])


@pytest.mark.parametrize("arrives", [True, False])
def test_a_tap_made_before_a_drop_counts_once_or_not_at_all_and_the_page_says_which(room, arrives):
    phones = ada, _ = room.phone("Ada"), room.phone("Bo")
    ada.tap("Deal or No Drink", "Start")
    phone = next_to_act(room, phones).catch_up()
    tiles = list(room.box.match.state.tiles)
    if not arrives:
        os.kill(room.server.pid, signal.SIGSTOP)
    phone.click(".target")
    if arrives:
        # The box takes the tap, but its answer gets no further than the server.
        while not room.box.box.inbox._jobs:
            phone.page.wait_for_timeout(2)
        os.kill(room.server.pid, signal.SIGSTOP)
        room.until(lambda: room.box.match.state.tiles != tiles)
    kill_the_server(room)
    said = "Your last tap counted." if arrives else "Your last tap did not count."
    room.until(lambda: said in phone.text)
    assert sum(tile is not None for tile in room.box.match.state.tiles) == arrives
