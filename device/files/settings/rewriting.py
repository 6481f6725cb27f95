"""Puts new values into a settings file, and leaves the owner's notes and layout as they are."""

import json
import re
from collections.abc import Mapping
from typing import Any

from device.errors import Refused
from device.files.settings import sections, text
from device.files.settings.limits import CAP, WHICH_NETWORK
from device.files.settings.model import BY_WORD, Settings
from device.files.settings.reading import REVISION, settings_in
from device.files.settings.syntax import Entry, entries, lines_of, note_on, source_of
from device.files.settings.values import as_toml
from device.language.library import Library

REVISION_NOTE = "## Revision {} by the box. Leave this line: it tells this file from older copies."


def rewritten(
    data: bytes, values: Mapping[str, Any], revision: int, library: Library
) -> tuple[bytes, list[str]]:
    """Also returns the keys that it took. Raises Refused if it can take none.

    A value goes in only if the box then reads it back, and reads all else as before.
    """
    before = settings_in(data, library)
    if refusal := next((p for p in before.problems if not (p.line or p.key)), None):
        raise Refused(refusal.message)
    source = source_of(data, before.venue.language) if data else ""

    def attempt(keys: list[str]) -> bytes:
        wanted = {key: values[key] for key in keys}
        if "venue.languages" in wanted:  # or a single one would stand in for the box's own
            wanted.setdefault("venue.language", before.venue.language)
        new = _with_revision(with_values(source, wanted), revision)
        encoded = saved_like(data, new)
        return encoded if _says(settings_in(encoded, library), before, wanted) else b""

    taken = [*values]
    if not (result := attempt(taken)):
        taken = []
        alone = ([key] for key in values if key not in WHICH_NETWORK)
        for keys in (*alone, [key for key in values if key in WHICH_NETWORK]):
            if keys and (with_them := attempt([*taken, *keys])):
                result, taken = with_them, [*taken, *keys]
    if not taken:
        raise Refused(text.NOT_REWRITTEN())
    return result, taken


def saved_like(data: bytes, source: str) -> bytes:
    """In UTF-8, with the line endings of the file that it replaces."""
    return (source.replace("\n", "\r\n") if b"\r" in data else source).encode()


def with_values(source: str, values: Mapping[str, Any]) -> str:
    """By `section.name`. The usual evening cap is written as a line that is switched off."""
    lines = lines_of(source.removesuffix("\n")) if source else []
    for key, value in values.items():
        if not _replace(lines, key, value):
            _add(lines, key, value)
        lines = "\n".join(lines).split("\n")
    return "".join(f"{line}\n" for line in lines)


def _replace(lines: list[str], key: str, value: Any) -> bool:
    """The first line that sets it gets the value, and any other is switched off."""
    found, problems = entries("\n".join(lines))
    starts = {entry.line for entry in found} | {problem.line or 0 for problem in problems}
    headings = {entry.line: entry.path for entry in found if entry.line == entry.heading}
    own = [entry for entry in found if entry.key == key and entry.line not in headings]
    for line in sorted({entry.line for entry in own}, reverse=True):
        end = min((start for start in starts if start > line), default=len(lines) + 1)
        old = lines[line - 1 : end - 1]
        # Settings in braces share a line, and each gets one of its own.
        new = []
        for entry in (entry for entry in found if entry.line == line):
            name = ".".join(entry.key.split(".")[len(headings.get(entry.heading, ())) :])
            if entry is own[0]:
                new.append(_line(name, key, value) + note_on(old[0]))
            else:
                new.append(f"{'# ' * (entry.key == key)}{name} = {_as_typed(entry)}")
        notes = [each for each in old[1:] if each.strip()[:1] in ("", "#")]
        lines[line - 1 : end - 1] = [*new, *notes]
    return bool(own)


def _add(lines: list[str], key: str, value: Any) -> None:
    """In place of its line with a #, or else under its heading."""
    section, _, name = key.partition(".")
    found = entries("\n".join(lines))[0]
    headings = {entry.line: entry.key for entry in found if entry.line == entry.heading}
    first = next((line for line, heading in headings.items() if heading == section), 0)
    if not first:
        lines += [*[""] * bool(lines), f"[{section}]", _line(name, key, value)]
        return
    end = min((line for line in headings if line > first), default=len(lines) + 1)
    for index in range(first, end - 1):
        if re.match(rf"\s*# *{name} *=", lines[index]):
            lines[index] = _line(name, key, value) + note_on(lines[index].lstrip("# \t"))
            return
    lines.insert(first, _line(name, key, value))


def _line(name: str, key: str, value: Any) -> str:
    if (key, value) == (CAP, BY_WORD):
        return f"# {name} = {sections.option(key).default}"
    return f"{name} = {as_toml(value)}"


def _as_typed(entry: Entry) -> str:
    return str(entry.value) if entry.fault else as_toml(entry.value)


def _with_revision(source: str, revision: int) -> str:
    note = REVISION_NOTE.format(revision)
    if REVISION.search(source):
        return REVISION.sub(note, source)
    return f"{source}\n{note}\n"


def _says(after: Settings, before: Settings, wanted: Mapping[str, Any]) -> bool:
    for key, value in wanted.items():
        before = before.with_value(key, value)
    said = [(s.hardware, s.venue, s.idle, s.network, dict(s.games)) for s in (after, before)]
    # As JSON, since a list and a tuple say the same.
    return len({json.dumps(each, sort_keys=True) for each in said}) == 1
