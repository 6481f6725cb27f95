"""Punchline on the matrix: the stage, and the votes as bars that grow and take their colours."""

from collections.abc import Sequence
from math import inf

from device.engine.messages import Glimpse
from device.games.punchline.state import Punchline, Wit
from device.games.punchline.steps import Counted, Outcome
from device.lights import (
    CLEARED,
    SEAT_COLOURS,
    WHITE,
    Colour,
    Layer,
    Light,
    Sprite,
    block,
    dimmed,
)

ROOM, FLOOR = 14, 14
"""The room inside the ring of seats, and its lowest row."""
TALLEST, WIDEST, MOST_A_VOTE = 11, 4, 4
UNNAMED = dimmed(WHITE, 4)
GOLD = (48, 36, 0)
BEAT, A_VOTE, LAUGH = 0.2, 0.2, 0.9
"""Seconds for each beat of the drum, for each vote, and for the laugh."""
BEATS = 4


def lights(game: Punchline) -> list[Layer]:
    return [Sprite("punchline/cover", seconds=inf)]


def microphone(game: Punchline, speaker: Wit) -> list[Layer]:
    return [CLEARED, _facing("punchline/aloud", game, speaker)]


def drum_roll() -> list[Glimpse]:
    return [
        Glimpse(BEAT, [Sprite("punchline/drum", seconds=BEAT * (n % 2))], "drum roll")
        for n in range(BEATS)
    ]


def votes_coming_in(counted: Counted) -> list[Glimpse]:
    """All bars are grey, so it shows that a line is ahead before it shows whose."""
    most = max(votes for _, votes in counted.outcomes)
    return [
        Glimpse(A_VOTE, _bars(counted.outcomes, so_far, is_named=False), "drum roll")
        for so_far in range(1, most + 1)
    ]


def laugh(game: Punchline, winner: Wit) -> list[Glimpse]:
    return [Glimpse(LAUGH, [_facing("punchline/laugh", game, winner)], "rimshot")]


def result(counted: Counted) -> list[Layer]:
    """Each bar has its author's colour, and the tallest a blinking cap."""
    most = max(votes for _, votes in counted.outcomes)
    return [CLEARED, *_bars(counted.outcomes, most, is_named=True)]


def _facing(picture: str, game: Punchline, player: Wit) -> Sprite:
    return Sprite(picture, tint=SEAT_COLOURS[player.seat], turns=game.place(player) // 2)


def _bars(outcomes: Sequence[Outcome], so_far: int, is_named: bool) -> list[Layer]:
    most = max(votes for _, votes in outcomes)
    a_vote = min(MOST_A_VOTE, TALLEST // max(most, 1))
    columns, width = _columns(len(outcomes))
    layers: list[Layer] = []
    for x, (entry, votes) in zip(columns, outcomes, strict=True):
        height = 1 + a_vote * min(votes, so_far)
        colours: list[Colour] = [SEAT_COLOURS[author.seat] for author in entry.authors]
        for row in range(height):
            colour = colours[row % len(colours)] if is_named else UNNAMED
            layers.append(Light(block(x, FLOOR - row, width, 1), [colour]))
        if is_named and votes == most > 0:
            layers.append(Light(block(x, FLOOR - height - 1, width, 1), [WHITE, WHITE, GOLD, GOLD]))
    return layers


def _columns(bars: int) -> tuple[list[int], int]:
    """Where each bar begins, and how wide they are. Of eight, two have to touch."""
    width = max(1, min(WIDEST, (ROOM + 1) // bars - 1))
    span = min(ROOM, bars * (width + 1) - 1)
    left = 1 + (ROOM - span) // 2
    return [left + round(n * (span - width) / max(1, bars - 1)) for n in range(bars)], width
