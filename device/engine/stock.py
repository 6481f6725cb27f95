"""Draws from a game's own list and from the venue's items: the new first, and then the oldest."""

from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from device.engine import codec
from device.engine.items import USED, Item, ItemFilter, Kind, Used, items_of, with_names
from device.engine.state import Player
from device.engine.steps import Flip, Pick, Shuffle

OURS, VENUES = "ours", "venue"
Drawing = Shuffle | Flip | Pick
E = TypeVar("E")
"""An entry of a game's own list."""


def used_in(options: Mapping[str, Any]) -> Used:
    used: Used = codec.load(Used, options.get(USED, {}))
    return used


def latest_last(*asked: Iterable[int]) -> list[int]:
    """Several runs of entries as one history, in which each stands where it last came up."""
    numbers = [number for run in asked for number in run]
    return [*reversed(dict.fromkeys(reversed(numbers)))]


def history_of(used: Used, name: str, entries: Sequence[object]) -> list[int]:
    """The entries of one list that came up in other matches, from the longest ago."""
    return latest_last(number for number in used.get(name, ()) if 0 <= number < len(entries))


def due(among: Sequence[int], history: Sequence[int]) -> list[int]:
    """What to draw from: those never asked, or else the one that was asked longest ago."""
    place = {number: place for place, number in enumerate(history)}
    return [n for n in among if n not in place] or sorted(among, key=place.__getitem__)[:1]


def met_earlier(used: Used, name: str, entries: Sequence[object]) -> list[int]:
    """The entries of one list that came up in other matches, or none once all have."""
    met = sorted(history_of(used, name, entries))
    return met if len(met) < len(entries) else []


@dataclass
class Drawn:
    """What has come up, by its place in each list. A game keeps one in its state for each stock."""

    ours: list[int] = field(default_factory=list)
    venues: list[int] = field(default_factory=list)
    afresh: bool = False
    """This match has been through all of ours, so other matches no longer count."""
    oldest_first: bool = False
    """False only in a match that 2.0.0 began, which must replay by lot as it was played."""


class Stock(Generic[E]):
    """The two lists of one match. What was never asked lies face down with the dealer."""

    def __init__(
        self,
        ours: Sequence[E],
        kind: Kind,
        options: Mapping[str, Any],
        drawn: Drawn,
        *,
        name: str = OURS,
        only: ItemFilter = lambda item: True,
        first: Collection[int] = (),
        venues_first: bool = False,
    ) -> None:
        """A game with several stocks gives each its own `name` and `drawn`.

        `only` says which of the venue's items belong here. The places in `first` are drawn before
        the rest of ours, and with `venues_first` all of the venue's are drawn before any of ours.
        """
        self.ours, self.drawn, self._name = ours, drawn, name
        self._venues = list(filter(only, items_of(options, kind)))
        self._venues_deck = VENUES if name == OURS else f"{name} {VENUES}"
        self._first, self._venues_first = first, venues_first
        self._earlier = history_of(used_in(options), name, ours)

    def __repr__(self) -> str:
        return f"Stock({self.drawn})"

    @property
    def venues_left(self) -> int:
        return len(self._venues) - len(self.drawn.venues)

    def shuffle(self) -> Generator[Drawing, Any, None]:
        """Once, in the game's set-up."""
        self.drawn.oldest_first = True
        yield self._shuffle_ours()
        yield Shuffle(self._venues_deck, [str(n) for n in range(len(self._venues))])

    def draw(self, me: Player, others: Sequence[Player]) -> Generator[Drawing, Any, E | Item]:
        """The first is the venue's if there are any. Then half are, by lot, until they run out."""
        source = VENUES if self.venues_left else OURS
        if self.venues_left and self.drawn.venues and not self._venues_first:
            source = yield Pick("source", (OURS, VENUES))
        if source == VENUES and (item := (yield from self._draw_the_venues())):
            return replace(item, text=(yield from with_names(item.text, me, others)))
        number = yield from self._draw_ours()
        self.drawn.ours.append(number)
        return self.ours[number]

    def used(self) -> dict[str, list[int]]:
        """For `Game.used`. Join those of several stocks with `|`."""
        return {self._name: latest_last(self._earlier, self.drawn.ours)}

    def used_items(self) -> list[Item]:
        """For `Game.used_items`."""
        return [item for n, item in enumerate(self._venues) if n in self.drawn.venues]

    def _draw_the_venues(self) -> Generator[Drawing, Any, Item | None]:
        """They were dealt to the match with the new ones first, and then the oldest."""
        deck, top = self._venues_deck, str(len(self.drawn.venues))
        card = yield Flip(deck, deck, only=top.__eq__ if self.drawn.oldest_first else None)
        if card is None:
            return None
        self.drawn.venues.append(int(card))
        return self._venues[int(card)]

    def _draw_ours(self) -> Generator[Drawing, Any, int]:
        drawn = self.drawn
        while True:
            among = {*self._first} - {*drawn.ours} or {*range(len(self.ours))} - {*drawn.ours}
            cards = {str(number) for number in among}
            if card := (yield Flip(self._name, self._name, only=cards.__contains__)):
                return int(card)
            if among and drawn.oldest_first:
                oldest: int = yield Pick(self._name, due(sorted(among), self._earlier))
                return oldest
            if drawn.afresh:
                drawn.ours.clear()
            drawn.afresh = True
            yield self._shuffle_ours()

    def _shuffle_ours(self) -> Shuffle:
        met = {*self.drawn.ours, *([] if self.drawn.afresh else self._earlier)}
        return Shuffle(self._name, [str(n) for n in range(len(self.ours)) if n not in met])
