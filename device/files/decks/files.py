"""Opens a deck or a database, packed or not, within the size limit."""

import gzip
import io
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from device.files import fault_text
from device.files.decks import deck_text, limits
from device.files.plaintext import is_rich_text
from device.files.unusable import Unusable, blaming, cut_off, damaged
from device.language import Large

_GZIP = b"\x1f\x8b"
_OTHER_FILES = {
    b"PK\x03\x04": deck_text.UNPACK_OR_SAVE,
    b"\xd0\xcf\x11\xe0": deck_text.SAVE_AS_TEXT,
    b"\xfd7zXZ": deck_text.UNPACK,
    b"BZh91AY": deck_text.UNPACK,
    b"%PDF": deck_text.SAVE_AS_TEXT,
}
"""The advice, by how the file begins."""


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Whatever goes wrong while the file is open becomes a refusal that names it."""
    with blaming(path):
        try:
            with path.open("rb") as file:
                head = file.peek(8)
                if is_rich_text(head):
                    raise Unusable(deck_text.OTHER_FILE, deck_text.SAVE_AS_TEXT)
                for magic, advice in _OTHER_FILES.items():
                    if head.startswith(magic):
                        raise Unusable(deck_text.OTHER_FILE, advice)
                size = os.fstat(file.fileno()).st_size
                if size > limits.DATABASE:
                    raise _too_big()
                yield io.BufferedReader(_Unpacked(file, size)) if head.startswith(_GZIP) else file
        except EOFError:
            raise cut_off() from None
        except (gzip.BadGzipFile, zlib.error):
            raise damaged() from None
        except OSError as error:
            raise Unusable(fault_text.unreadable(error)) from None


class _Unpacked(io.RawIOBase):
    """A gzipped file's content, refused as soon as it is heading past the limit."""

    def __init__(self, file: io.BufferedReader, size: int) -> None:
        self._file, self._size = file, size
        self._gzip = gzip.GzipFile(fileobj=file)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._gzip.readinto(buffer)
        unpacked = self._gzip.tell()
        # Gzip does not record a size this large, so the rate so far tells where it is heading.
        heading_for = 0
        if self._size and unpacked > limits.DATABASE // 200:
            heading_for = unpacked * self._size // self._file.tell()
        if unpacked > limits.DATABASE or heading_for > 2 * limits.DATABASE:
            raise _too_big()
        return count


def _too_big() -> Unusable:
    return Unusable(fault_text.TOO_BIG_UNPACKED(most=Large(limits.DATABASE // limits.MB)))
