"""What a box brings to a match."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from device.files.settings.model import Venue
from device.session.clocks import Record
from device.session.evening import Evening


class Host(NamedTuple):
    """Its people, its limits, its clock and a place to keep notes."""

    evening: Evening
    venue: Callable[[], Venue] = Venue
    now: Callable[[], float] = lambda: 0.0
    clock_record: Record | None = None
    keep_clock_record: Callable[[Record], None] = lambda record: None
    keep_evening: Callable[[], None] = lambda: None
    note_damage: Callable[[], None] = lambda: None
    connected: Callable[[], Collection[str]] = tuple
    """The names of those whose phones are."""
