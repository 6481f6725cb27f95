"""Which kind of file an upload is, and whether that kind's own reader takes it."""

import re
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from device.errors import Refused
from device.files import fault_text
from device.files.backups.layout import MB, MOST_BYTES
from device.files.decks import limits as deck_limits
from device.files.decks.database import is_a_database_file
from device.files.decks.decklist import Decklist
from device.files.decks.names import basic_land
from device.files.decks.reading import read_deck
from device.files.owners_folders import DECKS, LANGUAGES, PACKS
from device.files.packs import limits
from device.files.packs.packs import Pack, read_pack
from device.files.packs.pictures import PICTURE_ENDINGS, Gallery, own_frames
from device.files.plaintext import decode
from device.files.unusable import Unusable
from device.files.uploads import text
from device.files.uploads.names import safe_name, split
from device.language import text as language_text
from device.language.library import MOST_MEGABYTES, Complaint, Library, language_of

_PICTURES = {b"\x89PNG": ".png", b"GIF8": ".gif", b"\xff\xd8\xff": ".jpg"}
_OTHER_PICTURES = (".heic", ".heif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".svg")
_OF_DECKS = (".dek", ".dec", ".dck", ".cod", ".gz")
_OF_DATABASES = (".json", ".xml", ".gz")
_OF_TEXT = (".csv", ".tsv", ".txt", *_OF_DECKS)
NEVER = (".zip", ".toml", ".pot", ".mo", ".db", ".tavernbox", ".py", ".exe")
_A_PO_ENTRY = re.compile(rb'^msgid "', re.MULTILINE)
_HEAD = 8192
_A_COUNT_FIRST = re.compile(r"\d+x? +\D[^?]*$", re.IGNORECASE)
_A_DECKS_HEADING = re.compile(r'(^|[,;\t])"?(count|quantity|qty)"?([,;\t]|$)|<deck|mainboard', re.I)
_WORDS_IN_A_CARDS_NAME = 5


class Kind(Enum):
    """What an owner's file is."""

    PACK = "pack"
    PICTURE = "picture"
    DECK = "deck"
    DATABASE = "card database"
    LANGUAGE = "language file"

    @property
    def folder(self) -> str:
        of_decks = self in (Kind.DECK, Kind.DATABASE)
        return DECKS if of_decks else LANGUAGES if self is Kind.LANGUAGE else PACKS


class Checked(NamedTuple):
    """An upload that the box can use. Its path ends in the name that it is to have."""

    kind: Kind
    path: Path
    pack: Pack | None = None


def check_the_size(given: str, size: int) -> None:
    """By its name alone, before any of it is sent. Its reader may yet have a lower limit."""
    name = safe_name(given).lower()
    if not size:
        raise Refused(text.EMPTY)
    if name.endswith(NEVER):
        raise Refused(text.NOT_FOR_HERE)
    if language_of(name) is not None:
        most, fault = MOST_MEGABYTES * 2**20, fault_text.TOO_BIG(most=MOST_MEGABYTES)
    elif name.endswith(PICTURE_ENDINGS):
        most, fault = limits.PICTURE_FILE, fault_text.TOO_BIG(most=limits.PICTURE_FILE // MB)
    elif name.endswith(_OF_DATABASES):
        most, fault = MOST_BYTES, text.DATABASE_TOO_BIG(most=MOST_BYTES // MB)
    elif name.endswith(_OF_TEXT):
        most = max(limits.TEXT_FILE, deck_limits.DECK_FILE)
        fault = text.TEXT_TOO_BIG(pack=limits.TEXT_FILE // MB, deck=deck_limits.DECK_FILE // MB)
    else:
        most, fault = limits.FILE, fault_text.TOO_BIG(most=limits.FILE // MB)
    if size > most:
        raise Refused(fault)


def check(given: str, upload: Path, folder: Path, language: str) -> Checked:
    """Raises Refused. The upload is renamed within its own folder, since readers go by names.

    `folder` is the settings file's, and `language` the venue's.
    """
    name = safe_name(given)
    with upload.open("rb") as file:
        head = file.read(_HEAD)
    ending = next((its for mark, its in _PICTURES.items() if head.startswith(mark)), "")
    if ending and not name.lower().endswith(PICTURE_ENDINGS):
        name += ending
    path = upload.rename(upload.with_name(name))
    if name.lower().endswith(PICTURE_ENDINGS + _OTHER_PICTURES):
        own_frames(path.parent, path.name)  # refuses one that the box cannot show
        return Checked(Kind.PICTURE, path)
    if language_of(name) is not None:
        return _language(path)
    if _A_PO_ENTRY.search(head):
        raise Refused(text.NAME_THE_LANGUAGE(example="nl.po"))
    if is_a_database_file(path):
        return Checked(Kind.DATABASE, path)
    return _pack_or_deck(path, folder, language)


def _language(path: Path) -> Checked:
    if not language_of(path.name):
        raise Refused(text.NAME_THE_LANGUAGE(example="nl.po"))
    for complaint in Library({path.name: path}).complaints:
        if complaint.outcome is language_text.FILE_NOT_USED:
            raise Refused(why_not_used(complaint))
    return Checked(Kind.LANGUAGE, path)


def why_not_used(complaint: Complaint) -> str:
    """Its cause begins with the file's name, which must not be given a capital."""
    cause = fault_text.ENDED(words=complaint.cause)
    return fault_text.SENTENCES(first=complaint.outcome, rest=cause)


def _pack_or_deck(path: Path, folder: Path, language: str) -> Checked:
    """Both may be CSV or plain text, and nearly any list could be read as a deck."""
    has_a_decks_ending = split(path.name)[1].lower().endswith(_OF_DECKS)
    deck_fault = None
    try:
        deck = read_deck(path, language)
    except Unusable as refusal:
        deck, deck_fault = None, refusal
    if deck and (has_a_decks_ending or _is_surely_a_deck(deck)):
        return Checked(Kind.DECK, path)
    if deck_fault and has_a_decks_ending:
        raise Refused(deck_fault.reason)
    try:
        pack = read_pack(path, language, Gallery(folder / PACKS))
        if not pack.entries:
            raise Refused(pack.skipped[0].words if pack.skipped else text.NO_ROWS)
    except Refused:
        if deck and _has_names_of_cards(deck):
            return Checked(Kind.DECK, path)
        if deck_fault and _begins_like_a_deck(path, language):
            raise Refused(deck_fault.reason) from None
        raise
    return Checked(Kind.PACK, path, pack)


def _is_surely_a_deck(deck: Decklist) -> bool:
    """A pack may mention an island, but not several copies of one."""
    return any(each.printed or (each.copies > 1 and basic_land(each.name)) for each in deck.main)


def _has_names_of_cards(deck: Decklist) -> bool:
    """And not a numbered list of questions."""
    names = [entry.name for entry in deck.main]
    sentences = [
        n for n in names if n.endswith(("?", ".")) or n.count(" ") >= _WORDS_IN_A_CARDS_NAME
    ]
    return 2 * len(sentences) < len(names)


def _begins_like_a_deck(path: Path, language: str) -> bool:
    """Neither reader takes it, and the owner is to hear from the one that it was meant for."""
    with path.open("rb") as file:
        top = [line for line in decode(file.read(_HEAD), language).splitlines() if line.strip()]
    counted = sum(bool(_A_COUNT_FIRST.match(line)) for line in top)
    return 2 * counted > len(top) or any(map(_A_DECKS_HEADING.search, top[:3]))
