"""Everybody's name and count, side by side."""

from collections.abc import Sequence

from device.engine.scenes import Score
from device.ui.backdrop import Backdrop, is_same
from device.ui.canvas import DARK, LIT, WIDTH, Canvas
from device.ui.font import PLAIN, SMALL, largest

ICON = 6
"""From one small picture to the next."""


def strip_height(backdrop: Backdrop) -> int:
    return 25 if any(score.icons or score.small for score in backdrop.scores) else 20


def draw_strip(canvas: Canvas, top: int, backdrop: Backdrop) -> None:
    scores, height = backdrop.scores, strip_height(backdrop)
    width = WIDTH // max(1, len(scores))
    names = short_names(scores, width - 2)
    for n, (name, score) in enumerate(zip(names, scores, strict=True)):
        left = WIDTH % width // 2 + n * width
        right, ink = left + width, LIT
        if is_same(score.player, backdrop.active):
            canvas.fill(left, top, width, height)
            ink = DARK
        canvas.centred(top + 1, name, SMALL, ink, left, right)
        if score.out:
            canvas.fill(left + 1, top + 4, width - 2, 1, ink)
        _draw_figure(canvas, score, left, right, top, ink)


def short_names(scores: Sequence[Score], width: int) -> list[str]:
    """As much of each name as fits. Names that then read alike end in their seat's number."""
    cut = [SMALL.start_of(score.player.name, width) for score in scores]
    return [
        name
        if cut.count(name) == 1
        else SMALL.start_of(name, width - 5) + str(score.player.seat + 1)
        for name, score in zip(cut, scores, strict=True)
    ]


def _draw_figure(canvas: Canvas, score: Score, left: int, right: int, top: int, ink: int) -> None:
    three_rows = bool(score.icons or score.small)
    mark = SMALL.width(score.mark) + 1 if score.mark else 0
    font = SMALL if three_rows else largest(score.figure, right - left - mark - 2, PLAIN, SMALL)
    x = max(left, (left + right - font.width(score.figure) - mark) // 2)
    y = top + (9 if three_rows else 19 - font.capitals)
    canvas.text(x, y, score.figure, font, ink)
    canvas.text(x + font.width(score.figure) + 1, y + font.capitals - 7, score.mark, SMALL, ink)
    canvas.centred(top + 17, score.small, SMALL, ink, left, right)
    for n, icon in enumerate(score.icons):
        canvas.picture(
            (left + right - ICON * len(score.icons)) // 2 + ICON * n + 1, top + 17, icon, ink=ink
        )
