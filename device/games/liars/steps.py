"""Every question that liar's dice asks, and every event that it has."""

import re
from collections.abc import Generator, Sequence
from typing import Any, Final, Literal, TypeVar

from device.engine.record import Record
from device.engine.steps import Drank, Facts, Happening, Hide, Pick, Question, Reveal
from device.games.liars.bids import Bid, Pool
from device.games.liars.state import Bluffer

LIAR: Final = "liar"
Move = Bid | Literal["liar"]


class Ready(Question[None]):
    """A notice: whoever opens the round has the cups shaken."""

    id, always = "turn", True
    player: Bluffer


class BidOrCall(Question[Move]):
    """Does the player raise the standing bid, or call it a lie?"""

    id, always = "bid", True
    player: Bluffer
    options: Sequence[Move]
    standing: Bid | None
    pool: Pool
    secret: Sequence[int] = ()

    def facts(self) -> Facts:
        return {"secret": list(self.secret)}

    def why_not(self, text: str) -> str:
        faces, dice = self.pool.faces, self.pool.dice
        if text.strip().lower() == LIAR:
            return "there is no bid to call yet"
        if not (typed := re.fullmatch(r"(\d{1,3})x(\d)", text.strip().lower())):
            return f'a bid is a quantity and a face, such as "3x5", and a call is "{LIAR}"'
        if int(typed[2]) not in faces:
            return f"a face is from {faces[0]} to {faces[-1]}"
        if self.standing and Bid(int(typed[1]), int(typed[2])) <= self.standing:
            return f"it must be higher than {self.standing.key}"
        return f"a quantity is from 1 to {dice}"


class HowMany(Question[int]):
    """How many of the real dice count for the face that was bid?"""

    id, chance = "count", True
    options: Sequence[int]
    face: int


class WhoCalled(Question[Bluffer]):
    """After bidding aloud: who said "Liar!"?"""

    id = "caller"
    options: Sequence[Bluffer]


class WasItTrue(Question[bool]):
    """After bidding aloud: did the real dice bear the bid out?"""

    id = "true"
    bidder: Bluffer
    caller: Bluffer


class Raised(Happening):
    """A player's bid now stands."""

    kind = "bid"
    player: Bluffer
    bid: Bid


class Challenged(Happening):
    """A player called the bid, so the real dice must be counted."""

    player: Bluffer
    bidder: Bluffer
    bid: Bid


class Cup(Record):
    """A cup that has been lifted."""

    player: Bluffer
    dice: Sequence[int]


class Counted(Happening):
    """A player called the bid, and this many dice count for it."""

    kind = "call"
    player: Bluffer
    bidder: Bluffer
    bid: Bid
    cups: Sequence[Cup]
    """Real dice are not among them."""
    found: int


class Settled(Happening):
    """A player wins a star, unless they have left, and the loser has this many dice left."""

    kind = "star"
    loser: Bluffer
    dice: int
    lie: bool
    """Whether the bid was one."""
    counted: Counted | None
    """None after bidding aloud."""

    def facts(self) -> Facts:
        return {"loser": self.loser.name, "dice": self.dice, "lie": self.lie}


class Level(Happening):
    """These players share the lead, and play the final."""

    kind = "final"
    players: Sequence[Bluffer]


class CalledOff(Happening):
    """Too few are left in the round, so it begins again."""

    kind = "called off"


class Seated(Happening):
    """A latecomer has this many dice, and may have to wait for the next round."""

    kind = "head start"
    player: Bluffer
    dice: int
    waits: bool


LiarsQuestion = Ready | BidOrCall | HowMany | WhoCalled | WasItTrue
LiarsEvent = Raised | Challenged | Counted | Settled | Drank[str] | Level | CalledOff | Seated
T = TypeVar("T")
Steps = Generator[LiarsQuestion | LiarsEvent | Pick | Hide | Reveal, Any, T]
