"""What every game's state starts from. It is all public: face-down cards stay with the dealer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from device.lights import place_of_seat

MAX_SEATS = 8
"""The seats round the box. Each has a colour and a place on the matrix's ring to itself."""
MAX_TEAMS = 32
"""The seats in a game for a whole room, which is played by phone."""
EVERYONE_LEFT = "empty"
"""The engine's own ending, for a table with no person left. No game is asked for its story."""


@dataclass(eq=False)
class Player:
    """Somebody in a match, or who was. A game subclasses it to keep more about them."""

    id: int
    """Index in `State.players`, which only ever grows."""
    name: str
    seat: int
    """Rises clockwise, and gives the player's number and colour."""
    bot: bool = False
    drinks: int = 0
    head_start: int = 0
    """The part of `drinks` that a latecomer was given on paper only."""
    leaving: bool = False
    """Set as soon as they say so, although they stay until the turn ends."""
    left: bool = False

    def catch_up(self, count: int) -> None:
        """Raises a lower count to this one, on paper only."""
        more = max(0, count - self.drinks)
        self.drinks += more
        self.head_start += more


P = TypeVar("P", bound=Player)


def leaders_by(score: Callable[[P], Any], players: Iterable[P]) -> list[P]:
    """Those who share the highest score, in their order. Whoever is leaving does not count."""
    staying = [player for player in players if not player.leaving]
    best = max(map(score, staying), default=None)
    return [player for player in staying if score(player) == best]


@dataclass(eq=False)
class State(Generic[P]):
    """All that is public about a match. Subclasses add fields of the types that `codec` saves."""

    options: dict[str, Any]
    """Fixed for the match and saved once, outside the snapshots."""
    players: list[P] = field(default_factory=list)
    real_cards: bool = False
    """The cards lie on the table, so people must be told what to do with them."""
    real_dice: bool = False
    current_id: int = 0
    turns: int = 0
    """Turns finished. The engine counts them."""
    winners: list[int] | None = None
    ending: str = ""
    starters: int = 1
    """How many players the match began with."""

    @property
    def current(self) -> P:
        return self.players[self.current_id]

    @current.setter
    def current(self, player: P) -> None:
        self.current_id = player.id

    @property
    def seated(self) -> list[P]:
        """Everyone at the table, clockwise."""
        return sorted([p for p in self.players if not p.left], key=lambda p: p.seat)

    @property
    def over(self) -> bool:
        return self.winners is not None

    def place(self, player: P) -> int:
        """Which eighth of the matrix's ring is theirs, clockwise from the south."""
        return place_of_seat(player.seat, self.starters)

    def named(self, name: str) -> P:
        return next(p for p in self.players if p.name == name and not p.left)

    def others(self, player: P, direction: int = 1) -> list[P]:
        """The rest of the table, starting beside `player`. Direction 1 is clockwise."""
        rest = [p for p in self.players if p is not player and not p.left]
        return sorted(rest, key=lambda p: (p.seat - player.seat) * direction % MAX_TEAMS)

    def after(self, player: P, direction: int = 1) -> P:
        return next(iter(self.others(player, direction)), player)

    def free_seat(self) -> int:
        """A latecomer sits last in the circle, or in a gap once the eighth seat is taken."""
        taken = {p.seat for p in self.seated}
        last = max(taken, default=-1) + 1
        return last if last < MAX_SEATS else min(set(range(MAX_TEAMS)) - taken)

    def finish(self, winners: list[P], ending: str) -> None:
        self.winners = [p.id for p in winners if not p.leaving]
        self.ending = ending
