"""What the game loop may ask of the hardware. No call here raises or waits for a bus."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from hal.config import DisplayConfig, MatrixConfig, SoundConfig

OLED_WIDTH = 128
OLED_HEIGHT = 64
MATRIX_SIDE = 16
BLANK_OLED = bytes(OLED_WIDTH * OLED_HEIGHT // 8)
BLANK_MATRIX = bytes(MATRIX_SIDE * MATRIX_SIDE * 3)

Tone = tuple[int, int]
"""Hertz and milliseconds. Zero hertz is a rest."""


class Button(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    A = "a"
    B = "b"
    MENU = "menu"


ARROWS = frozenset({Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT})


class Press(NamedTuple):
    button: Button
    at: float
    held: bool = False
    """True for the one extra press that A, B or MENU sends when it is kept down."""


class Clock(Protocol):
    def now(self) -> float:
        """Monotonic seconds."""


class Part(Protocol):
    @property
    def working(self) -> bool:
        """False while the part is missing or failing. It is retried without being asked."""

    @property
    def faults(self) -> int:
        """How many times it has stopped working since it was opened."""

    def close(self) -> None:
        """Leave the part dark or silent, and let go of it. May be called twice."""


class Buttons(Part, Protocol):
    def wait(self, timeout: float) -> Press | None:
        """The next press, or None once `timeout` seconds pass or `interrupt` is called."""

    def interrupt(self) -> None:
        """End a wait early. Safe from another thread and from a signal handler."""


class Oled(Part, Protocol):
    def show(self, frame: bytes) -> None:
        """Latest wins. Pixel (x, y) is bit y % 8 of byte (y // 8) * 128 + x."""

    def configure(self, config: DisplayConfig) -> None:
        """Apply flip and contrast."""

    def await_first_frame(self) -> None:
        """The one call that waits, and not for long: work at start-up must not delay that frame."""

    def sleep(self, asleep: bool) -> None:
        """Switch the panel off, or on again with the latest frame."""


class Matrix(Part, Protocol):
    def show(self, frame: bytes) -> None:
        """Latest wins. RGB, row by row from the north-west corner."""

    def configure(self, config: MatrixConfig) -> None:
        """Apply brightness, orientation, wiring and colour order."""


class Buzzer(Part, Protocol):
    def play(self, tones: Sequence[Tone]) -> None:
        """Queue tones behind those still to be played."""

    def stop(self) -> None:
        """Fall silent and drop the queue."""

    def configure(self, config: SoundConfig) -> None:
        """Apply the volume."""


class Hardware(NamedTuple):
    clock: Clock
    buttons: Buttons
    oled: Oled
    matrix: Matrix
    buzzer: Buzzer

    def close(self) -> None:
        for part in (self.buzzer, self.matrix, self.oled, self.buttons):
            part.close()
