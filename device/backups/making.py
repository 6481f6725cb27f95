"""Gathering a box's files and saves into a backup."""

import os
from collections.abc import Iterator
from pathlib import Path

from device.backups import layout
from device.backups.archive import Backup
from device.backups.layout import Home
from device.backups.members import cannot_read
from device.content.dropped import is_clutter
from device.owners_folders import FOLDERS
from device.store import copies
from device.store.files import Rows


def gather(home: Home, rows: Rows) -> tuple[Backup, list[str]]:
    """Also returns what is left out: folders within the folders, and the largest files."""
    files: dict[str, bytes] = {}
    left_out = []
    room = layout.MOST_BYTES - len(copies.as_file(rows))
    try:
        paths = dict(_owners_files(home))
        paths.pop(layout.TEMPLATE, None)
        sizes = {name: path.stat().st_size for name, path in paths.items() if path.is_file()}
        for name in sorted(paths, key=lambda name: (name != layout.SETTINGS, sizes.get(name, 0))):
            fits = name in sizes and sizes[name] <= min(room, layout.LARGEST_FILE)
            if fits and layout.is_owners(name) and len(files) < layout.MOST_FILES:
                files[name] = paths[name].read_bytes()
                room -= len(files[name])
            else:
                left_out.append(name)
    except OSError as error:
        raise cannot_read(Path(error.filename or home.folder).name, error) from None
    backup = Backup(os.urandom(12).hex(), home.box, dict(sorted(files.items())), rows)
    return backup, sorted(left_out)


def _owners_files(home: Home) -> Iterator[tuple[str, Path]]:
    if os.path.lexists(home.settings):
        yield layout.SETTINGS, home.settings
    for folder in FOLDERS:
        if not (home.folder / folder).is_dir():
            continue
        for path in (home.folder / folder).iterdir():
            if not is_clutter(path.name):
                yield f"{folder}/{path.name}", path
