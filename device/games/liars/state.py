"""What there is to know about a game of liar's dice. What the dice show stays with the dealer."""

from dataclasses import dataclass, field

from device.engine import codec
from device.engine.state import Player, State
from device.games.liars.bids import Bid, Pool

DICE_EACH = 5


@dataclass(eq=False)
class Bluffer(Player):
    """A player of liar's dice."""

    dice: int = DICE_EACH
    stars: int = 0
    cup: int = 0
    """How many dice they have in the open round. A leaver's stay on the table until it ends."""
    bid: Bid | None = None
    """Their latest in the open round."""

    @property
    def rank(self) -> tuple[int, int]:
        return self.stars, self.dice


@dataclass(eq=False)
class Liars(State[Bluffer]):
    """The players, the round, and the bid that stands."""

    round: int = 1
    bidder_id: int | None = None
    finalists: list[int] = field(default_factory=list)
    """Those who were level after the last round, and play one more."""

    def __post_init__(self) -> None:
        self.wild: bool = codec.load(bool, self.options["wild"])
        self.rounds: int = codec.load(int, self.options["rounds"])

    @property
    def bidder(self) -> Bluffer | None:
        return None if self.bidder_id is None else self.players[self.bidder_id]

    @property
    def bid(self) -> Bid | None:
        return self.bidder.bid if self.bidder else None

    @property
    def pool(self) -> Pool:
        return Pool(sum(player.cup for player in self.players), self.wild)

    @property
    def is_shaken(self) -> bool:
        """Whether a round is open."""
        return any(player.cup for player in self.players)

    def plays(self, player: Bluffer) -> bool:
        """In the open round, or else in the next."""
        if player.left or player.leaving:
            return False
        if self.is_shaken:
            return player.cup > 0
        return not self.finalists or player.id in self.finalists

    def circle(self, first: Bluffer) -> list[Bluffer]:
        """Those who play, clockwise from this seat."""
        return [player for player in (first, *self.others(first)) if self.plays(player)]

    @property
    def bids_aloud(self) -> bool:
        """With real dice and no bot in the next round, the box need not hear the bids."""
        return all(map(self.has_real_dice, self.circle(self.current)))

    def has_real_dice(self, player: Bluffer) -> bool:
        return self.real_dice and not player.bot
