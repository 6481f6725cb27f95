"""One value. tomllib reads it, once curly quotes are straightened and a list is cut into items."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from device.files.settings import text

DOUBLE = '"“”„‟«»'
SINGLE = "'‘’‚‛"
QUOTES = DOUBLE + SINGLE
_CURLY = DOUBLE[1:] + SINGLE[1:]
MAX_ITEMS = 2000
"""In one list. The longest that a game takes has 1,000."""

_GAP = r"[^\S\n]"
_PLAIN = rf"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')(?={_GAP}*[,#\]\n]|{_GAP}+[{QUOTES}])"""
_LONG = r"""(?s:"{3}.*?(?<!\\)"{3,5}|'{3}.*?'{3,5})"""


def _curled(quotes: str) -> str:
    """Editors curl a quote by guesswork, so its place tells more than its shape does."""
    quote, other = f"[{quotes}]", rf"[^{quotes}\n]"
    opens = rf"(?<=[\s({quotes}]){quote}\S"
    inside = rf"{other}|(?={opens}){quote}{other}*{quote}|(?!{opens}){quote}"
    return rf"{quote}(?:{inside})*?{quote}(?={_GAP}*(?:,{_GAP}*)?(?:[#\]\n]|(?<=[\s,])[{QUOTES}]))"


TEXT = f"{_LONG}|{_PLAIN}|{_curled(DOUBLE)}|{_curled(SINGLE)}"
"""A text in quotes: over several lines, as TOML has it, or as an editor left it."""


class Item(NamedTuple):
    """One item of a list, which stands or falls alone."""

    line: int
    value: Any
    fault: str = ""


def pattern_for(source: str, pattern: str) -> re.Pattern[str]:
    """Curly quotes make a pattern slow to compile, so they are left out if `source` has none."""
    has_curls = any(quote in source for quote in _CURLY)
    return re.compile(pattern if has_curls else pattern.translate(str.maketrans("", "", _CURLY)))


def parsed(typed: str) -> tuple[Any, str]:
    """The value and no fault, or else what was typed and why it cannot be read."""
    import tomllib  # a file in which everything is still commented out never needs it

    if not typed:
        return typed, text.NO_VALUE
    for spell in (str, _straightened):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {spell(typed)}")["value"], ""
    return typed, _fault_in(typed)


def as_toml(value: Any) -> str:
    """JSON and TOML spell texts, whole numbers, flags and lists alike."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{name} = {as_toml(each)}' for name, each in value.items())} }}"
    return json.dumps("none" if value is None else value, ensure_ascii=False, default=str)


def _straightened(typed: str) -> str:
    if typed[0] not in QUOTES:  # a word, or settings in braces
        straight = re.sub(f"[{SINGLE}]", "'", re.sub(f"[{DOUBLE}]", '"', " ".join(typed.split())))
        return re.sub(r"(?i)\b(true|false)\b", lambda word: word[0].lower(), straight)
    if not _is_whole_text(typed) or typed[0] == typed[-1] in "\"'":
        return typed
    inside = typed[1:-1].replace("\\", "\\\\") if typed[0] in SINGLE else typed[1:-1]
    return '"' + re.sub(r'(\\.)|"', lambda found: found[1] or '\\"', inside) + '"'


def _is_whole_text(typed: str) -> bool:
    found = pattern_for(typed, TEXT).match(typed + "\n")
    return found is not None and found.end() == len(typed)


def _fault_in(typed: str) -> str:
    quotes = len(re.findall(f"[{SINGLE if typed[0] in SINGLE else DOUBLE}]", typed))
    if typed[0] in "{[":
        return text.BROKEN_LIST
    if typed[0] not in QUOTES:
        return text.STRAY_QUOTE if quotes else text.BARE
    if _is_whole_text(typed):
        return text.BACKSLASH if "\\" in typed else text.INNER_QUOTE
    return text.OPEN_QUOTE if quotes % 2 else text.BROKEN_TEXT
