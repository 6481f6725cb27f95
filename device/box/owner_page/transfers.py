"""A file on its way in or out, a chunk at a time. All that touches the disk runs in the worker."""

import shutil
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from device.box.owner_page.outcomes import Download, Received
from device.box.owner_page.sheet import Upload
from device.files.backups.contents import Contents, in_memory
from device.files.backups.memory_card import cannot_write

CHUNK = 32 * 1024
CHUNKS_IN_FLIGHT = 2
"""A browser sends no more until one has been written, so that no queue on the way can fill."""


class Incoming:
    """It is gathered in the data folder, where nothing reads it until it is whole."""

    def __init__(self, ticket: int, upload: Upload, name: str, size: int, spool: Path) -> None:
        self.ticket, self.upload, self._name, self.size = ticket, upload, name, size
        self.heard = self.written = 0
        """In bytes."""
        self._spool = spool
        self._folder: Path | None = None
        self._file: BinaryIO | None = None

    def takes(self, chunk: bytes) -> bool:
        """False if no browser of ours would send it."""
        is_due = len(chunk) == min(CHUNK, self.size - self.heard) > 0
        self.heard += len(chunk)
        return is_due and self.heard - self.written <= CHUNKS_IN_FLIGHT * CHUNK

    def write(self, chunk: bytes) -> int:
        """Returns the bytes written so far. Raises Refused."""
        try:
            if not self._file:
                self._spool.mkdir(exist_ok=True)
                self._folder = Path(tempfile.mkdtemp(dir=self._spool))
                self._file = self.received.path.open("xb")
            self._file.write(chunk)
            if (written := self._file.tell()) == self.size:
                self._file.close()
        except OSError as error:
            raise cannot_write(error) from None
        return written

    @property
    def received(self) -> Received:
        assert self._folder
        return Received(self._name, self._folder / "upload", self.size)

    def discard(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
        if self._file:
            self._file.close()


class Outgoing:
    """The browser asks for each chunk, so a slow one makes nothing pile up."""

    def __init__(self, ticket: int, download: Download) -> None:
        data = download.data
        contents = data if isinstance(data, Contents) else in_memory(data)
        self.ticket, self.size, self._chunks = ticket, contents.size, _chunks_of(contents)
        self.is_reading = False

    def read(self) -> str:
        """In base64, and empty at the end. Raises Refused."""
        return b64encode(next(self._chunks, b"")).decode()


def _chunks_of(contents: Contents) -> Iterator[bytes]:
    for piece in contents.pieces():
        for start in range(0, len(piece), 2 * CHUNK):
            yield piece[start : start + 2 * CHUNK]
