"""Files that an owner meant for the box, but left outside the folders that it reads."""

from functools import partial
from pathlib import Path

from device.box import text
from device.box.owner.drop_folder import DropFolder, News
from device.files.backups.layout import SAVED_REPORT, SETTINGS
from device.files.owners_folders import (
    DECKS,
    LANGUAGES,
    PACKS,
    dropped_files,
    top_of_the_memory_card,
)
from device.files.packs.kinds import kind_in_name
from device.files.strings import excerpt
from device.language import lines
from device.session.view import Words

FOLDER_FOR = {
    **dict.fromkeys([".xlsx", ".xls", ".ods", ".numbers", ".csv", ".tsv"], PACKS),
    **dict.fromkeys([".dek", ".dec", ".cod"], DECKS),
    ".po": LANGUAGES,
}
"""Any other file may be the owner's notes or the system's, unless its name has a kind in it."""
_REPORT = Path(SAVED_REPORT).stem
_TOLD = "mislaid_told"


def tell_of_mislaid_files(folder: Path, drop_folder: DropFolder) -> None:
    """Once each: beside the settings, at the top of the memory card or in a sub-folder of packs."""
    found = [
        name
        for place in filter(None, (folder, top_of_the_memory_card(folder)))
        for name in dropped_files(place) or {}
        if _folder_for(name) and not name.lower().startswith(_REPORT)
    ]
    found += [
        f"{inner.name}/{name}"
        for inner in sorted(folder.glob(f"{PACKS}/[!._]*/"))
        for name in dropped_files(inner) or {}
        if _folder_for(f"{inner.name}/{name}")
    ]
    told = drop_folder.told(_TOLD, list[str])
    drop_folder.note_as_told(_TOLD, [name for name in found if name in told], list[str])
    new = [name for name in found if name not in told]
    if not new:
        return
    said = lines(
        text.MOVE_IT(file=excerpt(new[0]), folder=_folder_for(new[0]), settings=SETTINGS),
        text.MORE_PROBLEMS(count=len(new) - 1) if new[1:] else "",
    )
    note = partial(drop_folder.note_as_told, _TOLD, found, list[str])
    drop_folder.news.append(News(Words(text.FILE_NOT_READ(), said, "common/warning"), note))


def _folder_for(name: str) -> str | None:
    path = Path(name.lower())
    is_a_list = path.suffix in (".txt", ".json") and ("/" in name or kind_in_name(Path(name).stem))
    return PACKS if is_a_list else FOLDER_FOR.get(path.suffix)
