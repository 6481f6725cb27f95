"""The files in a backup, however it has been unzipped or zipped again. Nothing is extracted."""

import io
import os
import stat
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from device.errors import Refused
from device.files import zips
from device.files.backups import layout, text
from device.files.backups.contents import (
    Contents,
    cannot_read,
    changed,
    on_disk,
    open_lightly,
    pieces_of,
)
from device.files.owners_folders import is_clutter
from device.files.strings import excerpt

MOST_ENTRIES = 3 * layout.MOST_FILES
"""Finder adds an entry of its own for each file."""
DEEPEST = 3
"""How many zip archives a backup may lie within."""
MOST_INNER = 10
"""How many of the archives in another are looked into."""
_HEAD = 200
"""In a backup as the box wrote it, the manifest's name stands within this many bytes."""


class NotABackup(Refused):
    """Some other file, which nobody needs to be told of unless they took it for a backup."""

    def __init__(self) -> None:
        super().__init__(text.NOT_A_BACKUP())


Members = dict[str, Contents]


def members_of(path: Path) -> Members:
    """By name from the manifest's folder, without what a laptop leaves beside them."""
    try:
        found = dict(in_folder(path) if path.is_dir() else _in_zip(path))
    except OSError as error:
        raise cannot_read(path.name, error) from None
    manifests = [name for name in found if name.rpartition("/")[2] == layout.MANIFEST]
    if not manifests:
        raise NotABackup
    top = min(manifests, key=len).removesuffix(layout.MANIFEST)
    members = {
        name.removeprefix(top): member
        for name, member in found.items()
        if name.startswith(top) and not is_clutter(name.rpartition("/")[2])
    }
    if sum(member.size for member in members.values()) > layout.LARGEST_ZIP:
        raise too_large()
    return members


def holds_a_backup(path: Path) -> bool:
    """Sound or not, and perhaps among other things."""
    try:
        return bool(members_of(path))
    except Refused:
        return False


def is_a_backup(file: Path) -> bool:
    """Also true of one that is cut short, even to nothing, so that it may be written again."""
    with file.open("rb") as opened:
        head = opened.read(_HEAD)
    if not head or begins_as_a_backup(head):
        return True
    try:
        with zipfile.ZipFile(file) as archive:
            return any(name.endswith(layout.MANIFEST) for name in archive.namelist())
    except zipfile.BadZipFile:
        return False


def begins_as_a_backup(data: bytes) -> bool:
    """A backup that is stored in another archive shows its manifest only after a second mark."""
    return layout.MANIFEST.encode() in data[1:_HEAD].partition(zips.FILE_MARK)[0]


def head_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(_HEAD)


def count_in(file: IO[bytes], mark: bytes) -> int:
    file.seek(0)
    count, carried = 0, b""
    for piece in pieces_of(file):
        joined = carried + piece
        count, carried = count + joined.count(mark), joined[1 - len(mark) :]
    return count


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    """Raises one of `zips.FAULTS` for damage."""
    # zipfile would first list every entry, and a million of them fit into a few megabytes.
    if count_in(file, zips.ENTRY_MARK) > 10 * MOST_ENTRIES:
        raise too_large()
    return zipfile.ZipFile(file)


def too_large() -> Refused:
    megabytes = layout.MOST_BYTES // layout.MB
    return Refused(text.TOO_LARGE(megabytes=megabytes, files=layout.MOST_FILES))


def _in_zip(path: Path) -> Iterator[tuple[str, Contents]]:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise NotABackup
    file = open_lightly(path)
    is_ours = layout.MANIFEST.encode() in head_of(file) or "backup" in path.name.lower()
    if status.st_size > layout.LARGEST_ZIP:
        raise too_large() if is_ours else NotABackup
    return _in_archive(file, is_ours, 0, layout.LARGEST_ZIP)


def _in_archive(
    file: IO[bytes], is_ours: bool, depth: int, room: int
) -> Iterator[tuple[str, Contents]]:
    """`room` is for the archives within it, which have to be held in memory."""
    head = head_of(file)
    try:
        archive = open_zip(file)
    except zips.FAULTS:
        was_a_backup = is_ours or count_in(file, layout.MANIFEST.encode())
        if not (zips.FILE_MARK.startswith(head[:4]) and was_a_backup):
            raise NotABackup from None
        file.seek(-1000, io.SEEK_END)
        has_its_end = zips.END_MARK in file.read()[:-18]
        raise Refused((text.DAMAGED if has_its_end else text.CUT_SHORT)()) from None
    entries = archive.infolist()
    if not any(entry.filename.endswith(layout.MANIFEST) for entry in entries):
        if begins_as_a_backup(head):
            raise Refused(text.DAMAGED())
        yield from _in_an_inner_zip(archive, depth, room).items()
        return
    if len(entries) > MOST_ENTRIES:
        raise too_large()
    for entry in entries:
        name = entry.filename.replace("\\", "/")  # as PowerShell writes them
        if zips.leads_outside(entry):
            raise Refused(text.LEADS_OUTSIDE(file=excerpt(name)))
        if not name.endswith("/"):
            yield name, of_entry(archive, entry)


def _in_an_inner_zip(archive: zipfile.ZipFile, depth: int, room: int) -> Members:
    """People zip a backup to send it. Of a zipped folder `saved`, the latest is meant."""
    inner = [e for e in archive.infolist() if layout.is_named_like_a_backup(Path(e.filename).name)]
    inner.sort(key=lambda entry: "tavernbox-backup" not in entry.filename)
    for entry in inner[:MOST_INNER] if depth < DEEPEST else ():
        if entry.file_size > room and "tavernbox-backup" in entry.filename:
            raise too_large()
        if 0 < entry.file_size <= room:
            room -= entry.file_size
            with suppress(NotABackup):
                file = io.BytesIO(of_entry(archive, entry).read())
                return dict(_in_archive(file, False, depth + 1, room))
    raise NotABackup


def of_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Contents:
    return Contents(entry.filename, entry.file_size, partial(_inflate, archive, entry))


def _inflate(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    if not zips.keeps_to_its_size(entry):
        raise changed(entry.filename)
    try:
        with archive.open(entry) as file:
            yield from pieces_of(file)
    except zips.FAULTS:
        raise changed(entry.filename) from None


def in_folder(top: Path) -> Iterator[tuple[str, Contents]]:
    seen = 0
    for folder, folders, files in os.walk(top):
        seen += len(folders) + len(files)
        if seen > MOST_ENTRIES:
            raise too_large()
        for path in (Path(folder, name) for name in (*folders, *files)):
            name, status = path.relative_to(top).as_posix(), path.lstat()
            if stat.S_ISREG(status.st_mode):
                yield name, on_disk(path)
            elif not stat.S_ISDIR(status.st_mode):
                raise Refused(text.LEADS_OUTSIDE(file=excerpt(name)))
