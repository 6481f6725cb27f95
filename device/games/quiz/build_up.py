"""A round's answers on the matrix: each player's light goes to theirs, and then the towers grow."""

from collections.abc import Sequence
from fractions import Fraction

from device.engine.messages import Glimpse
from device.engine.scenes import ON_THE_ARROWS
from device.games.quiz import board
from device.games.quiz.state import Quiz
from device.games.quiz.steps import Mark, Settled
from device.games.quiz.wording import number_of
from device.lights import DARK, SEAT_COLOURS, WHITE, Light, block, cell, dimmed

ARRIVAL, STRIDE, PAUSE, VERDICT, STAR = 0.2, 0.24, 0.4, 0.8, 0.15
"""In seconds."""
_CLEARED = Light(block(1, 1, 14, 14), [DARK])
_RIGHT, _UNKNOWN = (0, 48, 8), dimmed(WHITE, 5)
_TIP = [(along, depth) for depth in (1, 2) for along in range(8 - depth, 8 + depth)]
"""An arrow's cells, along its edge of the matrix and in from it."""
_PLACES = [
    [(along + n % 2, depth + n // 2) for n in range(4)]
    for along, depth in ((7, 3), (5, 3), (9, 3), (7, 5), (4, 1), (10, 1), (7, 7), (5, 5))
]
"""Squares round one arrow, for up to a full table. Those of two arrows never meet."""
_ANSWER_LINE, _ROOM = block(7, 1, 2, 14), 6
"""Where a number's answer stands, and the LEDs to each side of it."""


def frames(quiz: Quiz, settled: Settled) -> list[Glimpse]:
    shown = _on_a_line(settled) if settled.is_a_number else _at_the_arrows(settled)
    return [*shown, *towers_grow(quiz, settled.marks)]


def towers_grow(quiz: Quiz, marks: Sequence[Mark]) -> list[Glimpse]:
    """A star at a time, with the new ones bright."""
    won = {mark.player: mark.stars for mark in marks if mark.stars and not mark.player.left}
    before = {player: player.stars - won.get(player, 0) for player in quiz.seated}
    old = board.towers(quiz, before, dimming=4)
    grown = (
        board.towers(quiz, {p: before[p] + min(step, n) for p, n in won.items()}, dimming=1)
        for step in range(max(won.values(), default=-1) + 1)
    )
    frames = [Glimpse(STAR, [_CLEARED, *new, *old]) for new in grown]
    return [*frames[:-1], *(last._replace(seconds=PAUSE) for last in frames[-1:])]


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
    layers = [_CLEARED, *(Light(cells, [_UNKNOWN]) for cells in tips.values())]
    shown = []
    for mark in settled.marks:
        if (arrow := right if mark.stars else str(mark.given)) in crowds:
            place = _PLACES[len(crowds[arrow])]
            crowds[arrow].append(Light(_cells(arrow, place), [SEAT_COLOURS[mark.player.seat]]))
            layers = [*layers, crowds[arrow][-1]]
            shown.append(Glimpse(ARRIVAL, layers))
    verdict = [_CLEARED, Light(tips[right], [_RIGHT]), *crowds[right]]
    return [*shown, Glimpse(PAUSE, layers), Glimpse(VERDICT, verdict)]


def _cells(arrow: str, places: Sequence[tuple[int, int]]) -> list[int]:
    far = arrow in ("right", "down")
    spots = [(along, 15 - depth if far else depth) for along, depth in places]
    return [cell(*(spot if arrow in ("up", "down") else spot[::-1])) for spot in spots]


def _on_a_line(settled: Settled) -> list[Glimpse]:
    """Low guesses race in from the left and high ones from the right. The nearest gets there."""
    marks = [mark for mark in settled.marks if mark.given is not None]
    if not marks:
        return []
    distances = sorted({how_far_out(settled, mark) for mark in marks})
    is_beaten = not any(mark.stars for mark in marks)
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
            colour = dimmed(SEAT_COLOURS[mark.player.seat], 1 if mark.stars else losers_dimming)
            lights.append(
                Light(block(left, top + pitch * row, length, max(1, pitch - 1)), [colour])
            )
        return lights

    line = Light(_ANSWER_LINE, [_UNKNOWN])
    race = [Glimpse(STRIDE, [_CLEARED, line, *bars(n + 1)]) for n in range(_ROOM)]
    verdict = [_CLEARED, Light(_ANSWER_LINE, [_RIGHT]), *bars(_ROOM, losers_dimming=8)]
    return [*race, Glimpse(VERDICT, verdict)]
