"""Reads an evening as any release has stored it."""

from dataclasses import dataclass
from typing import Any

from device.engine import codec
from device.engine.asked import AskedBefore
from device.engine.items import Used
from device.engine.state import MAX_SEATS
from device.errors import Damaged
from device.session.evening import VERSION, Evening
from device.session.names import DEALT_NAMES


def load_evening(data: dict[str, Any]) -> Evening:
    """From the store's JSON, of any version. Raises Damaged."""
    data = {key: value for key, value in data.items() if key not in ("used", "items_used")}
    evening: Evening = codec.load(Evening, data if "version" in data else _from_version_1(data))
    ids = {person.id for person in evening.people}
    seats = set(evening.seats)
    valid = len(ids) == len(evening.people) and ids >= seats and len(seats) == len(evening.seats)
    if not (valid and 0 < evening.players <= MAX_SEATS and evening.version == VERSION):
        raise Damaged("the evening's seats make no sense")
    return evening


def asked_in(data: dict[str, Any]) -> AskedBefore | None:
    """Up to 2.0.0 an evening held what had been asked in it. Raises Damaged.

    All of that counts as one match, before any other.
    """
    used = codec.load(dict[str, Used], data.get("used", {}))
    marks = codec.load(list[int], data.get("items_used", []))
    lists = {
        game: {name: dict.fromkeys(numbers, 0) for name, numbers in its.items()}
        for game, its in used.items()
    }
    return AskedBefore(lists=lists, items=dict.fromkeys(marks, 0)) if used or marks else None


@dataclass
class _SeatInVersion1:
    """Version 1 knew people by name alone."""

    name: str
    bot: bool = False


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    rest = dict(data)
    seats = codec.load(list[_SeatInVersion1], rest.pop("seats", []))
    drinks = codec.load(dict[str, int], rest.pop("earlier", {}))
    not_drinking = codec.load(list[str], rest.pop("not_drinking", []))
    evening = Evening()
    for seat in seats:
        person = evening.person(seat.name)
        person.bot, person.dealt = seat.bot, seat.name in DEALT_NAMES
    evening.seats = [person.id for person in evening.people]
    for name, count in drinks.items():
        evening.person(name).drinks += count
    for name in not_drinking:
        evening.person(name).drinking = False
    return codec.dump_fields(evening) | rest
