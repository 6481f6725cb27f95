"""A quiz night. The box lists it once for each pack that is one."""

from device.engine.game import Cover
from device.games.night import text

COVER = Cover(text.TITLE, "night/cover", is_hosted=True)
