"""What the OLED shows between messages: whose turn it is, the cursor's label and every count."""

from math import ceil

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.layout import FLOOR
from device.box.screens import text
from device.box.screens.chart import ROW, draw_chart
from device.box.screens.score_strip import (
    LOW,
    THREE_ROWS,
    draw_icons,
    draw_strip,
    short_names,
    strip_height,
)
from device.engine.scenes import Chart, Score, Spot, tokens
from device.language import Extra, Viewer
from device.session.backdrop import Backdrop, is_same

ARROW = 4
GAP = 7
BESIDE = 11
"""Where the small lines begin, beside a chart and under the name."""


def draw_turn(
    canvas: Canvas, backdrop: Backdrop, label: str, steers: bool = False, title: str = ""
) -> None:
    """Whose turn it is, the banner and the cursor's label, above everybody's count.

    If the player `steers` the cursor, there is an arrow on each side of its label.
    A `title` stands in place of whose turn it is.
    """
    if title and backdrop.peeks and not backdrop.banner:  # a title leaves no room beside it
        peeks = text.TABLES_PEEKS(peeks=text.PEEKS(count=backdrop.peeks))
        backdrop = backdrop._replace(banner=canvas.viewer.word(peeks), peeks=0)
    low, label = bool(backdrop.banner), canvas.viewer.word(label)
    strip = FLOOR - strip_height(backdrop, low)
    cramped = strip < FLOOR - (LOW if low else THREE_ROWS)
    arrow, room = (
        (canvas.arrow, ARROW + 2)
        if canvas.viewer.has(Extra.SIDEWAYS)
        else (canvas.upright_arrow, 2 * ARROW + 1)
    )
    margin = room if steers and SMALL.width(label) <= WIDTH - 2 * room else 0
    font = largest(label, WIDTH - 2 * margin, *([SMALL] if cramped else [PLAIN, SMALL]))
    y = strip - (SMALL.pitch if cramped else PLAIN.pitch + 1 if low else PLAIN.pitch + 3)
    if margin:
        canvas.centred(y, label, font)
        for side in (-1, 1):
            arrow((WIDTH - 1) * (side > 0), y + font.capitals // 2, side, ARROW)
    else:
        canvas.text(0, y, label, font)
    if backdrop.banner:
        y -= SMALL.pitch + (not cramped)
        canvas.text(0, y, backdrop.banner)
    right = (
        canvas.flush_right(1, _peeks_beside_a_name(backdrop, canvas.viewer)) - GAP
        if backdrop.peeks
        else WIDTH
    )
    if title:
        _draw_heading(canvas, [canvas.viewer.word(title)], 0, right, height=y - 2)
    elif backdrop.active:
        _draw_name(canvas, backdrop.active.name, 0, right, height=y - 2)
    draw_strip(canvas, strip, backdrop, low)


def _peeks_beside_a_name(backdrop: Backdrop, viewer: Viewer) -> str:
    """They are the whole table's, and say so unless that would crowd out the name."""
    peeks = viewer.word(text.PEEKS(count=backdrop.peeks))
    tables = viewer.word(text.TABLES_PEEKS(peeks=peeks))
    name = backdrop.active.name if backdrop.active else ""
    return tables if PLAIN.width(name) + GAP + SMALL.width(tables) <= WIDTH else peeks


def _draw_name(canvas: Canvas, name: str, left: int, right: int, height: int) -> None:
    """With "'s turn" if there is room for that."""
    _draw_heading(canvas, [canvas.viewer.word(text.TURN(name=name)), name], left, right, height)


def _draw_heading(canvas: Canvas, wordings: list[str], left: int, right: int, height: int) -> None:
    """The first that fits in large letters, or else the last in small ones."""
    ways = (
        (words, font)
        for words in wordings
        for font in (BOLD, PLAIN)
        if font.width(words) <= right - left and font.headroom(words) + font.capitals <= height
    )
    words, font = next(ways, (wordings[-1], SMALL))
    canvas.text(left, max(1, (height - font.capitals) // 2), words, font, right=right)


def draw_turn_with_a_chart(
    canvas: Canvas, backdrop: Backdrop, chart: Chart, spot: Spot | None
) -> None:
    """The counts go under a flat chart, and beside a tall one. A bot has no cursor's spot."""
    numbered = any(
        token.isdigit() for token in tokens([s.player for s in backdrop.scores]).values()
    )
    flat = len(chart) * ROW <= FLOOR - LOW
    left = draw_chart(canvas, chart, spot.mark if spot else None) + 3
    scores = backdrop.scores
    columns = 2 if len(scores) <= 4 else 4
    room, rows = (WIDTH - left) // columns, ceil(len(scores) / columns)
    floor = FLOOR - (LOW if flat else 9 * rows + 7 * any(score.icons for score in scores))
    if spot and spot.note:
        _draw_a_move_with_its_note(canvas, spot, left)
    else:
        _draw_beside_a_chart(canvas, backdrop, spot, left, floor)
    if flat:
        draw_strip(
            canvas, FLOOR - LOW, backdrop._replace(scores=_counts_alone(backdrop)), True, numbered
        )
        return
    for n, score in enumerate(scores):
        x, y = left + room * (n % columns), FLOOR - 9 * (rows - n // columns) + 1
        ink, figure = LIT, score.figure + score.mark
        if is_same(score.player, backdrop.active):
            canvas.fill(x - 1, y - 1, room - 1, 9)
            draw_icons(canvas, left, FLOOR - 9 * rows - 7, score)
            ink = DARK
        [name] = short_names([score], room - SMALL.width(figure) - 6, numbered)
        canvas.text(x, y, name, ink=ink)
        canvas.flush_right(y, figure, ink=ink, right=x + room - 3)


def _draw_a_move_with_its_note(canvas: Canvas, spot: Spot, left: int) -> None:
    """A cost must show, so the name gives way: it is lit among the counts."""
    said = [canvas.viewer.word(words) for words in (spot.label, spot.note)]
    for row, line in enumerate(line for words in said for line in SMALL.wrap(words, WIDTH - left)):
        canvas.text(left, 1 + SMALL.pitch * row, line)


def _draw_beside_a_chart(
    canvas: Canvas, backdrop: Backdrop, spot: Spot | None, left: int, floor: int
) -> None:
    """The name and the cursor's label, and then the banner and the peeks, each if it all fits."""
    if backdrop.active:
        _draw_name(canvas, backdrop.active.name, left, WIDTH, PLAIN.capitals)
    # The arrows give way if they would cost a line.
    ways = [text.STEER(label=spot.label), spot.label] if spot else [text.THINKING()]
    lines = min((SMALL.wrap(canvas.viewer.word(said), WIDTH - left) for said in ways), key=len)
    for more in (backdrop.banner, text.PEEKS(count=backdrop.peeks) if backdrop.peeks else ""):
        longer = [*lines, *SMALL.wrap(canvas.viewer.word(more), WIDTH - left)]
        if more and BESIDE + SMALL.pitch * len(longer) <= floor:
            lines = longer
    for row, line in enumerate(lines):
        canvas.text(left, BESIDE + SMALL.pitch * row, line)


def _counts_alone(backdrop: Backdrop) -> list[Score]:
    return [score._replace(small="", icons=()) for score in backdrop.scores]
