"""The one way out of a session: a worded copy, with no function, no answer and no state.

It is made in two steps. A `Copier` does all that is the same in every language, and leaves a gap
for each text. `worded` then fills the gaps for one viewer, and shares the rest with the others.
"""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Generic, TypeVar

from device.engine.items import OWN_PICTURE
from device.engine.messages import Joins
from device.engine.scenes import Score
from device.engine.state import Player
from device.engine.touch import Square
from device.language import Text, Viewer
from device.lights import Light
from device.session.backdrop import Backdrop
from device.session.view import News, PlayerInView, Tabletop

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
_AS_THEY_ARE = frozenset((int, float, bool, type(None), Joins, PlayerInView))


class Unworded(Generic[T]):
    """A copy, or a part of one, that depends on who is looking."""

    __slots__ = ()

    def worded_for(self, viewer: Viewer) -> T:
        raise NotImplementedError


def worded(copy: T | Unworded[T], viewer: Viewer) -> T:
    """Words depend on no seat, so all who read one language are given the same objects."""
    return copy.worded_for(viewer._replace(seat=None)) if isinstance(copy, Unworded) else copy


class _Words(Unworded[str]):
    """A text, and what strikes words out of it."""

    __slots__ = ("_finish", "_text")

    def __init__(self, text: Text, finish: Callable[[str], str]) -> None:
        self._text, self._finish = text, finish

    def worded_for(self, viewer: Viewer) -> str:
        return self._finish(self._text.worded_for(viewer))


class _OwnPicture(Unworded[str]):
    """Each viewer finds an owner's picture under another name."""

    def __init__(self, picture: str) -> None:
        self._file = picture.removeprefix(OWN_PICTURE)

    def worded_for(self, viewer: Viewer) -> str:
        return OWN_PICTURE + viewer.pictures(self._file)


class _WithGaps(Unworded[T]):
    """A record or a sequence, of whose parts those at the `gaps` are unworded."""

    __slots__ = ("_gaps", "_make", "_parts", "_worded")

    def __init__(self, make: Callable[[list[Any]], T], parts: list[Any], gaps: list[int]) -> None:
        self._make, self._parts, self._gaps = make, parts, gaps
        self._worded: dict[Viewer, T] = {}

    def worded_for(self, viewer: Viewer) -> T:
        if (whole := self._worded.get(viewer)) is None:
            parts = self._parts.copy()
            for at in self._gaps:
                parts[at] = parts[at].worded_for(viewer)
            whole = self._worded[viewer] = self._make(parts)
        return whole


def _put_together(make: Callable[[list[Any]], T], parts: list[Any]) -> T | Unworded[T]:
    gaps = [at for at, part in enumerate(parts) if isinstance(part, Unworded)]
    return _WithGaps(make, parts, gaps) if gaps else make(parts)


class Copier:
    """Copies for the box or else for pages, with asterisks in place of the `struck` words."""

    def __init__(self, has_a_page: bool, struck: Sequence[str] = ()) -> None:
        self._has_a_page, self.struck = has_a_page, tuple(struck)
        # The longest first, or a short text would spare the rest of one that starts with it.
        words = "|".join(re.escape(each) for each in sorted(struck, key=len, reverse=True) if each)
        self._finish: Callable[[str], str] = str
        self._unstruck, self._as_they_are = self, _AS_THEY_ARE | {str}
        if words:
            strike = re.compile(rf"(?<![A-Za-z])(?:{words})(?![A-Za-z])")
            self._finish = lambda said: strike.sub("***", str(said))
            self._unstruck, self._as_they_are = Copier(has_a_page), _AS_THEY_ARE
        self._copies: dict[int, Any] = {}
        """By id, within one copy, since a view names the same players many times."""
        self._squares: dict[int, tuple[Square, Any]] = {}
        """The latest board's, which the next mostly shares. Holding one keeps its id unique."""
        self._kept = {kind: deque[tuple[Any, Any]](maxlen=4) for kind in (Backdrop, Tabletop, News)}
        """The latest of each kind, with their copies. One serves many seats, and many pages."""

    def copy(self, value: T) -> T | Unworded[T]:
        try:
            copied: T | Unworded[T] = self._copy(value)
        finally:
            self._copies.clear()
            self._unstruck._copies.clear()
        return copied

    def _copy(self, value: Any) -> Any:
        kind = type(value)
        if kind in self._as_they_are:
            return value
        if isinstance(value, str):
            return _Words(value, self._finish) if isinstance(value, Text) else self._finish(value)
        if kind is Light:
            return Light(tuple(value.cells), tuple(value.colours))
        if kind is Square and not value.players:
            return self._square(value)
        if kind in self._kept:
            return self._once(value)
        if id(value) not in self._copies:
            self._copies[id(value)] = self._whole(value)
        return self._copies[id(value)]

    def _square(self, square: Square) -> Any:
        if id(square) not in self._squares:
            self._squares[id(square)] = square, self._whole(square)
        return self._squares[id(square)][1]

    def _once(self, value: Backdrop | Tabletop | News) -> Any:
        kept = self._kept[type(value)]
        for original, copy in kept:
            if value is original:
                return copy
        kept.append((value, copy := self._whole(value)))
        if isinstance(value, Tabletop):
            for gone in self._squares.keys() - map(id, value.board):
                del self._squares[gone]
        return copy

    def _whole(self, value: Any) -> Any:
        if isinstance(value, Player):
            return _put_together(_player, [value.id, self._copy(value.name), value.seat, value.bot])
        plain, copy = self._as_they_are, self._copy
        if not hasattr(value, "_fields"):
            is_plain = plain.issuperset(map(type, value))
            return tuple(value) if is_plain else _put_together(tuple, [*map(copy, value)])
        kind, fields = type(value), list(value)
        withheld, not_words = _special_fields(value._fields, self._has_a_page)
        for at in withheld:
            fields[at] = None
        if kind is Score:
            fields[Score._fields.index("detail")] = ""  # it may be a function: see `menu_view`
        copies = [each if type(each) in plain else copy(each) for each in fields]
        for at, name in not_words:
            if name == "picture" and fields[at].startswith(OWN_PICTURE):
                copies[at] = _OwnPicture(fields[at])
            elif self._unstruck is not self:
                copies[at] = self._unstruck._copy(fields[at])
        return _put_together(partial(tuple.__new__, kind), copies)


def _player(fields: list[Any]) -> PlayerInView:
    return PlayerInView(*fields)


@cache
def _special_fields(
    names: tuple[str, ...], has_a_page: bool
) -> tuple[list[int], list[tuple[int, str]]]:
    """The places of a record's withheld fields, and of those others that hold no words."""
    hidden = (*WITHHELD, *FOR_THE_BOX_ALONE) if has_a_page else WITHHELD
    fields = list(enumerate(names))
    not_words = [(at, name) for at, name in fields if name in NO_WORDS and name not in hidden]
    return [at for at, name in fields if name in hidden], not_words
