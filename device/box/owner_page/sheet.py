"""One page of a section as it is drafted: its pieces as worded data, and what its controls do.

device/web/pages/owner/types.js lists the same pieces for the browser.
"""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any, Literal, NamedTuple, TypeVar, cast

from device.box.owner_page import text
from device.box.owner_page.outcomes import Received
from device.box.phones.draft import Draft
from device.box.phones.text import NOT_UNDERSTOOD
from device.errors import Refused
from device.language import Viewer

T = TypeVar("T")
Piece = dict[str, Any]
Tone = Literal["", "quiet", "good", "warning"]
Style = Literal["", "primary", "danger"]
LONGEST_TEXT = 256


class Upload(NamedTuple):
    """A place for files. `check` may refuse one by its name and size, before any of it is sent."""

    action: Callable[[Received], object]
    check: Callable[[str, int], None]


@dataclass
class Controls:
    """They stay on the box, and a browser sends back only an id."""

    actions: dict[str, Callable[[object], object]] = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)


class Sheet:
    """A section's page, or a card or a table's row on it. All words may be phrases.

    A control's id comes from its label, its `about`, and those of what it is in. A tap counts if a
    fresh draft still has that id. So put in `about` whatever else the control's meaning depends on.
    """

    def __init__(
        self,
        viewer: Viewer,
        language: str,
        section: str,
        place: Sequence[str],
        states: dict[type, Any],
    ) -> None:
        self.viewer, self.language, self._section = viewer, language, section
        self.place = tuple(place)
        """Where in the section the browser is. It comes from the address, so may be anything."""
        self._states = states
        self._scope: tuple[object, ...] = (section, *place)
        self.pieces: list[Piece] = []
        self.controls = Controls()

    def state(self, kind: Callable[[], T]) -> T:
        """The one object of this class, which lasts until the owner's page is closed."""
        key = cast(type, kind)
        if key not in self._states:
            self._states[key] = kind()
        return cast(T, self._states[key])

    def heading(self, words: str) -> None:
        self._add("heading", text=words)

    def text(self, words: str, tone: Tone = "") -> None:
        self._add("text", text=words, tone=tone)

    def values(self, values: Iterable[tuple[str, object]]) -> None:
        """Each label with its value."""
        self._add("values", values=[self._worded(pair) for pair in values])

    def chart(self, title: str, bars: Iterable[tuple[str, float, str]]) -> None:
        """Each bar has a label, an amount, and that amount in words."""
        given = list(bars)
        most = max((amount for _, amount, _ in given), default=0) or 1
        drawn = [[*self._worded([label, said]), amount / most] for label, amount, said in given]
        self._add("chart", title=title, bars=drawn)

    def card(
        self,
        title: str,
        note: str = "",
        picture: str = "",
        tone: Tone = "",
        about: object = "",
        gif: bytes = b"",
    ) -> "Sheet":
        """A panel for further pieces. `picture` is the name of one of ours.

        One of the owner's travels with the page as a `gif`, since no address may give it away.
        """
        card = self._inner(title, about)
        self._add(
            "card", title=title, note=note, picture=picture, tone=tone, gif=b64encode(gif).decode()
        )["pieces"] = card.pieces
        return card

    def table(self, title: str, headings: Sequence[str]) -> "Table":
        """The title is for screen readers. On a phone, a wide table's rows become small cards."""
        piece = self._add("table", title=title, headings=self._worded(headings))
        return Table(self, piece.setdefault("rows", []))

    def link(self, label: str, *place: str, note: str = "") -> None:
        """To a place in this section."""
        self._add("link", label=label, note=note, place=[self._section, *place])

    def pager(self, page: int, pages: int, *place: str) -> None:
        """Links to `place` with another page's number after it. They count from 1."""
        if pages > 1:
            label = text.PAGE_OF(page=page, pages=pages)
            self._add("pager", label=label, page=page, pages=pages, place=[self._section, *place])

    def button(
        self,
        label: str,
        action: Callable[[], object],
        confirm: str = "",
        style: Style = "",
        about: object = "",
    ) -> None:
        """With `confirm`, the first tap shows those words, and it takes a second."""
        id = self._control(label, (about, confirm), lambda _: action())
        self._add("button", id=id, label=label, confirm=confirm, style=style)

    def switch(
        self,
        label: str,
        is_on: bool,
        action: Callable[[bool], object],
        note: str = "",
        about: object = "",
    ) -> None:
        id = self._control(label, about, lambda value: action(_of_type(bool, value)))
        self._add("switch", id=id, label=label, note=note, on=is_on)

    def field(
        self,
        label: str,
        value: str,
        action: Callable[[str], object],
        note: str = "",
        longest: int = LONGEST_TEXT,
        figures: bool = False,
        about: object = "",
    ) -> None:
        """The action gets whatever was typed, even past `longest`. `figures` asks for a keypad."""
        id = self._control(label, about, lambda typed: action(_of_type(str, typed)))
        self._add(
            "field", id=id, label=label, note=note, value=value, longest=longest, figures=figures
        )

    def login(
        self,
        label: str,
        labels: tuple[str, str],
        name: str,
        action: Callable[[str, str], object],
        note: str = "",
    ) -> None:
        """A name and a password, sent together by a button. No password goes to the browser."""

        def send(value: object) -> object:
            match value:
                case [str(name), str(password)]:
                    return action(name, password)
            raise Refused(NOT_UNDERSTOOD)

        id = self._control(label, "", send)
        self._add("login", id=id, label=label, note=note, labels=self._worded(labels), name=name)

    def select(
        self,
        label: str,
        choices: Mapping[T, str],
        value: T,
        action: Callable[[T], object],
        note: str = "",
        about: object = "",
    ) -> None:
        """One of several values, each with its label."""
        values = [*choices]

        def choose(index: object) -> object:
            if not 0 <= (at := _of_type(int, index)) < len(values):
                raise Refused(NOT_UNDERSTOOD)
            return action(values[at])

        id = self._control(label, (about, values), choose)
        chosen = values.index(value) if value in values else -1
        labels = self._worded(choices.values())
        self._add("select", id=id, label=label, note=note, choices=labels, chosen=chosen)

    def upload(
        self,
        label: str,
        action: Callable[[Received], object],
        check: Callable[[str, int], None],
        note: str = "",
        several: bool = False,
    ) -> None:
        """`check` is given a name and a size in bytes, and raises Refused past its limit."""
        id = self._id(label, "")
        self.controls.uploads[id] = Upload(action, check)
        self._add("upload", id=id, label=label, note=note, several=several)

    def game(self, draft: Draft) -> None:
        """A phone's page, with its buttons, rows and field. Draft it for `self.viewer`."""
        page = draft.page

        def tap(value: object) -> object:
            match value:
                case {"tap": int(id), "text": str(typed)} if (
                    "field" in page and id == page["field"]["id"]
                ):
                    return draft.actions[id](typed[:LONGEST_TEXT])
                case {"tap": int(id)} if 0 <= id < len(draft.actions) and not (
                    "field" in page and id == page["field"]["id"]
                ):
                    return draft.actions[id]()
            raise Refused(NOT_UNDERSTOOD)

        id = self._control("game", draft.meaning, tap)
        self._add("game", id=id, page={**page, "number": id})

    def _inner(self, title: str, about: object) -> "Sheet":
        inner = Sheet(self.viewer, self.language, self._section, self.place, self._states)
        inner._scope, inner.controls = (*self._scope, title, about), self.controls
        return inner

    def _id(self, label: str, about: object) -> str:
        id = blake2s(ascii((self._scope, label, about)).encode(), digest_size=8).hexdigest()
        while id in self.controls.ids:
            id += "+"
        self.controls.ids.add(id)
        return id

    def _control(self, label: str, about: object, action: Callable[[object], object]) -> str:
        id = self._id(label, about)
        self.controls.actions[id] = action
        return id

    def _worded(self, values: Iterable[object]) -> list[str]:
        return [self.viewer.word(v if isinstance(v, str) else str(v)) for v in values]

    def _add(self, kind: str, **fields: Any) -> Piece:
        """Empty texts are left out."""
        piece = {name: self.viewer.word(value) for name, value in fields.items() if value != ""}
        self.pieces.append(piece := {"kind": kind, **piece})
        return piece


class Table:
    """Its rows are added one by one."""

    def __init__(self, sheet: Sheet, rows: list[Piece]) -> None:
        self._sheet, self._rows = sheet, rows

    def row(self, *cells: object, tone: Tone = "", about: object = "") -> Sheet:
        """Pieces that are added to the result go into one more cell, which needs a heading too.

        The first cell counts as part of their `about`.
        """
        last = self._sheet._inner(str(cells[0]), about)
        self._rows.append({"cells": last._worded(cells), "tone": tone, "pieces": last.pieces})
        return last


def _of_type(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise Refused(NOT_UNDERSTOOD)
    return value
