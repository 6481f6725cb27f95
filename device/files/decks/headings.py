"""The words that divide a deck file into parts."""

import re
from enum import Enum, auto

from device.files.strings import simplified


class Part(Enum):
    """What a heading says of the cards below it."""

    MAIN = auto()
    SIDE = auto()
    COMMANDER = auto()
    COMPANION = auto()
    ABOUT = auto()
    UNUSED = auto()
    """Cards that are in neither the deck nor its sideboard."""
    GROUP = auto()
    """A heading inside a part, such as Creatures."""


# Arena writes its headings in the player's language.
_WORDS = {
    Part.MAIN: "deck, main, mainboard, main board, maindeck, main deck, decklist, deck list, "
    "mazo, mazzo, baralho, колода, デッキ, 덱, 套牌",
    Part.SIDE: "sideboard, side board, side, sb, side deck, réserve, reserva, banquillo, "
    "сайдборд, サイドボード, 사이드보드, 备牌",
    Part.COMMANDER: "commander, commanders, cmdr, commandant, comandante, kommandeur, "
    "командир, 統率者",
    Part.COMPANION: "companion, compagnon, compañero, compagno, companheiro, gefährte, 相棒",
    Part.ABOUT: "about, [metadata], [quest], [shop], [duel]",
    # Forge's sections count only in their brackets: Conspiracy is also a card.
    Part.UNUSED: "maybeboard, maybe board, considering, scratchpad, tokens, [avatar], [planes], "
    "[schemes], [conspiracy], [dungeon], [attractions], [contraptions], scheme deck, planar deck, "
    "plane deck, planechase deck, attraction deck, contraption deck, sticker deck, sticker sheets, "
    "token deck, display commander",
    Part.GROUP: "creature, creatures, land, lands, spells, other spells, instant, instants, "
    "sorcery, sorceries, instants and sorc., instants and sorceries, artifact, artifacts, "
    "enchantment, enchantments, planeswalker, planeswalkers, battle, battles, other, "
    "cards, total, total cards",
}
_PARTS = {simplified(word): part for part, words in _WORDS.items() for word in words.split(", ")}
_TRIMMINGS = re.compile(r"\d+ cards\b|\d+|[\[\](){}:#/*=_~-]")


def heading(text: str) -> Part | None:
    """The part named by `Sideboard`, `[Main]`, `// Lands`, `Creatures (13)` and the like."""
    text = simplified(text)
    if counted := re.fullmatch(r"\d+x? (.*)", text):
        # `24 Lands` is a heading, but nearly anything else after a count is a card.
        part = _PARTS.get(counted[1])
        plural = part == Part.GROUP and counted[1].endswith(("s", "."))
        return part if plural or counted[1] == "sideboard" else None
    return _PARTS.get(text) or _PARTS.get(simplified(_TRIMMINGS.sub(" ", text)))


def part_of_category(categories: str) -> Part | None:
    """Where a card goes that is filed under `Sideboard` or `Maybeboard{noDeck},Ramp`."""
    part = _PARTS.get(simplified(re.split("[,{]", categories)[0]))
    if part in (Part.SIDE, Part.COMPANION):
        return Part.SIDE
    # People file the cards that make tokens under Tokens, so that word alone leaves none out.
    unused = re.search(r"{nodeck}|^(maybe|considering|scratchpad)", simplified(categories))
    return Part.UNUSED if unused else None
