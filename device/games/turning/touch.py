"""A card-turning game on a phone or a TV: its cards laid out, and the card to beat."""

from typing import Any

from device.engine.measure import Measure
from device.engine.touch import Held, Square, Touch
from device.games.turning import text
from device.games.turning.board import banner, card_to_beat
from device.games.turning.cards import ME, SOMEONE
from device.games.turning.messages import picture
from device.games.turning.state import Turning

FEW = 12
"""Up to so many cards lie in rows of four, and more in rows of six."""


def board(game: Turning, say: Measure) -> list[Square]:
    """Those that have been turned lie face up, in order."""
    length = game.card_set.length
    columns = 4 if length <= FEW else 6
    squares = [Square(n % columns, n // columns, text.FACE_DOWN(), "down") for n in range(length)]
    for n, key in enumerate(game.turned):
        card = game.card_set.cards[key]
        # Whom its words meant is not kept.
        name = text.CARD_NUMBER(number=n + 1)
        if not (card.mentions(ME) or card.mentions(SOMEONE)):
            name = card.title or card.text or name
        squares[n] = squares[n]._replace(name=name, face="up", picture=picture(game, card, say))
    return [] if game.play_off else squares


def facing(game: Turning, question: object) -> list[Held]:
    if game.play_off and game.play_off.to_beat:
        return [Held(card_to_beat(game.play_off), banner(game))]
    return []


TOUCH: Touch[Any] = Touch(board, facing=facing)
