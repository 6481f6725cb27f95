"""Who may use the owner's page, and for how long: the one-time code and the token that it buys."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, inf
from pathlib import Path

from device.box.owner.code_lock import wait_after
from device.box.owner_page import text
from device.box.phones.door import CODE_LETTERS, key_of, new_token
from device.errors import Refused
from device.files.backups.durable import put

CODE_LENGTH = 8
CODE_SECONDS = 5 * 60
FIRST_WAIT, LONGEST_WAIT = 5, 5 * 60
GUESSES_AT_ONE_CODE = 200
"""From all addresses together. A code that has been guessed at so often is withdrawn."""
REMEMBERED_ADDRESSES = 1024
UNUSED_SECONDS = 15 * 60
UNUSED_SECONDS_OF_A_HOST = 45 * 60
"""A quiz night has breaks."""
LONGEST_SECONDS = 6 * 3600
COMING_BACK_SECONDS = 15 * 60
"""After a start, for so long may the browser that a power cut shut out ask to be let in again."""
NOTE = "owners-page.txt"
"""In the data folder while the page is open. It opens nothing, and no backup holds it."""


@dataclass
class Holder:
    """The one browser that the page is open to."""

    mark: str
    """Of its token and its address together, so that the token is of no use from elsewhere."""
    since: float
    used_at: float


class Gate:
    """Only memory says that the page is open, so a power cut closes it."""

    def __init__(self, data: Path, now: Callable[[], float], started_at: float) -> None:
        self._note, self._now, self._started_at = data / NOTE, now, started_at
        self._code, self._code_ends = "", -inf
        self._wrong: dict[str, tuple[int, float]] = {}
        """By address: how many wrong guesses, and until when it must wait."""
        self._guesses = 0
        self.holder: Holder | None = None
        self._cut_off = ""
        with suppress(OSError, ValueError):
            self._cut_off = self._note.read_text("ascii")

    @property
    def code(self) -> str:
        """Empty unless one is on the box's screen and can still be used."""
        return self._code if self._now() < self._code_ends else ""

    @property
    def code_ends(self) -> float:
        return self._code_ends if self.code else inf

    def make_a_code(self) -> None:
        """The owner is at the box, so whoever had to wait may try again."""
        self._code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._code_ends, self._guesses = self._now() + CODE_SECONDS, 0
        self._wrong.clear()

    def withdraw_the_code(self) -> None:
        self._code = ""

    def exchange(self, typed: str, address: str) -> str:
        """A token for the code. Raises Refused, even for the right one while that address waits."""
        wrong, until = self._wrong.get(address, (0, -inf))
        if self._now() < until:
            raise Refused(text.WAIT(count=ceil(until - self._now())))
        letters = "".join(filter(str.isalnum, typed)).upper().encode(errors="replace")
        if not (self.code and secrets.compare_digest(letters, self.code.encode())):
            self._count_a_guess(address, wrong + 1)
            raise Refused(text.WRONG_CODE)
        self.withdraw_the_code()
        token, _ = new_token()
        self._open_to(_mark(token, address))
        return token

    def admits(self, token: str, address: str) -> bool:
        return bool(self.holder and secrets.compare_digest(_mark(token, address), self.holder.mark))

    def was_cut_off(self, token: str, address: str) -> bool:
        """Whether the page was open to this browser when the box last stopped."""
        is_soon = self._now() < self._started_at + COMING_BACK_SECONDS
        return is_soon and secrets.compare_digest(_mark(token, address), self._cut_off)

    def open_again(self) -> None:
        """Only once the owner's own code has been entered at the box."""
        if self._cut_off:
            self._open_to(self._cut_off)

    def note_a_use(self) -> None:
        if self.holder:
            self.holder.used_at = self._now()

    def closes_at(self, is_hosting: bool) -> float:
        if not self.holder:
            return inf
        unused = UNUSED_SECONDS_OF_A_HOST if is_hosting else UNUSED_SECONDS
        return min(self.holder.used_at + unused, self.holder.since + LONGEST_SECONDS)

    def close(self) -> None:
        self.holder, self._cut_off = None, ""
        with suppress(OSError):
            self._note.unlink()

    def _open_to(self, mark: str) -> None:
        self.holder, self._cut_off = Holder(mark, self._now(), self._now()), ""
        with suppress(OSError):  # then a power cut costs the owner a new code
            put(self._note, mark.encode())

    def _count_a_guess(self, address: str, wrong: int) -> None:
        self._wrong[address] = wrong, self._now() + wait_after(wrong, FIRST_WAIT, LONGEST_WAIT)
        if len(self._wrong) > REMEMBERED_ADDRESSES:
            del self._wrong[next(iter(self._wrong))]
        self._guesses += 1
        if self._guesses >= GUESSES_AT_ONE_CODE:
            self.withdraw_the_code()


def _mark(token: str, address: str) -> str:
    return key_of(f"{address} {token}")
