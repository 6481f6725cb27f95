"""The files of device/pictures, as LED levels for the matrix and in one bit for the OLED."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops, ImageSequence

from device.lights import WHITE, Colour

FOLDER = Path(__file__).parent.parent / "pictures"
FULL = max(WHITE)
_TO_LED = [round(FULL * (value / 255) ** 2.2) for value in range(256)] * 3
"""A monitor's values are not linear, and an LED's are."""
_LIT_FROM = 100
_SEAM_FROM = 120
_ANY = [0] + [255] * 255


class Picture:
    """A still picture or a short animation, as its artist drew it."""

    def __init__(self, path: Path) -> None:
        self.frames: list[Image.Image] = []
        lengths = []
        with Image.open(path) as file:
            for frame in ImageSequence.Iterator(file):
                on_black = Image.new("RGBA", frame.size, "black")
                self.frames.append(
                    Image.alpha_composite(on_black, frame.convert("RGBA")).convert("RGB")
                )
                lengths.append(frame.info.get("duration", 0) / 1000)
        self._ends = list(accumulate(lengths))
        self.seconds: float = self._ends[-1] if len(lengths) > 1 else 0.0

    def frame_at(self, seconds: float) -> int:
        """It rests on its last frame."""
        return next((n for n, end in enumerate(self._ends) if seconds < end), len(self.frames) - 1)


def names() -> Iterator[str]:
    for path in sorted(FOLDER.glob("*/*")):
        yield f"{path.parent.name}/{path.stem}"


# Decoding a file takes a millisecond, and the matrix wants 30 frames a second from it.
@cache
def picture(name: str) -> Picture:
    moving = FOLDER / f"{name}.gif"
    return Picture(moving if moving.exists() else FOLDER / f"{name}.png")


@lru_cache(maxsize=256)
def in_led_levels(name: str, frame: int, tint: Colour) -> Image.Image:
    """With black see-through, and magenta in the colour of the player concerned."""
    drawn = picture(name).frames[frame]
    red, green, blue = drawn.split()
    not_magenta = ImageChops.lighter(green, ImageChops.difference(red, blue)).point(_ANY)
    levels = drawn.point(_TO_LED)
    shade = levels.getchannel("R")
    tinted = Image.merge(
        "RGB", [shade.point(lambda v, part=part: v * part / FULL) for part in tint]
    )
    lit = Image.composite(levels, tinted, not_magenta)
    lit.putalpha(brightest(levels).point(_ANY))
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


def brightest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _contrast(colours: bytes, one: int, other: int) -> int:
    return sum(abs(colours[3 * one + part] - colours[3 * other + part]) for part in range(3))
