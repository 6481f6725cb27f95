"""The files that an owner has dropped in a folder, without what a laptop leaves beside them."""

import os
from pathlib import Path

from hal.journal import note

CLUTTER = ("thumbs.db", "desktop.ini", "readme.txt")


def dropped_files(folder: Path) -> dict[str, Path] | None:
    """By name. None if the folder is missing or unreadable, which says nothing of its files."""
    try:
        return {
            # A name can hold bytes that are no text, which the store would refuse.
            os.fsencode(path.name).decode(errors="backslashreplace"): path
            for path in sorted(folder.iterdir())
            if not path.name.startswith((".", "~$"))
            and path.name.lower() not in CLUTTER
            # A link to a drive that is not plugged in is still there, though it cannot be read.
            and (path.is_file() or not path.exists())
        }
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        note(f"Cannot list {folder}: {error}")
        return None
