"""Which files the owner has, and what the box makes of each. The worker's thread finds out."""

from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from device.box import text as box_text
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import files_text as text
from device.engine.items import OWN_PICTURE
from device.errors import Refused
from device.files.decks import SHELF, deck_text
from device.files.decks.database import WHERE_TO_GET, is_a_database_file
from device.files.decks.ledger import Ledger
from device.files.decks.reading import read_deck
from device.files.fault_text import ADVISED
from device.files.owners_folders import DECKS, LANGUAGES, PACKS, dropped_files
from device.files.packs.dealing import LoadedPack
from device.files.packs.folder import Finding
from device.files.packs.pictures import PICTURE_ENDINGS, own_frames
from device.files.unusable import Unusable
from device.files.uploads import text as upload_text
from device.files.uploads.checking import NEVER, Kind, why_not_used
from device.language import Large, lines, listed
from device.language import text as language_text
from device.language.catalogue import Catalogue
from device.language.library import Library, language_of

PACKS_NAMED = 3


class Listed(NamedTuple):
    """One file. With a `fault`, the box does not use it."""

    kind: Kind
    file: str
    path: Path
    name: str = ""
    """What the tables know it by, and its switch."""
    summary: str = ""
    warning: str = ""
    fault: str = ""
    version: tuple[int, int] = (0, 0)
    may_be_a_night: bool = False
    """It is a plain pack of questions, which the owner may list as a quiz night instead."""
    is_a_night: bool = False
    """It has rounds, and nothing for another game."""
    first_remark: str = ""


def listing(parts: Parts) -> Callable[[], list[Listed]]:
    """A job for another thread. What it needs of the store is copied out first."""
    folder, language = parts.home.folder, parts.languages.of_the_venue
    findings = {file: finding for file, (finding, _) in parts.packs.found.items()}
    shelf, library = parts.store.shelf(SHELF), parts.preferences.settings.library
    decks = {
        file: (seen.deck, sum(card["count"] for card in cards))
        for file, seen in Ledger(parts.store).memory().files.items()
        if seen.deck and (cards := shelf.get(seen.deck))
    }

    def read() -> list[Listed]:
        found = [
            *_packs(dropped_files(folder / PACKS) or {}, findings),
            *_decks(dropped_files(folder / DECKS) or {}, decks, language),
            *_languages(dropped_files(folder / LANGUAGES) or {}, library),
        ]
        return [_vetted(each) for each in found]

    return read


def thumbnail(path: Path) -> tuple[bytes, str]:
    """As the matrix would show it, or else its fault."""
    try:
        frames = own_frames(path.parent, path.name)
    except Refused as refusal:
        return b"", refusal.words
    frames[-1].image.save(gif := BytesIO(), "GIF")
    return gif.getvalue(), ""


def summary_of(finding: Finding) -> tuple[str, str]:
    """What a pack holds, and how much is wrong with it."""
    notes = len(finding.remarks) + finding.more_remarks - finding.skipped
    why = [box_text.as_a_sentence(remark.words) for remark in finding.remarks[: finding.skipped]]
    skipped = lines(box_text.ROWS_SKIPPED(count=finding.skipped), *why) if why else ""
    return listed([finding.summary, text.NOTES(count=notes) if notes else ""]), skipped


def is_only_a_night(pack: LoadedPack) -> bool:
    return pack.is_night and all(item.kind == "question" for item in pack.items)


def _vetted(each: Listed) -> Listed:
    """A reader may quote a line, and a stray copy of the settings has the owner's code."""
    if each.file.lower().endswith(NEVER):
        return Listed(each.kind, each.file, each.path, fault=upload_text.NOT_FOR_HERE)
    try:
        status = each.path.stat()
    except OSError:
        return each
    return each._replace(version=(status.st_size, status.st_mtime_ns))


def _packs(files: dict[str, Path], findings: dict[str, Finding]) -> Iterator[Listed]:
    users: dict[str, list[str]] = {}
    for finding in findings.values():
        for picture in {item.picture for item in finding.pack.items}:
            users.setdefault(picture, []).append(finding.pack.name)
    for file, path in files.items():
        if file.lower().endswith(PICTURE_ENDINGS):
            packs = users.get(OWN_PICTURE + path.name, [])
            named = listed([*packs[:PACKS_NAMED], "..." * bool(packs[PACKS_NAMED:])])
            summary = text.USED_BY(packs=named) if packs else text.UNUSED_PICTURE
            yield Listed(Kind.PICTURE, file, path, summary=summary)
        elif (its := findings.get(file)) and not its.fault:
            name = its.pack.name if its.pack.items else ""
            is_plain = its.pack.can_be_a_night and not its.pack.is_night
            found = Listed(Kind.PACK, file, path, name, *summary_of(its))
            yield found._replace(
                may_be_a_night=is_plain,
                is_a_night=is_only_a_night(its.pack),
                first_remark=its.remarks[0].words if its.remarks else "",
            )
        else:
            yield Listed(Kind.PACK, file, path, fault=its.fault if its else text.NOT_READ_YET)


def _decks(
    files: dict[str, Path], stored: dict[str, tuple[str, int]], language: str
) -> Iterator[Listed]:
    databases = [file for file in files if file not in stored and is_a_database_file(files[file])]
    for file, path in files.items():
        if file in stored:
            name, count = stored[file]
            yield Listed(Kind.DECK, file, path, name, deck_text.CARDS(count=Large(count)))
        elif file in databases:
            yield Listed(Kind.DATABASE, file, path, summary=text.A_DATABASE)
        else:
            yield Listed(Kind.DECK, file, path, fault=_why_no_deck(path, language, bool(databases)))


def _why_no_deck(path: Path, language: str, has_a_database: bool) -> str:
    try:
        read_deck(path, language)
    except Unusable as refusal:
        return refusal.reason
    if has_a_database:
        return deck_text.NOT_IMPORTED
    return ADVISED(cause=text.NEEDS_A_DATABASE, advice=WHERE_TO_GET)


def _languages(files: dict[str, Path], library: Library) -> Iterator[Listed]:
    """Any other file there, such as the translators' template, is none of the owner's."""
    for file, path in files.items():
        if (code := language_of(file)) is None:
            continue
        faults = [each for each in library.complaints if each.file == file]
        catalogue = library.catalogue(code or "?")
        if refusals := [
            why_not_used(each) for each in faults if each.outcome is language_text.FILE_NOT_USED
        ]:
            yield Listed(Kind.LANGUAGE, file, path, fault=refusals[0])
        elif isinstance(catalogue, Catalogue):
            count = text.SENTENCES(count=Large(sum(map(bool, catalogue.forms.values()))))
            summary = listed([library.names[code or "?"], count])
            warning = text.FAULTS(count=len(faults)) if faults else ""
            yield Listed(Kind.LANGUAGE, file, path, summary=summary, warning=warning)
        else:
            yield Listed(Kind.LANGUAGE, file, path, fault=text.NOT_READ_YET)
