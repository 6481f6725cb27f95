"""Which column each heading names. The words themselves are in headings.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from device.files.strings import letters

WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
WORDS["columns"]["answer"] += WORDS["indexing"]
LATIN, CYRILLIC = "abcdefghij", "абвгд"
_LONGEST = 200
_REMARK = re.compile(r"[(（][^()（）]*[)）]|(\n| [-–—] | max\b).*", re.DOTALL | re.IGNORECASE)
_LABELS = {str(n): n for n in range(11)} | {
    letter: n for alphabet in (LATIN, CYRILLIC) for n, letter in enumerate(alphabet, 1)
}


def _meanings() -> dict[str, dict[str, int]]:
    """By heading, the columns that it may name, each with the heading's rank for that column."""
    found: dict[str, dict[str, int]] = {letters(word): {} for word in WORDS["other"]}
    for column, words in WORDS["columns"].items():
        for rank, word in enumerate(words):
            found.setdefault(letters(word), {}).setdefault(column, rank)
    for stem, words in WORDS["numbered"].items():
        for word in map(letters, words):
            for label, number in _LABELS.items():
                found.setdefault(word + label, {})[f"{stem}{number}"] = 0
            if stem == "wrong":
                found.setdefault(word, {f"wrong{n}": 0 for n in range(1, 11)})
    return found


_MEANINGS = _meanings()
_COLUMNS = [
    *(f"option{n}" for n in range(11)),
    *WORDS["columns"],
    *(f"wrong{n}" for n in range(11)),
]


def without_remarks(heading: str) -> str:
    return " ".join(_REMARK.sub("", heading.strip()[:_LONGEST]).split())


@lru_cache(maxsize=1000)
def _meaning(heading: str) -> dict[str, int] | None:
    return _MEANINGS.get(letters(heading), _MEANINGS.get(letters(without_remarks(heading))))


def is_known(heading: str) -> bool:
    return _meaning(heading[:_LONGEST]) is not None


def columns_of(headings: Sequence[str]) -> dict[str, int]:
    """Where each column stands. No two share a place."""
    free = {at: names for at, cell in enumerate(headings) if (names := _meaning(cell[:_LONGEST]))}
    has_options = any("option2" in names for names in free.values())  # else "A" is the answer
    columns = {}
    for column in _COLUMNS if free else ():
        ranked = [(names[column], at) for at, names in free.items() if column in names]
        if ranked and (has_options or not column.startswith("option") or column == "options"):
            columns[column] = min(ranked)[1]
            del free[columns[column]]
    return columns


def has_any(group: str, cells: Sequence[str]) -> bool:
    """Whether one of the cells begins with words of that group."""
    starts = tuple(map(letters, WORDS[group]))
    return any(letters(cell[:_LONGEST]).startswith(starts) for cell in cells)
