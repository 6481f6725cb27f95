"""An owner's own card game. The box lists it once for each pack that has cards."""

from device.engine.game import Cover
from device.games.pack import text

COVER = Cover(text.TITLE, "turning/card")
