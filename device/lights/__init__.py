"""How a game describes the LED matrix: 16 by 16 cells, lit by colours and by small pictures."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from device.language import phrase

Colour = tuple[int, int, int]
"""LED levels. 48 already looks fully bright in a bar."""

SIDE = 16
DARK: Colour = (0, 0, 0)
WHITE: Colour = (48, 48, 48)
FACE_DOWN: Colour = (0, 0, 3)
SEAT_COLOURS: tuple[Colour, ...] = (
    (48, 0, 0),
    (0, 24, 48),
    (48, 40, 0),
    (0, 40, 8),
    (48, 8, 24),
    (48, 16, 0),
    (8, 8, 48),
    (28, 0, 48),
)
SEAT_COLOUR_NAMES = (
    phrase("red"),
    phrase("sky blue"),
    phrase("yellow"),
    phrase("green"),
    phrase("pink"),
    phrase("orange"),
    phrase("blue"),
    phrase("violet"),
)
PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
"""For each face of a die, its places on a grid of three by three."""


class Light(NamedTuple):
    """Cells of the matrix in one colour, or blinking through several."""

    cells: Sequence[int]
    colours: Sequence[Colour | None]
    """Shown in turn, a quarter of a second each. None lets what is beneath show."""


class Sprite(NamedTuple):
    """A file of device/pictures with its top left corner at x, y. Black is see-through."""

    picture: str
    """Its folder and name, such as "dungeon/crone"."""
    x: int = 1
    y: int = 1
    tint: Colour = WHITE
    """What the picture's magenta becomes."""
    turns: int = 0
    """Quarter turns clockwise."""
    seconds: float | None = None
    """How far into its animation it is. None blinks through its frames, as a light does."""


Layer = Light | Sprite
"""In a list of layers, a later one covers an earlier one."""


def colour_of_seat(seat: int) -> Colour:
    """Nobody tells more than eight apart, so the ninth seat begins them again."""
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def cell(x: int, y: int) -> int:
    return SIDE * y + x


def position(at: int) -> tuple[int, int]:
    """A cell's x and y."""
    return at % SIDE, at // SIDE


@cache
def block(x: int, y: int, width: int, height: int) -> tuple[int, ...]:
    return tuple(cell(x + dx, y + dy) for dy in range(height) for dx in range(width))


CLEARED = Light(block(1, 1, SIDE - 2, SIDE - 2), [DARK])
"""Hides the board, and leaves the ring of seats."""


def facing(dots: Iterable[tuple[int, int]], colour: Colour, place: int) -> Light:
    """Dots that are upright for the south, turned to face that eighth of the ring."""
    for _ in range(place // 2):
        dots = [(SIDE - 1 - y, x) for x, y in dots]
    return Light([cell(x, y) for x, y in dots], [colour])


def dimmed(colour: Colour, divisor: int) -> Colour:
    red, green, blue = colour
    return round(red / divisor), round(green / divisor), round(blue / divisor)


def place_at_table(place: int, players: int) -> int:
    """Which eighth of the ring, clockwise from the south. Up to four get a side each."""
    return round(place * 8 / (4 if players == 3 else players))


@cache
def place_of_seat(seat: int, starters: int) -> int:
    """A seat's eighth of the ring, in a match that began with `starters` players.

    Latecomers take the places that are left, sides before corners, so nobody ever has to move.
    Past eight, the seats of one colour share a place.
    """
    if starters > 8 or seat >= 8:
        return place_of_seat(seat % 8, min(starters, 8))
    places = [place_at_table(n, starters) for n in range(starters)]
    free = [place for place in range(8) if place not in places]
    free.sort(key=lambda place: (place % 2, (place - places[-1]) % 8))
    return (places + free)[seat]


def room_for_map(place: int) -> tuple[int, int]:
    """Where a map of 15 by 15 starts, so that the edge nearest to this place stays free."""
    return int(place in (1, 2, 3)), int(place in (3, 4, 5))
