"""What a quiz night asks its host, and the events that are its own."""

from collections.abc import Generator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from device.engine.items import MOST_POINTS, Gap, Item
from device.engine.steps import Facts, Flip, Happening, Question, Shuffle, Together
from device.errors import Refused
from device.games.night import text as words
from device.games.night.state import Team
from device.games.quizzing.steps import Chosen, Commit, Given, Settled, Typed, WhoWasRight

CORRECTIONS = range(-MOST_POINTS, MOST_POINTS + 1)
Verb = Literal["next", "standings", "overrule", "correct", "pick", "end"]


class Order(NamedTuple):
    """One thing that the host does between two questions."""

    verb: Verb
    team: int = 0
    """Its id. To overrule, any one of those that gave the answer."""
    number: int = 0
    """The question to overrule, or the points to add."""

    def __str__(self) -> str:
        return " ".join(map(str, self))


def order_in(spelt: str) -> Order:
    """Raises ValueError."""
    verb: Any
    verb, team, number = spelt.split(" ")
    return Order(verb, int(team), int(number))


class NotWhole(Question[None]):
    """A notice: some of the file is missing from the night."""

    id, always, for_the_host = "gaps", True, True
    gaps: Sequence[Gap]

    def facts(self) -> Facts:
        return {}


class WhatNext(Question[str]):
    """Which `Order` does the host give? There are thousands, so they are not listed."""

    id, for_the_host = "host", True
    teams: Sequence[Team]
    may_end: bool
    may_pick: Sequence[Team]

    def facts(self) -> Facts:
        return {}

    def check(self, text: str) -> str:
        try:
            order = order_in(text)
        except ValueError:
            raise Refused(words.NO_SUCH_CHOICE) from None
        if not self._allows(order):
            raise Refused(words.NO_SUCH_CHOICE)
        return str(order)

    def _allows(self, order: Order) -> bool:
        team = next((team for team in self.teams if team.id == order.team), None)
        match order.verb:
            case "overrule" if team:
                return team.has_answered(order.number)
            case "correct" if team:
                return order.number in CORRECTIONS
            case "pick":
                return team in self.may_pick
            case "end":
                return self.may_end
        return order.verb in ("next", "standings")


class Confer(Question[None]):
    """A notice: the question's clock runs, for a room in which no team has a phone."""

    id, always, for_the_host = "confer", True, True
    entry: Item
    order: Sequence[int]

    def facts(self) -> Facts:
        return {"question": self.entry.text}


class Answered(Happening):
    """A question has been marked."""

    settled: Settled
    is_a_tie_break: bool


class Standings(Happening):
    """The room is shown how it stands."""

    kind = "standings"
    is_final: bool = False


class Overruled(Happening):
    """The host has turned a mark round, for all who gave that answer."""

    kind = "overruled"
    teams: Sequence[Team]
    question: int
    given: str
    is_right: bool


class Corrected(Happening):
    """The host has changed a score."""

    kind = "corrected"
    player: Team
    change: int


NightQuestion = NotWhole | WhatNext | Chosen | Typed | Confer | Commit | WhoWasRight
NightEvent = Answered | Standings | Overruled | Corrected
T = TypeVar("T")
Steps = Generator[NightQuestion | Together[Given] | NightEvent | Shuffle | Flip, Any, T]
