"""A second copy of the evening, so that damage to the saves lifts nobody's limit."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from device.engine import codec
from device.errors import Damaged
from device.session.evening import Evening
from device.session.evening_formats import load_evening

NAME = "evening-spare.json"


class SpareEvening:
    """The evening as if the open match had been added up, in a file beside the database.

    It is written in place and not synced: a power cut is the database's to survive, and renaming a
    draft makes ext4 flush it, which costs more than all the rest of a press.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self._at_least: dict[str, int] = {}
        """By name, this copy's counts, until they have been compared with the saves'."""
        self.in_the_match: dict[str, int] = {}
        """By name, what the open match has handed out."""

    def restore_limits(self, saved: Evening) -> Evening:
        """The saved evening, knowing of everybody in this copy, and of who is not drinking.

        Their counts must wait for `restore_counts`, since part of them may be in the open match.
        """
        spare = self._read()
        if spare is None:
            return saved
        self._at_least = {person.name: person.drinks for person in spare.people}
        if not saved.people:
            return replace(spare, people=[replace(person, drinks=0) for person in spare.people])
        for person in spare.people:
            if known := saved.find(person.name):
                known.drinking &= person.drinking
        saved.remember_guests(
            person
            for person in (*spare.earlier_guests, *spare.people)
            if person.has_limit and not saved.find(person.name)
        )
        return saved

    def restore_counts(self, evening: Evening, in_the_match: dict[str, int]) -> None:
        """Raises any count that the saves have lost part of. Only the first call can do so."""
        at_least, self._at_least, self.in_the_match = self._at_least, {}, in_the_match
        for person in evening.people:
            earlier = at_least.get(person.name, 0) - in_the_match.get(person.name, 0)
            person.drinks = max(person.drinks, earlier)

    def added_up(self, evening: Evening) -> Evening:
        """A copy, with the open match's counts in it."""
        whole = replace(evening, people=[replace(person) for person in evening.people])
        for name, count in self.in_the_match.items():
            whole.person(name).drinks += count
        for person in whole.people:
            person.drinks = max(person.drinks, self._at_least.get(person.name, 0))
        return whole

    def _read(self) -> Evening | None:
        with suppress(OSError, ValueError, Damaged):
            text = self._path.read_text("utf-8")
            return load_evening(codec.load(dict[str, Any], codec.from_json(text)))
        return None

    def write(self, evening: Evening) -> None:
        """A disk that refuses is the database's to report."""
        with (
            suppress(OSError),
            open(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file,
        ):
            file.write(codec.to_json(codec.dump(self.added_up(evening))).encode())
            file.truncate()

    def delete(self) -> None:
        """Raises OSError."""
        self._path.unlink(missing_ok=True)
