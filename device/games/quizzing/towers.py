"""Scores on the matrix: a tower for each player, which grows as they win."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from device.engine.messages import Glimpse
from device.engine.state import Player
from device.lights import CLEARED, SIDE, Light, block, colour_of_seat, dimmed

FOOT, TALLEST, ROOM = 13, 11, 14
"""The row that the towers stand on, their greatest height, and the width that they share."""
MOST_SPURTS, SPURT, PAUSE = 3, 0.15, 0.4
"""A tower grows in so many steps of so many seconds, and then rests."""
Counts = Mapping[Any, int]
"""By player, from the left."""


def foot(row: Sequence[Player], player: Player) -> tuple[int, ...]:
    return _tower(row, player, FOOT, 1)


def _tower(row: Sequence[Player], player: Player, top: int, height: int) -> tuple[int, ...]:
    """Rows of the player's tower. Someone who has just left gets a place in the middle."""
    row = row if player in row else [player]
    pitch = min(4, ROOM // len(row))
    width = max(1, pitch - 1)
    left = (SIDE - pitch * (len(row) - 1) - width) // 2
    return block(left + pitch * row.index(player), top, width, height)


def lights(totals: Counts, dimming: int, so_far: Counts | None = None) -> list[Light]:
    """One LED counts for one, until the leader's tower would reach past the top."""
    row, scale = list(totals), max([TALLEST, *totals.values()])
    built = []
    for player, count in (totals if so_far is None else so_far).items():
        height, colour = ceil(TALLEST * max(0, count) / scale), colour_of_seat(player.seat)
        built.append(Light(_tower(row, player, FOOT - height, height), [dimmed(colour, dimming)]))
        built.append(Light(foot(row, player), [dimmed(colour, 8)]))
    return built


def growing(totals: Counts, won: Counts, spurts: int = MOST_SPURTS) -> list[Glimpse]:
    """Up to the `totals`, with what was `won` bright."""
    won = {player: count for player, count in won.items() if count > 0 and player in totals}
    if not won:
        return []
    before = {player: total - won.get(player, 0) for player, total in totals.items()}
    old, most = lights(totals, 4, before), max(won.values())
    frames = []
    for gain in sorted({ceil(most * spurt / spurts) for spurt in range(spurts + 1)}):
        grown = {player: before[player] + min(gain, count) for player, count in won.items()}
        frames.append(Glimpse(SPURT, [CLEARED, *lights(totals, 1, grown), *old]))
    return [*frames[:-1], frames[-1]._replace(seconds=PAUSE)]
