"""A match's log in the database."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from device.engine import codec
from device.engine.dealer import REAL
from device.engine.log import ENTRY_TYPES, Step
from device.engine.setup import MatchSetup
from device.engine.state import MAX_TEAMS
from device.errors import Damaged
from device.store.database import Database

MOST_PAGES = 400
"""Of 4 KiB. Past this the oldest steps go, and with them the oldest matches."""
FEWEST_STEPS = 300
"""Always kept, so undo reaches this far back less a turn."""
PRUNE_EVERY = 20


class SavedMatch:
    """A `Log` whose every step is on the disk before `append` returns."""

    def __init__(self, db: Database, setup: str, row: tuple[int, int, int, int] | None) -> None:
        self._db, self._setup, self._stored = db, setup, row is not None
        if row is None:
            row = (_unused_id(db), 0, 0, False)
        self.id, self.peeks, self.failed_resumes, self.closed = row
        self.appended = 0
        """How many steps have been added since it was opened."""

    @property
    def setup(self) -> MatchSetup:
        setup: MatchSetup = codec.load(MatchSetup, codec.from_json(self._setup))
        if setup.chance not in REAL or not 0 < len(setup.players) <= MAX_TEAMS:
            raise Damaged("a match's set-up makes no sense")
        return setup

    def append(self, step: Step) -> None:
        insert = "INSERT INTO steps (match, entry, snapshot) VALUES (?, ?, ?)"
        row = (self.id, codec.to_json(step.entry), step.snapshot)
        if self.appended % PRUNE_EVERY:
            self._db.write(insert, *row)
        else:
            with self._db.transaction():
                self._prune()
                if not self._stored:
                    self._db.write(
                        "INSERT INTO matches (id, terms) VALUES (?, ?)", self.id, self._setup
                    )
                self._db.write(insert, *row)
        self._stored = True
        self.appended += 1

    def newest_first(self) -> Iterator[Step]:
        return (step for _, step in self._numbered())

    def _numbered(self) -> Iterator[tuple[int, Step]]:
        # Only the latest match is ever open, so its steps are the last in the table.
        query = "SELECT * FROM steps WHERE seq < ? ORDER BY seq DESC LIMIT 3"
        before = 1 << 62
        while rows := self._db.read(query, before):
            for seq, match, entry, snapshot in rows:
                if match != self.id:
                    return
                yield seq, Step(_checked_entry(entry), snapshot)
            before = rows[-1][0]

    def drop(self, count: int, peeked: bool) -> None:
        with self._db.transaction():
            self._db.write(
                "DELETE FROM steps WHERE seq IN (SELECT seq FROM steps ORDER BY seq DESC LIMIT ?)",
                count,
            )
            if peeked:
                self._db.write("UPDATE matches SET peeks = peeks + 1 WHERE id = ?", self.id)
        self.peeks += peeked

    def amend_notes(self, steps: int, changes: dict[str, Any]) -> None:
        with self._db.transaction():
            for seq, (entry, _) in islice(self._numbered(), steps):
                amended = codec.to_json(entry | {"notes": entry.get("notes", {}) | changes})
                self._db.write("UPDATE steps SET entry = ? WHERE seq = ?", amended, seq)

    def count_steps(self) -> int:
        return int(self._db.read("SELECT count(*) FROM steps WHERE match = ?", self.id)[0][0])

    def count_failed_resumes(self, count: int) -> None:
        self._db.write("UPDATE matches SET failed_resumes = ? WHERE id = ?", count, self.id)
        self.failed_resumes = count

    def close(self) -> None:
        self._db.write("UPDATE matches SET closed = 1 WHERE id = ?", self.id)
        self.closed = True

    def raw(self) -> dict[str, Any]:
        """All of it as it is stored, for a copy that is kept aside."""
        steps = self._db.read("SELECT entry, snapshot FROM steps WHERE match = ?", self.id)
        return {"terms": self._setup, "steps": steps}

    def _prune(self) -> None:
        pages, free = (self._db.read(f"PRAGMA {n}_count")[0][0] for n in ("page", "freelist"))
        if pages - free <= MOST_PAGES:
            return
        self._db.write(
            """DELETE FROM steps WHERE seq <= min(
                (SELECT min(seq) FROM steps) + ?,
                (SELECT max(seq) FROM steps) - ?,
                (SELECT max(seq) FROM steps WHERE snapshot IS NOT NULL) - 1)""",
            3 * PRUNE_EVERY,
            FEWEST_STEPS,
        )
        self._db.write(
            "DELETE FROM matches WHERE id < (SELECT match FROM steps ORDER BY seq LIMIT 1)"
        )


def _unused_id(db: Database) -> int:
    """Past the newest step's too, since the first release could rescue steps without a match."""
    query = """SELECT max(
        coalesce((SELECT max(id) FROM matches), 0),
        coalesce((SELECT match FROM steps ORDER BY seq DESC LIMIT 1), 0))"""
    return int(db.read(query)[0][0]) + 1


def _checked_entry(text: str) -> dict[str, Any]:
    entry: dict[str, Any] = codec.load(dict[str, Any], codec.from_json(text))
    for key in entry.keys() & ENTRY_TYPES.keys():
        codec.load(ENTRY_TYPES[key], entry[key])
    return entry
