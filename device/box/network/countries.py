"""Picks the country whose radio rules apply, in a few presses of UP, DOWN and A."""

from unicodedata import normalize

from device.box.network import text
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Flow, show, visit
from device.files.settings.countries import countries
from device.language.names import ENGLISH

LIKELY = {
    "en": {
        "GB": "United Kingdom",
        "US": "United States",
        "IE": "Ireland",
        "CA": "Canada",
        "AU": "Australia",
        "NZ": "New Zealand",
    },
    "de": {"DE": "Deutschland", "AT": "Österreich", "CH": "Schweiz", "LU": "Luxemburg"},
    "es": {"ES": "España", "MX": "México", "AR": "Argentina", "CO": "Colombia", "CL": "Chile"},
    "fr": {"FR": "France", "BE": "Belgique", "CH": "Suisse", "CA": "Canada", "LU": "Luxembourg"},
    "it": {"IT": "Italia", "CH": "Svizzera"},
    "ja": {"JP": "日本"},
    "pl": {"PL": "Polska"},
    "pt": {"BR": "Brasil", "PT": "Portugal"},
    "uk": {"UA": "Україна", "PL": "Польща"},
}
"""By the box's language, and named in it. All the others have only their English names."""


def ask_for_the_country(language: str, now: str) -> Flow[str]:
    """Returns its two letters."""
    likely = LIKELY.get(language.partition("_")[0], LIKELY[ENGLISH])
    rows = [*(Row(name, code) for code, name in likely.items()), Row(text.OTHER_COUNTRY, "")]
    start = [*likely].index(now) if now in likely else 0
    menu = Menu("country", Heading(text.WHERE_IS_THE_BOX), rows, start=start)
    while True:
        if code := (yield from show(menu)) or (yield from visit(_by_its_first_letter())):
            return code


def _by_its_first_letter() -> Flow[str]:
    letters = sorted({_initial(name) for name in countries().values()})
    menu = Menu("first letter", Heading(text.FIRST_LETTER), [Row(each, each) for each in letters])
    while True:
        letter = yield from show(menu)
        rows = [Row(name, code) for code, name in countries().items() if _initial(name) == letter]
        if code := (yield from visit(show(Menu("countries", Heading(text.COUNTRY), rows)))):
            return code


def _initial(name: str) -> str:
    return normalize("NFD", name)[0]
