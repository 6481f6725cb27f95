"""What a backup holds, by which names, and how much of it."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.files.owners_folders import FOLDERS, LANGUAGES

MANIFEST = "tavernbox-backup.json"
SAVES = "saves.db"
SETTINGS = "settings.toml"

TEMPLATE = f"{LANGUAGES}/tavernbox.pot"
"""For translators. It belongs to the release, so no backup holds it."""

SAVED = "saved"
"""The folder, beside the settings file, that Save to card writes to."""
SAVED_BACKUP = f"{SAVED}/tavernbox-backup.zip"
SAVED_REPORT = f"{SAVED}/tavernbox-report.csv"
_EARLIER = re.compile(rf"{SAVED}/earlier-(?:backup-([0-9]+)\.zip|report-([0-9]+)\.csv)")
_RESULTS = re.compile(rf"{SAVED}/quiz-(?:night|season)-[0-9]+[\w-]{{0,60}}\.csv")

DARK_SCREEN = "why-the-screen-is-dark.txt"
"""Beside the settings file, while the OLED fails. No backup holds it."""

OLD_FILES = "replaced"
"""The folder, beside the settings file, that keeps each file that a restore wrote over."""

OWNERS_SPARE = "owner.json"
"""In the data folder, the second copy of what was changed in the owner's menu."""
KNOWN_NETWORKS = "network.json"
"""In the data folder, the Wi-Fi passwords. No backup holds it."""
UNFINISHED = "restoring.zip"
"""In the data folder, the files that a restore has yet to put beside the settings."""
REPLACED = "replaced"
"""In the data folder, `replaced-N.zip` is a backup of the box as a restore found it."""

MB = 1_000_000
MOST_BYTES = 64 * MB
"""Unpacked. Released boxes have made backups this large, so it may never go down."""
LARGEST_ZIP = MOST_BYTES + 2 * MB
LARGEST_FILE = 24 * MB
"""No pack or deck is larger, so such a file is a card database, which can be fetched again."""
MOST_FILES = 2_000


class Home(NamedTuple):
    """Where one box keeps everything."""

    data: Path
    settings: Path
    serial: str = ""
    """Its Pi's serial number. A box without one is told from others by its data folder."""

    @property
    def folder(self) -> Path:
        return self.settings.parent

    @property
    def box(self) -> str:
        return self.serial or os.path.realpath(self.data)

    @property
    def uploads(self) -> Path:
        """Where a file from the owner's page is gathered."""
        return self.data / "uploads"

    @property
    def draft_of_saves(self) -> Path:
        """On their way into or out of a backup. Named like the drafts that go with the names."""
        return self.data / ".saves-to.zip.draft"

    def remove_leftovers(self) -> None:
        """What a pulled plug left half sent or half written, which may be large and hold names."""
        shutil.rmtree(self.uploads, ignore_errors=True)
        with suppress(OSError):
            self.draft_of_saves.unlink()

    def file_name(self, name: str) -> str:
        """The name in `folder` of a file of a backup."""
        return self.settings.name if name == SETTINGS else name

    def replaced(self) -> dict[int, Path]:
        """By number, oldest first."""
        found = {p.stem.partition("-")[2]: p for p in self.data.glob(f"{REPLACED}-*.zip")}
        return dict(sorted((int(n), path) for n, path in found.items() if n.isdecimal()))

    def earlier(self) -> list[int]:
        """The numbers of the earlier saves to the memory card, oldest first."""
        found = (_EARLIER.fullmatch(f"{SAVED}/{p.name}") for p in self.folder.glob(f"{SAVED}/*"))
        return sorted({int(match[1] or match[2]) for match in found if match})


def earlier(number: int) -> tuple[str, str]:
    """The names of an earlier backup and of its report."""
    return f"{SAVED}/earlier-backup-{number}.zip", f"{SAVED}/earlier-report-{number}.csv"


def is_earlier(name: str) -> bool:
    return bool(_EARLIER.fullmatch(name))


def is_results(name: str) -> bool:
    """Of a quiz night or a season, which hold teams' names."""
    return bool(_RESULTS.fullmatch(name))


def is_named_like_a_backup(file: str) -> bool:
    name = file.lower()
    is_ours = name.endswith(".zip") or ("backup" in name and name != MANIFEST)
    return is_ours and not name.startswith(".")


def is_owners(name: str) -> bool:
    """Whether this names the settings file, or a file directly in one of the owner's folders."""
    folder, _, file = name.partition("/")
    return name == SETTINGS or (folder in FOLDERS and is_plain(file))


def is_plain(file: str) -> bool:
    """Whether this is the name of one file that is not hidden."""
    return (
        0 < len(file) <= 255
        and not file.startswith(".")
        and not any(c in "/\\" or c < " " or "\ud800" <= c <= "\udfff" for c in file)
    )
