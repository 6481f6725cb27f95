"""A bid and a die, in words and as a picture."""

from collections.abc import Sequence

from device.engine.touch import Held
from device.games.liars import text
from device.games.liars.bids import WILD, Bid
from device.games.liars.state import Liars


def said(bid: Bid) -> str:
    return text.SO_MANY[bid.face](count=bid.quantity)


def die(face: int) -> str:
    return f"liars/die-{face}"


def secret(game: Liars, dice: Sequence[int]) -> list[Held]:
    return [Held("liars/wild" if game.wild and n == WILD else die(n), str(n)) for n in dice]
