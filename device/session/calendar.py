"""Dates for the report, from a time that the box was told. No game may depend on them."""

from datetime import datetime, timedelta
from typing import NamedTuple

YEARS = range(2025, 2100)
"""Any other comes from a clock that was never set."""
NIGHT_ENDS = timedelta(hours=5)
"""Until then, a box that was on before midnight is still in the evening before."""


class Calendar(NamedTuple):
    """The local time at one moment of the box's own clock, and when the box started by that."""

    time: datetime
    at: float
    started: float

    @classmethod
    def of(cls, time: datetime, at: float, started: float) -> "Calendar | None":
        return cls(time, at, started) if time.year in YEARS else None

    def date_at(self, moment: float) -> str:
        """As in 2027-01-31."""
        start, then = (self.time + timedelta(seconds=t - self.at) for t in (self.started, moment))
        return max(start.date(), (then - NIGHT_ENDS).date()).isoformat()
