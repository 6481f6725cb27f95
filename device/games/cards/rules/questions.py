"""Every question of Trading Card Dungeon, the moves of a turn, and what chance is asked for."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Literal, TypeVar

from device.engine.dealer import Rolled, WhatTotal, WhichCard
from device.engine.record import Record
from device.engine.steps import Chance, Facts, Question, Roll, spelt_fields
from device.games.cards.card import Card
from device.games.cards.rules import events
from device.games.cards.rules.state import Hero, Tile


class Go(Record):
    """Walk to a corridor or a cleared room."""

    space: str

    @property
    def key(self) -> str:
        return f"go:{self.space}"


class Try(Record):
    """Meet the card of an uncleared room, after walking up to it unless it is next door."""

    room: str
    next_door: bool

    @property
    def key(self) -> str:
        return f"{'try' if self.next_door else 'reach'}:{self.room}"


class Mill(Record):
    """Turn a room's card face up from afar."""

    room: str

    @property
    def key(self) -> str:
        return f"mill:{self.room}"


class Reroll(Record):
    """Pay a land at a shrine to roll one's life again."""

    mana: str

    @property
    def key(self) -> str:
        return f"reroll:{self.mana}"


class Pass(Record):
    """Hand a land or an item from one partner to another."""

    giver: Hero
    what: str
    taker: Hero
    giving: bool
    """The player who is asked is the giver."""

    @property
    def key(self) -> str:
        verb, partner = ("give", self.taker) if self.giving else ("take", self.giver)
        return f"{verb}:{self.what}:{partner.name}"


PlainMove = Literal["end", "exit", "descend", "vote", "redeal"]
Move = Go | Try | Mill | Reroll | Pass | PlainMove
Use = Literal["none", "instant", "artifact", "both"]


class Fighter(Record):
    """One side of a fight, with all that is added to it."""

    attack: int
    defence: int
    flying: bool = False
    name: str = ""

    def plus(self, card: Card) -> "Fighter":
        attack, defence = self.attack + card.attack, self.defence + card.defence
        return Fighter(attack, defence, self.flying or card.flying, self.name)


class Odds(Record):
    """The chance to get away, and to beat every foe with each use of items."""

    escape: float
    attack: Mapping[Use, float]
    defend: Mapping[Use, float]


class Prospects(Record):
    """A fight before it begins."""

    room: str
    foes: Sequence[Fighter]
    helpers: Sequence[Hero]
    numbers: tuple[int, int]
    """The attack and defence of the player's side, items aside."""
    odds: Odds


class Turn(Question[Move]):
    """Which move does the player make, with so many left?"""

    id, always = "turn", True
    player: Hero
    options: Sequence[Move]
    moves: int
    sick: bool
    explain: Callable[[str], str | None]

    def facts(self) -> Facts:
        return {"moves": self.moves, "sick": self.sick}

    def why_not(self, text: str) -> str | None:
        return self.explain(text)


class AttackOrFlee(Question[Literal["attack", "flee"]]):
    """Does the player attack? The creature was `known` if it lay face up before this turn."""

    id, always = "fight", True
    player: Hero
    prospects: Prospects
    known: bool

    @property
    def is_flight_futile(self) -> bool:
        """Coming back to a creature only to fly off again would change nothing, for ever."""
        return self.known and self.prospects.odds.escape == 1

    def facts(self) -> Facts:
        return spelt_fields(self.prospects)

    def why_not(self, text: str) -> str | None:
        return "only a flyer can attack a flyer" if text == "attack" else None


class WhichItems(Question[Use]):
    """Which items does the player spend on this fight?"""

    id = "items"
    player: Hero
    options: Sequence[Use]
    prospects: Prospects
    attacking: bool

    @property
    def chances(self) -> Mapping[Use, float]:
        return self.prospects.odds.attack if self.attacking else self.prospects.odds.defend

    def facts(self) -> Facts:
        return {**spelt_fields(self.prospects), "attacking": self.attacking}


class Keep(Question[bool]):
    """Does the player keep this card?"""

    id = "keep"
    player: Hero
    card: Card
    name: str


class Rotate(Question[str]):
    """Which sides of the tile lie open?"""

    id = "rotate"
    player: Hero
    options: Sequence[str]
    room: str
    tile: Tile
    by_wand: bool = False
    settled: str | None = None
    """The way to lay it, if there is nothing to choose."""

    def facts(self) -> Facts:
        return {"room": self.room, "tile": self.tile}

    def why_not(self, text: str) -> str | None:
        ways = " or ".join(self.options)
        return (
            None
            if self.by_wand
            else f"a {self.tile} that opens toward where you came from is {ways}"
        )


class WhichItemIsLost(Question[str]):
    """Which item does the explosion take?"""

    id = "explosion"
    player: Hero
    options: Sequence[str]


class WhichTileToTurn(Question[str | None]):
    """In which room does the wand turn the tile, if in any?"""

    id, nothing = "wand", "no"
    player: Hero


class WhichShrine(Question[str]):
    """To which shrine does the potion take the player?"""

    id = "potion"
    player: Hero
    options: Sequence[str]


class Vote(Question[bool]):
    """Does the player agree to go down a level?"""

    id = "vote"
    player: Hero
    caller: Hero


class Trade(Question[Pass | None]):
    """What do the partners pass on their way down? None is when they are done."""

    id, nothing = "trade", "done"
    player: Hero


class RollFor(Record):
    """What dice are rolled for."""

    purpose: Literal[
        "first",
        "life",
        "attack",
        "defence",
        "flee",
        "trap",
        "treasure",
        "pit",
        "disease",
        "arrow",
        "crush",
    ]
    foe: Fighter | None = None
    attacking: bool = False
    """In a fight, whether the player is the one who attacks."""
    attempt: int = 0
    """In a crushing room, which of the six tries this is."""
    again: int = 0
    """The total that has them rolled again: a fight's tie, or a treasure's 6."""
    caught: bool = False
    """They are the first dice after a failed flight."""

    @property
    def is_the_foes(self) -> bool:
        return self.foe is not None and self.attacking != (self.purpose == "attack")

    def facts(self) -> Facts:
        if self.foe:
            return {"foe": self.foe.name, "attacking": self.attacking}
        return {"try": self.attempt} if self.attempt else {}


Draw = Literal["character", "extra", "box", "mana"]


class FlipFor(Record):
    """What a card is turned over for, and in which room."""

    purpose: Draw | Literal["room", "tile", "spare tile"]
    room: str = ""


QuestQuestion = (
    Turn
    | AttackOrFlee
    | WhichItems
    | Keep
    | Rotate
    | WhichItemIsLost
    | WhichTileToTurn
    | WhichShrine
    | Vote
    | Trade
)
RealProp = WhichCard[FlipFor] | WhatTotal[RollFor]
"""Asked by the dealer."""
QuestEvent = (
    events.PartyEvent | events.RoomEvent | events.FightEvent | events.ChartEvent | Rolled[RollFor]
)
T = TypeVar("T")
Steps = Generator[QuestQuestion | QuestEvent | Chance, Any, T]


def roll(hero: Hero, about: RollFor, dice: int = 1) -> Steps[int]:
    """What the dice are for is handed on to the screens."""
    total: int = yield Roll(about.purpose, dice, hero, about.facts(), about)
    return total
