"""A question with its answers, whether it is one of ours or the venue's."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from device.engine.items import Item
from device.language import Large, Phrase, Verbatim, parts_of, translated


class Numeric(NamedTuple):
    """A question that is answered with a number."""

    question: Phrase
    answer: int
    """From 0 to 1,000,000."""
    topic: str
    """A key of the pub quiz's `TOPICS`."""


Entry = str | Numeric | Item
"""One of our questions with four answers, one of our numbers, or any of the venue's."""
UNGROUPED_BELOW = 10_000
"""Years have no mark between their thousands."""


class Wording(NamedTuple):
    """The words of one question."""

    question: str
    answers: list[str]
    """The right one first. If it is the only one, people must come up with it themselves."""

    def in_order(self, order: Sequence[int]) -> list[str]:
        return [self.answers[n] for n in order]


def in_english(entry: Entry) -> Wording:
    """The venue's words stay in whatever language they were written."""
    if isinstance(entry, Numeric):
        return Wording(str(entry.question), [str(entry.answer)])
    if isinstance(entry, str):
        question, *answers = (part.strip() for part in entry.split("|"))
        return Wording(question, answers)
    return Wording(entry.text, [entry.answer, *entry.wrong])


def for_the_table(entry: Entry) -> Wording:
    if isinstance(entry, Numeric):
        return Wording(entry.question, [in_figures(number_of(entry))])
    if isinstance(entry, Item):
        return in_english(entry)
    question, *answers = parts_of(translated(entry))
    return Wording(question, answers)


def number_of(entry: Numeric | Item) -> Fraction:
    """The answer to a question that the closest wins."""
    return Fraction(entry.answer)


def in_plain_figures(number: Fraction) -> str:
    return f"{Decimal(number.numerator) / number.denominator:f}"


def in_figures(number: Fraction) -> str:
    if number.denominator > 1:
        return Verbatim(in_plain_figures(number))
    return str(Large(number)) if abs(number) >= UNGROUPED_BELOW else Verbatim(number)
