"""Our pictures and an owner's, as LED levels for the matrix and in one bit for the OLED."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops

from device.engine.items import OWN_PICTURE
from device.errors import Refused
from device.files.packs.pictures import BUILT_IN, Frame, frames_of, own_frames
from device.lights import WHITE, Colour

STAND_IN = "common/card-back"
"""For an owner's picture that has gone since a saved match was dealt it."""
FULL = max(WHITE)
_TO_LED = [round(FULL * (value / 255) ** 2.2) for value in range(256)] * 3
"""A monitor's values are not linear, and an LED's are."""
_LIT_FROM = 100
"""A pixel at least this bright is lit on the OLED."""
_SEAM_FROM = 120
"""Neighbours whose colours differ by more than this get a seam."""


class Picture:
    """A still picture or a short animation, as its artist drew it."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self.frames = [frame.image for frame in frames]
        self.lengths = [frame.seconds for frame in frames]
        self._ends = list(accumulate(self.lengths))
        self.seconds: float = self._ends[-1] if len(frames) > 1 else 0.0

    def frame_at(self, seconds: float) -> int:
        """It rests on its last frame."""
        return next((n for n, end in enumerate(self._ends) if seconds < end), len(self.frames) - 1)


def names() -> Iterator[str]:
    for path in sorted(BUILT_IN.glob("*/*")):
        yield f"{path.parent.name}/{path.stem}"


def forget_the_owners() -> None:
    """Their files may have changed."""
    if _own.cache_info().currsize:
        for remembered in (_own, in_led_levels, in_one_bit):
            remembered.cache_clear()


def picture(name: str) -> Picture:
    is_own = name.startswith(OWN_PICTURE)
    return _own(name.removeprefix(OWN_PICTURE)) if is_own else _built_in(name)


# Decoding a file takes a millisecond, and the matrix wants 30 frames a second from it.
@cache
def _built_in(name: str) -> Picture:
    moving = BUILT_IN / f"{name}.gif"
    with Image.open(moving if moving.exists() else BUILT_IN / f"{name}.png") as file:
        return Picture(frames_of(file))


@cache
def _own(place: str) -> Picture:
    """A view gives an owner's picture with its folder."""
    if (path := Path(place)).is_absolute():
        with suppress(Refused):
            return Picture(own_frames(path.parent, path.name))
    return _built_in(STAND_IN)


@lru_cache(maxsize=256)
def in_led_levels(name: str, frame: int, tint: Colour) -> Image.Image:
    drawn = picture(name).frames[frame]
    return tinted(drawn, [part / FULL for part in tint], drawn.point(_TO_LED))


def tinted(drawn: Image.Image, tint: Sequence[float], levels: Image.Image) -> Image.Image:
    """The `levels` with black see-through, and in a player's colour where `drawn` is magenta.

    The tint is the share of red, green and blue, each from 0 to 1.
    """
    # Each row makes one channel from the red. A matrix is far quicker than Pillow's `point`.
    red, green, blue = ((part, 0, 0, 0) for part in tint)
    coloured = levels.convert("RGB", (*red, *green, *blue))
    lit = Image.composite(levels, coloured, _all_but_magenta(drawn))
    lit.putalpha(_all_but_black(levels))
    return lit


@lru_cache(maxsize=256)
def in_one_bit(name: str, zoom: int = 1, frame: int = -1, turns: int = 0) -> Image.Image:
    """Enlarged, with a dark seam wherever two lit colours meet, so that shapes stay apart."""
    drawn = picture(name).frames[frame].rotate(-90 * turns)
    lit = brightest(drawn).point(lambda value: 255 * (value >= _LIT_FROM), "1")
    large = lit.resize((zoom * lit.width, zoom * lit.height), Image.Resampling.NEAREST)
    if zoom == 1:
        return large
    colours, is_lit = drawn.tobytes(), lit.convert("L").tobytes()
    for at in range(len(is_lit)):
        y, x = divmod(at, lit.width)
        right, below = zoom * (x + 1), zoom * (y + 1)
        neighbours = (
            (at + 1, x + 1 < lit.width, (right - 1, zoom * y, right, below)),
            (at + lit.width, y + 1 < lit.height, (zoom * x, below - 1, right, below)),
        )
        for other, exists, seam in neighbours:
            if (
                exists
                and is_lit[at]
                and is_lit[other]
                and _contrast(colours, at, other) > _SEAM_FROM
            ):
                large.paste(0, seam)
    return large


def _all_but_magenta(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    uneven = ImageChops.difference(red, blue)
    return _all_but_black(Image.merge("RGB", (uneven, green, uneven)))


def _all_but_black(image: Image.Image) -> Image.Image:
    """A mask. The least of any colour counts as full."""
    return image.convert("L", (255, 255, 255, 0))


def brightest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _contrast(colours: bytes, one: int, other: int) -> int:
    return sum(abs(colours[3 * one + part] - colours[3 * other + part]) for part in range(3))
