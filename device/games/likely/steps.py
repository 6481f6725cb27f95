"""The questions and events that Most Likely To adds to those of every card-turning game."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, TypeVar

from device.engine.state import Player
from device.engine.steps import (
    Facts,
    Flip,
    Happening,
    Pick,
    Question,
    Shuffle,
    Together,
    WhichPlayers,
    spelt,
)
from device.games.turning.cards import Card
from device.games.turning.steps import NOBODY, TurningEvent, TurningQuestion

PASS: Literal["nobody"] = "nobody"
POINTS: Literal["will point instead"] = "will point instead"
TIE: Literal["several are tied"] = "several are tied"
"""Only the box gives the last two. They are too long to be anybody's name."""
Ballot = Player | Literal["nobody", "will point instead"]
Votes = Mapping[Player, Player | None]
"""Whom each voter named, in seat order. None is a pass."""


def count(votes: Votes) -> Counter[Player]:
    return Counter(named for named in votes.values() if named)


def most_voted(votes: Votes) -> list[Player]:
    """In seat order."""
    counts = count(votes)
    most = [player for player in counts if counts[player] == max(counts.values())]
    return sorted(most, key=lambda player: player.seat)


class Vote(Question[Ballot]):
    """Whom does the card fit best? All are asked at once."""

    id = "vote"
    player: Player
    options: Sequence[Ballot]
    card: Card

    def possible(self) -> Sequence[Ballot]:
        return [*self.options, POINTS]


class LastVote(Question[Ballot]):
    """The same, on the box, for the only person who had no phone."""

    id = "last vote"
    player: Player
    options: Sequence[Ballot]
    card: Card


class WhoHasMost(Question[Player | Literal["several are tied"] | None]):
    """People have pointed. With the votes that were cast in secret, who has the most?"""

    id, nothing = "loser", NOBODY
    options: Sequence[Player | None]
    card: Card
    votes: Votes

    def possible(self) -> Sequence[Player | Literal["several are tied"] | None]:
        return [*self.options, TIE]

    def facts(self) -> Facts:
        return {"card": self.card.key}


class WhoTied(WhichPlayers):
    """Who shares the most votes?"""

    id = "tied"
    candidates: Sequence[Player]
    votes: Votes

    def facts(self) -> Facts:
        return {}


class Pointing(Happening):
    """These have no phone, and point on three. `are_all` if nobody has voted in secret."""

    card: Card
    pointers: Sequence[Player]
    are_all: bool


class Opened(Happening):
    """The secret votes were shown."""

    kind = "votes"
    votes: Votes

    def facts(self) -> Facts:
        return {"votes": {voter.name: spelt(to) or NOBODY for voter, to in self.votes.items()}}


class Settled(Happening):
    """The card went to these, or to nobody. `votes` are the secret ones, perhaps not all."""

    card: Card
    picked: Sequence[Player]
    votes: Votes


class DeciderBegins(Happening):
    """These are level, and the table will vote for one of them."""

    kind = "decider"
    finalists: Sequence[Player]


OwnQuestion = Vote | LastVote | WhoHasMost | WhoTied
OwnEvent = Pointing | Opened | Settled | DeciderBegins
LikelyQuestion = OwnQuestion | TurningQuestion
LikelyEvent = OwnEvent | TurningEvent
T = TypeVar("T")
Steps = Generator[LikelyQuestion | LikelyEvent | Together[Any] | Shuffle | Flip | Pick, Any, T]
