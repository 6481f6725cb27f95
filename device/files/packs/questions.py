"""From a question's options and key, or its list of wrong answers, to the box's own columns."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from device.engine.answers import fold, quoted
from device.errors import Refused
from device.files.packs import pack_text
from device.files.packs.headings import CYRILLIC, LATIN, WORDS, has_any, without_remarks
from device.files.packs.kinds import WRONG
from device.files.packs.numbers import yes_or_no
from device.files.sheets import LONGEST_CELL, Header, Row, whole_number
from device.files.strings import as_text, letters, printable, simplified

Options = dict[int, str]
"""By the number in their heading, or their place in a list. A is 1."""

_STEMS = "|".join(map(letters, WORDS["numbered"]["option"]))
_LABEL = re.compile(rf"(?:{_STEMS})[ _(]*(\w|10)[.):]?")
_LABELLED = re.compile(r"\(?([a-jA-J])[.):] +(.+)")
_SEVERAL = re.compile(r"\w( ?([,;.&+|/ ]|and) ?\w)+|[A-E]{2,5}")
_NUMBERS = re.compile(r"[1-9]( ?[,;.] ?[1-9])+")  # some spreadsheets make 1.3 of 1,3
_BY_LETTERS = re.compile(r"(?i:both )?([A-D]) (and|&|or) ([A-D])")
_COMMA = re.compile(r",(?!\d{3}\b)")
_INSTRUCTIONS = {letters(words) for words in WORDS["instructions"]}
_LAST = tuple(map(simplified, WORDS["last"]))


class Keys:
    """Reads the answers of one sheet.

    The answer 2 may be an option's text or its number, and numbers may start at 0. A row alone
    cannot tell, so the way that fits most rows holds for the sheet.
    """

    def __init__(self, header: Header, sample: list[Row]) -> None:
        second = header.headings[header.columns["option2"]] if "option2" in header.columns else ""
        self._alphabet = CYRILLIC if letters(second).endswith(CYRILLIC[1]) else LATIN
        self._options = {n: f"option{n}" for n in range(11) if f"option{n}" in header.columns}
        self._wrong = [f"wrong{n}" for n in range(11) if f"wrong{n}" in header.columns]
        self._header = header
        self._fits: Counter[str] = Counter()
        zeros = []
        for row in sample:
            with suppress(Refused):
                ways = self._readings(row.cells["answer"], self._options_of(row))
                self._fits.update(ways.keys())
                zeros += [row.line] * (ways.keys() == {"from 0"})
        if not (zeros or has_any("indexing", header.headings)):
            self._fits["from 0"] = 0
        from_zero = self._fits["from 0"] > max(self._fits["from 1"], self._fits["text"])
        self.zero_on = zeros[0] if from_zero and zeros else 0
        """The line that shows that the options are counted from 0, if they are."""
        if self._fits["from 1"] and not self._fits["from 0"]:
            self._fits["from 1"] += has_any("numbering", header.headings)

    def resolve(self, row: Row) -> list[str]:
        """Leaves the row with `answer` and `wrong1` to `wrong3`. Returns notes, or refuses."""
        cells = row.cells
        if not (self._options or cells["options"] or cells["wrongs"]) and all(
            name in WRONG for name in self._wrong
        ):
            return []
        options, key = self._options_of(row), cells["answer"]
        wrong = [cells.pop(name, "") for name in self._wrong] + self._listed(row, "wrongs")
        for name in (*self._options.values(), "options", "wrongs"):
            cells.pop(name, "")
        notes: list[str] = []
        if rights := self._equally_right(key, options):
            others = ", ".join(options.pop(n) for n in rights[1:])
            notes.append(pack_text.ONE_RIGHT(given=quoted(others)))
        if options and not key and has_any("typed", [cells["type"]]):
            cells["answer"] = " / ".join(options.values())
        elif key and (options or self._is_a_label(key)):
            right = rights[0] if rights else self._right(key, options)
            cells["answer"] = _spelt_out(options[right], options)
            wrong += [_spelt_out(option, options) for option in options.values()]
            wrong = [answer for answer in dict.fromkeys(wrong) if answer != cells["answer"]]
        wrong = [answer for answer in wrong if answer]
        cells.update(zip(WRONG, wrong, strict=False))
        spare = ", ".join(wrong[len(WRONG) :])
        return [*notes, pack_text.ONLY_FOUR(given=quoted(spare))] if spare else notes

    def has_options(self, row: Row) -> bool:
        return bool(self._options_of(row) or row.cells["wrongs"])

    def _equally_right(self, key: str, options: Options) -> list[int]:
        """In Kahoot's template, 1,3 means that either wins. Elsewhere it may ask for both."""
        if not (_NUMBERS.fullmatch(key) and has_any("any_one", self._header.headings)):
            return []
        rights = sorted({int(digit) for digit in key if digit.isdigit()})
        return rights if rights[1:] and set(rights) < options.keys() else []

    def _is_a_label(self, key: str) -> bool:
        """In a row with no options, 1966 is the answer. But B is a key that has lost them."""
        ways = self._readings(key, dict.fromkeys(self._options, ""))
        return any(self._fits[way] > self._fits["text"] for way in ways)

    def _right(self, key: str, options: Options) -> int:
        ways = self._readings(key, options)
        numbers = max(self._fits["from 0"], self._fits["from 1"], self._fits["text"])
        if "letter" not in ways and whole_number(key) is not None:
            ways = {way: n for way, n in ways.items() if self._fits[way] == numbers}
        elif not self._fits["from 0"]:
            ways.pop("from 0", 0)
        if not ways:
            several = options and _SEVERAL.fullmatch(key)
            raise Refused(
                (pack_text.SEVERAL if several else pack_text.NO_OPTION)(given=quoted(key))
            )
        most = max(self._fits[way] for way in ways)
        right, *others = sorted({n for way, n in ways.items() if self._fits[way] == most})
        if others:
            one, other = quoted(options[right]), quoted(options[others[0]])
            raise Refused(pack_text.AMBIGUOUS(given=quoted(key), one=one, other=other))
        return right

    def _readings(self, key: str, options: Options) -> dict[str, int]:
        """The option that the key names, in each way of reading it that names one."""
        if not (key and options):
            return {}
        ways, folded = {}, fold(key)
        labelled = _LABELLED.fullmatch(key)
        texts = {folded, fold(labelled[2])} if labelled else {folded}
        same = [n for n, option in options.items() if option == key]
        if same := same or [n for n, option in options.items() if fold(option) in texts]:
            ways["text"] = same[0]
        label = found[1] if (found := _LABEL.fullmatch(simplified(key))) else key
        if len(label) == 1 and label in self._alphabet:
            ways["letter"] = self._alphabet.index(label) + (0 not in self._options)
        elif (number := whole_number(label)) is not None:
            ways["from 1"] = number
            if label == key and 0 not in self._options:
                ways["from 0"] = number + 1
        return {way: n for way, n in ways.items() if n in options}

    def _options_of(self, row: Row) -> Options:
        options = {n: row.cells[name] for n, name in self._options.items() if row.cells[name]}
        options = options or dict(enumerate(self._listed(row, "options"), 1))
        labelled = [found for found in map(_LABELLED.fullmatch, options.values()) if found]
        if (
            labelled[1:]
            and "".join(found[1] for found in labelled).lower() == LATIN[: len(options)]
        ):
            return {n: found[2] for n, found in zip(options, labelled, strict=True)}
        return options

    def _listed(self, row: Row, column: str) -> list[str]:
        """The answers in one cell. Its line breaks and quotes are needed as they were saved."""
        if not row.cells[column]:
            return []
        cell = row.saved[self._header.columns[column]].strip()[:LONGEST_CELL]
        return [as_text(printable(part)) for part in _parts(cell, column) if part.strip()]


def _parts(cell: str, column: str) -> Iterator[str] | list[str]:
    if cell.startswith("["):  # as JSON and Python write a list
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return map(str, ast.literal_eval(cell.replace("\\/", "/")))
    cell = as_text(cell)
    if sign := next((sign for sign in "|｜\n;、" if sign in cell), ""):
        return cell.split(sign)
    parts = _COMMA.split(cell)
    if column == "wrongs" and len(parts) not in (1, len(WRONG)):
        raise Refused(pack_text.UNCLEAR_LIST(given=quoted(cell), sign="|"))
    return parts


def _spelt_out(option: str, options: Options) -> str:
    """The box shuffles the options and shows no letters, so "A and B" has to name them."""
    if found := _BY_LETTERS.fullmatch(option):
        one, other = (options.get(LATIN.index(found[n].lower()) + 1, "") for n in (1, 3))
        if all(len(named) > 1 and not _BY_LETTERS.fullmatch(named) for named in (one, other)):
            return f"{one} {found[2]} {other}"
    return option


def those_that_come_last(answers: Sequence[str]) -> tuple[str, ...]:
    """Such as "All of the above", and the False of a question that is true or false."""
    by_meaning = {yes_or_no(answer): answer for answer in answers}
    if len(answers) == 2 and by_meaning.keys() == {True, False}:
        return (by_meaning[False],)
    return tuple(each for each in answers if simplified(each).rstrip(".!").endswith(_LAST))


def is_instruction(row: Row) -> bool:
    return letters(without_remarks(row.cells["question"])) in _INSTRUCTIONS
