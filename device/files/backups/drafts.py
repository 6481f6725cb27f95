"""A backup's saves pass through a draft on the disk, which spares memory a copy of them.

Without one, the rows, SQLite's pages and the bytes of the file are all in memory at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Lock

from device.errors import Damaged
from device.files.backups.archive import AsSaves, rows_in_memory, saves_in_memory
from device.files.backups.contents import Contents, on_disk
from device.store import copies
from device.store.rows import Rows

_SMALL_PIECE = 1 << 16
"""These reuse the memory that earlier rows have left free, as one large block could not."""
_one_at_a_time = Lock()
"""A box's draft has one name, so that those left by power cuts cannot pile up."""


@contextmanager
def saves_on_disk(draft: Path) -> Iterator[AsSaves]:
    """For when memory has no room even for the file. Raises OSError if the disk has none."""

    def as_saves(rows: Rows) -> Contents:
        copies.write_file(rows, draft)
        return on_disk(draft)

    with _using(draft):
        yield as_saves


def saves_of(draft: Path, rows: Rows) -> Contents:
    """The file ends up in memory, and is made there if the disk has failed."""
    with suppress(OSError), _using(draft):
        copies.write_file(rows, draft)
        with draft.open("rb") as file:
            pieces = list(iter(partial(file.read, _SMALL_PIECE), b""))
        return Contents("", sum(map(len, pieces)), lambda: pieces)
    return saves_in_memory(rows)


def rows_of(draft: Path, saves: Contents) -> Rows:
    """Raises Damaged or NewerSave. Damage may be the draft's own, so memory has the last word."""
    with suppress(OSError, Damaged), _using(draft):
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.writelines(saves.pieces())
        return copies.read_file(draft)
    return rows_in_memory(saves)


@contextmanager
def _using(draft: Path) -> Iterator[None]:
    with _one_at_a_time:
        try:
            yield
        finally:
            draft.unlink(missing_ok=True)
