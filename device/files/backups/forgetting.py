"""Finding every backup on the box's two partitions, and having the names taken out of each."""

import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.errors import Refused
from device.files import zips
from device.files.backups import durable, finding, layout, members, memory_card, text
from device.files.backups.archive import open_backup
from device.files.backups.cleaning import Cleaner, is_of_interest, lists_a_backup
from device.files.backups.contents import Unreadable, open_lightly
from device.files.backups.layout import Home
from device.files.owners_folders import FOLDERS
from hal.journal import log


class Left(NamedTuple):
    """A file that may still hold names."""

    path: Path
    id: str = ""
    """Only a backup that can be restored has one."""
    is_hidden: bool = False
    """It is a draft, or one that a restore keeps, so the owner cannot be asked to delete it."""


def forget_names(home: Home) -> list[Left]:
    """Runs in a thread, and uses no store."""
    left = [Left(draft, is_hidden=True) for draft in _drafts_that_stay(home)]
    left += map(Left, _results_that_stay(home))
    places = [*finding.places(home), *(home.folder / f for f in (*FOLDERS, layout.OLD_FILES))]
    for path in dict.fromkeys(finding.within([*places, home.data])):
        try:
            is_clean = _clean(home, path)
        except (OSError, Refused) as fault:
            log.warning(f"Cannot take the names out of {path}: {fault}")
            is_clean = False
        if not is_clean:
            left += _what_is_left(home, path)
    if home.draft_of_saves.exists():  # the names passed through it just now
        left.append(Left(home.draft_of_saves, is_hidden=True))
    return left


def _clean(home: Home, path: Path) -> bool:
    cleaner = Cleaner(home.draft_of_saves)
    if path.is_dir():
        found = (file for file in members.in_folder(path) if durable.DRAFTS not in file[0])
        files = {name: member for name, member in found if is_of_interest(name)}
        changed = {path / name: data for name, data in cleaner.clean_files(files).items()}
    elif path.stat().st_size > layout.LARGEST_ZIP:
        return not _may_hold_a_backup(path)
    elif path in home.replaced().values() and not members.holds_a_backup(path):
        return False
    else:
        cleaned = cleaner.clean_zip(open_lightly(path))
        changed = {path: cleaned} if cleaned else {}
    for file, data in changed.items():
        if home.folder in file.parents and file.parent != home.data:
            memory_card.write(home.folder, {file.relative_to(home.folder).as_posix(): data})
        else:
            durable.put(file, data.pieces())
    return not cleaner.fell_short


def _may_hold_a_backup(path: Path) -> bool:
    """For a file that is too large to clean, such as a card database or an update."""
    try:
        with zipfile.ZipFile(path) as archive:
            return lists_a_backup(archive)
    except zips.FAULTS:
        return finding.is_called_one(path)


def _what_is_left(home: Home, path: Path) -> list[Left]:
    is_hidden = finding.is_a_restores(path, home)
    try:
        return [Left(path, open_backup(path).id, is_hidden)]
    except Refused as refusal:
        # The owner can neither reach nor restore a damaged one in the data folder.
        may_mend = refusal.words == text.TOO_NEW or isinstance(refusal, Unreadable)
        if path in home.replaced().values() and not may_mend:
            with suppress(OSError):
                path.unlink()
                return []
    return [Left(path, is_hidden=is_hidden)]


def _results_that_stay(home: Home) -> list[Path]:
    """Those of quiz nights are nothing without their names, so they are deleted."""
    found = (f"{layout.SAVED}/{path.name}" for path in home.folder.glob(f"{layout.SAVED}/*"))
    if names := list(filter(layout.is_results, found)):
        with suppress(Refused):
            memory_card.write(home.folder, {}, names)
    return [home.folder / name for name in names if (home.folder / name).exists()]


def _drafts_that_stay(home: Home) -> list[Path]:
    """A power cut may have left half a backup, out of sight."""
    if memory_card.drafts_in(home.folder):
        with suppress(Refused):
            memory_card.write(home.folder, {})
    for draft in home.data.glob(durable.DRAFTS_OF_ZIPS):
        with suppress(OSError):
            draft.unlink()
    return [*memory_card.drafts_in(home.folder), *home.data.glob(durable.DRAFTS_OF_ZIPS)]
