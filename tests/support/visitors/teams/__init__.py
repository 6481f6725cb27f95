"""The least that a hosted game can be, for testing what the box does around any of them."""

from device.engine.game import Cover

COVER = Cover("Teams", "common/question", is_hosted=True)
