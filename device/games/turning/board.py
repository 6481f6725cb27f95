"""How a card-turning game stands: a ring of cards on the matrix, the scores and the story."""

from collections.abc import Callable, Sequence
from math import atan2, hypot, tau
from unicodedata import east_asian_width

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.games.turning import text
from device.games.turning.cards import HIGH_CARDS
from device.games.turning.play_off import WON_A_PLAY_OFF
from device.games.turning.state import G, PlayOff, Turning
from device.language import Extra, by_part, lines
from device.lights import SIDE, Colour, Layer, Light, Sprite, cell, position

TURNED: Colour = (1, 1, 1)
RULE: Colour = (14, 0, 24)
RULE_LIGHTS = tuple(
    cell(x, y)
    for edge, inner in ((1, 2), (14, 13))
    for top, below in ((1, 2), (14, 13))
    for x, y in ((edge, top), (inner, top), (edge, below))
)
"""The four corners, which glow while a rule is in force."""
ENGLISH_LETTERS, OTHER_LETTERS = 20, 17
"""About as many as the resting screen has room for, after "Rule:"."""


def _from_the_middle(at: int) -> tuple[float, float]:
    """A cell's distance, and its angle clockwise from the top."""
    x, y = (part - (SIDE - 1) / 2 for part in position(at))
    return hypot(x, y), atan2(x, -y) % tau


RING = sorted(
    (at for at in range(SIDE**2) if 4.4 < _from_the_middle(at)[0] < 6),
    key=lambda at: _from_the_middle(at)[1],
)
"""Clockwise. It has a cell for each card of a full deck."""


def cards_in_the_ring(game: Turning) -> int:
    """If closing cards end the game, the whole deck lies there, and nobody can see the end."""
    return len(game.card_set.deck) if game.card_set.closing else game.card_set.length


def place_of_card(game: Turning, number: int) -> Sequence[int]:
    """The cards share the ring out between them."""
    return _share(number, cards_in_the_ring(game))


def _share(number: int, cards: int) -> Sequence[int]:
    return RING[number * len(RING) // cards : (number + 1) * len(RING) // cards]


def lights(game: Turning, backs: Sequence[Colour]) -> list[Layer]:
    """The face-down cards take the colours of `backs` in turn."""
    if game.play_off:
        return [Sprite(card_to_beat(game.play_off))]
    cards = cards_in_the_ring(game)
    ring: list[Layer] = [
        Light(_share(n, cards), [TURNED if n < len(game.turned) else backs[n % len(backs)]])
        for n in range(cards)
    ]
    return [*ring, Light(RULE_LIGHTS, [RULE])] if game.rule else ring


def card_to_beat(play_off: PlayOff) -> str:
    """Its picture."""
    return f"faces/{play_off.to_beat}" if play_off.to_beat else "common/card-back"


def scores(game: Turning) -> list[Score]:
    return [Score(player, str(player.drinks)) for player in game.seated]


def cards_left(game: Turning) -> str:
    return text.CARDS_LEFT(number=game.cards_left)


def banner(game: G, progress: Callable[[G], str] = cards_left) -> str:
    """The rule, or else how far the game has come.

    An owner's title that would be cut short is left for its own page.
    """
    if game.over:
        return ""
    if game.play_off:
        to_beat = HIGH_CARDS.get(game.play_off.to_beat)
        return text.TO_BEAT(card=to_beat) if to_beat else text.PLAY_OFF()
    if game.rule is None:
        return progress(game)
    turned = game.card_of(game.rule)
    rule = turned.reminder
    fits = turned.card.reminder or _is_short(rule)
    whole = text.RULE_BANNER(rule=rule)
    return whole if fits else by_part(Extra.LID, text.A_RULE_IS_ON(), whole)


def _is_short(title: str) -> bool:
    letters = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in title)
    return title.isprintable() and letters <= (
        ENGLISH_LETTERS if title.isascii() else OTHER_LETTERS
    )


def story(game: Turning, say: Measure) -> str:
    if game.ending == "too few players":
        return text.TOO_FEW()
    if game.ending == WON_A_PLAY_OFF:
        return lines(text.LOWEST(count=len(game.turned)), text.WON_THE_PLAY_OFF())
    return (text.LEVEL if game.all_level else text.LOWEST)(count=len(game.turned))
