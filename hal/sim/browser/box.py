"""Simulated parts in real time, shown to every open page."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from hal.config import HardwareConfig, SoundConfig
from hal.parts import Hardware, MonotonicClock, Tone, fitted_buttons
from hal.sim.browser.buttons import EdgeButtons
from hal.sim.browser.feed import Feed, Message
from hal.sim.browser.fingers import Fingers
from hal.sim.browser.keyboard import BrowserKeyboard
from hal.sim.browser.tab import Tab
from hal.sim.parts import SimBuzzer, SimMatrix, SimOled
from hal.sim.photo import screen_colours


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
    """A box's hardware, and a keyboard, for pages to show and to press."""

    def __init__(self) -> None:
        clock = MonotonicClock()
        buttons = EdgeButtons(clock)
        self._build = HardwareConfig()
        self._words: Callable[[], Sequence[str]] = list
        self._code: Callable[[], Sequence[str]] = list
        self._read_table_code: Callable[[], str] = str
        self._table_code = ""
        self._show_a_one_time_code: Callable[[], None] = lambda: None
        self._one_time_code: Callable[[], str] = str
        self._feed = Feed(self._view)
        self._fingers = Fingers(buttons)
        self._oled = SimOled()
        self._matrix = SimMatrix()
        self._oled.on_change, self._matrix.on_change = self._follow_the_oled, self._feed.redraw
        self._buzzer = BrowserBuzzer(self._feed)
        self.hardware = Hardware(clock, buttons, self._oled, self._matrix, self._buzzer)
        self.keyboard = BrowserKeyboard(self._feed.redraw, buttons.interrupt)

    def open_tab(self, send: Callable[[Message], None]) -> Tab:
        """A page has connected. `send` is called on a thread of the tab's own, and may block."""
        return Tab(send, self._feed, self._fingers, self.keyboard, self._show_a_one_time_code)

    def look_like(self, build: HardwareConfig) -> None:
        """The page shows this build's case, with only the parts that it has."""
        self._build = build
        self._feed.redraw()

    def read_out(self, words: Callable[[], Sequence[str]]) -> None:
        """The page gives a screen reader these, as what the OLED says."""
        self._words = words
        self._feed.redraw()

    def show_code(self, code: Callable[[], Sequence[str]]) -> None:
        """The page lists these arrows, as the way into the owner's menu."""
        self._code = code
        self._feed.redraw()

    def let_phones_in(self, code: Callable[[], str]) -> None:
        """The page fills this code in on the phones that it opens."""
        self._read_table_code = code

    def let_the_owner_in(self, show: Callable[[], None], code: Callable[[], str]) -> None:
        """The page can have the box show a one-time code, and opens the owner's page with it."""
        self._show_a_one_time_code, self._one_time_code = show, code

    def _follow_the_oled(self) -> None:
        """Only the thread that draws may read the table's code, which is saved when first read."""
        self._table_code = self._read_table_code()
        self._feed.redraw()

    def _view(self) -> dict[str, object]:
        oled, matrix = self._oled, self._matrix
        return {
            "oled": b64encode(oled.visible).decode(),
            "words": self._words(),
            "code": self._code(),
            "table": self._table_code,
            "one_time": self._one_time_code(),
            "contrast": oled.config.contrast,
            "matrix": b64encode(screen_colours(matrix.visible, matrix.config.brightness)).decode(),
            "volume": self._buzzer.config.volume,
            "typing": self.keyboard.wanted,
            "preset": self._build.preset,
            "parts": self._parts(),
        }

    def _parts(self) -> list[str]:
        pins = self._build.pins
        others = {
            "matrix": self._build.matrix.enabled,
            "buzzer": pins.buzzer is not None,
            "second-a": pins.second_a is not None,
        }
        return [*fitted_buttons(pins), *(part for part, fitted in others.items() if fitted)]
