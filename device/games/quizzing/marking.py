"""Marking what people type. It knows no match and no player, so any quiz can use it."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

K = TypeVar("K")

_OR = " / "
"""Stands between the answers to a question that has several right ones."""
_IN_BRACKETS = re.compile(r"(?<!\S)[(\[]([^()\[\]]*)[)\]](?!\w)|（([^（）]*)）")
"""Set apart from the words around it, unlike that of f(x)."""
_ALSO = re.compile(
    r"(?:(?:also|or|accept|allow|auch|oder|o|también|ou|aussi|anche|oppure|lub|albo|też|também"
    r"|або|також)[ :]+|または)+(.+)",
    re.IGNORECASE,
)
"""How a remark in brackets begins that names more right answers."""
_THE = re.compile(r"^\s*the\s+", re.IGNORECASE)
"""No other language's article is dropped, since it may belong to a name: La Paz, Die Hard."""
_SAME_SIGNS = str.maketrans("−–—ー’٬٫、。", "----',.,.")
_AROUND_A_NUMBER = " %°$€£¥₴~≈+?!"
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ',.])(?:\d{2,3}\1)*\d{3}")
"""With its thousands set apart, which in India is by twos."""
_UNMARKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_VOICING_MARKS = "\u3099\u309a"
"""They make another Japanese syllable, where an accent only adorns a letter."""


def number_in(typed: str, has_decimals: bool = False) -> Fraction | None:
    """The number that was meant, in any country's way of writing it, or None.

    "1,250" and "1.250" are over a thousand, unless the question's answer `has_decimals`.
    """
    if any(unicodedata.category(char) == "No" for char in typed):
        return None  # 10² would otherwise be read as 102
    plain = " ".join(unicodedata.normalize("NFKC", typed).translate(_SAME_SIGNS).split())
    plain = "".join(str(unicodedata.decimal(char, char)) for char in plain)
    plain = plain.strip(_AROUND_A_NUMBER).rstrip(".,")
    sign, figures = (-1, plain[1:].lstrip()) if plain.startswith("-") else (1, plain)
    with_decimals = re.fullmatch(r"(.*)([.,])(\d+)", figures)
    whole = _whole_number(figures)
    if with_decimals and (whole is None or has_decimals):
        before, point, after = with_decimals.groups()
        if point not in before and (units := _whole_number(before or "0")) is not None:
            return sign * (units + Fraction(int(after), 10 ** len(after)))
    return None if whole is None else Fraction(sign * whole)


def _whole_number(figures: str) -> int | None:
    is_whole = figures.isdecimal() or _GROUPED.fullmatch(figures)
    return int(re.sub(r"\D", "", figures)) if is_whole else None


def closest(guesses: Mapping[K, Fraction], answer: Fraction) -> list[K]:
    """All who are equally near, whether above it or below."""
    least = min((abs(guess - answer) for guess in guesses.values()), default=0)
    return [who for who, guess in guesses.items() if abs(guess - answer) == least]


def is_right(typed: str, answer: str) -> bool:
    """If not, it may still be near enough, which is for people to say."""
    return any(_is_the_same(typed, each) for each in _right_answers(answer))


def _right_answers(answer: str) -> list[str]:
    """What is in brackets may be left out, and counts alone only after such as "accept"."""
    bare = _IN_BRACKETS.sub(" ", answer)
    found = [answer, *bare.split(_OR)]
    found += _IN_BRACKETS.sub(_without_its_brackets, answer).split(_OR)
    for remark in map("".join, _IN_BRACKETS.findall(answer)):
        if also := _ALSO.fullmatch(remark.strip()):
            found += re.split(f"{_OR}|, | or ", also[1])
    return [each for each in found if each.strip()]


def _without_its_brackets(remark: re.Match[str]) -> str:
    return remark[0][1:-1].replace(_OR, " ")


def _is_the_same(typed: str, answer: str) -> bool:
    if (number := number_in(answer)) is not None:
        return number_in(typed) == number
    one, other = ({essence(words), essence(_THE.sub("", words))} for words in (typed, answer))
    return not one.isdisjoint(other)


def essence(typed: str) -> str:
    """Equal for answers that differ only in case, accents, spacing and the marks between words."""
    letters = unicodedata.normalize("NFKD", typed.casefold()).translate(_UNMARKED)
    bare = "".join(c for c in letters if c in _VOICING_MARKS or not unicodedata.combining(c))
    # Beside a figure, a point, a dash or a slash is part of a number.
    words = re.sub(r"[-.,/](?!\d)|['’\"“”!?]", "", bare.replace("&", "and"))
    return "".join(words.split()) or typed
