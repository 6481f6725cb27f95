"""Votes on the matrix. Each flies from its voter's seat, and lands in front of whom it names."""

from collections.abc import Iterator, Sequence
from math import hypot

from device.engine.messages import Glimpse
from device.engine.state import Player
from device.games.likely.state import Likely
from device.games.likely.steps import Votes
from device.lights import SEAT_COLOURS, Colour, Layer, Light, block, dimmed

Slot = tuple[float, float]
"""Column and row among the 7 by 7 squares, of four LEDs each, that lie inside the seats."""
IN_FRONT_OF = ((3, 6), (0, 6), (0, 3), (0, 0), (3, 0), (6, 0), (6, 3), (6, 6))
"""For each place at the table."""
MIDDLE = 3
LIFT, FLIGHT, LANDING = 0.15, 0.06, 0.25
"""In seconds. A vote is seen at three points of its flight."""


def piles(game: Likely, votes: Votes, bright: Sequence[Player]) -> list[Layer]:
    """All the votes where they landed, in their voters' colours. Only some piles are bright."""
    return [
        _vote(slot, dimmed(SEAT_COLOURS[voter.seat], 1 if votes[voter] in bright else 6))
        for voter, slot in _landings(game, votes).items()
    ]


def seat_by_seat(game: Likely, votes: Votes) -> Iterator[Glimpse]:
    """A pass fades where it stands."""
    landings, landed = _landings(game, votes), list[Layer]()
    for voter in votes:
        colour, (x, y) = SEAT_COLOURS[voter.seat], IN_FRONT_OF[game.place(voter)]
        yield Glimpse(LIFT, [*landed, _vote((x, y), colour)])
        if voter not in landings:
            yield Glimpse(LIFT, [*landed, _vote((x, y), dimmed(colour, 8))])
            continue
        to_x, to_y = landings[voter]
        # By way of the middle, so that a vote for oneself or a neighbour is seen to fly too.
        for share in (0.25, 0.5, 0.75):
            start, bend, end = (1 - share) ** 2, 2 * share * (1 - share) * MIDDLE, share**2
            at = start * x + bend + end * to_x, start * y + bend + end * to_y
            yield Glimpse(FLIGHT, [*landed, _vote(at, colour)])
        landed = [*landed, _vote((to_x, to_y), colour)]
        yield Glimpse(LANDING, landed, "turn")


def _landings(game: Likely, votes: Votes) -> dict[Player, Slot]:
    """By voter. A pile grows toward the middle, and so stays clear of its neighbours."""
    free: list[Slot] = [(x, y) for y in range(7) for x in range(7)]
    landings = {}
    for voter, named in votes.items():
        if named:
            front = IN_FRONT_OF[game.place(named)]
            landings[voter] = min(free, key=lambda slot: _remoteness(slot, front))
            free.remove(landings[voter])
    return landings


def _remoteness(slot: Slot, front: Slot) -> float:
    (x, y), (front_x, front_y) = slot, front
    return hypot(x - front_x, y - front_y) + hypot(x - MIDDLE, y - MIDDLE) / 4


def _vote(at: Slot, colour: Colour) -> Light:
    return Light(block(1 + round(2 * at[0]), 1 + round(2 * at[1]), 2, 2), [colour])
