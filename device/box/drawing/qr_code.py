"""A QR code on the left half of the OLED, and the address that stands beside it."""

from functools import cache, lru_cache
from importlib import import_module
from threading import Thread

from device.box.drawing.canvas import DARK, HEIGHT, WIDTH, Canvas
from device.box.drawing.font import SMALL

MODULE = 2
"""Dots. The code is dark on a lit square of the screen's whole height, which is its margin."""
MOST_MODULES = 29
"""A larger code would not fit that square."""
BESIDE = HEIGHT + 3
"""Where the words begin."""
ROOM = WIDTH - BESIDE


@cache
def load_the_encoder() -> None:
    """In the background. It brings in much of the standard library, and no press should wait."""
    Thread(target=import_module, args=["segno"], name="load segno", daemon=True).start()


@lru_cache(maxsize=2)
def modules_of(content: str) -> list[str]:
    """Its rows, in which "1" is dark. In capitals, a link fits a smaller code."""
    import segno

    encoding = None if content.isascii() else "utf-8"
    code = segno.make_qr(content, error="L", boost_error=False, encoding=encoding)
    return ["".join(map(str, row)) for row in code.matrix]


def draw_qr_code(canvas: Canvas, modules: list[str]) -> None:
    margin = (HEIGHT - MODULE * len(modules)) // 2
    canvas.fill(0, 0, HEIGHT, HEIGHT)
    for row, line in enumerate(modules):
        for column in (column for column, module in enumerate(line) if module == "1"):
            canvas.fill(margin + MODULE * column, margin + MODULE * row, MODULE, MODULE, DARK)


def lines_of(address: str, path: str = "") -> list[str]:
    """A host that is too wide is broken after its middle dot. A port begins a line."""
    host, colon, port = address.partition(":")
    if not port and SMALL.width(host + path) <= ROOM:
        return [host + path]
    parts = host.split(".")
    half = len(parts) // 2
    broken = [".".join(parts[:half]) + ".", ".".join(parts[half:])]
    lines = broken if half and SMALL.width(host) > ROOM else [host]
    return [*lines, *filter(None, [colon + port + path])]
