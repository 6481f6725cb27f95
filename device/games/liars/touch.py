"""Liar's dice on a phone or a TV: each player's cup and latest bid, and what a call stakes."""

from device.engine.touch import Held, Touch
from device.games.liars import text
from device.games.liars.state import Bluffer, Liars
from device.games.liars.wording import die, said


def hand(game: Liars, player: Bluffer) -> list[Held]:
    cup = Held("liars/cup", text.DICE(), str(player.dice))
    if player.bid is None:
        return [cup]
    return [cup, Held(die(player.bid.face), said(player.bid), f"{player.bid.quantity}×")]


TOUCH = Touch(hand=hand)
