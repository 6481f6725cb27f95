"""The rules of guts, with its state, its question and its event."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from device.engine.state import Player, State
from device.engine.steps import (
    YES_OR_NO,
    Drank,
    Happening,
    Hide,
    Pick,
    Question,
    Reveal,
    Together,
    drink,
)

ROUNDS = 5


@dataclass(eq=False)
class Gambler(Player):
    """A player of guts."""

    stars: int = 0


@dataclass(eq=False)
class Guts(State[Gambler]):
    """It holds no die: those lie with the dealer."""


class Stay(Question[bool]):
    """Is the player in?"""

    id = "stay"
    player: Gambler
    secret: Sequence[int] = ()


class Shown(Happening):
    """The dice of those who stayed in, by their names."""

    kind = "shown"
    dice: Mapping[str, int]


GutsEvent = Shown | Drank[str]
Steps = Generator[Together[bool] | GutsEvent | Pick | Hide | Reveal, Any, None]


def turn(game: Guts) -> Steps:
    for player in game.seated:
        yield Hide(player, [(yield Pick("die", range(1, 7), unseen=True))])
    stays = yield from Together([Stay(player, YES_OR_NO) for player in game.seated]).ask()
    dice = {}
    for player in (player for player, is_in in stays.items() if is_in):
        [dice[player]] = yield Reveal(player)
    yield Shown(None, {player.name: die for player, die in dice.items()})
    for player, die in dice.items():
        if die == max(dice.values()):
            player.stars += 1
        else:
            yield drink(player, 1, "beaten")
    if game.turns + 1 == ROUNDS:
        most = max(player.stars for player in game.seated)
        game.finish([player for player in game.seated if player.stars == most], "most stars")


def nothing(game: Guts, player: Gambler | None = None) -> Steps:
    yield from ()


def leave(game: Guts, player: Gambler) -> Steps:
    if len(game.seated) < 2:
        game.finish([], "too few players")
    game.current = game.seated[0]
    yield from ()
