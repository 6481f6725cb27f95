"""The questions of a round that everybody answers, and the event that ends it."""

from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple

from device.engine.answers import fold, tidy
from device.engine.items import Item
from device.engine.scenes import ON_THE_ARROWS
from device.engine.state import Player
from device.engine.steps import Facts, Happening, Question, WhichPlayers
from device.errors import Refused
from device.games.quizzing import text as words
from device.games.quizzing.marking import is_right, number_in
from device.games.quizzing.wording import Entry, Numeric, in_english

Verdict = Literal["right", "wrong", "pass", "late"]
NO_ANSWER = ("pass", "late")
LONGEST_GUESS, LONGEST_ANSWER = 20, 40


class ByTheBox(Enum):
    """What the box answers for somebody in a round. Nobody can type one."""

    SEEN = 1
    NO_PHONE = 2
    PASS = 3
    LATE = 4

    @property
    def key(self) -> int:
        return self.value


Given = str | ByTheBox


def with_its_answers(entry: Entry, order: Sequence[int]) -> Facts:
    wording = in_english(entry)
    placed = zip(ON_THE_ARROWS, wording.in_order(order), strict=False)
    return {"question": wording.question, "answers": dict(placed)}


class Chosen(Question[Given]):
    """In a round: which arrow does the player pick? They may also "pass", or be "late"."""

    id = "question"
    player: Player
    entry: str | Item
    order: Sequence[int]
    """For each arrow, which of the question's answers lies on it."""

    def possible(self) -> Sequence[Given]:
        return [*super().possible(), *ByTheBox]

    def facts(self) -> Facts:
        return with_its_answers(self.entry, self.order)


class Typed(Question[Given]):
    """In a round: what does the player type, for a question with no wrong answers to offer?"""

    id = "typed"
    player: Player
    entry: Numeric | Item

    def possible(self) -> Sequence[Given]:
        return [*ByTheBox]

    def check(self, text: str) -> str:
        """Where "late" or "pass" is the right answer, a capital tells it from giving none."""
        text = tidy(text, LONGEST_ANSWER)
        is_meant = text in NO_ANSWER and is_right(text, in_english(self.entry).answers[0])
        return text.capitalize() if is_meant else text

    def facts(self) -> Facts:
        return {"question": in_english(self.entry).question}


class Guessed(Typed):
    """In a round: which number does the player type?"""

    id = "guess"

    def check(self, text: str) -> str:
        text = tidy(text, LONGEST_GUESS)
        if fold(text) in NO_ANSWER:
            return fold(text)
        if number_in(text) is None:
            raise Refused(words.NOT_A_NUMBER())
        return text


class Commit(Question[None]):
    """A notice: those with no phone point at an answer, or say theirs."""

    id, always = "commit", True
    player: Player | None
    """The first of them or the host, so that no other phone can bring out the answer early."""
    players: Sequence[Player]
    entry: Entry
    order: Sequence[int] = ()
    """Empty if there is nothing to point at."""
    is_a_number: bool = False

    def facts(self) -> Facts:
        return {"question": in_english(self.entry).question}


class WhoWasRight(WhichPlayers):
    """Which of those whose answers the box cannot mark were right, or closest?"""

    id = "right"
    players: Sequence[Player]
    entry: Entry
    arrow: str = ""
    """Where the right answer lay, if people pointed."""
    typed: Sequence[tuple[Player, str]] = ()
    is_a_number: bool = False

    def facts(self) -> Facts:
        return {"answer": in_english(self.entry).answers[0]}


class Mark(NamedTuple):
    """How one player did in a round."""

    player: Player
    verdict: Verdict
    given: str | Fraction | None
    """An arrow, words or a number. None if they gave none, or gave it only to the table."""
    won: int

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"


class Settled(Happening):
    """A round's answers are out."""

    entry: Entry
    marks: Sequence[Mark]
    order: Sequence[int] = ()
    is_a_number: bool = False
    is_known: bool = False
    """The table marked every person's answer itself, and has been told who gets what."""

    @property
    def winnings(self) -> dict[Player, int]:
        return {mark.player: mark.won for mark in self.marks}
