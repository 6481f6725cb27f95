"""A trading card as the dungeon sees it, and its spelling in saves and prompts."""

import re
from typing import NamedTuple

from device.errors import Refused

MANA = ("plains", "island", "swamp", "mountain", "forest")
MAX_NUMBER = 99

_BONUS = (re.compile(r"\+([0-9]{1,2})/\+([0-9]{1,2})"), "+2/+1")
_NUMBERS = {
    "creature": (re.compile(r"([0-9]{1,2})/([0-9]{1,2})(?::flying)?"), "3/2"),
    # An item only ever helps its holder, so a bonus is never negative.
    "instant": _BONUS,
    "artifact": _BONUS,
}


class Card(NamedTuple):
    """All that the dungeon reads from a trading card."""

    kind: str
    """land, creature, instant or artifact."""
    attack: int = 0
    defence: int = 0
    mana: str | None = None
    """One of MANA for a land, else None."""
    flying: bool = False

    @property
    def key(self) -> str:
        if self.kind == "land":
            return f"land:{self.mana}"
        if self.kind == "creature":
            return f"creature:{self.attack}/{self.defence}{':flying' if self.flying else ''}"
        return f"{self.kind}:+{self.attack}/+{self.defence}"


def parse_card(text: str) -> Card:
    """The card that `Card.key` spells this way, letter case and spaces aside."""
    kind, _, rest = "".join(text.lower().split()).partition(":")
    if kind == "land":
        if rest in MANA:
            return Card(kind, mana=rest)
        cause = f"a land gives one of {', '.join(MANA)}, as in land:forest"
    elif kind in _NUMBERS:
        pattern, example = _NUMBERS[kind]
        if found := pattern.fullmatch(rest):
            return Card(kind, int(found[1]), int(found[2]), flying=rest.endswith("flying"))
        cause = f"it needs two numbers from 0 to {MAX_NUMBER}, as in {kind}:{example}"
    else:
        cause = "it must start with land:, creature:, instant: or artifact:"
    raise Refused(f"{text[:40]!r} is not a card: {cause}.")
