"""Random numbers that depend on a key alone, never on how many were drawn before.

That is why undo cannot re-roll, and why a seed deals the same game on every Python.
"""

import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")


class Luck:
    """The numbers for one key, such as a seed, a turn and what they are wanted for."""

    def __init__(self, *key: str | int) -> None:
        self._key = "/".join(map(str, key)).encode()

    def numbers(self, count: int) -> tuple[int, ...]:
        """Asking for more only appends: a third die leaves the first two as they fell."""
        return struct.unpack(f"<{count}Q", shake_128(self._key).digest(8 * count))

    def dice(self, count: int) -> list[int]:
        return [number % 6 + 1 for number in self.numbers(count)]

    def choice(self, among: Sequence[T]) -> T:
        return among[self.numbers(1)[0] % len(among)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        ranks = self.numbers(len(items))
        return [items[i] for i in sorted(range(len(items)), key=ranks.__getitem__)]
