"""What the front of a card says, whichever file it came from."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from device.files.decks import limits
from device.files.strings import printable
from device.games.cards.card import MANA

SYMBOLS = dict(zip("WUBRG", MANA, strict=True))
# A card of two types is the first of them in this order.
KINDS = (
    *("creature", "land", "instant", "artifact"),
    *("planeswalker", "battle", "enchantment", "sorcery"),
)

Record = dict[str, Any]
"""A card in the JSON of Scryfall or MTGJSON. No field is trusted to have its usual type."""
# These share their names with real cards.
_NOT_PLAYED = ("token", "double_faced_token", "art_series", "emblem", "vanguard")

_BONUS = r"([+-][0-9]{1,9})/([+-][0-9]{1,9})(?![0-9])"
_INSTANT = re.compile(_BONUS + r"(?! counter)")
_EQUIPMENT = re.compile(rf"equipped creature (?:has [^.]{{1,80}} and )?gets {_BONUS}(?! for each)")
_ADDS = re.compile(r"\badds? ([^.\n]*)")


class Printed(NamedTuple):
    """As much of a card's front as the dungeon can use."""

    name: str
    kind: str
    """One of KINDS, or the card's own word for anything else."""
    numbers: tuple[str, str] | None = None
    """As printed, `*` and all: a creature's attack and defence, or an item's bonus."""
    mana: tuple[str, ...] = ()
    flying: bool = False


class Face(NamedTuple):
    """A front face in a database's own terms. None means that the database does not say."""

    name: str
    types: str
    text: str | None
    power: str
    toughness: str
    keywords: Sequence[str] | None = None
    produces: Sequence[str] | None = None
    colours: Sequence[str] = ()

    def printed(self) -> Printed:
        name = printable(self.name)[: limits.CARD_NAME]
        types = re.findall(r"\w+", self.types.partition("//")[0].lower())
        text = (self.text or "").lower().replace("−", "-")
        kind = next((kind for kind in KINDS if kind in types), " ".join(types)[:40])
        if kind == "creature":
            return Printed(name, kind, (self.power, self.toughness), flying=self._flies(text))
        if kind == "land":
            return Printed(name, kind, mana=self._mana(types, text))
        if kind == "instant":
            return Printed(name, kind, _bonus(_INSTANT, text))
        if kind == "artifact" and "vehicle" in types:
            return Printed(name, kind, (self.power, self.toughness))
        if kind == "artifact" and "equipment" in types:
            return Printed(name, kind, _bonus(_EQUIPMENT, text))
        return Printed(name, kind)

    def _flies(self, text: str) -> bool:
        if self.keywords is not None:
            return any(keyword.lower() == "flying" for keyword in self.keywords)
        # The keyword stands in a list on a line of its own. A sentence only talks about flying.
        for line in re.sub(r"\([^()]*\)", "", text).splitlines():
            words = [word.strip() for word in re.split("[,;]", line)]
            if words[0] in ("flying", "flying.") or ("flying" in words and "." not in line):
                return True
        return False

    def _mana(self, types: list[str], text: str) -> tuple[str, ...]:
        added = " ".join(_ADDS.findall(text))
        if self.produces is not None:
            symbols = set(self.produces)
        elif self.text is None:
            # A last resort: a land's colours include those of costs that it cannot pay itself.
            symbols = set(self.colours)
        elif re.search(r"any (one )?(color|type)|chosen color|combination of colors", added):
            symbols = set(SYMBOLS)
        else:
            symbols = {symbol for symbol in SYMBOLS if f"{{{symbol.lower()}}}" in added}
        return tuple(mana for symbol, mana in SYMBOLS.items() if symbol in symbols or mana in types)


def _bonus(pattern: re.Pattern[str], text: str) -> tuple[str, str] | None:
    helpful = (found for found in pattern.findall(text) if max(map(int, found)) > 0)
    return next(helpful, None)


def lower_keys(value: object) -> Record:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def is_played(record: Record) -> bool:
    types = str(record.get("type_line"))
    return not (record.get("layout") in _NOT_PLAYED or types == "Card" or types[:6] == "Token ")


def front_face(record: Record) -> Face:
    card = lower_keys(record)
    faces = card.get("card_faces")
    front = lower_keys(faces[0]) if isinstance(faces, list) and faces else {}
    said = card | front
    text = _text(said, "oracle_text", "text")
    keywords, produces = _words(said, "keywords"), _words(said, "produced_mana")
    if text is not None and (front or "side" in card):
        # These two lists cover both faces, so only the front's own text can be believed.
        keywords, produces = _words(front, "keywords"), _words(front, "produced_mana")
    types = [*(_words(card, "types") or ()), *(_words(card, "subtypes") or ())]
    name = _text(card, "name") or ""
    return Face(
        name=" // ".join(dict.fromkeys(name.split(" // "))),
        types=_text(said, "type_line", "type") or " ".join(types),
        text=text,
        power=_text(said, "power") or "",
        toughness=_text(said, "toughness") or "",
        keywords=keywords,
        produces=_words(card, "producedmana") if produces is None and not text else produces,
        colours=_words(card, "color_identity") or _words(card, "coloridentity") or (),
    )


def is_back(record: Record) -> bool:
    """MTGJSON gives each face a record of its own, lettered from a."""
    return record.get("side") not in (None, "a", "A")


def _text(record: Record, *keys: str) -> str | None:
    values = (record.get(key) for key in keys)
    return next((str(value) for value in values if isinstance(value, str | int)), None)


def _words(record: Record, key: str) -> list[str] | None:
    words = record.get(key)
    return [word for word in words if isinstance(word, str)] if isinstance(words, list) else None
