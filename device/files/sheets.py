"""Sheets as spreadsheets save them and people type them: with any delimiter or title rows.

The caller says which columns it looks for, and decides what a faulty row costs. It also bounds
the size of the file, since only it knows what real use is.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from device.files import fault_text
from device.files.strings import letters, printable, simplified

HEADER_WITHIN = 50
"""Lines from the top. Whatever stands above the header is a title."""
LONGEST_HEADER = 10_000
LONGEST_CELL = 5_000
"""Characters that are looked at. Such a cell is over the limit of any column."""
DELIMITERS = ",;\t|｜"
UNSHOWN = "#####"
"""As in a spreadsheet, this stands for a cell that cannot be shown."""
_MOST_LINES_OF_A_ROW = 100
_WIDEST_HEADER = 500

Grid = list[list[str]]
"""A sheet that comes in cells already, as a workbook's does. An empty row keeps its place."""

Titles = Mapping[str, Sequence[str]]
"""For each column, the titles that it may have, the best first. Only letters and digits count."""

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_RULED = re.compile(r"[-=_:`]*")
# A spreadsheet may write 4 as 4.0, 4,00, '4 or 4E+00. But 4.000 may be four thousand.
_WHOLE = re.compile(r"'?([+-]?\d{1,18})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?e\+?\d{1,2}", re.IGNORECASE)


class Header(NamedTuple):
    """The row that names the columns."""

    line: int
    delimiter: str
    """Empty for a grid."""
    width: int
    columns: dict[str, int]
    """Where each wanted column stands, of those that the sheet has."""
    headings: Sequence[str] = ()
    more_lines: int = 0

    @property
    def end(self) -> int:
        return self.line + self.more_lines


class Fault(NamedTuple):
    """Why a row's cells cannot be trusted, and what to do about it."""

    cause: str
    advice: str
    """Without its full stop."""


class Row(NamedTuple):
    """A row with something in it. Each cell is tidied into one printable line."""

    line: int
    cells: dict[str, str]
    """By wanted column. One that the sheet lacks is empty."""
    filled: list[str]
    """Every cell that is not empty, wanted or not, from the left."""
    fault: Fault | None = None
    saved: Sequence[str] = ()
    """Every cell in its place, before it was tidied."""


class Sheet(NamedTuple):
    """A header, and the rows below it, which can be gone through once."""

    header: Header
    rows: Iterator[Row]


def read_sheet(
    source: str | Grid, titles: Titles, is_header: Callable[[Header], bool]
) -> Sheet | None:
    """None if no row near the top passes for the header."""
    spellings = {column: [*map(letters, reversed(each))] for column, each in titles.items()}

    def columns_of(cells: Sequence[str]) -> dict[str, int]:
        present = [letters(cell) for cell in cells]
        return {
            column: present.index(title)
            for column in spellings
            for title in spellings[column]
            if title in present
        }

    header = next(filter(is_header, headers(source, columns_of)), None)
    return header and Sheet(header, rows_below(header, source))


def headers(
    source: str | Grid, columns_of: Callable[[Sequence[str]], dict[str, int]]
) -> Iterator[Header]:
    """Each way to read each row near the top as the header."""
    if not isinstance(source, str):
        for number, row in enumerate(source[:HEADER_WITHIN], 1):
            yield Header(number, "", len(row), columns_of(row[:_WIDEST_HEADER]), row)
        return
    lines = _LINE_END.split(source, 2 * HEADER_WITHIN)[: 2 * HEADER_WITHIN]
    for at, line in enumerate(lines[:HEADER_WITHIN]):
        # A line that has a delimiter is not also tried as one long heading.
        delimiters = sorted(DELIMITERS, key=line.count, reverse=True)
        for delimiter in [sign for sign in delimiters if sign in line] or ",":
            cells, length = (
                _cells_from(lines, at, delimiter) if len(line) <= LONGEST_HEADER else ([], 1)
            )
            if cells:
                columns = columns_of(cells[:_WIDEST_HEADER])
                yield Header(at + 1, delimiter, len(cells), columns, cells, length - 1)


def rows_below(header: Header, source: str | Grid) -> Iterator[Row]:
    """For a sheet with no header, the caller makes one up, on line 0."""
    repeated = [simplified(cell) for cell in header.headings if cell.strip()]
    for number, saved in _cells_below(header, source):
        if isinstance(saved, str):
            unclosed = Fault(fault_text.OPEN_QUOTE, fault_text.CLOSE_IT)
            yield Row(number, defaultdict(str), [printable(saved[:LONGEST_CELL])], unclosed)
            continue
        cells = [cell and printable(cell.strip()[:LONGEST_CELL]) for cell in saved]
        filled = [cell for cell in cells if cell]
        if all(map(_RULED.fullmatch, filled)) or _is_same(filled, repeated):
            continue
        fault = None
        if header.delimiter and header.width and any(cells[header.width :]):
            advice = fault_text.PUT_QUOTES(sign=repr(header.delimiter))
            fault = Fault(fault_text.EXTRA_CELLS, advice)
        wanted = {column: cells[n] for column, n in header.columns.items() if n < len(cells)}
        yield Row(number, defaultdict(str, wanted), filled, fault, saved)


def split_lines(text: str) -> list[str]:
    """As an editor numbers them. `str.splitlines` also breaks at signs that stand in cells."""
    return _LINE_END.split(text)


def whole_number(cell: str) -> int | None:
    if found := _WHOLE.fullmatch(cell):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    return None


def _cells_below(header: Header, source: str | Grid) -> Iterator[tuple[int, list[str] | str]]:
    """Each row with its line. One whose quote is never closed comes as the text of that line."""
    if not isinstance(source, str):
        yield from enumerate(source[header.line :], header.line + 1)
        return
    lines, at = split_lines(source), header.end
    while at < len(lines):
        cells, length = _cells_from(lines, at, header.delimiter)
        yield at + 1, lines[at] if cells is None else cells
        at += length


def _is_same(cells: list[str], others: list[str]) -> bool:
    return len(cells) == len(others) and all(
        simplified(cell) == other for cell, other in zip(cells, others, strict=True)
    )


def _cells_from(lines: list[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The row that starts on this line, and how many lines it takes.

    Only well-formed quotes may carry a cell over several lines, so that a stray one swallows
    no other row.
    """
    end = min(len(lines), start + _MOST_LINES_OF_A_ROW)
    rest = (lines[at].rstrip(" \t") + "\n" for at in range(start, end))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return _cells_of_line(lines[start], delimiter), 1


def _cells_of_line(line: str, delimiter: str) -> list[str] | None:
    """Keeps the quotes that people type inside a text. None if the line ends inside quotes."""
    end = rf"(?:{re.escape(delimiter)}|$)"
    in_quotes = re.compile(rf' *"((?:[^"]|""|(?<=[ (])"[^"]*")*+)" *{end}')
    bare = re.compile(rf" *(.*?){end}")
    cells, at = [], 0
    while at < len(line):
        if found := in_quotes.match(line, at):
            cells.append(found[1].replace('""', '"'))
        elif (found := bare.match(line, at)) and not _is_left_open(found[1]):
            cells.append(found[1])
        else:
            return None
        at = found.end()
    return cells + [""] * line.endswith(delimiter)


def _is_left_open(cell: str) -> bool:
    return cell.startswith('"') and cell.count('"') % 2 == 1
