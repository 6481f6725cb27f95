"""The screens of a secret vote and of a play-off, which a tour by lot may not meet."""

from device.engine.items import Item
from device.games import load
from device.games.likely.screens import SECONDS_TO_VOTE
from device.games.likely.steps import TIE
from tests.support.dealt import dealt
from tests.support.party import Party


def tour_votes(album):
    """With all phones, all but one, and half of them. Nobody is picked, so all is played off."""
    box = album.box().start("likely", 8)
    party, phones = Party(box), []
    for player in box.match.state.seated:
        phones.append(party.phone(player.name))
        box.press("a")

    def vote(*picks):
        while not (box.match.round and box.screen == "vote"):
            box.press("a")
        for phone, pick in zip(phones, picks, strict=False):
            phone.send(phone.message_for(phone.choices[pick]))

    vote(2, 2, 3, 4, 5, 6, 0, -1)
    vote(0, 0, 0, 0, 1, 1, 1, 1)
    vote()
    box.wait(SECONDS_TO_VOTE + 5)
    phones.pop().drop()
    vote(*range(1, 8))
    _look_at_the_help(box).press("a")
    for _ in range(3):
        phones.pop().drop()
    vote(0, 0, 1, 2)
    _look_at_the_help(box.read_on()).give(TIE)
    _look_at_the_help(box).give(box.match.prompt.options[0]).close()


def tour_play_offs(album):
    """Seven finalists, in the two games that need only one card for that."""
    for game, items in (("pack", [Item("card", title="1")]), ("likely", [])):
        box = album.box().start("likely", 8)
        setup = dealt(box.match, items, cards=1)._replace(game=game)
        box.box.saves.begin(load(game), setup)
        box.restart().press("a")
        while box.screen != "over":
            if box.screen == "draw":
                _look_at_the_help(box)
            box.press("a")
        box.close()


def _look_at_the_help(box):
    box.wait(1).open_menu().choose("What now?")
    while box.screen != "menu":
        box.press("a")
    return box.press("b")
