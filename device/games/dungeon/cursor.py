"""A turn as a cursor on the board: each legal square with its name and its cost."""

from collections.abc import Sequence
from math import dist

from device.engine.measure import Measure
from device.engine.scenes import Spot, Squares
from device.games.dungeon import board, text
from device.games.dungeon.bot import best_move
from device.games.dungeon.grid import EDGE, GATE, OUTSIDE, PLACE
from device.games.dungeon.moves import Battle, Favour, Move, Run, Step, destinations
from device.games.dungeon.state import Adventurer, Dungeon
from device.lights import position


def turn(dungeon: Dungeon, moves: Sequence[Move], say: Measure) -> Squares:
    """A square next door is a step, and one further off a run. One's own square has the rest."""
    player = dungeon.current
    steps, runs = destinations(moves)
    advised = _advice(dungeon, moves)

    def runs_alone() -> Squares:
        """The way to run just one square, and still have a step."""
        start = Run(advised.square) if isinstance(advised, Step | Run) else advised
        return _squares(dungeon, [_spot(dungeon, Run(s), say) for s in runs], start)

    going: list[Step | Run] = [*map(Step, steps), *(Run(s) for s in runs if s not in steps)]
    spots = [_spot(dungeon, move, say) for move in going]
    here = board.token_cells(dungeon, player), PLACE.get(player.at)
    drinks = say.cost(player, 1)
    for move in moves:
        if isinstance(move, Battle):
            label, stake = text.BATTLE(name=move.rival.name), text.BATTLE_RISK(drinks=drinks)
            spots.append(Spot(label, text.FIGHT(), move, *here, note=stake))
        elif isinstance(move, Favour):
            label = text.ROB(name=move.victim.name)
            spots.append(Spot(label, text.DO_IT(), move, *here, note=text.ROB_COST()))
        elif move == "end":
            spots.append(Spot(text.STAY(), text.DO_IT(), move, *here))
    if isinstance(advised, Run) and advised.square in steps:  # it would take two screens
        spots.append(_spot(dungeon, advised, say))
    if set(runs) & set(steps):
        spots.append(Spot(text.RUN_FROM_HERE(), text.WHERE_TO(), runs_alone, *here))
    return _squares(dungeon, spots, advised)


def _advice(dungeon: Dungeon, moves: Sequence[Move]) -> Move:
    """The bot's move, except that nobody is sent after a treasure while no portal is known.

    Until then a treasure cannot win, and would only change hands in one battle after another.
    Whoever has already run towards one this turn is not led away again.
    """
    player, knows_a_portal = dungeon.current, "portal" in dungeon.board.values()
    hunts = knows_a_portal or "end" in moves or bool(dungeon.dropped)
    move = best_move(dungeon, moves, dungeon.turns, hunts)
    if player.at == OUTSIDE and isinstance(move, Step) and move.square not in dungeon.board:
        return Step(_nearest_face_down(dungeon, player))
    return move


def _squares(dungeon: Dungeon, spots: Sequence[Spot], advised: Move) -> Squares:
    start = next((n for n, spot in enumerate(spots) if spot.then == advised), len(spots) - 1)
    return Squares(spots, start, lambda spot: board.close_up(dungeon, spot.cells))


def _nearest_face_down(dungeon: Dungeon, player: Adventurer) -> str:
    """One face-down card is as good as another, so the cursor starts in front of the player."""
    camp = position(board.token_cells(dungeon, player)[0])
    hidden = [square for square in EDGE if square not in dungeon.board]
    return min(hidden, key=lambda square: dist(camp, position(board.CELLS[square][0])))


def _spot(dungeon: Dungeon, move: Step | Run, say: Measure) -> Spot:
    square, drinks = move.square, say.cost(dungeon.current, 1)
    label, verb = text.SPOTS[_kind(dungeon, move, say)]
    cells = board.CELLS.get(square) or board.gate(dungeon.current.at)
    holder = next((p.name for p in dungeon.seated if p.at == square and p.treasures), "")
    named = label(square=square, drinks=drinks, name=holder)
    return Spot(named, verb(), move, cells, PLACE.get(square, GATE))


def _kind(dungeon: Dungeon, move: Step | Run, say: Measure) -> str:
    """The move's key in `text.SPOTS`."""
    player, square = dungeon.current, move.square
    if isinstance(move, Run):
        return "run outside" if square == OUTSIDE else "run"
    if square == OUTSIDE:
        return "outside"
    card = dungeon.board.get(square)
    if card is None:
        return "courage" if player.at == OUTSIDE else "flip"
    if card == "portal" and player.treasures:
        return "win"
    if card == "crone" and not dungeon.second_guesser(player):
        return "harmless crone"
    if card == "king" and len({say.cost(p, 1) for p in dungeon.seated if not p.bot}) > 1:
        return "mixed king"
    if card != "path":
        return card
    if square in dungeon.dropped:
        return "dropped"
    rivals = [p for p in dungeon.seated if p.at == square]
    if not rivals:
        return "path"
    return "holder" if any(rival.treasures for rival in rivals) else "rival"
