"""What a session needs from the box that it runs on."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from device.files.settings.model import Venue
from device.session.clocks import ClockRecord
from device.session.evening import Evening


class Context(NamedTuple):
    """The box's people, limits and clock, and the ways to save what the log does not hold."""

    evening: Evening
    venue: Callable[[], Venue] = Venue
    now: Callable[[], float] = lambda: 0.0
    clock_record: ClockRecord | None = None
    keep_clock_record: Callable[[ClockRecord], None] = lambda record: None
    keep_evening: Callable[[], None] = lambda: None
    note_damage: Callable[[], None] = lambda: None
    connected: Callable[[], Collection[str]] = tuple
    """The names of those whose phones are."""
