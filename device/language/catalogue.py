"""An owner's `.po` file, with the entries that are at fault left out and named."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from gettext import NullTranslations, c2py
from typing import NamedTuple

import polib

from device.files.strings import without_controls
from device.language import text

LONGEST_ENTRY = 400
MOST_FAULTS = 20
"""That are named. Entries at fault beyond those are left out all the same."""
MOST_FORMS = 6
_FIELD = re.compile(r"\{[^{}]*\}")
_QUOTES = '"“”„«»'
"""TextEdit curls them as they are typed."""
_LINE = re.compile(rf"((?:msg\w+(?:\[[0-9]\])?)?)\s*[{_QUOTES}](.*)[{_QUOTES}]")
_RULE = re.compile(r"nplurals\s*=\s*([0-9])\s*;\s*plural\s*=([^;]*)[;\s]*")
_ENGLISH_RULE = "nplurals=2; plural=n != 1;"
_TEMPLATES_RULE = "nplurals=INTEGER"

Template = Mapping[str, bool]
"""The English of every phrase, and whether it is counted."""


class BrokenLine(Exception):
    """A line that is not `.po` syntax, which costs the whole file."""

    def __init__(self, line: int) -> None:
        self.line = line


class Fault(NamedTuple):
    """Why one entry is not used."""

    line: int
    cause: str


class PluralRule(NamedTuple):
    """How many forms a counted phrase has, and which of them goes with a number."""

    forms: int
    form_for: Callable[[int], int]


class Catalogue(NullTranslations):
    """What it lacks comes from the catalogue `beneath` it, and in the end from the English."""

    def __init__(
        self, source: str, beneath: NullTranslations | None = None, template: Template | None = None
    ) -> None:
        """With a `template`, a slip in an entry's English is a fault too. Raises BrokenLine."""
        super().__init__()
        self._template = template
        self.faults: list[Fault] = []
        self.forms: dict[str, tuple[str, ...]] = {}
        """By the English. An entry at fault has none."""
        if beneath:
            self.add_fallback(beneath)
        lines = list(_as_polib_needs(unicodedata.normalize("NFC", source)))
        file = _parsed(lines)
        # polib gives no line for the first entry, which is usually the header.
        first_line = next((number for number, line in enumerate(lines, 1) if line), 1)

        rule = file.metadata.get("Plural-Forms", "")
        if not rule or rule.startswith(_TEMPLATES_RULE):
            rule = (beneath.info() if beneath else {}).get("plural-forms", _ENGLISH_RULE)
        self.info()["plural-forms"] = rule
        self.rule = read_rule(rule)
        if not self.rule:
            self.faults.append(Fault(first_line, text.BROKEN_RULE()))
        for entry in file:
            self._take(entry, entry.linenum or first_line)

    def gettext(self, message: str) -> str:
        if (forms := self.forms.get(message)) is None:
            return super().gettext(message)
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if (forms := self.forms.get(msgid1)) is None:
            return super().ngettext(msgid1, msgid2, n)
        if not (forms and self.rule):
            return msgid1 if n == 1 else msgid2
        return forms[self.rule.form_for(abs(n)) % len(forms)]

    def _take(self, entry: polib.POEntry, line: int) -> None:
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        if entry.fuzzy or entry.obsolete or not entry.msgid or not "".join(forms).strip():
            return
        cause = self._fault_in(entry.msgid, bool(entry.msgid_plural), forms)
        self.forms[entry.msgid] = () if cause else tuple(map(without_controls, forms))
        if cause and len(self.faults) < MOST_FAULTS:
            self.faults.append(Fault(line, cause))

    def _fault_in(self, english: str, is_counted: bool, forms: list[str]) -> str | None:
        if self._template:
            if english not in self._template:
                return text.NOT_OURS()
            is_counted = self._template[english]
        wanted = self.rule.forms if is_counted and self.rule else len(forms)
        if len(forms) != wanted or not all(map(str.strip, forms)):
            return text.FORMS_DIFFER(number=wanted)
        fields = set(_FIELD.findall(english))
        for form in forms:
            if len(form) > LONGEST_ENTRY:
                return text.TOO_LONG(most=LONGEST_ENTRY)
            own = set(_FIELD.findall(form))
            # Many languages would rather say "a sip" than "1 sip".
            if lost := fields - own - ({"{count}"} if is_counted and len(forms) > 1 else set()):
                return text.FIELD_LOST(field=min(lost))
            if added := own - fields:
                return text.FIELD_ADDED(field=without_controls(min(added))[:30])
            if form.count("|") != english.count("|"):
                return text.PARTS_DIFFER(number=english.count("|"))
        return None


def read_rule(header: str) -> PluralRule | None:
    """From a text such as `nplurals=2; plural=(n != 1);`. gettext limits its length and depth."""
    found = _RULE.fullmatch(header)
    # Dividing by anything but a plain number might fail in mid-game, at some count not tried here.
    if not found or re.search(r"[/%](?!\s*[1-9])", found[2]):
        return None
    try:
        rule = PluralRule(int(found[1]), c2py(found[2]))
    except (ValueError, SyntaxError):
        return None
    fits = all(0 <= rule.form_for(count) < rule.forms <= MOST_FORMS for count in range(200))
    return rule if fits else None


def _as_polib_needs(source: str) -> Iterator[str]:
    """Each line with straight quotes around it and escaped ones inside, and no plain comment.

    polib takes any first and last letter for the quotes, so a lost quote would cost a letter.
    """
    for number, line in enumerate(map(str.strip, source.splitlines()), 1):
        if found := _LINE.fullmatch(line):
            yield '{} "{}"'.format(found[1], re.sub(r'(?<!\\)"', r'\\"', found[2]))
        elif line and not line.startswith("#"):
            raise BrokenLine(number)
        else:
            yield line if line.startswith(("#, ", "#~ ")) else ""


def _parsed(lines: list[str]) -> polib.POFile:
    try:
        return polib.pofile("\n".join(lines), encoding="utf-8")
    except OSError as error:
        raise BrokenLine(int(re.findall(r"\(line (\d+)\)", str(error))[-1])) from None
