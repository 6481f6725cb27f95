"""People's lines as each display shows them. A line is never altered, so it can be struck out."""

import unicodedata

from device.games.punchline import text
from device.games.punchline.steps import Entry
from device.language import Extra, by_part, reworded

STAR = "★"
_ON_THE_OLED = (
    "LATIN",
    "GREEK",
    "CYRILLIC",
    "HEBREW",
    "HIRAGANA",
    "KATAKANA",
    "CJK",
    "IDEOGRAPHIC",
)
"""The scripts that its fonts have, as Unicode's names for their letters begin."""


def legible(line: str) -> str:
    """The OLED leaves out emoji and draws other scripts as boxes, so it says where to look."""
    is_whole = not any(map(_is_lost_on_the_oled, unicodedata.normalize("NFKC", line)))
    return line if is_whole else by_part(Extra.LID, text.SEE_A_PHONE(line=line), line)


def unnamed(entry: Entry) -> str:
    """Its number is the same on every display, so that people can ask each other about it."""
    if entry.line:
        return text.NUMBERED(number=entry.number, line=legible(entry.line))
    return text.SAID_BY(name=entry.authors[0].name)


def starred(words: str, stars: int) -> str:
    return reworded(words, lambda said: f"{STAR * stars} {said}".lstrip())


def _is_lost_on_the_oled(letter: str) -> bool:
    kind = unicodedata.category(letter)
    return kind == "So" or (
        kind[0] == "L" and not unicodedata.name(letter, "").startswith(_ON_THE_OLED)
    )
