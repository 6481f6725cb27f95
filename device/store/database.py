"""Reads and synced writes, which carry on in memory while the disk will not take them."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from device.errors import NewerSave, Refused
from device.store import aside, files, keys, losses, progress
from device.store.losses import Loss
from device.store.rows import Rows, read_rows, salvage, with_damage_noted, write_changes

Statement = tuple[str, Sequence[Any]]
_CHANGES = ("INSERT", "UPDATE", "DELETE")
_ADDS_A_STEP = "INSERT INTO steps"


class Database:
    """One connection to a data folder's database, on the disk or, for a while, in memory."""

    def __init__(self, folder: Path, exclusive: bool, falls_back_to_memory: bool) -> None:
        self.folder = folder
        self.saving = True
        self.rescues = 0
        """How many times something damaged was set aside: the whole file, or one value."""
        self.newer = False
        """The file belongs to a newer release, so it is left alone and nothing is saved."""
        self.faults = 0
        self.falls_back_to_memory = falls_back_to_memory
        """Outlast a failing disk, rather than refuse."""
        self._exclusive = exclusive
        self.scrubbed = True
        """False while rows that were to be wiped may still be on the disk."""
        self._copied: Rows = {}
        """What the copy in memory began with."""
        self._lock: sqlite3.Connection | None = None
        self._batch: list[Statement] | None = None
        try:
            self._db = self._open()
        except NewerSave:
            if not falls_back_to_memory:
                self._unlock()
                raise
            self._db, self.saving, self.newer = files.in_memory(), False, True
        except (OSError, sqlite3.Error) as error:
            if not falls_back_to_memory:
                self._unlock()
                raise self._refusal(error) from None
            self._play_from_memory(*files.readable_part(folder))

    def read(self, sql: str, *values: Any) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._move_to_memory(error)
            return self._db.execute(sql, values).fetchall()

    def write(self, sql: str, *values: Any) -> None:
        if self._batch is None:
            self._commit([(sql, values)])
        else:
            self._batch.append((sql, values))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The writes inside are one commit at the end. Reads inside do not see them."""
        if self._batch is not None:
            yield
            return
        batch = self._batch = []
        try:
            yield
        finally:
            self._batch = None
        self._commit(batch)

    def rows(self, at_hand: Iterable[object] = ()) -> Rows:
        """All of them at one moment, whatever another process is writing. See `salvage`."""
        with self._db:
            self._db.execute("BEGIN")
            rows, lost = salvage(self._db, at_hand)
        if lost and self.saving:
            self._move_to_memory(sqlite3.DatabaseError("it is damaged"))
            return read_rows(self._db)
        return rows

    def replace_rows(self, rows: Rows) -> None:
        with self.transaction():
            for table, its_rows in rows.items():
                but_the_count = f"WHERE key != '{keys.COMMITS}'" if table == "kept" else ""
                self.write(f"DELETE FROM {table} {but_the_count}")
                for row in its_rows:
                    self.write(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def retry(self) -> None:
        """Go back to the disk if it takes writes again, with all that happened meanwhile."""
        if self.saving or self.newer:
            return
        try:
            disk = self._open()
        except (OSError, sqlite3.Error, Refused):
            return
        try:
            write_changes(disk, self._copied, read_rows(self._db))
        except sqlite3.Error:
            disk.close()
        else:
            self._db.close()
            self._db, self.saving = disk, True
            self._note_progress()
            if not self.scrubbed:
                self.scrub()

    def keep_aside(self, stem: str, data: object) -> None:
        """Write a copy of something that is about to be dropped, as a file in the data folder."""
        with suppress(OSError):
            aside.next_name(self.folder, stem, ".json").write_text(json.dumps(data, default=repr))
        aside.prune(self.folder, stem, ".json")

    def rescue(self, data: object, lost: Loss = Loss.GAME) -> None:
        """As `keep_aside`, for damaged data, which the box then tells of."""
        self.keep_aside("damaged", data)
        with self.transaction():
            for row in losses.notes({lost}):
                self.write("INSERT OR REPLACE INTO kept VALUES (?, ?)", *row)
        self._count_rescue()

    def untold_losses(self) -> set[Loss]:
        """Whichever process met the damage, and however long ago."""
        return losses.noted_in(key for (key,) in self.read("SELECT key FROM kept"))

    def note_as_told(self, lost: Collection[Loss]) -> None:
        with self.transaction():
            for loss in lost:
                self.write("DELETE FROM kept WHERE key = ?", losses.key_of(loss))

    def scrub(self) -> None:
        """Wipe deleted rows from the free pages and the log, and delete whatever was set aside.

        That is done now, or once the disk is back. `scrubbed` says which.
        """
        no_copies = not self.newer and aside.remove_all(self.folder, f"{files.DRAFT}*")
        self.write("VACUUM")
        [(log_is_in_use, *_)] = self.read("PRAGMA wal_checkpoint(TRUNCATE)")
        self.scrubbed = no_copies and self.saving and not log_is_in_use

    def close(self) -> None:
        self.retry()
        self._db.close()
        self._unlock()

    def _open(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        if self._exclusive and self._lock is None:
            self._lock = files.lock(self.folder)
        return files.on_disk(self.folder, self._count_rescue, locked=self._exclusive)

    def _count_rescue(self) -> None:
        self.rescues += 1

    def _note_progress(self) -> None:
        if self.saving:
            progress.note(self.folder, self._db)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _commit(self, statements: list[Statement]) -> None:
        changes = [sql for sql, _ in statements if sql.startswith(_CHANGES)]
        if not all(sql.startswith(_ADDS_A_STEP) for sql in changes):
            statements = [*statements, (progress.COUNT_A_COMMIT, ())]
        try:
            self._execute(statements)
        except sqlite3.DatabaseError as error:
            self._move_to_memory(error)
            self._execute(statements)
        self._note_progress()

    def _execute(self, statements: list[Statement]) -> None:
        if len(statements) == 1:
            self._db.execute(*statements[0])
            return
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for statement in statements:
                self._db.execute(*statement)

    def _move_to_memory(self, error: sqlite3.DatabaseError) -> None:
        if not self.saving or isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            raise error  # our own mistake, not the disk's
        if not self.falls_back_to_memory:
            raise self._refusal(error) from None
        with closing(self._db) as disk:
            self._play_from_memory(*salvage(disk))

    def _play_from_memory(self, rows: Rows, lost: set[Loss]) -> None:
        """Damage is told now, since a full disk may put off the rescue of the file."""
        if lost:
            rows = with_damage_noted(rows, lost)
            self._count_rescue()
        self._db, self._copied, self.saving = files.in_memory(rows), rows, False
        self.faults += 1

    def _refusal(self, error: Exception) -> Refused:
        cause = getattr(error, "strerror", None) or str(error)
        if isinstance(error, FileExistsError):
            cause = "it is a file, not a folder"
        return Refused(f"cannot write to the data folder {self.folder}: {cause}")


class Copy(Database):
    """Rows in memory, to be read like a database. Nothing that is done to it reaches a disk."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        super().__init__(Path(), exclusive=False, falls_back_to_memory=False)
        del self._rows  # SQLite has its own copy

    def keep_aside(self, stem: str, data: object) -> None:
        """The original still has it."""

    def _open(self) -> sqlite3.Connection:
        return files.in_memory(self._rows)

    def _note_progress(self) -> None:
        """It has no folder."""
