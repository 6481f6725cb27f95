"""What a deck file lists, in any format, and the checks that every format shares."""

import re
from collections import defaultdict
from typing import NamedTuple

from device.engine.answers import quoted
from device.files.decks import deck_text, limits
from device.files.decks.names import Key, basic_land, name_key
from device.files.decks.printed import Printed
from device.files.sheets import whole_number
from device.files.strings import printable
from device.files.unusable import Unusable
from device.language import Large

_TIMES = re.compile(r"\A'?[x×] ?| ?[x×]\Z", re.IGNORECASE)


class Entry(NamedTuple):
    """Some copies of one card, as a file lists them."""

    copies: int
    name: str
    line: int
    """0 in a format without lines."""
    printed: Printed | None = None
    """None when the file gives only the name."""


class Decklist(NamedTuple):
    """What a deck file says, before any card is looked up."""

    name: str
    main: list[Entry]
    side: list[Entry]
    unused: int = 0
    """Cards in neither: a maybeboard, tokens and the like."""
    titles: tuple[Entry, ...] = ()
    """Lines without a count above the first card. A database tells whether one was a card."""

    @property
    def weight(self) -> int:
        """Follows the memory that importing it takes: some for the deck, and for each name."""
        return 3_000 + sum(15 + len(entry.name) for entry in (*self.main, *self.side))


def entry(count: str, name: str, line: int, printed: Printed | None = None) -> Entry:
    """Checks a count and a name as a file gives them. Raises Unusable."""
    name, count = printable(name), printable(count)
    if not name:
        raise Unusable(deck_text.NO_NAME(given=quoted(count)), line=line)
    if len(name) > limits.CARD_NAME:
        raise Unusable(deck_text.LONG_NAME(count=limits.CARD_NAME), line=line)
    copies = whole_number(_TIMES.sub("", count))
    if copies is None or copies < 0:
        wording = deck_text.BAD_COUNT if count else deck_text.NO_COUNT
        cause = wording(given=quoted(count), card=quoted(name))
        raise Unusable(cause, deck_text.WRITE_A_NUMBER, line)
    if copies > limits.COPIES:
        raise Unusable(deck_text.TOO_MANY_CARDS(count=Large(limits.COPIES)), line=line)
    return Entry(copies, name, line, printed)


def copies_in(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def added_up(entries: list[Entry]) -> list[Entry]:
    """One entry for each card, however it was spelled, in order of first mention."""
    if copies_in(entries) > limits.CARDS:
        raise Unusable(deck_text.TOO_MANY_CARDS(count=Large(limits.CARDS)))
    if sum(len(entry.name) for entry in entries) > limits.LETTERS:
        raise Unusable(deck_text.LONG_NAMES(count=Large(limits.LETTERS)))
    keyed = [(_key(entry), entry) for entry in entries if entry.copies]
    full_names: defaultdict[str, set[Key]] = defaultdict(set)
    for key, _ in keyed:
        if len(key) > 1:
            full_names[key[0]].add(key)

    cards: dict[object, Entry] = {}
    for key, more in keyed:
        if len(key) == 1 and len(full_names[key[0]]) == 1:
            (key,) = full_names[key[0]]
        # Another game may well print one name with two sets of numbers.
        card = key, more.printed and more.printed[1:]
        first = cards.get(card, more._replace(copies=0))
        fullest = max(first.name, more.name, key=lambda name: (" // " in name, "/" in name))
        cards[card] = first._replace(copies=first.copies + more.copies, name=fullest)
    return list(cards.values())


def _key(entry: Entry) -> Key:
    return name_key((entry.printed or basic_land(entry.name) or entry).name)


def no_names(line: int) -> Unusable:
    return Unusable(deck_text.NO_NAMES, deck_text.EXPORT_AGAIN(column="Name"), line)
