"""The strictest that a faulty settings file could mean. Imported only when there is a fault."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from device import games
from device.engine.answers import fold
from device.engine.options import Option
from device.files.settings import sections, text
from device.files.settings.limits import CODE, GAMES, MODE, WATER, is_limit, stricter
from device.files.settings.meanings import fault_of, meant
from device.files.settings.model import Problem, Settings
from device.files.settings.syntax import MAX_SETTINGS, Entry, lines_of

_LINE = re.compile(r"(?:.*\])?\W*([^\W\d][^=:\n]{0,40}?)\s*(?:[=:]|\s(?=\S+$))\s*(.*)")
_PAIR = re.compile(r"#.*|\b(\w+) *= *([^#,\\}\r\n]{0,200})")


def with_doubts(settings: Settings, found: Sequence[Entry], source: str) -> Settings:
    """Notes each limit that a line which was not used may have meant to set."""
    doubts: dict[str, Any] = {}
    limits, outcomes = _limits(), {}
    at_fault = {problem.line for problem in settings.problems}
    for line, name, typed in _unused_lines(settings, found, source):
        for close in _names_like(re.sub("[- ]", "_", name), limits):
            key = limits[close]
            if key == GAMES and settings.venue.games:
                continue  # the rest of the list is used, which offers less already
            _add(doubts, key, _strictest_reading(key, typed))
            if line in at_fault:
                outcomes[line] = text.CODE_HOLDS if key == CODE else text.LIMITS_HOLD
    _add_named(doubts, "\n".join(str(entry.value) for entry in found if entry.fault))
    problems = (p._replace(outcome=outcomes.get(p.line or 0, p.outcome)) for p in settings.problems)
    return settings._replace(problems=tuple(problems), doubts=doubts)


def with_misnamed(settings: Settings, copy: Settings, found: str, wanted: str) -> Settings:
    """The copy is not the box's file, but it may be the owner's latest, so its limits count."""
    doubts = dict(settings.doubts)
    for key in copy.venue_and_game_keys():
        differs = copy.value(key) not in (Settings().value(key), settings.value(key))
        if differs and (key == CODE or is_limit(key)):
            _add(doubts, key, () if key == CODE else copy.value(key))
    for key, value in copy.doubts.items():
        if key != MODE:
            _add(doubts, key, value)
    problem = Problem(None, "", text.MISNAMED(found=found, wanted=wanted), text.LIMITS_HOLD)
    return settings._replace(problems=(problem, *settings.problems), doubts=doubts)


def doubts_in(refused_file: bytes) -> dict[str, Any]:
    """Rich text and a file past a limit still show their lines, and either may hide a code."""
    doubts: dict[str, Any] = {CODE: ()}
    _add_named(doubts, refused_file.decode("latin-1"))
    return doubts


def _add_named(doubts: dict[str, Any], unread: str) -> None:
    """Wherever the very name of a limit stands before an =."""
    limits = _limits()
    named = [(limits[name], typed) for name, typed in _PAIR.findall(unread) if name in limits]
    for key, typed in named[:MAX_SETTINGS]:
        _add(doubts, key, _strictest_reading(key, typed))


def _add(doubts: dict[str, Any], key: str, value: Any) -> None:
    if value is not None:
        doubts[key] = value if key == CODE else stricter(key, doubts.get(key, value), value)


def _names_like(name: str, limits: Mapping[str, str]) -> list[str]:
    """Misspelt, or cut down to its last word, as in `cap = 3`."""
    shortened = [limit for limit in limits if limit.endswith(f"_{name}")]
    return shortened or get_close_matches(name, limits, n=1, cutoff=0.75)


def _limits() -> dict[str, str]:
    """By name alone, since the heading may be the mistake."""
    keys = []
    for name in sections.names():
        with suppress(Exception):  # a game that fails to load limits nothing
            keys += [f"{name}.{option.key}" for option in sections.section(name).options]
    return {key.partition(".")[2]: key for key in keys if key == CODE or is_limit(key)}


def _unused_lines(
    settings: Settings, found: Sequence[Entry], source: str
) -> Iterator[tuple[int, str, Any]]:
    """Each with its number, and what look like its key and its value."""
    at_fault = {problem.line for problem in settings.problems if problem.line}
    for entry in found:
        is_lost = entry.path[0] not in sections.names()
        if entry.value != {} and (is_lost or entry.line in at_fault):
            yield entry.line, entry.path[-1][:40], entry.value
    lines = lines_of(source)
    for line in at_fault - {entry.line for entry in found if entry.line != entry.heading}:
        if setting := _LINE.match(lines[line - 1][:200].partition("#")[0].strip()):
            yield line, fold(setting[1]), setting[2]
    if any(problem.key == CODE for problem in settings.problems):
        yield 0, CODE.partition(".")[2], ()


def _strictest_reading(key: str, typed: Any) -> Any:
    """None if there is no telling, as for a number with no digit in it. No code is guessed."""
    if key == CODE:
        return ()
    option = sections.option(key)
    if not fault_of(option, value := meant(option, typed)):
        return option.check(value)
    if isinstance(option.default, bool):
        return key == WATER
    words = fold(typed[:200]) if isinstance(typed, str) else _short(typed)
    if isinstance(option.default, str):
        close = get_close_matches(words.strip("\"' "), ["sip", "shot"], n=1, cutoff=0.7)
        return close[0] if close else "point"
    if key == GAMES:
        return tuple(game for game in games.GAMES if game in re.findall(r"\w+", words)) or None
    return _least_number(option, words)


def _short(value: Any) -> str:
    """Python refuses to spell out a number of thousands of digits."""
    with suppress(ValueError):
        return "" if isinstance(value, Mapping) else str(value)[:200]
    return ""


def _least_number(option: Option, words: str) -> int | None:
    numbers = (int(digits) for digits in re.findall(r"\d+", words))
    return min((n for n in numbers if n and not fault_of(option, n)), default=None)
