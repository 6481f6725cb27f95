"""How a game of Dungeons & Drinking stands: the map three ways, the scores and the story.

In the overview only people and goals shine. In the close-up each kind of card has a shape of its
own, and only a player is a cross with a white heart.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from device.engine.measure import Measure
from device.engine.messages import walk_along
from device.engine.scenes import Chart, KeyEntry, Score, tokens
from device.games.dungeon import text
from device.games.dungeon.grid import COLUMNS, OUTSIDE, PLACE, ROWS, SQUARES
from device.games.dungeon.state import Adventurer, Card, Dungeon
from device.language import lines
from device.lights import (
    DARK,
    SEAT_COLOURS,
    WHITE,
    Colour,
    Layer,
    Light,
    Sprite,
    block,
    cell,
    position,
    room_for_map,
)

CELLS = {square: block(3 + column, 3 + 2 * row, 1, 2) for square, (column, row) in PLACE.items()}
CAMPS = (
    *(block(7, 13, 2, 1), block(2, 13, 2, 1), block(2, 7, 1, 2), block(2, 2, 2, 1)),
    *(block(7, 2, 2, 1), block(12, 2, 2, 1), block(13, 7, 1, 2), block(12, 13, 2, 1)),
)
"""Where tokens wait outside, each in front of its seat."""

GLINT: Colour = (48, 44, 24)
FACE_DOWN: Colour = (0, 1, 5)
TRODDEN: Colour = (2, 2, 2)
IN_THE_WAY: Colour = (3, 1, 0)
PORTAL: Sequence[Colour] = ((14, 0, 24), (0, 14, 24))
WINDOW = 5
"""How many squares the close-up shows each way."""
ARMS = ((0, 1), (1, 0), (2, 1), (1, 2))
CROWD = "&"
"""On the chart, a square that several players share."""

KEY = (
    KeyEntry(text.KEY_PLAYER, "map/player", "P"),
    KeyEntry(text.KEY_FACE_DOWN, "map/face-down", "symbols/face-down"),
    *(
        KeyEntry(text.LESSONS[card].title, f"map/{card}", f"symbols/{card}")
        for card in ("path", "wall", "crone", "thief", "king", "portal")
    ),
)


def overview(dungeon: Dungeon) -> list[Layer]:
    lit: list[Layer] = [
        Light(cells, _in_the_overview(dungeon.board.get(square))) for square, cells in CELLS.items()
    ]
    crowds: dict[Sequence[int], list[Adventurer]] = {}
    for player in dungeon.seated:
        crowds.setdefault(token_cells(dungeon, player), []).append(player)
    for cells, crowd in crowds.items():
        # Two tokens get a cell each, and more take turns.
        for at, sharers in zip(cells, (crowd[::2], crowd[1::2] or crowd), strict=True):
            lit.append(Light([at], [colour for p in sharers for colour in _one_second_of(p)]))
    # Last and see-through, since someone may have been standing there when it fell.
    return lit + [Light(CELLS[square], [GLINT, None]) for square in dungeon.dropped]


def _in_the_overview(card: Card | None) -> Sequence[Colour]:
    if card == "portal":
        return PORTAL
    return [FACE_DOWN if card is None else TRODDEN if card == "path" else IN_THE_WAY]


def _one_second_of(player: Adventurer) -> list[Colour]:
    colour = SEAT_COLOURS[player.seat]
    return [colour, colour, colour, GLINT] if player.treasures else [colour] * 4


def token_cells(dungeon: Dungeon, player: Adventurer) -> tuple[int, ...]:
    return _cells_on(dungeon, player, player.at)


def _cells_on(dungeon: Dungeon, player: Adventurer, square: str) -> tuple[int, ...]:
    """Outside, that is the player's own camp."""
    return CELLS.get(square) or CAMPS[dungeon.place(player)]


def gate(square: str) -> tuple[int, ...]:
    """The bit of the outside that lies nearest to a square."""
    column, row = PLACE[square]
    gates = (
        (column, block(2, 3 + 2 * row, 1, 2)),
        (COLUMNS - 1 - column, block(13, 3 + 2 * row, 1, 2)),
        (row, (cell(3 + column, 2),)),
        (ROWS - 1 - row, (cell(3 + column, 13),)),
    )
    return min(gates, key=lambda gate: gate[0])[1]


def footsteps(dungeon: Dungeon, player: Adventurer, route: Sequence[str]) -> list[list[Light]]:
    """The token goes square by square over the overview, and leaves a trail."""
    stops = [_cells_on(dungeon, player, square) for square in route]
    return walk_along(stops, SEAT_COLOURS[player.seat])


def close_up(dungeon: Dungeon, cursor: Sequence[int]) -> list[Layer]:
    """Five squares by five around these cells of the overview, with the outside as a margin."""
    player, (column, row) = dungeon.current, _column_and_row(cursor)
    west = min(max(column - WINDOW // 2, -1), COLUMNS + 1 - WINDOW)
    north = min(max(row - WINDOW // 2, -1), ROWS + 1 - WINDOW)
    left, top = room_for_map(dungeon.place(player))

    def corner(place: tuple[int, int]) -> tuple[int, int]:
        return left + 3 * (place[0] - west), top + 3 * (place[1] - north)

    shown = {
        square: corner((x, y))
        for square, (x, y) in PLACE.items()
        if 0 <= x - west < WINDOW and 0 <= y - north < WINDOW
    }
    layers: list[Layer] = [Sprite(f"map/{_kind(dungeon, s)}", *at) for s, at in shown.items()]
    if player.at == OUTSIDE:
        # The outside touches every edge square, so the token keeps up with the cursor.
        beside = next((gate(s) for s, place in PLACE.items() if place == (column, row)), cursor)
        layers += _token([player], *corner(_column_and_row(beside)))
    for square, at in shown.items():
        if crowd := [p for p in dungeon.seated if p.at == square]:
            layers += _token(crowd, *at)
    return [*layers, Sprite("map/cursor", *corner((column, row)))]


def _column_and_row(cells: Sequence[int]) -> tuple[int, int]:
    x, y = position(cells[0])
    return x - 3, (y - 3) // 2


def _token(crowd: Sequence[Adventurer], x: int, y: int) -> list[Layer]:
    """Those on one square share the four arms of its cross. More than four take turns."""
    layers: list[Layer] = [Light(block(x, y, 3, 3), [DARK])]
    for n, (across, down) in enumerate(ARMS):
        sharers = crowd[n :: len(ARMS)] if crowd[len(ARMS) :] else [crowd[n * len(crowd) // 4]]
        colours = [SEAT_COLOURS[p.seat] for p in sharers for _ in range(4 if sharers[1:] else 1)]
        layers.append(Light([cell(x + across, y + down)], colours))
    glints = any(player.treasures for player in crowd)
    return [*layers, Light([cell(x + 1, y + 1)], [WHITE, DARK] if glints else [WHITE])]


def _kind(dungeon: Dungeon, square: str) -> str:
    return "treasure" if square in dungeon.dropped else dungeon.board.get(square, "face-down")


def chart(dungeon: Dungeon) -> Chart:
    symbols = {square: f"symbols/{_kind(dungeon, square)}" for square in SQUARES}
    token_of = tokens(dungeon.seated)
    heads = Counter(player.at for player in dungeon.seated)
    for player in dungeon.seated:
        if player.at != OUTSIDE:
            symbols[player.at] = token_of[player.id] if heads[player.at] == 1 else CROWD
    flat = list(symbols.values())
    return [flat[start : start + COLUMNS] for start in range(0, len(flat), COLUMNS)]


def scores(dungeon: Dungeon) -> list[Score]:
    return [Score(p, str(p.drinks), partial(_status, p), status=_mark(p)) for p in dungeon.seated]


def _mark(player: Adventurer) -> str:
    """At a full table there is room for only one, so it is the one that matters most."""
    if player.treasures:
        return "♦"
    return "+" if player.wounded else "★" if player.favours else ""


def _status(player: Adventurer) -> str:
    return lines(
        text.STATUS_OUTSIDE() if player.at == OUTSIDE else text.STATUS_ON(square=player.at),
        text.STATUS_TREASURES(count=len(player.treasures)) if player.treasures else "",
        text.STATUS_FAVOURS(count=player.favours) if player.favours else "",
        text.STATUS_WOUNDED() if player.wounded else "",
    )


def story(dungeon: Dungeon, say: Measure) -> str:
    if not dungeon.winners:
        return text.DESERTED()
    winner = dungeon.players[dungeon.winners[0]]
    finder = dungeon.players[dungeon.finders[winner.treasures[0]]]
    return lines(
        text.ESCAPED_AFTER(count=dungeon.turns),
        "" if finder is winner else text.FOUND_BY(name=finder.name),
        text.BATTLES(count=dungeon.battles) if dungeon.battles else "",
        text.THEFTS(count=dungeon.thefts) if dungeon.thefts else "",
    )
