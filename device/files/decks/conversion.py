"""From printed cards to a pile that the dungeon can be won with, reporting each change."""

import re
from collections import Counter
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from device.files.decks.printed import Printed
from device.games.cards.builtin import BUILTIN
from device.games.cards.card import MANA, MAX_NUMBER, Card, parse_card

# Partners win only when each holds every mana, and each player draws a creature to be.
# Four lands of each mana are also the twenty that the rules ask for.
SEATS = 4
CARDS = 60

Pile = Counter[tuple[str, Card]]
"""Copies of each named card."""


class _Fate(NamedTuple):
    """What a printed card becomes, and why, if that is a change."""

    card: Card | None
    """None if it is removed."""
    why: str = ""


def convert(cards: Counter[Printed]) -> tuple[Pile, dict[Printed, str]]:
    """Also returns a sentence for each card that was changed or removed."""
    pile: Pile = Counter()
    changes = {}
    mana = _choose_mana(cards)
    for printed, copies in cards.items():
        card, why = _land(printed, mana) if printed.kind == "land" else _fighter(printed)
        if card is None:
            changes[printed] = f"Removed {copies} {printed.name}: {why}."
            continue
        pile[printed.name, card] += copies
        if why:
            changes[printed] = f"Changed {copies} {printed.name}: {why}."
    return pile, changes


def _choose_mana(cards: Counter[Printed]) -> dict[Printed, str]:
    """Each land gives the mana that the deck has least of. Those with least choice go first."""
    lands = [card for card in cards if card.mana]
    certain = {land.mana[0] for land in lands if len(land.mana) == 1}
    held: Counter[str] = Counter()
    chosen = {}
    for land in sorted(lands, key=lambda land: (len(land.mana) > 1, len({*land.mana} - certain))):
        chosen[land] = min(land.mana, key=lambda mana: held[mana])
        held[chosen[land]] += cards[land]
    return chosen


def _land(land: Printed, chosen: dict[Printed, str]) -> _Fate:
    if not land.mana:
        return _Fate(None, "a colourless land gives no mana")
    why = f"a land of several colours gives only {chosen[land]}" if len(land.mana) > 1 else ""
    return _Fate(Card("land", mana=chosen[land]), why)


def _fighter(printed: Printed) -> _Fate:
    kind = printed.kind
    if kind not in ("creature", "instant", "artifact"):
        return _Fate(None, f"{kind or 'untyped'} cards are not played")
    numbers = printed.numbers or ("", "")
    attack, defence = map(_value, numbers)
    fixed = all(re.fullmatch(r"[+-]?[0-9]+", number) for number in numbers)
    if kind == "instant" and not (fixed and attack + defence):
        return _Fate(Card(kind, 1, 1), "an instant with no printed bonus gives +1/+1")
    if kind == "artifact" and not (fixed and attack + defence):
        return _Fate(None, "an artifact needs a fixed bonus")
    card = Card(kind, attack, defence, flying=printed.flying)
    if [number.lstrip("+") for number in numbers] == [str(attack), str(defence)]:
        return _Fate(card)
    was = "/".join(number[:9] if number.isprintable() and number else "?" for number in numbers)
    return _Fate(card, f"{was} counts as {card.key.split(':')[1]}")


def _value(number: str) -> int:
    """`*`, or anything else that varies, counts 1; so `1+*` is 2."""
    terms = re.findall(r"([+-]?)([0-9.]+|[^+-]+)", number[:20].replace(" ", "")) or [("", "*")]
    total = 0
    for sign, term in terms:
        whole = term.partition(".")[0] or "0"
        total += int(sign + (whole if whole.isdecimal() else "1"))
    return max(0, min(total, MAX_NUMBER))


def draw_deck(collection: Pile) -> Pile:
    """A deck with the built-in one's share of each mana and kind, as far as the collection goes."""
    luck = Random(0)  # the same file must give the same deck at every import

    def some(count: int, pile: Pile) -> Pile:
        if not pile:
            return Counter()
        return Counter(luck.sample(list(pile), min(count, pile.total()), counts=pile.values()))

    shares = Counter(card.mana or card.kind for _, card in _builtin_dealt_evenly())
    deck: Pile = Counter()
    room = CARDS
    for share, count in shares.items():
        alike = {(name, c): n for (name, c), n in collection.items() if share == (c.mana or c.kind)}
        drawn = some(count, Counter(alike))
        deck += drawn
        # The lands and creatures that `top_up` will add need their places kept.
        room -= max(drawn.total(), SEATS if share in (*MANA, "creature") else 0)
    spare = {(name, card): n for (name, card), n in (collection - deck).items() if not card.mana}
    return deck + some(room, Counter(spare))


def top_up(pile: Pile) -> list[str]:
    """Adds built-in cards until the deck can be won."""
    changes = []

    def add(count: int, choice: list[tuple[str, Card]], why: str) -> None:
        added = Counter(islice(cycle(choice), max(0, count)))
        pile.update(added)
        for (name, _), copies in added.items():
            changes.append(f"Added {copies} {name} from the built-in deck: {why}.")

    builtin = _builtin_dealt_evenly()
    for mana in MANA:
        held = sum(copies for (_, card), copies in pile.items() if card.mana == mana)
        lands = [(name, card) for name, card in builtin if card.mana == mana]
        add(SEATS - held, lands, f"four players need one {mana} each")

    held = sum(copies for (_, card), copies in pile.items() if card.kind == "creature")
    creatures = [(name, card) for name, card in builtin if card.kind == "creature"]
    add(SEATS - held, creatures, "four players need a character each")

    others = [(name, card) for name, card in builtin if card.kind != "land"]
    add(CARDS - pile.total(), others, f"a deck has at least {CARDS} cards")
    return changes


def _builtin_dealt_evenly() -> list[tuple[str, Card]]:
    """In an order of which any first few are a fair sample: weak and strong, creature and item."""
    cards = [(row["name"], parse_card(row["card"])) for row in BUILTIN for _ in range(row["count"])]
    golden_ratio = 0.618034
    return [cards[at] for at in sorted(range(len(cards)), key=lambda at: at * golden_ratio % 1)]
