"""Dungeons & Drinking on a phone or a TV: the whole map, what each holds, and what moves cost."""

from functools import cache

from device.engine.measure import Measure
from device.engine.touch import Held, Square, Touch
from device.games.dungeon import questions, text
from device.games.dungeon.grid import BESIDE, GATE, OUTSIDE, PLACE
from device.games.dungeon.moves import Battle, Favour, Run, Step
from device.games.dungeon.state import Adventurer, Card, Dungeon
from device.language import listed, phrase

THE_OUTSIDE = phrase("Outside")

_GATE = Square(*GATE, THE_OUTSIDE, picture="dungeon/cover", label=THE_OUTSIDE)


def board(dungeon: Dungeon, say: Measure) -> list[Square]:
    """Whoever is outside waits beside the gate, each in the order of the seats."""
    squares = {square: _square(square, dungeon.board.get(square)) for square in PLACE}
    for square in dungeon.dropped:
        squares[square] = _with_a_treasure(square, dungeon.board[square])
    for square in _a_run_away(dungeon):
        squares[square] = squares[square]._replace(label=text.LESSONS["run"].title)
    camps = []
    for player in dungeon.seated:
        if player.at == OUTSIDE:
            column = GATE[0] + 1 + player.seat
            camps.append(Square(column, GATE[1], THE_OUTSIDE, "floor", players=(player,)))
        else:
            here = squares[player.at]
            squares[player.at] = here._replace(players=(*here.players, player))
    return [*squares.values(), _GATE, *camps]


@cache
def _square(square: str, card: Card | None) -> Square:
    if card is None:
        return Square(*PLACE[square], listed([square, text.KEY_FACE_DOWN]), "down", label=square)
    name = listed([square, text.LESSONS[card].title])
    # Paths are most of the map, and as faint floors they let the rest stand out.
    return Square(*PLACE[square], name, "floor" if card == "path" else "up", f"dungeon/{card}")


def _a_run_away(dungeon: Dungeon) -> set[str]:
    """The paths that are more than a step off. A run may cross the outside, to a far edge."""
    at = dungeon.current.at
    return dungeon.safe - {OUTSIDE, at, *BESIDE[at], *dungeon.dropped}


def _with_a_treasure(square: str, card: Card) -> Square:
    bare = _square(square, card)
    name = listed([bare.name, text.LESSONS["treasure"].title])
    return bare._replace(name=name, face="up", picture="dungeon/treasure")


def hand(dungeon: Dungeon, player: Adventurer) -> list[Held]:
    held = [
        Held(f"dungeon/{card}", text.LESSONS[card].title, str(count))
        for card, count in (("treasure", len(player.treasures)), ("thief", player.favours))
        if count
    ]
    return [*held, Held("dungeon/wounded", text.STATUS_WOUNDED)] if player.wounded else held


def cost(dungeon: Dungeon, question: object, answer: object, say: Measure) -> str:
    """A battle names its stake. What a face-down card may bring is not counted."""
    match question, answer:
        case questions.Turn(player), Step(square) if _takes_a_toll(dungeon, player, square):
            return say.cost(player, 1)
        case questions.Turn(player), Step(square) if dungeon.board.get(square) == "crone":
            risk = text.CRONE_RISK(drinks=say.cost(player, 1))
            return risk if dungeon.second_guesser(player) else ""
        case questions.Turn(), Favour():
            return text.ROB_COST()
        case questions.Turn(player), Run():
            return say.cost(player, 1)
        case questions.Dig(player) | questions.Befriend(player), True:
            return say.cost(player, 1)
        case (questions.Turn(player), Battle()) | (questions.WhomToBattle(player), Adventurer()):
            return text.BATTLE_RISK(drinks=say.cost(player, 1))
    return ""


def _takes_a_toll(dungeon: Dungeon, player: Adventurer, square: str) -> bool:
    if square in dungeon.board:
        return dungeon.board[square] in ("wall", "king", "portal")
    return player.at == OUTSIDE


TOUCH = Touch(board, hand, cost=cost)
