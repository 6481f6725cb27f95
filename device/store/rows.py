"""The saves as plain rows, read from one connection and written to another."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from device.store import keys, losses, progress
from device.store.losses import Loss
from device.store.schema import COUNTERS, SOUND_ROWS

KEYS = {"kept": ("key",), "shelves": ("shelf", "key")}
"""The tables that other processes also write, each with the columns that name a row."""
Rows = dict[str, list[tuple[object, ...]]]
"""By table, oldest first."""


def no_rows() -> Rows:
    return {table: [] for table in SOUND_ROWS}


def read_rows(db: sqlite3.Connection) -> Rows:
    return salvage(db)[0]


def salvage(db: sqlite3.Connection, at_hand: Iterable[object] = ()) -> tuple[Rows, set[Loss]]:
    """Whatever can be read and is of use, and what cannot. No step is without its match.

    Contents of a shelf that equal a value `at_hand` share its memory.
    """
    shared = {contents: contents for contents in at_hand}

    def sharing(row: tuple[object, ...]) -> tuple[object, ...]:
        return *row[:3], shared.get(row[3], row[3])

    rows, lost = no_rows(), set[Loss]()
    counters = ", ".join(f"CAST({name} AS INTEGER)" for name in COUNTERS)
    for table, sound in SOUND_ROWS.items():
        columns, is_whole = f"id, terms, {counters}" if table == "matches" else "*", False
        # Newest first, so that damage costs old steps rather than the game in progress.
        with suppress(sqlite3.Error):
            found = db.execute(f"SELECT {columns} FROM {table} WHERE {sound} ORDER BY rowid DESC")
            rows[table].extend(map(sharing, found) if table == "shelves" else found)
            is_whole = not db.execute(f"SELECT 1 FROM {table} WHERE NOT ({sound})").fetchall()
        rows[table].reverse()
        if not is_whole:
            lost |= losses.OF_A_TABLE[table]
    matches = {row[0] for row in rows["matches"]}
    rows["steps"] = [row for row in rows["steps"] if row[1] in matches]
    rows["kept"] = [row for row in rows["kept"] if row[0] != keys.COMMITS]
    return rows, lost


def with_damage_noted(rows: Rows, lost: set[Loss]) -> Rows:
    notes = losses.notes(lost)
    noted = {row[0] for row in notes}
    return rows | {"kept": [*(row for row in rows["kept"] if row[0] not in noted), *notes]}


def write_rows(db: sqlite3.Connection, rows: Rows) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for table, its_rows in rows.items():
            _insert(db, table, its_rows, "IGNORE")


def write_changes(db: sqlite3.Connection, before: Rows, now: Rows) -> None:
    """Bring the disk up to date with a copy in memory, which held `before` when it was made.

    What did not change there is left alone, since another process may have changed it here. A
    copy that started empty never saw the disk, so it takes nothing away but for a newer match.
    """
    saw_the_disk = any(before.values())
    with db:
        db.execute("BEGIN IMMEDIATE")
        if now["matches"] or saw_the_disk:
            for table in ("matches", "steps"):
                db.execute(f"DELETE FROM {table}")
                _insert(db, table, now[table], "REPLACE")
        for table, key in KEYS.items():
            old, new = set(before[table]), set(now[table])
            where = " AND ".join(f"{column} = ?" for column in key)
            db.executemany(
                f"DELETE FROM {table} WHERE {where}", [row[: len(key)] for row in old - new]
            )
            _insert(db, table, list(new - old), "REPLACE" if saw_the_disk else "IGNORE")
        db.execute(progress.COUNT_A_COMMIT)


def _insert(db: sqlite3.Connection, table: str, rows: list[tuple[object, ...]], clash: str) -> None:
    for row in rows:
        with suppress(sqlite3.IntegrityError):
            db.execute(f"INSERT OR {clash} INTO {table} VALUES ({', '.join('?' * len(row))})", row)
