"""From a pack's file to its sheets, as text or as cells, within the limits."""

import base64
import io
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_plus

from device.engine.answers import quoted
from device.errors import Refused
from device.files import fault_text, zips
from device.files.packs import limits, pack_text
from device.files.plaintext import PADDING, decoded, is_rich_text
from device.files.sheets import DELIMITERS, HEADER_WITHIN, Grid, split_lines
from device.files.streams import JsonStream
from device.files.unusable import Unusable
from device.language import Large

_OFFICE = b"\xd0\xcf\x11\xe0"
_LOCKED = "EncryptedPackage".encode("utf-16-le")
_OTHER_FILES = (_OFFICE, b"%PDF", b"\x1f\x8b", b"\x89PNG", b"GIF8")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_FIELDS = ("question", "correct_answer", "incorrect_answers")


class Sources(NamedTuple):
    """Those sheets that have anything in them, by name. A text file is one sheet with no name."""

    sheets: dict[str, str | Grid]
    notes: list[tuple[int, str, str]]
    """Each with its line, its words and its sheet."""


def read_sources(path: Path, language: str) -> Sources:
    try:
        with path.open("rb") as file:
            most = limits.FILE if file.peek(4).startswith(zips.FILE_MARK) else limits.TEXT_FILE
            content = file.read(most + 1)
    except OSError as error:
        raise Refused(fault_text.unreadable(error)) from None
    if content.startswith(_OTHER_FILES) or is_rich_text(content):
        raise Refused(pack_text.PASSWORD if _LOCKED in content else pack_text.NO_PACK)
    if len(content) > most:
        raise Refused(fault_text.TOO_BIG(most=most // limits.MB))
    if not content.startswith(zips.FILE_MARK):
        return _text(content, language)
    from device.files.packs.workbooks import read_workbook

    grids, hidden = read_workbook(content, language)
    notes = [(line, pack_text.HIDDEN(), sheet) for sheet, line in hidden.items()]
    return Sources({name: grid for name, grid in grids.items() if grid}, notes)


def _text(content: bytes, language: str) -> Sources:
    text, is_unicode = decoded(content, language)
    text = text.rstrip(PADDING)
    # Text may have a stray zero byte, but other files are full of them.
    if text.count("\0") > 1 + len(text) // 1000 or _MARKUP.match(text):
        raise Refused(pack_text.NO_PACK)
    if _JSON.match(text):
        return Sources({"": _open_trivia(text)}, [])
    # A spreadsheet may save every row that was ever formatted, as a line of bare delimiters.
    last_line_ends = text.find("\n", len(text.rstrip(",;\t\n ")))
    text = text if last_line_ends < 0 else text[:last_line_ends]
    # Lines and cells can be counted far sooner than rows can be read.
    if sum(map(text.count, "\n\x85\u2028\u2029")) > limits.LINES:
        raise Refused(limits.TOO_MANY_ROWS)
    if max(map(text.count, DELIMITERS)) > limits.CELLS:
        raise Refused(limits.TOO_MANY_CELLS)
    notes: list[tuple[int, str, str]] = []
    filled = 0
    for number, line in enumerate(split_lines(text), 1):
        filled += bool(line.strip(",;\t "))
        if len(line) > limits.LINE:
            cause = fault_text.LONG_LINE(count=Large(limits.LINE))
            raise Refused(fault_text.ON_A_LINE(line=number, cause=cause))
        if not (is_unicode or line.isascii()):
            if re.search("[\x80-\x9f]", line):  # what the code page has no letter for
                raise Refused(pack_text.OTHER_ENCODING)
            words = (word for word in re.split("[ \t,;|]", line) if not word.isascii())
            notes = notes or [(number, pack_text.NOT_UNICODE(given=quoted(next(words))), "")]
    if filled > limits.ROWS + HEADER_WITHIN:
        raise Refused(limits.TOO_MANY_ROWS)
    return Sources({"": text} if filled else {}, notes)


def _open_trivia(text: str) -> Grid:
    """Its answer, several of them in a row, or the bare list of questions."""
    stream = JsonStream(io.StringIO(text))
    grid: Grid = []
    headings: dict[str, None] = {}

    def read_list() -> None:
        for record in stream.items():
            if not (isinstance(record, dict) and record.keys() >= set(_FIELDS)):
                raise Refused(pack_text.NO_PACK)
            if not grid:
                headings.update(dict.fromkeys([*_FIELDS, *record][:20]))
            if len(grid) == limits.ROWS:
                raise Refused(limits.TOO_MANY_ROWS)
            grid.append([_cell(record, name) for name in headings])

    try:
        while stream.peek():
            for key in ["results"] if stream.peek() == "[" else stream.keys():
                read_list() if key == "results" else stream.value()
    except Unusable as refusal:
        raise Refused(refusal.cause) from None
    if not grid:
        raise Refused(pack_text.NO_PACK)
    return [list(headings), *grid]


def _cell(record: dict[str, object], name: str) -> str:
    """Open Trivia DB may be asked to encode its texts as base64, or as parts of a URL."""
    question = str(record["question"])

    def plain(value: object) -> str:
        text = "" if value is None else str(value)
        if record.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):
            with suppress(ValueError):
                return base64.b64decode(text).decode()
        is_quoted = " " not in question and re.search(r"%[0-9A-F]{2}|[a-z]\+[a-z]", question)
        return unquote_plus(text) if is_quoted else text

    value = record.get(name)
    return repr([plain(each) for each in value[:10]]) if isinstance(value, list) else plain(value)
