"""The rows of a list, and how they are arranged in the room that is left for them."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Generic, NamedTuple

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import SMALL, Font
from device.box.matrix.timeline import Layers
from device.box.screens.screen import T
from device.engine.scenes import percent
from device.engine.state import Player
from device.language import Viewer

PADDING = 2
SCROLL_BAR = 4
TICK_BOX = 7
BAR = 56
"""The width of a chance's bar, with its percentage."""


class Row(NamedTuple, Generic[T]):
    """One line of a list. The fields from `note` to `about` are as in a game's `Choice`."""

    label: str
    then: T
    note: str = ""
    lights: Layers = ()
    picture: str = ""
    turns: int = 0
    share: float | None = None
    about: Player | None = None
    value: Callable[[], str] | None = None
    change: Callable[[int], None] | None = None
    """Left and right step the value, and so does A."""
    ticked: Callable[[], bool] | None = None
    """It has a box before its label."""

    def worded(self, viewer: Viewer) -> "Row[T]":
        value, label, note = self.value, viewer.word(self.label), viewer.word(self.note)
        return self._replace(label=label, note=note, value=value and (lambda: viewer.word(value())))


class Grid(NamedTuple):
    """Rows in columns. They run down each column in turn, so Down always goes to the next."""

    font: Font
    widths: Sequence[int]
    depth: int
    """Rows in a column."""

    @property
    def pitch(self) -> int:
        return self.font.pitch + (self.font is not SMALL)


def grid(rows: Sequence[Row[T]], font: Font, columns: int, width: int = WIDTH) -> Grid | None:
    """None if some row would not fit its column on one line."""
    depth = ceil(len(rows) / columns)
    if columns > 1 and any(row.value or row.share is not None for row in rows):
        return None
    needs = [_need(row, font) for row in rows]
    widths = [max(needs[first : first + depth]) for first in range(0, len(rows), depth)]
    spare = width - sum(widths)
    return (
        Grid(font, [need + spare // len(widths) for need in widths], depth) if spare >= 0 else None
    )


def draw_rows(
    canvas: Canvas, rows: Sequence[Row[T]], shape: Grid, cursor: int, top: int, floor: int
) -> None:
    """A page at a time, with a scroll bar if there is more than one."""
    heights = [shape.pitch * _lines_of(row, shape) for row in rows[: shape.depth]]
    page = _page_with(cursor % shape.depth, heights, floor - top + 1)
    x = 0
    for column, width in enumerate(shape.widths):
        y = top
        for line in page:
            if (n := column * shape.depth + line) < len(rows):
                _draw_row(canvas, rows[n], shape, (x, y, width, heights[line]), n == cursor)
            y += heights[line]
        x += width
        if column < len(shape.widths) - 1:
            for dot in range(top + 1, y, 2):
                canvas.fill(x - 1, dot, 1, 1)
    if len(page) < shape.depth:
        draw_scroll_bar(canvas, top, floor - top, page, shape.depth)


def draw_scroll_bar(canvas: Canvas, top: int, span: int, shown: range, rows: int) -> None:
    canvas.fill(WIDTH - 2, top, 1, span)
    canvas.fill(WIDTH - 3, top + span * shown.start // rows, 3, max(3, span * len(shown) // rows))


def _indent(row: Row[T]) -> int:
    return TICK_BOX + PADDING if row.ticked else 0


def _need(row: Row[T], font: Font) -> int:
    beside = font.width(row.value()) + 6 if row.value else BAR if row.share is not None else 0
    return _indent(row) + font.width(row.label) + beside + 2 * PADDING


def _wrapped(row: Row[T], width: int) -> tuple[list[str], list[str]]:
    """A row that is too wide has its label, and then its value, on as many lines as they take."""
    room = width - _indent(row) - 2 * PADDING - (BAR if row.share is not None else 0)
    return SMALL.wrap(row.label, room), SMALL.wrap(row.value() if row.value else "", room)


def _lines_of(row: Row[T], shape: Grid) -> int:
    if len(shape.widths) > 1 or _need(row, SMALL) <= shape.widths[0]:
        return 1
    return sum(map(len, _wrapped(row, shape.widths[0])))


def _page_with(line: int, heights: Sequence[int], room: int) -> range:
    start, used = 0, 0
    for n, height in enumerate(heights):
        if used and used + height > room:
            if line < n:
                return range(start, n)
            start, used = n, 0
        used += height
    # The last page reaches back, so that no row is hidden while there is room for it.
    while start and used + heights[start - 1] <= room:
        start, used = start - 1, used + heights[start - 1]
    return range(start, len(heights))


def _draw_row(
    canvas: Canvas, row: Row[T], shape: Grid, box: tuple[int, int, int, int], chosen: bool
) -> None:
    x, y, width, height = box
    font = shape.font if _need(row, shape.font) <= width else SMALL
    left, right, ink = x + PADDING, x + width - PADDING, DARK if chosen else LIT
    if chosen:
        # A bar stays out of the highlight, where its full part would look empty.
        canvas.fill(x, y, width - (BAR + PADDING if row.share is not None else 0), height)
    y += (shape.pitch - font.capitals) // 2
    if row.ticked:
        top = y + font.capitals - TICK_BOX
        canvas.outline(left, top, TICK_BOX, TICK_BOX, ink)
        if row.ticked():
            canvas.fill(left + 2, top + 2, TICK_BOX - 4, TICK_BOX - 4, ink)
        left += _indent(row)
    if height > shape.pitch:
        label, value = _wrapped(row, width)
        for n, line in enumerate(label + value):
            indent = right - left - font.width(line) if n >= len(label) else 0
            canvas.text(left + indent, y + n * shape.pitch, line, font, ink)
    else:
        canvas.text(left, y, row.label, font, ink)
        if row.value:
            canvas.flush_right(y, row.value(), font, ink, right)
    if row.share is not None:
        top, length = y + font.capitals - 7, BAR - 26
        canvas.outline(right - BAR + 3, top, length, 7)
        canvas.fill(right - BAR + 3, top, round(length * row.share), 7)
        canvas.flush_right(top, percent(row.share), right=right)
