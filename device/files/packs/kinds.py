"""The kinds of item: what people call them, and which columns each has."""

import re
from collections.abc import Iterable, Mapping

from device.engine.items import Kind
from device.files.packs import pack_text
from device.files.strings import simplified
from device.language import Large

PLURALS: dict[Kind, str] = {
    "activity": "activities",
    "category": "categories",
    "rule": "rules",
    "question": "questions",
    "tile": "tiles",
    "card": "cards",
    "prompt": "prompts",
}
_COUNTED = {
    "activity": pack_text.ACTIVITIES,
    "category": pack_text.CATEGORIES,
    "rule": pack_text.RULES,
    "question": pack_text.QUESTIONS,
    "tile": pack_text.TILES,
    "card": pack_text.CARDS,
    "prompt": pack_text.PROMPTS,
}
WRONG = ("wrong1", "wrong2", "wrong3")
ONLY_BY_HEADING = ("topic", "closest", "picture", "points", "seconds")
"""In a list with no headings, a sixth cell is more likely a fourth wrong answer."""
_OF_A_TILE = ("title", "text", "who", "drinks", "copies", "picture")
COLUMNS: dict[Kind, tuple[str, ...]] = {
    "activity": ("text",),
    "category": ("text",),
    "rule": ("text",),
    "question": ("text", "answer", *WRONG, *ONLY_BY_HEADING),
    "tile": _OF_A_TILE,
    "card": (*_OF_A_TILE, "turns"),
    "prompt": ("text",),
}
"""The first of each is its main column, which may also be headed by the kind's own name."""

IN_ENGLISH: dict[str, Kind] = {word: kind for kind in PLURALS for word in (kind, PLURALS[kind])}
IN_ENGLISH |= {"quiz": "question", "trivia": "question", "punchline": "prompt", "openers": "prompt"}


def kind_called(word: str, words: Mapping[str, Kind] = IN_ENGLISH) -> Kind | None:
    return words.get(simplified(word).rstrip(".:"))


def likeliest(kinds: Iterable[Kind]) -> list[Kind]:
    """People call any line a prompt, so "Activity prompts" holds activities."""
    kinds = list(kinds)
    return [kind for kind in kinds if kind != "prompt"] or kinds


def kind_in_name(name: str) -> Kind | None:
    """The last word that names one: "Quiz categories" holds categories."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
    return next(iter(likeliest(filter(None, map(kind_called, reversed(words))))), None)


def how_many(kind: Kind, count: int) -> str:
    return _COUNTED[kind](count=Large(count))
