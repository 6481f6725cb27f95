"""One open page that has been let in: its requests, and what comes of each."""

from collections.abc import Callable
from functools import partial
from typing import Any

from device.box.owner_page import text
from device.box.owner_page.outcomes import Ask, Download, Say, Work
from device.box.owner_page.sheet import Sheet
from device.box.owner_page.transfers import CHUNK, CHUNKS_IN_FLIGHT, Incoming, Outgoing
from device.box.owner_page.worker import Worker
from device.box.phones.text import NOT_UNDERSTOOD
from device.box.text import as_a_sentence
from device.errors import Refused
from device.files.backups.layout import LARGEST_ZIP, MB, Home
from device.files.fault_text import TOO_BIG
from device.session.moves import Stale

MOST_REQUESTS = 8
"""That are not yet done."""
DEEPEST_PLACE = 8
Message = dict[str, Any]


class Tab:
    """The browser numbers each request with a ticket, and hears once that it is done."""

    def __init__(
        self,
        send: Callable[[Message], None],
        draft: Callable[[list[str]], Sheet],
        worker: Worker,
        home: Home,
    ) -> None:
        self._send, self._draft, self._worker, self._home = send, draft, worker, home
        self.place: list[str] = []
        self.replies: list[Message] = []
        """They follow the next page, which shows what the requests have done."""
        self.question: tuple[int, Ask] | None = None
        self._sections: dict[int, str] = {}
        """By ticket, for each request that is not yet done, the section that it came from."""
        self._incoming: Incoming | None = None
        self._outgoing: Outgoing | None = None
        self._is_closed = False

    def go(self, place: object) -> None:
        self.place = _place_in(place)

    def receive(self, message: object) -> bool:
        """False for one that no page of ours would send."""
        match message:
            case bytes(chunk):
                return self._take(chunk)
            case {"go": list(place)}:
                self.go(place)
            case {"do": str(id), "ticket": int(ticket), **rest} if self._begin(ticket):
                self._follow(ticket, partial(self._do, id, rest.get("value")))
            case {
                "upload": str(id),
                "ticket": int(ticket),
                "name": str(name),
                "size": int(size),
                **rest,
            } if size >= 0 and not self._incoming and self._begin(ticket):
                # Files that wait their turn still go in once the owner has turned elsewhere.
                place = _place_in(rest.get("place", self.place))
                self._attempt(ticket, partial(self._expect, ticket, place, id, name, size))
            case {"answer": int(answer), "ticket": int(ticket)}:
                self._answer(ticket, answer)
            case {"more": int(ticket)}:
                self._send_more(ticket)
            case {"cancel": int(ticket)}:
                self._cancel(ticket)
            case _:
                return False
        return True

    def close(self) -> None:
        """Work that has begun is finished. Nothing more is sent, and a part of a file goes."""
        self._is_closed = True
        for ticket in [*self._sections]:
            self._cancel(ticket)

    def _begin(self, ticket: int) -> bool:
        if ticket in self._sections or len(self._sections) >= MOST_REQUESTS:
            return False
        self._sections[ticket] = self.place[0] if self.place else ""
        return True

    def _do(self, id: str, value: object) -> object:
        action = self._draft(self.place).controls.actions.get(id)
        if not action:
            raise Stale
        return action(value)

    def _attempt(self, ticket: int, step: Callable[[], object]) -> None:
        """If it fails, the request is over. After a bug the box also apologises on its screen."""
        try:
            step()
        except Refused as refusal:
            said = text.OUT_OF_DATE if isinstance(refusal, Stale) else as_a_sentence(refusal.words)
            self._finish(ticket, fault=said)
        except Exception:
            self._finish(ticket, fault=text.WENT_WRONG)
            raise

    def _follow(self, ticket: int, step: Callable[[], object]) -> None:
        self._attempt(ticket, lambda: self._carry_out(ticket, step()))

    def _carry_out(self, ticket: int, outcome: object) -> None:
        match outcome:
            case Work(job, then):
                self._worker.run(job, lambda result: self._follow(ticket, lambda: then(result())))
            case Ask() if not (self._is_closed or self.question):
                self.question = ticket, outcome
                self.replies.append({})
            case Ask():
                raise Stale
            case Download(name) if not self._is_closed:
                if self._outgoing:
                    self._cancel(self._outgoing.ticket)
                self._outgoing = Outgoing(ticket, outcome)
                self._send({"download": name, "size": self._outgoing.size, "ticket": ticket})
            case Say(words, None):
                self._finish(ticket, said=words)
            case Say(words, tuple(place)):
                self.go([self._sections[ticket], *place])
                self._finish(ticket, said=words, place=self.place)
            case _:
                self._finish(ticket)

    def _finish(self, ticket: int, **reply: object) -> None:
        if self._incoming and self._incoming.ticket == ticket:
            self._worker.run(self._incoming.discard, lambda _: None)
            self._incoming = None
        if self._outgoing and self._outgoing.ticket == ticket:
            self._outgoing = None
        if self._sections.pop(ticket, None) is not None:
            self.replies.append({"done": ticket, **reply})

    def _answer(self, ticket: int, answer: int) -> None:
        if self.question and self.question[0] == ticket:
            actions, self.question = [*self.question[1].answers.values()], None
            if 0 <= answer < len(actions):
                self._follow(ticket, actions[answer])
            else:
                self._finish(ticket, fault=NOT_UNDERSTOOD)

    def _cancel(self, ticket: int) -> None:
        """Only what waits for the browser. A file that has arrived whole is seen through."""
        incoming, outgoing, question = self._incoming, self._outgoing, self.question
        if question and question[0] == ticket:
            self.question = None
        elif not (
            (incoming and incoming.ticket == ticket and incoming.heard < incoming.size)
            or (outgoing and outgoing.ticket == ticket)
        ):
            return
        self._finish(ticket, cancelled=True)

    def _expect(self, ticket: int, place: list[str], id: str, name: str, size: int) -> None:
        upload = self._draft(place).controls.uploads.get(id)
        if not upload:
            raise Stale
        upload.check(name, size)
        if size > LARGEST_ZIP:
            raise Refused(TOO_BIG(most=LARGEST_ZIP // MB))
        self._incoming = Incoming(ticket, upload, name, size, self._home.uploads)
        if size:
            self._send({"got": 0, "ticket": ticket, "chunk": CHUNK, "ahead": CHUNKS_IN_FLIGHT})
        else:
            self._write(self._incoming, b"")

    def _take(self, chunk: bytes) -> bool:
        """Chunks may still be on their way when an upload fails or is cancelled."""
        incoming = self._incoming
        if incoming and not incoming.takes(chunk):
            self._finish(incoming.ticket)
            return False
        if incoming:
            self._write(incoming, chunk)
        return True

    def _write(self, incoming: Incoming, chunk: bytes) -> None:
        def go_on(written: Callable[[], int]) -> None:
            if incoming is self._incoming:
                incoming.written = written()
                if not self._is_closed:
                    self._send({"got": incoming.written, "ticket": incoming.ticket})
                if incoming.written == incoming.size:
                    self._carry_out(incoming.ticket, incoming.upload.action(incoming.received))

        self._worker.run(
            partial(incoming.write, chunk),
            lambda written: self._attempt(incoming.ticket, partial(go_on, written)),
        )

    def _send_more(self, ticket: int) -> None:
        outgoing = self._outgoing
        if not outgoing or outgoing.ticket != ticket or outgoing.is_reading:
            return

        def go_on(read: Callable[[], str]) -> None:
            outgoing.is_reading = False
            if outgoing is not self._outgoing:
                return
            if chunk := read():
                self._send({"bytes": chunk, "ticket": ticket})
            else:
                self._finish(ticket)

        outgoing.is_reading = True
        self._worker.run(outgoing.read, lambda read: self._attempt(ticket, partial(go_on, read)))


def _place_in(given: object) -> list[str]:
    parts = given[:DEEPEST_PLACE] if isinstance(given, list) else []
    return [part for part in parts if isinstance(part, str)]
