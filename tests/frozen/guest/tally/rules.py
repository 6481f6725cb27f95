"""Tally keeps the turns, the counts and the dice for a game that the box does not know."""

from device.engine.state import Player, State
from device.engine.steps import Ask, Roll, Steps, ask_who, drink

Tally = State[Player]
MOST_DICE = 8
MOST_DRINKS = 9


def setup(tally: Tally) -> Steps[None]:
    yield from ()


def turn(tally: Tally) -> Steps[None]:
    """One thing at a time, so that a long turn is saved in short pieces."""
    player = tally.current
    match (yield Ask("turn", player, ["next", "drink", "roll", "finish"])):
        case "next":
            tally.current = tally.after(player)
        case "drink":
            drinker = yield from ask_who("who", player, [player, *tally.others(player)])
            count = yield Ask("count", drinker, range(1, MOST_DRINKS + 1))
            yield drink(drinker, count, "tally")
        case "roll":
            dice = yield Ask("dice", player, range(1, MOST_DICE + 1))
            yield Roll("tally", dice, player)
        case "finish":
            # No winner: the box does not know the game, and gives no prize for a count.
            tally.finish([], "finished")


def join(tally: Tally, player: Player) -> Steps[None]:
    yield from ()


def leave(tally: Tally, player: Player) -> Steps[None]:
    if player is tally.current:
        tally.current = tally.after(player)
    yield from ()
