"""The game's end of the link: listens for the server, and posts what it hears to the loop.

The server faces strangers, so nothing that it sends is trusted to be small or well formed.
"""

import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Semaphore, Thread
from typing import Any, Protocol

import msgspec

from device.web.frames import CHUNK_MARK, Frame, FrameReader, Kind
from device.web.limits import MESSAGE_BYTES, OWNERS_MESSAGE_BYTES
from device.web.sender import Sender
from hal.journal import log

MOST_CLIENTS = 1024
WAITING_JOBS = 8
"""With so many in the loop's inbox, reading stops. So a press never waits behind more."""

Job = Callable[[], object]
Send = Callable[[Mapping[str, object]], None]


class Phones(Protocol):
    """The game's side of the phones and the TV. Every call is made on the loop's thread."""

    def serve(self, send: Callable[[str, Any], None], address: str) -> None: ...
    def stop_serving(self) -> None: ...
    def receive(self, client: str, address: str, message: object) -> None: ...
    def drop(self, client: str) -> None: ...
    def picture(self, name: str, seat: int | None) -> bytes | None: ...


class OwnersPage(Protocol):
    """The game's side of the owner's page. Every call is made on the loop's thread."""

    def connect(self, client: str, address: str, send: Callable[[Any], None]) -> None: ...
    def receive(self, client: str, message: object) -> None: ...
    def drop(self, client: str) -> None: ...


class Tab(Protocol):
    """The simulator's side of its own page. It is called on the link's thread."""

    def receive(self, message: object) -> None:
        """Raises ValueError, which says why, for a message that makes no sense."""

    def close(self) -> None: ...


class Link:
    """Serves one box, and one server at a time. `address` is where the players are to go."""

    def __init__(
        self,
        path: Path,
        post: Callable[[Job], None],
        phones: Phones,
        address: str,
        open_tab: Callable[[Send], Tab] | None = None,
        owners_page: Callable[[], OwnersPage] | None = None,
    ) -> None:
        self._owners_page = owners_page
        self._owners: set[int] = set()
        """Those of `_addresses` that are at the owner's page, let in or not."""
        self._let_in: set[int] = set()
        self._path, self._post_to_the_loop = path, post
        self._phones, self._address, self._open_tab = phones, address, open_tab
        self._room = Semaphore(WAITING_JOBS)
        self._closed = False
        self._sender: Sender | None = None
        self._addresses: dict[int, str] = {}
        self._tabs: dict[int, Tab] = {}
        path.unlink(missing_ok=True)
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        self._thread = Thread(target=self._listen, name="link in", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Once the loop has stopped. The server drops its clients, and waits for the next game."""
        self._closed = True
        self._room.release()
        if sender := self._sender:
            sender.hang_up()
        # Only a connection ends a wait in `accept` on every system.
        with socket.socket(socket.AF_UNIX) as knock, suppress(OSError):
            knock.connect(str(self._path))
            self._thread.join()
        self._listener.close()

    def _listen(self) -> None:
        while not self._closed:
            with self._listener.accept()[0] as line:
                sender = self._sender = Sender(line)
                self._post(partial(self._phones.serve, partial(_send, sender), self._address))
                try:
                    self._read(line, sender)
                except (ValueError, RecursionError) as fault:
                    log.warning("The web server sent nonsense, and was hung up on: %s", fault)
                except OSError:
                    pass  # it has died
                sender.close()
            for number in [*self._owners]:
                self._forget(number)
            self._addresses.clear()
            self._let_in.clear()
            while self._tabs:
                self._tabs.popitem()[1].close()
            self._post(self._phones.stop_serving)

    def _read(self, line: socket.socket, sender: Sender) -> None:
        reader = FrameReader(OWNERS_MESSAGE_BYTES)
        while not self._closed and (data := line.recv(64 * 1024)):
            for frame in reader.feed(data):
                self._take(frame, sender)

    def _take(self, frame: Frame, sender: Sender) -> None:
        kind, number, body = frame
        if len(body) > MESSAGE_BYTES and not (kind is Kind.MESSAGE and number in self._let_in):
            raise ValueError(f"a frame of {len(body)} bytes")
        if kind is Kind.MESSAGE:
            self._deliver(number, body, sender)
        elif kind is Kind.CLOSE:
            self._let_in.discard(number)
            self._forget(number)
        elif kind is Kind.PICTURE:
            name, seat = msgspec.json.decode(body, type=tuple[str, int | None])
            self._post(partial(self._send_picture, sender, number, name, seat))
        elif number in self._tabs or number in self._addresses:
            raise ValueError("one client twice")
        elif len(self._addresses) + len(self._tabs) >= MOST_CLIENTS:
            raise ValueError("too many clients")
        elif kind is Kind.OPEN_PAGE:
            self._addresses[number] = body.decode("ascii")
        elif kind is Kind.OPEN_OWNER:
            self._connect_an_owner(number, body.decode("ascii"), sender)
        elif kind is Kind.OPEN_SIMULATOR and self._open_tab:
            self._tabs[number] = self._open_tab(partial(_show, sender, number))
        else:
            raise ValueError(f"a frame of the kind {kind.name}")

    def _connect_an_owner(self, number: int, address: str, sender: Sender) -> None:
        def send(message: Mapping[str, object]) -> None:
            if message.get("let_in"):
                self._let_in.add(number)
                sender.frame(Frame(Kind.LET_IN, number))
            else:
                _send(sender, str(number), message)

        if self._owners_page:
            self._addresses[number] = address
            self._owners.add(number)
            self._tell_the_owners_page(lambda page: page.connect(str(number), address, send))
        else:
            sender.frame(Frame(Kind.CLOSE, number, b"This box has no owner's page."))

    def _tell_the_owners_page(self, tell: Callable[[OwnersPage], None]) -> None:
        if owners_page := self._owners_page:
            self._post(lambda: tell(owners_page()))

    def _deliver(self, number: int, body: bytes, sender: Sender) -> None:
        """A client whose message makes no sense is dropped, and what else it has sent ignored."""
        try:
            is_a_chunk = number in self._let_in and body.startswith(CHUNK_MARK)
            message = body[len(CHUNK_MARK) :] if is_a_chunk else _decoded(body)
            if tab := self._tabs.get(number):
                tab.receive(message)
            elif number in self._owners:
                self._tell_the_owners_page(lambda page: page.receive(str(number), message))
            elif address := self._addresses.get(number):
                self._post(partial(self._phones.receive, str(number), address, message))
        except ValueError as fault:
            sender.frame(Frame(Kind.CLOSE, number, str(fault).encode()))
            self._forget(number)

    def _forget(self, number: int) -> None:
        if tab := self._tabs.pop(number, None):
            tab.close()
        elif number in self._owners:
            self._owners.remove(number)
            del self._addresses[number]
            self._tell_the_owners_page(lambda page: page.drop(str(number)))
        elif self._addresses.pop(number, None):
            self._post(partial(self._phones.drop, str(number)))

    def _send_picture(self, sender: Sender, number: int, name: str, seat: int | None) -> None:
        sender.frame(Frame(Kind.PICTURE, number, self._phones.picture(name, seat) or b""))

    def _post(self, job: Job) -> None:
        def run() -> None:
            try:
                job()
            finally:
                self._room.release()

        if not self._closed:
            self._room.acquire()
            self._post_to_the_loop(run)


def _decoded(body: bytes) -> object:
    try:
        return msgspec.json.decode(body)
    except (ValueError, RecursionError):
        raise ValueError("That is not JSON.") from None


def _send(sender: Sender, client: str, message: Mapping[str, object]) -> None:
    if rest := {key: value for key, value in message.items() if key != "close"}:
        sender.message(int(client), rest)
    if message.get("close"):
        sender.frame(Frame(Kind.CLOSE, int(client), b"The box has ended this connection."))


def _show(sender: Sender, tab: int, message: Mapping[str, object]) -> None:
    sender.message(tab, message)
    sender.wait_until_sent()
