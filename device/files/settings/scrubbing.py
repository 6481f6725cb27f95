"""A settings file without its Wi-Fi password, and with all else that the owner wrote there."""

import json
import re
from collections.abc import Collection

from device.files.settings import sections
from device.files.settings.checking import CheckedSettings
from device.files.settings.limits import PASSWORD
from device.files.settings.password_lines import (
    Statement,
    end_of_the_label,
    is_the_networks_heading,
    means_password,
    statements,
)
from device.files.settings.rewriting import with_values
from device.files.settings.syntax import entries, lines_of, note_on
from device.files.settings.values import QUOTES
from device.language.library import OURS

LEFT_OUT = "(left out)"
FAULTY_LINE = "password =  ## This line was faulty, and may have held the Wi-Fi's secret"
"""It is a fault too, so that the restored file opens no network that its owner did not mean."""
_SHORTEST_SOUGHT = 6
"""One that is too short for a Wi-Fi may lack only a letter or two."""
_TEXT_OR_NOTE = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|“[^”]*”|(#.*)""")


def scrubbed(source: str, known: Collection[str], keeps_faults: bool = True) -> str:
    """`known` are passwords that a note may mention. Raises Refused if the file cannot be read.

    Unless it `keeps_faults`, no faulty line of the network's is left either.
    """
    known = {*known, *typed_passwords(source)}
    original = lines_of(source)
    lines = list(original)
    for statement in _statements(source, known):
        if statement.secret_lines:
            first, *others = statement.secret_lines
            new = _in_place_of(statement, [lines[n - 1] for n in statement.secret_lines])
            lines[first - 1] = new if keeps_faults else new.replace(FAULTY_LINE, "")
            for number in others:
                lines[number - 1] = ""
        elif statement.is_faulty and statement.is_the_networks and not keeps_faults:
            for number in statement.lines:
                is_heading = statement.entries and statement.entries[0].heading == number
                lines[number - 1] = "[network]" if is_heading else f"# {lines[number - 1]}"
    lines = [_with_a_clean_note(line, known) for line in "\n".join(lines).split("\n")]
    return source if lines == original else "\n".join(lines)


def with_the_faulty_lines_of(own: str, other: str) -> str:
    """In `other`, which was scrubbed, so that the owner still has their mistake to mend."""
    lines, faulty = lines_of(own), (s for s in _statements(own, ()) if s.is_faulty)
    typed = "\n".join(lines[n - 1] for s in faulty if s.is_the_networks for n in s.secret_lines)
    return re.sub(r"(?m)^password = *(##.*)?$", lambda found: typed or found[0], other, count=1)


def typed_passwords(source: str) -> set[str]:
    """Whatever the file gives as one, even under a wrong key or heading."""
    found = entries(source)[0]
    typed = (
        str(entry.value).strip(QUOTES) if entry.fault else str(entry.value)
        for entry in found
        if means_password(entry.path[-1]) and entry.path[-1] != "show_password"
    )
    return {password for password in typed if len(password.encode()) >= _SHORTEST_SOUGHT}


def _statements(source: str, known: Collection[str]) -> list[Statement]:
    found, problems = entries(source)
    problems += CheckedSettings(found, OURS).problems
    return list(statements(source, found, problems, known))


def _in_place_of(statement: Statement, typed: list[str]) -> str:
    own = statement.entries
    if own and own[0].heading == statement.secret_lines[0]:
        name = own[0].path[0].partition(" ")[0]
        is_ours = name in sections.names() or is_the_networks_heading(name)
        return f"[{name if is_ours else 'left-out'}]\n{FAULTY_LINE}"
    if len(own) > 1 and any(entry.key == PASSWORD for entry in own):
        # In braces, with the network's other settings.
        apart = with_values("\n".join(typed), {PASSWORD: ""})
        return apart + FAULTY_LINE if statement.is_faulty else apart.removesuffix("\n")
    if statement.is_faulty:
        return FAULTY_LINE
    return f'{"password" if own[0].heading else PASSWORD} = ""{note_on(typed[0])}'


def _with_a_clean_note(line: str, known: Collection[str]) -> str:
    start = next((found.start() for found in _TEXT_OR_NOTE.finditer(line) if found[1]), None)
    if start is None:
        return line
    note = line[start:]
    label = end_of_the_label(note)
    if label and note[label:].partition(" #")[0].strip(f" \t{QUOTES}"):
        note = f"{note[:label]} {LEFT_OUT}"
    for password in sorted(known, key=len, reverse=True):
        for spelling in (json.dumps(password, ensure_ascii=False)[1:-1], password):
            note = note.replace(spelling, LEFT_OUT)
    return line[:start] + note
