"""Rolling dice, with what they are for handed on to the screens."""

from device.engine.steps import Roll
from device.games.cards.rules.questions import RollFor, Steps
from device.games.cards.rules.state import Hero


def roll(hero: Hero, about: RollFor, dice: int = 1) -> Steps[int]:
    total: int = yield Roll(about.purpose, dice, hero, about.facts(), about)
    return total
