"""The end screen."""

from collections.abc import Sequence
from typing import NamedTuple

from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.layout import FLOOR, flowed, pages
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens.screen import Chosen, Reply, Screen
from device.language import Viewer
from device.session.view import Words
from hal.parts import Button

HEAD = 29
LOWEST_TOP = FLOOR + 2 - 2 * SMALL.pitch
"""It leaves a line for the story and one for the footer."""
MARGIN = 8
"""Room for the arrow beside the story, and for the picture before a footer."""
PAGE_SECONDS = 4.0
TIMES_THROUGH = 6
"""After that the first page stays."""


class Footer(NamedTuple):
    """One line under the story."""

    text: str
    picture: str = ""


class Ending(Screen[None]):
    """The winner, over a story and footers that turn by themselves.

    An arrow takes over the story's pages. A never turns one, so a rematch is always one press away.
    """

    name = "over"
    guard = 1.0  # people have been pressing A through every page before this one

    def __init__(self, words: Words, footers: Sequence[Footer], hint: str, lights: Layers) -> None:
        self.hint, self._words, self._footers, self._lights = hint, words, footers, lights
        self._picked: int | None = None
        """The page that the arrows have led to."""

    def lay_out(self, viewer: Viewer) -> None:
        words, footers, lights = viewer.word_fields(self._words), self._footers, self._lights
        sentences = [SMALL.wrap(line, WIDTH - MARGIN) for line in words.text.splitlines()]
        # A line of text keeps the heading to the top half.
        head = pages(words._replace(text="."))[0]
        self._head = head._replace(lines=head.lines[:-1])
        self._top = max(HEAD, head.lines[-1].y)
        if sum(map(len, sentences)) > self._rows or self._top > LOWEST_TOP:
            # The story matters more than the picture, which the celebration has just shown.
            self._head = flowed([(words.headline, largest(words.headline, WIDTH, BOLD, PLAIN))])
            self._top = self._head.bottom + 2
        if self._top > LOWEST_TOP:  # a team's name can be a long one
            self._head = flowed([(words.headline, SMALL)])
            self._top = self._head.bottom + 2
        self._pages = _in_pages(sentences, self._rows)
        turns = TIMES_THROUGH * len(self._pages) * len(footers)
        self._timeline = Timeline([Clip(PAGE_SECONDS, lights)] * turns, lights)

    @property
    def _rows(self) -> int:
        """Of the story. The footer takes one more."""
        return max(1, (FLOOR + 2 - self._top) // SMALL.pitch - 1)

    def _turns_after(self, seconds: float) -> int:
        return self._timeline.clip_at(seconds)[0]

    def _page_after(self, seconds: float) -> int:
        if self._picked is not None:
            return self._picked
        return self._turns_after(seconds) % len(self._pages)

    def press(self, button: Button) -> Chosen[None] | Reply:
        if button in (Button.UP, Button.DOWN):
            page = self._page_after(self.shown_for) + (1 if button is Button.DOWN else -1)
            self._picked = max(0, min(page, len(self._pages) - 1))
            return Reply.USED
        return Chosen(None) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._head.draw(canvas)
        page = self._page_after(elapsed)
        for row, line in enumerate(self._pages[page]):
            canvas.text(0, self._top + row * SMALL.pitch, line)
        if len(self._pages) > 1:
            arrow = "↓" if page < len(self._pages) - 1 else "↑"
            canvas.flush_right(self._top + (self._rows - 1) * SMALL.pitch, arrow)
        footer = self._footers[self._turns_after(elapsed) % len(self._footers)]
        if footer.picture:
            canvas.picture(0, FLOOR - 7, footer.picture)
        canvas.text(MARGIN if footer.picture else 0, FLOOR - 7, footer.text)

    def timeline(self) -> Timeline:
        return self._timeline


def _in_pages(sentences: Sequence[Sequence[str]], rows: int) -> list[list[str]]:
    """Each sentence is a list of lines. It is split only if it is longer than a whole page."""
    filled: list[list[str]] = [[]]
    for sentence in sentences:
        for first in range(0, len(sentence), rows):
            part = sentence[first : first + rows]
            if len(filled[-1]) + len(part) > rows:
                filled.append([])
            filled[-1] += part
    return filled
