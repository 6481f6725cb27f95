"""Keeps the Wi-Fi password out of every backup, and on the box through a restore."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from io import BytesIO

from device.errors import Refused
from device.files import zips
from device.files.backups import known_networks, layout, members
from device.files.backups.contents import Contents, Files, Unreadable, in_memory
from device.files.backups.layout import Home
from device.files.owners_folders import LANGUAGES
from device.files.settings.limits import MODE, PASSWORD
from device.files.settings.model import Network, Settings
from device.files.settings.reading import MAX_KILOBYTES, read_bytes, settings_in
from device.files.settings.rewriting import saved_like, with_values
from device.files.settings.scrubbing import (
    FAULTY_LINE,
    scrubbed,
    typed_passwords,
    with_the_faulty_lines_of,
)
from device.files.settings.syntax import source_of
from device.language.library import Library, library_in

_ITS_LINE = re.compile(
    rb"(?:^|[\r\n])[ \t#]*(?:network\.)?pas{1,2}w\w{0,4}[ \t]*=[ \t]*(?:\\?[\"'])?[^\s\"'\\]"
)
_ITS_LABEL = re.compile(rb"pas+w|wi.?fi|wlan")
_NEAR = 200
"""Bytes. A label this close to a plain word or number makes that a password."""


class Passwords:
    """Those of one box: in its settings file, and among its known networks."""

    def __init__(self, home: Home) -> None:
        self._home, self._room = home, 0

    def taken_from(self, files: Files) -> tuple[Files, list[str]]:
        """Also returns the files that had to be left out, since only the settings are edited."""
        kept: dict[str, Contents] = {}
        for name, file in files.contents.items():
            if clean := self.clean(name, file):
                kept[name] = clean
        return Files(kept), [name for name in files if name not in kept]

    def clean(self, name: str, file: Contents) -> Contents | None:
        """None if it holds a password that cannot be taken out."""
        if name == layout.SETTINGS and (clean := self._scrubbed(file)) is not None:
            return in_memory(clean)
        self._room = layout.LARGEST_FILE  # for all that is unpacked of it, at any depth
        return None if self._holds_one(name, file) else file

    def without_a_network(self, incoming: bytes) -> bytes:
        """No fault of another file's network is left to switch this box's off."""
        clean = self._scrubbed(in_memory(incoming), keeps_faults=False)
        return incoming if clean is None else clean

    def with_the_same_doubt(self, incoming: bytes) -> bytes:
        """A network that is off for a mistyped line must not come on when that line goes."""
        return self._in_doubt_like(self._own, incoming)

    def put_into(self, incoming: bytes) -> bytes:
        """The restored settings file, with the box's password if its network is the same.

        Otherwise the password stays among the known networks, for an undo or the menu.
        """
        if self._scrubbed(in_memory(self._own)) == incoming:
            return self._own
        own = self._settings(self._own).network
        if _is_the_same(own, self._settings(incoming).network):
            with suppress(Refused):  # one of the two cannot be read
                return self._with_its_own(own.password, incoming)
        known = before = known_networks.read(self._home.data)
        if own.password not in ("", known.taken_out):
            known = known.learning(own)
        if (known := known.taking_out(own.password)) != before:
            known_networks.write(self._home.data, known)
        return incoming

    def _with_its_own(self, password: str, incoming: bytes) -> bytes:
        before = self._source(incoming)
        if password:
            source = with_values(before, {PASSWORD: password})
        else:
            source = with_the_faulty_lines_of(self._source(self._own), before)
        if source == before:
            return incoming
        return self._in_doubt_like(incoming, saved_like(incoming, source))

    def _in_doubt_like(self, model: bytes, file: bytes) -> bytes:
        if MODE not in self._settings(model).doubts or MODE in self._settings(file).doubts:
            return file
        return saved_like(file, f"{self._source(file)}\n[network]\n{FAULTY_LINE}\n")

    @cached_property
    def _own(self) -> bytes:
        return read_bytes(self._home.settings)

    @cached_property
    def _library(self) -> Library:
        return library_in(self._home.folder / LANGUAGES)

    @cached_property
    def _known(self) -> set[str]:
        found = known_networks.read(self._home.data).passwords()
        try:
            return found | typed_passwords(self._source(self._own))
        except Refused:
            return found

    def _settings(self, data: bytes) -> Settings:
        return settings_in(data, self._library)

    def _source(self, data: bytes) -> str:
        return source_of(data, self._settings(data).venue.language) if data else ""

    def _scrubbed(self, file: Contents, keeps_faults: bool = True) -> bytes | None:
        """None for a file that the box could not read as its settings."""
        if file.size > MAX_KILOBYTES * 1024:
            return None
        data = file.read()
        try:
            source = self._source(data)
            clean = scrubbed(source, self._known, keeps_faults)
        except Refused:
            return None
        return data if clean == source else saved_like(data, clean)

    def _holds_one(self, name: str, file: Contents, depth: int = 0) -> bool:
        """A copy of the settings may have strayed into a folder, under any name, zipped or not."""
        carried, is_a_zip, is_settings = b"", None, ".toml" in name.lower()
        for piece in file.pieces():
            is_a_zip = piece.startswith(b"PK") if is_a_zip is None else is_a_zip
            # Dropping the zeros makes UTF-16 look like the rest.
            carried = carried[-2 * _NEAR :] + piece.replace(b"\0", b"")
            if _shows_one(carried, self._known):
                return True
            is_settings |= b"[network]" in carried
        if is_a_zip:
            inside = self._members(file) if depth <= members.DEEPEST else ()
            return any(self._holds_one(name, member, depth + 1) for name, member in inside)
        clean = self._scrubbed(file) if is_settings else None
        return clean is not None and clean != file.read()

    def _members(self, file: Contents) -> Iterator[tuple[str, Contents]]:
        """Of a zip archive, as far as it can be read."""
        try:
            archive = members.open_zip(BytesIO(file.read()))
            for entry in archive.infolist()[: layout.MOST_FILES]:
                if entry.file_size <= self._room:
                    self._room -= entry.file_size
                    member = members.of_entry(archive, entry)
                    member.sha256()  # so that damage is met here
                    yield entry.filename, member
        except Unreadable:
            raise
        except (Refused, *zips.FAULTS):
            return


def _is_the_same(own: Network, theirs: Network) -> bool:
    modes = {own.mode, theirs.mode} - {"off"}
    return own.name == theirs.name and len(modes) < 2 and not theirs.password


def _shows_one(data: bytes, known: Collection[str]) -> bool:
    lowered = data.lower()
    if b"sw" in lowered and _ITS_LINE.search(lowered):
        return True
    for password in known:
        # A quiz may well have "liverpool" or "12345678" for an answer.
        is_plain = password.isalpha() or password.isdigit()
        for spelling in {password, json.dumps(password, ensure_ascii=False)[1:-1]}:
            for found in re.finditer(re.escape(spelling.encode()), data):
                start, end = found.span()
                before = lowered[max(0, start - _NEAR) : start].rpartition(b"\n")[2]
                after = lowered[end : end + _NEAR].partition(b"\n")[0]
                if not is_plain or _ITS_LABEL.search(before + b" " + after):
                    return True
    return False
