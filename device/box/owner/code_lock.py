"""Checks the owner's code, and makes whoever guesses wait longer each time."""

from collections.abc import Callable, Sequence

from device.files.settings.model import PUBLISHED_CODE
from device.store import keys
from device.store.store import Store
from hal.parts import Clock

FREE_TRIES = 3
FIRST_WAIT, LONGEST_WAIT = 60, 15 * 60


def wait_after(wrong_tries: int, first: int, longest: int) -> int:
    """In seconds: none at first, and then twice as long after each."""
    beyond = wrong_tries - FREE_TRIES
    return min(first << min(beyond, 10), longest) if beyond >= 0 else 0


class CodeLock:
    """The box has no clock, so a restart begins the wait again, in full."""

    def __init__(self, store: Store, clock: Clock, code: Callable[[], Sequence[str]]) -> None:
        self._store, self._clock, self._code = store, clock, code
        self._waiting_since = clock.now()

    @property
    def code(self) -> tuple[str, ...]:
        """Empty if the owner has one that cannot be read. Nothing opens the menu then."""
        return tuple(self._code())

    @property
    def is_new(self) -> bool:
        """The published code leads only to choosing another."""
        return self.code == PUBLISHED_CODE

    @property
    def seconds_to_wait(self) -> float:
        wait = wait_after(self._wrong_tries, FIRST_WAIT, LONGEST_WAIT)
        return max(0.0, self._waiting_since + wait - self._clock.now())

    def opens_to(self, arrows: Sequence[str]) -> bool:
        """A wrong try is saved before it shows, so that pulling the plug does not undo it."""
        right = bool(arrows) and tuple(arrows) == self.code
        tries = 0 if right else self._wrong_tries + 1
        if arrows and not self.is_new and tries != self._wrong_tries:
            self._store.keep(keys.WRONG_CODES, {" ".join(self.code): tries})
            self._waiting_since = self._clock.now()
        return right

    @property
    def _wrong_tries(self) -> int:
        """At the present code, so that an owner who resets it from the card need not wait."""
        tries = self._store.recall(keys.WRONG_CODES, dict[str, int](), dict[str, int])
        return tries.get(" ".join(self.code), 0)
