"""Whatever a phone or a TV sends, the box has no bug, and nobody else loses a seat or a socket."""

import random

import pytest

from tests.support.nights import WITH_THE_NIGHT, start_by_phone
from tests.support.nonsense import ODD_TEXTS, spoilt
from tests.support.party import Browser, Party
from tests.support.tapping import any_move

STEPS = 60


def send_nonsense(browser, rng):
    if not browser.client or browser.messages[-1].get("close"):
        browser.connect()
    code, text = browser.party.phones.code, rng.choice(ODD_TEXTS)
    messages = [{"hello": {"code": code}}, {"join": {"code": code, "name": text, "drinking": True}}]
    messages += map(browser.message_for, browser.choices[:3])
    if "field" in browser.page:
        messages += [browser.message_for(browser.page["field"], text=text)] * 6
    message = rng.choice(messages)
    browser.send(spoilt(message, rng) if rng.random() < 0.6 else message)


def stranger_with_a_spoilt_hello(party, rng):
    class Stranger(Browser):
        def send(self, message):
            return super().send(message if self.messages else spoilt(message, rng))

    role, address = rng.choice(["phone", "tv"]), f"127.0.3.{rng.randrange(200)}"
    return Stranger(party, role, address=address, token="old").connect(party.phones.code)


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
def test_nonsense_in_the_lobby_and_all_through_a_game_harms_nobody(switch_on, game, seed=0):
    party, rng = Party(switch_on(lit=False, seed=seed)), random.Random(f"{game} {seed}")
    ada, bo, rogue = (party.phone(name) for name in ("Ada", "Bo", "Cy"))
    tv, tokens = party.tv(), (ada.token, bo.token)
    for _ in range(5):
        stranger_with_a_spoilt_hello(party, rng).drop()
        rogue.send(spoilt({"tap": 0, "number": "0", "id": "0"}, rng)).connect()
    start_by_phone(party.box, ada, game)
    for _ in range(STEPS):
        stranger = stranger_with_a_spoilt_hello(party, rng)
        for browser in rogue, rogue, stranger:
            send_nonsense(browser, rng)
        stranger.drop()
        if able := [each for each in (ada, bo, rogue) if each.choices or "field" in each.page]:
            phone = rng.choice(able)
            any_move(phone.page, rng)(phone)
        else:
            party.box.press("a").wait(5)
    assert (ada.token, bo.token) == tokens
    assert not [
        message for each in (ada, bo, tv) for message in each.messages if "close" in message
    ]
