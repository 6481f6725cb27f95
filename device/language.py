"""Every word for players passes through gettext here.

A module of words marks each with `phrase` or `counted`, and a screen calls it with its fields:

    TURN = phrase("{name}'s turn")
    TILES = counted("{count} tile", "{count} tiles")
    TURN(name="Ivy"), TILES(count=3)
"""

import re
from collections.abc import Iterable, Mapping
from gettext import NullTranslations
from typing import Self

from device.fitted import Extra, has

_FIELD = re.compile(r"\{(\w+)\}")
_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    """Speak this language from now on."""
    global _translations
    _translations = translations


class Phrase(str):
    """A sentence with named fields. As a string it is the English, which is what gets stored."""

    plural: str
    _stand_in: "tuple[Extra, Phrase] | None" = None

    def __new__(cls, english: str, plural: str = "") -> Self:
        self = super().__new__(cls, english)
        self.plural = plural
        return self

    def __call__(self, **fields: object) -> str:
        """The sentence in the table's language. The field `count` picks the plural form."""
        return self.for_this_box()._worded(_translations, fields)

    def without(self, extra: Extra, instead: "Phrase") -> Self:
        """The same phrase, with other words for a box that lacks the part which it names."""
        self._stand_in = extra, instead
        return self

    def for_this_box(self) -> "Phrase":
        return self._stand_in[1] if self._stand_in and not has(self._stand_in[0]) else self

    def english(self, **fields: object) -> "Sentence":
        """For what a terminal or the referee gives in English, and the box in its language."""
        sentence = Sentence(self._worded(NullTranslations(), fields))
        sentence.phrase, sentence.fields = self, fields
        return sentence

    def _worded(self, language: NullTranslations, fields: Mapping[str, object]) -> str:
        count = fields.get("count")
        fields = {
            name: value.written(language) if isinstance(value, Large) else value
            for name, value in fields.items()
        }
        if self.plural and isinstance(count, int):
            return fill(language.ngettext(self, self.plural, count), fields)
        return fill(language.gettext(self), fields)


class Sentence(str):
    """A phrase filled in in English, which `translated` can word again, with those inside it."""

    __slots__ = ("fields", "phrase")  # a faulty pack may have one for each of its rows
    phrase: Phrase
    fields: Mapping[str, object]

    def in_a_terminal(self, english: str) -> "Sentence":
        """With other English, for detail that cannot be translated, such as the system's own."""
        sentence = Sentence(english)
        sentence.phrase, sentence.fields = self.phrase, self.fields
        return sentence


class Large(int):
    """A number in a field, with its thousands set apart as the language does it."""

    def written(self, language: NullTranslations) -> str:
        found = re.fullmatch(r"1(\D?)000", language.gettext(_THOUSAND))
        return f"{self:,}".replace(",", found[1] if found else "")


class Verbatim(str):
    """An owner's own words, which stay as they are even if they are the same as some of ours."""


def phrase(english: str) -> Phrase:
    return Phrase(english)


def counted(one: str, many: str) -> Phrase:
    return Phrase(one, many)


def translated(text: str) -> str:
    """For text that may be ours or somebody else's, such as an activity. Theirs stays as it is."""
    if isinstance(text, Verbatim):
        return text
    if isinstance(text, Sentence):
        fields = {
            name: translated(value) if isinstance(value, Sentence | Phrase) else value
            for name, value in text.fields.items()
        }
        return text.phrase(**fields)
    if isinstance(text, Phrase):
        text = text.for_this_box()
    # To gettext, the empty text names the catalogue's own header.
    return str(_translations.gettext(text)) if text else ""


def fill(text: str, fields: Mapping[str, object]) -> str:
    """Unlike `str.format`, this cannot reach into an object, and leaves other braces alone."""
    return _FIELD.sub(lambda field: str(fields.get(field[1], field[0])), text)


_LIST = phrase("{first}, {rest}")
_THOUSAND = phrase("1,000")
"""A thousand in figures. Its separator is used in every large number."""


def listed(items: Iterable[str]) -> str:
    *earlier, text = list(items) or [""]
    for item in reversed(earlier):
        text = _LIST(first=item, rest=text)
    return text


def listed_in_english(items: Iterable[str], by: Phrase = _LIST) -> str:
    """For `translated` to word later. `by` has the fields `first` and `rest`. Empty items go."""
    *earlier, text = list(filter(None, items)) or [""]
    for item in reversed(earlier):
        text = by.english(first=item, rest=text)
    return text


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on as they are."""
    return words[:1].upper() + words[1:]


def lines(*sentences: str) -> str:
    """Those that are not empty, each starting a line of its own."""
    return "\n".join(filter(None, sentences))
