"""The OLED's bottom row: what the buttons do, or a remark that matters more."""

from typing import NamedTuple

from device.box.drawing.canvas import DARK, HEIGHT, WIDTH, Canvas
from device.box.drawing.font import SMALL
from device.box.screens import text

TOP = HEIGHT - 8
BADGE = 10
"""The width of a button's symbol, with the gap after it."""
REMARK_WIDTH = WIDTH - 4


class Hints(NamedTuple):
    """What each button does. An empty one is not shown."""

    a: str = ""
    b: str = ""
    menu: bool = False
    remark: str = ""
    """Takes the place of all but A."""
    a_comes_first: bool = False
    owners_page: bool = False
    """It is open, which a padlock in the corner says on every screen."""
    row_is_free: bool = True
    """Of a screen with no hints, such as a QR code, the padlock's words might hide a part."""


def draw_hints(canvas: Canvas, hints: Hints) -> None:
    right, hints = WIDTH, canvas.viewer.word_fields(hints)
    if hints.owners_page:
        right = _draw_the_sign(canvas, hints)
        hints = hints._replace(menu=False, a_comes_first=True)
    if hints.remark:
        end, right = right, right - SMALL.width(hints.remark) - 4
        canvas.fill(max(right, 0), TOP - 1, end - max(right, 0), 9)
        canvas.flush_right(TOP, hints.remark, ink=DARK, right=end - 2)
    else:
        menu = canvas.viewer.word(text.MENU) if hints.menu else ""
        kept = _width(hints.a) + 5 if hints.a_comes_first else 0
        if kept and hints.b and kept + _width(hints.b) + 5 + _width(menu) > WIDTH:
            menu = ""
        for button, label in (("menu", menu), ("b", hints.b)):
            if label and right - _width(label) >= kept:
                right = _hint(canvas, right - _width(label), button, label) - 5
    if hints.a and _width(hints.a) <= right:
        _hint(canvas, 0, "a", hints.a)


def fitting(*remarks: str) -> str:
    """The first that fits the row, or else the last."""
    return next((remark for remark in remarks if SMALL.width(remark) <= REMARK_WIDTH), remarks[-1])


def _draw_the_sign(canvas: Canvas, hints: Hints) -> int:
    """With its words, if the hints of A and B leave room. Returns where the other hints end."""
    words = canvas.viewer.word(text.OWNERS_PAGE)
    taken = sum(_width(label) + 5 for label in (hints.a, hints.b) if label)
    has_room = hints.row_is_free and not hints.remark and taken + _width(words) + 2 <= WIDTH
    left = WIDTH - (_width(words) + 2 if has_room else BADGE + 1)
    canvas.fill(left, TOP - 1, WIDTH, 9)
    canvas.picture(left + 1, TOP, "symbols/padlock", ink=DARK)
    if has_room:
        canvas.text(left + BADGE + 1, TOP, words, ink=DARK)
    return left - 2


def _width(label: str) -> int:
    return BADGE + SMALL.width(label)


def _hint(canvas: Canvas, x: int, button: str, label: str) -> int:
    canvas.picture(x, TOP, f"symbols/button-{button}")
    canvas.text(x + BADGE, TOP, label)
    return x
