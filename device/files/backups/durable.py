"""Writing files so that a power cut leaves each one either as it was or whole."""

import errno
import os
import shutil
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from device.files.backups.contents import Files

DRAFTS = ".incoming"
DRAFTS_OF_ZIPS = ".*.zip.draft"
"""Matches what `put` leaves if it is cut off while writing a backup."""


def replace_files(
    folder: Path,
    files: "Files",
    remove: Collection[str] = (),
    when_ready: Callable[[], None] = lambda: None,
) -> None:
    """All is first written out of sight, so a full disk or a bad name changes nothing.

    `when_ready` is called before the first change that shows, and may raise to prevent it.
    A call that was cut off can be made again.
    """
    parents = {(folder / name).parent for name in (*files, *remove)}
    made = [parent for parent in parents if not parent.exists()]
    try:
        for parent in parents:
            shutil.rmtree(parent / DRAFTS, ignore_errors=True)
            (parent / DRAFTS).mkdir(parents=True)
        for name, contents in files.contents.items():
            if (folder / name).is_dir():
                raise IsADirectoryError(errno.EISDIR, f"{name} is a folder")
            _write_new(_draft(folder / name), contents.pieces())
        when_ready()
        _rename_into_place(folder, files, remove)
    finally:
        for parent in parents:
            shutil.rmtree(parent / DRAFTS, ignore_errors=True)
        for parent in made:
            with suppress(OSError):
                parent.rmdir()
    for changed in {folder, *parents}:
        sync_folder(changed)


def put(path: Path, data: bytes | Iterable[bytes], mode: int = 0o666) -> None:
    """Write one file, whole or from its pieces, in place of any that is there."""
    draft = draft_for(path)
    try:
        draft.unlink(missing_ok=True)
        _write_new(draft, [data] if isinstance(data, bytes) else data, mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def draft_for(path: Path) -> Path:
    """Where `put` writes it first."""
    return path.parent / f".{path.name}.draft"


def sync_folder(folder: Path) -> None:
    """Windows cannot open a folder, and has no need to."""
    with suppress(PermissionError, FileNotFoundError):
        opened = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(opened)
        finally:
            os.close(opened)


def _rename_into_place(folder: Path, files: Collection[str], remove: Collection[str]) -> None:
    """In the order given, and removing last, so that a copy is safe before its original goes."""
    # On the card, Quiz.csv and quiz.csv are one file, which must not be removed once written.
    twins = {name.casefold(): name for name in remove}
    for parent, names in groupby(files, key=lambda name: (folder / name).parent):
        for name in names:
            if (twin := twins.get(name.casefold())) is not None:
                (folder / twin).unlink(missing_ok=True)
            _draft(folder / name).replace(folder / name)
        sync_folder(parent)
    written = {name.casefold() for name in files}
    for name in remove:
        if name.casefold() not in written:
            (folder / name).unlink(missing_ok=True)


def _draft(path: Path) -> Path:
    return path.parent / DRAFTS / path.name


def _write_new(path: Path, pieces: Iterable[bytes], mode: int = 0o666) -> None:
    with open(path, "xb", opener=partial(os.open, mode=mode)) as file:
        file.writelines(pieces)
        file.flush()
        os.fsync(file.fileno())
