"""Imports the files that an owner drops in a folder of the SD card. It only ever reads there."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from device.content.text import printable
from device.decks import limits
from device.decks.catalogue import Catalogue
from device.decks.database import is_database
from device.decks.decklist import Decklist, copies_in
from device.decks.files import opened
from device.decks.folder import dropped_files
from device.decks.importing import Deck, playable
from device.decks.reading import read_deck
from device.decks.unusable import Unusable
from hal.journal import note

MESSAGE_LENGTH = 80

_READY = "{name} is ready: {cards} cards"
_LEFT_OUT = ", {unknown} unknown left out"
_NO_DATABASE = "needs a card database in the same folder"
_BAD_DATABASE = "bad card database: {cause}"
_BUG = "could not be imported"


class Dropped(NamedTuple):
    file: str
    fingerprint: str
    deck: Deck | None
    message: str


def import_folder(folder: Path, seen: dict[str, str]) -> Iterator[Dropped]:
    """A result for each deck file whose fingerprint is not the one in `seen`. Never raises."""
    files = dropped_files(folder)
    databases = [path for path in files if _is_database(path)]
    decks = [path for path in files if path not in databases]
    if not decks:
        return
    # A new or mended database may change any deck, and the box has no clock to compare with.
    beside = "".join(sorted(_digest(path, limits.DATABASE) for path in databases))

    waiting = []
    for path in decks:
        content = _digest(path, limits.DECK_FILE) + beside
        job = Dropped(printable(path.name), hashlib.sha256(content.encode()).hexdigest(), None, "")
        if seen.get(job.file) == job.fingerprint:
            continue
        try:
            waiting.append((job, read_deck(path)))
        except Exception as error:
            yield _failed(job, _cause(error))
    yield from _import_all(waiting, databases)


def _import_all(
    waiting: list[tuple[Dropped, Decklist]], databases: list[Path]
) -> Iterator[Dropped]:
    # A database is slow to read on a Pi, so all the decks share one pass through it.
    catalogue = Catalogue(listed for _, listed in waiting)
    damage = ""
    for database in databases:
        if any(catalogue.unknown(listed) for _, listed in waiting):
            try:
                catalogue.read(database)
            except Exception as error:
                damage = _BAD_DATABASE.format(cause=_cause(error))

    for job, listed in waiting:
        unknown = copies_in(catalogue.unknown(listed))
        if unknown and (damage or not databases):
            yield _failed(job, damage or _NO_DATABASE)
            continue
        try:
            deck = playable(listed, catalogue)
        except Exception as error:
            yield _failed(job, _cause(error))
            continue
        note(" ".join([f"Imported {job.file}.", *deck.changes]))
        message = _READY + (_LEFT_OUT if unknown else "")
        cards = sum(card["count"] for card in deck.cards)
        name = _shortened(deck.name, 21)
        yield job._replace(
            deck=deck, message=message.format(name=name, cards=cards, unknown=unknown)
        )


def _is_database(path: Path) -> bool:
    try:
        with opened(path) as stream:
            return is_database(stream)
    except Exception:
        return False  # reading it as a deck meets the same fault, and reports it


def _digest(path: Path, limit: int) -> str:
    """Of the content, as far as a file of its kind may go."""
    digest = hashlib.sha256()
    try:
        with path.open("rb") as file:
            while file.tell() <= limit and (chunk := file.read(1 << 18)):
                digest.update(chunk)
    except OSError:
        return "unreadable"
    return digest.hexdigest()


def _cause(error: Exception) -> str:
    if isinstance(error, Unusable):
        note(str(error))
        return error.cause
    note("A fault in the deck importer", error)
    return _BUG


def _failed(job: Dropped, cause: str) -> Dropped:
    message = f"{_shortened(job.file, 20)}: {cause}"
    return job._replace(message=_shortened(message, MESSAGE_LENGTH))


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."
