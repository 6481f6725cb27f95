"""The resting screens: a cursor on the board, and the pause for a bot's turn."""

from collections.abc import Callable, Sequence

from device.box.drawing.canvas import Canvas
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Inset, Timeline
from device.box.screens import text
from device.box.screens.carried_news import NOT_A_SKIP, Recap
from device.box.screens.screen import Chosen, Reply, Screen
from device.box.screens.turn import draw_turn, draw_turn_with_a_chart
from device.engine.scenes import Spot, Squares
from device.language import Extra
from device.lights import SIDE, WHITE, Layer, Light, colour_of_seat
from device.session.backdrop import Backdrop
from hal.parts import ARROWS, Button

OVERVIEW, ZOOM, CLOSE_UP = 1.2, 0.2, 20.0
"""A turn opens on the overview. The close-up follows, and stays this long after each press."""
LARGE_DRINK = 2.5
"""A drink is in large letters for at least this long, however soon the board is back."""
CloseUp = Callable[[int], Sequence[Layer]]


class Board(Screen[int]):
    """The arrows steer between the spots of the board, and A takes one."""

    def __init__(
        self, name: str, scene: Squares, backdrop: Backdrop, close_up: CloseUp | None
    ) -> None:
        self._close_up = close_up
        self.name, self._scene, self._backdrop = name, scene, backdrop
        self._steered = False
        self._recap: Recap | None = None
        self.opening: Sequence[Clip] = ()
        self._move_to(scene.start)

    def has_room_for(self, recap: Recap) -> bool:
        """Beside the cursor's label, and any note on what its move costs."""
        is_a_chart = self._backdrop.chart and not self.has(Extra.MATRIX)
        return not is_a_chart and recap.spare_lines > bool(self._spot.note)

    def carry(self, recap: Recap, opening: Sequence[Clip]) -> None:
        """The matrix plays the news first, and its words stay until the cursor moves."""
        if recap.is_an_order and (more := LARGE_DRINK - Timeline(opening).seconds) > 0:
            opening = [*opening, Clip(more, self._timeline.rest)]
        self._recap, self.guard, self.opening = recap, NOT_A_SKIP, opening

    def _move_to(self, index: int) -> None:
        self._cursor, self._spot = index, self._scene.spots[index]
        self.hint = self._spot.verb
        self._timeline = self._on_the_matrix()

    def press(self, button: Button) -> Chosen[int] | Reply:
        if button in ARROWS:
            self._steered, self._recap, self.opening = True, None, ()
            move = steer if self.has(Extra.SIDEWAYS) else step_through
            self._move_to(move(self._scene.spots, self._cursor, button))
            return Reply.RESTARTED
        return Chosen(self._cursor) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        backdrop = self._backdrop._replace(banner=self._spot.note or self._backdrop.banner)
        if self._recap:
            is_read = elapsed >= Timeline(self.opening).seconds
            # The banner waits if it would keep fresh news small.
            waits = not is_read and self._recap.spare_lines == 2
            banner = "" if waits else self._backdrop.banner
            self._recap.draw(canvas, is_read, banner, self._spot.label, self._spot.note)
        elif backdrop.chart and not canvas.viewer.has(Extra.MATRIX):
            draw_turn_with_a_chart(canvas, backdrop, backdrop.chart, self._spot)
        else:
            steers = len(self._scene.spots) > 1
            draw_turn(canvas, backdrop, self._spot.label, steers, self._scene.title)

    def timeline(self) -> Timeline:
        return self._timeline._replace(clips=[*self.opening, *self._timeline.clips])

    def _on_the_matrix(self) -> Timeline:
        backdrop, spot = self._backdrop, self._spot
        backdrop = backdrop._replace(board=spot.board or backdrop.board)
        if self._close_up is None:
            # With no tokens on the board, the cursor can wear its player's colour.
            own = colour_of_seat(backdrop.active.seat) if backdrop.active else None
            return Timeline(rest=[*moments.at_rest(backdrop), Light(spot.cells, (own, own, WHITE))])
        overview = [*moments.at_rest(backdrop), Light(spot.cells, (WHITE, WHITE, None))]
        close = [*self._close_up(self._cursor), *seats.only(backdrop, backdrop.active)]
        if self._steered:
            return Timeline([Clip(CLOSE_UP, close)], overview)
        start, whole = moments.around(spot.cells), (0, 0, SIDE, SIDE)
        zoom = Clip(
            ZOOM, lambda t: [*overview, Inset(close, moments.between(start, whole, t / ZOOM))]
        )
        return Timeline([Clip(OVERVIEW, overview), zoom, Clip(CLOSE_UP, close)], overview)


class BotsTurn(Screen[None]):
    """A pause long enough to see whose turn it is. B and MENU still work, and A hurries it."""

    name = "bot"
    waits = False

    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop, self.hint = backdrop, text.HURRY()

    def press(self, button: Button) -> Chosen[None] | Reply:
        return Reply.IGNORED if button in (Button.B, Button.MENU) else Chosen(None)

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        if self._backdrop.chart and not canvas.viewer.has(Extra.MATRIX):
            draw_turn_with_a_chart(canvas, self._backdrop, self._backdrop.chart, None)
        else:
            draw_turn(canvas, self._backdrop, text.THINKING())

    def timeline(self) -> Timeline:
        return Timeline(rest=moments.at_rest(self._backdrop))


def steer(spots: Sequence[Spot], start: int, arrow: Button) -> int:
    """Up and down visit every row, left and right every spot in one, so none is out of reach."""
    places = [divmod(spot.cells[0] if spot.cells else 0, SIDE) for spot in spots]
    y, x = places[start]
    sign = 1 if arrow in (Button.DOWN, Button.RIGHT) else -1
    if len(set(places)) == 1:
        return (start + sign) % len(spots)

    def distance(index: int) -> tuple[int, ...]:
        row, column = places[index]
        down, along = row - y, (column - x) * sign
        if arrow in (Button.UP, Button.DOWN):
            return down == 0, down * sign % SIDE, abs(along), -along
        if down == 0 and along == 0:
            # Spots that share a square come in the order given.
            return (0, abs(index - start)) if (index - start) * sign > 0 else (3, index * sign)
        if along > 0:
            return 1, down != 0, along + abs(down), index * sign
        return 2 + 2 * (along == 0), abs(down), along, index * sign

    return min((index for index in range(len(spots)) if index != start), key=distance)


def step_through(spots: Sequence[Spot], start: int, arrow: Button) -> int:
    """With no left and right, down visits every spot in the order of reading, and up goes back."""
    order = sorted(range(len(spots)), key=lambda index: [*spots[index].cells[:1]])
    step = 1 if arrow in (Button.DOWN, Button.RIGHT) else -1
    return order[(order.index(start) + step) % len(order)]
