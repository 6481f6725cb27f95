"""Recognises a deck file by its content, and reads it."""

import io
import json
import re
from pathlib import Path

from device.files import fault_text
from device.files.decks import deck_text, limits
from device.files.decks.database import is_database
from device.files.decks.decklist import Decklist, Entry, added_up, copies_in, entry
from device.files.decks.files import opened
from device.files.decks.headings import Part, heading
from device.files.decks.line_deck import read_line_deck
from device.files.decks.printed import Record, front_face, is_back, lower_keys
from device.files.decks.sheet_deck import read_sheet_deck
from device.files.plaintext import PADDING, decode
from device.files.sheets import split_lines
from device.files.streams import RECORD, elements
from device.files.strings import printable
from device.files.unusable import Unusable, damaged
from device.language import Large

_XML_OR_JSON = re.compile(r'^[ \t]*(<[?!a-z]|\{\s*["}]|\[\s*[\[{"\]])', re.I | re.M)
# What a chat or a README puts after a block of code.
_CLOSING_FENCE = re.compile(r"^```\s*\Z", re.M)
_FIRST_CARD = re.compile(r"^\d{1,3}x?\s", re.I | re.M)


def read_deck(path: Path, language: str = "en") -> Decklist:
    with opened(path) as stream:
        content = stream.read(limits.DECK_FILE + 1)
        if is_database(io.BytesIO(content[:RECORD])):
            raise Unusable("this is a card database, not a deck", "Give it after --cards.")
        if len(content) > limits.DECK_FILE:
            raise Unusable(fault_text.TOO_BIG(most=limits.DECK_FILE // limits.MB))
        text = decode(content, language).lstrip("\ufeff").rstrip(PADDING + "\n")
        deck = _read(text)
        main, side = added_up(deck.main), added_up(deck.side)
        if not main:
            raise Unusable(deck_text.ONLY_A_SIDEBOARD if side else deck_text.NO_CARDS)
    name = printable(deck.name) or printable(path.name.removesuffix(".gz").rsplit(".", 1)[0])
    return deck._replace(name=name[: limits.DECK_NAME].strip() or "Deck", main=main, side=side)


def _read(text: str) -> Decklist:
    if "\0" in text:
        at = text.count("\n", 0, text.index("\0")) + 1
        raise Unusable(deck_text.NOT_A_DECK, deck_text.NOT_TEXT(line=at))
    start = _XML_OR_JSON.search(text, 0, 1000)
    if start and not _FIRST_CARD.search(text, 0, start.start()):
        # A title above the document is dropped, and its lines still count.
        document = "\n" * text.count("\n", 0, start.start()) + text[start.start(1) :]
        if len(document) > limits.DOCUMENT:
            raise Unusable(fault_text.TOO_BIG(most=limits.DOCUMENT // limits.MB))
        document = _CLOSING_FENCE.sub("", document)
        return _read_xml(document) if start[1].startswith("<") else _read_json(document)
    # Counted before the split, which would take a lot of memory for a file of empty lines.
    if sum(map(text.count, "\n\x85\u2028\u2029")) >= limits.LINES:
        raise Unusable(deck_text.TOO_MANY_LINES(count=Large(limits.LINES)))
    for number, line in enumerate(split_lines(text), 1):
        if len(line) > limits.LINE:
            raise Unusable(fault_text.LONG_LINE(count=Large(limits.LINE)), line=number)
    return read_sheet_deck(text) or read_line_deck(split_lines(text))


def _read_xml(text: str) -> Decklist:
    """MTGO's .dek or Cockatrice's .cod."""
    name = ""
    parts: dict[Part, list[Entry]] = {part: [] for part in Part}
    zone: list[Entry] = []
    for path, attributes, content, line in elements(io.StringIO(text)):
        if len(zone) + sum(map(len, parts.values())) > limits.LINES:
            raise Unusable(deck_text.TOO_MANY_LINES(count=Large(limits.LINES)))
        card = attributes.get("name", "")
        match path:
            case ("deck", "cards"):
                aside = attributes.get("sideboard", "").strip().lower() in ("true", "1")
                listed = entry(attributes.get("quantity", ""), card, line)
                parts[Part.SIDE if aside else Part.MAIN].append(listed)
            case ("cockatrice_deck", "deckname"):
                name = content
            case ("cockatrice_deck", "zone", "card"):
                zone.append(entry(attributes.get("number", "1"), card, line))
            case ("cockatrice_deck", "zone"):
                part = heading(attributes.get("name", ""))
                parts[part if part in (Part.SIDE, Part.UNUSED) else Part.MAIN] += zone
                zone = []
            case (root, *_) if root not in ("deck", "cockatrice_deck"):
                raise Unusable(deck_text.NOT_A_DECK, deck_text.OTHER_XML)
    return Decklist(name, parts[Part.MAIN], parts[Part.SIDE], copies_in(parts[Part.UNUSED]))


def _read_json(text: str) -> Decklist:
    """An MTGJSON deck, which carries its own types and numbers."""
    if sum(map(text.count, ",[{")) > limits.VALUES:
        raise Unusable(deck_text.TOO_MANY_VALUES(count=Large(limits.VALUES)))
    try:
        document = lower_keys(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        raise damaged(error.lineno) from None
    except (RecursionError, ValueError):
        document = {}
    deck = lower_keys(document.get("data")) or document
    if not isinstance(deck.get("mainboard"), list):
        raise Unusable(deck_text.NOT_A_DECK, deck_text.OTHER_JSON(key="mainBoard"))
    name = deck.get("name")
    return Decklist(
        name if isinstance(name, str) else "",
        _entries(deck.get("commander")) + _entries(deck["mainboard"]),
        _entries(deck.get("sideboard")),
    )


def _entries(board: object) -> list[Entry]:
    records = [lower_keys(record) for record in board] if isinstance(board, list) else []
    faces = [(record, front_face(record)) for record in records]
    fronts = {face.name for record, face in faces if not is_back(record)}
    return [
        entry(_count(record), face.name, 0, face.printed() if face.types else None)
        for record, face in faces
        if not (is_back(record) and face.name in fronts)
    ]


def _count(record: Record) -> str:
    count = record.get("count", 1)
    return "" if count is None else str(count)
