"""Our own languages are whole, current and drawable. `tests.fit` sees that they fit."""

import gettext
import re

import polib
import pytest

from device import language
from device.translations import text
from device.translations.catalogue import Catalogue
from device.translations.library import OURS
from device.translations.names import SHIPPED
from device.ui.canvas import WIDTH
from device.ui.font import BOLD, BOX, PLAIN, SMALL
from device.ui.line_ends import splits_badly
from device.ui.screens.keyboard import ALPHABETS
from device.ui.text import BACK, LETTERS, UNDO
from tests.fit.lists import faults_in_lists
from tools.translations import CODES, FOLDER, TEMPLATE, template

REMEDY = "run: python -m tools.translations"
EACH = pytest.mark.parametrize("code", CODES)
NAMES = [
    "Nguyễn Thị Ngọc Ánh",
    "Đặng Phước",
    "Çağrı İşık",
    "Ζωή Παπαδοπούλου",
    "さくら ヴィ 佐藤翔太",
]


def english_of(file):
    return [(entry.msgid, entry.msgid_plural) for entry in file]


@pytest.fixture(scope="module")
def wanted():
    return english_of(template())


def test_the_template_has_every_phrase(wanted):
    assert english_of(polib.pofile(TEMPLATE)) == wanted, REMEDY


@EACH
def test_no_entry_is_missing_stale_or_at_fault_and_polib_reads_the_same(code, wanted):
    file, ours = polib.pofile(FOLDER / f"{code}.po"), OURS.catalogue(code)
    assert set(english_of(file)) ^ set(wanted) == set(), REMEDY
    assert [entry.msgid for entry in file if not entry.translated()] == []
    assert ours.faults == []
    assert ours.forms == {e.msgid: (*e.msgstr_plural.values(),) or (e.msgstr,) for e in file}
    assert ours.gettext(text.OWN_NAME) == SHIPPED[code]
    rule = gettext.c2py(re.search("plural=(.*);", file.metadata["Plural-Forms"])[1])
    assert [ours.rule.form_for(n) for n in range(250)] == [rule(n) for n in range(250)]


@EACH
def test_going_back_and_undoing_have_a_word_each(code):
    assert OURS.catalogue(code).gettext(BACK) != OURS.catalogue(code).gettext(UNDO)


@EACH
def test_every_letter_can_be_drawn_and_every_word_fits_a_line(code):
    forms = [form for forms in OURS.catalogue(code).forms.values() for form in forms]
    letters = {letter for form in forms for letter in form if not letter.isspace()}
    for font in (SMALL, PLAIN, BOLD):
        assert {letter for letter in letters if not font.has(letter)} == set(), font.name
    words = {word for form in forms for word in form.split() if len(word) > 12}
    words -= {OURS.catalogue(code).gettext(LETTERS)}
    ends = {word: len(SMALL.first_line(word, WIDTH)[0]) for word in words}
    assert [w for w, end in ends.items() if end < len(w) and splits_badly(w, end)] == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_question_prompt_and_rule_fits_its_screen(code):
    language.use(OURS.catalogue(code))
    assert list(faults_in_lists()) == []


def test_the_check_of_the_lists_sees_an_entry_that_is_too_long():
    language.use(Catalogue(f'msgid "Say hello in three languages."\nmsgstr "{"Hallo " * 60}"'))
    assert ["needs two pages" in fault for fault in faults_in_lists()] == [True]


@pytest.mark.parametrize("font", [SMALL, PLAIN, BOLD], ids=lambda font: font.name)
def test_the_fonts_have_every_key_and_the_letters_of_guests_names(font):
    written = "".join([*NAMES, *SHIPPED.values(), *ALPHABETS, *map(str.upper, ALPHABETS)])
    assert {letter for letter in written.replace(" ", BOX) if not font.has(letter)} == set()
    assert font.drawable("A 한") == f"A {BOX}"
