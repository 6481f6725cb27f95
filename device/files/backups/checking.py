"""Reads what may be backups on the memory card. Runs in a thread, and uses no store."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from device.errors import Refused
from device.files.backups import finding, notes, text
from device.files.backups.archive import open_backup
from device.files.backups.members import NotABackup
from device.files.unquoted import where_it_failed
from hal.journal import log


class Found(NamedTuple):
    """One file. A good backup has an `id`, a bad one a `fault`, and any other file neither."""

    path: Path
    fingerprint: str
    id: str = ""
    box: str = ""
    fault: str = ""
    lacks_secrets: bool = False


def check(paths: Iterable[Path], seen: Collection[str] = ()) -> list[Found]:
    """A backup that was seen before, under any name, comes back with no `id`."""
    found, known = [], set(seen)
    for path in paths:
        file = Found(path, finding.fingerprint(path))
        if file.fingerprint in known:
            continue
        try:
            file = _opened(file, known)
        except NotABackup as refusal:
            if finding.is_called_one(path):
                file = file._replace(fault=refusal.words)
        except Refused as refusal:
            file = file._replace(fault=refusal.words)
        except Exception as bug:
            log.error(f"A fault in the backup reader\n{where_it_failed(bug)}")
            file = file._replace(fault=text.DAMAGED())
        known |= {file.fingerprint, file.id}
        found.append(file)
    return found


def _opened(file: Found, known: Collection[str]) -> Found:
    identity, box, _, rows = open_backup(file.path)
    if identity in known:
        return file
    return file._replace(id=identity, box=box, lacks_secrets=notes.lacks_secrets(rows))
