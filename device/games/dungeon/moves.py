"""The moves open to a player, and the rule that forbids each of the others."""

from collections.abc import Sequence

from device.engine.answers import match_option
from device.engine.steps import Value
from device.games.dungeon.grid import BESIDE, EDGE, OUTSIDE, diagonal, spread
from device.games.dungeon.state import Adventurer, Dungeon
from device.games.dungeon.words import ILLEGAL

STEP = {square: f"step:{square}" for square in BESIDE}
RUN = {square: f"run:{square}" for square in BESIDE}
END = "end"
_STEPS_TO: dict[Value, str] = {move: square for square, move in STEP.items()}
_RUNS_TO: dict[Value, str] = {move: square for square, move in RUN.items()}


def moves(dungeon: Dungeon, player: Adventurer, done: list[str]) -> list[str]:
    """`done` holds what this turn has seen so far: a run, a battle, or both."""
    legal = [STEP[square] for square in BESIDE[player.at]]
    if player.at == OUTSIDE:
        legal = [STEP[square] for square in EDGE if dungeon.board.get(square) != "portal"]
    if not done and not player.treasures:
        legal += [RUN[square] for square in spread([player.at], dungeon.safe)][1:]
    if "battle" not in done:
        legal += [f"battle:{rival.name}" for rival in dungeon.rivals_here(player)]
    if not done and player.favours:
        legal += [f"favour:{holder.name}" for holder in dungeon.holders(player)]
    return [*legal, END] if done else legal


def destinations(legal: Sequence[Value]) -> tuple[list[str], list[str]]:
    """The squares that these moves step to, and those that they run to."""
    return (
        [_STEPS_TO[move] for move in legal if move in _STEPS_TO],
        [_RUNS_TO[move] for move in legal if move in _RUNS_TO],
    )


def why_not(dungeon: Dungeon, player: Adventurer, done: list[str], move: str) -> str:
    """For a move that is not among `moves`."""
    kind, _, target = (part.strip() for part in move.partition(":"))
    kind = kind.lower()
    square = str(match_option(target, BESIDE) or "")
    name = match_option(target, [p.name for p in dungeon.others(player)])
    if kind in ("step", "run") and square in ("", player.at):
        rule = "already there" if square else "no square"
    elif kind == "step":
        rule = _no_step(player, square)
    elif kind == "run":
        rule = _no_run(dungeon, player, done, square)
    elif kind in ("battle", "favour") and name is None:
        rule = "no rival"
    elif kind == "battle":
        rule = _no_battle(player, done, dungeon.named(str(name)))
    elif kind == "favour":
        rule = "no favour" if not player.favours else "late favour" if done else "nothing to steal"
    else:
        rule = "early end" if kind == END and not done else "no move"
    card = dungeon.board.get(square, "face-down card")
    return ILLEGAL[rule].format(player=player.name, at=player.at, to=square, card=card, name=name)


def _no_step(player: Adventurer, square: str) -> str:
    if player.at == OUTSIDE and square in EDGE:
        return "portal from outside"
    if OUTSIDE in (player.at, square):
        return "not the edge"
    return "diagonal" if diagonal(player.at, square) else "too far"


def _no_run(dungeon: Dungeon, player: Adventurer, done: list[str], square: str) -> str:
    if player.treasures:
        return "heavy"
    if done:
        return "late run"
    return "no route" if square in dungeon.safe else "unsafe"


def _no_battle(player: Adventurer, done: list[str], rival: Adventurer) -> str:
    if "battle" in done:
        return "second battle"
    if player.at == OUTSIDE:
        return "battle outside"
    return "leaving" if rival.leaving else "elsewhere"
