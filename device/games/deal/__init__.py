"""Deal or No Drink."""

from device.engine.game import Cover
from device.games.deal import options, text

COVER = Cover(text.TITLE, "deal/cover", options.OPTIONS)
