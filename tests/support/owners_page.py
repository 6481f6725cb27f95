"""The owner's page with no browser: it sends what a browser would, and keeps what comes back."""

import json
from base64 import b64decode
from functools import partial
from itertools import count

from device.box.owner_page import text
from tests.support.box import OWN_CODE
from tests.support.party import Party

_numbers = count(1)
CONTROLS = ("button", "switch", "field", "login", "select", "upload", "link")


def open_the_page(party, **more):
    """By the owner's menu, as an owner does. The box is then back where it was."""
    party.box.owners_menu().choose("Owner's page")
    owner = Owner(party, **more).connect(code=party.box.box.one_time_code)
    assert owner.is_in, owner.notice
    return owner


def tour_owners_page(album):
    """The box's own screens about it, for the gallery and the checks of every language."""
    box = album.box().start("deal")
    party = Party(box)
    owner = open_the_page(party)
    box.answer(box.match.bot_answer())
    party.restart()
    owner.connect()
    box.press("up", "a", "a", *OWN_CODE, "a").wait(400).press("a", "menu", "a").close()
    assert not owner.is_in


def pieces_in(pieces, within=""):
    """Each piece at any depth, with the title of its card or the first cell of its row."""
    for piece in pieces:
        yield within, piece
        yield from pieces_in(piece.get("pieces", ()), piece.get("title", within))
        for row in piece.get("rows", ()):
            yield from pieces_in(row["pieces"], row["cells"][0])


def _strings(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict):
        for key in part.keys() - {"kind", "id", "tone", "style", "picture", "gif", "place"}:
            yield from _strings(part[key])
    elif isinstance(part, list):
        for each in part:
            yield from _strings(each)


class Owner:
    """One tab at /owner. After each request, `said` and `fault` are how it ended."""

    def __init__(self, party, address="127.0.0.3", token=None):
        self.party, self.address, self.token = party, address, token
        self.client, self.page, self.messages, self.notice = None, {}, [], ""
        self.said = self.fault = self.outcome = self.ticket = self.download = None

    @property
    def served(self):
        return self.party.box.box.owners_page

    @property
    def is_in(self):
        return bool(self.client) and "pieces" in self.page

    def connect(self, code=None, **hello):
        """`time` and `zone` tell the box the time."""
        self.client, place = f"o{next(_numbers)}", self.page.get("place", [])
        self.party.post(partial(self.served.connect, self.client, self.address, self.receive))
        return self.send({"hello": {"token": self.token, "code": code, "place": place, **hello}})

    def drop(self):
        self.party.post(partial(self.served.drop, self.client))
        self.client = None
        return self.settle()

    def send(self, message):
        self.party.post(partial(self.served.receive, self.client, message))
        return self.settle()

    def settle(self):
        while self.served.worker.wait():
            self.party.post(int)
        return self

    def receive(self, message):
        message = json.loads(json.dumps(message, allow_nan=False))
        self.messages.append(message)
        self.token, self.page = message.get("token", self.token), message.get("page", self.page)
        self.notice = message.get("closed") or message.get("notice") or self.notice
        if message.get("close"):
            self.client = None
        if "done" in message:
            self.outcome, self.said, self.fault = message, message.get("said"), message.get("fault")

    def go(self, *place):
        """A section's key is the name of its module."""
        self.send({"go": [*place]})
        assert text.WENT_WRONG not in self.text, "a bug: see the captured log"
        return self

    def refresh(self):
        self.party.box.wait(1.1)
        return self.settle()

    @property
    def text(self):
        return "\n".join(_strings([self.page.get("pieces"), self.page.get("ask")]))

    def pieces(self, kind, within=""):
        found = pieces_in(self.page["pieces"])
        return [piece for its, piece in found if piece["kind"] == kind and within in ("", its)]

    @property
    def rows(self):
        """The cells of the page's first table."""
        return [row["cells"] for row in self.pieces("table")[0]["rows"]]

    def find(self, label, within=""):
        """The first control whose label starts so, if need be in the card or row of that name."""
        controls = [piece for kind in CONTROLS for piece in self.pieces(kind, within)]
        found = [piece for piece in controls if piece["label"].startswith(label)]
        assert found, f"no {label!r} among {[piece['label'] for piece in controls]}"
        return found[0]

    def request(self, message):
        self.ticket, heard = next(_numbers), len(self.messages)
        self.said = self.fault = self.outcome = None
        return self.send({**message, "ticket": self.ticket})._fetch(heard)

    def tap(self, label, within=""):
        """A link, a switch or a button, twice if need be. A file that comes is in `download`."""
        piece = self.find(label, within)
        if piece["kind"] == "link":
            return self.go(*piece["place"])
        return self.request({"do": piece["id"], "value": not piece.get("on")})

    def set(self, label, value, within=""):
        """A field to this text, a list to the value with this label, or a switch."""
        piece = self.find(label, within)
        value = piece["choices"].index(value) if piece["kind"] == "select" else value
        return self.request({"do": piece["id"], "value": value})

    @property
    def game(self):
        return self.pieces("game")[0]["page"]

    def play(self, label="", typed=None):
        """Tap a button of the game's page, or send its field."""
        game = self.game
        buttons = [b for key in ("choices", "rows", "shortcuts") for b in game.get(key, ())]
        buttons += [*game.get("request", {}).get("buttons", ()), *filter(None, [game.get("back")])]
        found = [game["field"]] if typed is not None else buttons
        found = [button for button in found if button["label"].startswith(label)]
        assert found, f"no {label!r} among {[button['label'] for button in buttons]}"
        return self.request({"do": game["number"], "value": {"tap": found[0]["id"], "text": typed}})

    def answer(self, label):
        """To the question over the page."""
        ask, heard = self.page["ask"], len(self.messages)
        if label == "Cancel":
            return self.send({"cancel": ask["ticket"]})
        at = [answer.startswith(label) for answer in ask["answers"]].index(True)
        return self.send({"answer": at, "ticket": ask["ticket"]})._fetch(heard)

    def upload(self, name, data, label="", stop_at=None):
        """To the page's first place for uploads, or the one with this label."""
        place = next(piece for piece in self.pieces("upload") if piece["label"].startswith(label))
        heard, data = len(self.messages), data.encode() if isinstance(data, str) else data
        self.request({"upload": place["id"], "name": name, "size": len(data)})
        for chunk in [m["chunk"] for m in self.messages[heard:] if "chunk" in m]:
            for start in range(0, len(data) if stop_at is None else stop_at, chunk):
                self.send(data[start : start + chunk])
        return self

    def _fetch(self, heard):
        for name in [m["download"] for m in self.messages[heard:] if "download" in m]:
            while not self.outcome:
                self.send({"more": self.ticket})
            chunks = [b64decode(m["bytes"]) for m in self.messages[heard:] if "bytes" in m]
            self.download = name, b"".join(chunks)
        return self
