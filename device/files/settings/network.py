"""The checks of the `[network]` settings. No refusal quotes a value: it may be the password."""

import re
import unicodedata
from typing import Any

from device.engine.answers import fold
from device.errors import Refused
from device.files.settings import text

MODES = ("off", "hotspot", "venue")
LONGEST_NAME = 32
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 63
"""These three are in bytes of UTF-8."""


def mode(value: Any) -> str:
    if not isinstance(value, str) or fold(value) not in MODES:
        raise Refused(text.NOT_AMONG(choices=", ".join(MODES)))
    return fold(value)


def name(value: Any) -> str:
    if len(_as_bytes(value)) > LONGEST_NAME:
        raise Refused(text.LONG_NAME(most=LONGEST_NAME))
    return str(value)


def password(value: Any) -> str:
    size = len(_as_bytes(value))
    fits = not size or SHORTEST_PASSWORD <= size <= LONGEST_PASSWORD
    if not (fits or re.fullmatch("[0-9a-fA-F]{64}", value)):
        raise Refused(text.PASSWORD_LENGTH(low=SHORTEST_PASSWORD, high=LONGEST_PASSWORD))
    return str(value)


def country(value: Any) -> str:
    if value == "":
        return ""
    from device.files.settings.countries import countries

    code = fold(value).upper() if isinstance(value, str) else ""
    code = "GB" if code == "UK" else code
    if code not in countries():
        raise Refused(text.NO_SUCH_COUNTRY())
    return code


def flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise Refused(text.NOT_AMONG(choices="true, false"))
    return value


def _as_bytes(value: Any) -> bytes:
    if not isinstance(value, str):
        raise Refused(text.BARE())
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in value):
        raise Refused(text.UNPRINTABLE())
    return value.encode()
