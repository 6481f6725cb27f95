"""The box's memory of what it has asked, across tables and nights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from device.engine.items import Used

MOST_ENTRIES = 4000
"""Of all the games' own lists together."""
MOST_ITEMS = 3000
"""Of the venue's packs. Past either bound, what was asked longest ago counts as never asked."""
History = dict[int, int]
"""For each thing, the number of the match that last asked it. The longest ago comes first."""


@dataclass
class AskedBefore:
    """It holds only numbers. Time is counted in matches, since the box has no calendar."""

    matches: int = 0
    lists: dict[str, dict[str, History]] = field(default_factory=dict)
    """By game and list. An entry goes by its place in the list."""
    items: History = field(default_factory=dict)
    """An item of a pack goes by its mark."""
    come_round: dict[str, int] = field(default_factory=dict)
    """By game, the latest match whose entries it has had to ask again."""
    before_this_table: int = -1
    """The last match of the previous table."""

    def used(self, game: str) -> Used:
        return {name: list(history) for name, history in self.lists.get(game, {}).items()}

    def too_recent(self, game: str) -> set[int]:
        """The items that must wait, since the game has entries of its own that are new or older.

        If it has no lists, they wait for the next table.
        """
        due = self.come_round.get(game, -1) if game in self.lists else self.before_this_table
        return {mark for mark, match in self.items.items() if match > due}

    def note(self, game: str, used: Used | None, marks: Iterable[int]) -> None:
        """After a match, with what its `Game.used` and `Game.used_items` gave."""
        self.matches += 1
        if used is not None:
            lists = self.lists.setdefault(game, {})
            for name, numbers in used.items():
                before = lists.get(name, {})
                untouched = _untouched(before, numbers)
                lists[name] = {n: before[n] if n in untouched else self.matches for n in numbers}
                if again := [match for n, match in before.items() if n not in untouched]:
                    self.come_round[game] = max(self.come_round.get(game, -1), *again)
        for mark in marks:
            self.items.pop(mark, None)
            self.items[mark] = self.matches
        self._forget_the_oldest()

    def add(self, other: "AskedBefore") -> None:
        """Take in another memory, such as a backup's. The later time of asking holds."""
        self.matches = max(self.matches, other.matches)
        for game, theirs in other.lists.items():
            lists = self.lists.setdefault(game, {})
            for name, history in theirs.items():
                lists[name] = _joined(history, lists.get(name, {}))
        self.items = _joined(other.items, self.items)
        for game, match in other.come_round.items():
            self.come_round[game] = max(match, self.come_round.get(game, -1))
        self._forget_the_oldest()

    def _forget_the_oldest(self) -> None:
        for mark in [*self.items][:-MOST_ITEMS]:
            del self.items[mark]
        histories = [history for lists in self.lists.values() for history in lists.values()]
        for _ in range(sum(map(len, histories)) - MOST_ENTRIES):
            oldest = min(filter(None, histories), key=lambda history: next(iter(history.values())))
            del oldest[next(iter(oldest))]
        for game, lists in self.lists.items():
            self.lists[game] = {name: history for name, history in lists.items() if history}


def _untouched(before: History, numbers: Sequence[int]) -> set[int]:
    """The entries that this match did not ask.

    A game moves what it asks to the end of its list, so those still stand first, in their order.
    """
    rest = iter(before)
    return set(takewhile(lambda number: number in rest, numbers))


def _joined(one: History, other: History) -> History:
    latest = one | {key: max(match, one.get(key, match)) for key, match in other.items()}
    order = [*(key for key in one if key not in other), *other]
    return {key: latest[key] for key in sorted(order, key=latest.__getitem__)}
