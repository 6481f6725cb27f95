"""The strip across the OLED that has everybody's name and count, side by side."""

from collections.abc import Sequence

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.engine.scenes import Score
from device.engine.state import Player
from device.session.backdrop import Backdrop, is_same

ICON = 6
"""From one small picture to the next."""
GAP = 3
LOW, TALL, THREE_ROWS, BIG = 17, 20, 25, 33
"""The heights that a strip can have."""
MOST_BIG = 4
LEADERS = 3


def strip_height(backdrop: Backdrop, low: bool = False) -> int:
    """A strip is `low` where something else needs the room."""
    if any(score.small for score in backdrop.scores):
        return THREE_ROWS
    if not low and len(backdrop.scores) <= MOST_BIG and any(s.big for s in backdrop.scores):
        return BIG
    return LOW if low or any(score.icons for score in backdrop.scores) else TALL


def draw_strip(
    canvas: Canvas, top: int, backdrop: Backdrop, low: bool = False, numbered: bool = False
) -> None:
    """If it is `numbered`, each name follows the digit that stands for it on a chart.

    Of a crowd it has only the leaders.
    """
    scores, height = backdrop.scores, strip_height(backdrop, low)
    if backdrop.is_a_crowd:
        scores = [score._replace(player=_with_its_place(score)) for score in scores[:LEADERS]]
    width = WIDTH // max(1, len(scores))
    beside = max((SMALL.width(_figure(score)) + 3 for score in scores if score.icons), default=0)
    names = short_names(scores, width - 2 - beside, numbered)
    for n, (name, score) in enumerate(zip(names, scores, strict=True)):
        left = WIDTH % width // 2 + n * width
        right, ink = left + width, LIT
        if score.status:
            name, score = _with_its_status(name, score, width)
        if is_same(score.player, backdrop.active):
            canvas.fill(left, top, width, height)
            ink = DARK
        if score.icons:
            x = (left + right - SMALL.width(name) - beside) // 2
            canvas.text(x, top + 1, name, SMALL, ink)
            canvas.text(x + SMALL.width(name) + 3, top + 1, _figure(score), SMALL, ink)
            draw_icons(
                canvas, (left + right - ICON * len(score.icons)) // 2 + 1, top + 10, score, ink
            )
        elif height == BIG:
            canvas.centred(top + 1, name, SMALL, ink, left, right)
            _draw_big_figure(canvas, _figure(score), scores, (left, top, right), ink)
        else:
            if SMALL.width(_figure(score)) > width - GAP:
                # The mark moves up beside the name, so that neighbours' counts stay apart.
                name = SMALL.start_of(name, width - GAP - SMALL.width(score.mark)) + score.mark
                score = score._replace(mark="")
            canvas.centred(top + 1, name, SMALL, ink, left, right)
            _draw_figure(canvas, score, (left, top, width, height), ink)
        if score.out:
            canvas.fill(left + 1, top + 4, width - 2, 1, ink)


def draw_icons(canvas: Canvas, x: int, y: int, score: Score, ink: int = LIT) -> None:
    for n, icon in enumerate(score.icons):
        canvas.picture(x + ICON * n, y, icon, ink=ink)


def short_names(scores: Sequence[Score], width: int, numbered: bool = False) -> list[str]:
    """As much of each name as fits. Names that then read alike end in their seat's number."""
    if numbered:
        return [
            SMALL.start_of(f"{s.player.seat + 1} {s.player.name}", width).strip() for s in scores
        ]
    cut = [SMALL.start_of(score.player.name, width) for score in scores]
    return [
        name
        if cut.count(name) == 1
        else SMALL.start_of(name, width - 5) + str(score.player.seat + 1)
        for name, score in zip(cut, scores, strict=True)
    ]


def _with_its_status(name: str, score: Score, width: int) -> tuple[str, Score]:
    """After the name, or before the count if that saves a letter. After it, 4♦ reads as four."""
    shortened = SMALL.start_of(name, width - 2 - SMALL.width(score.status))
    signed = score._replace(figure=f"{score.status} {score.figure}")
    if shortened != name and SMALL.width(_figure(signed)) <= width - GAP:
        return name, signed
    return shortened + score.status, score


def _with_its_place(score: Score) -> Player:
    team = score.player
    return Player(team.id, f"{score.place}.{team.name}", team.seat)


def _figure(score: Score) -> str:
    return score.figure + score.mark


def _draw_big_figure(
    canvas: Canvas, figure: str, scores: Sequence[Score], box: tuple[int, int, int], ink: int
) -> None:
    """All columns have one size, with room between them, or 20 and 20 would read as 2020."""
    left, top, right = box
    for font in (BOLD, PLAIN):
        if all(2 * font.width(_figure(score)) + 6 <= right - left for score in scores):
            canvas.huge(top + 21 - font.capitals, figure, font, ink, left, right)
            return
    canvas.centred(top + 15, figure, BOLD, ink, left, right)


def _draw_figure(canvas: Canvas, score: Score, box: tuple[int, int, int, int], ink: int) -> None:
    left, top, width, height = box
    mark = SMALL.width(score.mark) + 1 if score.mark else 0
    font = largest(score.figure, width - mark - 2, PLAIN, SMALL) if height == TALL else SMALL
    x = left + max(0, width - font.width(score.figure) - mark) // 2
    y = top + (19 - font.capitals if height == TALL else 9)
    canvas.text(x, y, score.figure, font, ink)
    canvas.text(x + font.width(score.figure) + 1, y + font.capitals - 7, score.mark, SMALL, ink)
    canvas.centred(top + 17, score.small, SMALL, ink, left, left + width)
