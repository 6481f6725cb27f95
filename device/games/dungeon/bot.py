"""A bot for Dungeons & Drinking: find or take a treasure, then make for a portal."""

from collections.abc import Sequence

from device.engine.luck import Luck
from device.games.dungeon import questions
from device.games.dungeon.grid import BESIDE, OUTSIDE, SQUARES, spread
from device.games.dungeon.moves import Battle, Favour, Move, Run, Step, destinations
from device.games.dungeon.state import Adventurer, Dungeon

RELUCTANCE: dict[str | None, int] = {"thief": -1, "wall": 1, "crone": 2, "king": 3}
"""Chooses between equally short ways. A king comes last, as he costs the whole table."""
FAR = len(BESIDE)
"""Further than any square that can be reached."""


def bot(dungeon: Dungeon, question: questions.DungeonQuestion, luck: Luck) -> object:
    match question:
        case questions.Turn(_, moves):
            return best_move(dungeon, moves, luck.numbers(1)[0])
        case questions.Dig(player):
            return worth_digging(dungeon, player)
        case questions.WhomToBattle() | questions.WhomToRob():
            return best_victim(dungeon, question.possible())
        case questions.Befriend() | questions.Loot():
            return True
        case questions.WhoWon(_, options) | questions.WhichThrow(_, options):
            return luck.choice(options)
    return luck.choice(question.possible())


def best_move(dungeon: Dungeon, moves: Sequence[Move], whim: int, hunts: bool = True) -> Move:
    """`whim` picks among equally good ones. Unless it `hunts`, it only turns up more cards."""
    player = dungeon.current
    prey = _prey(dungeon, player) if hunts else []
    attacks: list[Move] = [*map(Favour, prey), *map(Battle, prey)]
    attack = next((each for each in attacks if each in moves), None)
    return attack or _move(dungeon, moves, whim, hunts)


def worth_digging(dungeon: Dungeon, player: Adventurer) -> bool:
    return all(square in dungeon.board for square in BESIDE[player.at] if square != OUTSIDE)


def best_victim(dungeon: Dungeon, among: Sequence[Adventurer | None]) -> Adventurer | None:
    return next((p for p in _prey(dungeon, dungeon.current) if p in among), None)


def _prey(dungeon: Dungeon, player: Adventurer) -> list[Adventurer]:
    """One treasure is enough, and a battle would put it at stake."""
    return [] if player.treasures else dungeon.holders(player)


def _move(dungeon: Dungeon, moves: Sequence[Move], whim: int, hunts: bool) -> Move:
    board, player = dungeon.board, dungeon.current
    steps, runs = destinations(moves)
    portals = [square for square, card in board.items() if card == "portal"]
    goals = _goals(dungeon, player, portals, steps, runs) if hunts else set(SQUARES) - board.keys()

    arrivals = [square for square in steps if square in goals]
    if not arrivals:
        distance = _distances(goals, portals)
        nearest = min(distance.get(square, FAR) for square in steps)
        run = min(runs, key=lambda square: distance.get(square, FAR), default=None)
        # A run costs a drink, so it must reach the goal this turn or gain two squares.
        if run and (distance.get(run, FAR) <= 1 or distance.get(run, FAR) < nearest):
            return Run(run)
        if "end" in moves and distance.get(player.at, FAR) < nearest:
            return "end"
        arrivals = [square for square in steps if distance.get(square, FAR) == nearest]
    costs = [RELUCTANCE.get(board.get(square), 0) for square in arrivals]
    least = min(costs)
    best = [square for square, cost in zip(arrivals, costs, strict=True) if cost == least]
    return Step(best[whim % len(best)])


def _goals(
    dungeon: Dungeon, player: Adventurer, portals: list[str], steps: list[str], runs: list[str]
) -> set[str]:
    board = dungeon.board
    unknown = set(SQUARES).difference(board)
    if player.treasures:
        return set(portals) or unknown
    holders = dungeon.holders(player)
    prizes = {*dungeon.dropped, *(p.at for p in holders)} - {OUTSIDE, player.at}
    if holders:
        prizes.update(square for square, card in board.items() if card == "thief")
    within_reach = {s for s in prizes if s in steps or any(b in runs for b in BESIDE[s])}
    if within_reach:
        return within_reach
    if len(dungeon.finders) < dungeon.variant.tiles["treasure"]:
        return unknown
    return prizes or unknown or {p.at for p in holders} or {player.at}


def _distances(goals: set[str], portals: list[str]) -> dict[str, int]:
    """A portal is never a way through, and as a goal it is reached from inside only."""
    over = BESIDE.keys() - portals
    if goals.isdisjoint(portals):
        return spread(goals, over)
    doorsteps = {square for goal in goals for square in BESIDE[goal] if square in over} - {OUTSIDE}
    return {square: steps + 1 for square, steps in spread(doorsteps, over).items()}
