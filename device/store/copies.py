"""The saves as one file for a backup, and which of their rows are one box's own history."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from device.errors import Damaged
from device.store import files, keys, nights
from device.store.rows import Rows, no_rows, read_rows, write_rows
from device.store.schema import inspect, migrate

NAMING = (keys.EVENING, keys.ABANDONED, *keys.OF_QUIZ_NIGHTS)
"""With the matches, these kept values are all that holds players' names."""
HISTORY = (
    *NAMING,
    keys.CLOCK_RECORD,
    keys.TV_KEYS,
    keys.TABLE_LANGUAGE,
    keys.PLAYED,
    keys.ASKED,
    keys.FAULTS,
    keys.DATES,
    nights.NIGHT,
)
"""The kept values that tell what happened at one box, and so do not go to a clone."""
MOST_ROWS = 200_000
"""A small row takes ten times its size in memory, so the size of a file is no bound.

No box comes near it: steps and their matches are pruned at 1.6 MB, and a report has 100 rows.
Decks do not count, since a box takes any number of them.
"""
_DECKS = "shelves WHERE shelf = 'decks' AND contents LIKE '[{%'"


def as_file(rows: Rows) -> bytes:
    """A new database, so nothing that was ever deleted is in it."""
    with closing(files.in_memory()) as db:
        db.deserialize(db.serialize())  # it now lies in one block, which saves a copy at the end
        write_rows(db, rows)
        return db.serialize()


def write_file(rows: Rows, path: Path) -> None:
    """As `as_file`, but a row at a time, so that no copy is in memory. Raises OSError."""
    path.unlink(missing_ok=True)
    try:
        with _open_a_draft(path) as db:
            migrate(db)
            write_rows(db, rows)
    except sqlite3.Error as error:
        is_full = error.sqlite_errorcode == sqlite3.SQLITE_FULL
        raise OSError(errno.ENOSPC if is_full else errno.EIO, str(error)) from None


def from_file(data: bytes) -> Rows:
    """Raises Damaged or NewerSave."""
    if not data.startswith(b"SQLite format 3\0"):
        raise Damaged("it is no database")
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        try:
            db.deserialize(data)
        except sqlite3.Error as error:
            raise Damaged(str(error)) from None
        del data  # SQLite has its own copy
        return _checked_rows(db)


def read_file(path: Path) -> Rows:
    """As `from_file`, but a row at a time. The file is a draft, which this may change."""
    try:
        with _open_a_draft(path) as db:
            return _checked_rows(db)
    except sqlite3.Error as error:
        raise Damaged(str(error)) from None


@contextmanager
def _open_a_draft(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        yield db


def _checked_rows(db: sqlite3.Connection) -> Rows:
    try:
        inspect(db)
        migrate(db)
        count = sum(_count(db, table) for table in no_rows()) - _count(db, _DECKS)
    except sqlite3.Error as error:
        raise Damaged(str(error)) from None
    if count > MOST_ROWS:
        raise Damaged("it has more rows than any box writes")
    return read_rows(db)


def _count(db: sqlite3.Connection, rows: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def only_the_report(rows: Rows) -> Rows:
    """With the kept values, which have its dates, but no deck or match."""
    pages = [row for row in rows["shelves"] if row[0] == nights.SHELF]
    return {"kept": rows["kept"], "shelves": pages}


def without_names(rows: Rows) -> Rows:
    kept = [row for row in rows["kept"] if row[0] not in NAMING]
    return rows | {"kept": kept, "matches": [], "steps": []}
