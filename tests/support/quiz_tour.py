"""The screens of the quiz's rounds, which a tour with no phones does not meet."""

from device.engine.items import Item
from tests.support.dealt import dealt
from tests.support.party import Party

VENUES = [
    Item("question", "What is the pub cat called?", "Biscuit"),
    Item("question", "And what is the landlady's parrot called?", "Captain Flint"),
]
TYPED = ["biscuit", "Biskit", "Rex", "Sir Reginald Fluffington the Third", "rex", "Tom", "Tom"]
GUESSES = ["0", "1,000", "525 600", "12", "12", "-2.5", "999,999,999,999"]


def tour_rounds(album):
    """With all phones and with half, and then a tie-break of the whole table."""
    box = album.box()
    match = box.start("quiz", 8).match
    box.box.saves.begin(match.game, dealt(match, VENUES, topic="Pets"))
    party, phones = Party(box.restart().press("a")), []
    for player in box.match.state.seated:
        phones.append(party.phone(player.name))
        box.press("a")
    for connected in (8, 4, 8, 8, 4, 4, 4, 4):
        for n, phone in enumerate(phones):
            if bool(phone.client) != (n < connected):
                phone.drop() if phone.client else phone.connect()
        _answer(_to_the_round(box), phones[: connected - 1])
        _to_the_table(box.wait(1).press("a", "b").wait(40))
    box.close()

    box = album.box().start("quiz", 8)
    while not box.match.state.over:
        is_ticking = box.match.prompt.id == "right" and box.match.state.tie_breaks < 1
        box.answer(box.match.prompt.options[-1 if is_ticking else min(1, _last(box))])
    box.close()


def _last(box):
    return len(box.match.prompt.options) - 1


def _to_the_round(box):
    while not (box.match.round and box.screen == box.match.prompt.id):
        box.press("a")
    return box


def _answer(box, phones):
    typed = {"typed": TYPED, "guess": GUESSES}.get(box.match.prompt.id)
    for n, phone in enumerate(phones):
        if typed:
            phone.type(typed[n])
        else:
            phone.send(phone.message_for(phone.choices[n % len(phone.choices)]))


def _to_the_table(box):
    """Whatever the box could not mark, with a look at each screen's help."""
    while box.screen in ("commit", "right", "passed", "aside"):
        box.read_on().open_menu().choose("What now?")
        while box.screen != "menu":
            box.press("a")
        box.press("b").read_on()
        if box.screen == "passed":
            box.press("down", "a", "a", "up", "up", "a")
        else:
            box.give(box.match.prompt.options[min(1, _last(box))])
