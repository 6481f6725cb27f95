"""From the file on the SD card to the settings in force."""

import os
from pathlib import Path

from device.content.fault_text import UNREADABLE
from device.errors import Refused
from device.owners_folders import LANGUAGES
from device.settings import sections, text
from device.settings.checking import CheckedSettings
from device.settings.model import Idle, Problem, Settings, Venue
from device.settings.syntax import entries, source_of
from device.translations.library import library_in

MAX_KILOBYTES = 256


def read_settings(path: Path) -> Settings:
    """Never raises. A bad setting keeps its default and is listed in `problems`.

    A file that is not there is no fault: the box works without one.
    """
    library = library_in(path.parent / LANGUAGES)
    try:
        found, problems = entries(_read_source(path))
    except Refused as refusal:
        return Settings(problems=(Problem(None, "", refusal.words),), library=library)
    checked = CheckedSettings(found, library)
    problems = sorted(problems + checked.problems, key=lambda problem: problem.line or 0)
    given = checked.values
    return Settings(
        checked.hardware,
        Venue(**given.get("venue", {})),
        Idle(**given.get("idle", {})),
        {name: values for name, values in given.items() if values and name not in sections.BOX},
        tuple(problems if problems or given else _misnamed(path)),
        tuple(checked.named),
        library,
    )


def _read_source(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_KILOBYTES * 1024 + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        detail = f"the settings file cannot be read: {error.strerror}"
        raise Refused(UNREADABLE.english().in_a_terminal(detail)) from None
    if len(data) > MAX_KILOBYTES * 1024:
        raise Refused(text.TOO_BIG.english(most=MAX_KILOBYTES))
    return source_of(data)


def _misnamed(path: Path) -> list[Problem]:
    """Notepad and TextEdit add an ending of their own on Save As, and the laptop hides it."""
    for name in (f"{path.name}.txt", f"{path.name}.rtf", f"{path.stem}.rtf"):
        if name != path.name and os.path.isfile(path.parent / name):
            return [Problem(None, "", text.MISNAMED.english(found=name, wanted=path.name))]
    return []
