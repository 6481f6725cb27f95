"""Tally keeps the turns, the counts and the dice for a game that the box does not know."""

from dataclasses import dataclass
from typing import assert_never, get_args

from device.engine.state import Player, State
from device.engine.steps import Roll, drink
from device.games.tally import steps
from device.games.tally.steps import Steps

MOST_DICE = 8
MOST_DRINKS = 9


@dataclass(eq=False)
class Tally(State[Player]):
    """The counts are the players' own, so there is little else to keep."""

    dice: int = 2
    """How many were rolled last time."""


def setup(tally: Tally) -> Steps[None]:
    yield from ()


def turn(tally: Tally) -> Steps[None]:
    """One thing at a time, so that a long turn is saved in short pieces."""
    player = tally.current
    move = yield from steps.Turn(player, get_args(steps.Move)).ask()
    match move:
        case "next":
            tally.current = tally.after(player)
        case "drink":
            drinker = yield from steps.Who(player, [player, *tally.others(player)]).ask()
            count = yield from steps.HowMany(drinker, range(1, MOST_DRINKS + 1)).ask()
            yield drink(drinker, count, "tally")
        case "roll":
            tally.dice = yield from steps.HowManyDice(player, range(1, MOST_DICE + 1)).ask()
            yield Roll("tally", tally.dice, player)
        case "finish":
            # No winner: the box does not know the game, and gives no prize for a count.
            tally.finish([], "finished")
        case _:
            assert_never(move)


def join(tally: Tally, player: Player) -> Steps[None]:
    yield from ()


def leave(tally: Tally, player: Player) -> Steps[None]:
    if player is tally.current:
        tally.current = tally.after(player)
    yield from ()
