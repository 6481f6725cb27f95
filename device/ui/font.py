"""The three sizes of letter, and measuring text in pixels."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

MARGIN = 5
REMEMBERED = 256


class Font:
    """A proportional pixel font. Text is placed by the top of its capitals."""

    def __init__(self, name: str, size: int, capitals: int, pitch: int) -> None:
        self.name, self.capitals = name, capitals
        self.pitch = pitch
        """From one line to the next."""
        path = Path(__file__).parent / "fonts" / f"{name}.otb"
        self.face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        # Most of a screen's lines were on the one before. In the benchmark, measuring and drawing
        # them afresh took half of a press's time.
        self.width = lru_cache(REMEMBERED)(self._width)
        self.stencil = lru_cache(REMEMBERED)(self._stencil)

    def _width(self, text: str) -> int:
        """From the first lit column to the last."""
        return max(0, round(self.face.getlength(text)) - 1)

    def _stencil(self, text: str) -> Image.Image:
        """The text in one bit, with a MARGIN round its capitals for accents and tails."""
        size = self.width(text) + 2 * MARGIN, self.capitals + 2 * MARGIN
        stencil, baseline = Image.new("1", size), (MARGIN, MARGIN + self.capitals)
        ImageDraw.Draw(stencil).text(baseline, text, 255, self.face, anchor="ls")
        return stencil

    def first_line(self, text: str, width: int) -> tuple[str, str]:
        """As much as fits, and the rest. A word is split only if it is wider than a whole line."""
        if self.width(text) <= width:
            return text, ""
        spaces, space = [], 0
        while (space := text.find(" ", space + 1)) > 0 and self.width(text[:space]) <= width:
            spaces.append(space)
        # A number stays with its word, as in "2 sips".
        end = max([at for at in spaces if not text[at - 1].isdigit()] or spaces, default=0)
        if not end:
            end = next(n for n in range(1, len(text) + 1) if self.width(text[: n + 1]) > width)
        return text[:end], text[end:].lstrip()

    def wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for rest in text.splitlines():
            while rest:
                line, rest = self.first_line(rest, width)
                lines.append(line)
        return lines

    def start_of(self, text: str, width: int) -> str:
        """As many of its letters as fit."""
        while self.width(text) > width:
            text = text[:-1]
        return text


SMALL = Font("small", 10, capitals=7, pitch=9)
PLAIN = Font("plain", 12, capitals=9, pitch=11)
BOLD = Font("bold", 16, capitals=11, pitch=14)


def largest(text: str, width: int, *fonts: Font) -> Font:
    """The first font in which the text fits on one line, or else the last."""
    return next((font for font in fonts if font.width(text) <= width), fonts[-1])
