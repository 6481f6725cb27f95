"""What languages are called, and which one a person means."""

import re
from collections.abc import Mapping

from device.files.strings import simplified

ENGLISH = "en"
SHIPPED = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt": "Português",
    "uk": "Українська",
    "ja": "日本語",
}
"""By code, each in its own name."""
_ALSO_CALLED = {
    "german": "de",
    "spanish": "es",
    "castellano": "es",
    "french": "fr",
    "italian": "it",
    "polish": "pl",
    "portuguese": "pt",
    "ukrainian": "uk",
    "ua": "uk",
    "japanese": "ja",
    "jp": "ja",
}
_CODE = re.compile(r"([a-z]{2,3})(?:[-_.@ ].*)?")


def code_of(spelling: str, languages: Mapping[str, str] = SHIPPED) -> str:
    """ES, es_MX, Spanish and Español are all `es`. An unknown one is only tidied."""
    wanted = simplified(spelling)
    if wanted in languages:
        return wanted
    by_name = {simplified(name): code for code, name in reversed([*languages.items()])}
    for name in (wanted, wanted.partition(" (")[0]):
        if code := by_name.get(name) or _ALSO_CALLED.get(name):
            return code
    found = _CODE.fullmatch(wanted)
    return _ALSO_CALLED.get(found[1], found[1]) if found else wanted
