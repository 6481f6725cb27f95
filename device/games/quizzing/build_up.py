"""A round's answers on the matrix: each player's light goes to theirs, and the wrong go dark."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from device.engine.messages import Glimpse
from device.engine.scenes import ON_THE_ARROWS
from device.engine.state import MAX_SEATS
from device.games.quizzing.steps import Mark, Settled
from device.games.quizzing.towers import PAUSE
from device.games.quizzing.wording import number_of
from device.lights import CLEARED, WHITE, Light, block, cell, colour_of_seat, dimmed

ARRIVAL, STRIDE, VERDICT = 0.2, 0.24, 0.8
"""In seconds."""
_RIGHT, _UNKNOWN = (0, 48, 8), dimmed(WHITE, 5)
_TIP = [(along, depth) for depth in (1, 2) for along in range(8 - depth, 8 + depth)]
"""An arrow's cells, along its edge of the matrix and in from it."""
_PLACES = [
    [(along + n % 2, depth + n // 2) for n in range(4)]
    for along, depth in ((7, 3), (5, 3), (9, 3), (7, 5), (4, 1), (10, 1), (7, 7), (5, 5))
]
"""Squares round one arrow, for up to a full table. Those of two arrows never meet."""
_DOTS = [[dot] for place in _PLACES for dot in place]
"""The same for a roomful of teams, who get one LED each."""
_ANSWER_LINE, _ROOM = block(7, 1, 2, 14), 6
"""Where a number's answer stands, and the LEDs to each side of it."""
_MOST_RACERS = 14


def frames(settled: Settled) -> list[Glimpse]:
    return _on_a_line(settled) if settled.is_a_number else _at_the_arrows(settled)


def how_far_out(settled: Settled, mark: Mark) -> Fraction:
    """0 for anything but a number that was typed."""
    return abs(_error(settled, mark))


def _error(settled: Settled, mark: Mark) -> Fraction:
    if isinstance(mark.given, Fraction) and not isinstance(settled.entry, str):
        return mark.given - number_of(settled.entry)
    return Fraction()


def _at_the_arrows(settled: Settled) -> list[Glimpse]:
    """The players gather behind their arrows, one by one. Then the wrong ones go dark."""
    if not settled.order:
        return []
    right = ON_THE_ARROWS[settled.order.index(0)]
    tips = {arrow: _cells(arrow, _TIP) for arrow in ON_THE_ARROWS[: len(settled.order)]}
    crowds: dict[str, list[Light]] = {arrow: [] for arrow in tips}
    layers = [CLEARED, *(Light(cells, [_UNKNOWN]) for cells in tips.values())]
    shown, places = [], _PLACES if len(settled.marks) <= MAX_SEATS else _DOTS
    for mark in settled.marks:
        if (arrow := right if mark.is_right else str(mark.given)) in crowds:
            place = places[len(crowds[arrow])]
            crowds[arrow].append(Light(_cells(arrow, place), [colour_of_seat(mark.player.seat)]))
            layers = [*layers, crowds[arrow][-1]]
            shown.append(Glimpse(ARRIVAL, layers))
    shown = shown[:: ceil(len(shown) / MAX_SEATS) or 1]
    verdict = [CLEARED, Light(tips[right], [_RIGHT]), *crowds[right]]
    return [*shown, Glimpse(PAUSE, layers), Glimpse(VERDICT, verdict)]


def _cells(arrow: str, places: Sequence[tuple[int, int]]) -> list[int]:
    far = arrow in ("right", "down")
    spots = [(along, 15 - depth if far else depth) for along, depth in places]
    return [cell(*(spot if arrow in ("up", "down") else spot[::-1])) for spot in spots]


def _on_a_line(settled: Settled) -> list[Glimpse]:
    """Low guesses race in from the left and high ones from the right. The nearest gets there."""
    marks = [mark for mark in settled.marks if mark.given is not None]
    nearest = sorted(marks, key=lambda mark: how_far_out(settled, mark))[:_MOST_RACERS]
    marks = [mark for mark in marks if mark in nearest]
    if not marks:
        return []
    distances = sorted({how_far_out(settled, mark) for mark in marks})
    is_beaten = not any(mark.is_right for mark in marks)
    reach = {
        mark.player: max(1, _ROOM - is_beaten - distances.index(how_far_out(settled, mark)))
        for mark in marks
    }
    pitch = min(3, 14 // len(marks))
    top = 1 + (14 - pitch * len(marks) + (pitch > 1)) // 2

    def bars(stride: int, losers_dimming: int = 1) -> list[Light]:
        lights = []
        for row, mark in enumerate(marks):
            length = min(stride, reach[mark.player])
            left = 15 - length if _error(settled, mark) > 0 else 1
            colour = dimmed(
                colour_of_seat(mark.player.seat), 1 if mark.is_right else losers_dimming
            )
            lights.append(
                Light(block(left, top + pitch * row, length, max(1, pitch - 1)), [colour])
            )
        return lights

    line = Light(_ANSWER_LINE, [_UNKNOWN])
    race = [Glimpse(STRIDE, [CLEARED, line, *bars(n + 1)]) for n in range(_ROOM)]
    verdict = [CLEARED, Light(_ANSWER_LINE, [_RIGHT]), *bars(_ROOM, losers_dimming=8)]
    return [*race, Glimpse(VERDICT, verdict)]
