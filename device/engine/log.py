"""The record of a match: one step for each answer or act."""

import json
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, NamedTuple, Protocol

from device.engine.state import Player, State


class Step(NamedTuple):
    entry: dict[str, Any]
    """{"prompt", "player", "value"} or an act's call, with "chance" for what it revealed.

    A match's first entry is {"start": true}.
    """
    snapshot: str | None
    """Present if the step reached a break between turns."""


class Log(Protocol):
    peeks: int
    """How many times a reveal was undone."""

    def append(self, step: Step) -> None: ...

    def newest_first(self) -> Iterator[Step]: ...

    def drop(self, count: int, peeked: bool) -> None:
        """Forget the newest steps."""


class MemoryLog:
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


def read_summary(log: Log) -> State[Player] | None:
    """The players and winners at the last break between turns, read without running any rules."""
    shared = {field.name for field in fields(Player)}
    try:
        saved = json.loads(next(s.snapshot for s in log.newest_first() if s.snapshot))["state"]
        players = [Player(**{key: p[key] for key in p.keys() & shared}) for p in saved["players"]]
        return State({}, players, winners=saved["winners"])
    except (ValueError, KeyError, TypeError, AttributeError, StopIteration):
        return None
