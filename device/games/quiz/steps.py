"""Every question that the pub quiz asks, and every event that it has."""

from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from device.engine.items import Item
from device.engine.steps import Drank, Facts, Happening, Question, Together, WhichPlayers
from device.engine.stock import Drawing
from device.games.quiz.state import Quizzer
from device.games.quizzing.steps import (
    Chosen,
    Commit,
    Given,
    Settled,
    Typed,
    Verdict,
    WhoWasRight,
    with_its_answers,
)
from device.games.quizzing.wording import Entry, in_english

SEEN = "seen"
"""The box's own answer to a question that the table has had time to think about."""


class Ready(Question[None]):
    """A notice: no clock runs until the player asks for the question."""

    id, always = "turn", True
    player: Quizzer
    is_for_all: bool = False

    def facts(self) -> Facts:
        return {}


class WhichAnswer(Question[str]):
    """Which arrow does the player press? They may also "pass", or be "late"."""

    id = "question"
    player: Quizzer
    entry: str | Item
    order: Sequence[int]
    """For each arrow, which of the question's answers lies on it."""

    def possible(self) -> Sequence[str]:
        return [*super().possible(), SEEN]

    def facts(self) -> Facts:
        return with_its_answers(self.entry, self.order)


class SayIt(Question[str | None]):
    """A notice: the player answers aloud, since this question has no wrong answers to offer."""

    id, always = "aloud", True
    player: Quizzer
    question: str

    def possible(self) -> Sequence[str | None]:
        return [*super().possible(), SEEN]


class Judge(Question[Verdict]):
    """Does the table accept what was said?"""

    id = "judge"
    answered_by: Quizzer
    answer: str


class WhoPassed(WhichPlayers):
    """Which of those who were not ticked as right gave no answer at all?"""

    id = "passed"
    players: Sequence[Quizzer]
    is_for_all: bool


class Flipped(Happening):
    """A question was taken from the pile."""

    player: Quizzer


class Replaced(Happening):
    """A question that had been seen before made way for another."""

    player: Quizzer | None


class Answered(Happening):
    """A question is settled."""

    kind = "answer"
    player: Quizzer
    verdict: Verdict
    entry: Entry | None
    """None for a bot, which is asked no real question."""
    stars: int
    streak: int

    def facts(self) -> Facts:
        answer = in_english(self.entry).answers[0] if self.entry else None
        return {"verdict": self.verdict, "answer": answer, "stars": self.stars}


class Marked(Answered):
    """One player's part in a round, which the box tells as a whole."""


class Tied(Happening):
    """The leaders will play it off."""

    kind = "tie"
    players: Sequence[Quizzer]


class HeadStart(Happening):
    """A latecomer starts level with whoever is last."""

    kind = "head start"
    player: Quizzer
    stars: int


TurnQuestion = WhichAnswer | SayIt | Judge
RoundQuestion = Chosen | Typed | Commit | WhoWasRight | WhoPassed
QuizQuestion = Ready | TurnQuestion | RoundQuestion
QuizEvent = Flipped | Replaced | Answered | Settled | Tied | Drank[str] | HeadStart
T = TypeVar("T")
Steps = Generator[QuizQuestion | Together[Given] | QuizEvent | Drawing, Any, T]
