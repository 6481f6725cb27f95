"""Tally on the matrix: a total that faces its player, and the spinner."""

from math import cos, dist, pi, sin

from device.engine.messages import Glimpse
from device.games.tally.state import Scorer, Tally
from device.lights import (
    CLEARED,
    SEAT_COLOURS,
    SIDE,
    WHITE,
    Colour,
    Layer,
    Light,
    dimmed,
    position,
)
from device.lights.numerals import numeral

PLACES = 8
LAP = 0.45
"""The seconds that the spinner takes to go round at full speed."""
SLOWEST_STEP = 0.3
"""The most seconds that slowing down adds to the way from one place to the next."""


def lights(tally: Tally) -> list[Layer]:
    return total_of(tally, tally.current)


def total_of(tally: Tally, player: Scorer) -> list[Layer]:
    return [numeral(figure_of(tally, player), SEAT_COLOURS[player.seat], tally.place(player))]


def count_of(tally: Tally, player: Scorer) -> list[Layer]:
    """Their count and never their score, hiding the board."""
    return [CLEARED, numeral(player.drinks, SEAT_COLOURS[player.seat], tally.place(player))]


def figure_of(tally: Tally, player: Scorer) -> int:
    return player.score if tally.keeps_score else player.drinks


def spin(tally: Tally, picked: Scorer) -> list[Glimpse]:
    """Two laps from whoever spun it, and then on, ever slower, up to the seat that was picked.

    Its pace depends on how far it has come and never on how far it has to go, so each spin is
    the beginning of the longest one.
    """
    start = tally.place(tally.current)
    last_lap = (tally.place(picked) - start - 1) % PLACES + 1
    frames = []
    for step in range(2 * PLACES + last_lap):
        slowed = max(0, step - PLACES) / (2 * PLACES)
        seconds = LAP / PLACES + SLOWEST_STEP * slowed**2
        frames.append(Glimpse(seconds, [_needle(start + step, dimmed(WHITE, 2))]))
    return frames


def stopped(tally: Tally, picked: Scorer) -> list[Layer]:
    """The spinner at rest, hiding the board."""
    arrow = _needle(tally.place(picked), SEAT_COLOURS[picked.seat], with_a_head=True)
    return [CLEARED, arrow]


def _needle(place: int, colour: Colour, with_a_head: bool = False) -> Light:
    """From the middle toward an eighth of the ring."""
    angle, middle = 2 * pi * place / PLACES, (SIDE - 1) / 2
    east, south = -sin(angle), cos(angle)
    tip = 8.6 if place % 2 else 7.6
    cells = []
    for at in CLEARED.cells:
        x, y = (each - middle for each in position(at))
        along, across = x * east + y * south, abs(x * south - y * east)
        shaft = across < 0.8 and (-6 if with_a_head else -1) < along < tip - 1
        head = with_a_head and 2 < along < tip - across - 0.1
        hub = dist((x, y), (0, 0)) < 2 and not with_a_head
        if shaft or head or hub:
            cells.append(at)
    return Light(cells, [colour])
