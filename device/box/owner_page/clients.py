"""The box's end of every browser at /owner. Only one that the gate admits is given a `Tab`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from math import inf
from typing import Any

from device.box.dialogues import Opens
from device.box.owner_page import on_the_lid, text
from device.box.owner_page.gate import Gate
from device.box.owner_page.pages import Pages
from device.box.owner_page.section import Parts
from device.box.owner_page.tab import Message, Tab
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow
from device.errors import Refused

MOST_TABS = 4
LOOK_AGAIN = 1.0
"""Seconds between drafts of a page, to catch what changes unannounced, such as free space."""


@dataclass
class Client:
    """One socket."""

    address: str
    send: Callable[[Message], None]
    hello: dict[str, Any] | None = None
    tab: Tab | None = None
    is_waiting: bool = False
    """A power cut shut it out, and the box is asking for the owner's code."""
    is_due: bool = False
    sent: object = None
    words: object = None
    more: Message = field(default_factory=dict)
    """What goes out with its next page."""


class OwnersPage:
    """All of it runs on the loop's thread. No message is trusted to have any shape."""

    def __init__(self, parts: Parts, started_at: float) -> None:
        self._parts, self._table, self._now = parts, parts.phones.table, parts.hardware.clock.now
        self.gate = Gate(parts.home.data, self._now, started_at)
        self.pages, self.worker = Pages(parts), parts.worker
        self._clients: dict[str, Client] = {}
        self._is_asking = False
        self._opens_at = ""
        self._published: object = None
        self._look_at = inf

    @property
    def is_open(self) -> bool:
        return self.gate.holder is not None

    def show_a_code(self, section: str = "") -> Flow[Destination | None]:
        """With a section's key, the code opens the page there."""
        self._opens_at = section
        return on_the_lid.show_a_code(self.gate, self._table.door.address)

    def show_a_code_now(self) -> None:
        """For the simulator's own page, which knows the owner's code anyway."""
        if not self.gate.code:
            self._table.wake_the_box()
            self._table.navigator.interrupt(self.show_a_code())

    def rows(self) -> list[Row[Opens]]:
        """For MENU. Closing takes no code."""

        def close() -> Flow[Destination]:
            self.close(text.CLOSED_AT_THE_BOX)
            return on_the_lid.tell_that_it_is_closed()

        return [Row(text.CLOSE_IT, close)] if self.is_open else []

    def close(self, why: str = text.CLOSED) -> None:
        self.gate.close()
        self._shut_out(why)

    def connect(self, client: str, address: str, send: Callable[[Message], None]) -> None:
        """`send` must not block."""
        self._clients[client] = Client(address, send)

    def drop(self, client: str) -> None:
        if (known := self._clients.pop(client, None)) and known.tab:
            known.tab.close()

    def receive(self, client: str, message: object) -> None:
        self.keep_time()
        if not (known := self._clients.get(client)):
            return
        match message:
            case {"hello": dict(hello)} if known.hello is None:
                known.hello = hello
                self._recognise(known)
            case {"code": str(code)} if known.hello is not None and not known.tab:
                self._exchange(known, code)
            case {"leave": True} if known.tab:
                self.close(text.CLOSED)
            case _ if not (known.tab and self._pass_on(known.tab, message)):
                self.drop(client)
                known.send({"close": True})
        # A chunk changes no page.
        known.is_due |= isinstance(message, dict) and "more" not in message

    def keep_time(self) -> float:
        """Closes the page if its time is up. Returns when it wants to be called again."""
        session, now = self._parts.saves.session, self._now()
        is_hosting = bool(session and not session.is_over and session.match.game.is_hosted)
        if now >= self.gate.closes_at(is_hosting):
            self.close(text.TIME_IS_UP)
        if self.gate.code:
            self._table.wake_the_box()
        has_tabs = any(client.tab for client in self._clients.values())
        look_at = self._look_at if has_tabs else inf
        return min(self.gate.closes_at(is_hosting), self.gate.code_ends, look_at)

    def publish(self) -> None:
        """Sends the pages that have changed, and then the replies to requests."""
        self.keep_time()
        if any(client.tab and client.tab.replies for client in self._clients.values()):
            self._table.changes += 1  # phones and other tabs may show what was changed
        shown = self.pages.all_that_they_show()
        has_changed = shown != self._published or self._now() >= self._look_at
        if has_changed:
            self._published, self._look_at = shown, self._now() + LOOK_AGAIN
        for client in self._clients.values():
            if client.is_due or (client.tab and (has_changed or client.tab.replies)):
                self._send_the_page(client)

    def _pass_on(self, tab: Tab, message: object) -> bool:
        if not isinstance(message, bytes):
            self._table.wake_the_box()
        self.gate.note_a_use()
        return tab.receive(message)

    def _recognise(self, client: Client) -> None:
        assert client.hello is not None
        token, code = client.hello.get("token"), client.hello.get("code")
        if isinstance(token, str) and self.gate.admits(token, client.address):
            # A code that is on the box's screen is used up, so that nobody else can have it.
            if isinstance(code, str) and code and self.gate.code:
                self._exchange(client, code)
            if not client.tab:
                self._let_in(client)
        elif isinstance(code, str) and code:
            self._exchange(client, code)
        elif isinstance(token, str) and self.gate.was_cut_off(token, client.address):
            client.is_waiting = True
            self._ask_at_the_box()
        elif token:
            client.more |= {"token": None, "notice": text.CLOSED}

    def _exchange(self, client: Client, code: str) -> None:
        try:
            client.more["token"] = self.gate.exchange(code, client.address)
        except Refused as refusal:
            client.more["notice"] = refusal.words
        else:
            self._shut_out(text.OPENED_ELSEWHERE)
            self._let_in(client)
            if client.tab and self._opens_at:
                client.tab.go([self._opens_at])
                client.more["place"] = [self._opens_at]

    def _ask_at_the_box(self) -> None:
        def done() -> None:
            self._is_asking = False
            for client in [each for each in self._clients.values() if each.is_waiting]:
                client.is_waiting, client.is_due = False, True
                self._recognise(client)

        if not self._is_asking:
            self._is_asking, lock = True, self._parts.preferences.lock
            self._table.wake_the_box()
            self._table.navigator.interrupt(on_the_lid.ask_to_open_again(self.gate, lock, done))

    def _let_in(self, client: Client) -> None:
        assert client.hello is not None
        tabs = [name for name, each in self._clients.items() if each.tab]
        for name in tabs[: 1 - MOST_TABS]:
            self._hang_up(name, {"rest": self.pages.viewer.word(text.OPENED_ELSEWHERE)})
        client.tab = Tab(client.send, self.pages.draft, self.worker, self._parts.home)
        client.tab.go(client.hello.get("place"))
        client.is_waiting = False
        client.send({"let_in": True})
        if time := _time_in(client.hello):
            for section in self.pages.sections.values():
                section.told_the_time(self._parts, time)

    def _shut_out(self, why: str) -> None:
        """Their sockets end too, and with them their higher limits."""
        self.pages.forget()
        for name in [name for name, client in self._clients.items() if client.tab]:
            self._hang_up(name, {"closed": self.pages.viewer.word(why)})

    def _hang_up(self, name: str, message: Message) -> None:
        client = self._clients[name]
        self.drop(name)
        client.send({**message, "close": True})

    def _send_the_page(self, client: Client) -> None:
        tab, viewer = client.tab, self.pages.viewer
        page = self.pages.for_a_tab(tab) if tab else self.pages.door(client.is_waiting)
        message: Message = {key: viewer.word(value) for key, value in client.more.items()}
        if client.words is not viewer:
            client.words, message["words"] = viewer, self.pages.words()
        if message or client.is_due or page != client.sent:
            client.send({**message, "page": page})
        client.sent, client.more, client.is_due = page, {}, False
        if tab:
            for reply in filter(None, tab.replies):
                client.send({key: viewer.word(value) for key, value in reply.items()})
            tab.replies.clear()


def _time_in(hello: dict[str, Any]) -> datetime | None:
    """Seconds since 1970, and the zone's minutes east of Greenwich."""
    match hello:
        case {"time": int(seconds), "zone": int(minutes)}:
            with suppress(ValueError, OverflowError, OSError):
                return datetime.fromtimestamp(seconds, timezone(timedelta(minutes=minutes)))
    return None
