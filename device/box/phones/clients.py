"""The box's end of every phone and TV: it takes their messages, and sends each its page."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from device.box import text as box_text
from device.box.phones import text
from device.box.phones.admission import Admission
from device.box.phones.browsers import LONGEST_TEXT, Client, Shown
from device.box.phones.draft import Draft
from device.box.phones.on_the_lid import phones_menu
from device.box.phones.pages import Pages
from device.box.phones.pictures import as_a_gif
from device.box.phones.table import Table
from device.box.screens.screen import Flow
from device.errors import Refused
from device.session.evening import Phone
from device.session.moves import Stale
from device.store.store import Store

MENU = 0
"""The id of the button that opens a phone's menu, on every page."""
Send = Callable[[str, dict[str, Any]], None]


class Phones:
    """All of it runs on the loop's thread. No message is trusted to have any shape."""

    def __init__(self, table: Table, store: Store) -> None:
        self.table, self._saves = table, table.saves
        self.door = table.door
        self.pages = Pages(table)
        self._send: Send = lambda client, message: None
        self._clients: dict[str, Client] = {}
        self._shown: dict[str, Shown] = {}
        self._admission = Admission(table, store, self._clients, self._shown)
        self._run = secrets.token_hex(3)
        """In every page's number, so that no tap from before a restart fits a page after it."""
        self._published: object = None
        self._answers_published: object = None
        self._unanswered: set[str] = set()
        self._saves.connected = self._connected
        self.door.visitors = lambda: len({client.address for client in self._clients.values()})

    @property
    def code(self) -> str:
        return self.door.code

    def serve(self, send: Send, address: str) -> None:
        """`send` must not block."""
        self._send = send
        self.door.open(address)

    def stop_serving(self) -> None:
        self._clients.clear()
        self.door.close()

    def drop(self, client: str) -> None:
        self._clients.pop(client, None)

    def picture(self, name: str, seat: int | None) -> bytes | None:
        return self.table.photos.as_a_jpeg(name) or as_a_gif(name, seat, self.table.photos.path_of)

    @property
    def are_in_use(self) -> bool:
        return self.door.is_offered or bool(self._saves.evening.phones)

    def menu(self) -> Flow[None]:
        """On the box's own screen."""
        return phones_menu(self.door, self._saves)

    def receive(self, client: str, address: str, message: object) -> None:
        """Whatever is wrong with it, nothing changes, and its sender is told why or dropped."""
        known = self._clients.get(client)
        match message:
            case {"hello": {"role": "phone" | "tv" as role} as hello} if not known:
                known = self._clients[client] = self._admission.greet(address, role == "tv", hello)
                do = partial(
                    self._admission.recognise, known, hello.get("token"), hello.get("code")
                )
            case {"hello": {"code": str(code)}} if known:
                do = partial(self._admission.recognise, known, None, code)
            case {"join": {"code": str(code), "name": str(name)} as join} if known:
                do = partial(self._admission.knock, known, code, name, join.get("drinking"))
            case {"tap": int(id), "number": str(number), "id": str(tap), **rest} if (
                known and len(tap) <= 32
            ):
                do = partial(self._tap, known, id, number, tap, rest.get("text"))
            case _:
                self.drop(client)
                self._send(client, {"close": True})
                return
        self._try(client, do)

    def admit(self, client: str, name: str, language: str = "") -> None:
        """For scripts: with no code, and back to the seat of that name with no token."""
        known = self._clients[client] = self._admission.greet("", False, {"languages": [language]})
        if phone := self._saves.evening.phone_of(name):
            phone.language = known.language if language else phone.language
            self._try(client, partial(self._admission.welcome_back, known, phone))
        else:
            self._try(client, partial(self._admission.join, known, name, None))

    def publish(self) -> None:
        """Sends the pages that have changed. At a table where nothing has, it does no work."""
        due, session = self._clients.keys() & self._unanswered, self._saves.session
        if (now := self._all_that_pages_show()) != self._published:
            self._published, due = now, set(self._clients)
        elif due or (session and session.number != self._answers_published):
            due = self._with_other_tabs_and_tvs(due)
        self._answers_published = session and session.number
        self._unanswered.clear()
        self.pages.forget_the_views()
        drafts: dict[str, Draft] = {}
        # Those who are waiting for a reply to their own message get their pages first.
        for name in sorted(due, key=lambda name: not self._clients[name].more):
            self._send_the_page(name, self._clients[name], drafts)

    def _with_other_tabs_and_tvs(self, due: set[str]) -> set[str]:
        """Among teams, an answer shows only on the pages of whoever gave it, and on the TV."""
        keys = {self._clients[name].key for name in due} - {""}
        return due | {name for name, c in self._clients.items() if c.is_tv or c.key in keys}

    def _all_that_pages_show(self) -> object:
        session, table = self._saves.session, self.table
        number = session and (session.number_but_for_answers if table.is_hosted else session.number)
        counts = number, table.changes, self._saves.changes
        return (
            session,
            counts,
            table.navigator.is_covered,
            table.counting,
            table.has_counted,
            table.request,
            None if table.is_hosted else {client.key for client in self._clients.values()} - {""},
            table.lobby.owners_choices,
            self.door.address,
        )

    def _try(self, client: str, do: Callable[[], None]) -> None:
        self._unanswered.add(client)
        try:
            do()
        except Refused as refusal:
            words = text.TOO_LATE if isinstance(refusal, Stale) else refusal.words
            self._clients[client].more["notice"] = box_text.as_a_sentence(words)

    def _tap(self, client: Client, id: int, number: str, tap: str, typed: object) -> None:
        shown = self._shown.get(client.key) if self._phone_of(client) else None
        counted = client.more["tapped"] = {
            "id": tap,
            "counted": bool(shown and shown.last_tap == tap),
        }
        if counted["counted"]:
            return
        if not (shown and shown.draft):
            raise Refused(text.NOT_UNDERSTOOD)
        opens_the_menu = id == MENU and "menu" in shown.draft.page and not shown.browsing.menu
        # Its page may be out of date with no new one sent, if another tap came in the same batch.
        if self._all_that_pages_show() != self._published:
            self.pages.forget_the_views()
            self._renumber(shown, self._draft_for(client))
        if number != f"{self._run}.{shown.number}" and not opens_the_menu:
            raise Stale
        page, actions = shown.draft.page, shown.draft.actions
        is_the_field = "field" in page and id == page["field"]["id"]
        if not 0 <= id < len(actions) or is_the_field != isinstance(typed, str):
            raise Refused(text.NOT_UNDERSTOOD)
        self.table.wake_the_box()
        if session := self._saves.session:
            session.counts.tap = tap
        try:
            actions[id](*([str(typed)[:LONGEST_TEXT]] if is_the_field else []))
        finally:
            if session:
                session.counts.tap = ""
        shown.last_tap, counted["counted"] = tap, True
        # In a hosted game, all that a tap can change beyond its own page is counted elsewhere.
        self.table.changes += not (session and session.game.is_hosted)

    def _connected(self) -> list[str]:
        keys = {client.key for client in self._clients.values()}
        return [phone.name for phone in self._saves.evening.phones if phone.key in keys]

    def _phone_of(self, client: Client) -> Phone | None:
        return next((p for p in self._saves.evening.phones if p.key == client.key), None)

    def _language_of(self, client: Client) -> str:
        """A TV, and a phone whose own we do not speak, have the table's."""
        phone, names = self._phone_of(client), self.table.preferences.settings.library.names
        own = phone.language if phone else client.language
        return own if own in names else self.table.lobby.language

    def _draft_for(self, client: Client) -> Draft:
        language, phone = self._language_of(client), self._phone_of(client)
        if phone:
            return self.pages.for_a_phone(phone, language, self._shown[phone.key].browsing)
        if client.key:
            self._shown.pop(client.key, None)
            client.key, client.knows_the_code = "", False
            client.more |= {"token": None, "notice": text.REMOVED}
        if client.is_claiming and self.table.request:
            return self.pages.for_a_claimant(language)
        client.is_claiming = False
        if client.is_tv and client.knows_the_code:
            return self.pages.for_the_tv(language)
        return self.pages.for_a_stranger(language, client.is_tv, client.knows_the_code)

    def _renumber(self, shown: Shown, draft: Draft) -> None:
        shown.number += shown.draft is None or shown.draft.meaning != draft.meaning
        shown.draft = draft

    def _send_the_page(self, name: str, client: Client, drafts: dict[str, Draft]) -> None:
        draft = drafts.get(client.key) or self._draft_for(client)
        number = 0
        if client.key:
            drafts[client.key] = draft
            self._renumber(self._shown[client.key], draft)
            number = self._shown[client.key].number
        page, message = {**draft.page, "number": f"{self._run}.{number}"}, client.more
        if notice := message.pop("notice", ""):
            page["notice"] = draft.viewer.word(notice)
        if client.words_in is not draft.viewer.language:
            client.words_in = draft.viewer.language
            message["words"] = {key: draft.viewer.word(w) for key, w in text.PAGE_WORDS.items()}
        if message or notice or page != client.sent:
            client.sent, client.more = page, {}
            self._send(name, {**message, "page": page})
