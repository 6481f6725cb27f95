"""Every language that one box has: ours, and the files in the owner's folder `languages`."""

import re
from collections.abc import Mapping
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple

from device.engine.answers import quoted
from device.errors import Refused
from device.files.owners_folders import dropped_files
from device.files.plaintext import PADDING, decode, is_rich_text
from device.files.strings import excerpt
from device.language import Phrase, compiled, text
from device.language.names import ENGLISH, SHIPPED, code_of

MOST_FILES, MOST_MEGABYTES = 12, 1
LONGEST_NAME = 20
_PO_FILE = re.compile(
    r"(?:tavernbox[-_. ])?(.*?)(?: - copy| copy| ?\(\d+\)| \d+)*\.po(?:\.txt|\.rtf)?", re.IGNORECASE
)
"""Notepad and TextEdit add an ending of their own, and a second download adds a number."""


class Complaint(NamedTuple):
    """Something wrong with one of the owner's files, and what the box does about it."""

    cause: str
    outcome: Phrase
    file: str = ""


class Library:
    """The owner's files are read at once, to check them. One of ours is read when it is spoken."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self.names = dict(SHIPPED)
        """By code, each language in its own name."""
        self.complaints: list[Complaint] = []
        self._owners: dict[str, NullTranslations] = {}
        named = [(file, code) for file in files if (code := language_of(file)) is not None]
        for number, (file, language) in enumerate(named):
            try:
                if number >= MOST_FILES:
                    raise Refused(text.TOO_MANY(most=MOST_FILES))
                code = language or "?"
                self._add(file, code, _source(files[file], code))
            except Refused as refusal:
                cause = text.FAULT(file=excerpt(file), cause=refusal.words)
                self.complaints.append(Complaint(cause, text.FILE_NOT_USED, file))

    def find(self, spelling: str) -> str:
        """The code of the language that is meant. Raises Refused with the choices."""
        code = code_of(spelling, self.names)
        if code not in self.names:
            choices = ", ".join(self.names)
            raise Refused(text.UNKNOWN(choices=choices, given=quoted(spelling)))
        return code

    def catalogue(self, code: str) -> NullTranslations:
        if code in self._owners:
            return self._owners[code]
        return compiled.load(code) if code in SHIPPED and code != ENGLISH else NullTranslations()

    def _add(self, file: str, code: str, source: str) -> None:
        from device.language.catalogue import BrokenLine, Catalogue

        try:
            catalogue = Catalogue(source, self.catalogue(code), _template())
        except BrokenLine as broken:
            said = text.FAULT_ON_A_LINE(
                file=excerpt(file), line=broken.line, cause=text.BROKEN_LINE
            )
            self.complaints.append(Complaint(said, text.FILE_NOT_USED, file))
            return
        self._owners[code] = catalogue
        own_name = catalogue.gettext(text.OWN_NAME)
        # A file that began as a copy of one of ours may still have that one's name.
        if own_name == text.OWN_NAME or own_name in self.names.values():
            own_name = self.names.get(code, code)
        self.names[code] = excerpt(own_name)[:LONGEST_NAME]
        for line, cause in catalogue.faults:
            said = text.FAULT_ON_A_LINE(file=excerpt(file), line=line, cause=cause)
            self.complaints.append(Complaint(said, text.ENGLISH_USED, file))


OURS = Library({})
"""Of a box whose owner has added no language."""


def language_of(file: str) -> str | None:
    """The code that a language file of this name stands for. None if it is no such name."""
    return code_of(excerpt(found[1])) if (found := _PO_FILE.fullmatch(file)) else None


def library_in(folder: Path) -> Library:
    files = dropped_files(folder) or {}
    return Library(files) if any(map(_PO_FILE.fullmatch, files)) else OURS


@cache
def _template() -> dict[str, bool]:
    """Whether each phrase has a plural. Reading it takes longer than checking an owner's file."""
    import polib

    template = polib.pofile(str(compiled.FOLDER / "tavernbox.pot"), encoding="utf-8")
    return {entry.msgid: bool(entry.msgid_plural) for entry in template}


def _source(path: Path, language: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError:
        raise Refused(text.UNREADABLE()) from None
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Refused(text.TOO_BIG(most=MOST_MEGABYTES))
    source = decode(data, language).rstrip(PADDING)
    if is_rich_text(data) or "msgid" not in source:
        raise Refused(text.NOT_PO())
    return source
