"""Taking players' names out of a backup, however it is packed, and leaving the rest as it is."""

import io
import json
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from device.errors import Refused
from device.files import zips
from device.files.backups import drafts, layout, members
from device.files.backups.archive import EARLIER_SUMS, LARGEST_MANIFEST, listing
from device.files.backups.contents import Contents, Unreadable, in_memory
from device.files.backups.zipping import zipped
from device.store import copies


class Cleaner:
    """Cleans whatever it can reach, and notes whether that was all."""

    def __init__(self, draft: Path) -> None:
        self.fell_short = False
        self._draft = draft
        self._room = layout.LARGEST_ZIP

    def clean_zip(self, file: IO[bytes], depth: int = 0) -> Contents | None:
        """None if there is nothing to change."""
        try:
            archive = members.open_zip(file)
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if not any(is_of_interest(entry.filename) for entry in entries):
                self.fell_short |= members.begins_as_a_backup(members.head_of(file))
                return None
            if sum(entry.file_size for entry in entries) > layout.LARGEST_ZIP:
                self.fell_short |= lists_a_backup(archive)
                return None
            if depth > members.DEEPEST:
                raise members.too_large()
            files = {entry.filename: members.of_entry(archive, entry) for entry in entries}
            for contents in files.values():
                contents.sha256()  # so that damage is met here
        except Unreadable:
            raise
        except (Refused, *zips.FAULTS):
            self.fell_short |= _has_traces_of_a_backup(file)
            return None
        if not (changed := self.clean_files(files, depth)):
            return None
        files |= changed
        return zipped("", ((entry, files[entry.filename]) for entry in entries))

    def clean_files(self, files: Mapping[str, Contents], depth: int = 0) -> dict[str, Contents]:
        """Returns those that change, with each manifest before the files that it lists."""
        manifests = [name for name in files if _last_part(name) == layout.MANIFEST]
        saves = {name.removesuffix(layout.MANIFEST) + layout.SAVES for name in manifests}
        self.fell_short |= not saves <= files.keys()
        changed = {}
        for name, file in files.items():
            cleaned = None
            if name in saves:
                cleaned = self._clean_saves(file)
            elif layout.is_named_like_a_backup(_last_part(name)):
                cleaned = self._clean_inner_zip(file, depth + 1)
            if cleaned:
                changed[name] = cleaned
        sums = {files[name].sha256(): data for name, data in changed.items()}
        relisted = {name: _relisted(files[name], sums) for name in manifests}
        return {name: data for name, data in relisted.items() if data} | changed

    def _clean_inner_zip(self, file: Contents, depth: int) -> Contents | None:
        """It has to be held in memory, until the file that it lies in has been written."""
        if file.size > self._room:
            self.fell_short = True
            return None
        self._room -= file.size
        cleaned = self.clean_zip(io.BytesIO(file.read()), depth)
        if not cleaned:
            self._room += file.size
        return cleaned

    def _clean_saves(self, file: Contents) -> Contents | None:
        try:
            if file.size > layout.MOST_BYTES:
                raise members.too_large()
            rows = drafts.rows_of(self._draft, file)
        except Refused:
            self.fell_short = True
            return None
        cleaned = copies.without_names(rows)
        return None if cleaned == rows else drafts.saves_of(self._draft, cleaned)


def is_of_interest(name: str) -> bool:
    """Whether a file of this name may be a backup, or a part of one that cleaning changes."""
    last = _last_part(name)
    return last in (layout.MANIFEST, layout.SAVES) or layout.is_named_like_a_backup(last)


def lists_a_backup(archive: zipfile.ZipFile) -> bool:
    """Going by names alone, for an archive that is too large to look into."""
    names = (_last_part(name).lower() for name in archive.namelist())
    return any(n == layout.MANIFEST or ("backup" in n and n.endswith(".zip")) for n in names)


def _has_traces_of_a_backup(file: IO[bytes]) -> bool:
    is_a_zip = any(members.count_in(file, mark) for mark in (zips.FILE_MARK, zips.ENTRY_MARK))
    names = layout.MANIFEST, layout.SAVES, ".zip"
    return is_a_zip and any(members.count_in(file, name.encode()) for name in names)


def _last_part(name: str) -> str:
    return posixpath.basename(name.replace("\\", "/"))


def _relisted(manifest: Contents, changed: Mapping[str, Contents]) -> Contents | None:
    """`changed` is by the old checksum, so a file that did not match before still does not."""
    if manifest.size > LARGEST_MANIFEST:
        return None
    try:
        parsed = json.loads(manifest.read())
        stale = {n: f["sha256"] for n, f in parsed["files"].items() if f["sha256"] in changed}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    if not stale:
        return None
    for name, old in stale.items():
        parsed["files"][name] = listing(changed[old])._asdict()
    return in_memory(json.dumps(parsed | {EARLIER_SUMS: stale}, indent=1).encode())
