"""The sheets of an xlsx workbook, with each cell as the text that a spreadsheet shows for it.

openpyxl's own reader holds whatever a file has in memory, and when it streams it sees neither
merged cells nor hidden rows. So the XML is streamed here, and openpyxl lends its tables. It is slow
to import, so this module is imported only once a workbook has been met.
"""

import io
import posixpath
from collections.abc import Iterator
from datetime import datetime, timedelta
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.escape import unescape

from device.errors import Refused
from device.files import fault_text, zips
from device.files.packs import limits, pack_text
from device.files.packs.formats import SYSTEM_DATE, shown
from device.files.plaintext import open_text
from device.files.sheets import HEADER_WITHIN, LONGEST_CELL, Grid
from device.files.streams import Element, elements
from device.files.unusable import Unusable

_MOST_PARTS = 2_000
_YES = ("1", "true")
_FORMATS = {str(n): style for n, style in BUILTIN_FORMATS.items()} | {"22": f"{SYSTEM_DATE} h:mm"}
_BLANK: list[str] = []  # shared, since a sheet may have many blank rows


def read_workbook(content: bytes, language: str) -> tuple[dict[str, Grid], dict[str, int]]:
    """The sheets by name, and the first hidden line of each that has one. Raises Refused."""
    try:
        # zipfile would first list every entry, and 300,000 of them fit into the file.
        if content.count(zips.ENTRY_MARK) > _MOST_PARTS:
            raise Refused(pack_text.NO_WORKBOOK)
        book = _Book(ZipFile(io.BytesIO(content)), language)
        return dict(book.sheets()), book.hidden
    except (Unusable, LookupError, TypeError, OSError, *zips.FAULTS):
        raise Refused(pack_text.NO_WORKBOOK) from None


class _Book:
    """One reading of a workbook, which counts what it has cost so far."""

    def __init__(self, archive: ZipFile, language: str) -> None:
        self._archive, self._language = archive, language
        self._unpacked = self._tags = self._cells = self._characters = self._rows = 0
        self._strings: list[str] = []
        self._styles: list[str] = []
        self._from_1904 = False
        self.hidden: dict[str, int] = {}

    def sheets(self) -> Iterator[tuple[str, Grid]]:
        main = dict(self._links("").values())["officeDocument"]
        links = self._links(main)
        parts = dict(links.values())
        if "sharedStrings" in parts:
            for tag, _, text in self._read(parts["sharedStrings"]):
                if tag == "si":
                    self._count(1, text)
                    self._strings.append(text)
        if "styles" in parts:
            self._read_styles(parts["styles"])
        for tag, (_, attributes, _, _), _ in self._read(main):
            if tag == "workbookpr":
                self._from_1904 |= attributes.get("date1904") in _YES
            elif tag == "sheet":
                self._count(limits.CELLS // limits.SHEETS)
                name = attributes["name"][: limits.TITLE]
                [link] = [value for key, value in attributes.items() if key.endswith(":id")]
                if attributes.get("state", "visible") != "visible":
                    self.hidden[name] = 1
                elif links[link][0] == "worksheet":
                    yield name, self._grid(name, links[link][1])

    def _read(self, part: str) -> Iterator[tuple[str, Element, str]]:
        """Each element after its tag. A cell or a shared string comes with all the text in it."""
        entry = self._archive.getinfo(part)
        self._unpacked += entry.file_size
        if not zips.keeps_to_its_size(entry):
            raise Refused(pack_text.NO_WORKBOOK)
        if self._unpacked > limits.UNPACKED:
            raise Refused(fault_text.TOO_BIG_UNPACKED(most=limits.UNPACKED // limits.MB))
        text = ""
        for element in elements(open_text(self._archive.open(entry))):  # type: ignore[arg-type]
            tag = element.path[-1].rpartition(":")[2]
            self._tags += 1
            if self._tags > 4 * limits.CELLS:
                raise Refused(limits.TOO_MANY_CELLS)
            if tag not in ("t", "v"):
                yield tag, element, unescape(text) if "_x" in text else text
                text = "" if tag in ("c", "si") else text
            elif not element.path[-2].endswith("rph"):  # how Japanese is pronounced
                text = (text + element.text)[:LONGEST_CELL]

    def _count(self, cells: int, text: str = "") -> None:
        self._cells += cells
        self._characters += len(text)
        if self._cells > limits.CELLS:
            raise Refused(limits.TOO_MANY_CELLS)
        if self._characters > 2 * limits.CHARACTERS:  # a shared string counts again in its cell
            raise Refused(limits.TOO_MUCH_TEXT)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the type and the name of each part that this one refers to."""
        folder, name = posixpath.split(part)
        links: dict[str, tuple[str, str]] = {}
        for tag, (_, link, _, _), _ in self._read(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag == "relationship" and len(links) < _MOST_PARTS:
                target = posixpath.normpath(posixpath.join("/", folder, link["target"]))
                links[link["id"]] = posixpath.basename(link["type"]), target.lstrip("/")
        return links

    def _read_styles(self, part: str) -> None:
        formats = dict(_FORMATS)
        for tag, (path, attributes, _, _), _ in self._read(part):
            if tag == "numfmt" and path[-2].endswith("numfmts"):
                self._count(10, attributes["formatcode"])
                formats[attributes["numfmtid"]] = attributes["formatcode"][:255]
            elif tag == "xf" and path[-2].endswith("cellxfs"):
                self._styles.append(formats.get(attributes.get("numfmtid", "0"), "[=unknown]"))

    def _grid(self, name: str, part: str) -> Grid:
        grid: Grid = []
        row: list[str] = []
        line = column = 0
        for tag, (_, attributes, _, _), text in self._read(part):
            if tag == "c":
                place = attributes.get("r", "").rstrip("0123456789")
                column = column_index_from_string(place) if place else column + 1
                if text and (text := self._shown(text, attributes)):
                    self._put(row, column, text)
            elif tag == "row":
                line = int(attributes.get("r", line + 1))
                if row and attributes.get("hidden") in _YES:
                    self.hidden.setdefault(name, line)
                elif row:
                    self._rows += 1
                    if self._rows > limits.ROWS + HEADER_WITHIN or line > limits.LINES:
                        raise Refused(limits.TOO_MANY_ROWS)
                    self._count(max(0, line - 1 - len(grid)))
                    grid += [*[_BLANK] * (line - 1 - len(grid)), row]
                row, column = [], 0
            elif tag == "mergecell":
                self._merge(grid, attributes["ref"])
        return grid

    def _put(self, row: list[str], column: int, text: str) -> None:
        self._count(max(1, column - len(row)), text)
        row += [""] * (column - len(row))
        row[column - 1] = text

    def _merge(self, grid: Grid, cells: str) -> None:
        """A cell that spans several rows serves each of them."""
        column, top, _, bottom = range_boundaries(cells)
        if column and top and top <= len(grid) and column <= len(grid[top - 1]):
            below = grid[top:bottom]
            self._count(len(below))
            for row in filter(None, below):
                self._put(row, column, grid[top - 1][column - 1])

    def _shown(self, value: str, attributes: dict[str, str]) -> str:
        match attributes.get("t", "n"):
            case "s":
                return self._strings[int(value)]
            case "b":
                return "TRUE" if value in _YES else "FALSE"
            case "n" | "d" as kind:
                number = float(value if kind == "n" else _days(value))
                style = self._styles[int(attributes.get("s", 0))] if self._styles else "General"
                return shown(number, style, self._language, self._from_1904 and kind == "n")
        return value


def _days(moment: str) -> float:
    """A strict workbook writes its dates and times out."""
    at = datetime.fromisoformat(moment if "-" in moment else f"1899-12-30 {moment}")
    return (at - datetime(1899, 12, 30)) / timedelta(days=1)
