"""From the name that a browser gives to one that is a plain file's on any memory card."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

from device.errors import Refused
from device.files.owners_folders import is_clutter
from device.files.strings import printable
from device.files.uploads import text

LONGEST_STEM = 120
"""In bytes of UTF-8, which leaves room for a number and an ending on any file system."""
_NOT_ON_FAT = re.compile(r'[<>:"|?*]')
# On FAT, FRIDAY~1.CSV is a second name of some other file.
_SHORT_NAME = re.compile(r"~(?=\d)")
_A_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)
_ENDING = re.compile(r"(\.(csv|po|json|xml))?\.[a-z0-9]{1,8}$", re.I | re.ASCII)


def safe_name(given: str) -> str:
    """Without any folder, and with nothing that hides it or that Windows cannot open."""
    name = printable(re.split(r"[/\\]", given)[-1])
    if name.startswith(("._", "~$")) or is_clutter(name.strip(". ")):
        raise Refused(text.PASSED_OVER)
    stem, ending = split(_SHORT_NAME.sub("-", _NOT_ON_FAT.sub("_", name)).rstrip(". "))
    stem = stem.lstrip(". ").encode()[:LONGEST_STEM].decode(errors="ignore").rstrip(". ")
    if not stem:
        raise Refused(text.NO_NAME)
    if is_clutter(stem + ending):
        raise Refused(text.PASSED_OVER)
    return "_" * bool(_A_DEVICE.match(stem)) + stem + ending


def split(name: str) -> tuple[str, str]:
    """The stem and the ending, which may be a double one such as .csv.txt."""
    found = _ENDING.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")


def folded(name: str) -> str:
    """The same for two names that are one file on FAT, on a Mac or on Windows."""
    return unicodedata.normalize("NFC", name.upper().casefold())


def numbered(name: str) -> Iterator[str]:
    """For a file that is kept beside another of its name."""
    stem, ending = split(name)
    return (f"{stem} {number}{ending}" for number in count(2))
