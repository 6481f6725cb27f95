"""What all screens have in common, and how a flow shows one."""

from collections.abc import Callable, Collection, Generator
from enum import Enum
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from device.box.drawing.canvas import Canvas
from device.box.matrix.timeline import Timeline
from device.box.screens import text
from device.engine.messages import Countdown
from device.language import Extra, Viewer
from hal.parts import Button, Tone

T = TypeVar("T")
GUARD = 0.4
"""Presses this soon after a screen appears were meant for the one before it."""
TOO_LATE = 1.2
"""Presses this soon after a clock ran out were meant as the answer that came too late."""


class Chosen(NamedTuple, Generic[T]):
    """The screen is done, and its flow receives this value."""

    value: T


class Reply(Enum):
    """What a screen did with a press that did not end it."""

    IGNORED = "had no use for it, so B and MENU do what they do anywhere"
    USED = "changed"
    STEPPED_ON = "changed, and moved its cursor on, so it is guarded as if it had just appeared"
    RESTARTED = "changed, and its time starts again"


class Destination(Enum):
    """A flow that returns one of these ends all beneath it, down to a visit that stops it."""

    SAME_PLACE = "where the table was, with the screen built afresh"
    AFTER_AN_ACT = "the game, in which something was called out of turn"
    UNDO = "the game, to take a move back"
    GAMES = "the list of games"
    OPENING = "the box's first screen"


class Screen(Generic[T]):
    """What is on the two displays until somebody makes a choice of type T."""

    name = ""
    """For scripts and tests. Nothing that the box does depends on it."""
    hint = ""
    """What A does."""
    hint_comes_first = False
    """If the row is too short for all of the hints, the others give way."""
    back_hint = ""
    """What B does, if the screen has a use of its own for it."""
    remark = ""
    """Stands in the row of hints until the first press."""
    guard = GUARD
    """For this many seconds after it appears, the `guarded` buttons do nothing."""
    guarded: Collection[Button] = frozenset(Button)
    seconds = inf
    """When this has passed, the screen ends with `expire`."""
    starts_at = 0.0
    """How far into its timeline it opens, if it shows a clock that is running already."""
    guard_afterwards = 0.0
    """If the match moves on by itself, whatever follows is guarded for this long."""
    shown_for = 0.0
    """The seconds for which it has been in view, as of the latest press."""
    undoes = False
    """It takes something back at B, which is ignored just after B has left a menu."""
    passing = False
    """It is only there to be watched, so no hints show."""
    takes_text = False
    """The simulator's own keyboard types into it."""
    tones: Collection[Tone] = ()
    """Played as it first appears."""
    countdown: Countdown | None = None
    """It is this count to three, which phones then show too."""
    follows_a_count = False
    """The count is over, so no phone may start it again."""
    viewer: Viewer | None = None

    @property
    def waits(self) -> bool:
        """Whether it is for somebody to press a button now."""
        return self.seconds == inf

    def show_to(self, viewer: Viewer) -> None:
        if viewer != self.viewer:
            self.viewer = viewer
            self.lay_out(viewer)

    def lay_out(self, viewer: Viewer) -> None:
        """Words are measured here, once their language is known."""

    def has(self, extra: Extra) -> bool:
        return self.viewer is None or self.viewer.has(extra)

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        raise NotImplementedError

    def timeline(self) -> Timeline:
        """What the matrix plays. The OLED is drawn again as each clip begins."""
        return Timeline()

    def press(self, button: Button) -> Chosen[T] | Reply:
        return Reply.IGNORED

    def hold(self, button: Button) -> Chosen[T] | Reply:
        """The button has been kept down."""
        return Reply.IGNORED

    def type(self, letter: str) -> Chosen[T] | Reply:
        """A key of the simulator's own keyboard."""
        return Reply.IGNORED

    def expire(self) -> T:
        raise NotImplementedError


class Visit(NamedTuple):
    """A flow to be run on top of the one that yields this, which then receives its result."""

    flow: "Flow[Any]"
    back: str
    """What B says it does. It ends the visit with the result None, unless this is empty."""
    menu: "Callable[[], Flow[Any]] | None" = None
    """What MENU opens. The screen beneath comes back when that ends."""
    undoes: bool = False
    """B takes something back here, so it is ignored just after B has been used to leave a menu."""
    keeps_menu: bool = False
    """MENU opens what it did before the visit."""
    private: bool = False
    """The visit ends if the box is left alone."""
    takes_news: bool = False
    """No game is on, so the box may break in with news for the owner."""
    stops: Collection[Destination] = ()
    """It ends with any of these as its result, if a flow above it returns one."""
    is_outdated: Callable[[], bool] | None = None
    """Once this is true, it ends with the result SAME_PLACE."""


Flow = Generator[Screen[Any] | Visit | type[Viewer], Any, T]
"""Part of the box, written top to bottom: it yields each screen, and receives what was chosen."""


def current_viewer() -> Flow[Viewer]:
    """The box's language and parts, as they are now."""
    viewer: Viewer = yield Viewer
    return viewer


def show(screen: Screen[T]) -> Flow[T]:
    chosen: T = yield screen
    return chosen


def visit(flow: Flow[T], keeps_menu: bool = False) -> Flow[T | None]:
    """Run a flow that B leads back from, with the result None."""
    result: T | None = yield Visit(flow, text.BACK, keeps_menu=keeps_menu)
    return result
