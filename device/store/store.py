"""One data folder. All that is read from it has its type checked on the way out."""

import sqlite3
from pathlib import Path
from typing import Any, Self, TypeVar

from device.engine import codec
from device.engine.setup import MatchSetup
from device.errors import Damaged, Refused
from device.store import files, keys, losses
from device.store.database import Copy, Database
from device.store.matches import SavedMatch
from device.store.rows import Rows, with_damage_noted
from device.store.shelves import StoredShelf

T = TypeVar("T")


class Store:
    """Matches, shelves, and small values that the box keeps by key."""

    def __init__(self, db: Database) -> None:
        self.db = db

    @classmethod
    def open(
        cls, folder: Path, exclusive: bool = False, falls_back_to_memory: bool = False
    ) -> Self:
        """Playing matches takes `exclusive`. A box `falls_back_to_memory` if its disk fails."""
        return cls(Database(folder, exclusive, falls_back_to_memory))

    @classmethod
    def of(cls, rows: Rows) -> Self:
        """In memory."""
        return cls(Copy(rows))

    @classmethod
    def copy_of(cls, folder: Path) -> Self:
        """For commands that only read. Damage is noted in the copy, and counts as a rescue."""
        try:
            if folder.is_file():
                raise Refused(f"cannot read the data folder {folder}: it is a file, not a folder")
            rows, lost = files.read_unchanged(folder)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise Refused(f"cannot read the data folder {folder}: {cause}") from None
        store = cls.of(with_damage_noted(rows, lost) if lost else rows)
        store.db.rescues = int(bool(lost))
        return store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()

    def shelf(self, name: str) -> StoredShelf:
        return StoredShelf(self.db, name)

    def recall(self, key: str, default: T, kind: Any = None) -> T:
        """A kept value of this type, or else of the default's. One of another type is set aside."""
        for (text,) in self.db.read("SELECT value FROM kept WHERE key = ?", key):
            try:
                value: T = codec.load(kind or type(default), codec.from_json(text))
                return value
            except Damaged:
                self.set_aside(key)
        return default

    def keep(self, key: str, value: Any) -> None:
        """`value` is JSON data."""
        self.db.write("INSERT OR REPLACE INTO kept VALUES (?, ?)", key, codec.to_json(value))

    def set_aside(self, key: str) -> None:
        """Drop a kept value that turned out to be damaged, and keep a copy."""
        damaged = dict(self.db.read("SELECT key, value FROM kept WHERE key = ?", key))
        with self.db.transaction():
            self.db.write("DELETE FROM kept WHERE key = ?", key)
            self.db.rescue(damaged, losses.of_a_key(key))

    def new_match(self, setup: MatchSetup) -> SavedMatch:
        """Nothing is stored until its first step."""
        return SavedMatch(self.db, codec.to_json(setup._asdict()), None)

    def latest_match(self) -> SavedMatch | None:
        rows = self.db.read(
            """SELECT terms, id, peeks, failed_resumes, closed FROM matches
            WHERE id = (SELECT match FROM steps ORDER BY seq DESC LIMIT 1)"""
        )
        return SavedMatch(self.db, rows[0][0], rows[0][1:]) if rows else None

    def forget_matches(self) -> None:
        """Really forget: matches and results hold names, and freed pages would show them."""
        with self.db.transaction():
            self.db.write("DELETE FROM steps")
            self.db.write("DELETE FROM matches")
            self.db.write("DELETE FROM kept WHERE key IN (?, ?)", *keys.OF_QUIZ_NIGHTS)
        self.db.scrub()


class Counter:
    """How often each of some things has happened on this box, such as each game being played."""

    def __init__(self, store: Store, key: str) -> None:
        self._store, self._key = store, key
        self.counts()  # so that damage is found, and told, as the box starts

    def counts(self) -> dict[str, int]:
        return self._store.recall(self._key, dict[str, int](), dict[str, int])

    def add(self, what: str, more: int = 1) -> None:
        counts = self.counts()
        self._store.keep(self._key, counts | {what: counts.get(what, 0) + more})
