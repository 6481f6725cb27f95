"""From one row of a pack to an item, or to the reason why the row cannot be used."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args

from device.engine.answers import quoted
from device.engine.check_text import EITHER, OF_A_KEY, ONE_OF, WHOLE
from device.engine.items import LONGEST_TOPIC, Item, Kind, Who
from device.errors import Refused
from device.files import fault_text
from device.files.packs import limits, pack_text
from device.files.packs.headings import WORDS
from device.files.packs.kinds import COLUMNS, IN_ENGLISH, PLURALS, WRONG, kind_called
from device.files.packs.nights import amount
from device.files.packs.numbers import plain_number, yes_or_no
from device.files.packs.pictures import Gallery
from device.files.packs.questions import Keys, those_that_come_last
from device.files.sheets import UNSHOWN, Row, whole_number
from device.files.strings import excerpt, simplified
from device.language import Large
from device.language.names import SHIPPED, code_of

_KINDS: dict[str, Kind] = IN_ENGLISH | {
    simplified(word): kind for kind in PLURALS for word in WORDS["kinds"][kind]
}
"""What the column `kind` takes, in any language."""
_LONGEST = {"text": limits.TEXT, "title": limits.TITLE} | dict.fromkeys(
    ("answer", *WRONG), limits.ANSWER
)
_NUMBERS = {
    "drinks": range(limits.DRINKS + 1),
    "copies": range(1, limits.COPIES + 1),
    "turns": range(limits.TURNS + 1),
}
_WHO: dict[str, Who] = {who: who for who in get_args(Who)}
_WHO |= {"all": "everyone", "everybody": "everyone", "no one": "nobody", "none": "nobody"}
_EVERY_COLUMN = sorted({column for columns in COLUMNS.values() for column in columns})
_LANGUAGES = {
    simplified(name): code for code, names in WORDS["languages"].items() for name in names
}
NAME_FIELDS = ("{me}", "{someone}")
_FIELD = re.compile(r"\{[^\W\d]{2,20}\}")
_FAILED_FORMULA = re.compile(r"#(NAME\?|N/A|(REF|VALUE|DIV/0|NUM|NULL|ERROR)!)")
# A cell with a date's format shows a small number as that day of January 1900.
_EARLY_1900 = re.compile(
    r"(?:1900[-/.]0?1[-/.](\d\d?)|0?1[-/.](\d\d?)[-/.]1900|(\d\d?)(?:[-/.]0?1[-/.]| January )1900)"
    r"(?:[ T]0?0:00(?::00)?)?"
)


class Entry(NamedTuple):
    """A row that can be used."""

    item: Item
    columns: dict[str, Any]
    """Its kind, and whichever of that kind's columns were filled in."""
    notes: Sequence[str]
    """What the owner may not have meant."""
    lacks_its_picture: bool = False
    line: int = 0
    sheet: str = ""

    def as_typed(self) -> tuple[str, str, list[str]]:
        """Its kind, its main column and the others, as an owner types them in any language."""
        (_, kind), (_, words), *rest = self.columns.items()
        return kind, words, [f"{name}: {'yes' if cell is True else cell}" for name, cell in rest]


def read_entry(row: Row, usual: Kind | None, keys: Keys, gallery: Gallery, mark: str) -> Entry:
    """`usual` is the kind of a row that names none, and `mark` the decimal one. Raises Refused.

    The row is left with only those cells that were not used.
    """
    if row.fault:
        cause, advice = row.fault
        raise Refused(fault_text.ADVISED(cause=cause, advice=advice) if advice else cause)
    kind = _kind(row, usual)
    main = COLUMNS[kind][0]
    cells = row.cells
    if yes_or_no(cells["closest"]) is False:
        del cells["closest"]
    notes = _prepare_a_question(row, keys, mark) if kind == "question" else []
    words = cells.pop(kind, "") or cells.pop(main, "")
    columns: dict[str, Any] = {main: words} if words else {}
    columns |= {name: cells.pop(name) for name in COLUMNS[kind][1:] if cells.get(name)}
    for name in (main, "answer") if kind == "question" else (main,):
        if name not in columns:
            raise Refused(pack_text.EMPTY_CELL(kind=kind, column=name))
    notes += [
        pack_text.NO_SUCH_COLUMN(kind=PLURALS[kind], column=name, given=quoted(cells.pop(name)))
        for name in _EVERY_COLUMN
        if cells.get(name) and name not in COLUMNS[kind]
    ]
    for name, cell in columns.items():
        columns[name] = _value(name, cell)
        if name in _NUMBERS and whole_number(cell) is None:
            notes.append(pack_text.A_DATE(column=name, given=quoted(cell), number=columns[name]))
    for field in _FIELD.findall(columns.get("text", "")):
        if field not in NAME_FIELDS:
            one, other = NAME_FIELDS
            notes.append(pack_text.NO_SUCH_FIELD(given=field, one=one, other=other))
            break
    picture, why_not = _picture(columns.get("picture", ""), kind, gallery)
    if why_not:
        del columns["picture"]
        notes.append(why_not)
    fields = {name: value for name, value in columns.items() if name not in WRONG}
    fields |= {"picture": picture, "wrong": tuple(_wrong_answers(columns))}
    if fields["wrong"]:
        fields["last"] = those_that_come_last([fields["answer"], *fields["wrong"]])
    if spoken := _languages(cells.pop("language", "")):
        columns["language"] = ", ".join(spoken)
    notes += [
        pack_text.NO_LANGUAGE(given=quoted(language), example="de")
        for language in spoken
        if code_of(language) not in SHIPPED
    ]
    return Entry(Item(kind, **fields), {"kind": kind, **columns}, notes, bool(why_not))


def _picture(wanted: str, kind: Kind, gallery: Gallery) -> tuple[str, str]:
    """Its name, or else a note. A question outlasts a faulty one, since a host can hold it up."""
    try:
        if (picture := wanted and gallery.find(wanted)) or not wanted:
            return picture, ""
    except Refused as refusal:
        if kind != "question":
            raise
        return "", refusal.words
    return "", pack_text.NO_PICTURE(name=quoted(wanted))


def _prepare_a_question(row: Row, keys: Keys, mark: str) -> list[str]:
    """Leaves the row with its answer, its wrong ones and its topic. Returns notes."""
    cells = row.cells
    # A topic that is too long, or a formula that failed, is not worth a question.
    topic = cells["topic"] or cells.pop("category", "")
    cells["topic"] = "" if _FAILED_FORMULA.fullmatch(topic) else excerpt(topic, LONGEST_TOPIC)
    if not cells["closest"]:
        return keys.resolve(row)
    if not yes_or_no(cells["closest"]):
        cause = EITHER(one="yes", other="no", given=quoted(cells.pop("closest")))
        return [OF_A_KEY(key="closest", cause=cause), *keys.resolve(row)]
    # With no options, the answer 2 is no key.
    if keys.has_options(row):
        keys.resolve(row)
    wrong = [cells.pop(name, "") for name in WRONG]
    notes: list[str] = []
    if cells["answer"]:
        cells["answer"], notes = plain_number(str(_value("answer", cells["answer"])), mark)
    return notes + [pack_text.NO_WRONG_ANSWERS] * any(wrong)


def _languages(cell: str) -> list[str]:
    names = filter(
        None, map(str.strip, re.split(r"[,;/|+&、](?![^()]*\))", cell[: limits.TITLE].lower()))
    )
    return [_LANGUAGES.get(simplified(name), name) for name in names]


def _kind(row: Row, usual: Kind | None) -> Kind:
    """A Type column counts only where it names a kind, since a quiz may have types of its own."""
    said = row.cells.pop("kind", "")
    if not said and (typed := kind_called(row.cells["type"])) and not (usual and typed == "prompt"):
        said = row.cells.pop("type")
    if kind := kind_called(said, _KINDS) if said else usual:
        return kind
    cause = pack_text.UNKNOWN_KIND if said else pack_text.ROW_WITHOUT_KIND
    advice = fault_text.WRITE_ONE_OF(choices=", ".join(COLUMNS))
    raise Refused(fault_text.ADVISED(cause=cause(given=quoted(said)), advice=advice))


def _value(column: str, cell: str) -> str | int:
    if _FAILED_FORMULA.fullmatch(cell):
        raise Refused(pack_text.FAILED_FORMULA(column=column, given=cell))
    if cell == UNSHOWN:
        raise Refused(pack_text.UNSHOWN(column=column))
    if len(cell) > (most := _LONGEST.get(column, limits.TEXT)):
        raise Refused(pack_text.LONG_CELL(column=column, count=Large(most)))
    if column in _NUMBERS:
        return _number(column, cell)
    if column in ("points", "seconds"):
        return amount(column, cell)
    if column == "closest":
        return True
    if column != "who":
        return cell
    if who := _WHO.get(simplified(cell).rstrip(".")):
        return who
    cause = ONE_OF(choices=", ".join(get_args(Who)), given=quoted(cell))
    raise Refused(OF_A_KEY(key=column, cause=cause))


def _number(column: str, cell: str) -> int:
    allowed = _NUMBERS[column]
    day = _EARLY_1900.fullmatch(cell)
    number = int("".join(day.groups(""))) if day else whole_number(cell)
    if number is None or number not in allowed:
        cause = WHOLE(low=allowed[0], high=allowed[-1], given=quoted(cell))
        raise Refused(OF_A_KEY(key=column, cause=cause))
    return number


def _wrong_answers(columns: dict[str, Any]) -> Iterator[str]:
    seen = {columns.get("answer")}
    for column in WRONG:
        if column not in columns:
            continue
        if columns[column] in seen:
            raise Refused(pack_text.REPEATED(column=column, given=quoted(columns[column])))
        seen.add(columns[column])
        yield columns[column]
