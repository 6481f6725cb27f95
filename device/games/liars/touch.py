"""Liar's dice on a phone or a TV: each player's own dice, and everybody's latest bid."""

from collections.abc import Sequence

from device.engine.touch import Held, Touch
from device.games.liars import text
from device.games.liars.bids import WILD
from device.games.liars.state import Bluffer, Liars


def die(face: int) -> str:
    return f"liars/die-{face}"


def secret(game: Liars, dice: Sequence[int]) -> list[Held]:
    return [Held("liars/wild" if game.wild and n == WILD else die(n), str(n)) for n in dice]


def hand(game: Liars, player: Bluffer) -> list[Held]:
    bid = player.bid
    if bid is None and game.real_dice:
        return [Held("liars/cup", text.DICE(), str(player.dice))]
    return [Held(die(bid.face), text.FACES[bid.face], f"{bid.quantity}×")] if bid else []


TOUCH = Touch(hand=hand)
