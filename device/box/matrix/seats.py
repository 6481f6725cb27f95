"""The matrix's outer ring: a bar of light in front of each player, or a dot for each team."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from device.engine.scenes import Score
from device.engine.state import MAX_SEATS, MAX_TEAMS, Player
from device.lights import SIDE, WHITE, Colour, Light, cell, colour_of_seat, dimmed, position
from device.session.backdrop import Backdrop

LAST = SIDE - 1
RING = (
    *(cell(LAST - n, LAST) for n in range(LAST)),
    *(cell(0, LAST - n) for n in range(LAST)),
    *(cell(n, 0) for n in range(LAST)),
    *(cell(LAST, n) for n in range(LAST)),
)
"""Clockwise from the south-east corner."""
WIDE, NARROW = 10, 6
"""The longest bar, with only the sides taken and with a corner taken too."""


def ring(backdrop: Backdrop, glowing: Iterable[Player | None], gauges: bool = True) -> list[Light]:
    """A glowing seat is bright, with a white light at each end of its bar."""
    ids = {player.id for player in glowing if player}
    if _has_dots(backdrop):
        return [_dot(score.player, score.player.id in ids) for score in backdrop.scores]
    longest = _longest_bar(backdrop)
    lights: list[Light] = []
    for score, place in zip(backdrop.scores, backdrop.places, strict=True):
        lights += _bar(score, place, longest, score.player.id in ids, gauges)
    return lights


def all_glowing(backdrop: Backdrop) -> list[Light]:
    return ring(backdrop, [score.player for score in backdrop.scores])


def only(backdrop: Backdrop, player: Player | None) -> list[Light]:
    """One seat alone, for a close-up that leaves no room for the others."""
    return only_these(backdrop, [player] if player else [])


def only_these(backdrop: Backdrop, players: Sequence[Player]) -> list[Light]:
    if _has_dots(backdrop):
        return [_dot(player, True) for player in players]
    seats = zip(backdrop.scores, backdrop.places, strict=True)
    longest, ids = _longest_bar(backdrop), {player.id for player in players}
    own = [(score, place) for score, place in seats if score.player.id in ids]
    return [light for score, place in own for light in _bar(score, place, longest, True, True)]


def colour_of(player: Player | None) -> Colour:
    """Nobody's is white."""
    return colour_of_seat(player.seat) if player else WHITE


def middle_of(place: int) -> tuple[int, int]:
    return position(_stretch(place, 1)[0])


def facing(place: int) -> int:
    """The quarter turns that bring a picture's bottom edge toward this place."""
    return place // 2


def _has_dots(backdrop: Backdrop) -> bool:
    """Past eight there is no room for bars."""
    return any(score.player.seat >= MAX_SEATS for score in backdrop.scores)


def _dot(team: Player, glows: bool) -> Light:
    at = (LAST // 2 + team.seat * len(RING) // MAX_TEAMS) % len(RING)
    return Light([RING[at]], [dimmed(colour_of(team), 1 if glows else 10)])


def _longest_bar(backdrop: Backdrop) -> int:
    return NARROW if any(place % 2 for place in backdrop.places) else WIDE


def _bar(score: Score, place: int, longest: int, glows: bool, gauges: bool) -> Sequence[Light]:
    colour = colour_of_seat(score.player.seat)
    return _lit_bar(colour, score.gauge, score.out, place, longest, glows, gauges)


# Most screens draw the ring twice, and few presses change any bar.
@lru_cache(maxsize=256)
def _lit_bar(
    colour: Colour,
    gauge: tuple[int, int] | None,
    is_out: bool,
    place: int,
    longest: int,
    glows: bool,
    gauges: bool,
) -> Sequence[Light]:
    count, limit = gauge or (1, 1)
    # Where the limit is small, each count gets the same whole number of LEDs.
    length = longest // limit * limit or longest
    first, *cells, last = _stretch(place, length + 2)
    if is_out:
        return [Light([cells[0], cells[-1]], [dimmed(colour, 1 if glows else 12)])]
    lights = [Light([first, last], [WHITE])] if glows else []
    if not (gauges and gauge):
        return [*lights, Light(cells, [colour if glows else dimmed(colour, 10)])]
    filled = min(length, max(count * length // limit, bool(count)))
    # Seen from the seat, the bar fills from the left.
    full, empty = cells[length - filled :], cells[: length - filled]
    return [
        *lights,
        Light(empty, [dimmed(colour, 5 if glows else 14)]),
        Light(full, [dimmed(colour, 1 if glows else 2)]),
    ]


def _stretch(place: int, length: int) -> list[int]:
    """So many cells of the ring, clockwise, centred on a side or on a corner."""
    start = (LAST * (place + 1) - length + 1) // 2
    return [RING[(start + n) % len(RING)] for n in range(length)]
