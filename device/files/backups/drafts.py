"""A backup's saves pass through a draft in the data folder, which spares memory a copy of them.

Without one, the rows, SQLite's pages and the bytes of the file are all in memory at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from device.files.backups.archive import AsSaves, rows_in_memory, saves_in_memory
from device.files.backups.contents import Contents, in_memory, on_disk
from device.files.backups.layout import Home
from device.store import copies
from device.store.rows import Rows

_one_at_a_time = Lock()
"""The draft has one name, so that those left by power cuts cannot pile up."""


@contextmanager
def saves_on_disk(home: Home) -> Iterator[AsSaves]:
    """For when memory has no room even for the file. Raises OSError if the disk has none."""
    with _draft(home) as draft:

        def as_saves(rows: Rows) -> Contents:
            copies.write_file(rows, draft)
            return on_disk(draft)

        yield as_saves


def saves_of(home: Home, rows: Rows) -> Contents:
    """The file ends up in memory, and is made there if the data folder has failed."""
    with suppress(OSError), _draft(home) as draft:
        copies.write_file(rows, draft)
        return in_memory(draft.read_bytes())
    return saves_in_memory(rows)


def rows_of(home: Home, saves: Contents) -> Rows:
    """The reverse of `saves_of`. Raises Damaged or NewerSave."""
    with suppress(OSError), _draft(home) as draft:
        with draft.open("wb") as file:
            file.writelines(saves.pieces())
        return copies.read_file(draft)
    return rows_in_memory(saves)


@contextmanager
def _draft(home: Home) -> Iterator[Path]:
    draft = home.draft_of_saves
    with _one_at_a_time:
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)
