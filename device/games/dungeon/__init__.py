"""Dungeons & Drinking."""

from device.engine.game import Cover
from device.games.dungeon import options, text

COVER = Cover(text.TITLE, "dungeon/cover", options.OPTIONS)
