"""Tally: turn order, counts and dice for any other game."""

from device.engine.game import Cover
from device.games.tally import text

COVER = Cover(text.TITLE, "tally/cover")
