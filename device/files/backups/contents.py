"""The files of a backup, read a piece at a time from where they lie, so that none is in memory."""

import hashlib
import io
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any

from device.errors import Refused
from device.files.backups import text
from device.files.strings import excerpt

PIECE = 1 << 18


class Unreadable(Refused):
    """The disk would not give the file, which may be sound all the same."""


def cannot_read(name: str, error: OSError) -> Refused:
    return Unreadable(text.CANNOT_READ(file=excerpt(name), cause=error.strerror))


def changed(name: str) -> Refused:
    return Refused(text.CHANGED(file=excerpt(name)))


class Contents:
    """Of one file. Each reading gives the same bytes as the first, or ends in a refusal."""

    def __init__(self, name: str, size: int, source: Callable[[], Iterable[bytes]]) -> None:
        self.size = size
        self._name, self._source, self._sha256 = name, source, ""

    def pieces(self) -> Iterator[bytes]:
        """Never more bytes than `size`."""
        digest, left = hashlib.sha256(), self.size
        for piece in self._source():
            left -= len(piece)
            if left < 0:
                break
            digest.update(piece)
            yield piece
        if left or self._sha256 not in ("", digest.hexdigest()):
            raise changed(self._name)
        self._sha256 = digest.hexdigest()

    def sha256(self) -> str:
        for _ in () if self._sha256 else self.pieces():
            pass
        return self._sha256

    def read(self) -> bytes:
        whole = io.BytesIO()  # `join` would hold it twice
        whole.writelines(self.pieces())
        return whole.getvalue()


def in_memory(data: bytes) -> Contents:
    return Contents("", len(data), lambda: pieces_of(io.BytesIO(data)))


def on_disk(path: Path) -> Contents:
    return Contents(path.name, path.stat().st_size, lambda: pieces_of(open_lightly(path)))


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, PIECE), b"")


class Files(Mapping[str, bytes]):
    """By name. Looking one up reads it whole, so whatever may be large goes by `contents`."""

    def __init__(self, files: Mapping[str, bytes | Contents]) -> None:
        self.contents: dict[str, Contents] = {
            name: file if isinstance(file, Contents) else in_memory(file)
            for name, file in (files.contents if isinstance(files, Files) else files).items()
        }

    def __getitem__(self, name: str) -> bytes:
        return self.contents[name].read()

    def __contains__(self, name: object) -> bool:
        return name in self.contents

    def __iter__(self) -> Iterator[str]:
        return iter(self.contents)

    def __len__(self) -> int:
        return len(self.contents)

    def __or__(self, other: Mapping[str, bytes | Contents]) -> "Files":
        return Files(self.contents | Files(other).contents)

    def only(self, is_wanted: Callable[[str], bool]) -> "Files":
        return Files({name: file for name, file in self.contents.items() if is_wanted(name)})


def open_lightly(path: Path) -> IO[bytes]:
    """Needs no closing. A failure to read raises Unreadable."""
    return io.BufferedReader(_Reopened(path))


class _Reopened(io.RawIOBase):
    """Open only during each read.

    Windows cannot replace a file that is open, and Linux cannot make its partition read-only after.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._at = path, 0
        try:
            self._size = path.stat().st_size
        except OSError as error:
            raise cannot_read(path.name, error) from None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        """A damaged archive may point anywhere, which is no fault of the disk."""
        self._at = min(max(0, (0, self._at, self._size)[whence] + offset), self._size)
        return self._at

    def readinto(self, buffer: Any) -> int:
        try:
            with self._path.open("rb") as file:
                file.seek(self._at)
                count = file.readinto(buffer)
        except OSError as error:
            raise cannot_read(self._path.name, error) from None
        self._at += count
        return count
