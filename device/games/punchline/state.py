"""What there is to know about a game of Punchline. It holds no line before its reveal."""

from dataclasses import dataclass, field
from typing import NamedTuple

from device.engine import codec
from device.engine.state import Player, State, leaders_by
from device.engine.stock import Drawn, Stock
from device.games.punchline.openers import OPENERS
from device.games.punchline.themes import PLACES, VENUES
from device.language import Verbatim

FEWEST_PLAYERS = 3
"""Two could only vote for each other."""
MOST_PLAY_OFFS = 2
MAY_SPEAK = "may_speak"
"""An option that the box adds, since its table may have no phones. The referee's always writes."""


@dataclass(eq=False)
class Wit(Player):
    """A player of Punchline."""

    stars: int = 0


class Highlight(NamedTuple):
    """The line that has had the most votes, of those that people wrote."""

    line: str
    votes: int
    authors: list[int]


@dataclass(eq=False)
class Punchline(State[Wit]):
    """The players' stars, and which openers have come up."""

    drawn: Drawn = field(default_factory=Drawn)
    venues_opener: str = ""
    """This round's, with its names filled in. If it is empty, that is the latest of ours."""
    bots_said: list[int] = field(default_factory=list)
    """Places in the bots' list of lines."""
    highlight: Highlight | None = None

    def __post_init__(self) -> None:
        self.rounds: int = codec.load(int, self.options["rounds"])
        self.may_speak: bool = codec.load(bool, self.options.get(MAY_SPEAK, False))

    def stock(self, theme: str = "") -> Stock[str]:
        """With a theme, it draws from that alone while any of it is left."""
        return Stock(
            OPENERS,
            "prompt",
            self.options,
            self.drawn,
            only=lambda item: theme not in PLACES,
            first=PLACES.get(theme, ()),
            venues_first=theme == VENUES,
        )

    @property
    def opener(self) -> str:
        return Verbatim(self.venues_opener) or OPENERS[self.drawn.ours[-1]]

    @property
    def scorers(self) -> list[Wit]:
        """All join in a play-off, which hides whose line is whose, but only leaders score."""
        return self.leaders if self.is_play_off else self.seated

    @property
    def is_play_off(self) -> bool:
        return self.turns >= self.rounds

    @property
    def leaders(self) -> list[Wit]:
        """Nobody leads without a star."""
        return [p for p in leaders_by(lambda p: p.stars, self.seated) if p.stars > 0]
