"""Pages that show a result beside their words: dice, or one big number."""

from collections.abc import Sequence
from functools import partial

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.layout import FLOOR, GAP, PICTURE, Page, flowed, pages
from device.box.matrix.dice import is_one_die
from device.box.screens import text
from device.box.screens.message import Painter, painter, painters
from device.engine.messages import Throw
from device.lights import PIPS
from device.session.view import Words

DICE_TOP = 15


def dice_painters(words: Words, throws: Sequence[Throw]) -> list[Painter]:
    """The words with their dice. Those that do not fit follow on pages of their own."""
    if is_one_die(throws):
        first, *later = pages(words._replace(picture="common/dice"))
        if first.zoom:
            return [partial(_draw_with_a_die, first, throws[0].faces[0]), *map(painter, later)]
    body = flowed([(words.text, SMALL)], top=DICE_TOP + _die_size(throws, words) * len(throws) + 1)
    fits = body.bottom <= FLOOR + 1 and not words.caption and SMALL.width(words.headline) <= WIDTH
    shown = words if fits else Words(words.caption)

    def paint(canvas: Canvas, elapsed: float) -> None:
        _draw_rows_of_dice(canvas, shown, throws, settled=True)
        if fits:
            body.draw(canvas)

    return [paint] if fits else [paint, *painters(words)]


def big_number_painters(words: Words, number: int) -> list[Painter]:
    """The headline over the number and its picture. Any text follows on pages of its own."""
    head = flowed([(words.headline, largest(words.headline, WIDTH, PLAIN, SMALL))])
    middle, side = (head.bottom + FLOOR) // 2, 2 * PICTURE if words.picture else 0

    def paint(canvas: Canvas, elapsed: float) -> None:
        for line in head.lines:
            canvas.centred(line.y, line.text, line.font)
        digits = 2 * BOLD.width(str(number))
        left = (WIDTH - digits - (side and side + 2 * GAP)) // 2
        if words.picture:
            canvas.picture(left, middle - PICTURE, words.picture, 2)
        right = WIDTH - left
        canvas.huge(middle - BOLD.capitals, str(number), BOLD, left=right - digits, right=right)

    return [paint, *(painters(Words("", words.text)) if words.text else ())]


def draw_tumbling(canvas: Canvas, throws: Sequence[Throw]) -> None:
    words = Words(canvas.viewer.word(text.ROLLING), picture="common/dice")
    if is_one_die(throws):
        _draw_with_a_die(pages(words)[0], throws[0].faces[0], canvas, 0)
    else:
        _draw_rows_of_dice(canvas, words, throws, settled=False)


def _draw_with_a_die(page: Page, face: int, canvas: Canvas, elapsed: float) -> None:
    """The die takes the picture's place."""
    page._replace(picture="").draw(canvas)
    _draw_die(canvas, 0, page.picture_top, PICTURE * page.zoom - 2, face)


def _die_size(throws: Sequence[Throw], words: Words) -> int:
    """From one die to the next."""
    few = all(len(throw.faces) <= 4 for throw in throws)
    return 20 if few and (len(throws) == 1 or not words.text) else 12


def _draw_rows_of_dice(
    canvas: Canvas, words: Words, throws: Sequence[Throw], settled: bool
) -> None:
    canvas.text(0, 1, words.headline, largest(words.headline, WIDTH, BOLD, PLAIN, SMALL))
    size = _die_size(throws, words)
    for row, (faces, total, _, label) in enumerate(throws):
        y, middle = DICE_TOP + size * row, (size - 2) // 2
        for n, face in enumerate(faces):
            _draw_die(canvas, size * n, y, size - 2, face)
        right = WIDTH - 16
        if settled:
            right = canvas.flush_right(y + middle - 5, str(total), PLAIN) - 4
        if size * len(faces) + SMALL.width(label) < right:
            canvas.flush_right(y + middle - 3, label, right=right)


def _draw_die(canvas: Canvas, x: int, y: int, side: int, face: int) -> None:
    pip = side // 5 + (side > 12)
    margin = max(1, (side - 3 * pip) // 3)
    canvas.pen.rounded_rectangle((x, y, x + side - 1, y + side - 1), side // 7, fill=LIT)
    offsets = (margin, (side - pip) // 2, side - margin - pip)
    for place in PIPS[face]:
        canvas.fill(x + offsets[place % 3], y + offsets[place // 3], pip, pip, DARK)
