"""Trading Card Dungeon."""

from device.engine.game import Cover
from device.games.cards import options

COVER = Cover(options.TITLE, "cards/cover", options.OPTIONS)
