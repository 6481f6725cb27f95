"""The nights' games as a table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from device.files.packs.formats import DECIMAL_COMMA
from device.files.strings import printable
from device.store.nights import Played

COLUMNS = ("night", "game", "players", "minutes", "ending")

# An Excel that expects the other separator starts a new cell at it, whatever the quotes say.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@－＝＋＠])""")


def wants_semicolons(language: str) -> bool:
    """Where the comma is the decimal mark, Excel expects them between the cells."""
    return language in DECIMAL_COMMA


def columns_of(games: Iterable[Played]) -> tuple[str, ...]:
    """The date comes last, and only once some game has one."""
    return (*COLUMNS, "date") if any(game.date for game in games) else COLUMNS


def as_record(game: Played, columns: Sequence[str] = COLUMNS) -> dict[str, int | str]:
    return {column: getattr(game, column) for column in columns}


def as_csv(games: Sequence[Played], semicolons: bool = False) -> bytes:
    columns = columns_of(games)
    rows = ([*as_record(game).values(), as_a_date(game.date)] for game in games)
    return as_a_spreadsheet([columns, *(row[: len(columns)] for row in rows)], semicolons)


def as_a_date(stored: str) -> date | str:
    """A cell that a spreadsheet may take for a date, as it may no text."""
    with suppress(ValueError):
        return date.fromisoformat(stored)
    return ""


def as_a_spreadsheet(rows: Iterable[Iterable[object]], semicolons: bool) -> bytes:
    """With the mark that tells Excel that it is UTF-8."""
    table = io.StringIO()
    writer = csv.writer(table, delimiter=";" if semicolons else ",")
    for cells in rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return table.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe keeps it from being taken for a formula, or for a number or a date."""
    cell = _FORMULA.sub(r"\1'", printable(cell))
    return f"'{cell}" if cell[:1].isdigit() and not any(map(str.isalpha, cell)) else cell
