"""The one way out of a session: a worded copy, with no function, no answer and no state."""

import re
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from device.engine.items import OWN_PICTURE
from device.engine.messages import Joins
from device.engine.scenes import Score
from device.engine.state import Player
from device.engine.touch import Square
from device.language import Viewer
from device.lights import Light
from device.session.backdrop import Backdrop
from device.session.view import PlayerInView, Tabletop

T = TypeVar("T")
WITHHELD = ("then", "on_a", "too_late", "if_seen", "close_up")
"""The fields that hold answers or functions."""
FOR_THE_BOX_ALONE = (
    "chart",
    "walk",
    "turn_over",
    "suspense",
    "unveiling",
    "cells",
    "before",
    "after",
    "lights",
)
"""What only its own two displays can show. Leaving it out makes a page's view twice as quick."""
NO_WORDS = ("id", "face", "doors", "word", "sound", "picture", "token", "sprite", "icons", "chart")
"""Nothing is struck out of these, whatever somebody chose for a name."""
MOST_SQUARES = 500
_AS_THEY_ARE = frozenset((int, float, bool, type(None), Joins, PlayerInView))


class Copier:
    """Makes the copies for one viewer, with asterisks in place of any of the `struck` words."""

    def __init__(self, viewer: Viewer, struck: Sequence[str] = ()) -> None:
        self._viewer, self.struck = viewer, tuple(struck)
        # The longest first, or a short text would spare the rest of one that starts with it.
        words = "|".join(re.escape(each) for each in sorted(struck, key=len, reverse=True) if each)
        self._strike = re.compile(rf"(?<![A-Za-z])(?:{words})(?![A-Za-z])") if words else None
        self._unstruck = Copier(viewer) if words else self
        self._as_they_are = _AS_THEY_ARE if words else _AS_THEY_ARE | {str}
        self._copies: dict[int, Any] = {}
        """By id, within one copy, since a view names the same players many times."""
        self._squares: dict[int, tuple[Square, Square]] = {}
        """Most of a board is as it was at the last step. Holding a square keeps its id unique."""
        self._kept: deque[tuple[Any, Any]] = deque(maxlen=5)
        """Backdrops and tabletops, with their copies. One serves all the pages of its step."""

    def copy(self, value: T) -> T:
        try:
            copied: T = self._copy(value)
        finally:
            self._copies.clear()
            self._unstruck._copies.clear()
        return copied

    def _copy(self, value: Any) -> Any:
        kind = type(value)
        if kind in self._as_they_are:
            return value
        if isinstance(value, str):
            said = str(self._viewer.word(value))
            return self._strike.sub("***", said) if self._strike else said
        if kind is Light:
            return Light(tuple(value.cells), tuple(value.colours))
        if kind is Square and not value.players:
            return self._square(value)
        if kind is Backdrop or kind is Tabletop:
            return self._once(value)
        if id(value) not in self._copies:
            self._copies[id(value)] = self._whole(value)
        return self._copies[id(value)]

    def _square(self, square: Square) -> Square:
        if id(square) not in self._squares:
            if len(self._squares) == MOST_SQUARES:
                self._squares.clear()
            self._squares[id(square)] = square, self._whole(square)
        return self._squares[id(square)][1]

    def _once(self, value: Backdrop | Tabletop) -> Any:
        if not any(value is original for original, _ in self._kept):
            self._kept.append((value, self._whole(value)))
        return next(copy for original, copy in self._kept if value is original)

    def _whole(self, value: Any) -> Any:
        if isinstance(value, Player):
            return PlayerInView(value.id, self._copy(value.name), value.seat, value.bot)
        if not hasattr(value, "_fields"):
            is_plain = self._as_they_are.issuperset(map(type, value))
            return tuple(value if is_plain else map(self._copy, value))
        kind, fields = type(value), list(value)
        withheld, not_words = _special_fields(value._fields, self._viewer.has_a_page)
        for at in withheld:
            fields[at] = None
        if kind is Score:
            fields[Score._fields.index("detail")] = ""  # it may be a function: see `menu_view`
        plain, copy = self._as_they_are, self._copy
        copies = [each if type(each) in plain else copy(each) for each in fields]
        for at, name in not_words:
            if name == "picture" and fields[at].startswith(OWN_PICTURE):
                file = fields[at].removeprefix(OWN_PICTURE)
                copies[at] = OWN_PICTURE + self._viewer.pictures(file)
            elif self._strike:
                copies[at] = self._unstruck._copy(fields[at])
        return tuple.__new__(kind, copies)


@cache
def _special_fields(
    names: tuple[str, ...], has_a_page: bool
) -> tuple[list[int], list[tuple[int, str]]]:
    """The places of a record's withheld fields, and of those others that hold no words."""
    hidden = (*WITHHELD, *FOR_THE_BOX_ALONE) if has_a_page else WITHHELD
    fields = list(enumerate(names))
    not_words = [(at, name) for at, name in fields if name in NO_WORDS and name not in hidden]
    return [at for at, name in fields if name in hidden], not_words
