"""The countries for which the kernel's wireless regulatory database has rules."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path


@cache
def countries() -> Mapping[str, str]:
    """The English names by ISO 3166 code, in the order of the names."""
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    named = ((line[:2], line[3:]) for line in lines)
    return dict(sorted(named, key=lambda each: unicodedata.normalize("NFD", each[1]).lower()))
