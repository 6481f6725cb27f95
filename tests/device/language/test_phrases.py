"""A translation needs no code: every word for players is extracted, looked up, and never saved."""

import re

import pytest

import device.box.screens.text
from device.box.text import LANGUAGE, NAME
from device.files.backups.layout import OLD_FILES, SAVED_BACKUP
from device.files.settings.countries import countries
from device.language.names import SHIPPED
from device.language.text import OWN_NAME
from device.session.names import DEALT_NAMES
from device.store.database import Database
from tests.gallery import LONGEST, TOURS, Album, tour
from tests.support import quiz_tour
from tests.support.po import card_with, po
from tests.support.punchline_tour import LINES as TYPED_LINES
from tools.translations import games_in_english_alone, uses

ARGUMENTS = {"phrase": 1, "counted": 2}
FIELD = re.compile(r"(\{\w+\})")
VOWELS, ACCENTED = "aeiouyAEIOUY", "àèıòùýÀÈİÒÙÝ"


@pytest.fixture(scope="module")
def marked():
    return list(uses(without_games=games_in_english_alone()))


def test_words_are_marked_only_as_literals_so_that_an_extractor_finds_them(marked):
    assert len(marked) > 500
    assert [use.place for use in marked if len(use.forms) != ARGUMENTS[use.keyword]] == []


def test_both_forms_of_a_plural_have_the_same_fields_and_one_is_the_count(marked):
    for one, many in (use.forms for use in marked if use.keyword == "counted"):
        assert set(FIELD.findall(one)) == set(FIELD.findall(many)) >= {"{count}"}


def test_no_english_is_both_counted_and_not(marked):
    """A `.po` file could hold only one of the two."""
    assert len({use.forms for use in marked}) == len({use.forms[0] for use in marked})


def accented(text):
    parts = FIELD.split(text)
    parts[::2] = [part.translate(str.maketrans(VOWELS, ACCENTED)) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def accents(marked, tmp_path_factory):
    """A library with the language `xx`: English with a mark on every vowel."""
    # A dealt name becomes somebody's name, and is saved as one.
    forms = [use.forms for use in marked if use.forms[0] not in (*DEALT_NAMES, OWN_NAME)]
    entries = {
        each if each[1:] else each[0]: [*map(accented, each)] if each[1:] else accented(each[0])
        for each in forms
    }
    library = card_with(tmp_path_factory.mktemp("card"), xx=po(entries)).library
    assert library.complaints == []
    return library


class Reader(Album):
    """Notes each word on the OLED, in place of taking pictures."""

    lit = False

    def __init__(self, folder, library):
        super().__init__(folder, language="xx", library=library)
        self.words = {}
        """Each with a line that it stood in."""

    def look(self, box, press):
        typing = box.box.showing.screen.takes_text
        for line in box.box.display.canvas.texts:
            # On the keyboard, a word on its own is a key, a completion or what has been typed.
            if not typing or " " in line or line in vars(device.box.screens.text).values():
                self.words |= dict.fromkeys(re.findall(r"[^\W\d_]{2,}", line), line)

    def untranslated(self):
        names = [*" ".join([*LONGEST, *DEALT_NAMES]).split(), "Bernadette", NAME, LANGUAGE]
        names += SHIPPED.values()
        names += re.findall(r"\w+", " ".join([*countries().values(), "tavernbox.local tavern.box"]))
        venues = [f"{item.text} {item.answer}" for item in quiz_tour.VENUES]
        names += re.findall(r"[^\W\d_]+", " ".join([*TYPED_LINES, *quiz_tour.TYPED, *venues]))
        names += re.findall(
            r"[^\W_]+", f"{SAVED_BACKUP} {OLD_FILES} download owner_code evening_cap settings.toml"
        )
        return {
            line
            for word, line in self.words.items()
            if set(word) & set(VOWELS) and not any(name.startswith(word) for name in names)
        }


@pytest.mark.parametrize("name", [tour for tour in TOURS if tour not in games_in_english_alone()])
@pytest.mark.sweep(one_in=8)
def test_every_word_on_show_is_translated_and_none_is_saved_so(
    name, accents, monkeypatch, tmp_path
):
    saved, write = [], Database.write

    def note(database, sql, *values):
        saved.extend(value for value in values if isinstance(value, str))
        write(database, sql, *values)

    monkeypatch.setattr(Database, "write", note)
    # A tour's box reads its settings file again, and has no such language beside it.
    monkeypatch.setattr("device.files.settings.reading.library_in", lambda folder: accents)
    reader = Reader(tmp_path, accents)
    tour(reader, name, rounds=0)
    assert len(reader.words) > 50
    assert reader.untranslated() == set()
    accent = re.compile("|".join(rf"{vowel}|\\u{ord(vowel):04x}" for vowel in ACCENTED))
    assert len(saved) > 10
    assert [value for value in saved if accent.search(value)] == []
