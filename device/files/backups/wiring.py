"""The settings that describe how one box is built, and so must not travel to another."""

import json
from collections.abc import Callable, Iterable

from device.errors import Refused
from device.files.settings.syntax import Entry, entries, lines_of, source_of

SECTIONS = ("hardware", "pins", "display", "matrix")
MATTERS_OF_TASTE = ("display.contrast", "matrix.brightness")


def is_wiring(key: str) -> bool:
    """`key` is `section.name`."""
    in_a_section = key.partition(".")[0] in SECTIONS and "." in key
    return key == "sound.buzzer" or (in_a_section and key not in MATTERS_OF_TASTE)


def with_wiring_of(own: bytes, other: bytes, is_own: Callable[[str], bool] = is_wiring) -> bytes:
    """The other box's settings file with this box's wiring. Its notes and layout are kept.

    `is_own` may name other settings that have to stay with this box.
    """
    _, own_entries = _read(own)
    wanted = _own(own_entries, is_own)
    lines, found = _read(other)
    if list(map(_typed, wanted)) == list(map(_typed, _own(found, is_own))):
        return other
    for first in {entry.line for entry in _own(found, is_own)}:
        _take_out(lines, first, found, is_own)
    headings = {e.path: e.line for e in reversed(found) if e.line == e.heading}
    added: dict[str, list[str]] = {}
    for entry in wanted:
        section, setting = entry.path[0], _typed(entry).partition(".")[2]
        if heading := headings.get((section,)):
            lines[heading - 1] += f"\n{setting}"
        else:
            added.setdefault(section, []).append(setting)
    for section, settings in added.items():
        lines += [f"[{section}]", *settings, ""]
    return "\n".join(lines).encode()


def _take_out(
    lines: list[str], first: int, found: list[Entry], is_own: Callable[[str], bool]
) -> None:
    """Settings in braces can share a line with wiring, and are written again without it."""
    end = min((entry.line for entry in found if entry.line > first), default=len(lines) + 1)
    for index in range(first - 1, end - 1):
        if lines[index].strip() and not lines[index].lstrip().startswith("#"):
            lines[index] = f"# {lines[index]}"
    for entry in found:
        if entry.line == first and not is_own(entry.key):
            typed = _typed(entry)
            lines[end - 2] += "\n" + (typed.partition(".")[2] if entry.heading else typed)


def _read(file: bytes) -> tuple[list[str], list[Entry]]:
    """The box takes nothing from a file that it cannot read, so that counts as empty."""
    try:
        source = source_of(file)
        return lines_of(source), entries(source)[0]
    except Refused:
        return [], []


def _own(found: Iterable[Entry], is_own: Callable[[str], bool]) -> list[Entry]:
    return sorted((entry for entry in found if is_own(entry.key)), key=lambda entry: entry.key)


def _typed(entry: Entry) -> str:
    """As a line of the file, with its section before the key."""
    value = entry.value if entry.fault else json.dumps(entry.value, ensure_ascii=False, default=str)
    return f"{entry.key} = {value}"
