"""Ring of Fire on a phone or a TV: the latest card, and the four kings that end the game."""

from typing import Any

from device.engine.touch import Held, Touch
from device.games.ring import text
from device.games.ring.deck import KINGS
from device.games.turning import touch
from device.games.turning.state import Turning


def facing(game: Turning, question: object) -> list[Held]:
    if game.play_off:
        return touch.facing(game, question)
    latest = [game.card_set.cards[key] for key in game.turned[-1:]]
    found = [game.card_set.cards[key] for key in game.turned if key in game.card_set.closing]
    return [
        *(Held(card.face, card.title) for card in latest if card not in KINGS),
        *(Held(king.face, name) for king, name in zip(found, text.KINGS, strict=False)),
        *(Held("ring/king", text.KING, missing=True) for _ in KINGS[len(found) :]),
    ]


TOUCH: Touch[Any] = Touch(facing=facing)
