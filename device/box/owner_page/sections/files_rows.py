"""Each row of a file as the box reads it, with its faults. The worker's thread reads them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from device.box import text as box_text
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import files_text as text
from device.box.owner_page.sections.files_listing import Listed
from device.box.owner_page.sheet import Tone
from device.box.text import as_a_sentence
from device.errors import Refused
from device.files.decks import SHELF
from device.files.decks.decklist import Entry as Card
from device.files.decks.names import basic_land, name_key, possible_names
from device.files.decks.reading import read_deck
from device.files.packs.entries import Entry
from device.files.packs.packs import read_pack
from device.files.unusable import Unusable
from device.files.uploads.checking import Kind
from device.language import lines
from device.language.catalogue import Catalogue
from device.language.library import Library, language_of


class Row(NamedTuple):
    """Only a row that is shown has its cells put together."""

    cells: Callable[[], Sequence[object]]
    tone: Tone = ""


class Rows(NamedTuple):
    """All of one file."""

    headings: Sequence[str] = ()
    all: Sequence[Row] = ()
    faulty: Sequence[Row] = ()
    fault: str = ""
    """Of the whole file."""


def reading(listed: Listed, parts: Parts) -> Callable[[], Rows]:
    """A job for another thread."""
    language = parts.languages.of_the_venue
    if listed.kind is Kind.PACK:
        headings = text.LINE, text.KIND, text.WORDS, text.DETAILS
        return partial(_rows, headings, partial(_of_a_pack, listed, language))
    if listed.kind is Kind.DECK:
        cards = parts.store.shelf(SHELF).get(listed.name) or []
        headings = text.LINE, text.COPIES, text.CARD, text.IN_THE_GAME
        return partial(_rows, headings, partial(_of_a_deck, listed, language, cards))
    return partial(_rows, (text.ENGLISH, text.TRANSLATION), partial(_of_a_language, listed))


def _rows(headings: Sequence[str], read: Callable[[], Iterator[Row]]) -> Rows:
    try:
        rows = [*read()]
    except Refused as refusal:
        return Rows(fault=refusal.reason if isinstance(refusal, Unusable) else refusal.words)
    return Rows(headings, rows, [row for row in rows if row.tone == "warning"])


def _row(*cells: object, tone: Tone = "") -> Row:
    return Row(lambda: cells, tone)


def _of_a_pack(listed: Listed, language: str) -> Iterator[Row]:
    """In the file's own order, with each note under its row."""
    pack = read_pack(listed.path, language)
    placed = [(entry.sheet, entry.line, Row(partial(_cells, entry))) for entry in pack.entries]
    for what, remarks in (text.SKIPPED, pack.skipped), (text.NOTE, pack.notes):
        for line, why, sheet in remarks:
            row = _row(_place(sheet, line), what, as_a_sentence(why), "", tone="warning")
            placed.append((sheet, line, row))
    sheets = {sheet: at for at, sheet in enumerate(dict.fromkeys(each[0] for each in placed))}
    return (row for *_, row in sorted(placed, key=lambda each: (sheets[each[0]], each[1])))


def _place(sheet: str, line: int) -> str:
    return f"{sheet} {line}".strip()


def _cells(entry: Entry) -> Sequence[object]:
    kind, words, others = entry.as_typed()
    return _place(entry.sheet, entry.line), kind, words, "\n".join(others)


def _of_a_deck(listed: Listed, language: str, cards: list[dict[str, Any]]) -> Iterator[Row]:
    deck = read_deck(listed.path, language)
    played = {name_key(card["name"])[0]: card["card"] for card in cards}

    def played_as(card: Card) -> str:
        names = [(basic_land(name) or card._replace(name=name)).name for name in _names_of(card)]
        return next(filter(None, (played.get(name_key(name)[0]) for name in names)), "")

    for card in deck.main:
        its = played_as(card)
        is_lost = bool(cards) and not its
        said = text.LEFT_OUT if is_lost else its
        yield _row(card.line or "", card.copies, card.name, said, tone="warning" if is_lost else "")
    for card in deck.side:
        yield _row(card.line or "", card.copies, card.name, text.IN_THE_SIDEBOARD, tone="quiet")


def _names_of(card: Card) -> list[str]:
    return [card.printed.name] if card.printed else possible_names(card.name)


def _of_a_language(listed: Listed) -> Iterator[Row]:
    library = Library({listed.file: listed.path})
    for complaint in library.complaints:
        cause = box_text.A_SENTENCE(words=complaint.cause)
        yield _row(text.SKIPPED, lines(cause, complaint.outcome), tone="warning")
    catalogue = library.catalogue(language_of(listed.file) or "?")
    for english, forms in catalogue.forms.items() if isinstance(catalogue, Catalogue) else ():
        if forms:
            yield _row(english, "\n".join(forms))
