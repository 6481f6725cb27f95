"""Sheets as spreadsheets save them and people type them: any encoding, delimiter or title rows.

The caller says which columns it looks for, and decides what a faulty row costs. It also bounds
the size of the file, since only it knows what real use is.
"""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from device.content.text import printable, simplified
from device.plaintext import decode

HEADER_WITHIN = 50
"""Lines from the top. Whatever stands above the header is a title."""
DELIMITERS = ",;\t|"

Titles = Mapping[str, Sequence[str]]
"""For each column, the titles that it may have, the best first. Only letters and digits count."""

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_RULED = re.compile(r"[-=_:]*")
# A spreadsheet may write 4 as 4.0, 4,00, '4 or 4E+00. But 4.000 may be four thousand.
_WHOLE = re.compile(r"'?([+-]?\d{1,18})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?e\+?\d{1,2}", re.IGNORECASE)


class Header(NamedTuple):
    """The row that names the columns."""

    line: int
    delimiter: str
    width: int
    columns: dict[str, int]
    """Where each wanted column stands, of those that the sheet has."""


class Fault(NamedTuple):
    """Why a row's cells cannot be trusted, and what to do about it."""

    cause: str
    advice: str


class Row(NamedTuple):
    """A row with something in it. Each cell is tidied into one printable line."""

    line: int
    cells: dict[str, str]
    """By wanted column. One that the sheet lacks is empty."""
    filled: list[str]
    """Every cell that is not empty, wanted or not, from the left."""
    fault: Fault | None = None


class Sheet(NamedTuple):
    """A header, and the rows below it, which can be gone through once."""

    header: Header
    rows: Iterator[Row]


def read_sheet(
    content: bytes | str, titles: Titles, is_header: Callable[[Header], bool]
) -> Sheet | None:
    """None if no row near the top passes for the header."""
    text = decode(content) if isinstance(content, bytes) else content
    top = _LINE_END.split(text, HEADER_WITHIN)[:HEADER_WITHIN]
    for number, line in enumerate(top, 1):
        for delimiter in DELIMITERS:
            cells = _cells_of_line(line, delimiter) or []
            header = Header(number, delimiter, len(cells), _columns(cells, titles))
            if is_header(header):
                return Sheet(header, _rows(text, header, titles))
    return None


def split_lines(text: str) -> list[str]:
    """As an editor numbers them. `str.splitlines` also breaks at signs that stand in cells."""
    return _LINE_END.split(text)


def whole_number(cell: str) -> int | None:
    if found := _WHOLE.fullmatch(cell):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    return None


def _columns(cells: list[str], titles: Titles) -> dict[str, int]:
    present = [_letters(cell) for cell in cells]
    return {
        column: present.index(title)
        for column, spellings in titles.items()
        for title in map(_letters, reversed(spellings))
        if title in present
    }


def _letters(title: str) -> str:
    return re.sub(r"[\W_]", "", simplified(title))


def _rows(text: str, header: Header, titles: Titles) -> Iterator[Row]:
    lines = split_lines(text)
    empty = dict.fromkeys(titles, "")
    header_cells = _cells_of_line(lines[header.line - 1], header.delimiter) or []
    repeated = [simplified(cell) for cell in header_cells if cell.strip()]
    at = header.line
    while at < len(lines):
        number = at + 1
        cells, length = _cells_from(lines, at, header.delimiter)
        at += length
        if cells is None:
            unclosed = Fault("a quote is never closed", "Close it, or copy the file again.")
            yield Row(number, dict(empty), [printable(lines[number - 1])], unclosed)
            continue
        cells = [printable(cell) for cell in cells]
        filled = [cell for cell in cells if cell]
        if all(map(_RULED.fullmatch, filled)) or _is_same(filled, repeated):
            continue
        fault = None
        if any(cells[header.width :]):
            advice = f"Put quotes round a text that has {header.delimiter!r} in it."
            fault = Fault("the row has more cells than the header", advice)
        wanted = {column: cells[n] for column, n in header.columns.items() if n < len(cells)}
        yield Row(number, empty | wanted, filled, fault)


def _is_same(cells: list[str], others: list[str]) -> bool:
    return len(cells) == len(others) and all(
        simplified(cell) == other for cell, other in zip(cells, others, strict=True)
    )


def _cells_from(lines: list[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The row that starts on this line, and how many lines it takes.

    Only well-formed quotes may carry a cell over several lines, so that a stray one swallows
    no other row.
    """
    rest = (lines[at].rstrip(" \t") + "\n" for at in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return _cells_of_line(lines[start], delimiter), 1


def _cells_of_line(line: str, delimiter: str) -> list[str] | None:
    """None if the line ends inside quotes."""
    try:
        cells = next(csv.reader([line + "\n"], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return None
    return None if cells and cells[-1].endswith("\n") else cells
