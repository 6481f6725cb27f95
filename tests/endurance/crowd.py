"""Phones and a TV that come and go at random. Whatever they are sent is searched for secrets."""

import json
import re
from collections import Counter, deque
from contextlib import suppress
from uuid import uuid4

from device.box.screens.text import UNDO
from device.errors import Refused
from device.language import Viewer
from device.language.names import SHIPPED
from tests.support.party import Browser, Party
from tests.support.tapping import typed

NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Finn")
MOST_OPEN = 7
ONES_OWN = re.compile(r"zq\d+x")
"""Each phone types words that nobody else could, so that they can be traced."""


class Guest(Browser):
    """`name` is the one that it joined under, whatever the box says later."""

    def __init__(self, party, name="", **more):
        super().__init__(party, **more)
        self.name, self.messages, self.last_sent = name, deque(maxlen=1), None

    def message_for(self, button, **more):
        """A count would give the same ids again in each fork."""
        return super().message_for(button, **more) | {"id": uuid4().hex}

    def send(self, message):
        self.party.on_sending(self, message)
        if "tap" in message:
            self.last_sent = message
        return super().send(message)

    def receive(self, message):
        assert "page" in message, f"a sound message was hung up on: {message}"
        super().receive(message)
        self.party.on_receiving(self)
        self.party.seen[self.page["kind"]] += 1
        assert self.page["kind"] != "asked" or self.choices or "field" in self.page, self.page
        require_no_secret_of_another(self, self.party.box.box.session)

    def forget(self):
        if self.client:
            self.drop()
        self.party.guests.remove(self)


def require_no_secret_of_another(guest, session):
    page, sent = guest.page, json.dumps(guest.messages[-1], ensure_ascii=False)
    own = guest.name if guest.token else ""
    assert page.get("me", {"name": own})["name"] == own, f"{own!r} has another's page: {page}"
    others = {other.token for other in guest.party.guests} - {guest.token, None}
    assert not any(token in sent for token in others), "another's token was sent"
    if not session:
        return
    match, seat = session.match, session.roster.seat_of(own) if own else None
    if shown := [card["picture"]["name"] for card in page.get("secret", ())]:
        assert seat is not None, f"{own!r} has no seat, but a secret"
        held = match.game.show.secret(match.state, match.secret_of(match.state.players[seat]))
        assert shown == [card.picture for card in held], f"{own!r} has another's secret"
        guest.party.seen["secret"] += 1
    sealed = match.round.sealed if match.round else {}
    assert "sealed" not in page or any(player.id == seat for player in sealed), page
    for player, answer in sealed.items():
        if player.id != seat and ONES_OWN.fullmatch(str(answer)):
            assert answer not in sent, f"{own!r} can read {player.name}'s answer: {page}"
            guest.party.seen["sealed"] += 1
    if match.round and match.prompt.id == "typed":
        answer = session.crib(Viewer(has_a_page=True))
        assert not answer or answer not in sent, f"{own!r} can read the night's answer: {page}"


class Crowd(Party):
    """`on_sending` and `on_receiving` are for whoever wants to listen in."""

    def __init__(self, box, rng):
        self.rng, self.guests, self.seen, self.is_hasty = rng, [], Counter(), False
        self.on_sending = self.on_receiving = lambda *_: None
        super().__init__(box)

    def post(self, job):
        """People do not always wait for the lights, the bots or the count to three."""
        if self.is_hasty:
            self.box.box.inbox.post(job)
            self.box.box.handle(None)
        else:
            super().post(job)

    def open_a_page(self, name="", **more):
        language, address = self.rng.choice([*SHIPPED]), f"127.0.0.{self.rng.randrange(2, 9)}"
        guest = Guest(self, name, **{"language": language, "address": address} | more)
        self.guests.append(guest)
        return guest.connect()

    def gather(self, count):
        self.open_a_page(role="tv", address="127.0.0.1")
        for name in NAMES[:count]:
            self.open_a_page(name).join(name)
        return self

    def host_a_night(self):
        """As the owner's page does."""
        table = self.phones.table
        with suppress(Refused):
            table.lobby.setting_up(self.box.box.packs.all[0]).begin()
            table.lead_the_lid()
        self.box.wait(0.1)

    def after_a_restart(self):
        self.browsers.clear()
        for guest in self.guests:
            guest.client = None
        self.serve()

    def go_home(self):
        for guest in [*self.guests]:
            guest.forget()

    def move(self):
        """One of them does one thing. Returns how many taps it took."""
        self.is_hasty, taps = self.rng.random() < 0.2, self.seen["taps"]
        deeds = {
            self._play: 58,
            self._browse: 12,
            self._come_back: 12,
            self._drop: 4,
            self._join_or_claim: 4,
            self._tap_an_old_page: 3,
            self._ask_to_undo: 2,
            self._open_a_second_tab: 2,
            self._wait: 3,
        }
        [deed] = self.rng.choices([*deeds], deeds.values())
        if deed():
            self.seen[deed.__name__.strip("_")] += 1
        self.browsers = {guest.client: guest for guest in self.guests if guest.client}
        return self.seen["taps"] - taps

    def _any(self, is_fit):
        fit = [guest for guest in self.guests if is_fit(guest)]
        return self.rng.choice(fit) if fit else None

    def _any_seated(self, is_fit=bool):
        return self._any(lambda g: g.client and g.token and g.role == "phone" and is_fit(g))

    def _tap(self, guest, button, **more):
        """Now and then it arrives twice, as from a shaky thumb."""
        message = guest.message_for(button, **more)
        self.seen["taps"] += 1
        if self.rng.random() < 0.1:
            self.is_hasty = True
            guest.send(message)
            self.send_in_vain(guest, message)
            self.box.script.settle()
        else:
            guest.send(message)
        return guest

    def send_in_vain(self, guest, message):
        was_hasty, self.is_hasty = self.is_hasty, True
        self.box.box.handle(None)
        session = self.box.box.session
        steps = session and session.steps
        guest.send(message)
        self.is_hasty = was_hasty
        assert (session and session.steps) == steps, f"it counted twice: {message}"

    def _play(self):
        guest = self._any_seated(lambda g: g.choices or g.page.keys() & {"field", "request"})
        if not guest:
            guest = self._any_seated(lambda g: "back" in g.page)
            return guest and self._tap(guest, guest.page["back"])
        page, rng = guest.page, self.rng
        if "request" in page:
            return self._tap(guest, rng.choice(page["request"]["buttons"]))
        if (field := page.get("field")) and (rng.random() < 0.8 or not guest.choices):
            is_words = "lowest" not in field and not field.get("figures")
            text = f"zq{rng.randrange(10**6)}x" if is_words else typed(field, rng)
            return self._tap(guest, field, text=text)
        return self._tap(guest, rng.choice([guest.choices[0], rng.choice(guest.choices)]))

    def _browse(self):
        """The rows that leave or end a game are tapped seldom, or none would get far."""
        if not (guest := self._any_seated()):
            return None
        page = guest.page
        buttons = [page[key] for key in ("menu", "back") if key in page]
        buttons += page.get("rows", [])[: None if self.rng.random() < 0.2 else 3]
        return self._tap(guest, self.rng.choice(buttons + page.get("shortcuts", [])))

    def _ask_to_undo(self):
        if not (guest := self._any_seated(lambda g: "menu" in g.page and "me" in g.page)):
            return None
        self._tap(guest, guest.page["menu"])
        undo = self.phones.pages.viewer(guest.page["language"]).word(UNDO)
        rows = [row for row in guest.page.get("rows", ()) if row["label"] == undo]
        return rows and self._tap(guest, rows[0])

    def _tap_an_old_page(self):
        if guest := self._any_seated(lambda g: g.last_sent):
            self.send_in_vain(guest, guest.last_sent)
        return guest

    def _drop(self):
        guest = self._any(lambda g: g.client)
        return guest and guest.drop()

    def _come_back(self):
        guest = self._any(lambda g: not g.client)
        return guest and guest.connect()

    def _open_a_second_tab(self):
        if guest := self._any_seated():
            self._make_room()
            self.open_a_page(guest.name, token=guest.token)
        return guest

    def _join_or_claim(self):
        """A name that has a seat in the game already is a claim, which the box must confirm."""
        self._make_room()
        session = self.box.box.session
        seated = session.roster.people if session and self.rng.random() < 0.6 else ()
        name = self.rng.choice(seated or NAMES)
        guest = self.open_a_page(name).join(name, self.rng.choice([None, True, False]))
        self.seen["claim"] += guest.page["kind"] == "watching" and not guest.token
        return guest

    def _make_room(self):
        while len(self.guests) >= MOST_OPEN:
            phones = [guest for guest in self.guests if guest.role == "phone"]
            tabs = Counter(guest.token for guest in phones)
            max(phones, key=lambda g: (not g.token, tabs[g.token], self.rng.random())).forget()

    def _wait(self):
        return self.box.wait(self.rng.choice([1, 5, 20]))
