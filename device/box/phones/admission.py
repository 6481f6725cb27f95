"""Lets a phone or a TV in: by its token, by the table's code, or once the table has agreed."""

from collections.abc import Mapping
from typing import Any

from device.box.phones import seating, text
from device.box.phones.browsers import LONGEST_TEXT, Client, Shown
from device.box.phones.door import key_of, new_token
from device.box.phones.table import Request, Table
from device.errors import Refused
from device.language.names import code_of
from device.network import THIS_COMPUTER
from device.session.evening import Phone
from device.store import keys
from device.store.store import Store

MOST_TVS = 8
"""Of those elsewhere than on this computer. The one that was let in longest ago makes way."""


class Admission:
    """It shares the open pages with `Phones`: `clients` by socket, and `shown` by token's key."""

    def __init__(
        self, table: Table, store: Store, clients: Mapping[str, Client], shown: dict[str, Shown]
    ) -> None:
        self._table, self._saves, self._store = table, table.saves, store
        self._clients, self._shown = clients, shown

    def greet(self, address: str, is_tv: bool, hello: Mapping[Any, Any]) -> Client:
        settings, wanted = self._table.preferences.settings, hello.get("languages")
        wanted = wanted[:16] if isinstance(wanted, list) and not is_tv else []
        codes = [code_of(each[:32]) for each in wanted if isinstance(each, str)]
        known = (code for code in codes if code in settings.library.names)
        return Client(address, is_tv, next(known, ""))

    def recognise(self, client: Client, token: object, code: object) -> None:
        """By the token that it was given before, or else by the table's code."""
        key = key_of(token) if isinstance(token, str) else ""
        tvs = self._store.recall(keys.TV_KEYS, list[str](), list[str]) if client.is_tv else []
        phone = next((p for p in self._saves.evening.phones if p.key == key), None)
        if client.is_tv and (key in tvs or client.address == THIS_COMPUTER):
            client.knows_the_code = True
        elif phone and not client.is_tv:
            self.welcome_back(client, phone)
        elif key:
            client.more["token"] = None
        if isinstance(code, str) and code and not (client.key or client.knows_the_code):
            self._check(code, client)
            client.knows_the_code = True
            if client.is_tv:
                client.more["token"], key = new_token()
                self._store.keep(keys.TV_KEYS, [*tvs, key][-MOST_TVS:])

    def _check(self, code: str, client: Client) -> None:
        neighbours = {
            c.key for c in self._clients.values() if c.key and c.address == client.address
        }
        self._table.door.check(code[:LONGEST_TEXT], client.address, len(neighbours))

    def welcome_back(self, client: Client, phone: Phone) -> None:
        """After a power cut, that is enough to carry on with its game."""
        client.key = phone.key
        self._table.carry_on()
        if self._table.lobby.is_opening:
            self._table.lead_the_lid()
        session, shown = self._saves.session, self._shown.setdefault(phone.key, Shown())
        client.more["last_tap"] = shown.last_tap or (session and session.counts.notes.tap) or None

    def knock(self, client: Client, code: str, name: str, drinking: object) -> None:
        """Somebody has filled in the form for joining."""
        if client.key or client.is_tv or client.is_claiming:
            raise Refused(text.NOT_UNDERSTOOD)
        client.knows_the_code = False  # it may have changed, and must then be typed
        self._check(code, client)
        client.knows_the_code = True
        if self._saves.evening.is_locked:
            raise Refused(text.LOCKED)
        self.join(client, name[:LONGEST_TEXT], drinking if isinstance(drinking, bool) else None)

    def join(self, client: Client, typed: str, drinking: bool | None) -> None:
        table, saves = self._table, self._saves
        if table.is_hosted and (name := self._team_whose_phone_is_gone(typed)):
            self._claim(client, name, drinking)
            return
        name = seating.checked_name(typed, saves, table.longest_name)
        table.wake_the_box()
        table.carry_on()
        if saves.session and saves.session.is_over and not table.is_hosted:
            table.close_the_game()
        if table.lobby.is_opening and not saves.session:
            self._settle_who_is_playing(name)
        if saves.session and (player := saves.session.roster.player(name)):
            self._claim(client, player.name, drinking)
            return
        carried_over = saves.evening.earlier_guest(name) is not None
        if drinking is False:
            seating.note_not_drinking(name, self._saves)
        person = seating.sit_down(name, saves)
        self._give_a_token(client, person.name)
        self._shown[client.key].browsing.carried_over = carried_over

    def _team_whose_phone_is_gone(self, typed: str) -> str:
        """Over a long night a battery runs out, and somebody else in the team takes over."""
        session, phone = self._saves.session, self._saves.evening.phone_of(typed)
        is_gone = phone and phone.name not in self._saves.connected()
        return phone.name if phone and is_gone and session and session.roster.player(typed) else ""

    def _settle_who_is_playing(self, name: str) -> None:
        """A stranger starts a new table, as pressing only A through the first screens would."""
        saves, evening = self._saves, self._saves.evening
        if evening.is_in_use and not (evening.knows(name) or saves.near_their_limit()):
            saves.new_table()
            saves.evening.code = evening.code  # their friends are scanning it too
        self._table.lead_the_lid()

    def _claim(self, client: Client, name: str, drinking: bool | None) -> None:
        """That name has a seat in the game already, so the table is asked at the box."""

        def grant() -> None:
            client.is_claiming = False
            if drinking is False:
                seating.note_not_drinking(name, self._saves)
            if earlier := self._saves.evening.phone_of(name):
                self._saves.evening.phones.remove(earlier)
            self._give_a_token(client, name)
            if self._saves.session:
                self._saves.session.note_limits()

        def deny() -> None:
            client.is_claiming, client.more["notice"] = False, text.NOT_ALLOWED

        def is_open() -> bool:
            return any(each is client for each in self._clients.values())

        question, yes = text.CLAIMS_A_SEAT(name=name), text.LET_IT(name=name)
        self._table.ask(Request(name, question, yes, text.REFUSE, grant, deny, is_open, False))
        client.is_claiming = True

    def _give_a_token(self, client: Client, name: str) -> None:
        client.more["token"], client.key = new_token()
        self._saves.evening.phones.append(Phone(name, client.key, client.language))
        self._shown[client.key] = Shown()
        self._saves.keep_evening()
