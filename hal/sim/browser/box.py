"""Simulated parts in real time, shown to every open page."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from hal.clock import MonotonicClock
from hal.config import SoundConfig
from hal.edges import EdgeButtons
from hal.parts import BLANK_MATRIX, BLANK_OLED, Hardware, Tone
from hal.sim.browser.feed import Feed
from hal.sim.browser.fingers import Fingers
from hal.sim.browser.server import BoxServer
from hal.sim.parts import SimBuzzer, SimMatrix, SimOled
from hal.sim.photo import screen_colours


class BrowserOled(SimOled):
    def __init__(self, notify: Callable[[], None]) -> None:
        super().__init__()
        self._notify = notify

    def changed(self) -> None:
        self._notify()


class BrowserMatrix(SimMatrix):
    def __init__(self, notify: Callable[[], None]) -> None:
        super().__init__()
        self._notify = notify

    def changed(self) -> None:
        self._notify()


class BrowserBuzzer(SimBuzzer):
    """Keeps no tones: those that no page is open to hear are gone."""

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self._feed = feed

    def play(self, tones: Sequence[Tone]) -> None:
        if self.config.volume:
            self._feed.play(tones)

    def stop(self) -> None:
        self._feed.hush()

    def configure(self, config: SoundConfig) -> None:
        super().configure(config)
        self._feed.redraw()


class BrowserBox:
    """Serves the page on loopback. Port 0 is any free port; a taken one raises OSError."""

    def __init__(self, port: int) -> None:
        clock = MonotonicClock()
        buttons = EdgeButtons(clock)
        self._feed = Feed(self._view)
        self._fingers = Fingers(buttons)
        self._oled = BrowserOled(self._feed.redraw)
        self._matrix = BrowserMatrix(self._feed.redraw)
        self._buzzer = BrowserBuzzer(self._feed)
        self.hardware = Hardware(clock, buttons, self._oled, self._matrix, self._buzzer)
        self._server = BoxServer(port, self._feed, self._fingers)
        self.url = f"http://127.0.0.1:{self._server.server_address[1]}/"

    def close(self) -> None:
        """Free the port; open pages say that the box is off. May be called twice."""
        self._server.stop()
        self._feed.close()
        self._fingers.lift_all()
        self.hardware.close()

    def _view(self) -> dict[str, object]:
        oled, matrix = self._oled, self._matrix
        leds = matrix.frame if matrix.working else BLANK_MATRIX
        return {
            "oled": b64encode(BLANK_OLED if oled.asleep else oled.frame).decode(),
            "contrast": oled.config.contrast,
            "matrix": b64encode(screen_colours(leds, matrix.config.brightness)).decode(),
            "volume": self._buzzer.config.volume,
        }
