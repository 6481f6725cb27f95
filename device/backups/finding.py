"""Where on the card a backup may lie, and which of those the box has already seen.

The box imports this as it starts, so it loads nothing that reads an archive.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from device.backups import layout
from device.backups.layout import Home
from device.content.dropped import digest
from device.owners_folders import top_of_the_card
from device.store.store import Store

SEEN = "backups_seen"
RESTORED = "restored"
"""The key of a kept flag: the box has yet to say that it was restored."""
MOST_CANDIDATES = 40
MOST_SEEN = 5 * MOST_CANDIDATES


def candidates(home: Home) -> list[Path]:
    """Whatever might be a backup. People rename one, and Safari unzips what it downloads."""
    folders = home.folder, home.folder / layout.SAVED, top_of_the_card(home.folder)
    found: list[Path] = []
    for folder in filter(None, folders):
        with suppress(OSError):
            found += sorted(path for path in folder.iterdir() if _might_be_one(path, home))
    return sorted(found, key=lambda path: not is_called_one(path))[:MOST_CANDIDATES]


def is_called_one(path: Path) -> bool:
    name = path.name.lower()
    return "tavernbox-backup" in name or ("backup" in name and name.endswith(".zip"))


def fingerprint(path: Path) -> str:
    """Changes when a bad copy is replaced by a good one."""
    if not os.path.isdir(path):
        return digest(path)
    sizes = 0
    with suppress(OSError):
        sizes = sum(file.lstat().st_size for at in ("*", "*/*") for file in path.glob(at))
    return f"{digest(path / layout.MANIFEST)} {sizes}"


def seen(store: Store) -> list[str]:
    """Fingerprints of files, and the ids of backups."""
    return store.recall(SEEN, list[str](), list[str])


def with_seen(store: Store, marks: Iterable[str]) -> list[str]:
    """What `seen` should hold once these are added, as the newest. Nothing is stored."""
    new = list(dict.fromkeys(marks))
    return [*(mark for mark in seen(store) if mark not in new), *new][-MOST_SEEN:]


def _might_be_one(path: Path, home: Home) -> bool:
    name = path.name.lower()
    if name.startswith(".") or name == layout.MANIFEST:
        return False
    if os.path.isdir(path):
        holds = (path / layout.MANIFEST, path / "tavernbox-backup" / layout.MANIFEST)
        return any(map(os.path.isfile, holds))
    # Off a Pi, the settings file may lie in the data folder.
    is_our_own = path.parent == home.data and name.startswith((layout.REPLACED, layout.UNFINISHED))
    return os.path.isfile(path) and not is_our_own and (name.endswith(".zip") or "backup" in name)
