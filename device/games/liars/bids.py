"""Bids: which there are, which dice count for one, and the few that a screen offers first."""

from collections.abc import Iterable
from math import ceil, sqrt
from typing import NamedTuple

FACES = range(1, 7)
WILD = 1
MANY_DICE = 20
"""With more, going through the faces of a safe quantity takes minutes and risks nothing."""


class Bid(NamedTuple):
    """At least so many dice show this face. As a tuple, a higher bid is greater."""

    quantity: int
    face: int

    @property
    def key(self) -> str:
        return f"{self.quantity}x{self.face}"


class Pool(NamedTuple):
    """All the dice of a round, as far as everybody knows them."""

    dice: int
    wild: bool

    @property
    def faces(self) -> range:
        """Those that can be bid."""
        return FACES[1:] if self.wild else FACES

    @property
    def sides_that_count(self) -> int:
        return 2 if self.wild else 1

    @property
    def expected(self) -> float:
        """How many dice count for a face, on average."""
        return self.dice * self.sides_that_count / len(FACES)

    @property
    def spread(self) -> float:
        """The standard deviation of that number."""
        return sqrt(self.expected * (1 - self.sides_that_count / len(FACES)))

    def counts(self, die: int, face: int) -> bool:
        return die == face or (self.wild and die == WILD)

    def matching(self, dice: Iterable[int], face: int) -> int:
        return sum(self.counts(die, face) for die in dice)

    def raises(self, over: Bid | None) -> list[Bid]:
        """Every bid that may follow, from the lowest."""
        bids = (Bid(quantity, face) for quantity in range(1, self.dice + 1) for face in self.faces)
        return [bid for bid in bids if over is None or bid > over]

    def usual_raises(self, over: Bid | None) -> list[Bid]:
        """The lowest raise of each face, leaving out bids so low that nobody would call them."""
        lowest = ceil(self.expected) - 1
        if over and self.dice > MANY_DICE and over.quantity <= self.expected:
            lowest = max(lowest, over.quantity + 1)
        return [bid for bid in self.raises(over) if bid.quantity >= lowest][: len(self.faces)]
