"""Screens that only tell: a page that waits for A, and a moment that passes by itself."""

from collections.abc import Callable, Sequence
from functools import cache

from device.box.drawing.canvas import Canvas
from device.box.drawing.layout import Page, pages
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.screen import Chosen, Flow, Reply, Screen, current_viewer, show
from device.language import Viewer
from device.session.view import Words
from hal.parts import Button

Painter = Callable[[Canvas, float], None]


class Notice(Screen[None]):
    """Stays until A is pressed. Meanwhile the matrix plays the clips, and then shows the lights."""

    def __init__(
        self,
        name: str,
        paint: Painter,
        lights: Layers = (),
        hint: str = "",
        clips: Sequence[Clip] = (),
    ) -> None:
        self.name, self.hint = name, hint or text.GO_ON()
        self._paint, self._timeline = paint, Timeline(clips, lights)

    def press(self, button: Button) -> Chosen[None] | Reply:
        return Chosen(None) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._paint(canvas, elapsed)

    def timeline(self) -> Timeline:
        return self._timeline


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

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._paint(canvas, elapsed)

    def timeline(self) -> Timeline:
        return self._timeline


def read(name: str, words: Words, lights: Layers = ()) -> Flow[None]:
    """As many pages as the words take, each waiting for A."""
    viewer = yield from current_viewer()
    yield from leaf_through(name, painters(viewer.word_fields(words)), lights)


def leaf_through(
    name: str, sheets: Sequence[Painter], lights: Layers, last_hint: str = ""
) -> Flow[None]:
    for notice in notices(name, sheets, lights, last_hint):
        yield from show(notice)


def notices(
    name: str, sheets: Sequence[Painter], lights: Layers, last_hint: str = ""
) -> list[Notice]:
    return [
        Notice(name, paint, lights, last_hint if paint is sheets[-1] else text.MORE())
        for paint in sheets
    ]


def let_pass(name: str, sheets: Sequence[Painter], lights: Timeline, viewer: Viewer) -> Flow[bool]:
    """Each stays as long as it takes to read. Returns whether a press skipped the last."""
    from device.session.reading import seconds_to_read  # slow to load, and no first screen passes

    skipped = False
    for paint in sheets:
        canvas = Canvas(viewer)
        paint(canvas, 0)
        still_to_read = Clip(max(0, seconds_to_read(canvas.texts) - lights.seconds), lights.rest)
        playing = Timeline([*lights.clips, still_to_read], lights.rest)
        skipped = yield from show(Moment(name, paint, playing))
        lights = Timeline(rest=lights.rest)
    return skipped


def painters(words: Words) -> list[Painter]:
    """For words that are in the viewer's language already."""
    return [painter(page) for page in pages(words)]


def first_page(words: Words) -> Painter:
    """For a screen with no further pages. Ours fit one, but an owner's translation may not."""
    page = cache(lambda viewer: pages(viewer.word_fields(words))[0])
    return lambda canvas, elapsed: page(canvas.viewer).draw(canvas)


def painter(page: Page) -> Painter:
    return lambda canvas, elapsed: page.draw(canvas)
