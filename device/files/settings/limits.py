"""Which settings are limits or secrets, and which of two values hands out less."""

from math import inf
from typing import Any

from device import games

WORD, CAP, WATER, GAMES = (
    f"venue.{name}" for name in ("word", "evening_cap", "water_break", "games")
)
CODE = "venue.owner_code"
SECRET_SECTIONS = ("network",)
MODE, NETWORK_NAME, PASSWORD, COUNTRY, SHOW_PASSWORD = (
    f"network.{name}" for name in ("mode", "name", "password", "country", "show_password")
)
WHICH_NETWORK = (MODE, NETWORK_NAME, PASSWORD)
"""These change together, since the name and the password mean something else in each mode."""
_WORDS = ("point", "sip", "shot")


def is_limit(key: str) -> bool:
    """`key` is `section.name`. A game's limits are the owner's options, and those they cap."""
    section, _, name = key.partition(".")
    if section not in games.GAMES:
        return key in (WORD, CAP, WATER, GAMES)
    return any(
        option.owner and isinstance(option.default, int) and name in (option.key, option.caps)
        for option in games.cover(section).options
    )


def is_secret(key: str) -> bool:
    """It lets somebody in, so it is never sent over the network, nor changed from there."""
    section, _, name = key.partition(".")
    return key == CODE or (section in SECRET_SECTIONS and bool(name))


def stricter(key: str, one: Any, other: Any) -> Any:
    """The first, if neither is."""
    return min(one, other, key=lambda value: _looseness(key, value))


def _looseness(key: str, value: Any) -> float:
    if key == WORD:
        return _WORDS.index(value)
    if key == MODE:
        return bool(value != "off")
    if isinstance(value, bool):
        return not value if key == WATER else value
    # No number and no list of games both mean that anything goes.
    return (len(value) if key == GAMES else value) or inf
