"""The backup file: a zip archive, with a list of its files and their checksums."""

import hashlib
import json
import stat
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from device import __version__
from device.engine import codec
from device.errors import Damaged, NewerSave, Refused
from device.files.backups import layout, text
from device.files.backups.contents import Contents, Files, in_memory
from device.files.backups.members import Members, NotABackup, members_of, too_large
from device.files.backups.zipping import Entries
from device.files.strings import excerpt
from device.store import copies
from device.store.rows import Rows

FORMAT = 1
"""Goes up when an earlier release could not restore a backup whole."""
LARGEST_MANIFEST = 4 * layout.MB
EARLIER_SUMS = "before_forgetting"
"""By name, checksums that are good as well. The files of an unzipped backup lose their names one
at a time, after the manifest has changed, and a power cut may come between."""
AsSaves = Callable[[Rows], Contents]


class Backup(NamedTuple):
    """All that is in a backup."""

    id: str
    """Random, so that a copy is known under any name."""
    box: str
    files: Files
    """The owner's, by names that `layout.is_owners` accepts."""
    rows: Rows


class Listed(NamedTuple):
    """What the manifest says of one file."""

    size: int
    sha256: str


def listing(file: Contents) -> Listed:
    return Listed(file.size, file.sha256())


def saves_in_memory(rows: Rows) -> Contents:
    """This needs no disk, so a box whose data folder has failed can still be backed up."""
    return in_memory(copies.as_file(rows))


def rows_in_memory(saves: Contents) -> Rows:
    return copies.from_file(saves.read())


def entries_of(backup: Backup, as_saves: AsSaves = saves_in_memory) -> Entries:
    files = {layout.SAVES: as_saves(backup.rows), **backup.files.contents}
    if sum(file.size for file in files.values()) > layout.MOST_BYTES:
        raise too_large()
    manifest = {
        "format": FORMAT,
        "made_by": __version__,
        "id": backup.id,
        "box": backup.box,
        "files": {name: listing(file)._asdict() for name, file in files.items()},
    }
    # The manifest goes first, so that even a file that is cut short is known for a backup.
    members = {layout.MANIFEST: in_memory(json.dumps(manifest, indent=1).encode()), **files}
    return [(_entry(name), file) for name, file in members.items()]


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)  # dated 1980, since the box has no clock
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    return entry


def unpack(path: Path) -> Backup:
    """As `open_backup`, but into memory, so that it outlasts its file."""
    backup = open_backup(path)
    return backup._replace(files=Files(dict(backup.files)))


def open_backup(path: Path, as_rows: Callable[[Contents], Rows] = rows_in_memory) -> Backup:
    """The file, or the folder that it was unzipped to. All is checked, and its files stay there."""
    members = members_of(path)
    identity, box, listed, earlier = _manifest(members)
    files = {}
    strays = members.keys() - {layout.MANIFEST} - listed.keys()
    respelled = _by_checksum(members, strays) if listed.keys() - members.keys() else {}
    for name, (size, sha256) in listed.items():
        if name in members:
            files[name] = members[name]
        elif sha256 in respelled:
            files[name] = members[respelled[sha256][-1]]
            strays -= set(respelled[sha256])
        else:
            raise Refused(text.MISSING(file=excerpt(name)))
        found = listing(files[name])
        if found != (size, sha256) and found.sha256 != earlier.get(name):
            raise Refused(text.CHANGED(file=excerpt(name)))
    # Somebody who added a pack would expect it to arrive, so it must not be passed over.
    if added := min(filter(layout.is_owners, strays), default=None):
        raise Refused(text.CHANGED(file=excerpt(added)))
    try:
        rows = as_rows(files.pop(layout.SAVES))
    except NewerSave:
        raise Refused(text.TOO_NEW()) from None
    except Damaged:
        raise Refused(text.CHANGED(file=layout.SAVES)) from None
    return Backup(identity, box, Files(files), rows)


def _manifest(members: Members) -> tuple[str, str, dict[str, Listed], dict[str, str]]:
    if layout.MANIFEST not in members:
        raise NotABackup
    if members[layout.MANIFEST].size > LARGEST_MANIFEST:
        raise too_large()
    damaged = Refused(text.CHANGED(file=layout.MANIFEST))
    try:
        manifest = json.loads(members[layout.MANIFEST].read())
        if codec.load(int, manifest["format"]) > FORMAT:
            raise Refused(text.TOO_NEW())
        identity, box = codec.load(str, manifest["id"]), codec.load(str, manifest["box"])
        listed: dict[str, Listed] = codec.load(dict[str, Listed], manifest["files"])
        earlier: dict[str, str] = codec.load(dict[str, str], manifest.get(EARLIER_SUMS, {}))
    except (Damaged, ValueError, KeyError, TypeError, RecursionError):
        raise damaged from None
    size = sum(abs(file.size) for file in listed.values())
    if size > layout.MOST_BYTES or len(listed) > layout.MOST_FILES + 1:
        raise too_large()
    if layout.SAVES not in listed or not (identity.isalnum() and len(identity) <= 64):
        raise damaged
    for name in listed:
        if name != layout.SAVES and not layout.is_owners(name):
            raise Refused(text.LEADS_OUTSIDE(file=excerpt(name)))
    return identity, box, listed, earlier


def _by_checksum(members: Members, names: set[str]) -> dict[str, list[str]]:
    """Finder and Explorer each spell accented names in their own way when they zip a folder."""
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(members[name].sha256(), []).append(name)
    return found


def sha256_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
