"""What there is to know about a game of Deal or No Drink."""

from dataclasses import dataclass, field

from device.engine import codec
from device.engine.state import Player, State
from device.games.deal import text
from device.games.deal.options import Variant
from device.games.deal.own_tiles import own_tiles
from device.games.deal.tiles import TILES


@dataclass(eq=False)
class Drinker(Player):
    """A player of Deal or No Drink."""

    alts: int = 0
    immune: bool = False
    skips: bool = False
    out: bool = False


@dataclass(eq=False)
class Deal(State[Drinker]):
    """The tiles, the direction of play and the rule in force."""

    tiles: list[str | None] = field(default_factory=list)
    """Tile n is at index n - 1, and None while it is face down."""
    direction: int = 1
    rule: str | None = None
    """Empty for a rule that was only said aloud."""
    rule_maker: int = 0
    activities_done: list[int] = field(default_factory=list)
    categories_done: list[int] = field(default_factory=list)
    oldest_first: bool = False
    """False only in a match that 2.0.0 began, which must replay by lot as it was played."""
    items_done: list[int] = field(default_factory=list)
    """The places among the options' items of the activities and categories that have come up."""
    own_rule: bool = False
    """The rule is in the words of one of the owner's packs."""
    knocked_out: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.variant: Variant = codec.load(Variant, self.options)
        self.own_tiles = own_tiles([item for item in self.variant.items if item.kind == "tile"])
        self.kinds = TILES | self.own_tiles
        """Every tile that this match can have, by key."""

    @property
    def standing(self) -> list[Drinker]:
        return [p for p in self.seated if not p.out]

    @property
    def face_down(self) -> list[int]:
        return [number for number, tile in enumerate(self.tiles, 1) if tile is None]

    @property
    def rule_in_english(self) -> str | None:
        if self.rule == "":
            return text.SPOKEN_RULE(name=self.players[self.rule_maker].name)
        return self.rule

    def rivals(self, player: Drinker) -> list[Drinker]:
        """The others who are still in, in the order of play."""
        return [p for p in self.others(player, self.direction) if not p.out]

    def would_go_out(self, player: Drinker, shots: int) -> bool:
        return 0 < self.variant.max_shots <= player.drinks + shots
