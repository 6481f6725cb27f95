"""Who may connect, and who counts as this computer. Addresses decide, and no header does."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from device.network import THIS_COMPUTER
from device.web import limits
from device.web.limits import Allowance


class Peer(NamedTuple):
    """The two ends of a connection."""

    address: str
    arrived_at: str

    @property
    def is_this_computer(self) -> bool:
        """Whoever uses the players' address is a player, even at this keyboard."""
        return self.address == self.arrived_at == THIS_COMPUTER


class Admission:
    """Counts the open connections, and how fast each address makes new ones."""

    def __init__(self) -> None:
        self._own = 0
        self._others: Counter[str] = Counter()
        self._flooded = limits.Recent(limits.SECONDS_AFTER_A_FLOOD)
        self._allowance = lru_cache(2 * limits.REMEMBERED_ADDRESSES)(
            lambda address, rate: Allowance(rate)
        )

    def enter(self, peer: Peer) -> bool:
        """Whether it is let in. If so, `leave` must follow."""
        if peer.is_this_computer:
            if self._own >= limits.CONNECTIONS_FROM_THIS_COMPUTER:
                return False
            self._own += 1
            return True
        if (
            self._others[peer.address] >= limits.CONNECTIONS_FROM_ONE_ADDRESS
            or self._others.total() >= limits.CONNECTIONS_IN_ALL
            or not self._allowance(peer.address, limits.NEW_CONNECTIONS).take()
        ):
            return False
        self._others[peer.address] += 1
        return True

    def leave(self, peer: Peer) -> None:
        if peer.is_this_computer:
            self._own -= 1
        else:
            # Unlike `subtract`, this forgets an address that is down to none.
            self._others -= Counter([peer.address])

    def note_a_flood(self, peer: Peer) -> None:
        if not peer.is_this_computer:
            self._flooded.add(peer.address)

    def messages_for(self, peer: Peer) -> Allowance:
        """Of a new socket."""
        has_flooded = peer.address in self._flooded
        return Allowance(limits.MESSAGES, limits.MESSAGES_AFTER_A_FLOOD if has_flooded else None)

    def may_open_socket(self, peer: Peer) -> bool:
        return peer.is_this_computer or self._allowance(peer.address, limits.NEW_SOCKETS).take()
