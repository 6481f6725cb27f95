"""Every event of Trading Card Dungeon, in four groups: the party, rooms, fights and charts."""

from collections.abc import Sequence
from typing import Literal

from device.engine.steps import Facts, Happening, spelt_fields
from device.games.cards.card import Card
from device.games.cards.rules.state import Hero, Tile

Trap = Literal["pit", "poison", "disease", "arrow", "explosion", "crush"]
Treasure = Literal["gem", "mana", "wand", "box", "potion"]
Descent = Literal["shrine", "vote", "exhausted"]


class LaidOut(Happening):
    """The first level lies face down."""

    kind = "laid out"
    player: Hero


class TiedToStart(Happening):
    """These players rolled the same, and roll again."""

    tied: Sequence[Hero]


class GotCharacter(Happening):
    """A player has a creature to play as."""

    kind = "character"
    player: Hero
    card: Card
    name: str
    life: int


class Began(Happening):
    """This player goes first."""

    kind = "begin"
    player: Hero


class Died(Happening):
    """A player has no life left, and lost every card."""

    kind = "died"
    player: Hero


class Respawned(Happening):
    """A dead player is back."""

    kind = "respawn"
    player: Hero


class CameBack(Happening):
    """A player who had left has their life and their cards again."""

    player: Hero
    life: int


class Gave(Happening):
    """A land or an item passed between partners."""

    kind = "gave"
    player: Hero
    what: str
    to: Hero


class Shed(Happening):
    """A spare land that nobody lacks was discarded."""

    kind = "shed"
    player: Hero
    what: str


class Outvoted(Happening):
    """The vote to go down was lost."""

    kind = "outvoted"
    player: Hero


class Descended(Happening):
    """The party is on a new level. `lands` are promised to be among its cards."""

    kind = "level"
    player: Hero
    level: int
    why: Descent
    lands: Sequence[str]


class Rerolled(Happening):
    """A player paid a land at a shrine to roll their life again."""

    kind = "rerolled"
    player: Hero
    mana: str
    was: int
    life: int


class OutOfMoves(Happening):
    """A player reached a shrine with no move left to use it."""

    player: Hero


PartyEvent = (
    LaidOut
    | TiedToStart
    | GotCharacter
    | Began
    | Died
    | Respawned
    | CameBack
    | Gave
    | Shed
    | Outvoted
    | Descended
    | Rerolled
    | OutOfMoves
)


class Walked(Happening):
    """A player went along this path, both ends included."""

    kind = "walked"
    player: Hero
    path: Sequence[str]


class Met(Happening):
    """A player tried a room. Its card was `known` if it already lay face up."""

    kind = "card"
    player: Hero
    room: str
    known: bool
    card: Card
    name: str


class Milled(Happening):
    """A room's card was turned face up from afar."""

    kind = "milled"
    player: Hero
    room: str
    card: Card
    name: str


class Redealt(Happening):
    """Five creatures made way for new cards."""

    kind = "redealt"
    player: Hero
    rooms: Sequence[str]


class GotMana(Happening):
    """A player kept a land."""

    kind = "mana"
    player: Hero
    card: Card
    name: str
    lacks: Sequence[str]
    chosen: bool


class Kept(Happening):
    """A player kept an item, or a new character."""

    kind = "kept"
    player: Hero
    card: Card
    name: str
    swapped: bool
    """They gave up another for it."""

    def facts(self) -> Facts:
        return spelt_fields(self, "player", "swapped")


class Discarded(Happening):
    """A player chose not to keep a card."""

    kind = "discarded"
    player: Hero
    card: Card
    name: str


class NotNeeded(Happening):
    """A land that nobody lacks was discarded unasked."""

    kind = "not needed"
    player: Hero
    card: Card
    name: str


class Entered(Happening):
    """A player stepped into a room and turned its tile."""

    kind = "tile"
    player: Hero
    room: str
    tile: Tile


class Placed(Happening):
    """A tile lies with these sides open, out of so many possible `ways`."""

    kind = "placed"
    player: Hero
    room: str
    tile: Tile
    open: str
    ways: int
    chosen: bool
    """Something hung on how it was turned."""

    def facts(self) -> Facts:
        return spelt_fields(self, "player", "chosen")


RoomEvent = (
    Walked | Met | Milled | Redealt | GotMana | Kept | Discarded | NotNeeded | Entered | Placed
)


class DrewExtra(Happening):
    """Below the first level, this card joins the foe."""

    kind = "extra"
    player: Hero
    card: Card
    name: str


class Fled(Happening):
    """A player got away."""

    kind = "escaped"
    player: Hero
    room: str


class Caught(Happening):
    """A player failed to get away, and is attacked."""

    kind = "caught"
    player: Hero


class Clashed(Happening):
    """Both sides rolled, for these totals."""

    kind = "clash"
    player: Hero
    foe: str
    attacking: bool
    attack: int
    defence: int


class BeatOne(Happening):
    """A player beat a foe, and another is next."""

    player: Hero


class Won(Happening):
    """A player beat every foe."""

    kind = "won"
    player: Hero
    was: int
    life: int
    caught: bool
    """They had tried to flee."""

    def facts(self) -> Facts:
        return spelt_fields(self, "player", "caught")


class Lost(Happening):
    """A player lost a fight."""

    kind = "lost"
    player: Hero
    was: int
    life: int
    caught: bool
    """They had tried to flee."""

    def facts(self) -> Facts:
        return spelt_fields(self, "player", "caught")


class FightOver(Happening):
    """The creature is discarded if the player `won`, and the spent items and extra cards anyway."""

    player: Hero
    won: bool
    spent: Sequence[str]
    extras: int


FightEvent = DrewExtra | Fled | Caught | Clashed | BeatOne | Won | Lost | FightOver


class Trapped(Happening):
    """The die chose a trap."""

    kind = "trap"
    player: Hero
    trap: Trap
    roll: int


class Climbed(Happening):
    """A player in a pit rolled to get out."""

    kind = "climb"
    player: Hero
    free: bool


class Poisoned(Happening):
    """Poison took a land, if there was one."""

    kind = "poison"
    player: Hero
    lost: str | None


class Sickened(Happening):
    """A player is sick for this many turns."""

    kind = "disease"
    player: Hero
    turns: int


class ShotAt(Happening):
    """An arrow flew."""

    kind = "arrow"
    player: Hero
    hit: bool
    was: int
    life: int


class Exploded(Happening):
    """An explosion took an item, if there was one."""

    kind = "explosion"
    player: Hero
    lost: str | None


class Squeezed(Happening):
    """The walls closed in."""

    kind = "crush"
    player: Hero
    hit: bool
    was: int
    life: int


class Opened(Happening):
    """The die chose a treasure."""

    kind = "treasure"
    player: Hero
    treasure: Treasure
    roll: int


class Healed(Happening):
    """A gem gave a life."""

    kind = "gem"
    player: Hero
    was: int
    life: int


class TurnedTile(Happening):
    """The wand turned a tile."""

    kind = "turned"
    player: Hero
    room: str
    open: str


class Jumped(Happening):
    """The potion took a player to a shrine."""

    kind = "jumped"
    player: Hero
    to: str


class NoUse(Happening):
    """The treasure had nothing to work on."""

    kind = "no use"
    player: Hero
    treasure: Treasure


ChartEvent = (
    Trapped
    | Climbed
    | Poisoned
    | Sickened
    | ShotAt
    | Exploded
    | Squeezed
    | Opened
    | Healed
    | TurnedTile
    | Jumped
    | NoUse
)
