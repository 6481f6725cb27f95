"""The openers by theme, and which themes a table is offered."""

from collections.abc import Sequence
from itertools import pairwise

from device.engine.stock import due
from device.games.punchline.openers import OPENERS
from device.language import phrase

VENUES = "venue"
"""The theme of the venue's own openers."""
NAMES = {
    "travel": phrase("Travel"),
    "work": phrase("Work"),
    "love": phrase("Love"),
    "home": phrase("At home"),
    "food": phrase("Food"),
    "animals": phrase("Animals"),
    "tales": phrase("Fairy tales"),
    "time": phrase("Past and future"),
    "stage": phrase("On stage"),
    "life": phrase("Everyday life"),
    VENUES: phrase("House specials"),
}
_STARTS = (0, 14, 28, 42, 56, 68, 80, 94, 108, 122, len(OPENERS))
PLACES = {theme: range(*ends) for theme, ends in zip(NAMES, pairwise(_STARTS), strict=False)}
"""Where each theme lies in the list."""


def freshest(themes: Sequence[str], history: Sequence[int]) -> list[str]:
    """Those with an opener that was never asked, or else the one that has the oldest."""
    next_up = set(due([place for theme in themes for place in PLACES[theme]], history))
    return [theme for theme in themes if next_up.intersection(PLACES[theme])]
