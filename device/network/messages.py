"""What the game asks of the network's keeper, and what the keeper says back."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, Protocol

from msgspec import Struct

Mode = Literal["off", "hotspot", "venue"]
HOTSPOT_ADDRESS = "10.9.8.7"
HOTSPOT_PLACES = 7
"""A Pi's stock firmware takes 7 to 10 phones, and some versions crash past their limit."""


class Wish(Struct, frozen=True):
    """A venue with no name is the cable, and one with no password is an open Wi-Fi."""

    mode: Mode = "off"
    name: str = ""
    password: str = ""
    country: str = ""

    def __repr__(self) -> str:
        return f"Wish({self.mode}, {self.name!r}, {self.country})"

    @property
    def needs_the_radio(self) -> bool:
        return self.mode == "hotspot" or (self.mode == "venue" and bool(self.name))


class State(StrEnum):
    """All but the first three are faults. The keeper goes on trying through every one of them."""

    OFF = "off"
    STARTING = "starting"
    UP = "up"
    NO_RADIO = "no radio"
    NO_FIRMWARE = "no firmware"
    """The chip is there, and the system has no firmware for it."""
    RADIO_IN_USE = "radio in use"
    """Somebody is logged in over the Wi-Fi, and would be cut off."""
    NOT_FOUND = "not found"
    WRONG_PASSWORD = "wrong password"
    """Or none, for a Wi-Fi that wants one."""
    NO_CABLE = "no cable"
    NO_ADDRESS = "no address"
    """The box is on the Wi-Fi or the cable, and no router has answered."""
    FAILED = "failed"
    """One of the system's programs, or the keeper itself, will not run."""


class Status(Struct, frozen=True):
    """Only `state` means anything unless it is UP."""

    state: State = State.OFF
    address: str = ""
    """The page is there, at port 80."""
    short_name: str = ""
    """Leads to the address, if this network has such a name."""
    guests: int = 0
    """Devices on the hotspot."""
    wrong_passwords: int = 0
    """Rises whenever a device tries the hotspot with a wrong password."""


class Keeper(Protocol):
    """The game's end of the line to the keeper."""

    def ask(self, wish: Wish, told: Callable[[Status], None]) -> None:
        """Never waits. Until the next wish, `told` gets each change, on another thread.

        Within about 45 seconds, STARTING gives way to UP or to a fault.
        """
