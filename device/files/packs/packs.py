"""Reads a pack: one file of the venue's own activities, questions, tiles or cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from device.engine.answers import fold, quoted
from device.engine.items import MOST_IN_A_NIGHT, TIE_BREAK, Gap, Item
from device.errors import Refused
from device.files import fault_text
from device.files.packs import limits, pack_text
from device.files.packs.dealing import LoadedPack
from device.files.packs.entries import Entry, read_entry
from device.files.packs.headings import without_remarks
from device.files.packs.kinds import PLURALS, WRONG, how_many, kind_in_name
from device.files.packs.nights import PRESET, Rounds, is_called_a_round, tidy_the_amounts
from device.files.packs.numbers import can_be_guessed, decimal_mark, yes_or_no
from device.files.packs.pictures import Gallery
from device.files.packs.questions import Keys
from device.files.packs.sources import read_sources
from device.files.packs.tables import Table, find_table
from device.files.sheets import Header, Row, whole_number
from device.files.strings import excerpt, printable
from device.language import lines, listed

_NO_KIND = pack_text.NO_KIND(column='"kind"', one='"questions.csv"', other='"tiles.xlsx"')
_TOO_LONG_A_NIGHT = pack_text.TOO_LONG_A_NIGHT(most=MOST_IN_A_NIGHT)
_MOST_COLUMNS_NAMED = 20


class Remark(NamedTuple):
    """Something to tell the owner about one row."""

    line: int
    why: str
    sheet: str = ""
    """Named only in a workbook that has several."""

    @property
    def words(self) -> str:
        """With the row's place, as the box can translate it."""
        wording = pack_text.ON_A_SHEET if self.sheet else fault_text.ON_A_LINE
        return wording(line=self.line, sheet=quoted(self.sheet), cause=self.why)

    def __str__(self) -> str:
        return str(self.words)


class Pack(NamedTuple):
    """All that was read from one file."""

    name: str
    entries: list[Entry]
    skipped: list[Remark]
    notes: list[Remark]
    """About rows that are used, but perhaps not as they were meant."""
    is_night: bool = False
    gaps: tuple[Gap, ...] = ()
    """What a host must be told if it is played as a night."""

    @property
    def items(self) -> list[Item]:
        return [entry.item for entry in self.entries]

    def loaded_as(self, name: str) -> LoadedPack:
        languages = tuple(entry.columns.get("language", "") for entry in self.entries)
        return LoadedPack(name, tuple(self.items), languages, self.is_night, self.gaps)

    @property
    def summary(self) -> str:
        """Such as "10 questions, 1 tile"."""
        counts = Counter(item.kind for item in self.items)
        parts = [how_many(kind, counts[kind]) for kind in PLURALS if counts[kind]]
        if not self.is_night:
            return listed(parts) or pack_text.NOTHING
        rounds = [fold(item.round) for item in self.items if item.kind == "question"]
        in_play = [name for name in rounds if name != TIE_BREAK]
        spare, questions = len(rounds) - len(in_play), how_many("question", counts["question"])
        contents = [
            pack_text.ROUNDS(count=len(list(groupby(in_play)))),
            how_many("question", len(in_play)),
            pack_text.TIE_BREAKS(count=spare) if spare else "",
        ]
        others = [part for part in parts if part != questions]
        return listed([pack_text.A_NIGHT(contents=listed(contents)), *others])

    @property
    def first(self) -> str:
        """The first question with its answer, or else the first item, which shows a misreading."""
        if not self.entries:
            return ""
        item = min(self.items, key=lambda item: item.kind != "question")
        answer = item.answer and pack_text.ANSWER(answer=item.answer)
        return lines(pack_text.FIRST(words=item.title or item.text), answer)


def name_of(path: Path) -> str:
    """Notepad adds .txt to "friday.csv", and the laptop hides it."""
    return excerpt(path.stem.removesuffix(".csv")) or "?"


def read_pack(path: Path, language: str = "en", gallery: Gallery | None = None) -> Pack:
    """A bad row is skipped. A bad file raises Refused, which does not name it.

    The box's `language` says which code page a file is in that is not Unicode.
    """
    reader = _Reader(name_of(path), language, gallery or Gallery(path.parent))
    for sheet, table in _tables(path, language, reader.pack.notes, reader.gaps):
        reader.read(sheet, table)
    return reader.finished()


class _Reader:
    """Gathers one file's entries and remarks, a sheet at a time."""

    def __init__(self, name: str, language: str, gallery: Gallery) -> None:
        self._language, self._gallery = language, gallery
        self.pack = Pack(name, [], [], [])
        self.gaps: list[Gap] = []
        self._notes: dict[str, Remark] = {}
        """By their words, so that each is made only on its first row."""
        self._cards: dict[str, tuple[int, str]] = {}
        """The line and sheet of each different card."""
        self._first_in_a_round: tuple[int, str] | None = None
        """The line and sheet of the question that makes this file a quiz night."""

    def read(self, sheet: str, table: Table) -> None:
        pack, has_rounds, rounds = self.pack, "round" in table.header.columns, Rounds(sheet)
        for row in table.above:
            rounds.follow(row)
        keys = Keys(table.header, table.sample)
        numbers = [row.cells["answer"] for row in table.sample if yes_or_no(row.cells["closest"])]
        mark = decimal_mark(numbers, self._language, table.header.delimiter)
        unused: set[int] = set()
        for row in table.rows:
            is_filled_in = _is_filled_in(row)
            is_a_heading = (has_rounds or table.kind == "question") and rounds.follow(row)
            if is_a_heading or not is_filled_in:
                continue
            notes = tidy_the_amounts(row, has_rounds)
            if rounds.name == TIE_BREAK and _is_a_guess(row, keys):
                row.cells["closest"] = "yes"
            if len(pack.entries) + len(pack.skipped) == limits.ROWS:
                raise Refused(limits.TOO_MANY_ROWS)
            try:
                entry = read_entry(row, table.kind, keys, self._gallery, mark)
            except Refused as refusal:
                self._skip(Remark(row.line, refusal.words, sheet))
                continue
            entry = entry._replace(notes=[*entry.notes, *notes], line=row.line, sheet=sheet)
            is_a_question = entry.item.kind == "question"
            self._add(self._as_a_question(entry, rounds, has_rounds) if is_a_question else entry)
            unused.update(_unused(row, table.header))
        if keys.zero_on:
            pack.notes.append(Remark(keys.zero_on, pack_text.FROM_ZERO, sheet))
        if unused:
            pack.notes.append(Remark(table.header.line, _named(unused, table.header), sheet))

    def finished(self) -> Pack:
        pack = self.pack._replace(gaps=tuple(self.gaps))
        if pack.skipped[1:] and not pack.entries:
            raise self._too_many_skipped()
        if len(self._cards) == 1:
            [(line, sheet)] = self._cards.values()
            alone = pack_text.ONE_CARD(name=quoted(pack.name), kind="tile")
            pack.notes.insert(0, Remark(line, alone, sheet))
        pack.notes.extend(self._notes.values())
        return _as_a_night(pack, *self._first_in_a_round) if self._first_in_a_round else pack

    def _skip(self, remark: Remark) -> None:
        self.pack.skipped.append(remark)
        self.gaps.append(Gap(remark.line, remark.sheet))
        if len(self.pack.skipped) > limits.REMARKS:
            raise self._too_many_skipped()

    def _too_many_skipped(self) -> Refused:
        return Refused(pack_text.TOO_MANY_SKIPPED(row=self.pack.skipped[0].words))

    def _as_a_question(self, entry: Entry, rounds: Rounds, has_rounds: bool) -> Entry:
        if entry.lacks_its_picture:
            self.gaps.append(Gap(entry.line, entry.sheet, is_a_picture=True))
        if not self._first_in_a_round and (has_rounds or is_called_a_round(rounds.name)):
            self._first_in_a_round = entry.line, entry.sheet
        if entry.item.picture and not self._first_in_a_round:
            entry = entry._replace(notes=[*entry.notes, pack_text.ONLY_IN_A_NIGHT])
        return _in_the_round(entry, rounds)

    def _add(self, entry: Entry) -> None:
        self.pack.entries.append(entry._replace(notes=()))
        if len(self._notes) < limits.REMARKS:
            for note in entry.notes:
                self._notes.setdefault(note, Remark(entry.line, note, entry.sheet))
        if entry.item.kind == "card":
            self._cards.setdefault(entry.item.key, (entry.line, entry.sheet))


def _is_a_guess(row: Row, keys: Keys) -> bool:
    """Nobody hits a tie-break's number exactly, so the closest wins unless the row says no."""
    has_choices = keys.has_options(row) or any(row.cells[name] for name in WRONG)
    return not (row.cells["closest"] or has_choices) and can_be_guessed(row.cells["answer"])


def _in_the_round(entry: Entry, rounds: Rounds) -> Entry:
    if not rounds.name:
        return entry
    is_shown = not rounds.is_a_tabs or is_called_a_round(rounds.name) or rounds.name == TIE_BREAK
    columns = entry.columns | {"round": rounds.name} if is_shown else entry.columns
    return entry._replace(item=replace(entry.item, round=rounds.name), columns=columns)


def _as_a_night(pack: Pack, line: int, sheet: str) -> Pack:
    """A larger file is a bank of questions, such as a game show's, and not one evening's."""
    rounds = [item.round for item in pack.items if item.kind == "question"]
    if len(rounds) > MOST_IN_A_NIGHT:
        return pack._replace(notes=[Remark(line, _TOO_LONG_A_NIGHT, sheet), *pack.notes])
    if set(rounds) == {TIE_BREAK}:
        raise Refused(pack_text.ONLY_TIE_BREAKS(name=quoted(TIE_BREAK)))
    return pack._replace(is_night=True, notes=[*_rounds_in_pieces(pack.entries), *pack.notes])


def _rounds_in_pieces(entries: list[Entry]) -> Iterator[Remark]:
    """Most likely, a round's name is misspelt on the row that breaks it."""
    played = [e for e in entries if e.item.kind == "question" and e.item.round != TIE_BREAK]
    firsts = [next(rows) for _, rows in groupby(played, lambda entry: fold(entry.item.round))]
    for before, between, after in zip(firsts, firsts[1:], firsts[2:], strict=False):
        if fold(before.item.round) == fold(after.item.round):
            names = {"name": quoted(between.item.round), "other": quoted(before.item.round)}
            yield Remark(between.line, pack_text.SPLITS_A_ROUND(**names), between.sheet)
            return


def _is_filled_in(row: Row) -> bool:
    """A template has its rows numbered, and perhaps a type, a time and a tick box in each."""
    preset = {name: row.cells[name] for name in ("type", "closest", *PRESET)}
    if any(cell for name, cell in row.cells.items() if name not in preset):
        return True
    return not all(_is_a_number(cell) or cell in preset.values() for cell in row.filled)


def _is_a_number(cell: str) -> bool:
    return whole_number(cell.rstrip(".")) is not None


def _unused(row: Row, header: Header) -> Iterator[int]:
    """The places of the cells that `read_entry` has left. A row's bare number is no column."""
    used = {at for name, at in header.columns.items() if not row.cells.get(name)}
    for at, cell in enumerate(row.saved):
        if at not in used and cell.strip() and (at or not _is_a_number(cell) or header.headings[0]):
            yield at


def _named(places: set[int], header: Header) -> str:
    """By heading. One that has none goes by its number."""
    headings = dict(enumerate(header.headings))
    names = [excerpt(without_remarks(headings.get(at, ""))) or at + 1 for at in sorted(places)]
    more = ["..."] * (len(names) > _MOST_COLUMNS_NAMED)
    return pack_text.UNUSED(names=listed([*map(quoted, names[:_MOST_COLUMNS_NAMED]), *more]))


def _tables(
    path: Path, language: str, notes: list[Remark], gaps: list[Gap]
) -> Iterator[tuple[str, Table]]:
    """Each after its sheet's name. A sheet or a row that is passed over gets a note."""
    sheets, told = read_sources(path, language)
    notes.extend(Remark(line, why, printable(sheet)) for line, why, sheet in told)
    hidden = [(line, sheet) for line, why, sheet in told if why == pack_text.HIDDEN]
    gaps += [Gap(line * (sheet in sheets), printable(sheet)) for line, sheet in hidden]
    by_file, is_csv = kind_in_name(path.stem), ".csv" in path.name.lower()
    tables: dict[str, Table] = {}
    faults: dict[str, str] = {}
    for sheet, source in sheets.items():
        try:
            if table := find_table(source, kind_in_name(sheet) or by_file, is_csv):
                tables[sheet] = table
        except Refused as refusal:
            faults[sheet] = refusal.words
    # Beside a proper sheet, one with no headings and no telling name is somebody's jottings.
    proper = {
        name: table for name, table in tables.items() if table.is_headed or kind_in_name(name)
    }
    tables = proper or ({} if faults else tables)
    if sheets and not tables:
        raise Refused(next(iter(faults.values()), _NO_KIND))
    for sheet in sheets:
        name = printable(sheet) if len(sheets) > 1 else ""
        if sheet not in tables:
            notes.append(Remark(1, faults.get(sheet, pack_text.NO_HEADINGS), name))
            gaps.append(Gap(0, name))
            continue
        for row in tables[sheet].passed_over:
            notes.append(Remark(row.line, pack_text.NOT_PLAYED(given=quoted(row.filled[0])), name))
        yield name, tables[sheet]
