"""Every question that the pub quiz asks, and every event that it has."""

from collections.abc import Generator, Sequence
from enum import Enum
from fractions import Fraction
from typing import Any, Literal, NamedTuple, TypeVar

from device.engine.answers import fold, tidy
from device.engine.items import Item
from device.engine.scenes import ON_THE_ARROWS
from device.engine.steps import Drank, Facts, Happening, Question, Together, WhichPlayers
from device.engine.stock import Drawing
from device.errors import Refused
from device.games.quiz import round_text
from device.games.quiz.marking import number_in
from device.games.quiz.numbers import Numeric
from device.games.quiz.state import Quizzer
from device.games.quiz.wording import Entry, in_english

Verdict = Literal["right", "wrong", "pass", "late"]
SEEN = "seen"
"""The box's own answer to a question that the table has had time to think about."""
NO_ANSWER = ("pass", "late")
LONGEST_GUESS, LONGEST_ANSWER = 20, 40


class ByTheBox(Enum):
    """What the box answers for somebody in a round. Nobody can type one."""

    SEEN = 1
    NO_PHONE = 2

    @property
    def key(self) -> int:
        return self.value


Given = str | ByTheBox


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
        return _with_its_answers(self.entry, self.order)


def _with_its_answers(entry: Entry, order: Sequence[int]) -> Facts:
    wording = in_english(entry)
    placed = zip(ON_THE_ARROWS, wording.in_order(order), strict=False)
    return {"question": wording.question, "answers": dict(placed)}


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


class Chosen(Question[Given]):
    """In a round: as `WhichAnswer`, but in secret."""

    id = "question"
    player: Quizzer
    entry: str | Item
    order: Sequence[int]

    def possible(self) -> Sequence[Given]:
        return [*super().possible(), *ByTheBox]

    def facts(self) -> Facts:
        return _with_its_answers(self.entry, self.order)


class Typed(Question[Given]):
    """In a round: what does the player type, for a question with no wrong answers to offer?"""

    id = "typed"
    player: Quizzer
    entry: Numeric | Item

    def possible(self) -> Sequence[Given]:
        return [*ByTheBox]

    def check(self, text: str) -> str:
        return tidy(text, LONGEST_ANSWER)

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
            raise Refused(round_text.NOT_A_NUMBER())
        return text


class Commit(Question[None]):
    """A notice: those with no phone point at an answer, or say theirs."""

    id, always = "commit", True
    player: Quizzer
    """The first of them, so that no phone can bring out the answer before they are ready."""
    players: Sequence[Quizzer]
    entry: Entry
    order: Sequence[int] = ()
    """Empty if there is nothing to point at."""
    is_a_number: bool = False

    def facts(self) -> Facts:
        return {"question": in_english(self.entry).question}


class WhoWasRight(WhichPlayers):
    """Which of those whose answers the box cannot mark were right, or closest?"""

    id = "right"
    players: Sequence[Quizzer]
    entry: Entry
    arrow: str = ""
    """Where the right answer lay, if people pointed."""
    typed: Sequence[tuple[Quizzer, str]] = ()
    is_a_number: bool = False

    def facts(self) -> Facts:
        return {"answer": in_english(self.entry).answers[0]}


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


class Mark(NamedTuple):
    """How one player did in a round."""

    player: Quizzer
    verdict: Verdict
    given: str | Fraction | None
    """An arrow, words or a number. None if they gave none, or gave it only to the table."""
    stars: int


class Settled(Happening):
    """A round's answers are out. For the referee, a `Marked` follows for each."""

    entry: Entry
    marks: Sequence[Mark]
    order: Sequence[int] = ()
    is_a_number: bool = False
    is_known: bool = False
    """The table marked every person's answer itself, and has been told who gets what."""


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
