"""What happened in one modelled game, and the figures for several.

Arrows count as presses. On a phone a typed answer is one press, and a choice with a cost is two.
A press only goes on if nothing else was on offer, as when a drink is acknowledged. A go is an
answer, a pass of the potato, a line said aloud or a count to three that a person takes part in.
Going on is none, and neither is giving the table's verdict.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from statistics import mean, median
from typing import NamedTuple

from tests.pace.people import to_read

ROUNDING = 0.01


class Action(NamedTuple):
    """From somebody's first press or letter to their last."""

    name: str
    began: float
    ended: float
    turn: int


class Hurried(NamedTuple):
    """News that left a display by itself, sooner than it can be read."""

    display: str
    words: str
    shown: float
    needed: float

    def __str__(self):
        return f"{self.display}: {self.words!r} for {self.shown:.1f} s of {self.needed:.1f}"


@dataclass
class Record:
    names: list
    began: float = 0.0
    ended: float = 0.0
    presses: int = 0
    going_on: int = 0
    actions: list = field(default_factory=list)
    hurried: list = field(default_factory=list)
    pages_timed: int = 0
    """The pages of news that left a display by themselves."""
    diary: list = field(default_factory=list)
    """Each press, as a line."""
    _news: dict = field(default_factory=dict)

    def note_press(self, now, name, button, words, only_goes_on):
        self.presses += 1
        self.going_on += only_goes_on
        # Whoever presses has read what is on show.
        self._news = {display: (news, -inf) for display, (news, _) in self._news.items()}
        mark = "*" if only_goes_on else " "
        self.diary.append(f"{now - self.began:7.1f} {name:5}{mark}{button:14.14} {words}")

    def note_display(self, display, now, lines, is_news):
        """News is on show for as long as all of its words are, on whatever page."""
        news, since = self._news.get(display, ((), now))
        were, are = (set(" ".join(each).split()) for each in (news, lines))
        if news and is_news and are <= were and since == -inf:
            return
        if news and were <= are:
            if not (is_news and lines != news):
                return
        elif news and since > -inf:
            self.pages_timed += 1
            if now - since < to_read(news) - ROUNDING:
                self.hurried.append(Hurried(display, " ".join(news), now - since, to_read(news)))
        self._news[display] = (lines if is_news else ()), now

    def waits(self):
        """Between two goes of one person. Presses in one turn, with no other's between, are one."""
        for name in self.names:
            own = [(n, action) for n, action in enumerate(self.actions) if action.name == name]
            for (n, last), (m, action) in pairwise(own):
                if m > n + 1 or last.turn != action.turn:
                    yield max(0.0, action.began - last.ended)

    def longest_wait(self):
        """The wait for a first go counts too, and so does that from a last go to the end."""
        edges = []
        for name in self.names:
            own = [action for action in self.actions if action.name == name]
            first, last = (own[0].began, own[-1].ended) if own else (self.ended, self.began)
            edges += [first - self.began, self.ended - last]
        return max(*edges, *self.waits())


class Pace(NamedTuple):
    """Minutes and presses are means. The rest are over all the games together."""

    minutes: float
    longest_game: float
    presses: float
    share_going_on: float
    median_wait: float
    longest_wait: float
    hurried: list


def pace_of(records):
    minutes = [(record.ended - record.began) / 60 for record in records]
    presses = sum(record.presses for record in records)
    return Pace(
        mean(minutes),
        max(minutes),
        presses / len(records),
        sum(record.going_on for record in records) / presses,
        median([wait for record in records for wait in record.waits()] or [0]),
        max(record.longest_wait() for record in records),
        [each for record in records for each in record.hurried],
    )
