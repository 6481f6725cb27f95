"""What the game and the server say to each other over their Unix socket."""

from enum import IntEnum
from struct import Struct
from typing import NamedTuple

HEADER = Struct("!BQI")
"""The kind, the number, and the length of the body that follows."""
CHUNK_MARK = b"\0"
"""Begins a message that is a chunk of a file, and not JSON."""


class Kind(IntEnum):
    """The server numbers its clients and its requests for pictures, and uses no number twice."""

    OPEN_PAGE = 1
    """From the server: a phone or a TV has connected. The body is its IP address."""
    OPEN_SIMULATOR = 2
    """From the server: the simulator's own page has connected."""
    MESSAGE = 3
    """Either way: JSON from or for that client. The server does not read it."""
    CLOSE = 4
    """From the server: that client has gone. From the game: drop it, and the body says why."""
    PICTURE = 5
    """From the server: `[name, seat]` as JSON. From the game: the GIF, or nothing."""
    OPEN_OWNER = 6
    """From the server: a browser has connected to the owner's page. The body is its IP address."""
    LET_IN = 7
    """From the game: that client has given the one-time code, and has the owner's limits."""


class Frame(NamedTuple):
    """One message on the link."""

    kind: Kind
    number: int
    body: bytes = b""

    def packed(self) -> bytes:
        return HEADER.pack(self.kind, self.number, len(self.body)) + self.body


class FrameReader:
    """Cuts a stream of bytes into frames."""

    def __init__(self, longest_body: int) -> None:
        self._longest_body = longest_body
        self._unread = bytearray()

    def feed(self, data: bytes) -> list[Frame]:
        """The frames that are now whole. Raises ValueError if the stream makes no sense."""
        unread, frames = self._unread, []
        unread += data
        while len(unread) >= HEADER.size:
            kind, number, length = HEADER.unpack_from(unread)
            if length > self._longest_body:
                raise ValueError(f"a frame of {length} bytes")
            end = HEADER.size + length
            if len(unread) < end:
                break
            frames.append(Frame(Kind(kind), number, bytes(unread[HEADER.size : end])))
            del unread[:end]
        return frames
