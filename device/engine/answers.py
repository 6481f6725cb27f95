"""Judging what people type: answers, names and free text."""

import json
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from device.engine import check_text
from device.engine.steps import Ask, Value
from device.errors import Refused

MAX_NAME = 64


def quoted(value: object) -> str:
    """A value as it may stand in a message: short, and with no control characters."""
    whole = json.dumps(value, ensure_ascii=False, default=str)
    text = whole if len(whole) <= 60 else whole[:56] + "..." + '"' * isinstance(value, str)
    return "".join(char if char.isprintable() else "?" for char in text)


@lru_cache(maxsize=256)  # each press looks the same few names up dozens of times
def fold(text: str) -> str:
    """Equal for texts that differ only in letter case, spacing or how accents are encoded."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def as_shown(text: str) -> str:
    """With single spaces, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def tidy(text: object, longest: int) -> str:
    """The text with single spaces. It is refused if it is empty, too long or unprintable."""
    if not isinstance(text, str):
        raise Refused(check_text.NOT_TEXT(given=quoted(text)))
    text = as_shown(text)
    if len(text) > longest:
        raise Refused(check_text.TOO_LONG(count=longest, given=quoted(text)))
    kinds = {unicodedata.category(char) for char in text}
    if kinds <= {"Cf", "Zs"}:
        raise Refused(check_text.EMPTY())
    if kinds & {"Cc", "Cs"}:
        raise Refused(check_text.CONTROL_CHARACTER(given=quoted(text)))
    return text


def new_name(name: object, taken: Iterable[str]) -> str:
    try:
        name = tidy(name, MAX_NAME)
    except Refused as refusal:
        raise Refused(check_text.NO_NAME(cause=refusal.words)) from None
    if fold(name) in map(fold, taken):
        raise Refused(check_text.DUPLICATE_NAME(name=quoted(name)))
    return name


def match_option(value: object, among: Iterable[Value]) -> Value | None:
    """The entry that `value` means, whatever its letter case."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    among = list(among)
    if value in among:
        return value
    wanted = fold(str(value))
    return next((entry for entry in among if fold(str(entry)) == wanted), None)


def accept(prompt: Ask, value: object) -> Value:
    """The answer as the log spells it. A refusal says why the prompt does not take it."""
    if prompt.options is None:
        if not isinstance(value, str):
            raise Refused(f"the answer to {prompt.id} must be text, not {quoted(value)}")
        return prompt.check(value) if prompt.check else value
    option = match_option(value, prompt.options)
    if option is not None:
        return option
    reason = prompt.why_not(value) if prompt.why_not and isinstance(value, str) else None
    reason = reason or "the options are " + ", ".join(map(str, prompt.options))
    raise Refused(f"{quoted(value)} is no answer to {prompt.id}: {reason}")
