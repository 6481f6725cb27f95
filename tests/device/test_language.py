"""A translation needs no code: every word for players is extracted, looked up, and never saved."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path

import pytest

import device.ui.text
from device import language
from device.box.evening.names import DEALT_NAMES
from device.box.text import NAME
from device.engine.game import Screens
from device.games import GAMES, load
from device.store.database import Database
from tests.box import SimBox
from tests.gallery import LONGEST, Album, tour_game, tour_menus

SOURCE = Path(device.__file__).parent
ARGUMENTS = {"phrase": 1, "counted": 2}
"""The keywords for xgettext or Babel: -k phrase -k counted:1,2"""
FIELD = re.compile(r"(\{\w+\})")
VOWELS, ACCENTED = "aeiouyAEIOUY", "àèıòùýÀÈİÒÙÝ"


def marked():
    """Each call of a keyword, as (place, keyword, arguments)."""
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ARGUMENTS:
                yield f"{path.relative_to(SOURCE)}:{node.lineno}", node.func.id, node.args


def literals(arguments):
    """To gettext, the empty text names the catalogue's own header."""
    return [a.value for a in arguments if isinstance(a, ast.Constant) and a.value]


@pytest.fixture(scope="module")
def catalogue():
    """What an extractor finds: the English of each phrase, with its plural if it has one."""
    return {tuple(literals(arguments)) for _, _, arguments in marked()}


def test_words_are_marked_only_as_literals_so_that_an_extractor_finds_them():
    uses = list(marked())
    assert len(uses) > 500
    assert [at for at, keyword, given in uses if len(literals(given)) != ARGUMENTS[keyword]] == []


def test_both_forms_of_a_plural_have_the_same_fields_and_one_is_the_count(catalogue):
    for one, many in (forms for forms in catalogue if len(forms) == 2):
        assert set(FIELD.findall(one)) == set(FIELD.findall(many)) >= {"{count}"}


class Accents(NullTranslations):
    """English with a mark on every vowel. As in a real language, only the catalogue is known."""

    def __init__(self, catalogue):
        super().__init__()
        # A dealt name becomes somebody's name, and is saved as one.
        self.catalogue = catalogue - {(name,) for name in DEALT_NAMES}

    def gettext(self, message):
        return self.accented(message) if (message,) in self.catalogue else message

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return self.accented(form) if (one, many) in self.catalogue else form

    def accented(self, text):
        parts = FIELD.split(text)
        parts[::2] = [part.translate(str.maketrans(VOWELS, ACCENTED)) for part in parts[::2]]
        return "".join(parts)


@pytest.fixture
def in_accents(catalogue, monkeypatch):
    """The box speaks with accents, and whoever works it reads them as plain vowels."""
    written, plain = SimBox.written.fget, str.maketrans(ACCENTED, VOWELS)

    def read(box):
        return [line._replace(text=line.text.translate(plain)) for line in written(box)]

    monkeypatch.setattr(SimBox, "written", property(read))
    language.use(Accents(catalogue))
    yield
    language.use(NullTranslations())


class Reader(Album):
    """Notes each word on the OLED, in place of taking pictures."""

    def __init__(self, folder):
        super().__init__(folder)
        self.words = {}
        """Each with a line that it stood in."""

    def box(self, *arguments, **named):
        box = super().box(*arguments, **named)
        box.watcher = self.read
        return box

    def read(self, box, press):
        typing = box.box.showing.screen.takes_text
        for line in box.box.display.canvas.texts:
            # On the keyboard, a word on its own is a key, a completion or what has been typed.
            if not typing or " " in line or line in vars(device.ui.text).values():
                self.words |= dict.fromkeys(re.findall(r"[^\W\d_]{2,}", line), line)

    def untranslated(self):
        names = [*" ".join([*LONGEST, *DEALT_NAMES]).split(), NAME]
        return {
            line
            for word, line in self.words.items()
            if set(word) & set(VOWELS) and not any(name.startswith(word) for name in names)
        }


@pytest.mark.parametrize(
    "tour", ["menus", *(game for game in GAMES if isinstance(load(game).show, Screens))]
)
def test_every_word_on_show_is_translated_and_none_is_saved_so(
    tour, in_accents, monkeypatch, tmp_path
):
    saved, write = [], Database.write

    def note(database, sql, *values):
        saved.extend(value for value in values if isinstance(value, str))
        write(database, sql, *values)

    monkeypatch.setattr(Database, "write", note)
    reader = Reader(tmp_path)
    tour_menus(reader) if tour == "menus" else tour_game(reader, tour, rounds=0)
    assert len(reader.words) > 50
    assert reader.untranslated() == set()
    accent = re.compile("|".join(rf"{vowel}|\\u{ord(vowel):04x}" for vowel in ACCENTED))
    assert len(saved) > 10
    assert [value for value in saved if accent.search(value)] == []
