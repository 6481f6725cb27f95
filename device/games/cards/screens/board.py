"""The dungeon three ways: an overview inside the ring of seats, a close-up, and a chart."""

from collections.abc import Mapping, Sequence

from device.engine.messages import walk_along
from device.engine.scenes import Chart, KeyEntry, Spot, tokens
from device.games.cards.rules import pile
from device.games.cards.rules.board import BEYOND, EDGE, ROOMS, STEP_TO
from device.games.cards.rules.state import Hero, Quest
from device.games.cards.screens import text
from device.games.cards.screens.lessons import LESSONS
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
    dimmed,
    room_for_map,
)

FLOOR: Colour = (3, 3, 3)
GOLD: Colour = (30, 26, 12)
IN_THE_OVERVIEW: dict[str, Mapping[tuple[int, ...], Sequence[Colour]]] = {
    "unexplored": {(0, 1, 2, 3): [(0, 1, 6)]},
    "room": {(0, 1, 2, 3): [FLOOR]},
    "creature": {(0, 3): [(7, 0, 11)]},
    "find": {(2,): [(0, 8, 1)]},
    "passage": {(2, 3): [(0, 8, 8)]},
    "shrine": {(0, 3): [GOLD, GOLD, FLOOR, FLOOR], (1, 2): [FLOOR, FLOOR, GOLD, GOLD]},
}
"""Which of a room's four cells are lit, and how. Only a player is a whole bright square.

A creature is violet, which none of the four seats is.
"""
SEVERAL = "&"
"""On the chart, a room with more than one player in it."""
KEY = (
    KeyEntry(text.KEY_PLAYER, "map/hero", "P"),
    KeyEntry(text.KEY_PLAYERS, "map/heroes", SEVERAL),
    KeyEntry(text.KEY_UNEXPLORED, "map/unexplored", "symbols/face-down"),
    KeyEntry(text.KEY_ROOM, "map/room", "├"),
    KeyEntry(text.KINDS["creature"], "map/creature", "symbols/creature"),
    KeyEntry(LESSONS["shrine"].title, "map/shrine", "symbols/shrine"),
    KeyEntry(LESSONS["passage"].title, "map/passage", "symbols/passage"),
    KeyEntry(text.KEY_FIND, "map/find", "symbols/find"),
)

CLOCKWISE = {
    "tee": ("ESW", "NSW", "NEW", "NES"),
    "corner": ("ES", "SW", "NW", "NE"),
    "straight": ("NS", "EW"),
}
"""The open sides of each tile's picture, as drawn and after each quarter turn."""
_DOOR = {"N": (0, -1), "E": (2, 0), "S": (1, 2), "W": (-1, 1)}
"""In the overview, each of two neighbours lights half of the gap between them."""
_WALLS = {
    **{"N": "╵", "E": "╶", "S": "╷", "W": "╴", "NS": "│", "EW": "─", "NESW": "┼"},
    **{"NE": "└", "ES": "┌", "SW": "┐", "NW": "┘", "NES": "├", "ESW": "┬", "NSW": "┤", "NEW": "┴"},
}


def _along(corridor: str, offset: int, last: int) -> tuple[int, int]:
    """A point on the edge of a square from 0 to `last`."""
    edges = {
        "north": (offset, 0),
        "south": (offset, last),
        "west": (0, offset),
        "east": (last, offset),
    }
    return edges[corridor]


CELLS = {
    **{room: block(1 + 3 * column, 1 + 3 * row, 2, 2) for room, (column, row) in ROOMS.items()},
    **{corridor: tuple(cell(*_along(corridor, n, 15)) for n in (7, 8)) for corridor in EDGE},
}
"""The cells of each space in the overview."""
MARKS = {
    **{room: (1 + column, 1 + row) for room, (column, row) in ROOMS.items()},
    **{corridor: _along(corridor, 3, 6) for corridor in EDGE},
}
"""Each space's column and row in the chart."""
_SPACE_MARKED = {mark: space for space, mark in MARKS.items()}


def overview(quest: Quest) -> list[Layer]:
    lit: list[Layer] = [
        Light([CELLS[room][corner] for corner in corners], colours)
        for room in ROOMS
        for corners, colours in IN_THE_OVERVIEW[_kind(quest, room)].items()
    ]
    doors = [at for room, sides in quest.doors.items() for at in _doors(room, sides)]
    lit.append(Light(doors, [FLOOR]))
    for space, heroes in _occupants(quest).items():
        lit += _side_by_side(_standing_room(space, len(heroes)), heroes)
    return lit


def turning(room: str, sides: str) -> list[Light]:
    """A tile as it would lie, over the overview."""
    return [Light(_doors(room, "NESW"), [DARK]), Light(_doors(room, sides), [WHITE])]


def spotlight(space: str) -> list[Light]:
    return [Light(CELLS[space], [WHITE, None])]


def footsteps(hero: Hero, path: Sequence[str]) -> list[list[Light]]:
    return walk_along([_standing_room(space) for space in path], SEAT_COLOURS[hero.seat])


def close_up(quest: Quest, spot: Spot) -> list[Layer]:
    """Each room is 3 by 3, with an arm for each door. Only a player has a white heart."""
    left, top = room_for_map(quest.place(quest.current))
    corners = {room: (left + 3 * column, top + 3 * row) for room, (column, row) in ROOMS.items()}

    def on_the_edge(corridor: str, offsets: Sequence[int]) -> list[int]:
        return [cell(left + x, top + y) for x, y in (_along(corridor, n, 14) for n in offsets)]

    layers: list[Layer] = []
    for room, (x, y) in corners.items():
        if (kind := _kind(quest, room)) == "room":
            arms = [(0, 0), *(STEP_TO[side] for side in quest.doors[room])]
            layers.append(Light([cell(x + 1 + dx, y + 1 + dy) for dx, dy in arms], [(5, 5, 5)]))
        else:
            layers.append(Sprite(f"map/{kind}", x, y))
    for space, heroes in _occupants(quest).items():
        if space in EDGE:
            # Between the doors of the edge rooms, which lie on the same line.
            for hero, first in zip(heroes, (5, 8, 2, 11), strict=False):
                layers.append(
                    Light(on_the_edge(space, (first, first + 1)), [SEAT_COLOURS[hero.seat]])
                )
        else:
            x, y = corners[space]
            tips = [cell(x + dx, y + dy) for dx in (0, 2) for dy in (0, 2)]
            layers += [*_side_by_side(tips, heroes), Light([cell(x + 1, y + 1)], [WHITE])]
    chosen = _SPACE_MARKED[spot.mark or (0, 0)]
    if chosen in EDGE:
        return [*layers, Light(on_the_edge(chosen, range(15)), [dimmed(WHITE, 2), None])]
    return [*layers, Sprite("map/cursor", *corners[chosen])]


def chart(quest: Quest) -> Chart:
    """The rooms, with a corridor along each side."""
    grid = [[" "] * 7 for _ in range(7)]
    for room in ROOMS:
        (x, y), kind = MARKS[room], _kind(quest, room)
        symbol = "face-down" if kind == "unexplored" else kind
        grid[y][x] = _WALLS[quest.doors[room]] if kind == "room" else f"symbols/{symbol}"
    for space, heroes in _occupants(quest).items():
        heroes.sort(key=lambda hero: hero is not quest.current)
        places = [_along(space, n, 6) for n in (3, 2, 4, 1)] if space in EDGE else [MARKS[space]]
        for (x, y), hero in zip(places, heroes, strict=False):
            is_shared = len(heroes) > len(places)
            grid[y][x] = SEVERAL if is_shared else tokens(quest.seated)[hero.id]
    return grid


def _kind(quest: Quest, room: str) -> str:
    if tile := quest.tiles.get(room):
        return tile if tile in ("shrine", "passage") else "room"
    if card := quest.face_up.get(room):
        return "creature" if pile.face(card).kind == "creature" else "find"
    return "unexplored"


def _doors(room: str, sides: str) -> list[int]:
    """The ring of seats leaves no room for doors onto a corridor."""
    column, row = ROOMS[room]
    inner = [_DOOR[side] for side in sides if BEYOND[room][side] not in EDGE]
    return [cell(1 + 3 * column + dx, 1 + 3 * row + dy) for dx, dy in inner]


def _standing_room(space: str, people: int = 1) -> Sequence[int]:
    """In a corridor, that is beside the seat's bar."""
    offsets = (1, 2) if people == 1 else (1, 2, 13, 14)
    return [cell(*_along(space, n, 15)) for n in offsets] if space in EDGE else CELLS[space]


def _side_by_side(cells: Sequence[int], heroes: list[Hero]) -> list[Light]:
    """Those who share a space share its cells, so that all of them show at once."""
    ends = [len(cells) * n // len(heroes) for n in range(len(heroes) + 1)]
    return [
        Light(cells[ends[n] : ends[n + 1]], [SEAT_COLOURS[hero.seat]])
        for n, hero in enumerate(heroes)
    ]


def _occupants(quest: Quest) -> dict[str, list[Hero]]:
    spaces: dict[str, list[Hero]] = {}
    for hero in quest.players:
        if hero.life and not hero.left:
            spaces.setdefault(hero.at, []).append(hero)
    return spaces
