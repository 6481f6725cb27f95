"""What there is to know about a game of Dungeons & Drinking."""

from dataclasses import dataclass, field
from typing import Literal

from device.engine import codec
from device.engine.state import Player, State
from device.games.dungeon.grid import OUTSIDE
from device.games.dungeon.options import Variant

Card = Literal["path", "wall", "crone", "thief", "king", "treasure", "portal"]


@dataclass(eq=False)
class Adventurer(Player):
    """A player of Dungeons & Drinking."""

    at: str = OUTSIDE
    treasures: list[str] = field(default_factory=list)
    """Each is known by the square where it was found."""
    favours: int = 0
    wounded: bool = False
    """Misses their next turn."""


@dataclass(eq=False)
class Dungeon(State[Adventurer]):
    """The cards that are face up, and what the story will need."""

    board: dict[str, Card] = field(default_factory=dict)
    """What has been turned. Where a card was picked up, it says path."""
    dropped: dict[str, list[str]] = field(default_factory=dict)
    """The treasures that leavers left on each square."""
    questions_used: list[int] = field(default_factory=list)
    oldest_first: bool = False
    """False only in a match that 2.0.0 began, which must replay by lot as it was played."""
    items_used: int = 0
    finders: dict[str, int] = field(default_factory=dict)
    """Who turned up the treasure of each square that had one."""
    battles: int = 0
    thefts: int = 0

    def __post_init__(self) -> None:
        self.variant: Variant = codec.load(Variant, self.options)

    @property
    def safe(self) -> set[str]:
        return {OUTSIDE, *[square for square, card in self.board.items() if card == "path"]}

    def company(self, player: Adventurer) -> list[Adventurer]:
        """The others, clockwise. Whoever has called leave is drawn into nothing new."""
        return [p for p in self.others(player) if not p.leaving]

    def second_guesser(self, player: Adventurer) -> Adventurer | None:
        """Who tries the crone's question after the player, if a person can."""
        _, *rest = self.company(player) or [player]
        return rest[0] if rest and not (player.bot or rest[0].bot) else None

    def rivals_here(self, player: Adventurer) -> list[Adventurer]:
        if player.at == OUTSIDE:
            return []
        return [p for p in self.company(player) if p.at == player.at]

    def holders(self, player: Adventurer) -> list[Adventurer]:
        """The others who carry a treasure."""
        return [p for p in self.others(player) if p.treasures]
