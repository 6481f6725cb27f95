"""For the referee: the rule that forbids a move. The box offers only legal ones."""

from device.engine.answers import match_option
from device.games.dungeon.grid import BESIDE, EDGE, OUTSIDE, diagonal
from device.games.dungeon.moves import Move, has_battled
from device.games.dungeon.state import Adventurer, Dungeon

ILLEGAL = {
    "no move": "a move is step:SQUARE, run:SQUARE, battle:NAME, favour:NAME or end",
    "no square": "there is no such square, only A1 to E10 and outside",
    "already there": "{player} is already there",
    "diagonal": "a step cannot be diagonal",
    "too far": "a step goes to an adjacent square, and {to} is not next to {at}",
    "not the edge": "only squares on the edge are adjacent to the outside",
    "portal from outside": "the trolls let nobody reach a portal from outside",
    "heavy": "nobody can run with a treasure",
    "late run": "a run comes only at the start of a turn",
    "unsafe": "a run must end on a safe square, and {to} is a {card}",
    "no route": "a run crosses safe squares only, and every way to {to} is blocked",
    "no rival": "no other player has that name",
    "second battle": "there is at most one battle a turn",
    "battle outside": "there are no battles outside",
    "leaving": "{name} is leaving the table",
    "elsewhere": "a battle needs a shared square, and {name} is not on {at}",
    "no favour": "no thief owes {player} a favour",
    "late favour": "a favour takes a whole turn of its own",
    "nothing to steal": "{name} holds no treasure",
    "early end": "a turn can end without a step only once you have run or battled",
}


def why_not(dungeon: Dungeon, player: Adventurer, done: list[Move], move: str) -> str:
    """For text that spells none of the legal moves."""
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
        rule = "early end" if kind == "end" and not done else "no move"
    card = dungeon.board.get(square, "face-down card")
    return ILLEGAL[rule].format(player=player.name, at=player.at, to=square, card=card, name=name)


def _no_step(player: Adventurer, square: str) -> str:
    if player.at == OUTSIDE and square in EDGE:
        return "portal from outside"
    if OUTSIDE in (player.at, square):
        return "not the edge"
    return "diagonal" if diagonal(player.at, square) else "too far"


def _no_run(dungeon: Dungeon, player: Adventurer, done: list[Move], square: str) -> str:
    if player.treasures:
        return "heavy"
    if done:
        return "late run"
    return "no route" if square in dungeon.safe else "unsafe"


def _no_battle(player: Adventurer, done: list[Move], rival: Adventurer) -> str:
    if has_battled(done):
        return "second battle"
    if player.at == OUTSIDE:
        return "battle outside"
    return "leaving" if rival.leaving else "elsewhere"
