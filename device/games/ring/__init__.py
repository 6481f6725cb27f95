"""Ring of Fire."""

from device.engine.game import Cover
from device.games.ring import text

COVER = Cover(text.TITLE, "ring/cover")
