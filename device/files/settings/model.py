"""The settings in force. The defaults are a box with no settings file."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from device.engine.check_text import CONTROL_CHARACTER, EMPTY, NOT_TEXT, OF_A_KEY, TOO_LONG
from device.files.fault_text import NAMED, ON_A_LINE
from device.files.settings import text
from device.language import Filled
from device.language.library import OURS, Library
from device.language.names import ENGLISH
from hal.config import HardwareConfig

_WITH_A_SUBJECT = (NOT_TEXT, TOO_LONG, EMPTY, CONTROL_CHARACTER)
"""These causes are about "the text", so a colon sets them off from the key."""
_PARTS = ("display", "matrix", "sound")
_RECORDS = ("venue", "idle", "network")
USUAL_CAPS = {"sip": 40, "shot": 5, "point": 40}
BY_WORD = -1
"""An evening cap that nobody has set. The usual one for the word is then in force."""
PUBLISHED_CODE = ("up", "up", "down", "down")
"""It opens nothing but the choice of a code, on a box that has never had one."""
HIDDEN = "(hidden)"
"""Stands for the Wi-Fi password wherever it must be known that there is one."""


class Venue(NamedTuple):
    """The owner's house rules, which hold for every game."""

    name: str = ""
    word: str = "sip"  # sip, shot or point
    games: tuple[str, ...] = ()  # ids on offer; empty is all
    evening_cap: int = BY_WORD  # 0 is no cap
    water_break: bool = True
    owner_code: tuple[str, ...] = PUBLISHED_CODE
    language: str = ENGLISH
    languages: tuple[str, ...] = ()  # with two or more, each table picks one

    def with_cap_in_force(self) -> "Venue":
        is_set = self.evening_cap != BY_WORD
        return self if is_set else self._replace(evening_cap=USUAL_CAPS[self.word])


class Idle(NamedTuple):
    """Seconds since the last press."""

    attract: int = 120
    dim: int = 300
    sleep: int = 900
    abandoned: int = 1800


class Network(NamedTuple):
    """The name and the password are the hotspot's or the venue's, according to the mode."""

    mode: str = "off"  # off, hotspot or venue
    name: str = ""
    password: str = ""
    country: str = ""
    show_password: bool = False

    def __repr__(self) -> str:
        return f"Network{tuple(self.without_the_password())}"

    def without_the_password(self) -> "Network":
        return self._replace(password=self.password and HIDDEN)

    @property
    def lacks_a_country(self) -> bool:
        """Only the cable needs none."""
        on_the_air = self.mode == "hotspot" or (self.mode == "venue" and bool(self.name))
        return on_the_air and not self.country


class Problem(NamedTuple):
    """One fault in the settings file."""

    line: int | None
    key: str
    """As `section.key`; empty when the fault belongs to no one setting."""
    message: str
    """Words that can follow the key."""
    outcome: str = text.DEFAULT_USED
    """A sentence that says what the box does about it."""

    def __str__(self) -> str:
        return str(self.about(self.key))

    @property
    def brief(self) -> str:
        """For the box's screen, where the line number stands in for the section's name."""
        return self.about(self.key.rpartition(".")[2] if self.line else self.key)

    def about(self, key: str) -> str:
        """With the setting called so."""
        cause = self.message
        if key and (cause.phrase if isinstance(cause, Filled) else cause) in _WITH_A_SUBJECT:
            cause = NAMED(name=key, what=cause)
        elif key:
            cause = OF_A_KEY(key=key, cause=cause)
        return ON_A_LINE(line=self.line, cause=cause) if self.line else cause


class StoredName(NamedTuple):
    """A setting whose value is the name of something on one of the store's shelves."""

    line: int
    section: str
    key: str
    shelf: str
    name: str


class Settings(NamedTuple):
    """All that the settings file says, with a default for whatever it leaves out or gets wrong."""

    hardware: HardwareConfig = HardwareConfig()
    venue: Venue = Venue()
    idle: Idle = Idle()
    games: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    """By game id, only the checked option values that the file gave."""
    problems: tuple[Problem, ...] = ()
    named: tuple[StoredName, ...] = ()
    library: Library = OURS
    """Our languages, and those in the folder beside the file."""
    left_at_default: frozenset[str] = frozenset()
    """The venue's and games' keys that the file gives their default, outright or with a #."""
    doubts: Mapping[str, Any] = MappingProxyType({})
    """For each limit that the file may have meant to set, the strictest that it could mean."""
    revision: int = 0
    """Rises each time that the box writes into the file."""
    network: Network = Network()

    def venue_and_game_keys(self) -> list[str]:
        """The venue's, and those that are set for games, each as `section.name`."""
        sections = {"venue": Venue._fields, **self.games}
        return [f"{section}.{name}" for section, names in sections.items() for name in names]

    def value(self, key: str) -> Any:
        """None for a game's option that is not set."""
        section, name = key.split(".")
        if section in _PARTS:
            return getattr(getattr(self.hardware, section), name)
        if section in _RECORDS:
            return getattr(getattr(self, section), name)
        return self.games.get(section, {}).get(name)

    def with_value(self, key: str, value: Any) -> "Settings":
        section, name = key.split(".")
        if section in _PARTS:
            part = getattr(self.hardware, section)._replace(**{name: value})
            return self._replace(hardware=self.hardware._replace(**{section: part}))
        if section in _RECORDS:
            return self._replace(**{section: getattr(self, section)._replace(**{name: value})})
        options = {**self.games.get(section, {}), name: value}
        return self._replace(games={**self.games, section: options})
