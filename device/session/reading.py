"""How long words take to read, and so how long news must stay."""

import re
from collections.abc import Callable, Iterable

WORDS_A_SECOND = 3
SHORTEST = 0.7
"""In seconds. Even a picture takes a look."""
CHARACTERS_A_WORD = 2
_UNSPACED = re.compile("[ぁ-ヺー一-鿿]")
"""Kana and Chinese characters, which have no spaces to count."""


def seconds_to_read(lines: Iterable[str]) -> float:
    """For words that are in their reader's language already."""
    spaced, unspaced = _UNSPACED.subn(" ", " ".join(lines))
    words = sum(any(map(str.isalnum, word)) for word in spaced.split())
    return max(SHORTEST, (words + unspaced / CHARACTERS_A_WORD) / WORDS_A_SECOND)


class Readers:
    """The box turns the pages that need no press. Phones and the TV may need longer than it."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._page, self._since, self._longest = -1, 0.0, 0.0

    def note(self, page: int, lines: Iterable[str]) -> None:
        """One of them shows these lines, for the view with this number."""
        if page != self._page:
            self._page, self._since, self._longest = page, self._now(), 0.0
        self._longest = max(self._longest, seconds_to_read(lines))

    def seconds_left(self, page: int) -> float:
        return self._since + self._longest - self._now() if page == self._page else 0.0
