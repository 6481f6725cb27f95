"""The record of a match: one step for each answer or act."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

ENTRY_TYPES = {
    "start": bool,
    "prompt": str,
    "player": int | None,
    "value": str | int,
    "by_bot": bool,
    "by_box": bool,
    "timed": bool,
    "sealed": int,
    "act": str,
    "name": str,
    "bot": bool,
    "chance": list[tuple[str, list[int] | str | int | None]],
    "unseen": bool,
    "notes": dict[str, list[int] | int | str],
}
"""Every key that a step's entry can have."""


class Step(NamedTuple):
    """One answer or act, with all that followed from it up to the next question."""

    entry: dict[str, Any]
    """{"prompt", "player", "value"} or an act's call, with "chance" for what chance decided.

    In a round, "sealed" is how many of its answers came before this one.
    A match's first entry is {"start": true}. The box keeps its own records under "notes".
    """
    snapshot: str | None
    """Present if the step reached a break between turns."""


class Log(Protocol):
    """Where a match keeps its steps."""

    peeks: int
    """How many times a reveal was undone."""

    def append(self, step: Step) -> None: ...

    def newest_first(self) -> Iterator[Step]: ...

    def drop(self, count: int, peeked: bool) -> None:
        """Forget the newest steps."""

    def amend_notes(self, steps: int, changes: dict[str, Any]) -> None:
        """Change the box's notes on so many of the newest steps."""


class MemoryLog:
    """A log that lasts as long as the process."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.peeks = 0

    def append(self, step: Step) -> None:
        self.steps.append(step)

    def newest_first(self) -> Iterator[Step]:
        yield from reversed(self.steps)

    def drop(self, count: int, peeked: bool) -> None:
        del self.steps[len(self.steps) - count :]
        self.peeks += peeked

    def amend_notes(self, steps: int, changes: dict[str, Any]) -> None:
        for entry, _ in self.steps[-steps:]:
            entry["notes"] = entry.get("notes", {}) | changes


def back_to_a_snapshot(newest_first: Iterator[Step]) -> list[Step]:
    """The newest snapshot's step and those after it, oldest first. Empty if there is none."""
    steps = []
    for step in newest_first:
        steps.append(step)
        if step.snapshot:
            return steps[::-1]
    return []
