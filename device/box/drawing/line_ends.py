"""Where a line of text may end. Japanese has no spaces, so it goes by its kinds of letter."""

import re
from collections.abc import Iterator

_HIRAGANA, _JAPANESE = "ぁ-ゖ", "ぁ-ヿ一-鿿々"
_CLOSING = "、。！？」』）：・ー〜…ぁぃぅぇぉっゃゅょァィゥェォッャュョ!?,.:)"
"""These never begin a line."""
_OPENING = "「『（("
_BETWEEN_WORDS = re.compile(
    r"(?<=\S)(?= )"
    rf"|(?<=[、。！？」』）：・])(?=[^\s{_CLOSING}])"
    # Particles and endings are in hiragana, so a word begins where that stops.
    rf"|(?<=[{_HIRAGANA}])(?<![おご])(?=[^\s{_HIRAGANA}{_CLOSING}])"
    r"|(?<=\S)(?=[「『（])"
)
_INSIDE_A_WORD = (
    r"(?<=\w-)(?=\w)"
    rf"|(?<=[{_JAPANESE}])(?=[^\s{_CLOSING}])"
    rf"|(?<=[^\s{_OPENING}])(?![{_CLOSING}])(?=[{_JAPANESE}])"
)
"""Seldom needed and slow to compile, so that is left to its first use."""


def line_ends(text: str) -> Iterator[Iterator[int]]:
    """The good places, then those that will do, and then any at all."""
    for places in (_BETWEEN_WORDS, _INSIDE_A_WORD):
        yield (found.start() for found in re.finditer(places, text))
    yield iter(range(1, len(text)))


def is_between_words(text: str, end: int) -> bool:
    return bool(_BETWEEN_WORDS.match(text, end))
