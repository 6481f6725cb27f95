"""One connection from a browser, held to the limits from its first byte."""

import asyncio
import socket
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode
from websockets.protocol import Event, State

from device.web import limits
from device.web.admission import Admission, Peer
from device.web.frames import Kind
from device.web.limits import Allowance

PARTING_SECONDS = 1
"""How long a dropped client has to read why."""
PARSED_AT_ONCE = 512
"""In bytes, so that a flood is cut off within a few dozen frames."""
KERNEL_BUFFER = 32 * 1024
"""Left alone, the kernel would keep megabytes for a client that does not read."""


class Client(ServerConnection):
    """A request for a file, or a socket. Nothing here ever waits for the browser."""

    def __init__(self, admission: Admission, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._admission = admission
        self._admitted = False
        self._bytes = Allowance(limits.BYTES)
        self._stalled: asyncio.TimerHandle | None = None
        self.dropped = False
        self.messages = Allowance(limits.MESSAGES)
        self.peer = Peer("", "")
        self.opens_as = Kind.OPEN_PAGE
        self.is_let_in = False

    def let_in(self) -> None:
        """The larger size holds from the message after next, which is soon enough for an upload."""
        if self.opens_as is Kind.OPEN_OWNER:
            self.is_let_in, self.protocol.max_message_size = True, limits.OWNERS_MESSAGE_BYTES
            self._bytes = Allowance(limits.OWNERS_BYTES)
            self.messages = Allowance(limits.OWNERS_MESSAGES)

    def tell(self, json: bytes) -> None:
        if self.transport.is_closing():
            return
        broadcast([self], json, text=True)
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.transport.abort()

    def drop(self, why: str, code: CloseCode = CloseCode.POLICY_VIOLATION) -> None:
        if self.dropped:
            return
        self.dropped = True
        if self.state is State.OPEN and not self.transport.is_closing():
            self.protocol.fail(code, why)
            self.send_data()
        self.loop.call_later(PARTING_SECONDS, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # A connection that was reset at once has no address left.
        if self.remote_address and self.local_address:
            self.peer = Peer(self.remote_address[0], self.local_address[0])
            self._admitted = self._admission.enter(self.peer)
        if self._admitted:
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._admitted:
            self._admission.leave(self.peer)

    def data_received(self, data: bytes) -> None:
        if not self._bytes.take(len(data)):
            self._admission.note_a_flood(self.peer)
            self.transport.abort()
            return
        for start in range(0, len(data), PARSED_AT_ONCE):
            if not self.dropped:
                super().data_received(data[start : start + PARSED_AT_ONCE])

    def process_event(self, event: Event) -> None:
        if self.request is None or self.messages.take():
            super().process_event(event)
        else:
            self._admission.note_a_flood(self.peer)
            self.drop("Too many messages a second.")

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(limits.UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()
