"""Decks with a card on each line: Arena, Moxfield, MTGO, Forge, XMage and typed lists."""

import csv
import re

from device.engine.answers import quoted
from device.files.decks import deck_text, limits
from device.files.decks.decklist import Decklist, Entry, copies_in, entry, no_names
from device.files.decks.headings import Part, heading, part_of_category
from device.files.decks.names import FOOTNOTE_MARKS, name_key
from device.files.strings import printable
from device.files.unusable import Unusable

_MAX_TITLES = 5

_DECK_NAME = re.compile(r"(?:// ?)?name ?[:=] ?(.*)", re.I)
_NOT_A_CARD = re.compile(r"//|#|(layout (main|sideboard)|author) ?:|\d+ cards\b|[\W_]*$", re.I)
_PART_PREFIX = re.compile(r"(\w+) ?: ?(?=\d+x? \D)", re.I)
# One card's own name begins "X Marks".
_COUNT_FIRST = re.compile(r"(?:[-*•] )?([x×]?-?\d[\d.,]*(?:[x×]| [x×](?! marks))?) (.+)", re.I)
_COUNT_JOINED = re.compile(r"(\d+[x×])([A-Z].+)")
_COUNT_LAST = re.compile(r"(.+) ([x×] ?\d+)", re.I)
_CELLS = re.compile(r'"?\d+x?"? ?([;,])(?!\d{3} )', re.I)
_YEAR = re.compile(r"(199[3-9]|20[0-9][1-9]|20[1-9]0) ")
_SET_FIRST = re.compile(r"\[[^\]]*\] ?")
# Where the name ends: Forge's |SET, (SET) 123, (Set #123), [Category], *F*, #tag, ^label^ or a
# comment. One card's own name ends in "(Used)".
_AFTER_NAME = re.compile(
    r"\|| \((?!used\))[\w-]{0,8}\)| \([^()#]*#[^()]*\)| \[| \*\w+\*| #| \^| <\w", re.I
)
_OWN_HEADING = re.compile(r".*(:|\(\d+\))|\[.*\]")
_ONLY_NUMBERS = re.compile(r'"?\d+"?([;,\t])"?\d+"?(\1[\d.,"]*)*')


def read_line_deck(lines: list[str]) -> Decklist:
    reader = _ListReader()
    for number, line in enumerate(lines, 1):
        if not reader.cards and _ONLY_NUMBERS.fullmatch(line.strip()):
            raise no_names(number)
        reader.read(_without_cells(line), number)
    return reader.decklist()


def _without_cells(line: str) -> str:
    """A line as it was before it went through a spreadsheet."""
    line = printable(line).strip(";, ")
    if cells := _CELLS.match(line):
        count, name, *rest = [*next(csv.reader([line], delimiter=cells[1])), ""]
        while cells[1] == "," and rest and rest[0].startswith(" "):
            name += "," + rest.pop(0)
        return f"{count.strip()} {name.strip()}"
    if len(line) > 1 and line[0] == line[-1] == '"':
        return line[1:-1].replace('""', '"').strip()
    return line


class _ListReader:
    """Takes a list a line at a time, and keeps track of the part that it is in."""

    def __init__(self) -> None:
        self.name = ""
        self.titles: list[Entry] = []
        self.cards: list[tuple[Part, Entry]] = []
        self.part: Part = Part.MAIN
        self.groups: list[int] = []
        """Where in `cards` each run of lines between blank ones begins."""
        self.after_blank = True
        self.blank_may_start_side = True
        self.has_footnotes = False

    def read(self, line: str, number: int) -> None:
        if not line:
            self.after_blank = True
            has_its_card = bool(self.cards) and self.cards[-1][0] == self.part
            if has_its_card and self.part in (Part.COMMANDER, Part.COMPANION):
                self.part = Part.MAIN
        elif part := heading(line):
            self._begin(part, line)
        elif named := _DECK_NAME.fullmatch(line):
            self.name = self.name or named[1]
        elif self.part == Part.ABOUT and not _COUNT_FIRST.fullmatch(line):
            if line.lower().startswith("name "):
                self.name = line[5:]
        elif not _NOT_A_CARD.match(line):
            self._card(line, number)

    def _begin(self, part: Part, line: str) -> None:
        is_total = part == Part.GROUP and re.search("total|card", line, re.I)
        if (self.cards and not is_total) or part == Part.SIDE or line.startswith("["):
            self.blank_may_start_side = False
        if part == Part.GROUP:
            part = Part.SIDE if self.part == Part.SIDE else Part.MAIN
        self.part = part

    def _card(self, line: str, number: int) -> None:
        part: Part = Part.MAIN if self.part == Part.ABOUT else self.part
        if (prefix := _PART_PREFIX.match(line)) and (named := heading(prefix[1])):
            part, line = named, line[prefix.end() :]
        first = _COUNT_FIRST.fullmatch(line) or _COUNT_JOINED.fullmatch(line)
        if first and (self.cards or not _YEAR.match(line)):
            count, name = first.groups()
        elif last := _COUNT_LAST.fullmatch(line):
            name, count = last.groups()
        elif _OWN_HEADING.fullmatch(line) or (self.cards and line.lower().endswith(" deck")):
            self._begin(Part.GROUP, line)
            return
        elif self.has_footnotes and line[0] in FOOTNOTE_MARKS:
            return
        elif self.cards or part == Part.COMMANDER:
            count, name = "1", line
        else:
            self._title(line, number)
            return

        if set_first := _SET_FIRST.match(name):
            name = name[set_first.end() :]
        if end := _AFTER_NAME.search(name):
            name, rest = name[: end.start()], name[end.start() :]
            if categories := re.search(r"\[([^\[\]]*)\]", rest):
                part = part_of_category(categories[1]) or part
        self.has_footnotes |= name.endswith(tuple(FOOTNOTE_MARKS))
        name = name.strip(FOOTNOTE_MARKS + " ") or name
        if set_first or part != Part.MAIN:
            self.blank_may_start_side = False
        if self.after_blank:
            self.groups.append(len(self.cards))
            self.after_blank = False
        self.cards.append((part, entry(count, name, number)))

    def _title(self, line: str, number: int) -> None:
        self.titles.append(Entry(1, line[: limits.CARD_NAME], number))
        if len(self.titles) > _MAX_TITLES:
            raise self._no_deck()

    def _no_deck(self) -> Unusable:
        first = self.titles[0]
        advice = deck_text.NEITHER(line=first.line, given=quoted(first.name), example='"4 Forest"')
        return Unusable(deck_text.NOT_A_DECK, advice)

    def decklist(self) -> Decklist:
        if self.titles and not self.cards:
            raise self._no_deck()
        main = [card for part, card in self.cards if part in (Part.MAIN, Part.COMMANDER)]
        side = [card for part, card in self.cards if part == Part.SIDE]
        if self.blank_may_start_side and len(self.groups) == 2:
            main, side = main[: self.groups[1]], main[self.groups[1] :]
        # Arena lists a companion twice: under its own heading, and in the sideboard.
        listed = {name_key(card.name) for card in side}
        for part, card in self.cards:
            if part == Part.COMPANION and name_key(card.name) not in listed:
                side.append(card)
        unused = copies_in([card for part, card in self.cards if part == Part.UNUSED])
        return Decklist(self.name, main, side, unused, tuple(self.titles))
