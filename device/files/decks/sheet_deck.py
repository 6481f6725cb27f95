"""Decks as sheets: the CSV of deck sites and shops, and our own for other games."""

import re

from device.engine.answers import quoted
from device.files.decks import deck_text
from device.files.decks.decklist import Decklist, Entry, copies_in, entry, no_names
from device.files.decks.headings import Part, heading, part_of_category
from device.files.decks.names import basic_land
from device.files.decks.printed import KINDS, SYMBOLS, Printed
from device.files.fault_text import ENDED, WRITE_ONE_OF
from device.files.sheets import Header, Row, read_sheet, whole_number
from device.files.strings import simplified
from device.files.unusable import Unusable
from device.games.cards.card import MANA, MAX_NUMBER

# Not #REF! or #N/A: a spreadsheet's error in a count must not hide the row.
_COMMENT = re.compile(r"//|```|#(?![A-Za-z/0]+[!?]$|N/A$)")
_COLUMNS = {
    "count": ("count", "quantity", "qty", "amount", "copies", "total quantity", "group count"),
    "name": ("name", "card name", "card", "product name", "title"),
    "id": ("id", "card id", "product id", "id product"),
    "part": ("section", "board", "category", "categories"),
    "sideboard": ("sideboard", "sideboarded"),
    "kind": ("kind",),
    "type": ("type",),
    "attack": ("attack",),
    "defence": ("defence", "defense"),
    "mana": ("mana",),
    "flying": ("flying",),
}
_YES = {"yes", "y", "true", "1", "x", "flying", "✓", "wahr", "vrai", "verdadero", "ja", "oui", "si"}
_NO = {"", "no", "n", "false", "0", "falsch", "faux", "falso", "nein", "non"}
_NOTHING = {"-", "n/a", "na", "#n/a", "none", "null"}
_MANA = (
    {symbol.lower(): mana for symbol, mana in SYMBOLS.items()}
    | dict(zip(("white", "blue", "black", "red", "green"), MANA, strict=True))
    | dict(zip(MANA, MANA, strict=True))
)


def read_sheet_deck(text: str) -> Decklist | None:
    """None if the text is not a sheet."""
    sheet = read_sheet(text, _COLUMNS, lambda header: {"count", "name"} <= header.columns.keys())
    if sheet is None:
        _refuse_half_a_header(text)
        return None
    # A deck site's Type column holds no numbers, but beside Attack it can only mean our Kind.
    type_is_kind = "attack" in sheet.header.columns and "kind" not in sheet.header.columns
    parts: dict[Part, list[Entry]] = {part: [] for part in Part}
    current = Part.MAIN
    for row in sheet.rows:
        cells = row.cells
        if type_is_kind:
            cells["kind"] = cells["type"]
        if _COMMENT.match(row.filled[0]) or _is_header_or_total(row):
            continue
        if row.fault:
            raise Unusable(row.fault.cause, ENDED(words=row.fault.advice), row.line)
        if len(row.filled) == 1 and (named := heading(row.filled[0])):
            current = named if named in (Part.SIDE, Part.UNUSED) else Part.MAIN
            continue
        card = entry(cells["count"], cells["name"], row.line)
        aside = simplified(cells["sideboard"]) in _YES
        part = Part.SIDE if aside else part_of_category(cells["part"])
        parts[part or current].append(card._replace(printed=_own_card(cells, card)))
    return Decklist("", parts[Part.MAIN], parts[Part.SIDE], copies_in(parts[Part.UNUSED]))


def _refuse_half_a_header(text: str) -> None:
    """Read as a plain list, such a sheet would have its first number taken for a count."""

    def is_header(header: Header) -> bool:
        if "id" in header.columns:
            return header.width > 1
        return "count" in header.columns and header.width > 2

    sheet = read_sheet(text, _COLUMNS, is_header)
    if sheet and "name" in sheet.header.columns:
        advice = deck_text.WRITE_THE_HEADING(column="Count")
        raise Unusable(deck_text.NO_COLUMN(column="Count"), advice, sheet.header.line)
    if sheet:
        raise no_names(sheet.header.line)


def _is_header_or_total(row: Row) -> bool:
    first = simplified(row.filled[0])
    is_total = (simplified(row.cells["name"]) or first).rstrip(":") in ("total", "sum")
    is_header = simplified(row.cells["count"]) in _COLUMNS["count"]
    return is_header or (not row.cells["kind"] and (is_total or first == "total"))


def _own_card(row: dict[str, str], card: Entry) -> Printed | None:
    """What a row of our own CSV says. A row with no kind is looked up like any other name."""
    if not row["kind"] or simplified(row["kind"]) in _NOTHING:
        return None
    plain = {column: simplified(row[column]) for column in _COLUMNS}
    said = {column: "" if cell in _NOTHING else cell for column, cell in plain.items()}
    words = re.findall(r"\w+", said["kind"].replace("artefact", "artifact"))
    kind = next((kind for kind in KINDS if kind in words), None)
    if kind is None:
        advice = deck_text.WRITE_EITHER(one="land, creature, instant", other="artifact")
        raise Unusable(deck_text.BAD_KIND(given=quoted(row["kind"])), advice, card.line)
    if kind == "land":
        return Printed(card.name, kind, mana=_mana(said["mana"], card))
    if said["flying"] not in _YES | _NO:
        cause = deck_text.BAD_CELL(column="flying", given=quoted(row["flying"]))
        raise Unusable(cause, deck_text.WRITE_EITHER(one="yes", other="no"), card.line)
    if kind == "creature" and not (said["attack"] and said["defence"]):
        raise Unusable(deck_text.NO_NUMBERS(card=quoted(card.name)), line=card.line)
    if not (said["attack"] or said["defence"]):
        return Printed(card.name, kind)
    numbers = _number(said["attack"], card), _number(said["defence"], card)
    return Printed(card.name, kind, numbers, flying=kind == "creature" and said["flying"] in _YES)


def _number(cell: str, card: Entry) -> str:
    if re.fullmatch(r"([0-9][+-])?\*", cell):
        return cell
    number = whole_number(cell or "0")
    if number is None or number > MAX_NUMBER:
        cause = deck_text.BAD_NUMBER(given=quoted(cell), most=MAX_NUMBER)
        raise Unusable(cause, deck_text.CORRECT_THE_NUMBERS(card=quoted(card.name)), card.line)
    return str(number)


def _mana(cell: str, card: Entry) -> tuple[str, ...]:
    if not cell and (basic := basic_land(card.name)):
        return basic.mana
    words = set(re.findall(r"\w+", cell)) - {"or", "and", "c", "colourless", "colorless"}
    if unknown := sorted(words - _MANA.keys()):
        advice = ENDED(words=WRITE_ONE_OF(choices=", ".join(MANA)))
        raise Unusable(deck_text.BAD_MANA(given=quoted(unknown[0])), advice, card.line)
    return tuple(mana for mana in MANA if mana in map(_MANA.get, words))
