"""Cuts the file into settings and gives tomllib one at a time.

tomllib alone would stop at the first fault, and would not say on which line a key stands.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from device.engine.answers import fold, quoted
from device.errors import Refused
from device.files.plaintext import PADDING, decode, is_rich_text
from device.files.settings import text
from device.files.settings.limits import NETWORK_NAME, PASSWORD
from device.files.settings.model import Problem
from device.files.settings.values import MAX_ITEMS, QUOTES, TEXT, Item, parsed, pattern_for

MAX_SETTINGS = 500

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_LINE_ENDS = dict.fromkeys(map(ord, "\u2028\u2029"), "\n")
_NAME = rf"[\w. \t\xa0{QUOTES}-]{{1,100}}"
_GOES_ON = r"\n(?!\Z|[^\S\n]*(?:\[|\w[\w. -]{0,99}[^\S\n]*=))"
"""A line break with no heading or key after it."""
_UNCLOSED_TEXT = rf"[{QUOTES}](?:.*(?=\][^\S\n]*\n)|.*)"
_LIST = rf"\[(?:{TEXT}|#.*|{_UNCLOSED_TEXT}|[^\s,#\]][^,#\]\n]*|[^\]\n]|{_GOES_ON})*"
# A chat or a README puts ``` round what is copied from it.
_NOTHING = re.compile(r"(?:\s+|(?:#|```).*)*")
_SETTING = (
    rf"\[(?P<heading>{_NAME})\][^\S\n]*(?:#.*)?(?=\n)"
    rf"|(?P<broken>\[+{_NAME}|\w[\w.]{{0,99}}\]).*"
    r"|(?P<key>[^\s=#][^=#\n]{0,99})=[^\S\n]*"
    r"|(?P<stray>\S.*)"
)
_VALUES = {"[": _LIST, "{": rf"\{{(?:.|{_GOES_ON})*\}}", **dict.fromkeys(QUOTES, TEXT)}
"""How far a value runs, by its first sign. Each is compiled only if needed, for a quick start."""
_ITEM = rf"#.*|({TEXT}|[{QUOTES}].*|[^\s,#][^,#\n]*)"


class Entry(NamedTuple):
    """One setting or heading as it was typed, before anybody asks whether it exists."""

    line: int
    path: tuple[str, ...]
    """Section and key, in lower case."""
    value: Any
    """A heading is an empty dictionary."""
    heading: int = 0
    """The line of the heading above it."""
    items: tuple[Item, ...] = ()
    """Of a list, even one with faulty items."""
    fault: str = ""
    """Why the value cannot be read. `value` then holds it as it was typed."""
    with_note: str = ""
    """A value without quotes and the rest of its line, if a # there may start no note: Bar #1."""

    @property
    def key(self) -> str:
        """As `section.name`."""
        return re.sub("[- ]", "_", ".".join(self.path))


def source_of(data: bytes, language: str = "en") -> str:
    """The file as text. Raises Refused if it is not plain text."""
    if is_rich_text(data):
        raise Refused(text.RICH_TEXT)
    source = decode(data, language).rstrip(PADDING)
    if "\0" in source:
        raise Refused(text.NOT_TEXT)
    return source


def lines_of(source: str) -> list[str]:
    """As an `Entry` numbers them."""
    return source.translate(_LINE_ENDS).split("\n")


def entries(source: str) -> tuple[list[Entry], list[Problem]]:
    as_saved = source.translate(_LINE_ENDS)
    source = as_saved.translate(_INVISIBLE) + "\n"
    found: list[Entry] = []
    problems: list[Problem] = []
    section: tuple[str, ...] = ()
    heading = end = 0
    a_setting = pattern_for(source, _SETTING)
    while (gap := _NOTHING.match(source, end)) and (setting := a_setting.match(source, gap.end())):
        line, end = _line_of(setting), setting.end()
        if name := setting["heading"] or setting["broken"]:
            section, heading = _path(name.strip("[]")), line
            found.append(Entry(line, section, {}, heading))
        if setting["broken"]:
            # The settings below it are sound, and it is plain where they belong.
            cause = text.BROKEN_HEADING(name=".".join(section))
            problems.append(Problem(line, "", cause, text.HEADING_USED))
        elif setting["stray"]:
            cause = text.NO_SETTING(text=quoted(setting["stray"].strip()))
            problems.append(Problem(line, "", cause, text.LINE_SKIPPED))
        elif setting["key"]:
            typed, rest, end = _value_at(source, end)
            entry = Entry(line, section + _path(setting["key"]), typed, heading)
            if entry.key in (NETWORK_NAME, PASSWORD):
                found.append(_with_exact_text(entry, rest, as_saved.split("\n")[line - 1]))
            else:
                read = _with_list if entry.value.startswith("[") else _with_value
                found += _leaves(read(entry, rest))
        if len(found) + len(problems) > MAX_SETTINGS:
            raise Refused(text.TOO_MANY(count=MAX_SETTINGS))
    return found, problems


def switched_off(source: str) -> Iterator[str]:
    """Each `section.key` that stands behind a #."""
    section = ""
    for heading, key in re.findall(r"(?m)^[ \t]*(?:\[(.{1,30}?)\]|#+ *(\w{1,30}) *=)", source):
        section = _path(heading)[0] if heading else section
        if key:
            yield f"{section}.{fold(key)}"


def note_on(line: str) -> str:
    """The note that follows the value on a setting's line, with the gap before it."""
    typed, rest, _ = _value_at(line.partition("=")[2].lstrip() + "\n", 0)
    note = re.search(r"\s+#.*", typed[-1:] + rest)
    return f"  {note[0].lstrip()}" if note else ""


def _path(name: str) -> tuple[str, ...]:
    return tuple(fold(part).strip(QUOTES + " ") for part in name.split("."))


def _leaves(entry: Entry) -> Iterator[Entry]:
    """A value in braces says the same as a heading with keys under it."""
    if isinstance(entry.value, dict) and entry.value and len(entry.path) < 4:
        for key, value in entry.value.items():
            yield from _leaves(entry._replace(path=(*entry.path, fold(key)), value=value))
    else:
        yield entry


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _value_at(source: str, start: int) -> tuple[str, str, int]:
    """The value as it was typed, the rest of its last line, and where that line ends."""
    pattern = _VALUES.get(source[start], "")
    found = pattern and pattern_for(source, pattern).match(source, start)
    end = source.index("\n", found.end() if found else start)
    typed = found[0] if found else source[start:end].partition("#")[0]
    return typed, source[start + len(typed) : end], end


def _with_value(entry: Entry, rest: str) -> Entry:
    typed = entry.value + rest.partition("#")[0]
    value, fault = parsed(typed.strip())
    if fault == text.BARE and re.search(r"(?i)\bpassword\s*=", typed):
        fault = text.SHARES_A_LINE  # or the password would be shown as part of this value
    with_note = (typed + rest).strip() if fault and _may_go_on(typed, rest) else ""
    return entry._replace(value=value, fault=fault, with_note=with_note)


def _may_go_on(typed: str, rest: str) -> bool:
    """Whether the # that ends a value without quotes may be part of it."""
    return bool(rest and (rest[1:2].strip("# ") or not typed.endswith((" ", "\t"))))


def _with_exact_text(entry: Entry, rest: str, line_as_saved: str) -> Entry:
    """A Wi-Fi's name or password. What looks like a number or a date is its very characters."""
    typed, read = entry.value, _with_value(entry, rest)
    if typed.startswith(tuple(QUOTES)):
        value, fault = parsed(line_as_saved.partition("=")[2].strip())
        return read if fault or read.fault else read._replace(value=value)
    if read.fault in (text.NO_VALUE, text.STRAY_QUOTE, text.SHARES_A_LINE):
        return read
    if typed.startswith(("[", "{")):
        return entry._replace(value=typed + rest, fault=text.STRAY_QUOTE)
    if _may_go_on(typed, rest):
        return entry._replace(value=typed + rest, fault=text.HASH)
    return entry._replace(value=typed.strip())


def _with_list(entry: Entry, rest: str) -> Entry:
    """`entry.value` runs from the opening bracket up to the closing one, which starts `rest`."""
    inside = entry.value[1:] + "\n"
    found = (item for item in pattern_for(inside, _ITEM).finditer(inside) if item[1])
    typed = [*islice(found, MAX_ITEMS + 1)]
    if len(typed) > MAX_ITEMS:
        return entry._replace(fault=text.TOO_MANY_ITEMS)
    items = [Item(entry.line + _line_of(item) - 1, *parsed(item[1].strip())) for item in typed]
    if not rest:
        return entry._replace(fault=text.OPEN_LIST)
    if "\n" not in entry.value and not any(item[1][0] in QUOTES for item in typed):
        # As in [deal, dungeon]. Over several lines, a comma might be part of a text.
        items = [item._replace(fault="") if item.fault == text.BARE else item for item in items]
    if rest[1:].partition("#")[0].replace(",", "").strip():
        items.append(Item(entry.line, rest, text.BROKEN_LIST))
    if any(item.fault for item in items):
        return entry._replace(items=tuple(items), fault=text.BROKEN_LIST)
    return entry._replace(items=tuple(items), value=[item.value for item in items])
