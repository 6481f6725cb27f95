"""Save to card. The backup and the report that were there become numbered, earlier ones."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType

from device.files.backups import drafts, holdings, layout, memory_card
from device.files.backups.archive import Backup, entries_of
from device.files.backups.contents import Files, cannot_read, on_disk
from device.files.backups.holdings import Holdings
from device.files.backups.layout import Home
from device.files.backups.members import too_large
from device.files.backups.zipping import zipped

_A_DATE = re.compile(rb",[-0-9]*$")
"""The last column, which a report has only once some night has a date."""

NO_RESULTS: Mapping[str, bytes] = MappingProxyType({})


def save(
    home: Home, backup: Backup, report: bytes, results: Mapping[str, bytes] = NO_RESULTS
) -> None:
    """In one request, so that a full memory card changes nothing. `results` are by file name."""
    latest = layout.SAVED_BACKUP, layout.SAVED_REPORT
    try:
        pairs = {number: layout.earlier(number) for number in home.earlier()}
        number = max(pairs, default=0) + 1
        files = Files(
            {
                new_name: on_disk(home.folder / name)
                for name, new_name in zip(latest, layout.earlier(number), strict=True)
                if _is_there(home.folder / name)
            }
        )
        if files:
            pairs[number] = latest
        dropped = []
        if len(pairs) > holdings.MOST_KEPT:
            kept = {n: _holdings(home, *pair) for n, pair in pairs.items()}
            dropped = holdings.to_drop(kept, _with_report(holdings.of(backup), report))
    except OSError as error:
        raise cannot_read(Path(error.filename or layout.SAVED).name, error) from None
    entries = entries_of(backup, partial(drafts.saves_of, home.draft_of_saves))
    packed = zipped(layout.SAVED_BACKUP, entries)
    files |= {layout.SAVED_BACKUP: packed, layout.SAVED_REPORT: report}
    files |= {f"{layout.SAVED}/{name}": table for name, table in results.items()}
    memory_card.write(home.folder, files, [name for n in dropped for name in pairs[n]])


def _holdings(home: Home, backup: str, report: str) -> Holdings:
    path = home.folder / backup
    held = holdings.of_the_file(home, path) if path.exists() else Holdings()
    path = home.folder / report
    return _with_report(held, path.read_bytes() if _is_there(path) else b"")


def _with_report(held: Holdings, report: bytes) -> Holdings:
    """The owner may have taken the backup away and left the report. Its last line may change."""
    lines = report.replace(b";", b",").splitlines()[1:-1]
    return held._replace(games=held.games | {_A_DATE.sub(b"", line) for line in lines})


def _is_there(path: Path) -> bool:
    size = path.stat().st_size if path.is_file() else 0
    if size > layout.LARGEST_ZIP:
        raise too_large()
    return size > 0
