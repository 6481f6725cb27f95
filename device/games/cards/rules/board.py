"""The shape of the dungeon: rooms, corridors, tiles, and the ways between them."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from device.games.cards.rules.state import Quest

ROOMS = {f"{'ABCDE'[row]}{column + 1}": (column, row) for row in range(5) for column in range(5)}
CORRIDORS = {"N": "north", "E": "east", "S": "south", "W": "west"}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

TILES = {
    "tee": 12,
    "corner": 12,
    "straight": 12,
    "cross": 6,
    "shrine": 6,
    "treasure": 4,
    "trap": 4,
    "passage": 4,
}
PLAIN = ("tee", "corner", "straight", "cross")
TURNINGS = {
    "tee": ("NES", "ESW", "NSW", "NEW"),
    "corner": ("NE", "ES", "SW", "NW"),
    "straight": ("NS", "EW"),
    **dict.fromkeys(("cross", "shrine", "passage"), ("NESW",)),
}

STEP_TO = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
"""How far east and south the neighbour on each side lies."""

_ROOM_AT = {position: room for room, position in ROOMS.items()}
BEYOND = {
    room: {
        side: _ROOM_AT.get((column + east, row + south), CORRIDORS[side])
        for side, (east, south) in STEP_TO.items()
    }
    for room, (column, row) in ROOMS.items()
}
"""The space on each side of each room."""
SIDE_TOWARD = {
    room: {space: side for side, space in beyond.items()} for room, beyond in BEYOND.items()
}
EDGE = {
    corridor: [room for room in ROOMS if BEYOND[room][side] == corridor]
    for side, corridor in CORRIDORS.items()
}
"""The five rooms along each corridor."""


def opens_up(quest: Quest, room: str, sides: str) -> set[str]:
    """The uncleared rooms behind these doors, and along a corridor that they newly join."""
    beyond = set()
    for side in sides:
        there = BEYOND[room][side]
        if there not in EDGE:
            beyond.add(there)
        elif side != quest.doors[room]:
            beyond.update(EDGE[there])
    return beyond - quest.tiles.keys()


def settled_turning(
    quest: Quest, room: str, turnings: Sequence[str], finder_lives: bool
) -> str | None:
    """The way to lay a new tile, if no other has a door that leads anywhere more.

    Whoever died in the room has no say, and it is left as open as it can be.
    """
    leading = {sides: _doors_that_lead_on(quest, room, sides) for sides in turnings}
    most_open = max(turnings, key=lambda sides: len(leading[sides]))
    is_plain = all(doors <= leading[most_open] for doors in leading.values())
    return most_open if is_plain or not finder_lives else None


def _doors_that_lead_on(quest: Quest, room: str, sides: str) -> set[str]:
    """All but those that face a neighbour's wall."""
    return {side for side in sides if OPPOSITE[side] in quest.doors.get(BEYOND[room][side], "NESW")}


class Ways(NamedTuple):
    """Where someone can go, nearest first."""

    walks: dict[str, int]
    """Moves to each corridor and cleared room, the start included."""
    tries: dict[str, int]
    """Moves to walk up to each uncleared room and try it."""
    before: dict[str, str]
    """The space from which each of those is entered."""

    def within(self, moves: int) -> "Ways":
        walks = {space: cost for space, cost in self.walks.items() if cost <= moves}
        tries = {room: cost for room, cost in self.tries.items() if cost <= moves}
        return Ways(walks, tries, self.before)


def ways(quest: Quest, start: str, barred: Collection[str] = ()) -> Ways:
    walks, tries, before, queue = {start: 0}, {}, {}, [start]
    for here in queue:
        for there in _one_move_from(quest, here):
            if there == start or there in before or there in barred:
                continue
            before[there] = here
            if there in EDGE or there in quest.doors:
                walks[there] = walks[here] + 1
                queue.append(there)
            else:
                tries[there] = walks[here] + 1
    return Ways(walks, tries, before)


def _one_move_from(quest: Quest, here: str) -> Iterator[str]:
    """The spaces behind its doors, but for cleared rooms that turn a wall toward it."""
    for there in EDGE.get(here) or [BEYOND[here][side] for side in quest.doors.get(here, "")]:
        if there not in quest.doors or SIDE_TOWARD[there][here] in quest.doors[there]:
            yield there
    if quest.tiles.get(here) == "passage":
        yield from quest.rooms_with("passage")
