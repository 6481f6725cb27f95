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


def draw_hints(canvas: Canvas, hints: Hints) -> None:
    right, hints = WIDTH, canvas.viewer.word_fields(hints)
    if hints.remark:
        right = WIDTH - SMALL.width(hints.remark) - 4
        canvas.fill(max(right, 0), TOP - 1, WIDTH, 9)
        canvas.flush_right(TOP, hints.remark, ink=DARK, right=WIDTH - 2)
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


def _width(label: str) -> int:
    return BADGE + SMALL.width(label)


def _hint(canvas: Canvas, x: int, button: str, label: str) -> int:
    canvas.picture(x, TOP, f"symbols/button-{button}")
    canvas.text(x + BADGE, TOP, label)
    return x
