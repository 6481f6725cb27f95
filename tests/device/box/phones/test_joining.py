"""Who gets a seat, and who does not."""

import pytest
import zxingcpp

from device.box import text as box_text
from device.box.phones import door, text
from tests.device.box.guests import add_to_count, end_game, from_the_menu
from tests.support.box import venue
from tests.support.party import Browser, Party


def seats(party):
    return [person.name for person in party.box.evening.playing]


def test_a_box_with_no_phones_says_no_word_about_them(box):
    rows = []
    box.watcher = lambda box, press: rows.append(box.text)
    box.start("deal").press("menu", *["down"] * 14)
    assert text.PHONES not in " ".join(rows)


@pytest.mark.parametrize("presses_before", range(4))
def test_phones_take_the_seats_in_order_and_a_alone_starts_with_just_them(party, presses_before):
    party.box.press(*["a"] * presses_before)
    for name in ("Ada", "Bo", "Cy"):
        party.phone(name)
    while not party.box.match:
        party.box.press("a")
    assert party.box.match.setup.players == ["Ada", "Bo", "Cy"]


def test_a_table_that_only_looked_at_the_code_gets_on_by_pressing_a(party):
    party.box.set_up("deal").choose(text.PHONES).press("a")
    assert party.box.highlighted == [box_text.START]


def test_the_code_on_the_oled_is_read_by_a_real_decoder_and_stays_while_friends_join(party):
    party.box.press("menu").choose(text.PHONES)
    for name in ("Ada", "Bo"):
        image = party.box.box.display.canvas.image.convert("L").resize((512, 256), 0)
        [found] = zxingcpp.read_barcodes(image)
        assert found.text == f"HTTP://192.168.100.200:8765/J/{party.phones.code}"
        party.phone().join(name, code=found.text.rpartition("/")[2].lower())
    assert (text.JOINED(count=2) in party.box.text, seats(party)) == (True, ["Ada", "Bo"])


def test_a_phone_has_its_own_language_and_can_change_it(party):
    phone = party.phone("Ada", language="de-AT")
    assert (phone.page["title"], party.box.box.viewer().word(box_text.MENU)) == (
        "Wählt ein Spiel",
        "Menu",
    )
    assert phone.tap("Menü", "Sprache", "English").page["title"] == box_text.PICK_A_GAME


def test_wrong_codes_slow_their_sender_down_and_nobody_else(party):
    guesser = party.phone(address="127.0.0.9")
    for _ in range(door.GUESSES_FROM_ONE):
        assert guesser.join("Eve", code="AAAAA").notice == text.WRONG_CODE
    assert guesser.join("Eve").notice == text.TOO_MANY_GUESSES
    assert party.phone("Ada").token
    party.box.wait(door.GUESSING_WINDOW + 1)
    assert guesser.join("Eve").token


def test_nobody_without_the_code_learns_it_or_who_is_playing(party, deal):
    deal[2].drop()
    for stranger in (party.phone(), party.tv(address="192.168.1.7")):
        sent = str(stranger.messages)
        assert (party.phones.code in sent, "Ada" in sent) == (False, False)
    assert "Ada" in stranger.send({"hello": {"role": "tv", "code": party.phones.code}}).text
    party.restart()
    assert "Ada" in stranger.text


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("ADA", "has a phone"),
        ("Ada🍺", "has a phone"),
        ("🍺", "cannot show"),
        (" ", "empty"),
        ("W" * 11, "10 letters"),
        ("a\0", "control"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(party, name, why):
    party.phone("Ada")
    assert (why in party.phone(name).notice, seats(party)) == (True, ["Ada"])


def test_a_ninth_phone_is_told_that_the_seats_are_taken(party):
    phones = [party.phone(f"P{n}") for n in range(9)]
    assert ("seats are taken" in phones[-1].text, len(seats(party))) == (True, 8)


def test_a_new_table_has_a_new_code_and_the_old_tokens_open_nothing(party):
    ada, code = party.phone("Ada"), party.phones.code
    from_the_menu(party.box, box_text.NEW_TABLE, box_text.NEW_TABLE)
    assert (ada.page["kind"], ada.token, party.phones.code != code) == ("door", None, True)


def test_the_box_keeps_no_token(party):
    token = party.phone("Ada").token
    party.box.close()
    assert not [path for path in party.box.folder.iterdir() if token.encode() in path.read_bytes()]
    party.box.switch_on()


def test_strangers_who_join_by_phone_after_a_power_off_inherit_nothing(party):
    party.phone("Ada").drop()
    party.restart()
    party.phone("Sam")
    party.phone("Kim")
    assert seats(party) == ["Sam", "Kim"]


def test_a_latecomer_joins_the_game_under_way(party, deal):
    late = party.phone("Di", drinking=False)
    assert (party.box.match.state.seated[-1].name, late.page["me"]["seat"]) == ("Di", 3)
    assert party.box.evening.not_drinking == ["Di"]


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_seat_with_no_phone_is_claimed_only_if_the_box_confirms(party, is_allowed):
    party.box.seat("Ada").start("deal")
    phone = party.phone("ada")
    assert (phone.page["title"], phone.token) == (text.CONFIRM_AT_THE_BOX, None)
    party.box.press("a" if is_allowed else "b")
    assert (bool(phone.token), bool(phone.choices)) == (is_allowed, is_allowed)
    assert party.box.screen == "pick"


def test_a_limit_from_an_earlier_table_holds_for_a_phone_of_that_name(switch_on):
    box = switch_on(settings=venue(evening_cap=3)).seat("Ada").start("tally")
    end_game(add_to_count(box, "Ada", 3).read_on())
    phone = Party(from_the_menu(box, box_text.NEW_TABLE, box_text.NEW_TABLE)).phone("Ada", True)
    assert (text.CARRIED_OVER in phone.text, box.evening.earlier) == (True, {"Ada": 3})
    phone.tap("Menu", text.NEW_EVENING)
    assert box.evening.earlier == {}


def test_a_locked_table_takes_no_new_phone_but_lets_its_own_back(party, deal):
    from_the_menu(party.box, text.PHONES, text.TABLE_IS_LOCKED)
    assert party.phone("Di").notice == text.LOCKED
    assert deal[0].drop().connect().choices


def test_a_phone_that_is_removed_loses_its_seat_and_the_code_changes(party, deal):
    code, token = party.phones.code, deal[0].token
    from_the_menu(party.box, text.PHONES, "Ada", text.ONLY_THE_PHONE)
    assert (deal[0].page["kind"], party.phones.code != code) == ("door", True)
    assert Browser(party, token=token).connect().page["kind"] == "door"
    assert party.box.answer(1).match.prompt.id == "tile"


def test_what_a_phone_wrote_can_be_taken_off_every_screen(party, deal):
    ada, bo, _ = deal
    tv = party.tv()
    ada.tap("Flip tile 1", "Rule", "Type it").type("Rude words")
    assert "Rude words" in ada.tap("Go on").text
    from_the_menu(party.box, text.PHONES, "Ada", text.WITH_ITS_WORDS)
    shown = " ".join([party.box.text, party.box.read_on().text, bo.text, tv.text])
    assert ("Rude" in shown, "Ada" in shown, "***" in shown) == (False, False, True)


@pytest.mark.parametrize("name", ["Ada", "3 Amigos", "ゆき"])
def test_a_refusal_ends_in_one_full_stop_whatever_the_name_begins_with(party, name):
    party.phone(name)
    assert party.phone(name).notice == f"{name} has a phone already."
