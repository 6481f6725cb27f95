"""The people at the table, and what carries from one game to the next."""

from dataclasses import dataclass, field
from typing import Any

from device.box.words import DEALT_NAMES
from device.engine import snapshot
from device.engine.answers import fold, new_name
from device.engine.luck import Luck
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.state import MAX_SEATS, Player, State
from device.settings.model import Venue
from device.store.store import Store

REMEMBERED_NAMES = 24


@dataclass
class Seat:
    name: str
    bot: bool = False


@dataclass
class Evening:
    seats: list[Seat] = field(default_factory=list)
    """Always a full table's worth. The first `players` of them play."""
    players: int = 4
    games: int = 0
    introduced: list[str] = field(default_factory=list)
    earlier: dict[str, int] = field(default_factory=dict)
    """What each name was handed in finished games."""
    not_drinking: list[str] = field(default_factory=list)
    taught: list[str] = field(default_factory=list)
    choices: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, the options that this table changed."""
    real: dict[str, list[str]] = field(default_factory=dict)
    """By game, which of cards and dice lie on the table."""
    spelled: list[str] = field(default_factory=list)
    """Names that people spelled out. These outlast the table, so regulars spell them once."""

    @classmethod
    def recall(cls, store: Store, luck: Luck) -> "Evening":
        try:
            evening: Evening = snapshot.decode(cls, store.recall("evening", {}))
        except TypeError:
            evening = cls()
        evening.fill_seats(luck)
        return evening

    def keep(self, store: Store) -> None:
        store.keep("evening", self)

    @property
    def playing(self) -> list[Seat]:
        return self.seats[: self.players]

    def fill_seats(self, luck: Luck) -> None:
        for name in luck.shuffled(DEALT_NAMES):
            if len(self.seats) < MAX_SEATS and name in self.dealable([s.name for s in self.seats]):
                self.seats.append(Seat(name))

    def dealable(self, taken: list[str]) -> list[str]:
        starts = {fold(name)[:2] for name in taken}
        return [name for name in DEALT_NAMES if fold(name)[:2] not in starts]

    def on_offer(self, taken: list[str]) -> list[str]:
        used = set(map(fold, taken))
        spelled = [name for name in self.spelled if fold(name) not in used]
        return list(dict.fromkeys([*spelled, *self.dealable(taken)]))

    def remember(self, name: str) -> None:
        if name not in DEALT_NAMES:
            self.spelled = list(dict.fromkeys([name, *self.spelled]))[:REMEMBERED_NAMES]

    def rename(self, seat: Seat, name: str) -> None:
        """The seat's count and its choice not to drink go with it."""
        name = new_name(name, [other.name for other in self.playing if other is not seat])
        old, seat.name = seat.name, name
        for idle in self.seats[self.players :]:
            if fold(idle.name) == fold(name):
                idle.name = self.dealable([other.name for other in self.seats])[0]
        if old in self.earlier and name not in self.earlier:
            self.earlier[name] = self.earlier.pop(old)
        if old in self.not_drinking and name not in self.not_drinking:
            self.not_drinking[self.not_drinking.index(old)] = name

    def toggle_drinking(self, name: str) -> None:
        self.not_drinking = sorted(set(self.not_drinking) ^ {name})

    def measure(self, venue: Venue, state: State[Any] | None = None) -> Measure:
        """Whoever leaves a match and joins it again is still on the same evening's count."""
        gone = [player for player in state.players if player.left] if state else []
        return Measure(venue.word, self.not_drinking, venue.evening_cap, self._with(gone))

    def add_up(self, state: State[Any]) -> None:
        self.earlier = self._with(state.players)
        self.games += 1

    def _with(self, players: list[Player]) -> dict[str, int]:
        counts = dict(self.earlier)
        for player in players:
            counts[player.name] = counts.get(player.name, 0) + player.drinks - player.head_start
        return counts

    def seat_again(self, match: Match, luck: Luck) -> None:
        """Those who finished a game, or were waiting to join it, play the next."""
        # A game with no bots had people play their seats, which go back to being bots.
        bots = [] if match.game.bot else [seat.name for seat in self.playing if seat.bot]
        staying = [
            Seat(p.name, p.bot or p.name in bots) for p in match.state.seated if not p.leaving
        ]
        joining = [call for call in match.runner.queued if call["act"] == "join"]
        staying += [Seat(call["name"], "bot" in call) for call in joining]
        names = {fold(seat.name) for seat in staying}
        waiting = [seat for seat in self.seats if fold(seat.name) not in names]
        self.seats, self.players = [*staying, *waiting][:MAX_SEATS], len(staying) or self.players
        self.fill_seats(luck)
