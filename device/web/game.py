"""The server's end of the link: passes messages between the clients and the game."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import monotonic

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from device.web.client import Client
from device.web.frames import Frame, FrameReader, Kind
from device.web.picture_cache import PictureCache

LONGEST_FRAME = 16 * 1024 * 1024
UNREAD_BYTES = 256 * 1024
"""A game this far behind is sent no more messages: whoever sends one is dropped."""
FIRST_RETRY, RETRY_FOR_A_REQUEST, SLOWEST_RETRY = 0.02, 0.25, 5.0
"""Between the first and the slowest, a pause is a fifth of the time that the game has been away."""
SHORTEST_LINK = 1.0
"""A game that hangs up sooner has not come back."""
PATIENCE = 3.0
"""Seconds that a request waits for a game that is starting, or for its picture."""


class Game(asyncio.Protocol):
    """There is one for the life of the server, however often the game starts again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._numbers = count(1)
        self._clients: dict[int, Client] = {}
        self._asked: dict[int, asyncio.Future[bytes]] = {}
        self._fetching: dict[str, asyncio.Future[bytes]] = {}
        self._pictures = PictureCache()
        self._link: asyncio.Transport | None = None
        self._reader = FrameReader(LONGEST_FRAME)
        self._linked, self._unlinked = asyncio.Event(), asyncio.Event()
        self._waiting = 0
        """Requests that wait for the link."""
        self._wanted = asyncio.Event()

    async def stay_linked(self) -> None:
        away_since = monotonic()
        while True:
            tried_at = monotonic()
            with suppress(OSError):
                await asyncio.get_running_loop().create_unix_connection(
                    lambda: self, str(self._path)
                )
                await self._unlinked.wait()
                if monotonic() - tried_at > SHORTEST_LINK:
                    away_since = monotonic()
            await self._pause((monotonic() - away_since) / 5)

    async def _pause(self, seconds: float) -> None:
        """The first request that needs the game ends it."""
        longest = RETRY_FOR_A_REQUEST if self._waiting else SLOWEST_RETRY
        self._wanted.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(min(max(seconds, FIRST_RETRY), longest)):
                await self._wanted.wait()

    async def wait_until_linked(self) -> None:
        """Raises TimeoutError."""
        if not self._waiting:
            self._wanted.set()
        self._waiting += 1
        try:
            async with asyncio.timeout(PATIENCE):
                await self._linked.wait()
        finally:
            self._waiting -= 1

    async def relay(self, client: Client) -> None:
        """Until the client has gone."""
        link, number = self._link, next(self._numbers)
        if link is None:
            client.drop("The game is not running.", CloseCode.SERVICE_RESTART)
            return
        self._clients[number] = client
        self._send(Frame(client.opens_as, number, client.peer.address.encode()))
        try:
            while True:
                message = await client.recv(decode=False)
                # An upload gives way first, so that it can cost no phone its socket.
                if self._is_behind(UNREAD_BYTES // 2 if client.is_let_in else UNREAD_BYTES):
                    client.drop("The game is busy.", CloseCode.TRY_AGAIN_LATER)
                # An empty one is a page's keep-alive, since a browser cannot send a ping.
                if message and not client.dropped:
                    self._send(Frame(Kind.MESSAGE, number, message))
        except ConnectionClosed:
            pass
        finally:
            del self._clients[number]
            if link is self._link:
                self._send(Frame(Kind.CLOSE, number))

    async def picture(self, name: str, seat: int | None) -> bytes:
        """Empty if there is no such picture. Raises TimeoutError if the game does not answer."""
        key = json.dumps([name, seat])
        if gif := self._pictures.get(key):
            return gif
        # Every phone in the room asks for a question's picture in the same moment.
        if key not in self._fetching:
            self._fetching[key] = asyncio.ensure_future(self._fetch(key))
            self._fetching[key].add_done_callback(lambda _: self._fetching.pop(key))
        return await asyncio.shield(self._fetching[key])

    async def _fetch(self, key: str) -> bytes:
        await self.wait_until_linked()
        if self._is_behind():
            raise TimeoutError
        number = next(self._numbers)
        answer = self._asked[number] = asyncio.Future[bytes]()
        self._send(Frame(Kind.PICTURE, number, key.encode()))
        try:
            gif = await asyncio.wait_for(answer, PATIENCE)
        finally:
            del self._asked[number]
        if gif:
            self._pictures.keep(key, gif)
        return gif

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._link, self._reader = transport, FrameReader(LONGEST_FRAME)
        self._unlinked.clear()
        self._linked.set()

    def connection_lost(self, exc: Exception | None) -> None:
        """The next game knows none of these clients, and may have other pictures."""
        self._link, self._pictures = None, PictureCache()
        self._linked.clear()
        self._unlinked.set()
        for client in self._clients.values():
            client.drop("The game is starting again.", CloseCode.SERVICE_RESTART)

    def data_received(self, data: bytes) -> None:
        for kind, number, body in self._reader.feed(data):
            if (answer := self._asked.get(number)) and not answer.done():
                answer.set_result(body)
            elif client := self._clients.get(number):
                if kind is Kind.MESSAGE:
                    client.tell(body)
                elif kind is Kind.LET_IN:
                    client.let_in()
                else:
                    client.drop(body.decode())

    def _is_behind(self, most: int = UNREAD_BYTES) -> bool:
        return self._link is None or self._link.get_write_buffer_size() > most

    def _send(self, frame: Frame) -> None:
        if self._link and not self._link.is_closing():
            self._link.write(frame.packed())
