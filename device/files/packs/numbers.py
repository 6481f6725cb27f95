"""The answer to a question that the nearest guess wins, as people and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from device.engine.answers import quoted
from device.errors import Refused
from device.files.packs import pack_text
from device.files.packs.formats import DECIMAL_COMMA
from device.files.packs.headings import WORDS
from device.files.strings import letters

MOST_DIGITS = 12
_PLAIN = str.maketrans("０１２３４５６７８９．，＋－−–’", "0123456789.,+---'")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?e[+-]?\d{1,2}", re.IGNORECASE)
_ACCOUNTANTS_MINUS = re.compile(r"\((.+)\)|(.*\d)-")
# India sets off the last three digits, and then pairs.
_GROUPED = r"[1-9]\d{0,2}(?:(?:S\d{3})+|(?:S\d\d)+S\d{3})"
_NUMBER = {
    mark: re.compile(rf"(\d*|{_GROUPED.replace('S', rf'[ {other}]')})(?:[{mark}](\d+))?")
    for mark, other in ((".", ",'"), (",", ".'"))
}
_YES_OR_NO = {
    letters(word) or word: said == "yes" for said in ("yes", "no") for word in WORDS[said]
}


def yes_or_no(cell: str) -> bool | None:
    """A tick box is saved as its computer's word for true or false."""
    return _YES_OR_NO.get(letters(cell) or cell)


def decimal_mark(answers: Iterable[str], language: str, delimiter: str) -> str:
    """As the sheet's answers show it, or else the box's language. Empty if it cannot be told."""
    fits = [
        [mark for mark in _NUMBER if _read(_sign_and_digits(cell)[1], mark)] for cell in answers
    ]
    if shown := {marks[0] for marks in fits if len(marks) == 1}:
        return shown.pop() if len(shown) == 1 else ""
    mark = "," if language in DECIMAL_COMMA else "."
    is_from_abroad = (mark, delimiter) in ((".", ";"), (",", ","))
    return "" if is_from_abroad else mark


def plain_number(cell: str, mark: str) -> tuple[str, list[str]]:
    """Such as "-1234.5", with a note if the decimal `mark` had to settle it. Raises Refused."""
    sign, digits = _sign_and_digits(cell)
    readings = {each: _read(digits, each) for each in _NUMBER}
    found = {plain for plain in readings.values() if plain is not None}
    if not found:
        raise Refused(pack_text.NO_NUMBER(given=quoted(cell), example="1969"))
    if len(found) > 1 and not mark:
        whole = max(found, key=Decimal)
        raise Refused(
            pack_text.UNCLEAR_NUMBER(given=quoted(cell), number=whole, other=digits + "0")
        )
    plain = readings[mark] if len(found) > 1 else min(found)
    assert plain is not None
    if sum(map(str.isdigit, plain)) > MOST_DIGITS:
        raise Refused(pack_text.LONG_NUMBER(given=quoted(cell), most=MOST_DIGITS))
    plain = f"-{plain}" if sign == "-" and plain != "0" else plain
    notes = [pack_text.READ_AS(given=quoted(cell), number=plain)] if len(found) > 1 else []
    return plain, [*notes]


def can_be_guessed(cell: str) -> bool:
    try:
        plain_number(cell, ".")
    except Refused:
        return False
    return True


def _sign_and_digits(cell: str) -> tuple[str, str]:
    """Less what a cell's format may add. A word stays, since it could be such as "million"."""
    units = " %％°" + "".join(char for char in cell if unicodedata.category(char) == "Sc")
    bare = cell.translate(_PLAIN).removeprefix("'").strip(units)
    if found := _ACCOUNTANTS_MINUS.fullmatch(bare):
        return "-", (found[1] or found[2]).strip(units)
    return (bare[0], bare[1:].lstrip(units)) if bare.startswith(("-", "+")) else ("", bare)


def _read(digits: str, mark: str) -> str | None:
    if not digits.isascii():
        return None
    if _SCIENTIFIC.fullmatch(digits):
        return _written_out(digits.replace(",", "."))
    if found := digits and _NUMBER[mark].fullmatch(digits):
        return _written_out(re.sub(r"\D", "", found[1]) + f".{found[2] or 0}")
    return None


def _written_out(number: str) -> str:
    return f"{Decimal(number).normalize():f}"
