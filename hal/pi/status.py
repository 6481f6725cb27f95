"""How each part of the running service is doing, left in files for `doctor` and the installer."""

import os
from contextlib import suppress

from hal.pi.board import entries, read

FOLDER = "run/tavernbox/status"
"""Where the service's unit points `TAVERNBOX_STATUS`. systemd removes it when the box stops."""
WORKING, OFF = "working", "off"


def trouble(error: Exception) -> str:
    """The status of a part that fails."""
    return f"{type(error).__name__}: {error}"


def publish(part: str, status: str) -> None:
    """Does nothing outside the service."""
    if folder := os.environ.get("TAVERNBOX_STATUS"):
        draft = os.path.join(folder, f".{part}")
        with suppress(OSError):
            with open(draft, "w", encoding="utf-8", errors="replace") as file:
                file.write(f"{status}\n")
            os.chmod(draft, 0o644)
            os.replace(draft, os.path.join(folder, part))


def published(root: str = "/") -> dict[str, str]:
    """Each part's status. Empty while the service is stopped."""
    return {
        part: read(root, f"{FOLDER}/{part}").decode(errors="replace").strip()
        for part in entries(root, FOLDER)
        if not part.startswith(".")
    }
