"""Puts a checked upload in its folder, whole or not at all, and over no file unasked."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from device.errors import Refused
from device.files.backups import memory_card
from device.files.backups.contents import on_disk
from device.files.owners_folders import digest, dropped_files
from device.files.packs.packs import name_of
from device.files.packs.pictures import PICTURE_ENDINGS
from device.files.strings import simplified
from device.files.uploads import text
from device.files.uploads.checking import Checked, Kind
from device.files.uploads.names import folded, numbered
from device.language import text as language_text
from device.language.library import MOST_FILES, language_of


class Rival(NamedTuple):
    """A file that an upload would overwrite, or hide, or take the name of."""

    file: str
    path: Path
    digest: str


def rivals_of(kind: Kind, name: str, folder: Path) -> list[Rival]:
    """`folder` is the settings file's."""
    return [
        Rival(file, path, digest(path))
        for file, path in (dropped_files(folder / kind.folder) or {}).items()
        if folded(file) == folded(name) or _known_as(kind, file) == _known_as(kind, name)
    ]


def is_there_already(upload: Checked, rivals: Collection[Rival]) -> bool:
    return digest(upload.path) in (rival.digest for rival in rivals)


def free_name(upload: Checked, folder: Path) -> str:
    return next(n for n in numbered(upload.path.name) if not rivals_of(upload.kind, n, folder))


def spelt_as(name: str, replacing: list[Rival]) -> str:
    """Under the old file's own spelling, one rename replaces it on any file system."""
    return next(
        (rival.path.name for rival in replacing if folded(rival.file) == folded(name)), name
    )


def store(upload: Checked, name: str, folder: Path, replacing: list[Rival]) -> None:
    """`replacing` is what the owner has agreed to lose. It goes only once the new file is whole."""
    kind = upload.kind
    if rivals_of(kind, name, folder) != replacing:
        raise Refused(text.MEANWHILE)
    if kind is Kind.LANGUAGE and not replacing and len(_language_files(folder)) >= MOST_FILES:
        raise Refused(language_text.TOO_MANY(most=MOST_FILES))
    old = [rival.path.name for rival in replacing]
    if name not in old and os.path.lexists(folder / kind.folder / name):
        raise Refused(text.PASSED_OVER)  # a folder, or a name that only this disk takes for another
    others = [f"{kind.folder}/{file}" for file in old if folded(file) != folded(name)]
    memory_card.write(folder, {f"{kind.folder}/{name}": on_disk(upload.path)}, others)


def delete(path: Path, folder: Path) -> None:
    memory_card.write(folder, {}, [f"{path.parent.name}/{path.name}"])


def _language_files(folder: Path) -> list[str]:
    files = dropped_files(folder / Kind.LANGUAGE.folder) or {}
    return [file for file in files if language_of(file) is not None]


def _known_as(kind: Kind, file: str) -> object:
    """What the box calls it, which is less than its name."""
    if kind is Kind.LANGUAGE:
        return language_of(file)
    if kind.folder != Kind.PACK.folder:
        return folded(file)
    if file.lower().endswith(PICTURE_ENDINGS):
        return Kind.PICTURE, simplified(Path(file).stem)
    return Kind.PACK, folded(name_of(Path(file)))
