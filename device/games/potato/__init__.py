"""Hot potato."""

from device.engine.game import Cover
from device.games.potato import text

COVER = Cover(text.TITLE, "potato/cover")
