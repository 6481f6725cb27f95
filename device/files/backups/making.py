"""Gathering a box's files and saves into a backup."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from device.files.backups import drafts, layout
from device.files.backups.archive import AsSaves, Backup
from device.files.backups.contents import Contents, Files, cannot_read, on_disk
from device.files.backups.layout import Home
from device.files.backups.members import holds_a_backup, too_large
from device.files.backups.passwords import Passwords
from device.files.owners_folders import FOLDERS, is_clutter
from device.store import keys
from device.store.rows import Rows


class Gathered(NamedTuple):
    """A backup, which has no Wi-Fi password, and the names of the files that it lacks."""

    backup: Backup
    left_out: list[str]
    """Folders and backups in the folders, and the largest files."""
    with_a_password: list[str]


def gather(home: Home, rows: Rows, as_saves: AsSaves | None = None) -> tuple[Backup, list[str]]:
    """Also returns all that is left out, for whatever reason."""
    backup, left_out, with_a_password = gather_with_reasons(home, rows, as_saves)
    return backup, sorted(left_out + with_a_password)


def gather_with_reasons(home: Home, rows: Rows, as_saves: AsSaves | None = None) -> Gathered:
    """The saves are written out to learn their size, by `as_saves` or else in the box's draft."""
    files: dict[str, Contents] = {}
    left_out, rows = [], _with_the_owners_changes(home, rows)
    if (room := room_beside(rows, as_saves or partial(drafts.saves_of, home.draft_of_saves))) < 0:
        raise too_large()
    try:
        paths = dict(_owners_files(home))
        paths.pop(layout.TEMPLATE, None)
        sizes = {name: path.stat().st_size for name, path in paths.items() if path.is_file()}
        for name in sorted(paths, key=lambda name: (name != layout.SETTINGS, sizes.get(name, 0))):
            fits = name in sizes and sizes[name] <= min(room, layout.LARGEST_FILE)
            # Otherwise each backup that is made there would hold all those before it.
            fits = fits and not (
                layout.is_named_like_a_backup(name) and holds_a_backup(paths[name])
            )
            if fits and layout.is_owners(name) and len(files) < layout.MOST_FILES:
                files[name] = on_disk(paths[name])
                files[name].sha256()  # from now on, a change to it is noticed
                room -= files[name].size
            else:
                left_out.append(name)
    except OSError as error:
        raise cannot_read(Path(error.filename or home.folder).name, error) from None
    clean, with_a_password = Passwords(home).taken_from(Files(dict(sorted(files.items()))))
    backup = Backup(os.urandom(12).hex(), home.box, clean, rows)
    return Gathered(backup, sorted(left_out), with_a_password)


def room_beside(rows: Rows, as_saves: AsSaves) -> int:
    """The bytes that a backup has left for files. Negative if the saves alone are too large."""
    room = layout.MOST_BYTES - sum(len(str(row[3])) for row in rows["shelves"])
    return room if room < 0 else layout.MOST_BYTES - as_saves(rows).size


def _with_the_owners_changes(home: Home, rows: Rows) -> Rows:
    """After damage, only the second copy has them until the box is next started."""
    if all(row[0] != keys.OWNER for row in rows["kept"]):
        with suppress(OSError, ValueError, KeyError, TypeError):
            record = json.loads((home.data / layout.OWNERS_SPARE).read_bytes())["record"]
            return rows | {"kept": [*rows["kept"], (keys.OWNER, json.dumps(record))]}
    return rows


def _owners_files(home: Home) -> Iterator[tuple[str, Path]]:
    if os.path.lexists(home.settings):
        yield layout.SETTINGS, home.settings
    for folder in FOLDERS:
        if not (home.folder / folder).is_dir():
            continue
        for path in (home.folder / folder).iterdir():
            if not is_clutter(path.name):
                yield f"{folder}/{path.name}", path
