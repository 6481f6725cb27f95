"""JSON and XML read a piece at a time, so that a file of any size takes little memory."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TextIO
from xml.parsers import expat

from device.files import fault_text
from device.files.unusable import Unusable, cut_off, damaged

RECORD = 500_000
"""One value of JSON or element of XML: all of a stream that has to be in memory at once."""
XML_DEPTH = 20
_CHUNK = 1 << 16
_MOST_NAMES = 2_000
"""Of tags and attributes. The parser keeps each that it has met."""
_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_TOKEN = len(r"\ud83c\udccf")
# The text is already decoded, and an editor that re-saves a file leaves its declaration stale.
_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>", re.IGNORECASE)


class JsonStream:
    """JSON read a value at a time. The standard decoder does the work; this only feeds it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._text = ""
        self._at = 0
        self._lines_before = 0
        self.characters_read = 0
        self._decode = json.JSONDecoder(strict=False).raw_decode

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end of the file."""
        for _ in range(RECORD // _CHUNK + 1):
            space = _SPACE.match(self._text, self._at)
            assert space
            self._at = space.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]
        raise _too_long()

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decode(self._text, self._at)
            except json.JSONDecodeError as error:
                in_string = error.msg.startswith("Unterminated")
                if not in_string and len(self._text) - error.pos > _LONGEST_TOKEN:
                    raise self._damaged(error.pos) from None
                if not self._read_more():
                    raise cut_off() from None
            except (RecursionError, ValueError):
                raise self._damaged(self._at) from None
            else:
                # A number at the edge of the chunk may go on in the next.
                near_edge = len(self._text) - end <= _LONGEST_TOKEN
                if not (near_edge and isinstance(value, int | float) and self._read_more()):
                    self._at = end
                    return value

    def items(self) -> Iterator[Any]:
        """The values of the array that comes next."""
        for _ in self._between("[", "]"):
            yield self.value()

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller reads the value after each."""
        for _ in self._between("{", "}"):
            key = self.value()
            self._take(":")
            yield str(key)

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._take(closing)

    def _take(self, mark: str) -> None:
        found = self.peek()
        if found != mark:
            raise self._damaged(self._at) if found else cut_off()
        self._at += 1

    def _read_more(self) -> bool:
        if len(self._text) - self._at > RECORD:
            raise _too_long()
        if chunk := self._stream.read(_CHUNK):
            self.characters_read += len(chunk)
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)

    def _damaged(self, at: int) -> Unusable:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        return damaged(line)


class Element(NamedTuple):
    """An XML element, without its children."""

    path: tuple[str, ...]
    """Tags from the root down, in lower case."""
    attributes: dict[str, str]
    text: str
    line: int


def elements(stream: TextIO) -> Iterator[Element]:
    """Each element as it closes, so children come before their parent."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    still_open: list[tuple[tuple[str, ...], dict[str, str], int]] = []
    closed: list[Element] = []
    text: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(still_open) >= XML_DEPTH:
            raise Unusable(fault_text.TOO_DEEP(most=XML_DEPTH))
        above = still_open[-1][0] if still_open else ()
        named = {name.lower(): value for name, value in attributes.items()}
        still_open.append(((*above, tag.lower()), named, parser.CurrentLineNumber))
        text.clear()

    def end(tag: str) -> None:
        path, attributes, line = still_open.pop()
        closed.append(Element(path, attributes, "".join(text), line))
        text.clear()

    def refuse_entity(*declaration: object) -> None:
        raise damaged(parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text.append
    parser.EntityDeclHandler = refuse_entity

    chunk = _DECLARATION.sub(r"\1", stream.read(_CHUNK))
    waiting = 0
    try:
        while chunk:
            parser.Parse(chunk, False)
            waiting = 0 if closed else waiting + len(chunk)
            if waiting > RECORD:
                raise _too_long()
            if len(parser.intern) > _MOST_NAMES:
                raise damaged(parser.CurrentLineNumber)
            yield from closed
            closed.clear()
            chunk = stream.read(_CHUNK)
        parser.Parse("", True)
        yield from closed
    except expat.ExpatError as error:
        yield from closed
        if not chunk:
            raise cut_off() from None
        raise damaged(error.lineno) from None


def _too_long() -> Unusable:
    return Unusable(fault_text.ENTRY_TOO_BIG(most=RECORD / 1_000_000))
