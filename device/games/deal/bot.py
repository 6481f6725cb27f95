"""A bot for Deal or No Drink. Tiles are luck, so it plays the shots."""

from device.engine.luck import Luck
from device.games.deal import steps
from device.games.deal.lists import RULES
from device.games.deal.state import Deal, Drinker


def bot(deal: Deal, question: steps.DealQuestion, luck: Luck) -> object:
    match question:
        case steps.Target(tile=tile):
            return _target(deal, tile.drinks)
        case steps.DrinkOrDodge(player):
            return "drink" if player.immune else "activity"
        case steps.MakeRule(suggested=suggested):
            return luck.choice([*RULES, *suggested])
    return luck.choice(question.possible())


def _target(deal: Deal, shots: int) -> Drinker:
    """Someone who cannot dodge: a knock-out if there is one, otherwise the leader."""
    return min(
        deal.rivals(deal.current),
        key=lambda p: (p.immune or p.alts > 0, not deal.would_go_out(p, shots), p.drinks),
    )
