"""The three sizes of letter, and measuring text in pixels."""

import unicodedata
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from device.box.drawing.line_ends import line_ends

MARGIN = 5
"""Pixels round a stencil's capitals."""
REMEMBERED = 256
"""How many texts each font keeps measured and drawn."""
BOX = "□"
_IN_NO_FONT = "\U0010ffff"
_INVISIBLE = ("Cf", "Me", "Mn")
"""Unicode's kinds for joiners, and for accents that did not merge with the letter before."""


class Font:
    """A proportional pixel font. Text is placed by the top of its capitals.

    FreeType maps the file, and reads a letter from it only when that is first drawn.
    """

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
        self._line_end = lru_cache(REMEMBERED)(self._end_of_the_first_line)
        self._stand_in = lru_cache(8 * REMEMBERED)(self._stand_in_for)

    def _width(self, text: str) -> int:
        """From the first lit column to the last."""
        return max(0, round(self.face.getlength(self.drawable(text))) - 1)

    def _stencil(self, text: str) -> Image.Image:
        """The text in one bit, with a MARGIN round its capitals for accents and tails."""
        size = self.width(text) + 2 * MARGIN, self.capitals + 2 * MARGIN
        stencil, baseline = Image.new("1", size), (MARGIN, MARGIN + self.capitals)
        ImageDraw.Draw(stencil).text(baseline, self.drawable(text), 255, self.face, anchor="ls")
        return stencil

    def headroom(self, text: str) -> int:
        """How many rows its accents take above the capitals."""
        inked = None if text.isascii() else self.stencil(text).getbbox()
        return max(0, MARGIN - inked[1]) if inked else 0

    def footroom(self, text: str) -> int:
        """How many rows its tails take below the capitals."""
        inked = self.stencil(text).getbbox()
        return max(0, inked[3] - MARGIN - self.capitals) if inked else 0

    def drawable(self, text: str) -> str:
        """Without the emoji and other signs that this font lacks."""
        if text.isascii():
            return text
        drawn = "".join(map(self._stand_in, text))
        return " ".join(drawn.split()) if len(drawn) < len(text) else drawn

    def has(self, letter: str) -> bool:
        return self._shape(letter) != self._shape(_IN_NO_FONT)

    def _shape(self, letter: str) -> tuple[object, bytes]:
        return self.face.getbbox(letter), bytes(self.face.getmask(letter))

    def _stand_in_for(self, letter: str) -> str:
        """A letter of another script becomes a box, so that a name does not vanish."""
        kind = unicodedata.category(letter)
        if kind == "Zs":
            return " "
        if kind in _INVISIBLE:
            return ""
        for form in (letter, unicodedata.normalize("NFKC", letter)):
            if all(map(self.has, form)):
                return form
        return BOX if kind.startswith("L") else ""

    def first_line(self, text: str, width: int) -> tuple[str, str]:
        """As much as fits, and the rest. A word is split only if it is wider than a whole line."""
        if self.width(text) <= width:
            return text, ""
        end = self._line_end(text, width)
        return text[:end], text[end:].lstrip()

    def _end_of_the_first_line(self, text: str, width: int) -> int:
        for ends in line_ends(text):
            fitting = list(takewhile(lambda end: self.width(text[:end]) <= width, ends))
            if fitting:
                return max([at for at in fitting if not _parts_a_number(text, at)] or fitting)
        return 1

    def wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for rest in text.splitlines():
            while rest:
                line, rest = self.first_line(rest, width)
                lines.append(line)
        return lines

    def start_of(self, text: str, width: int) -> str:
        """As many of its letters as fit, which is none if the width is below zero."""
        while text and self.width(text) > width:
            text = text[:-1]
        return text


def _parts_a_number(text: str, end: int) -> bool:
    """A number stays on one line with its word, as in "2 sips" and "defence +2"."""
    return text[end - 1].isdigit() or text.startswith(" +", end)


SMALL = Font("small", 10, capitals=7, pitch=9)
PLAIN = Font("plain", 12, capitals=9, pitch=11)
BOLD = Font("bold", 16, capitals=11, pitch=14)


def largest(text: str, width: int, *fonts: Font) -> Font:
    """The first font in which the text fits on one line, or else the last."""
    return next((font for font in fonts if font.width(text) <= width), fonts[-1])
