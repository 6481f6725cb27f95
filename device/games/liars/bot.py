"""The bot. It knows its own dice and what has been bid, and now and then it bluffs."""

from collections.abc import Sequence
from math import comb
from typing import assert_never

from device.engine.luck import Luck
from device.games.liars import steps
from device.games.liars.bids import FACES, Bid
from device.games.liars.state import Liars

BLUFFS_ONE_IN = 4
BELIEVABLE = 0.3
"""A bluff has at least this chance of being true all the same."""
TRUST = 0.5
"""How likely it takes a bidder to hold one more of their face than luck alone would give."""
NERVE = 0.1
"""A raise is often let pass, so it may be this much riskier than a call and still be made."""


def answer(game: Liars, question: steps.LiarsQuestion, luck: Luck) -> object:
    match question:
        case steps.BidOrCall():
            return _move(game, question, luck)
        case steps.Ready() | steps.HowMany() | steps.WhoCalled() | steps.WasItTrue():
            options: Sequence[object] = question.possible()
            return luck.choice(options)
        case _:
            assert_never(question)


def _move(game: Liars, question: steps.BidOrCall, luck: Luck) -> steps.Move:
    pool, standing, own = question.pool, question.standing, question.secret
    claimed = {p.bid.face for p in game.players if p.bid and p is not question.player}

    def chance(bid: Bid) -> float:
        needed, unseen = bid.quantity - pool.matching(own, bid.face), pool.dice - len(own)
        each, trust = pool.sides_that_count / len(FACES), TRUST * (bid.face in claimed)
        if_honest = _at_least(needed - 1, max(0, unseen - 1), each)
        return trust * if_honest + (1 - trust) * _at_least(needed, unseen, each)

    # Shuffled, or the order of the faces would show which it holds equally many of.
    raises = luck.shuffled(pool.usual_raises(standing))
    safest = max(raises, key=chance, default=None)
    if safest is None or (standing and 1 - chance(standing) > min(0.5, chance(safest) + NERVE)):
        return steps.LIAR
    if luck.choice(range(BLUFFS_ONE_IN)) == 0:
        bluffs = [bid for bid in raises if chance(bid) >= BELIEVABLE]
        return min(bluffs, key=lambda bid: pool.matching(own, bid.face), default=safest)
    return safest


def _at_least(needed: int, dice: int, each: float) -> float:
    """The chance that so many of these dice count, if each does with that chance."""
    hits = range(max(0, needed), dice + 1)
    return sum(comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in hits)
