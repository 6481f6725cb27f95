"""Dice on the matrix, at rest and tumbling."""

from collections.abc import Sequence

from device.engine.messages import Throw
from device.lights import PIPS, Colour, Light, block, dimmed

TUMBLE = ((170, 4), (190, 3), (240, 2))
"""Milliseconds and clicks for each face of a roll."""


def is_one_die(throws: Sequence[Throw]) -> bool:
    return len(throws) == 1 and len(throws[0].faces) == 1


def dice(throws: Sequence[Throw]) -> list[Light]:
    """One die fills the matrix. Otherwise each throw gets half, with dice as large as fit."""
    if is_one_die(throws):
        return _die(2, 2, 12, 2, throws[0].faces[0], throws[0].colour)
    lights = []
    for half, (faces, _, colour, _) in enumerate(throws[:2]):
        top = 9 * half if len(throws) > 1 else 4
        side, across = (7, len(faces)) if len(faces) <= 2 else (3, min(len(faces), 4))
        left = (17 - across * (side + 1)) // 2
        top += 2 * (2 < len(faces) <= 4)
        for n, face in enumerate(faces):
            x, y = left + (side + 1) * (n % across), top + 4 * (n // across)
            lights += _die(x, y, side, 1, face, colour)
    return lights


def tumbled(throws: Sequence[Throw], stage: int) -> list[Throw]:
    """Faces for show only. They do not depend on the result, so they cannot give it away."""
    return [
        throw._replace(
            faces=[
                (5 * stage + (2 + stage) * n + 3 * side) % 6 + 1 for n in range(len(throw.faces))
            ]
        )
        for side, throw in enumerate(throws)
    ]


def _die(x: int, y: int, side: int, pip: int, face: int, colour: Colour) -> list[Light]:
    margin = (side - 3 * pip) // 4
    pitch = (side - 2 * margin - pip) // 2
    corners = [(x + margin + pitch * (n % 3), y + margin + pitch * (n // 3)) for n in PIPS[face]]
    pips = [at for corner in corners for at in block(*corner, pip, pip)]
    return [Light(block(x, y, side, side), [dimmed(colour, 12)]), Light(pips, [colour])]
