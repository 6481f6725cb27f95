"""Guts: a secret die each, and everybody says at once whether they are in."""

from device.engine.game import Cover

from . import text

COVER = Cover(text.TITLE, "common/dice")
