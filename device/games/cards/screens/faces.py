"""A trading card as the table meets it: its name, what it does, and its picture."""

from collections.abc import Sequence

from device.engine.scenes import Choice
from device.games.cards.builtin import BUILTIN
from device.games.cards.card import Card
from device.games.cards.rules import pile
from device.games.cards.rules.questions import Fighter
from device.games.cards.rules.state import Quest
from device.games.cards.screens import news, text
from device.language import listed, reworded, translated

_PICTURED = {entry["name"]: entry["name"].lower().replace(" ", "-") for entry in BUILTIN}


def name(card: Card, printed: str = "") -> str:
    """A real card has no printed name that the box knows, so it goes by its kind."""
    return translated(printed) or text.KINDS[card.mana or card.kind]()


def land_name(quest: Quest, card: Card, room: str) -> str:
    """The deck does not tell lands of one kind apart, so its names for them are shared out."""
    lands = [] if quest.real_cards else [e for e in pile.entries(quest) if e.card == card.key]
    names = [entry.name for entry in lands for _ in range(entry.count)]
    return name(card, names[sum(room.encode()) % len(names)] if names else "")


def kinds(names: Sequence[str]) -> str:
    """Lands or items, listed."""
    return listed(text.KINDS[kind]() for kind in names)


def still_missing(lacks: Sequence[str]) -> str:
    return text.STILL_MISSING(lands=kinds(lacks)) if lacks else text.ALL_FIVE()


def numbers(card: Card | Fighter) -> str:
    is_item = isinstance(card, Card) and card.kind != "creature"
    return (text.BONUS if is_item else text.NUMBERS)(attack=card.attack, defence=card.defence)


def figures(card: Card | Fighter) -> str:
    """As a card prints them: 3/2, or +1/+0 for an item."""
    plus = "+" if isinstance(card, Card) and card.kind != "creature" else ""
    return f"{plus}{card.attack}/{plus}{card.defence}"


def life_change(was: int, life: int) -> str:
    return news.LIFE_IS_FULL(life=life) if was == life else news.LIFE_CHANGES(was=was, life=life)


def starred(choice: Choice) -> Choice:
    """Marked as what the bot would pick."""
    return choice._replace(label=reworded(choice.label, lambda label: f"{label} {text.HINT_MARK}"))


def picture(card: Card | Fighter, printed: str = "") -> str:
    """Each of our own cards has one. Anyone else's gets that of its kind."""
    if printed in _PICTURED:
        return f"cards/{_PICTURED[printed]}"
    if isinstance(card, Card) and card.kind != "creature":
        return f"cards/{card.mana or card.kind}"
    if card.flying:
        return "cards/flyer"
    if card.attack + card.defence <= 4:
        return "cards/small-beast"
    return "cards/brute" if card.attack >= card.defence else "cards/guardian"
