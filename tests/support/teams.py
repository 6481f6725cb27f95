"""A room full of teams at a simulated box, and a stand-in for a hosted game."""

from pathlib import Path

from tests.support.party import Party
from tests.support.visiting import list_the_example

VISITORS = Path(__file__).parent / "visitors"
_FIRST = ("Quizzical", "The Mighty", "Les Fabuleux", "Wobbly")
_LAST = ("Owls", "Badgers", "Newts", "Wombats", "Moles", "Herons", "Yaks", "Puffins")
TEAMS = [f"{first} {last}" for last in _LAST for first in _FIRST]
"""32 names, of up to 20 letters."""


def list_the_stand_in(monkeypatch):
    """It comes first in the list of games."""
    return list_the_example(monkeypatch, "teams", VISITORS)


def gather(box, count=32, **more):
    party = Party(box)
    return party, [party.phone(name, **more) for name in TEAMS[:count]]


def begin(box, count=32):
    """Up to the host's first question, by A alone."""
    party, phones = gather(box, count)
    while box.screen != "next":
        box.press("a")
    return party, phones
