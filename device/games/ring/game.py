"""The card-turning game with 52 playing cards, and four crowns to light inside their ring."""

from dataclasses import dataclass

from device.engine.measure import Measure
from device.engine.messages import Message
from device.games.ring import COVER, text, touch
from device.games.ring.deck import CARD_SET, KINGS
from device.games.turning import board, messages, steps
from device.games.turning.cards import CardSet
from device.games.turning.game import turning_game
from device.games.turning.state import Turning
from device.lights import Layer, Sprite

FLAMES = ((26, 0, 0), (26, 5, 0), (24, 12, 0))
LIT, UNLIT = (30, 30, 36), (1, 1, 3)
CROWNS = ((4, 5), (9, 5), (4, 9), (9, 9))


@dataclass(eq=False)
class Ring(Turning):
    """A match of Ring of Fire."""

    def choose_cards(self) -> CardSet:
        return CARD_SET


def lights(game: Ring) -> list[Layer]:
    if game.play_off:
        return board.lights(game, FLAMES)
    crowns = [
        Sprite("map/crown", x, y, LIT if number < game.closing_turned else UNLIT)
        for number, (x, y) in enumerate(CROWNS)
    ]
    return [*board.lights(game, FLAMES), *crowns]


def kings_so_far(game: Ring) -> str:
    return text.KINGS_SO_FAR(number=game.closing_turned, total=len(KINGS))


def message(game: Ring, event: steps.TurningEvent, say: Measure) -> Message:
    usual = messages.message(game, event, say)
    if not (isinstance(event, steps.CardTurned) and event.turned.card in KINGS):
        return usual
    kings = game.closing_turned
    return usual._replace(
        headline=text.KINGS[kings - 1](),
        text=text.NOT_OVER_YET() if game.play_off else text.KINGS_TO_COME[kings - 1](),
        sound="roar" if kings == len(KINGS) else "good",
        figure=kings,
        # The ending or the play-off follows the last, and waits in its place.
        hold=kings < len(KINGS),
    )


GAME = turning_game(
    "ring",
    COVER,
    text.BLURB,
    text.LESSONS,
    Ring,
    lights,
    message,
    progress=kings_so_far,
    touch=touch.TOUCH,
)
