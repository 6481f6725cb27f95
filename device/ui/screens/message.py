"""Screens that only tell: a page that waits for A, and a moment that passes by itself."""

from collections.abc import Callable, Sequence

from device.engine.messages import Throw
from device.ui import text
from device.ui.canvas import DARK, WIDTH, Canvas
from device.ui.font import BOLD, PLAIN, SMALL, largest
from device.ui.layout import FLOOR, Page, Words, flowed, pages
from device.ui.matrix.dice import PIPS
from device.ui.matrix.timeline import Layers, Timeline
from device.ui.screens.screen import Chosen, Flow, Reply, Screen, View, show
from hal.parts import Button

Painter = Callable[[Canvas, View], None]
DIE = 11
"""From one die to the next on the OLED."""


class Notice(Screen[None]):
    """Stays until A is pressed."""

    def __init__(self, name: str, paint: Painter, lights: Layers = (), hint: str = "") -> None:
        self.name, self.hint = name, hint or text.GO_ON()
        self._paint, self._lights = paint, lights

    def press(self, button: Button) -> Chosen[None] | Reply:
        return Chosen(None) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, view: View) -> None:
        self._paint(canvas, view)

    def timeline(self) -> Timeline:
        return Timeline(rest=self._lights)


class Moment(Screen[bool]):
    """Lasts as long as its timeline. Any press skips it, and the choice is whether one did."""

    passing = True

    def __init__(self, name: str, paint: Painter, timeline: Timeline) -> None:
        self.name, self.seconds = name, timeline.seconds
        self._paint, self._timeline = paint, timeline

    def press(self, button: Button) -> Chosen[bool]:
        return Chosen(True)

    def expire(self) -> bool:
        return False

    def draw(self, canvas: Canvas, view: View) -> None:
        self._paint(canvas, view)

    def timeline(self) -> Timeline:
        return self._timeline


def read(name: str, words: Words, lights: Layers = ()) -> Flow[None]:
    """As many pages as the words take, each waiting for A."""
    yield from leaf_through(name, painters(words), lights)


def leaf_through(
    name: str, sheets: Sequence[Painter], lights: Layers, last_hint: str = ""
) -> Flow[None]:
    for paint in sheets:
        yield from show(
            Notice(name, paint, lights, last_hint if paint is sheets[-1] else text.MORE())
        )


def painters(words: Words) -> list[Painter]:
    return [painter(page) for page in pages(words)]


def painter(page: Page) -> Painter:
    return lambda canvas, view: page.draw(canvas)


def dice_painters(words: Words, throws: Sequence[Throw]) -> list[Painter]:
    """The dice under the headline. Words that do not fit with them follow on pages of their own."""
    body = flowed([(words.text, SMALL)], top=15 + (DIE + 1) * len(throws))
    fits = body.bottom <= FLOOR and not words.caption and SMALL.width(words.headline) <= WIDTH

    def paint(canvas: Canvas, view: View) -> None:
        draw_dice(canvas, words.headline if fits else words.caption, throws, settled=True)
        if fits:
            body.draw(canvas)

    return [paint] if fits else [paint, *painters(words)]


def draw_dice(canvas: Canvas, headline: str, throws: Sequence[Throw], settled: bool) -> None:
    canvas.text(0, 1, headline, largest(headline, WIDTH, BOLD, PLAIN, SMALL))
    for row, (faces, total, _, label) in enumerate(throws):
        y = 15 + (DIE + 1) * row
        for n, face in enumerate(faces):
            canvas.pen.rounded_rectangle((DIE * n, y, DIE * n + 9, y + 9), 1, fill=255)
            for pip in PIPS[face]:
                canvas.fill(DIE * n + 1 + 3 * (pip % 3), y + 1 + 3 * (pip // 3), 2, 2, DARK)
        right = canvas.flush_right(y, str(total), PLAIN) - 4 if settled else WIDTH - 16
        if DIE * len(faces) + SMALL.width(label) < right:
            canvas.flush_right(y + 2, label, right=right)
