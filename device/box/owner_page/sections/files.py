"""The Files section: uploads, a card for each of the owner's files, and a file's rows."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from device.box import text as box_text
from device.box.owner_page.outcomes import Download, Work
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sections import files_text as text
from device.box.owner_page.sections.files_changes import Changes
from device.box.owner_page.sections.files_listing import Listed, listing, thumbnail
from device.box.owner_page.sections.files_rows import Rows, reading
from device.box.owner_page.sheet import Sheet
from device.box.owner_page.worker import BackgroundCache
from device.box.text import as_a_sentence
from device.files.backups.contents import cannot_read, on_disk
from device.files.strings import excerpt, printable
from device.files.uploads.checking import Kind, check_the_size
from device.language import listed

T = TypeVar("T")
GROUPS = {
    "packs": (box_text.PACKS, [Kind.PACK]),
    "pictures": (text.PICTURES, [Kind.PICTURE]),
    "decks": (text.DECKS, [Kind.DECK, Kind.DATABASE]),
    "languages": (text.LANGUAGE_FILES, [Kind.LANGUAGE]),
}
EMBLEMS = {
    Kind.PACK: "common/card-back",
    Kind.DECK: "cards/cover",
    Kind.DATABASE: "cards/box",
    Kind.LANGUAGE: "common/language",
}
CARDS_ON_A_PAGE = 12
ROWS_ON_A_PAGE = 25
"""So many of the longest rows still fit in what the server holds for one browser."""
ALL, ROWS, FAULTS = "all", "rows", "faults"


class FileCache:
    """What has been read from the disk since the page was opened."""

    def __init__(self) -> None:
        self._listing = BackgroundCache[list[Listed]](1)
        self._files: list[Listed] | None = None
        self._read_for: object = None
        self._uploaded: list[str] = []
        self.version = 0
        self.rows = BackgroundCache[Rows](4)
        self.thumbnails = BackgroundCache[tuple[bytes, str]](8 * CARDS_ON_A_PAGE)

    def files(self, parts: Parts) -> list[Listed] | None:
        """The latest uploads first. They are listed anew if the box was still reading them."""
        scans = parts.drop_folder.scans_taken_in
        if self._read_for != scans:
            found = self._listing.get(parts.worker, scans, partial(listing, parts))
            if found is not None:
                self._read_for = scans
                self.take(found, "")
        return self._files

    def take(self, files: list[Listed], new: str) -> None:
        self._uploaded += filter(None, [new])
        order = {file: -at for at, file in enumerate(self._uploaded, 1)}
        self._files = sorted(files, key=lambda each: order.get(each.file, 0))
        self.version += 1


def draft(sheet: Sheet, parts: Parts) -> None:
    cache = sheet.state(FileCache)
    changes, files = Changes(parts, cache.take), cache.files(parts)
    match sheet.place:
        case (view, folder, file, *page) if view in (ROWS, FAULTS):
            sheet.link(text.ALL_FILES)
            found = [
                each for each in files or () if (each.kind.folder, each.file) == (folder, file)
            ]
            for each in found:
                _add_a_card(sheet, parts, changes, each, is_open=True)
                _list_the_rows(sheet, parts, each, view, page)
            if not found:
                sheet.text(text.LOADING if files is None else text.IS_GONE, "quiet")
        case (view, group, *page) if view == ALL and group in GROUPS:
            sheet.link(text.ALL_FILES)
            sheet.heading(GROUPS[group][0])
            shown, number, pages = _page_of(_in(group, files), page, CARDS_ON_A_PAGE)
            for each in shown:
                _add_a_card(sheet, parts, changes, each)
            sheet.pager(number, pages, ALL, group)
        case _:
            note = text.WHAT_TO_UPLOAD
            sheet.upload(text.CHOOSE_FILES, changes.upload, check_the_size, note, several=True)
            if not files:
                sheet.text(text.LOADING if files is None else text.NONE_YET, "quiet")
            for group in (group for group in GROUPS if _in(group, files)):
                sheet.heading(GROUPS[group][0])
                for each in _in(group, files)[:CARDS_ON_A_PAGE]:
                    _add_a_card(sheet, parts, changes, each)
                if (count := len(_in(group, files))) > CARDS_ON_A_PAGE:
                    sheet.link(text.SHOW_ALL(count=count), ALL, group)


def _in(group: str, files: list[Listed] | None) -> list[Listed]:
    return [each for each in files or () if each.kind in GROUPS[group][1]]


def _page_of(all: Sequence[T], wanted: list[str], length: int) -> tuple[Sequence[T], int, int]:
    """What is on it, its number, and how many there are."""
    pages, typed = max(1, ceil(len(all) / length)), "".join(wanted[:1])[:9]
    number = min(max(1, int(typed) if typed.isdecimal() else 1), pages)
    return all[(number - 1) * length : number * length], number, pages


def _add_a_card(
    sheet: Sheet, parts: Parts, changes: Changes, file: Listed, is_open: bool = False
) -> None:
    gif, fault = b"", file.fault
    if file.kind is Kind.PICTURE:
        read = partial(thumbnail, file.path)
        key = file.path, file.version
        ready = sheet.state(FileCache).thumbnails.get(parts.worker, key, lambda: read)
        gif, fault = ready or (b"", "")
    is_on = bool(file.name) and changes.is_on(file)
    is_named_otherwise = file.kind is Kind.DECK and not file.file.startswith(f"{file.name}.")
    card = sheet.card(
        printable(file.file),
        "" if fault else listed([file.name if is_named_otherwise else "", file.summary]),
        "common/warning" if fault else EMBLEMS.get(file.kind, ""),
        "warning" if fault else "quiet" if file.name and not (is_on or file.is_a_night) else "",
        about=(file.kind, file.version),
        gif=gif,
    )
    if fault or file.warning:
        card.text(as_a_sentence(fault) if fault else file.warning, "warning")
    if file.is_a_night:
        card.switch(text.FOR_ANY_TABLE, is_on, partial(changes.switch, file), text.WHO_SEES_IT)
    elif file.name:
        card.switch(text.IN_PLAY, is_on, partial(changes.switch, file))
    if is_on and file.may_be_a_night:
        as_a_night = partial(changes.switch_night, file)
        card.switch(text.AS_A_NIGHT, changes.is_a_night(file), as_a_night, text.WHAT_A_NIGHT_IS)
    has_rows = file.kind in (Kind.PACK, Kind.DECK, Kind.LANGUAGE) and not fault
    if has_rows and not is_open:
        card.link(text.SEE_THE_ROWS, ROWS, file.kind.folder, file.file)
    if not fault and (is_open or not has_rows):
        card.button(text.DOWNLOAD, lambda: Work(partial(_download, file)))
    asks = text.DELETES_IT(file=excerpt(file.file))
    card.button(text.DELETE, partial(changes.delete, file), asks, "danger")


def _download(file: Listed) -> Download:
    try:
        return Download(printable(file.file), on_disk(file.path))
    except OSError as error:
        raise cannot_read(file.file, error) from None


def _list_the_rows(sheet: Sheet, parts: Parts, file: Listed, view: str, page: list[str]) -> None:
    if file.fault or file.kind in (Kind.PICTURE, Kind.DATABASE):
        return
    cache = sheet.state(FileCache)
    rows = cache.rows.get(parts.worker, (file.path, cache.version), partial(reading, file, parts))
    if rows is None or rows.fault:
        sheet.text(
            as_a_sentence(rows.fault) if rows else text.LOADING, "warning" if rows else "quiet"
        )
        return
    place = file.kind.folder, file.file
    if view == FAULTS:
        sheet.link(text.EVERY_ROW, ROWS, *place)
    elif rows.faulty:
        sheet.link(text.ONLY_FAULTS, FAULTS, *place)
    shown, number, pages = _page_of(
        rows.faulty if view == FAULTS else rows.all, page, ROWS_ON_A_PAGE
    )
    table = sheet.table(printable(file.file), rows.headings)
    for row in shown:
        table.row(*row.cells(), tone=row.tone)
    sheet.pager(number, pages, view, *place)


SECTION = Section(text.FILES, "common/card-back", 20, draft)
