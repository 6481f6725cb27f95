"""What makes a sheet a quiz night: its rounds, and each question's points and clock."""

import re
import unicodedata

from device.engine.answers import quoted
from device.engine.check_text import OF_A_KEY, WHOLE
from device.engine.items import MOST_POINTS, TIE_BREAK
from device.errors import Refused
from device.files.packs import limits, pack_text
from device.files.packs.headings import WORDS
from device.files.sheets import Row, whole_number
from device.files.strings import excerpt, letters, simplified

PRESET = ("round", "points", "seconds")
"""The columns that a template may have filled in below its last question."""
_ROUND = "|".join(map(simplified, WORDS["columns"]["round"]))
_NUMBERED = re.compile(rf"(?:(?:{_ROUND}) ?#? ?\d+|第?\d+\.? ?(?:{_ROUND}))(?!\d)")
_TIE_BREAKS = set(map(letters, WORDS["tiebreak"]))
_NO_CLOCK = {letters(word) or word for word in (*WORDS["no"], "n/a", "none", "no limit")}
_WITH_A_UNIT = re.compile(r"(\d+)(?:[.,]0+)? ?([^\W\d]+)\.?")
_CLOCK = re.compile(r"(?:0?0:)?(\d\d?):([0-5]\d)")
_IN_ONE = {
    "points": dict.fromkeys(map(letters, WORDS["units"]["points"]), 1),
    "seconds": dict.fromkeys(map(letters, WORDS["units"]["seconds"]), 1)
    | dict.fromkeys(map(letters, WORDS["units"]["minutes"]), 60),
}
_ALLOWED = {"points": range(1, MOST_POINTS + 1), "seconds": range(limits.SECONDS + 1)}


class Rounds:
    """Follows one sheet from the top. A round lasts until a row names another."""

    def __init__(self, tab: str) -> None:
        self.name = _tidied(tab)
        self.is_a_tabs = True
        """No row has named it."""

    def follow(self, row: Row) -> bool:
        """Takes the round out of the row. Returns whether the row is only that round's heading."""
        cell = row.cells.pop("round", "")
        is_a_heading = len(row.filled) == 1 and bool(cell or _is_a_heading(row.filled[0]))
        if name := row.filled[0] if is_a_heading else cell:
            self.name, self.is_a_tabs = _tidied(name), False
        return is_a_heading


def is_called_a_round(name: str) -> bool:
    """Such as "Round 2: Music"."""
    return bool(_NUMBERED.match(simplified(name)))


def _is_a_heading(cell: str) -> bool:
    return _tidied(cell) == TIE_BREAK or (
        is_called_a_round(cell) and not cell.endswith(("?", "？"))
    )


def _tidied(name: str) -> str:
    if letters(_NUMBERED.sub("", simplified(name))).strip("0123456789") in _TIE_BREAKS:
        return TIE_BREAK
    number = whole_number(name)
    return excerpt(name, limits.TITLE) if number is None else str(number)


def amount(column: str, cell: str) -> int:
    """Of points or seconds, with or without its unit. Raises Refused."""
    plain, allowed = unicodedata.normalize("NFKC", cell), _ALLOWED[column]
    number = whole_number(plain)
    if (found := _WITH_A_UNIT.fullmatch(plain)) and letters(found[2]) in _IN_ONE[column]:
        number = int(found[1][:9]) * _IN_ONE[column][letters(found[2])]
    elif column == "seconds" and (found := _CLOCK.fullmatch(plain)):
        number = 60 * int(found[1]) + int(found[2])
    if number is None or number not in allowed:
        cause = WHOLE(low=allowed[0], high=allowed[-1], given=quoted(cell))
        raise Refused(OF_A_KEY(key=column, cause=cause))
    return number


def tidy_the_amounts(row: Row, is_of_a_night: bool) -> list[str]:
    """Outside a night, a faulty one matters too little to cost a question. Returns notes."""
    if (letters(row.cells["seconds"]) or row.cells["seconds"]) in _NO_CLOCK:
        del row.cells["seconds"]
    notes = []
    for column in (column for column in _ALLOWED if row.cells[column] and not is_of_a_night):
        try:
            amount(column, row.cells[column])
        except Refused as refusal:
            notes.append(pack_text.TAKEN_AS_EMPTY(cause=refusal.words))
            del row.cells[column]
    return notes
