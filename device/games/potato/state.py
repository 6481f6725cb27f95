"""What there is to know about a game of hot potato."""

from dataclasses import dataclass, field

from device.engine.state import Player, State, leaders_by
from device.engine.stock import Drawn, Stock
from device.games.potato.categories import CATEGORIES

FIRST_STARS = 3
ROUNDS = 8
MOST_ROUNDS = 12
"""A shared lead is played off up to here, and then it stands."""


@dataclass(eq=False)
class Catcher(Player):
    """A player of hot potato."""

    stars: int = 0


@dataclass(eq=False)
class Potato(State[Catcher]):
    """The players' stars, the way that the potato goes, and which categories have come up."""

    drawn: Drawn = field(default_factory=Drawn)
    direction: int = 1
    """1 is clockwise."""
    for_lives: bool = False
    """This round was saved by 2.0.0, in which nobody won a star and those with none were out."""

    def __post_init__(self) -> None:
        self.stock = Stock(CATEGORIES, "category", self.options, self.drawn)

    @property
    def leaders(self) -> list[Catcher]:
        return leaders_by(lambda p: p.stars, self.seated)

    @property
    def is_play_off(self) -> bool:
        return self.turns >= ROUNDS and not self.for_lives

    def sits_out(self, player: Catcher) -> bool:
        return self.for_lives and not player.stars

    def circle(self, first: Catcher) -> list[Catcher]:
        """In the order of passing, from this seat."""
        everybody = (first, *self.others(first, self.direction))
        return [p for p in everybody if not (p.left or self.sits_out(p))]
