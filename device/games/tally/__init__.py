"""Tally: turn order, counts, life and dice for any other game."""

from device.engine.game import Cover
from device.games.tally import options, text

COVER = Cover(text.TITLE, "tally/cover", options.OPTIONS)
