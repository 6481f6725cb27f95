"""From the file on the SD card to the settings in force."""

import os
import re
from pathlib import Path

from device.errors import Refused
from device.files.fault_text import unreadable
from device.files.owners_folders import LANGUAGES
from device.files.plaintext import decode
from device.files.settings import sections, text
from device.files.settings.checking import CheckedSettings
from device.files.settings.model import Idle, Network, Problem, Settings, Venue
from device.files.settings.syntax import entries, source_of, switched_off
from device.language.library import Library, library_in
from device.language.names import ENGLISH

MAX_KILOBYTES = 256
REVISION = re.compile(r"(?m)^## Revision (\d{1,9}) by the box.*")


def read_settings(path: Path) -> Settings:
    """Never raises. A bad setting keeps its default and is listed in `problems`.

    A file that is not there is no fault: the box works without one.
    """
    library = library_in(path.parent / LANGUAGES)
    settings = _read(path, library)
    for copy in _misnamed(path):
        from device.files.settings.doubts import with_misnamed

        settings = with_misnamed(settings, _read(copy, library), copy.name, path.name)
    return settings


def settings_in(data: bytes, library: Library) -> Settings:
    """As `read_settings`, for a file's contents."""
    settings = _parsed(data, library, ENGLISH)
    # Notepad's "ANSI" depends on the language, which only the file can tell.
    language = settings.venue.language
    if language == ENGLISH or decode(data, language) == decode(data, ENGLISH):
        return settings
    return _parsed(data, library, language)


def _read(path: Path, library: Library) -> Settings:
    try:
        return settings_in(read_bytes(path), library)
    except Refused as refusal:
        return _refused(b"", library, refusal)


def _refused(data: bytes, library: Library, refusal: Refused) -> Settings:
    from device.files.settings.doubts import doubts_in

    whole_file = Problem(None, "", refusal.words, text.LIMITS_HOLD)
    return Settings(problems=(whole_file,), library=library, doubts=doubts_in(data))


def _parsed(data: bytes, library: Library, language: str) -> Settings:
    try:
        if len(data) > MAX_KILOBYTES * 1024:
            raise Refused(text.TOO_BIG(most=MAX_KILOBYTES))
        source = source_of(data, language) if data else ""
        found, problems = entries(source)
    except Refused as refusal:
        return _refused(data, library, refusal)
    checked = CheckedSettings(found, library)
    given = checked.values
    settings = Settings(
        checked.hardware,
        Venue(**given.get("venue", {})),
        Idle(**given.get("idle", {})),
        {name: values for name, values in given.items() if values and name not in sections.BOX},
        tuple(sorted(problems + checked.problems, key=lambda problem: problem.line or 0)),
        tuple(checked.named),
        library,
        revision=max(map(int, REVISION.findall(source)), default=0),
        network=Network(**given.get("network", {})),
    )
    spelled_out = {f"venue.{name}" for name in given.get("venue", {})}
    # Beside a mistake, a line with a # before it may not be the owner's last word.
    named = spelled_out | (set() if settings.problems else set(switched_off(source)))
    at_default = {key for key in named if _is_default(settings, key)}
    settings = settings._replace(left_at_default=frozenset(at_default))
    if not settings.problems:
        return settings
    from device.files.settings.doubts import with_doubts
    from device.files.settings.password_lines import with_the_password_hidden

    return with_the_password_hidden(with_doubts(settings, found, source), found, source)


def _is_default(settings: Settings, key: str) -> bool:
    section, _, name = key.partition(".")
    if section == "venue":
        return name in Venue._fields and settings.value(key) == Settings().value(key)
    return section not in sections.BOX and settings.value(key) is None


def read_bytes(path: Path) -> bytes:
    """One byte past the limit at most. Raises Refused."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_KILOBYTES * 1024 + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise Refused(unreadable(error)) from None


def _misnamed(path: Path) -> list[Path]:
    """Notepad and TextEdit add an ending of their own on Save As, and the laptop hides it."""
    endings = (f"{path.suffix}.txt", f"{path.suffix}.rtf", path.suffix * 2, ".txt", ".rtf")
    copies = (path.with_name(path.stem + ending) for ending in endings if path.name)
    return [copy for copy in dict.fromkeys(copies) if copy != path and os.path.isfile(copy)]
