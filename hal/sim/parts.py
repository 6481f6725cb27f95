"""Parts that keep in memory what real ones would show and play."""

from bisect import insort
from collections.abc import Callable, Sequence
from math import inf

from hal.config import DisplayConfig, MatrixConfig, SoundConfig
from hal.gestures import Gestures
from hal.parts import BLANK_MATRIX, BLANK_OLED, Button, Hardware, Press, Tone


class VirtualClock:
    """Time that stands still until someone moves it."""

    def __init__(self) -> None:
        self.time = 0.0

    def now(self) -> float:
        return self.time


class SimPart:
    """A part that works, and can tell a watcher when it changes."""

    working = True
    faults = 0
    on_change: Callable[[], None] | None = None

    def changed(self) -> None:
        """Called after anything that a person could see."""
        if self.on_change:
            self.on_change()


class SimButtons(SimPart):
    """Edges are scheduled ahead, and waiting is what moves the virtual clock."""

    def __init__(self, clock: VirtualClock) -> None:
        self._clock = clock
        self._gestures = Gestures()
        self._edges: list[tuple[float, Button, bool]] = []
        self._interrupted = False

    def edge(self, button: Button, closed: bool, after: float = 0.0) -> None:
        insort(self._edges, (self._clock.time + after, button, closed), key=lambda edge: edge[0])

    def interrupt(self) -> None:
        self._interrupted = True

    def wait(self, timeout: float) -> Press | None:
        clock = self._clock
        end = clock.time + timeout
        while not self._interrupted:
            while self._edges and self._edges[0][0] <= clock.time:
                at, button, closed = self._edges.pop(0)
                self._gestures.edge(button, closed, at)
            press = self._gestures.take(clock.time)
            if press or clock.time >= end:
                return press
            next_edge = self._edges[0][0] if self._edges else inf
            clock.time = min(end, next_edge, self._gestures.deadline())
        self._interrupted = False
        return None

    def close(self) -> None:
        self._edges.clear()


class SimOled(SimPart):
    """A screen that keeps its latest frame, also while it is asleep."""

    def __init__(self) -> None:
        self.frame = BLANK_OLED
        self.config = DisplayConfig()
        self.asleep = False

    @property
    def visible(self) -> bytes:
        """The frame as a person sees it."""
        return BLANK_OLED if self.asleep else self.frame

    def show(self, frame: bytes) -> None:
        self.frame = frame
        self.changed()

    def configure(self, config: DisplayConfig) -> None:
        self.config = config
        self.changed()

    def await_first_frame(self) -> None:
        """A frame here shows at once."""

    def sleep(self, asleep: bool) -> None:
        self.asleep = asleep
        self.changed()

    def close(self) -> None:
        self.show(BLANK_OLED)


class SimMatrix(SimPart):
    """A panel that is always mounted the right way up."""

    def __init__(self) -> None:
        self.frame = BLANK_MATRIX
        self.config = MatrixConfig()

    @property
    def visible(self) -> bytes:
        """The frame as a person sees it."""
        return self.frame if self.working else BLANK_MATRIX

    def show(self, frame: bytes) -> None:
        self.frame = frame if self.working else BLANK_MATRIX
        self.changed()

    def configure(self, config: MatrixConfig) -> None:
        self.config = config
        self.working = config.enabled
        self.changed()

    def close(self) -> None:
        self.show(BLANK_MATRIX)


class SimBuzzer(SimPart):
    """A buzzer that notes its tones and takes no time over them."""

    def __init__(self) -> None:
        self.config = SoundConfig()
        self._played: list[Tone] = []

    def play(self, tones: Sequence[Tone]) -> None:
        if self.config.volume:
            self._played.extend(tones)

    def take_played(self) -> list[Tone]:
        """The tones since the last call, rests left out."""
        played, self._played = self._played, []
        return [tone for tone in played if tone[0]]

    def stop(self) -> None:
        """Tones take no time here, so none is ever left to drop."""

    def configure(self, config: SoundConfig) -> None:
        self.config = config

    def close(self) -> None:
        self.stop()


class SimHardware:
    """A whole box in virtual time."""

    def __init__(self) -> None:
        self.clock = VirtualClock()
        self.buttons = SimButtons(self.clock)
        self.oled = SimOled()
        self.matrix = SimMatrix()
        self.buzzer = SimBuzzer()
        self.hardware = Hardware(self.clock, self.buttons, self.oled, self.matrix, self.buzzer)
