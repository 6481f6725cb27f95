"""What a table or an owner can set in Tally."""

from typing import Any, Literal, NamedTuple

from device.engine.answers import match_option, quoted
from device.engine.options import ON_OFF, Option, flag
from device.errors import Refused
from device.games.tally import text
from device.language import phrase
from device.lights.numerals import FITS

NO_SCORE = "none"
SCORES = FITS
"""A score goes as far as the matrix can show it."""


def _starting_score(value: Any) -> int | str:
    if value is False or match_option(value, [NO_SCORE]):
        return NO_SCORE
    if type(value) is not int or not 0 <= value <= SCORES[-1]:
        raise Refused(text.BAD_SCORE(word=quoted(NO_SCORE), high=SCORES[-1], given=quoted(value)))
    return value


OPTIONS = (
    Option(
        "score",
        NO_SCORE,
        _starting_score,
        'The life that everyone starts with, such as 20. 0 keeps a score, and "none" neither.',
        label=text.LIFE_OR_SCORE,
        choices={NO_SCORE: text.NO_SCORE, **text.STARTS},
        note=phrase("Keeps everyone's life, or a score from 0. With no life left, you are out."),
    ),
    Option(
        "extras",
        True,
        flag,
        "Whether there are dice from d4 to d20, a coin, a spinner, and counting down.",
        choices=ON_OFF,
        note=phrase("Dice from d4 to d20, a coin, a spinner, and counting down."),
        form_label=phrase("Extras"),
    ),
)


class Variant(NamedTuple):
    """The options of one match."""

    score: int | Literal["none"]
    extras: bool
