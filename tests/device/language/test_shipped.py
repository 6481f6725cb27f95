"""Our own languages are whole, current and drawable. `tests.fit` sees that they fit."""

import polib
import pytest

from device.box.drawing.canvas import WIDTH
from device.box.drawing.font import BOLD, BOX, PLAIN, SMALL
from device.box.screens.keyboard import ALPHABETS
from device.box.screens.text import BACK, LETTERS, UNDO
from device.language import Viewer, compiled, text
from device.language.catalogue import Catalogue
from device.language.library import OURS
from device.language.names import SHIPPED
from tests.fit.lists import faults_in_lists
from tests.fit.splits import splits_badly
from tests.support.needs import give_up
from tests.support.po import po
from tools.translations import CODES, FOLDER, TEMPLATE, games_in_english_alone, template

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


def checked(code):
    return Catalogue((FOLDER / f"{code}.po").read_text("utf-8"))


@pytest.fixture(scope="module")
def wanted():
    return english_of(template(without_games=games_in_english_alone()))


def test_every_game_is_translated():
    """A newcomer's need not be, so this fails only where nothing may be skipped."""
    if untranslated := games_in_english_alone():
        give_up(f"in English alone: {', '.join(untranslated)}. To translate, {REMEDY}")


def test_the_template_has_every_phrase(wanted):
    assert english_of(polib.pofile(TEMPLATE)) == wanted, REMEDY


@EACH
def test_no_entry_is_missing_stale_or_at_fault(code, wanted):
    file = polib.pofile(FOLDER / f"{code}.po")
    assert set(english_of(file)) ^ set(wanted) == set(), REMEDY
    assert [entry.msgid for entry in file if not entry.translated()] == []
    assert checked(code).faults == []
    assert OURS.catalogue(code).gettext(text.OWN_NAME) == SHIPPED[code]


@EACH
def test_the_compiled_file_says_what_its_source_does_as_an_owners_file(code, wanted):
    def all_said_by(catalogue):
        return [
            catalogue.ngettext(one, many, count) if many else catalogue.gettext(one)
            for one, many in wanted
            for count in (range(30) if many else [1])
        ]

    assert all_said_by(OURS.catalogue(code)) == all_said_by(checked(code))


def test_an_edit_shows_at_once_and_compiling_leaves_no_old_file(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "FOLDER", tmp_path)
    for words in "Alt", "Neu":
        (tmp_path / "de.po").write_text(po({"Menu": words}))
        assert compiled.load("de").gettext("Menu") == words
        compiled.compile_into(tmp_path)
    monkeypatch.delattr(polib, "pofile")
    assert compiled.load("de").gettext("Menu") == "Neu"
    assert len(list(tmp_path.glob("*.mo"))) == 1


@EACH
def test_going_back_and_undoing_have_a_word_each(code):
    assert OURS.catalogue(code).gettext(BACK) != OURS.catalogue(code).gettext(UNDO)


@EACH
def test_every_letter_can_be_drawn_and_every_word_fits_a_line(code):
    forms = [form for forms in checked(code).forms.values() for form in forms]
    letters = {letter for form in forms for letter in form if not letter.isspace()}
    for font in (SMALL, PLAIN, BOLD):
        assert {letter for letter in letters if not font.has(letter)} == set(), font.name
    words = {word for form in forms for word in form.split() if len(word) > 12}
    words -= {OURS.catalogue(code).gettext(LETTERS)}
    ends = {word: len(SMALL.first_line(word, WIDTH)[0]) for word in words}
    assert [w for w, end in ends.items() if end < len(w) and splits_badly(w, end)] == []


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.sweep
def test_every_question_prompt_and_rule_fits_its_screen(code):
    assert list(faults_in_lists(Viewer(language=OURS.catalogue(code)))) == []


def test_the_check_of_the_lists_sees_an_entry_that_is_too_long():
    viewer = Viewer(
        language=Catalogue(f'msgid "Say hello in three languages."\nmsgstr "{"Hallo " * 60}"')
    )
    assert ["needs two pages" in fault for fault in faults_in_lists(viewer)] == [True]


@pytest.mark.parametrize("font", [SMALL, PLAIN, BOLD], ids=lambda font: font.name)
def test_the_fonts_have_every_key_and_the_letters_of_guests_names(font):
    written = "".join([*NAMES, *SHIPPED.values(), *ALPHABETS, *map(str.upper, ALPHABETS)])
    assert {letter for letter in written.replace(" ", BOX) if not font.has(letter)} == set()
    assert font.drawable("A 한") == f"A {BOX}"
