"""Who may come in: the table's code, wrong guesses, and the tokens that stand for a seat."""

import secrets
from collections import deque
from collections.abc import Callable
from hashlib import sha256

from device.box.drawing.qr_code import modules_of
from device.box.network.network import Network
from device.box.network.wording import of_the_wifi_to_join
from device.box.phones import text
from device.box.phones.page import Invitation
from device.errors import Refused
from device.session.saves import Saves

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels, so that no code is a word, and nothing that looks like a digit."""
CODE_LENGTH = 5
GUESSING_WINDOW = 60.0
GUESSES_FROM_ONE, GUESSES_IN_ALL = 5, 60


def new_token() -> tuple[str, str]:
    """For the phone to keep, and what the box keeps of it."""
    token = secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    """A save or a backup holds only this, which opens no seat."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Door:
    """The code belongs to the evening, so each new table has another."""

    def __init__(self, saves: Saves, now: Callable[[], float], network: Network | None) -> None:
        self._saves, self._now = saves, now
        self._wrong: deque[tuple[float, str]] = deque()
        self.network = network
        """None where the box leaves the network to its computer."""
        self._servers_address = ""
        self.visitors: Callable[[], int] = int
        """How many devices have a page open, with a seat or without."""
        self.is_shown = False
        """The code is on the box's screen."""

    def open(self, address: str) -> None:
        """A server is linked. On the box's own network, only the keeper knows the address."""
        self._servers_address = address
        if self.network:
            self.network.is_served = True

    def close(self) -> None:
        if self.network:
            self.network.is_served = False

    @property
    def address(self) -> str:
        """Where the server is. Empty without one."""
        return self.network.address if self.network else self._servers_address

    @property
    def is_offered(self) -> bool:
        """Phones can join, or are meant to be able to."""
        return not self.network.is_off if self.network else bool(self.address)

    @property
    def wifi(self) -> str:
        """A sentence that names the Wi-Fi to join, if the box knows of one."""
        return of_the_wifi_to_join(self.network) if self.network else ""

    @property
    def code(self) -> str:
        evening = self._saves.evening
        if not evening.code:
            evening.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            self._saves.keep_evening()
        return evening.code

    def check(self, code: str, sender: str, neighbours: int = 0) -> None:
        """Raises Refused. Past the limit not even the right code is taken, or it would show.

        A whole room may be behind one address, so each phone that has joined from it adds a guess.
        """
        while self._wrong and self._wrong[0][0] < self._now() - GUESSING_WINDOW:
            self._wrong.popleft()
        own = sum(address == sender for _, address in self._wrong)
        if own >= GUESSES_FROM_ONE + neighbours or len(self._wrong) >= GUESSES_IN_ALL:
            raise Refused(text.TOO_MANY_GUESSES)
        typed = "".join(code.split()).upper().encode(errors="replace")
        if not secrets.compare_digest(typed, self.code.encode()):
            self._wrong.append((self._now(), sender))
            raise Refused(text.WRONG_CODE)

    def invitation(self) -> Invitation | None:
        if not self.address or self._saves.evening.is_locked:
            return None
        modules = modules_of(f"HTTP://{self.address}/J/{self.code}".upper())
        return Invitation(address=self.address, code=self.code, modules=modules)
