"""The venue's network, by Wi-Fi or by cable."""

import re
import socket
from collections.abc import Callable
from contextlib import suppress
from math import inf

from device.network.computer import Computer, Fault, Link
from device.network.messages import State, Status, Wish
from device.network.systems import System

TRIES_EVERY = 30.0
SHORT_NAME = re.compile(r"(?=.{3,24}$)[a-z0-9-]+(\.[a-z0-9-]+)+")


class Cable:
    """It needs no radio, and so no country."""

    def __init__(self, system: System) -> None:
        self._system, self._names = system, ShortNames(system)

    def start(self) -> None:
        self._system.use_the_cable()

    def look(self) -> Status:
        connected = [link for link in self._system.ways_in() if link.is_connected]
        if not connected:
            raise Fault(State.NO_CABLE)
        return self._names.status_of(max(connected, key=lambda link: bool(link.address)))

    def stop(self) -> None:
        self._system.leave_the_cable()


class Wifi:
    """A Wi-Fi that is in range and cannot be joined is put down to the password.

    The Pi's radio may do the handshake itself, and then says no more than that it has failed.
    """

    def __init__(
        self, wish: Wish, radio: str, computer: Computer, system: System, now: Callable[[], float]
    ) -> None:
        self._wish, self._radio, self._computer, self._system = wish, radio, computer, system
        self._names, self._now, self._next_try = ShortNames(system), now, inf

    def start(self) -> None:
        self._computer.run("iw", "reg", "set", self._wish.country)
        self._system.join(self._wish, self._radio)

    def look(self) -> Status:
        computer, radio, name = self._computer, self._radio, self._wish.name
        link = computer.link(radio)
        if link.is_connected and computer.is_on(radio, name):
            self._next_try = inf
            return self._names.status_of(link)
        is_in_range = computer.hears(radio, name)
        # A Pi that has fallen back to its maker's Wi-Fi is left there while ours is out of range.
        if self._now() >= self._next_try and (is_in_range or not link.is_connected):
            self._system.try_again(radio)
            self._next_try = inf
        self._next_try = min(self._next_try, self._now() + TRIES_EVERY)
        raise Fault(State.WRONG_PASSWORD if is_in_range else State.NOT_FOUND)

    def stop(self) -> None:
        self._system.leave(self._radio)


class ShortNames:
    """Many routers name each device that they serve. Asking opens no port, as mDNS would."""

    def __init__(self, system: System) -> None:
        self._system, self._status = system, Status()

    def status_of(self, link: Link) -> Status:
        if not link.address:
            raise Fault(State.NO_ADDRESS)
        if link.address != self._status.address:
            self._status = Status(State.UP, link.address, self._name_of(link))
        return self._status

    def _name_of(self, link: Link) -> str:
        """Only one that leads back here."""
        with suppress(Fault, OSError, UnicodeError):
            self._system.use_the_routers_names(link)
            name = socket.gethostbyaddr(link.address)[0].lower()
            if SHORT_NAME.fullmatch(name) and socket.gethostbyname(name) == link.address:
                return name
        return ""
