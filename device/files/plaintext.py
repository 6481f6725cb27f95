"""Text as people save it: in UTF-8, UTF-16 or a Windows code page, with any line ending."""

import codecs
import io
from typing import BinaryIO, TextIO

PADDING = "\0\x1a"
"""What may follow a file's text: zeros from a card that was pulled early, and DOS's end mark."""

_CODE_PAGES = {
    **dict.fromkeys(("cs", "hr", "hu", "pl", "ro", "sk", "sl"), "cp1250"),
    **dict.fromkeys(("be", "bg", "ru", "uk"), "cp1251"),
    "el": "cp1253",
    "ja": "cp932",
    "tr": "cp1254",
}
"""What Windows calls ANSI, by language. For any other it is cp1252."""


def decode(data: bytes, language: str = "en") -> str:
    return decoded(data, language)[0]


def decoded(data: bytes, language: str) -> tuple[str, bool]:
    """In the first encoding that fits, and whether that is Unicode.

    Latin-1 fits any bytes, so the ASCII is never lost.
    """
    try:
        text, encoding = data.decode("utf-8-sig"), "utf_8"
    except UnicodeDecodeError:
        text, encoding = _in_another_encoding(data, language)
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding.startswith("utf")


def _in_another_encoding(data: bytes, language: str) -> tuple[str, str]:
    from charset_normalizer import from_bytes  # slow to load, and most files are UTF-8

    encodings = ["utf_16", "utf_32", _CODE_PAGES.get(language, "cp1252"), "latin_1"]
    # With no chunk to judge by, it cannot pass over an encoding for a text that looks odd in it.
    fitting = from_bytes(
        data, cp_isolation=encodings, steps=1, chunk_size=0, preemptive_behaviour=False
    )
    return str(fitting[0]), fitting[0].encoding


def open_text(stream: BinaryIO) -> TextIO:
    """For a pipe, or a file too big to hold: UTF-8, or the UTF-16 that PowerShell writes."""
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(stream)  # type: ignore
    head, encoding = buffered.peek(2)[:2], "utf-8-sig"
    if head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif head[1:] == b"\0":
        encoding = "utf-16-le"
    return io.TextIOWrapper(buffered, encoding, "backslashreplace")


def is_rich_text(data: bytes) -> bool:
    """TextEdit saves RTF unless it is told not to."""
    return data.lstrip().startswith(b"{\\rtf")
