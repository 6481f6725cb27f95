"""What one client, and all of them together, may ask of the server."""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: int
    each_second: int


MESSAGE_BYTES = 4096
MESSAGES = Rate(40, 20)
"""Of one socket. Pings and the parts of a split message count too."""
SIMULATORS_MESSAGES = Rate(400, 200)
"""The simulator's page sends one for every key that goes down or up."""
BYTES = Rate(64 * 1024, 32 * 1024)
"""Of one connection, its request included."""

OWNERS_MESSAGE_BYTES = 40 * 1024
OWNERS_MESSAGES = Rate(2500, 500)
OWNERS_BYTES = Rate(80 * 1024 * 1024, 16 * 1024 * 1024)
"""These three take over once the game has let a socket in. A burst holds the largest upload."""

CONNECTIONS_FROM_ONE_ADDRESS = 160
"""Behind a router, a quiz night's 32 phones have one address, and each loads six files at once."""
CONNECTIONS_IN_ALL = 640
CONNECTIONS_FROM_THIS_COMPUTER = 128
"""Counted apart, so that a full room cannot shut out the box's own page or its TV."""
NEW_CONNECTIONS = Rate(1200, 100)
"""From one address. Every file and picture takes one."""
NEW_SOCKETS = Rate(96, 4)
"""From one address."""
SECONDS_AFTER_A_FLOOD = 10
MESSAGES_AFTER_A_FLOOD = 4
"""What a new socket from a flood's address starts with: enough to join, and so few that connecting
again and again earns less than one socket may send. Its neighbours behind a router notice nothing.
"""
REMEMBERED_ADDRESSES = 1024
WELCOME_SECONDS = 6 * 60 * 60
"""On the hotspot, an address that has been silent for so long may be another phone's by now."""

REQUEST_SECONDS = 10
UNREAD_BYTES = 256 * 1024
UNREAD_SECONDS = 10
PING_SECONDS = 20
PONG_SECONDS = 10

PICTURE_CACHE_BYTES = 2 * 1024 * 1024


class Allowance:
    """What is left of a rate. It refills when asked, so it needs no timer."""

    def __init__(self, rate: Rate, at_first: int | None = None) -> None:
        self._rate = rate
        self._left = float(rate.burst if at_first is None else at_first)
        self._counted_at = monotonic()

    def take(self, amount: int = 1) -> bool:
        now = monotonic()
        earned = (now - self._counted_at) * self._rate.each_second
        self._left, self._counted_at = min(self._left + earned, self._rate.burst), now
        if self._left < amount:
            return False
        self._left -= amount
        return True


class Recent:
    """Addresses, each until so many seconds after it was last added. The oldest makes room."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._added_at: dict[str, float] = {}

    def add(self, address: str) -> None:
        self._added_at.pop(address, None)
        self._added_at[address] = monotonic()
        if len(self._added_at) > REMEMBERED_ADDRESSES:
            del self._added_at[next(iter(self._added_at))]

    def __contains__(self, address: str) -> bool:
        added_at = self._added_at.get(address)
        return added_at is not None and monotonic() - added_at < self._seconds
