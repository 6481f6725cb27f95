"""What there is to know about a match of Most Likely To."""

from dataclasses import dataclass, field

from device.engine import codec
from device.engine.stock import history_of, latest_last, used_in
from device.games.likely import text
from device.games.likely.prompts import THEMES
from device.games.turning.cards import Card, CardSet
from device.games.turning.state import Turning

_PROMPTS = [(prompt, picture) for picture, prompts in THEMES.items() for prompt in prompts]
CARDS = [
    Card(str(number), "", prompt, "loser", picture=picture)
    for number, (prompt, picture) in enumerate(_PROMPTS)
]
"""Saves know a prompt by its number, so a new one goes last."""
DECIDER = Card("decider", "", text.DECIDER, "nobody", drinks=0, picture="common/trophy")
"""The card of a play-off, which goes to the winner."""


@dataclass(eq=False)
class Likely(Turning):
    """A card's key is its number among all the prompts."""

    picked: dict[str, list[int]] = field(default_factory=dict)
    """For each card that has been settled, the ids of those who got it."""
    by_secret_vote: bool = False
    """False only for the turn in which 2.0.0 saved a match, which must replay as it was played."""

    def choose_cards(self) -> CardSet:
        """Prompts that were never asked, and then those that were asked longest ago."""
        length, history = codec.load(int, self.options["cards"]), self.history
        met = set(history)
        fresh = [card for number, card in enumerate(CARDS) if number not in met]
        if len(fresh) >= length:
            return CardSet({card.key: card for card in fresh}, length)
        due = [*(card.key for card in fresh), *map(str, history)][:length]
        return CardSet({card.key: card for card in CARDS}, length, certain=due)

    @property
    def history(self) -> list[int]:
        """The prompts of other matches, from the longest ago."""
        return history_of(used_in(self.options), "prompts", CARDS)


def used(game: Likely) -> dict[str, list[int]]:
    return {"prompts": latest_last(game.history, map(int, game.turned))}
