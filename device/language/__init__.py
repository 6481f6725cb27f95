"""Words for players, and the viewer for whom they are put into a language.

A module of words marks each with `phrase` or `counted`, and a screen calls it with its fields:

    TURN = phrase("{name}'s turn")
    TILES = counted("{count} tile", "{count} tiles")
    TURN(name="Ivy"), TILES(count=3)

That gives a `Text`, which reads as English anywhere, and which `Viewer.word` words for one viewer.
Slicing or joining it as a string leaves only the English, so build on it with the functions here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, NamedTuple, Self, TypeVar

_FIELD = re.compile(r"\{(\w+)\}")
_NO_TRANSLATIONS = NullTranslations()
R = TypeVar("R", bound=NamedTuple)


class Extra(Enum):
    """A part that some viewers lack."""

    SIDEWAYS = "both LEFT and RIGHT"
    MENU = "the MENU button"
    MATRIX = "a matrix that works"
    BUZZER = "a buzzer"
    LID = "the OLED, UP, DOWN, A and B, which every box has and no phone"


class Viewer(NamedTuple):
    """Whoever is looking. The default is a program, or a terminal."""

    seat: int | None = None
    """A player's id. None is the whole table, at the box."""
    language: NullTranslations = _NO_TRANSLATIONS
    lacks: frozenset[Extra] = frozenset()
    pictures: Callable[[str], str] = str
    """From the file of one of the owner's pictures to where this viewer finds it."""
    has_a_page: bool = False
    """A phone or a TV, with room for the whole board."""

    def has(self, extra: Extra) -> bool:
        return extra not in self.lacks

    def word(self, text: str) -> str:
        """Anything but a `Text` is somebody's own words, and stays as it is."""
        return text.worded_for(self) if isinstance(text, Text) else text

    def word_fields(self, record: R) -> R:
        return record._make([self.word(field) for field in record])


class Text(str):
    """Words that can be put into any language. As a string, they are the English."""

    __slots__ = ()

    def worded_for(self, viewer: Viewer) -> str:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or another process, gets the English."""
        return str, (str(self),)


class Phrase(Text):
    """An entry of the catalogue: a sentence with named fields."""

    plural: str
    _stand_in: "tuple[Extra, Phrase] | None" = None

    def __new__(cls, english: str, plural: str = "") -> Self:
        self = super().__new__(cls, english)
        self.plural = plural
        return self

    def __call__(self, **fields: object) -> str:
        """The field `count` picks the plural form."""
        return Filled(self, fields) if fields else self

    def without(self, extra: Extra, instead: "Phrase") -> Self:
        """The same phrase, with other words for a viewer who lacks the part which it names."""
        self._stand_in = extra, instead
        return self

    def worded_for(self, viewer: Viewer, count: object = None) -> str:
        if self._stand_in and not viewer.has(self._stand_in[0]):
            return self._stand_in[1].worded_for(viewer, count)
        if self.plural and isinstance(count, int):
            return viewer.language.ngettext(str(self), self.plural, count)
        return viewer.language.gettext(str(self))


class Filled(Text):
    """A phrase, or somebody's own words, with its fields. Those may be texts too."""

    __slots__ = ("fields", "phrase")  # a faulty pack may have one for each of its rows
    phrase: str
    fields: Mapping[str, object]

    def __new__(cls, phrase: str, fields: Mapping[str, object]) -> Self:
        english, count = phrase, fields.get("count")
        if isinstance(phrase, Phrase) and phrase.plural and isinstance(count, int) and count != 1:
            english = phrase.plural
        self = super().__new__(cls, fill(english, fields))
        self.phrase, self.fields = phrase, fields
        return self

    def worded_for(self, viewer: Viewer) -> str:
        phrase, fields = self.phrase, self.fields
        if isinstance(phrase, Phrase):
            phrase = phrase.worded_for(viewer, fields.get("count"))
        return fill(
            viewer.word(phrase),
            {name: viewer.word(v if isinstance(v, str) else str(v)) for name, v in fields.items()},
        )


class _Derived(Text):
    """Made from other texts, once their language is known."""

    _wording: Callable[[Viewer], str]

    def __new__(cls, english: str, wording: Callable[[Viewer], str]) -> Self:
        self = super().__new__(cls, english)
        self._wording = wording
        return self

    def worded_for(self, viewer: Viewer) -> str:
        return self._wording(viewer)


class Large(int):
    """A number in a field, with its thousands set apart as the language does it."""

    def __str__(self) -> str:
        def written(thousand: str) -> str:
            found = re.fullmatch(r"1(\D?)000", thousand)
            return f"{self:,}".replace(",", found[1] if found else "")

        return reworded(_THOUSAND, written)


class Verbatim(str):
    """An owner's own words, which stay as they are even if they are the same as some of ours."""


def phrase(english: str) -> Phrase:
    return Phrase(english)


def counted(one: str, many: str) -> Phrase:
    return Phrase(one, many)


def translated(text: str) -> str:
    """For stored text that may be ours or somebody else's, such as an activity."""
    # To gettext, the empty text names the catalogue's own header.
    return text if isinstance(text, Text | Verbatim) or not text else Phrase(text)


def fill(text: str, fields: Mapping[str, object]) -> str:
    """Unlike `str.format`, this cannot reach into an object, and leaves other braces alone."""
    filled, rest = _cut_at_the_fields(str(text))
    for name, words_after in rest:
        filled += f"{fields[name]!s}{words_after}" if name in fields else f"{{{name}}}{words_after}"
    return filled


@lru_cache(maxsize=1024)
def _cut_at_the_fields(text: str) -> tuple[str, list[tuple[str, str]]]:
    """The words before the first field, and each field's name with the words after it."""
    first, *rest = _FIELD.split(text)
    return first, list(zip(rest[::2], rest[1::2], strict=True))


def reworded(text: str, change: Callable[[str], str]) -> str:
    """With a change that is made to it in whichever language."""
    return _Derived(change(text), lambda viewer: change(viewer.word(text)))


def by_part(extra: Extra, having: str, lacking: str) -> str:
    return _Derived(having, lambda viewer: viewer.word(having if viewer.has(extra) else lacking))


def parts_of(text: str, most: int = 0) -> list[str]:
    """Those between | signs. A translation that has lost or gained one is passed over."""

    def split(words: str) -> list[str]:
        return [part.strip() for part in words.split("|", most - 1)]

    english = split(text)

    def nth(n: int) -> str:
        return reworded(
            text, lambda t: (own if len(own := split(t)) == len(english) else english)[n]
        )

    return [nth(n) for n in range(len(english))]


_LIST = phrase("{first}, {rest}")
_THOUSAND = phrase("1,000")
"""A thousand in figures. Its separator is used in every large number."""


def listed(items: Iterable[str], by: Phrase = _LIST) -> str:
    """`by` has the fields `first` and `rest`. Empty items go."""
    *earlier, text = list(filter(None, items)) or [""]
    for item in reversed(earlier):
        text = by(first=item, rest=text)
    return text


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on as they are."""
    return reworded(words, lambda text: text[:1].upper() + text[1:])


def lines(*sentences: str) -> str:
    """Those that are not empty, each starting a line of its own."""
    english = "\n".join(filter(None, sentences))
    if not any(isinstance(sentence, Text) for sentence in sentences):
        return english
    return _Derived(english, lambda viewer: "\n".join(filter(None, map(viewer.word, sentences))))
