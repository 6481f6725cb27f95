"""What an owner may have meant by a value that a setting does not take as it stands.

Only the settings file is read this way. A game's own check still has the last word.
"""

import re
from collections.abc import Iterator
from typing import Any

from device.engine.answers import fold
from device.engine.options import Option
from device.errors import Refused
from device.files.fault_text import DETAILED
from device.files.settings import text

_YES = ("true", "yes", "y", "on", "enabled", "1")
_NO = ("false", "no", "n", "off", "disabled", "none", "0")


def fault_of(option: Option, value: Any) -> str:
    """Why the option refuses the value. Empty if it takes it."""
    try:
        option.check(value)
    except Refused as refused:
        return refused.words
    except Exception as error:
        return unchecked(error)
    return ""


def unchecked(bug: Exception) -> str:
    return DETAILED(cause=text.UNCHECKED, detail=bug)


def meant(option: Option, value: Any) -> Any:
    """The first reading that the option takes. With none, the value as it was."""
    readings = (value, *_other_readings(value), *_choices_called(option, value))
    return next((reading for reading in readings if not fault_of(option, reading)), value)


def meant_in_list(option: Option, item: Any) -> Any:
    readings = (item, *_other_readings(item))
    return next((reading for reading in readings if not fault_of(option, [reading])), item)


def meant_count(value: Any) -> Any:
    """A count in a mix cannot be tried alone, since the total matters."""
    readings = (value, *_other_readings(value))
    return next((reading for reading in readings if type(reading) is int), value)


def _other_readings(value: Any) -> Iterator[Any]:
    if not isinstance(value, str | int) or (isinstance(value, int) and value.bit_length() > 64):
        return
    word = fold(str(value)).rstrip(".,;")
    if word in _YES:
        yield True
    if word in _NO:
        yield from (False, 0)
    if isinstance(value, str):
        if re.fullmatch(r"\+?\d{1,18}|0x[0-9a-f]{1,8}", word):
            yield int(word, 16 if word.startswith("0x") else 10)
        yield from (word, word.removesuffix("s"))
    elif not isinstance(value, bool):
        yield str(value)


def _choices_called(option: Option, value: Any) -> Iterator[Any]:
    """The box shows some choices by another word, such as "partners" or "never"."""
    for choice, shown in (option.choices or {}).items():
        if isinstance(value, str) and fold(value) == fold(shown):
            yield choice
