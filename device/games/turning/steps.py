"""Every question that a card-turning game asks, and every event that it has."""

from collections.abc import Generator, Sequence
from typing import Any, Literal, TypeVar

from device.engine.state import Player
from device.engine.steps import Drank, Facts, Flip, Happening, Pick, Question, Shuffle
from device.games.turning.cards import Card
from device.games.turning.state import Turned

FLIP, NOBODY = "flip", "nobody"
Why = Card | Literal["breach"]
"""What drinks are for."""


class TurnACard(Question[str]):
    """The game waits for the player to turn the next card."""

    id, always = "turn", True
    player: Player


class Target(Question[Player]):
    """Whom does the player give the card's drinks to?"""

    id = "target"
    player: Player
    options: Sequence[Player]
    card: Card


class WhoLost(Question[Player | None]):
    """Whom does the table name? It may name nobody, after a tie or a pass."""

    id, nothing = "loser", NOBODY
    options: Sequence[Player | None]
    card: Card


class DrawACard(Question[str]):
    """The play-off waits for a finalist to draw."""

    id, always = "draw", True
    player: Player


class FaceShown(Happening):
    """A playing card was turned, and what it means is still to come."""

    player: Player
    card: Card


class CardTurned(Happening):
    """A card came up."""

    kind = "card"
    player: Player
    turned: Turned

    def facts(self) -> Facts:
        card, in_english = self.turned.card, self.turned.worded
        words = {"title": in_english(card.title), "text": in_english(card.text)}
        return {"card": card.key, **words, "turns": card.turns}


class Lifted(Happening):
    """The rule is no longer in force."""

    kind = "lifted"
    turned: Turned
    replaced: bool

    def facts(self) -> Facts:
        return {"card": self.turned.card.key, "replaced": self.replaced}


class Stumbled(Happening):
    """A bot lost a contest, by lot."""

    kind = "stumbled"
    player: Player


class OwnedUp(Happening):
    """Whoever was asked for the loser named themselves."""

    player: Player


class HeadStart(Happening):
    """A latecomer starts on the highest count."""

    kind = "head start"
    player: Player
    count: int


class DrawingBegins(Happening):
    """These are level, and will each draw a card."""

    kind = "play-off"
    finalists: Sequence[Player]


class Drew(Happening):
    """A finalist drew this card. `leader` has the highest so far."""

    kind = "drew"
    player: Player
    card: str
    leader: Player


TurningQuestion = TurnACard | Target | WhoLost | DrawACard
TurningEvent = (
    FaceShown
    | CardTurned
    | Drank[Why]
    | Lifted
    | Stumbled
    | OwnedUp
    | HeadStart
    | DrawingBegins
    | Drew
)
T = TypeVar("T")
Steps = Generator[TurningQuestion | TurningEvent | Shuffle | Flip | Pick, Any, T]
