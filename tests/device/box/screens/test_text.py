"""Words on the OLED: none is cut, lost or drawn over another."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.box.drawing.canvas import HEIGHT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL
from device.box.drawing.layout import FLOOR, flowed, pages
from device.box.screens.board import BotsTurn
from device.box.screens.chart import KEY_INDENT, key_screen
from device.box.screens.score_strip import draw_strip, short_names
from device.engine.scenes import KeyEntry, Score, tokens
from device.engine.state import Player
from device.games.cards.builtin import BUILTIN
from device.games.deal.lists import CATEGORIES
from device.games.deal.text import ENDINGS
from device.language import Extra, Viewer
from device.session.backdrop import Backdrop
from device.session.view import Words
from hal.packing import pack
from tests.fit.faults import faults_of, ink
from tests.fit.screens import proofread
from tests.gallery import LONGEST, TOURS

FONTS = pytest.mark.parametrize("font", [SMALL, PLAIN, BOLD], ids=lambda font: font.name)


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.sweep(taking="likely")
def test_with_the_longest_names_at_a_full_table_no_text_is_cut_or_overlaps(tour, tmp_path):
    reader = proofread(tour, "en", tmp_path)
    assert len(reader.pages) > (30 if tour == "phones" else 50)
    assert reader.faults == {}


def test_the_check_sees_text_that_is_cut_or_overlaps():
    canvas = Canvas(Viewer())
    canvas.text(0, 0, "x" * 64)
    canvas.text(2, 1, "overlapping")
    canvas.text(0, HEIGHT - 2, "low")
    assert len(list(faults_of(canvas.written))) == 3


@FONTS
def test_an_accent_at_the_top_of_the_screen_keeps_every_pixel(font):
    high, low = Canvas(Viewer()), Canvas(Viewer())
    high.text(0, 0, "Émile", font)
    low.text(0, 20, "Émile", font)
    assert high.image.histogram() == low.image.histogram()


def test_a_bonus_stays_on_one_line_with_its_word():
    room = SMALL.width("Attack +2, defence +")
    assert SMALL.wrap("Attack +2, defence +2.", room) == ["Attack +2,", "defence +2."]


def test_an_initial_on_a_chart_has_no_accent_and_is_still_told_apart():
    def initials(*names):
        return list(tokens([Player(n, name, n) for n, name in enumerate(names)]).values())

    assert initials("Émile", "Åsa") == ["E", "A"]
    assert initials("Émile", "Eva") == ["1", "2"]


def test_every_category_of_deal_fits_one_line_in_english():
    assert all(SMALL.width(f"{category}!") <= WIDTH for category in CATEGORIES)


def test_a_pixel_lands_where_the_display_expects_it():
    canvas = Canvas(Viewer())
    canvas.fill(5, 19, 1, 1)
    packed = pack(canvas.image)
    assert {at: byte for at, byte in enumerate(packed) if byte} == {2 * 128 + 5: 1 << 3}


@FONTS
def test_latin_vietnamese_greek_cyrillic_and_japanese_have_letters_of_their_own(font):
    def shape(letter):
        canvas = Canvas(Viewer())
        canvas.text(4, 8, letter, font)
        return canvas.image.tobytes()

    missing = shape("\U0001f9ff")
    assert [
        c for c in "".join([*LONGEST, "Phở Việt Ζωή ё"]) if c != " " and shape(c) == missing
    ] == []
    assert len({shape(letter) for letter in "eëệởЮλ居酒屋"}) == 9


@FONTS
def test_a_full_stop_is_a_dot(font):
    canvas = Canvas(Viewer())
    canvas.text(4, 8, ".", font)
    left, top, right, bottom = canvas.image.getbbox()
    assert right - left <= 2 and bottom - top <= 2


@settings(derandomize=True, database=None)
@given(st.text("aW1 .", max_size=90), st.integers(20, WIDTH))
def test_wrapping_loses_no_letter_and_keeps_to_the_line(text, width):
    lines = PLAIN.wrap(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(PLAIN.width(line) <= width for line in lines)


@settings(derandomize=True, database=None)
@given(st.text("aW1 ", max_size=40), st.text("aW1 .\n", max_size=400), st.booleans())
def test_pages_hold_every_letter_above_the_hints(headline, text, pictured):
    lines = [
        line
        for page in pages(Words(headline, text, "common/logo" * pictured))
        for line in page.lines
    ]
    assert "".join("".join(line.text for line in lines).split()) == "".join(
        (headline + text).split()
    )
    assert all(line.y + line.font.capitals <= FLOOR for line in lines)


@pytest.mark.parametrize("headline", ["Ślub", "Äh", "Їжак", "Nguyễn", "Ân"])
def test_the_first_line_of_a_page_leaves_room_for_its_accents(headline):
    [page] = pages(Words(headline, "Some more words."))
    _, (_, top, _, _) = ink(page.lines[0])
    assert top == 0


def test_a_number_stays_with_its_word():
    assert BOLD.wrap("Everyone: 1 sip", BOLD.width("Everyone: 1 s")) == ["Everyone:", "1 sip"]


def test_a_further_page_begins_with_a_sentence():
    sentence = "This is a sentence of a length that takes up two lines."
    sheets = pages(Words("A title", " ".join([sentence] * 5)))
    assert len(sheets) > 1
    assert all(page.lines[0].text.startswith("This is") for page in sheets[1:])


@FONTS
def test_text_that_is_too_long_is_shortened_and_says_so(font):
    canvas = Canvas(Viewer())
    canvas.text(0, 0, "x" * 64, font)
    assert canvas.texts[0].endswith("x…")
    assert font.width(canvas.texts[0]) <= WIDTH


def test_where_no_letter_fits_none_is_kept():
    assert [SMALL.start_of("Ivy", width) for width in (0, -1)] == ["", ""]


def test_beside_a_chart_a_full_table_shows_counts_that_leave_no_room_for_names():
    scores = [Score(Player(n, name, n, False), "120") for n, name in enumerate(LONGEST)]
    backdrop = Backdrop(scores, range(8), chart=["." * 10] * 7)
    BotsTurn(backdrop).draw(canvas := Canvas(Viewer(lacks=frozenset([Extra.MATRIX]))), 0)
    assert canvas.texts.count("120") == 8


def test_a_sign_that_would_cost_a_name_a_letter_goes_before_the_count():
    names = ["Sage", "Gus", "Quin", "Jinx", "Ash"]
    scores = [Score(Player(n, name, n, False), "7", status="★") for n, name in enumerate(names)]
    draw_strip(canvas := Canvas(Viewer()), 0, Backdrop(scores, range(5)))
    assert canvas.texts[:4] == ["Sage", "★ 7", "Gus★", "7"]
    assert list(faults_of(canvas.written)) == []


def test_with_eight_players_high_counts_stay_apart_and_keep_their_marks():
    scores = [Score(Player(n, name, n, False), "28", mark="♦") for n, name in enumerate(LONGEST)]
    draw_strip(canvas := Canvas(Viewer()), 0, Backdrop(scores, range(8)))
    counts = [line for line in canvas.written if line.text == "28"]
    assert len(counts) == "".join(canvas.texts).count("♦") == 8
    assert all(b.x - a.x - a.font.width("28") >= 3 for a, b in pairwise(counts))
    assert list(faults_of(canvas.written)) == []


def test_decks_with_long_names_are_told_apart_in_the_set_up(box):
    names = [f"Deck - Mono Green Stompy for {day} nights" for day in ("Friday", "Sunday")]
    for name in names:
        box.store.shelf("decks").put(name, BUILTIN)
    box.set_up("cards").row("Deck")
    for name in names:
        assert name in " ".join(box.press("right").highlighted)
        assert list(faults_of(box.written)) == []


def test_one_tile_is_not_called_tiles():
    assert [" 1 tile." in ENDINGS["last standing"](count=n) for n in (1, 21)] == [True, False]


def test_names_that_begin_alike_keep_their_seats_numbers_when_someone_leaves():
    names = ["Samuel", "Samantha", "Sammy"]
    scores = [Score(Player(n, name, n, False), "0") for n, name in enumerate(names)]
    everyone = short_names(scores, 14)
    assert len(set(everyone)) == 3
    assert short_names(scores[1:], 14) == everyone[1:]


def test_a_long_word_in_a_maps_key_stays_clear_of_the_shape_beside_it():
    labels, canvas = ["Offene Türen", "b", "c", "d", "beside"], Canvas(Viewer())
    key = [KeyEntry(label, "map/shrine", "symbols/shrine") for label in labels]
    key_screen(key).draw(canvas, 0)
    left = {line.text: line.x for line in canvas.written}
    assert left["Offene Türen"] + SMALL.width("Offene Türen") < left["beside"] - KEY_INDENT


@pytest.mark.parametrize("font", [SMALL, PLAIN], ids=["small", "plain"])
@pytest.mark.parametrize("name", ["Nguyễn", "NGUYỄN"])
def test_two_accents_on_a_letter_stay_out_of_the_line_above(font, name):
    above, below = flowed([(f"gypsy\n{name}", font)]).lines
    assert below.y - font.headroom(name) > above.y + font.capitals


def test_one_accent_moves_no_line():
    above, below = flowed([("gypsy\nÉmile", SMALL)]).lines
    assert below.y - above.y == SMALL.pitch
