"""What Punchline asks, and what happens in it."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from device.engine.answers import fold, tidy
from device.engine.steps import GO_ON, Drank, Facts, Happening, Question, Together, spelt
from device.engine.stock import Drawing
from device.games.punchline.state import Wit

LONGEST_LINE = 60
PASS, ON_PHONES = "pass", "phones"
ALOUD = 0
"""The box's answer for somebody with no phone. It is a number, so that nobody can type it."""


class Entry(NamedTuple):
    """A line that can win, with everybody who gave it."""

    authors: Sequence[Wit]
    line: str = ""
    """Empty if it was said aloud."""
    number: int = 0
    """A written line's place in the list, which is drawn by lot."""

    @property
    def key(self) -> str:
        """How the referee is told of it. That names no writer."""
        return str(self.line) or f"said by {self.authors[0].name}"


class Outcome(NamedTuple):
    """How one entry did."""

    entry: Entry
    votes: int


class Write(Question[str | int]):
    """How does the player finish the opener? The answer "pass" passes."""

    id = "write"
    player: Wit
    opener: str

    def check(self, text: str) -> str:
        line = tidy(text, LONGEST_LINE)
        return PASS if fold(line) == PASS else line

    def possible(self) -> Sequence[str | int]:
        return ALOUD, PASS


class SayAloud(Question[str | None]):
    """A notice that stays while those with no phone say theirs."""

    id = "aloud"
    always = True
    opener: str
    speakers: Sequence[Wit]
    opens_the_round: bool = False
    """The box then answers ON_PHONES in its place, if anybody has one."""

    def facts(self) -> Facts:
        return {"opener": str(self.opener), "speakers": spelt(self.speakers)}

    def possible(self) -> Sequence[str | None]:
        return (None, ON_PHONES) if self.opens_the_round else GO_ON


class Vote(Question[str | int]):
    """Which of the others' lines is the best? The answer is a place on the ballot, from 1."""

    id = "vote"
    player: Wit
    opener: str
    entries: Sequence[Entry]

    @property
    def ballot(self) -> list[Entry]:
        return ballot_of(self.player, self.entries)

    def facts(self) -> Facts:
        """The line that a ballot lacks is its voter's own, so a ballot is a secret."""
        return {"opener": str(self.opener), "secret": [each.key for each in self.ballot]}


def ballot_of(voter: Wit, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if voter not in entry.authors]


class Best(Question[Entry | None]):
    """Which did the table like best? Asked in place of a vote where few have phones."""

    id = "best"
    nothing = "nobody"
    options: Sequence[Entry | None]

    def facts(self) -> Facts:
        return {"lines": [entry.key for entry in self.options if entry]}

    def spell(self, answer: object) -> str | int:
        """By its place, since a written line may read like any other answer."""
        return self.options.index(answer) + 1 if isinstance(answer, Entry) else self.nothing


class Counted(Happening):
    """The votes are in. The outcomes are in the order of the list that was voted on."""

    kind = "reveal"
    outcomes: Sequence[Outcome]

    @property
    def winners(self) -> list[Wit]:
        most = max(votes for _, votes in self.outcomes)
        return [p for entry, votes in self.outcomes if votes == most > 0 for p in entry.authors]

    def facts(self) -> Facts:
        return {
            "lines": [
                {"line": entry.key, "authors": spelt(entry.authors), "votes": votes}
                for entry, votes in self.outcomes
            ]
        }


class Counting(Happening):
    """The build-up to that result."""

    counted: Counted


class Theme(Question[str]):
    """What would the player like the next opener to be about?"""

    id = "theme"
    player: Wit
    options: Sequence[str]
    reveal: Counted
    """It stays on show meanwhile."""

    def facts(self) -> Facts:
        return {}

    def possible(self) -> Sequence[str]:
        return (*self.options, PASS)


class ReadOut(Happening):
    """These written lines stand beside the spoken ones, for the table to pick from."""

    entries: Sequence[Entry]


class Picked(Happening):
    """The table liked this one best, or none."""

    entry: Entry | None


class Silence(Happening):
    """Everybody passed."""

    kind = "silence"


class PlayOff(Happening):
    """These share the lead after the last round."""

    kind = "play-off"
    finalists: Sequence[Wit]


class Toast(Happening):
    """The game is won, and the table toasts its winners."""

    winners: Sequence[Wit]


PunchlineQuestion = Write | SayAloud | Vote | Best | Theme
PunchlineEvent = Counting | Counted | ReadOut | Picked | Silence | PlayOff | Toast | Drank[str]
T = TypeVar("T")
Steps = Generator[PunchlineQuestion | Together[Any] | PunchlineEvent | Drawing, Any, T]
