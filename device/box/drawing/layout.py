"""Where words go on the OLED: flowing round a picture, in the largest letters that fit."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from device.box.drawing.canvas import HEIGHT, WIDTH, Canvas, Written
from device.box.drawing.font import BOLD, PLAIN, SMALL, Font
from device.box.drawing.line_ends import is_between_words
from device.session.view import Words

FLOOR = HEIGHT - 10
"""Below this is the row of hints."""
PICTURE = 14
"""The side of a picture, before it is enlarged."""
GAP = 4
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) +|(?<=[。！？])(?![」）！？])(?=.)|\n")

Block = tuple[str, Font]


class Page(NamedTuple):
    """Lines and a picture, each in its place."""

    lines: Sequence[Written]
    bottom: int
    picture: str = ""
    zoom: int = 0
    whole_words: bool = True

    @property
    def picture_top(self) -> int:
        return max(0, (FLOOR - PICTURE * self.zoom) // 2) if self.zoom > 2 else 0

    def draw(self, canvas: Canvas, frame: int = -1, turns: int = 0) -> None:
        if self.picture and self.zoom:
            canvas.picture(0, self.picture_top, self.picture, self.zoom, frame=frame, turns=turns)
        for text, x, y, font, _ in self.lines:
            canvas.text(x, y, text, font)


def flowed(blocks: Sequence[Block], picture: str = "", zoom: int = 0, top: int = 1) -> Page:
    """Each block starts a line. Lines are short while they are beside the picture."""
    side = PICTURE * zoom if picture else 0
    lines, y, whole = list[Written](), top, True
    for text, font in blocks:
        if text and lines and lines[-1].font is SMALL and font is not SMALL:
            y += 1  # for a headline's accents
        for rest in text.splitlines():
            while rest:
                x = side + GAP if side and (y <= side or zoom > 2) else 0
                line, after = font.first_line(rest, WIDTH - x)
                whole &= not after or is_between_words(rest, len(line))
                y = _clear_of(lines[-1] if lines else None, y, font.headroom(line))
                lines.append(Written(line, x, y, font))
                y, rest = y + font.pitch, after
    return Page(lines, max(y - 1, side), picture, zoom, whole)


def _clear_of(above: Written | None, y: int, headroom: int) -> int:
    """One accent fits between two lines. Two on a letter move their line below the tails above."""
    if above is None:
        return max(y, headroom)
    baseline = above.y + above.font.capitals
    if y - headroom >= baseline:
        return y
    return baseline + above.font.footroom(above.text) + headroom


def pages(words: Words) -> list[Page]:
    """One page if any size allows it. Otherwise further pages begin between sentences."""
    if page := _single_page(words):
        return [page]
    breaks = list(_BETWEEN_SENTENCES.finditer(words.text))
    for gap in reversed(breaks):
        if page := _single_page(words._replace(text=words.text[: gap.start()])):
            return [page, *pages(Words("", words.text[gap.end() :]))]
    whole = flowed(
        [(words.caption, SMALL), (words.headline, PLAIN), (words.text, SMALL)], words.picture, 2
    )
    first = [line for line in whole.lines if line.y + line.font.capitals < FLOOR]
    return [whole._replace(lines=first), *_continued(whole.lines[len(first) :])]


def _single_page(words: Words) -> Page | None:
    return next((page for page in _sizes(words) if page.bottom <= FLOOR and page.whole_words), None)


def _sizes(words: Words) -> Iterator[Page]:
    """Ways to set the words on one page, from the largest down."""
    headline, text, picture, caption = words
    if not text:
        for font in (BOLD, PLAIN):
            yield _in_the_middle(flowed([(caption, SMALL), (headline, font)], picture, 3), FLOOR)
    if not (headline or caption):
        yield flowed([(text, PLAIN)], picture, 2)
    else:
        for font, text_font in ((BOLD, PLAIN), (BOLD, SMALL), (PLAIN, SMALL)):
            head = flowed([(caption, SMALL), (headline, font)], picture, 2)
            body = flowed([(text, text_font)], top=head.bottom + 2 - bool(picture))
            head = _in_the_middle(head, head.bottom) if picture else head
            yield head._replace(
                lines=[*head.lines, *body.lines],
                bottom=body.bottom - 1,
                whole_words=head.whole_words and body.whole_words,
            )
    for zoom in (2, 0):
        for font in (BOLD, PLAIN):
            yield flowed([(caption, SMALL), (headline, font), (text, SMALL)], picture, zoom)


def _in_the_middle(page: Page, height: int) -> Page:
    """Centred in this height, and from side to side too if there is no picture."""
    if not page.lines:
        return page
    last = page.lines[-1]
    spare = max(0, height - last.y - last.font.capitals - 1) // 2
    lines = [line._replace(y=line.y + spare) for line in page.lines]
    if not page.picture:
        lines = [line._replace(x=(WIDTH - line.font.width(line.text)) // 2) for line in lines]
    return page._replace(lines=lines)


def _continued(lines: Sequence[Written]) -> list[Page]:
    """Lines that ran off the first page, moved up onto pages of their own."""
    sheets: list[Page] = []
    while lines:
        shift = lines[0].y - 1
        fit = [
            line._replace(y=line.y - shift)
            for line in lines
            if line.y - shift + line.font.capitals < FLOOR
        ]
        sheets.append(Page(fit, FLOOR))
        lines = lines[len(fit) :]
    return sheets
