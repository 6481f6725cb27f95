"""Finds the rows in one sheet or list of a pack, and the kind of those that do not say."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, filterfalse, islice, pairwise
from typing import NamedTuple, TypeVar

from device.engine.items import Kind
from device.errors import Refused
from device.files.packs import pack_text
from device.files.packs.headings import columns_of, is_known
from device.files.packs.kinds import COLUMNS, ONLY_BY_HEADING, likeliest
from device.files.packs.questions import is_instruction
from device.files.sheets import Fault, Grid, Header, Row, headers, rows_below
from device.files.strings import as_text, letters

T = TypeVar("T")
_BULLETS = ("- ", "* ", "• ")
_WITH_WORDS = {"text", "title", *COLUMNS}
_ASKS = ("?", "？")
SAMPLED = 200
"""Rows from the top, by which a sheet's layout is judged."""
_KEY = re.compile(r"[A-Fa-f0-6]")
_IN_QUOTES = re.compile(r'"[^"]*"')
# What Anki writes above its cards.
_DIRECTIVES = re.compile(r"\A(#[a-z ]+:.*\n){1,20}")
_EXAMPLES = {"question": "question, answer, wrong1", "tile": "title, text", "card": "title, text"}
_OPTIONS = "question, option A, option B, answer"


class Table(NamedTuple):
    """The rows of one sheet or list, which can be gone through once."""

    header: Header
    """One that was made up has no headings."""
    kind: Kind | None
    """The kind of each row that does not name its own."""
    sample: list[Row]
    rest: Iterator[Row]
    passed_over: tuple[Row, ...] = ()
    """Rows above the first that is read, which may have been meant for play."""
    is_headed: bool = False
    above: tuple[Row, ...] = ()
    """All the rows above its headings."""

    @property
    def rows(self) -> Iterator[Row]:
        return chain(self.sample, self.rest)


def find_table(source: str | Grid, named: Kind | None, is_csv: bool) -> Table | None:
    """`named` is the kind that the file's name gives. None if nothing says what the rows are.

    Raises Refused if the cells could be read in more than one way.
    """
    if isinstance(source, str):
        source = _DIRECTIVES.sub(lambda found: "\n" * found[0].count("\n"), source)
    header = _header(source, named)
    if header is None:
        return _listed(source, named, 0, is_csv) if named else None
    kind = named if named and _has_columns_for(named, header) else _kind_by_headings(header)
    if not (kind or {"kind", "type"} & header.columns.keys()):
        return None
    top = rows_below(Header(0, header.delimiter, header.width, {}), source)
    above = [row for row in islice(top, header.line) if row.line < header.line]
    if kind and header.width == 1:
        return _listed(source, kind, header.end, is_csv)._replace(
            passed_over=tuple(above), is_headed=True
        )
    rows = map(_without_markup, filterfalse(is_instruction, rows_below(header, source)))
    sample = list(islice(rows, SAMPLED))
    if kind == "question":
        _check_the_answers(header, sample)
    is_plain = len(header.columns) > 1
    passed_over = [row for row in above if row.filled[1:] or not is_plain]
    return Table(header, kind, sample, rows, tuple(passed_over), True, tuple(above))


def _header(source: str | Grid, named: Kind | None) -> Header | None:
    """The first row with two headings that the box knows, or else with one.

    An item may hold such words too: "Cards" is a category, and "Name" is a card.
    """
    main = {named, "text", COLUMNS[named][0]} if named and named != "prompt" else _WITH_WORDS
    weaker, taken = None, set()
    for header in headers(source, columns_of):
        filled = [cell.strip() for cell in header.headings if cell.strip()]
        taken.update([header.end] if filled else [])
        found = header.columns.keys()
        if not found & {*_WITH_WORDS, "answer"}:
            continue
        unknown = [cell for cell in filled if not is_known(cell)]
        if filled[0] in unknown and filled[0].endswith(_ASKS):
            continue
        has_sentences = any(cell.endswith((".", "!", "。", *_ASKS)) for cell in unknown)
        is_sure = {"question", "answer"} <= found or len(unknown) < len(found) or not has_sentences
        if len(found) > 1 and found - COLUMNS.keys() and found & _WITH_WORDS and is_sure:
            return header
        is_typed = header.delimiter in ("|", "｜") and unknown
        is_amid_a_list = header.line - 1 in taken and not filled[1:] and named not in found
        answer = header.headings[header.columns["answer"]] if "answer" in found else ""
        is_answer = named in (None, "question") and filled[1:] and len(answer.strip()) > 1
        is_answer = is_answer and header.line - 1 not in taken
        if (found & main or is_answer) and not (has_sentences or is_typed or is_amid_a_list):
            weaker = weaker or header
    return weaker


def _has_columns_for(kind: Kind, header: Header) -> bool:
    """A file called "Golf rules" may well hold questions."""
    is_quiz = {"question", "answer"} <= header.columns.keys()
    is_quiz |= kind == "prompt" and "answer" in header.columns
    return not is_quiz and bool({kind, COLUMNS[kind][0]} & header.columns.keys())


def _kind_by_headings(header: Header) -> Kind | None:
    if "kind" in header.columns:
        return None
    if {"question", "answer"} & header.columns.keys():
        return "question"  # whose Category column is a topic
    kinds = likeliest(kind for kind in COLUMNS if kind in header.columns)
    if not kinds and "title" not in header.columns and "prompt" in map(letters, header.headings):
        return "prompt"  # which beside any other kind is the heading of its text
    return kinds[0] if len(kinds) == 1 else None


def _check_the_answers(header: Header, sample: list[Row]) -> None:
    found = header.columns.keys()
    if not found & {"question", "text"}:
        raise Refused(pack_text.NO_COLUMN(column='"question"'))
    if "answer" not in found:
        raise Refused(pack_text.NO_COLUMN(column='"answer"'))
    known = {at for at, heading in enumerate(header.headings) if is_known(heading)}

    def has_lost_its_options(row: Row) -> bool:
        strange = [cell for at, cell in enumerate(row.saved) if cell and at not in known]
        return bool(strange[1:] and _KEY.fullmatch(row.cells["answer"]))

    if found & {"option2", "options", "wrong1", "wrongs"}:
        return
    if _most(has_lost_its_options, sample):
        raise Refused(pack_text.ADD_HEADINGS(example=_OPTIONS))
    # Some sheets give each option a row, and repeat the question or leave it out.
    # But a picture round asks the same of each picture.
    asked = [
        ((row.cells["question"] or row.cells["text"]) + row.cells["picture"], row.cells["answer"])
        for row in sample
    ]
    repeats = sum(b[0] in ("", a[0]) and b[1] not in ("", a[1]) for a, b in pairwise(asked))
    if repeats and 2 * repeats >= len(sample):
        raise Refused(pack_text.ROW_AN_OPTION(example=_OPTIONS))


def _listed(source: str | Grid, kind: Kind, below: int, is_csv: bool) -> Table:
    """One item a line. Further cells are the kind's further columns, if they can be no others."""
    columns, delimiter = [*COLUMNS[kind]], ""
    if kind == "question":
        columns = [name for name in columns if name not in ONLY_BY_HEADING]
    if isinstance(source, str):
        delimiter = _delimiter(source.split("\n", below + SAMPLED)[below:][:SAMPLED], kind, is_csv)
        source = source.replace("｜", "|") if delimiter == "|" else source
    top = islice(rows_below(Header(below, delimiter, 0, {}), source), SAMPLED)
    left = min(
        (row.saved.index(next(filter(str.strip, row.saved))) for row in top if row.saved), default=0
    )
    if delimiter == "," or (kind == "question" and delimiter != "|"):
        columns = columns[:2]  # a third may be an option, a topic or the rest of a sentence
    places = {name: at for at, name in enumerate(columns, left)}
    header = Header(below, delimiter, left + len(columns), places)
    unclear = pack_text.ADD_HEADINGS(example=_EXAMPLES.get(kind, "text, notes"))

    def tidied(row: Row) -> Row:
        if row.cells[columns[0]].startswith(_BULLETS):
            row.cells[columns[0]] = row.cells[columns[0]][2:]
        is_wide = any(map(str.strip, row.saved[header.width :]))
        return row._replace(fault=Fault(unclear, "")) if is_wide else row

    rows = map(tidied, map(_without_markup, rows_below(header, source)))
    sample = list(islice(rows, SAMPLED))
    if _most(
        lambda row: bool(row.fault and not row.fault.advice) or _is_misplaced(row, kind), sample
    ):
        raise Refused(unclear)
    if kind == "question" and sample[1:]:
        if _most(lambda row: not row.cells["answer"], sample):
            raise Refused(pack_text.NO_ANSWERS(example='"Question? | Answer"'))
        # Headings in a language that the box does not know.
        first = sample[0].cells["text"]
        if " " not in first and first.isalpha() and _most(_asks, sample[1:]):
            return Table(header, kind, sample[1:], rows, (sample[0],))
    return Table(header, kind, sample, rows)


def _without_markup(row: Row) -> Row:
    row.cells.update({name: as_text(cell) for name, cell in row.cells.items()})
    return row


def _asks(row: Row) -> bool:
    return row.cells["text"].endswith(_ASKS)


def _is_misplaced(row: Row, kind: Kind) -> bool:
    """The row begins with its number, has its question second, or ends with a key."""
    first, *rest = row.filled
    if not rest:
        return False
    has_key = len(rest) > 2 and bool(_KEY.fullmatch(rest[-1])) and not rest[0][:1].isdigit()
    is_turned = rest[0].endswith(_ASKS) and not _asks(row)
    return kind == "question" and (first.isdigit() or is_turned or (has_key and len(rest[0]) > 1))


def _delimiter(lines: list[str], kind: Kind, is_csv: bool) -> str:
    """A tab, since no sentence has one, unless the lines are plainly divided by something else."""
    lines = [_IN_QUOTES.sub("_", line) for line in lines if line.strip()]
    has_cells = len(COLUMNS[kind]) > 1
    if has_cells and not is_csv and any("|" in line or "｜" in line for line in lines):
        return "|"
    # People type a space after a comma, and programs do not.
    signs = {"\t": "\t", ";": ";(?! )", ",": r",(?! |\d{3}\b)"}
    if has_cells and is_csv:
        signs = {"\t": "\t", "|": "[|｜]", ";": ";", ",": ","}
    elif kind == "question":
        signs[";"] = ";"
    common = (sign for sign, found in signs.items() if _most(re.compile(found).search, lines))
    return next(common, "\t")


def _most(holds: Callable[[T], object], things: Iterable[T]) -> bool:
    return sum(1 if holds(thing) else -1 for thing in things) > 0
