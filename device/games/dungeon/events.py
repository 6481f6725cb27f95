"""Every event of Dungeons & Drinking."""

from collections.abc import Sequence
from typing import Literal

from device.engine.steps import Drank, Facts, Happening
from device.games.dungeon.questions import Fighter, Meeting
from device.games.dungeon.state import Adventurer, Card

Why = Literal[
    "courage",
    "bump",
    "dig",
    "run",
    "thief",
    "trolls",
    "battle",
    "crone",
    "dragon",
    "king",
    "sorrow",
]
"""What a drink is for."""


class LaidOut(Happening):
    """The cards lie face down."""

    kind = "laid out"


class Starts(Happening):
    """The table has picked who goes first."""

    kind = "first"
    player: Adventurer


class Turned(Happening):
    """A card was turned over."""

    kind = "card"
    player: Adventurer
    square: str
    card: Card


class Ran(Happening):
    """A player ran along this route, both ends included."""

    kind = "run"
    player: Adventurer
    square: str
    route: Sequence[str]


class Moved(Happening):
    """A player's token is on a new square."""

    kind = "moved"
    player: Adventurer
    square: str
    origin: str

    def facts(self) -> Facts:
        return {"square": self.square}


class GotTreasure(Happening):
    """A player picked up a treasure."""

    kind = "treasure"
    player: Adventurer
    square: str


class Befriended(Happening):
    """A thief owes the player a favour."""

    kind = "befriended"
    player: Adventurer
    square: str


class Stole(Happening):
    """The player's thief took a treasure."""

    kind = "theft"
    player: Adventurer
    victim: Adventurer


class MetCrone(Happening):
    """A crone stands in the player's way."""

    kind = "crone"
    player: Adventurer
    meeting: Meeting

    def facts(self) -> Facts:
        return self.meeting.facts()


class Passed(Happening):
    """The player answered the crone right."""

    kind = "passed"
    player: Adventurer
    square: str


class Barred(Happening):
    """The player answered wrong, and stays."""

    kind = "barred"
    player: Adventurer
    square: str


class TooHard(Happening):
    """Nobody knew the answer, which is the crone's fault."""

    kind = "too hard"
    player: Adventurer
    square: str


class Toasted(Happening):
    """The player stepped onto a king."""

    kind = "toast"
    player: Adventurer


class ThrownOut(Happening):
    """A portal sent a player without a treasure outside."""

    kind = "thrown out"
    player: Adventurer
    square: str


class Attacked(Happening):
    """A battle begins."""

    kind = "battle"
    player: Adventurer
    rival: Adventurer


class Showed(Happening):
    """One side's throw comes to light."""

    player: Adventurer
    thrown: Fighter
    wins: bool


class Threw(Happening):
    """The two throws of a battle differ."""

    kind = "throws"
    player: Adventurer
    thrown: Fighter
    rival: Adventurer
    drawn: Fighter


class Tied(Happening):
    """The two throws of a battle are the same."""

    kind = "tie"
    player: Adventurer
    thrown: Fighter


class Wounded(Happening):
    """The player lost a battle."""

    kind = "wounded"
    player: Adventurer
    winner: Adventurer
    attacked: bool
    """They began it."""

    def facts(self) -> Facts:
        return {"winner": self.winner.name}


class Looted(Happening):
    """The winner of a battle took a treasure."""

    kind = "loot"
    player: Adventurer
    victim: Adventurer


class Rests(Happening):
    """A wounded player's turn was passed over."""

    kind = "rests"
    player: Adventurer


class PassedOver(Happening):
    """All who rested between one turn and the next, for the box to tell at one go."""

    players: Sequence[Adventurer]


class Scorched(Happening):
    """The dragon was called on the player."""

    kind = "dragon"
    player: Adventurer


class Dropped(Happening):
    """A leaver's treasure lies on this square."""

    kind = "dropped"
    player: Adventurer
    square: str


class Escaped(Happening):
    """The player carried a treasure through a portal, and wins."""

    kind = "escaped"
    player: Adventurer
    square: str


DungeonEvent = (
    Drank[Why]
    | LaidOut
    | Starts
    | Turned
    | Ran
    | Moved
    | GotTreasure
    | Befriended
    | Stole
    | MetCrone
    | Passed
    | Barred
    | TooHard
    | Toasted
    | ThrownOut
    | Attacked
    | Showed
    | Threw
    | Tied
    | Wounded
    | Looted
    | Rests
    | PassedOver
    | Scorched
    | Dropped
    | Escaped
)
