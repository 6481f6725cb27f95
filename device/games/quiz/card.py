"""A question with its answers, whether it is one of ours or the venue's."""

from typing import NamedTuple

from device.engine.items import Item
from device.language import translated


class Card(NamedTuple):
    """The words of one question."""

    question: str
    answers: list[str]
    """The right one first. If it is the only one, the table judges."""


def in_english(entry: str | Item) -> Card:
    """The venue's words stay in whatever language they were written."""
    if isinstance(entry, str):
        return _parted(entry)
    return Card(entry.text, [entry.answer, *entry.wrong])


def for_the_table(entry: str | Item) -> Card:
    """A translation that has lost or gained an answer is passed over."""
    english = in_english(entry)
    card = _parted(translated(entry)) if isinstance(entry, str) else english
    return card if len(card.answers) == len(english.answers) else english


def _parted(line: str) -> Card:
    question, *answers = (part.strip() for part in line.split("|"))
    return Card(question, answers)
