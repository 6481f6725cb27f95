"""The few cards that some decks need, picked out of databases as they stream past."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import chain
from pathlib import Path

from device.files.decks import limits
from device.files.decks.database import known_cards, not_a_database
from device.files.decks.decklist import Decklist, Entry
from device.files.decks.files import opened
from device.files.decks.names import BASIC_NAMES, Key, basic_land, name_key, possible_names
from device.files.decks.printed import Printed
from device.files.strings import printable, simplified

_BATCH = 4096
_SHORTLIST = 8
_MAX_PACKED = 8 * limits.MB
"""Room for about a million names. Any beyond still match, but are never suggested."""


class CardLookup:
    """What the databases read so far say about the cards of some decks."""

    def __init__(self, decks: Iterable[Decklist]) -> None:
        self.has_database = False
        self.names = KnownNames()
        for name in BASIC_NAMES:
            self.names.add(name)
        self._by_front: defaultdict[str, set[Key]] = defaultdict(set)
        for deck in decks:
            for entry in (*deck.main, *deck.titles):
                for key in map(name_key, possible_names(entry.name)):
                    self._by_front[key[0]].add(key)
        self._exact: dict[Key, Printed] = {}
        self._by_front_only: dict[Key, Printed] = {}

    def read(self, database: Path) -> None:
        """Read to the end, and take nothing from a database that turns out to be damaged."""
        exact: dict[Key, Printed] = {}
        by_front_only: dict[Key, Printed] = {}
        empty = True
        with opened(database) as stream:
            for name, face in known_cards(stream):
                empty = False
                self.names.add(name)
                key = name_key(name)
                for wanted in self._by_front.get(key[0], ()):
                    found = exact if wanted == key else by_front_only
                    # The deck may give just the front of a card, and so may the database.
                    matches = wanted == key or len(wanted) == 1 or len(key) == 1
                    if matches and wanted not in found:
                        found[wanted] = face().printed()
            if empty:
                raise not_a_database()
        self._exact = exact | self._exact
        self._by_front_only = by_front_only | self._by_front_only
        self.has_database = True

    def find(self, entry: Entry) -> Printed | None:
        found = (self._look_up(name) for name in possible_names(entry.name))
        return entry.printed or next(filter(None, found), None)

    def _look_up(self, name: str) -> Printed | None:
        key = name_key(name)
        return basic_land(name) or self._exact.get(key) or self._by_front_only.get(key)

    def unknown(self, deck: Decklist) -> list[Entry]:
        return [entry for entry in deck.main if not self.find(entry)]


class KnownNames:
    """Every name in the databases, packed, to find the nearest to a misspelt one.

    Which names are unknown is clear only at the end of a database, so all must be kept.
    """

    def __init__(self) -> None:
        self._batch: set[str] = set()
        self._packed: list[bytes] = []

    def add(self, name: str) -> None:
        self._batch.add(name[: limits.CARD_NAME])
        if len(self._batch) >= _BATCH:
            self._pack()

    def _pack(self) -> None:
        if sum(map(len, self._packed)) < _MAX_PACKED:
            names = "\n".join(sorted(map(printable, self._batch)))
            self._packed.append(zlib.compress(names.encode(), level=1))
        self._batch.clear()

    def nearest(self, misspelt: Iterable[str]) -> dict[str, str]:
        """Shared triples of letters make a shortlist: difflib alone takes minutes on a Pi."""
        wanted = {name: _triples(name) for name in misspelt}
        if not wanted:
            return {}
        self._pack()
        shortlists: dict[str, list[tuple[float, str, str]]] = {name: [] for name in wanted}
        for packed in self._packed:
            names = zlib.decompress(packed).decode().split("\n")
            known = [(spelling, name) for name in names for spelling in _spellings(name)]
            sizes = []
            having = defaultdict(list)
            for index, (spelling, _) in enumerate(known):
                sizes.append(len(triples := _triples(spelling)))
                for triple in triples:
                    having[triple].append(index)
            for name, triples in wanted.items():
                shared = Counter(chain.from_iterable(having[triple] for triple in triples))
                scores = [
                    (count / (len(triples) + sizes[index]), *known[index])
                    for index, count in shared.items()
                ]
                shortlists[name] = nlargest(_SHORTLIST, {*shortlists[name], *scores})
        return {name: _closest(name, found) for name, found in shortlists.items() if found}


def _spellings(name: str) -> list[str]:
    return [name, *name.split(" // ")] if " // " in name else [name]


def _triples(name: str) -> set[str]:
    padded = f"  {simplified(name)} "
    return {padded[at : at + 3] for at in range(len(padded) - 2)}


def _closest(name: str, shortlist: list[tuple[float, str, str]]) -> str:
    return max(
        shortlist,
        key=lambda known: SequenceMatcher(None, simplified(name), simplified(known[1])).ratio(),
    )[2]
