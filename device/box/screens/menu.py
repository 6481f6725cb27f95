"""A list with a cursor: every choice of a game, and every menu."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import ceil, inf
from typing import NamedTuple

from device.box.drawing import sound
from device.box.drawing.canvas import DARK, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, Font
from device.box.drawing.layout import FLOOR, PICTURE, Page, flowed
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.rows import SCROLL_BAR, Grid, Row, draw_rows, grid
from device.box.screens.score_strip import draw_strip, strip_height
from device.box.screens.screen import Chosen, Reply, Screen, T
from device.engine.measure import Serving
from device.engine.state import Player
from device.language import Extra, Viewer
from device.lights import Sprite
from device.session.backdrop import Backdrop
from hal.parts import Button

NO_BACKDROP = Backdrop()
TIMER_HEIGHT = 4
PICTURE_SECONDS = 0.8
TO_GET_READY, THROWING = 1.2, 0.4
FEWEST_ROWS = 3
_STYLES = (
    (2, BOLD, PLAIN),
    (2, PLAIN, PLAIN),
    (2, PLAIN, SMALL),
    (2, SMALL, SMALL),
    (0, BOLD, PLAIN),
    (0, PLAIN, PLAIN),
    (0, PLAIN, SMALL),
    (0, SMALL, SMALL),
)
"""The picture's zoom, the title's font and the rows' font, best first."""


class Heading(NamedTuple):
    """What stands above a list. With no title, that is everybody's count."""

    title: str = ""
    text: str = ""
    picture: str = ""
    about: Player | None = None
    """Whom the list is for."""
    seconds: int = 0
    """A timer, which never chooses."""
    offer: Serving | None = None
    """What is at stake. On the matrix it follows the picture."""
    counts_in: bool = False


class Menu(Screen[T]):
    """Shows every row at once if any size of letter allows that, and otherwise scrolls."""

    guarded = frozenset({Button.A})
    shortcuts: Mapping[Button, T] = {}
    on_hold: Mapping[Button, T] = {}
    opening: Sequence[Clip] = ()
    """The matrix plays these first, unless a press cuts them short."""

    def __init__(
        self,
        name: str,
        heading: Heading,
        rows: Sequence[Row[T]],
        backdrop: Backdrop = NO_BACKDROP,
        start: int = 0,
    ) -> None:
        self.name, self._heading, self._rows, self._backdrop = name, heading, rows, backdrop
        self._unworded = heading, rows
        self._move_to(start)

    def lay_out(self, viewer: Viewer) -> None:
        heading, rows = self._unworded
        self._heading = viewer.word_fields(heading)
        self._rows = [row.worded(viewer) for row in rows]
        self._zoom, self._title_font, self._top, self._grid = self._best_style()
        self._move_to(self._cursor)

    def has_room(self, viewer: Viewer) -> bool:
        """Whether the heading leaves room for two rows."""
        self.show_to(viewer)
        return self._top + min(2, self._grid.depth) * self._grid.pitch <= FLOOR + 1

    @property
    def _alarm(self) -> float:
        """With no beep, the end of the timer covers the heading for this many seconds."""
        return 0 if self.has(Extra.BUZZER) else 3

    def _move_to(self, index: int) -> None:
        self._cursor = index % len(self._rows)
        self._row = self._rows[self._cursor]
        only_tells = self._row.value and self._row.then is None
        self.hint = text.CHANGE() if self._row.change else "" if only_tells else text.PICK()

    def press(self, button: Button) -> Chosen[T] | Reply:
        self.opening = ()
        row, sideways = self._row, {Button.LEFT: -1, Button.RIGHT: 1}.get(button)
        if row.change and (sideways or button is Button.A):
            row.change(sideways or 1)
        elif sideways and len(self._grid.widths) > 1:
            column, line = divmod(self._cursor, self._grid.depth)
            beside = (column + sideways) % len(self._grid.widths) * self._grid.depth + line
            self._move_to(min(beside, len(self._rows) - 1))
        elif step := sideways or {Button.UP: -1, Button.DOWN: 1}.get(button):
            self._move_to(self._cursor + step)
        elif button is Button.A:
            return Chosen(row.then)
        else:
            return Chosen(self.shortcuts[button]) if button in self.shortcuts else Reply.IGNORED
        return Reply.USED

    def hold(self, button: Button) -> Chosen[T] | Reply:
        return Chosen(self.on_hold[button]) if button in self.on_hold else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        heading, row = self._heading, self._row
        if heading.seconds and 0 <= elapsed - heading.seconds < self._alarm:
            canvas.fill(0, 0, WIDTH, self._top - TIMER_HEIGHT)
            canvas.centred(
                (self._top - TIMER_HEIGHT - PLAIN.capitals) // 2, text.STOP(), PLAIN, DARK
            )
        elif heading.title:
            self._head(row.note, self._zoom, self._title_font, row.picture).draw(
                canvas, turns=row.turns
            )
        else:
            draw_strip(canvas, 0, self._backdrop, low=True)
        if heading.seconds:
            left = max(0, ceil(heading.seconds - elapsed))
            canvas.outline(0, self._top - TIMER_HEIGHT, WIDTH, TIMER_HEIGHT - 1)
            canvas.fill(
                0, self._top - TIMER_HEIGHT, WIDTH * left // heading.seconds, TIMER_HEIGHT - 1
            )
        draw_rows(canvas, self._rows, self._grid, self._cursor, self._top, FLOOR)

    def timeline(self) -> Timeline:
        own = self._on_the_matrix()
        return own._replace(clips=[*self.opening, *own.clips])

    def _on_the_matrix(self) -> Timeline:
        backdrop, row, heading = self._backdrop, self._row, self._heading
        glowing = row.about or heading.about or backdrop.active
        ring, picture = seats.ring(backdrop, [glowing]), row.picture or heading.picture
        middle: Layers
        if row.lights or not picture:
            middle = [*backdrop.board, *row.lights]
        elif row.turns:
            middle = [Sprite(picture, turns=row.turns, seconds=inf)]
        else:
            middle = [moments.still(picture, backdrop, heading.about or backdrop.active)]
        if heading.counts_in:
            lit = [*ring, *middle]
            go = Clip(THROWING, lit, sound.tune("go"))
            return Timeline([Clip(TO_GET_READY, lit), *moments.one_two_three(), go], lit)
        if heading.offer:
            picture_first = Clip(
                PICTURE_SECONDS, [*ring, moments.still(picture, backdrop, backdrop.active)]
            )
            return Timeline([picture_first], moments.count([heading.offer], backdrop))
        seconds, own = heading.seconds, seats.only(backdrop, glowing)
        clips = [
            Clip(1, [moments.timer(left, seconds), *own, *middle], sound.tune("tick"))
            for left in range(seconds, 0, -1)
        ]
        time_is_up = (
            [Clip(self._alarm or 0.5, [*ring, *middle], sound.tune("stop"))] if seconds else []
        )
        return Timeline(clips + time_is_up, [*ring, *middle])

    def _head(self, note: str, zoom: int, font: Font, picture: str) -> Page:
        heading = self._heading
        blocks = [(heading.title, font), (note or heading.text, SMALL)]
        return flowed(blocks, picture or heading.picture, zoom)

    def _top_under(self, zoom: int, font: Font) -> int | None:
        """Where the rows begin, whichever has the cursor. None if a word would have to be split."""
        if not self._heading.title:
            return strip_height(self._backdrop, low=True) + 1
        picture = self._heading.picture or self._rows[0].picture
        heads = [self._head(note, zoom, font, picture) for note in {row.note for row in self._rows}]
        if font is not SMALL and not all(head.whole_words for head in heads):
            return None
        return max(head.bottom for head in heads) + 1 + TIMER_HEIGHT * bool(self._heading.seconds)

    def _best_style(self) -> tuple[int, Font, int, Grid]:
        rows, pictured = self._rows, self._heading.picture or self._rows[0].picture
        grids = {
            font: [g for columns in (1, 2, 3) if (g := grid(rows, font, columns))]
            for font in (PLAIN, SMALL)
        }
        for zoom, title_font, font in _STYLES:
            if (
                grids[font]
                and (pictured or not zoom)
                and (top := self._top_under(zoom, title_font))
            ):
                for shape in grids[font]:
                    if top + shape.depth * shape.pitch <= FLOOR + 1:
                        return zoom, title_font, top, shape
        return self._scrolling()

    def _scrolling(self) -> tuple[int, Font, int, Grid]:
        """The largest letters that leave a few rows in view."""
        rows, width = self._rows, WIDTH - SCROLL_BAR
        smallest = grid(rows, SMALL, 2, width) or Grid(SMALL, [width], len(rows))
        large = grid(rows, PLAIN, 1, width) if len(smallest.widths) == 1 else None
        for title_font, shape in product((PLAIN, SMALL), filter(None, (large, smallest))):
            top = self._top_under(0, title_font)
            if top and top + FEWEST_ROWS * shape.pitch <= FLOOR + 1:
                return 0, title_font, top, shape
        return 0, SMALL, self._top_under(0, SMALL) or 0, smallest


class Turntable(Menu[T]):
    """One choice at a time, as a large picture that the arrows turn."""

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        row, side = self._row, 3 * PICTURE
        canvas.outline(0, 4, side + 4, side + 4)
        canvas.picture(2, 6, row.picture, 3, turns=row.turns)
        left, y = side + 9, 3
        position = text.ONE_OF(number=self._cursor + 1, total=len(self._rows))
        for said, font in ((self._heading.title, PLAIN), (row.label, SMALL)):
            for line in font.wrap(said, WIDTH - left):
                canvas.text(left, y, line, font)
                y += font.pitch
        canvas.fill(left - 1, FLOOR - 11, WIDTH, 9)
        canvas.centred(FLOOR - 10, position, ink=DARK, left=left)
