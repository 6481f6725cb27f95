"""What there is to know about a card-turning game."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from device.engine.state import Player, State, leaders_by
from device.errors import Damaged
from device.games.turning.cards import HIGH_CARDS, ME, SOMEONE, Card, CardSet
from device.language import Filled


class Turned(NamedTuple):
    """A card that is face up, and the players whom its words mean."""

    card: Card
    me: Player
    someone: Player

    def worded(self, words: str) -> str:
        """Some of the card's words, as the table reads them."""
        return Filled(words, {ME: self.me.name, SOMEONE: self.someone.name})

    @property
    def reminder(self) -> str:
        """A rule in a few words."""
        return self.worded(self.card.reminder or self.card.title)

    def names(self, player: Player) -> bool:
        """Whether the card's words have this player's name in them."""
        meant = ((ME, self.me), (SOMEONE, self.someone))
        return any(player is who and self.card.mentions(name) for name, who in meant)


@dataclass
class Rule:
    """The rule in force: its card's key, the ids of those whom it means, and its time."""

    card: str
    me: int
    someone: int
    turns_left: int


@dataclass
class PlayOff:
    """The cards have run out with several on the lowest count."""

    to_beat: str = ""
    """The best card that one of them has drawn."""


@dataclass(eq=False)
class Turning(State[Player]):
    """The cards that have come up, and the rule in force. Each game says what its cards are."""

    turned: list[str] = field(default_factory=list)
    rule: Rule | None = None
    play_off: PlayOff | None = None

    def __post_init__(self) -> None:
        self.card_set = self.choose_cards()
        keys = [*self.turned, self.rule.card] if self.rule else self.turned
        meant = (self.rule.me, self.rule.someone) if self.rule else ()
        if any(key not in self.card_set.cards for key in keys):
            raise Damaged("a snapshot names a card that its game does not have")
        if any(id not in range(len(self.players)) for id in meant):
            raise Damaged("a snapshot's rule names a player who does not exist")
        if self.play_off and self.play_off.to_beat not in ("", *HIGH_CARDS):
            raise Damaged("a snapshot's play-off names a card that does not exist")

    def choose_cards(self) -> CardSet:
        """From the match's options alone, so that a resumed match has the same cards."""
        raise NotImplementedError

    @property
    def closing_turned(self) -> int:
        """How many of the cards that end the game have come up."""
        return sum(key in self.turned for key in self.card_set.closing)

    @property
    def is_closed(self) -> bool:
        """Whether all the cards that end the game have come up."""
        return 0 < len(self.card_set.closing) == self.closing_turned

    @property
    def lowest(self) -> list[Player]:
        """Those with the lowest count among all who are staying."""
        return leaders_by(lambda p: -p.drinks, self.seated)

    @property
    def cards_left(self) -> int:
        return self.card_set.length - len(self.turned)

    @property
    def all_level(self) -> bool:
        return len({player.drinks for player in self.seated}) == 1

    def card_of(self, rule: Rule) -> Turned:
        return Turned(
            self.card_set.cards[rule.card], self.players[rule.me], self.players[rule.someone]
        )


G = TypeVar("G", bound=Turning)
"""The state of one particular card-turning game."""
