"""From a deck file to a deck that the dungeon can be played and won with."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from device.files.decks import deck_text, limits
from device.files.decks.conversion import convert, draw_deck, top_up
from device.files.decks.database import WHERE_TO_GET
from device.files.decks.decklist import Decklist, Entry, copies_in
from device.files.decks.lookup import CardLookup
from device.files.decks.printed import Printed
from device.files.decks.reading import read_deck
from device.files.fault_text import SENTENCES
from device.files.unusable import Unusable, blaming
from device.language import Large, listed

MOST_SUGGESTIONS = 25
"""Each takes a search of every known name. A deck with more has the wrong database, not typos."""
_NAMED_IN_A_REFUSAL = 3


class Deck(NamedTuple):
    """A deck that is ready to store, and what had to change to make it so."""

    name: str
    cards: list[dict[str, Any]]
    """Each is {"count", "name", "card"}, with the card spelled as `Card.key`."""
    changes: list[str]
    drawn_from: int = 0
    """The size of the collection, if the list was too long to be a deck."""


def import_deck(path: Path, database: Path | None = None) -> Deck:
    decklist = read_deck(path)
    lookup = CardLookup([decklist])
    if database:
        lookup.read(database)
    with blaming(path):
        return playable(decklist, lookup)


def playable(decklist: Decklist, lookup: CardLookup) -> Deck:
    changes = _unknown_cards(decklist, lookup)
    for title in decklist.titles:
        if lookup.find(title):
            changes.append(f"Left out {title.name} (line {title.line}): no count, so a title.")
    if decklist.side:
        changes.append(f"Left out the sideboard of {copies_in(decklist.side)}: it is not played.")
    if decklist.unused:
        changes.append(f"Left out {decklist.unused} listed beside the deck, such as a maybeboard.")

    known: Counter[Printed] = Counter()
    for entry in decklist.main:
        if printed := lookup.find(entry):
            known[printed] += entry.copies
    pile, converted = convert(known)
    drawn_from = size if (size := copies_in(decklist.main)) > limits.DECK else 0
    if drawn_from:
        pile = draw_deck(pile)
        changes.append(
            f"Drew {pile.total()} cards from these {size:,}: "
            f"a list of over {limits.DECK:,} is a collection, not a deck."
        )
        names = {name for name, _ in pile}
        converted = {card: change for card, change in converted.items() if card.name in names}
    changes += [*converted.values(), *top_up(pile)]
    cards = [{"count": n, "name": name, "card": card.key} for (name, card), n in pile.items()]
    return Deck(decklist.name, cards, changes, drawn_from)


def _unknown_cards(decklist: Decklist, lookup: CardLookup) -> list[str]:
    """A few unknown cards are left out. A deck of nothing else is not the deck that was meant."""
    unknown = lookup.unknown(decklist)
    if unknown and not lookup.has_database:
        raise Unusable(
            "the list needs a card database",
            f"It gives no type or numbers for {_located(unknown[0])}, so add --cards DATABASE. "
            + WHERE_TO_GET,
        )
    nearest = lookup.names.nearest(entry.name for entry in unknown[:MOST_SUGGESTIONS])
    reports = [
        deck_text.MISSPELT_CARD(card=_located(entry), nearest=nearest[entry.name])
        if entry.name in nearest
        else deck_text.UNKNOWN_CARD(card=_located(entry))
        for entry in unknown
    ]
    if len(unknown) == len(decklist.main):
        named = reports[:_NAMED_IN_A_REFUSAL]
        more = deck_text.AND_MORE(count=Large(len(reports) - len(named)))
        advice = listed(named if reports == named else [*named, more], SENTENCES)
        raise Unusable(deck_text.NONE_KNOWN, advice)
    return [f"Left out {entry.copies} {why}" for entry, why in zip(unknown, reports, strict=True)]


def _located(entry: Entry) -> str:
    if not entry.line:
        return entry.name
    return deck_text.CARD_ON_A_LINE(card=entry.name, line=entry.line)
