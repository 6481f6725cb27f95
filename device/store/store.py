"""One data folder. All that is read from it has its type checked on the way out."""

from pathlib import Path
from typing import Any, Self, TypeVar

from device.engine import codec
from device.engine.terms import Terms
from device.errors import Damaged
from device.store.database import Database
from device.store.matches import SavedMatch
from device.store.shelves import StoredShelf

T = TypeVar("T")


class Store:
    """Matches, shelves, and small values that the box keeps by key."""

    def __init__(self, db: Database) -> None:
        self.db = db

    @classmethod
    def open(cls, folder: Path, exclusive: bool = False, patient: bool = False) -> Self:
        """Playing matches takes `exclusive`. A `patient` store outlasts a failing disk."""
        return cls(Database(folder, exclusive, patient))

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
        self.db.rescue(dict(self.db.read("SELECT key, value FROM kept WHERE key = ?", key)))
        self.db.write("DELETE FROM kept WHERE key = ?", key)

    def new_match(self, terms: Terms) -> SavedMatch:
        """Nothing is stored until its first step."""
        return SavedMatch(self.db, codec.to_json(terms._asdict()), None)

    def latest_match(self) -> SavedMatch | None:
        rows = self.db.read(
            """SELECT terms, id, peeks, failed_resumes, closed FROM matches
            WHERE id = (SELECT match FROM steps ORDER BY seq DESC LIMIT 1)"""
        )
        return SavedMatch(self.db, rows[0][0], rows[0][1:]) if rows else None

    def forget_matches(self) -> None:
        """Really forget: matches hold names, and freed pages would still show them."""
        with self.db.together():
            self.db.write("DELETE FROM steps")
            self.db.write("DELETE FROM matches")
        self.db.scrub()
