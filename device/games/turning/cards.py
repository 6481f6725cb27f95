"""A card, and the set of cards that one match is played with."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from device.engine.items import Who
from device.games.turning import text
from device.language import Phrase

ME, SOMEONE = "me", "someone"
"""The fields of a card's words. Any other brace is text."""
_RANKS = {str(n): str(n) for n in range(2, 11)} | text.HIGH_RANKS
_SUITS = cycle(("spades", "hearts", "clubs", "diamonds"))
HIGH_CARDS = {f"{rank}-{next(_SUITS)}": name for rank, name in _RANKS.items()}
"""A play-off's cards and their names, from the lowest. One of each rank leaves no tie."""


class Contest(NamedTuple):
    """How the table finds the loser of a card."""

    question: Phrase = text.WHO_LOST
    outcome: Phrase = text.YOU_LOST
    seconds: int = 0
    """A timer that keeps it short, and never chooses."""


class Card(NamedTuple):
    """One kind of card. Words that are a `Phrase` are ours, and no others are translated."""

    key: str
    """Its name in saves and for the referee."""
    title: str
    text: str = ""
    who: Who = "me"
    drinks: int = 1
    copies: int = 1
    picture: str = ""
    face: str = ""
    """A playing card's picture, which shows before the other."""
    turns: int = 0
    """It is a rule for so many turns. Its drinks then go only to those who break it."""
    reminder: str = ""
    """The rule in a few words, if the title does not say it."""
    contest: Contest = Contest()
    is_brief: bool = False
    """Its text fits above a list of players, so a question about it can carry that."""

    def mentions(self, field: str) -> bool:
        return any(f"{{{field}}}" in words for words in (self.title, self.text, self.reminder))


class CardSet(NamedTuple):
    """The cards of one match, and when it ends."""

    cards: Mapping[str, Card]
    most_turns: int
    """The game is over after this many cards, or sooner if it runs out of them."""
    certain: Sequence[str] = ()
    """Cards that are shuffled to lie among the first `most_turns`."""
    closing: Sequence[str] = ()
    """The game is also over once all of these have been turned."""

    @property
    def deck(self) -> list[str]:
        """Each card's key, once for each copy."""
        return [key for key, card in self.cards.items() for _ in range(card.copies)]

    @property
    def length(self) -> int:
        """How many cards can come up."""
        return min(self.most_turns, sum(card.copies for card in self.cards.values()))
