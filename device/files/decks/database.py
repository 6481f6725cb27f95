"""Card databases, streamed: Scryfall bulk data, MTGJSON AtomicCards, Cockatrice cards.xml."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

from device.files import fault_text
from device.files.decks import deck_text
from device.files.decks.files import opened
from device.files.decks.printed import Face, Record, front_face, is_back, is_played
from device.files.plaintext import open_text
from device.files.streams import RECORD, JsonStream, elements
from device.files.unusable import Unusable
from device.language import Large

WHERE_TO_GET = deck_text.WHERE_TO_GET(
    first="Oracle Cards",
    first_site="scryfall.com/docs/api/bulk-data",
    second="AtomicCards",
    second_site="mtgjson.com/downloads/all-files",
    file="cards.xml",
)

Known = tuple[str, Callable[[], Face]]
"""A card's name, and the rest on demand: a deck wants one card in a thousand."""

_COCKATRICE = "cockatrice_carddatabase"
_COCKATRICE_FIELDS = ("name", "type", "maintype", "text", "pt", "token", "coloridentity", "color")
_DECK_KEYS = ("mainboard", "sideboard", "commander", "displaycommander")


def known_cards(file: BinaryIO) -> Iterator[Known]:
    stream = open_text(file)
    head = stream.read(1024)
    first = head.lstrip()[:1]
    whole = _Rewound(head, stream)
    if first == "<":
        return _cockatrice(whole)
    if first in ("[", "{"):
        return _json(JsonStream(whole))
    raise not_a_database()


def is_database(file: BinaryIO) -> bool:
    """Judged by the first card, so a database that is cut off later still is one."""
    try:
        return next(known_cards(file), None) is not None
    except Unusable:
        return False


def is_a_database_file(path: Path) -> bool:
    try:
        with opened(path) as stream:
            return is_database(stream)
    except Exception:
        return False  # reading it as a deck meets the same fault, and reports it


def not_a_database() -> Unusable:
    return Unusable(deck_text.NOT_A_DATABASE, WHERE_TO_GET)


class _Rewound(io.StringIO):
    """Gives back what was read to recognise the format. A packed stream cannot seek."""

    def __init__(self, head: str, rest: TextIO) -> None:
        super().__init__()
        self._head, self._rest = head, rest

    def read(self, size: int | None = -1, /) -> str:
        head, self._head = self._head, ""
        return head + self._rest.read(size or -1)


def _json(stream: JsonStream) -> Iterator[Known]:
    for number, record in enumerate(_records(stream)):
        if not (isinstance(record, dict) and isinstance(name := record.get("name"), str)):
            if number:
                cause = deck_text.NOT_A_CARD(number=Large(number + 1))
                raise Unusable(cause, fault_text.COPY_AGAIN)
            raise not_a_database()
        if not number and not front_face(record).types and record.get("object") != "card":
            raise not_a_database()
        if is_played(record):
            yield name, partial(front_face, record)


def _records(stream: JsonStream) -> Iterator[object]:
    if stream.peek() == "[":
        yield from stream.items()
    else:
        yield from _first_object(stream)
    while stream.peek():
        yield stream.value()


def _first_object(stream: JsonStream) -> Iterator[object]:
    """Either the first of Scryfall's lines, or the whole of AtomicCards."""
    line: Record = {}
    skipped = 0
    for key in stream.keys():  # noqa: SIM118 (not a dict)
        if key == "data" and stream.peek() == "{":
            yield from _atomic_cards(stream)
            skipped = stream.characters_read
        elif key.lower() in _DECK_KEYS or stream.characters_read - skipped > RECORD:
            raise not_a_database()
        else:
            line[key] = stream.value()
    if "name" in line:
        yield line


def _atomic_cards(stream: JsonStream) -> Iterator[Record]:
    for name in stream.keys():  # noqa: SIM118 (not a dict)
        if stream.peek() not in ("[", "") or name.lower() in _DECK_KEYS:
            raise not_a_database()
        for face in stream.value():
            if isinstance(face, dict) and not is_back(face):
                yield {"name": name} | face


def _cockatrice(stream: TextIO) -> Iterator[Known]:
    """Version 3 has a card's fields as its children; version 4 moves most into <prop>."""
    card: dict[str, str] = {}
    for path, _, text, _ in elements(stream):
        if path[0] != _COCKATRICE:
            raise not_a_database()
        if path[1:3] != ("cards", "card"):
            continue
        if len(path) == 3:
            if card.get("name") and card.get("token", "0") not in ("1", "true"):
                yield card["name"], partial(_cockatrice_face, card)
            card = {}
        elif path[-1] in _COCKATRICE_FIELDS:
            card.setdefault(path[-1], text.strip())


def _cockatrice_face(card: dict[str, str]) -> Face:
    # The halves of a split card or an adventure share an entry.
    power, _, toughness = card.get("pt", "").partition("//")[0].partition("/")
    return Face(
        name=card["name"],
        types=card.get("type") or card.get("maintype", ""),
        text=card.get("text", "").partition("\n---")[0] or None,
        power=power.strip(),
        toughness=toughness.strip(),
        colours=card.get("coloridentity") or card.get("color", ""),
    )
