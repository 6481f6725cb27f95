"""Which lines of a settings file may hold the Wi-Fi password, however they were mistyped.

Imported only when the file has a fault, or goes into a backup.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from device.engine.answers import fold
from device.files.settings import sections, text
from device.files.settings.limits import COUNTRY, MODE, PASSWORD, SHOW_PASSWORD
from device.files.settings.model import Problem, Settings
from device.files.settings.syntax import Entry, lines_of
from device.files.unquoted import unquoted
from device.language import Filled

_HEADINGS = ("network", "wifi", "wireless", "wlan", "hotspot", "internet")
_HARMLESS_KEYS = ("mode", "name", "country", "show_password", "ssid")
_LONG_WORDS = ("password", "passphrase", "passcode", "kennwort", "contraseña", "パスワード")
_SHORT_WORDS = ("pass", "passe", "pw", "pwd", "psk", "clave", "senha", "hasło", "haslo", "пароль")
_WORD = r"(?<![^\W\d_])(?<!show[_ -])([^\W\d_]{2,20})"
_AS_A_KEY = re.compile(rf"{_WORD}[\"'”’]?\s*(?:[=:]|is\b|was\b)")
_TYPED_FIELDS = {"given", "text", "name", "value", "detail"}
"""The fields in which a cause repeats what the file says."""


class Statement(NamedTuple):
    """A setting, a heading or a stray line, with the lines that it runs on to."""

    lines: list[int]
    entries: list[Entry]
    """Several if they stand in braces, and none for a stray line."""
    is_faulty: bool
    is_the_networks: bool
    """It stands under the network's heading, or under one that was meant to be that."""
    secret_lines: list[int]
    """Those of its lines that may hold the password."""


def statements(
    source: str, found: Sequence[Entry], problems: Sequence[Problem], known: Collection[str]
) -> Iterator[Statement]:
    """`known` are passwords, which make any faulty line that has one secret."""
    lines, heading, runs_on = lines_of(source), "", False
    faulty = {p.line for p in problems if p.line and not _lacks_a_country(p)}
    strays = {p.line for p in problems if p.line and _phrase_of(p) is text.NO_SETTING}
    starts = sorted({entry.line for entry in found} | strays)
    for start, end in pairwise([*starts, len(lines) + 1]):
        own = [entry for entry in found if entry.line == start]
        numbers = [n for n in range(start, end) if lines[n - 1].strip()[:1] not in ("", "#")]
        heading = own[0].path[0] if own and own[0].heading == start else heading
        is_the_networks = is_the_networks_heading(own[0].path[0] if own else heading)
        # Under a misspelt heading, only the heading has a problem.
        is_faulty = not faulty.isdisjoint(range(start, end)) or any(map(_is_lost, own))
        is_harmless = bool(own) and all(map(_is_harmless, own))
        if any(entry.key == PASSWORD and entry.value != "" for entry in own):
            secret = numbers
        elif not is_faulty:
            secret = []
        elif is_harmless:
            secret = [n for n in numbers if _has_swallowed_one(lines[n - 1], known)]
        else:
            typed = "\n".join(lines[n - 1] for n in numbers)
            is_likely = is_the_networks or runs_on or _may_be_one(typed, known)
            secret = numbers if is_likely or is_the_networks_heading(_key_of(own)) else []
        # Whatever follows `password =` or an open quote may be the rest of it.
        runs_on = bool(secret) and is_faulty and (not own or bool(own[0].fault))
        yield Statement(numbers, own, is_faulty, is_the_networks, secret)


def end_of_the_label(typed: str) -> int | None:
    """As in `pasword = ...`, or a note such as "Wi-Fi password: ..."."""
    found = (word for word in _AS_A_KEY.finditer(typed) if means_password(word[1]))
    return next((word.end() for word in found), None)


def with_the_password_hidden(settings: Settings, found: Sequence[Entry], source: str) -> Settings:
    """No problem then quotes it, and the network is off if the file may have meant another."""
    problems, doubts = list(settings.problems), dict(settings.doubts)
    known = {settings.network.password} - {""}
    for statement in statements(source, found, settings.problems, known):
        if not (statement.is_faulty and (statement.secret_lines or statement.is_the_networks)):
            continue
        if statement.secret_lines:
            doubts[MODE] = "off"
        for index, problem in enumerate(problems):
            if problem.line not in statement.lines or _lacks_a_country(problem):
                continue
            if statement.secret_lines:
                problems[index] = _hidden(problem)
            if statement.secret_lines or problem.key not in (COUNTRY, SHOW_PASSWORD):
                doubts[MODE] = "off"
                problems[index] = problems[index]._replace(outcome=text.NETWORK_OFF)
    return settings._replace(problems=tuple(problems), doubts=doubts)


def for_the_journal(problem: Problem) -> str:
    """Even a line that looks like no password may be one that the box does not know."""
    cause, (section, _, name) = problem.message, problem.key.partition(".")
    nearest = str(cause.fields.get("nearest", "")) if isinstance(cause, Filled) else ""
    if _is_a_setting(problem.key) or (
        name and get_close_matches(name[:100], [nearest], cutoff=0.8)
    ):
        key = problem.key
    elif name and section in sections.names():
        key = f"{section}.{name if _phrase_of(problem) is text.MISPLACED else unquoted(name)}"
    else:
        key = unquoted(problem.key)
    return str(problem._replace(message=unquoted(cause)).about(key))


def _hidden(problem: Problem) -> Problem:
    cause, path = problem.message, problem.key.split(".")
    quotes = isinstance(cause, Filled) and not _TYPED_FIELDS.isdisjoint(cause.fields)
    is_a_key = _is_a_setting(problem.key) or (
        path[:-1] in ([], *([name] for name in sections.names()))
        and path[-1].isalpha()
        and means_password(path[-1])
    )
    if is_a_key and not quotes:
        return problem
    return problem._replace(key="", message=text.NOT_SHOWN(example='password = "..."'))


def _is_harmless(entry: Entry) -> bool:
    """A heading or a key that is near enough to one of ours to be no password itself."""
    if entry.line == entry.heading:
        name, *rest = entry.path
        is_close = get_close_matches(name, [*sections.names(), *_HEADINGS], n=1, cutoff=0.75)
        return bool(is_close) and (not rest or _is_a_setting(entry.key))
    if _is_a_setting(entry.key):
        return entry.key != PASSWORD
    key = entry.key.rpartition(".")[2]
    is_close = get_close_matches(key, [*_HARMLESS_KEYS, "password"], n=1, cutoff=0.75)
    return len(entry.path) <= 2 and is_close not in ([], ["password"])


def _is_lost(entry: Entry) -> bool:
    return entry.line != entry.heading and not _is_a_setting(".".join(entry.key.split(".")[:2]))


def _is_a_setting(key: str) -> bool:
    try:
        return bool(sections.option(key))
    except Exception:  # there is no such key, or its game fails to load
        return False


def is_the_networks_heading(heading: str) -> bool:
    return bool(get_close_matches(heading, _HEADINGS, n=1, cutoff=0.75))


def means_password(word: str) -> bool:
    word = fold(word)
    is_close = len(word) > 5 and get_close_matches(word, _LONG_WORDS, n=1, cutoff=0.8)
    return word in _SHORT_WORDS or bool(is_close)


def _key_of(own: Sequence[Entry]) -> str:
    return own[0].path[-1] if own else ""


def _may_be_one(typed: str, known: Collection[str]) -> bool:
    """For a line that is no setting of ours. "Pass the box on" is a note that lacks its #."""
    words = re.findall(_WORD, typed)[:4]
    labels = (word for word in words if len(word) > 5 or len(typed.split()) == 2)
    is_labelled = end_of_the_label(typed) is not None or any(map(means_password, labels))
    return is_labelled or any(password in typed for password in known)


def _has_swallowed_one(line: str, known: Collection[str]) -> bool:
    """For a faulty line of another setting, whose own text may well speak of passwords."""
    labels = (word for word in _AS_A_KEY.finditer(line) if means_password(word[1]))
    is_labelled = any(word[0][-1] == "=" or not line[: word.start()].strip() for word in labels)
    return is_labelled or any(password in line.partition(" #")[0] for password in known)


def _phrase_of(problem: Problem) -> object:
    return problem.message.phrase if isinstance(problem.message, Filled) else problem.message


def _lacks_a_country(problem: Problem) -> bool:
    """That is told on the line of the mode, which is sound."""
    return problem.outcome is text.RADIO_OFF
