"""What damage has cost. It is noted in the saves, so it waits there until the box has told it."""

import os
from collections.abc import Iterable
from enum import Enum

from device.store import keys

UNTOLD = "untold_loss:"
"""Begins the key of one kept value for each loss, so that noting one needs no read."""
REPORT_SHELF = "nights"


class Loss(Enum):
    """A part of the saves that is gone, whole or in part. The values are stored."""

    GAME = "game"
    REPORT = "report"
    DECKS = "decks"
    NAMES = "names"
    PACK_SWITCHES = "pack switches"
    RESULTS = "quiz results"
    LATEST = "latest changes"
    OTHER = "other"
    """Something was damaged that nobody will miss, or that the box has a second copy of."""


OF_A_TABLE = {
    "kept": {Loss.NAMES, Loss.PACK_SWITCHES, Loss.RESULTS},
    "shelves": {Loss.REPORT, Loss.DECKS},
    "matches": {Loss.GAME},
    "steps": {Loss.GAME},
}
EVERYTHING = frozenset(loss for lost in OF_A_TABLE.values() for loss in lost)


def of_a_key(key: str) -> Loss:
    if key in keys.OF_QUIZ_NIGHTS:
        return Loss.RESULTS
    return {keys.EVENING: Loss.NAMES, keys.PACK_SWITCHES: Loss.PACK_SWITCHES}.get(key, Loss.OTHER)


def of_a_shelf(shelf: str) -> Loss:
    return Loss.REPORT if shelf == REPORT_SHELF else Loss.DECKS


def key_of(loss: Loss) -> str:
    return UNTOLD + loss.value


def noted_in(kept_keys: Iterable[object]) -> set[Loss]:
    found = set(kept_keys)
    return {loss for loss in Loss if key_of(loss) in found}


def notes(lost: Iterable[Loss]) -> list[tuple[object, ...]]:
    """The rows of the table `kept` that record this damage."""
    untold = [(key_of(loss), "true") for loss in lost or [Loss.OTHER]]
    return [*untold, (keys.LAST_DAMAGE, f'"{os.urandom(6).hex()}"')]


def in_english(lost: Iterable[Loss]) -> str:
    """For the command line."""
    parts = [loss.value for loss in Loss if loss in set(lost) - {Loss.OTHER}]
    return f"lost, whole or in part: {', '.join(parts)}" if parts else "nothing is known to be lost"
