"""The box's pictures as a browser can show them."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from math import ceil
from pathlib import Path

from device.box.drawing import pictures
from device.engine.items import OWN_PICTURE
from device.lights import SEAT_COLOURS, WHITE

STILL = "still/"
CHANGES_A_SECOND = 6
"""Three flashes. On a TV a picture is large, and an owner's may hold anything."""


def as_a_gif(name: str, seat: int | None, path_of: Callable[[str], Path | None]) -> bytes | None:
    """It plays once, on a see-through ground. None unless the name is one of the box's pictures."""
    frames = slice(-1 if name.startswith(STILL) else 0, None)
    name = name.removeprefix(STILL)
    if name.startswith(OWN_PICTURE) and (path := path_of(name.removeprefix(OWN_PICTURE))):
        picture = pictures.picture(f"{OWN_PICTURE}{path}")
    elif name in _ours():
        picture = pictures.picture(name)
    else:
        return None
    levels = dict(enumerate(SEAT_COLOURS)).get(-1 if seat is None else seat, WHITE)
    tint = [(level / pictures.FULL) ** 0.45 for level in levels]
    first, *rest = (pictures.tinted(frame, tint, frame) for frame in picture.frames[frames])
    lengths = [round(1000 * seconds) for seconds in picture.lengths[frames]]
    if len(rest) > CHANGES_A_SECOND:
        lengths = [max(length, 10 * ceil(100 / CHANGES_A_SECOND)) for length in lengths]
    first.save(
        gif := BytesIO(), "GIF", save_all=True, append_images=rest, duration=lengths, disposal=2
    )
    return gif.getvalue()


@cache
def _ours() -> frozenset[str]:
    return frozenset(pictures.names())
