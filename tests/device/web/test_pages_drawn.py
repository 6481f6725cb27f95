"""Pages of every shape, drawn in real Chromium with no game behind them."""

import gzip
from contextlib import closing
from io import BytesIO
from itertools import accumulate

import pytest
from PIL import Image, ImageSequence

from device.box.drawing import pictures
from device.box.phones.pictures import as_a_gif
from device.box.phones.text import PAGE_WORDS
from device.web.files import PAGES
from tests.support.box import SimBox
from tests.support.browser import chromium
from tests.support.needs import font
from tests.support.page_tour import Tour, box_with_packs
from tests.support.phone_pages import SMALL, TV, Easel, room_for
from tests.support.teams import TEAMS, gather, list_the_stand_in

WORDS = {"send": "OK", "more": "One more", "less": "One less", "tap_again": "Tap again"}
ASKED = {"kind": "asked", "language": "en", "title": "Well?"}
GO_ON = {**ASKED, "choices": [{"id": 1, "label": "Go on"}]}
STOP_THE_CLOCK = "window.time = 1e9; performance.now = () => window.time"
OFF_THE_SCREEN = """() => [...document.querySelectorAll("h1, p, li, button, .square")]
    .filter((element) => element.checkVisibility({visibilityProperty: true}))
    .filter((element) => {
        const {left, right, top, bottom} = element.getBoundingClientRect();
        const scrolls = element.closest(".phone main");
        return left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight));
    })
    .map((element) => element.outerHTML)"""
READABLE_NAMES = """() => [...document.querySelectorAll(".score bdi")]
    .filter((name) => name.scrollWidth <= name.clientWidth)
    .filter((name) => parseFloat(getComputedStyle(name).fontSize) >= 22)
    .map((name) => name.textContent)"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    box = box_with_packs(tmp_path_factory.mktemp("box"))
    with chromium() as browser, room_for(browser, box) as room:
        yield room


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    tour = Tour(tmp_path_factory.mktemp("tour"), "de")
    for game, players in enumerate((4, 8, 4, 2, 8, 3, 3, 3, 3)):
        tour.play(game, players, taps=60 if game < 3 else 25)
    return tour.play(2, real=True, taps=20)


@pytest.fixture
def easel(room):
    easel = Easel(room, "p", SMALL)
    easel.show(GO_ON, words=WORDS)
    yield easel
    room.tabs.remove(easel.tab)
    easel.page.context.close()
    assert not easel.tab.errors


@pytest.mark.parametrize(("role", "path", "size"), [("phone", "p", SMALL), ("tv", "tv", TV)])
@pytest.mark.sweep(taking="tv")
def test_every_kind_of_page_passes_axe_and_stays_on_the_screen(room, tour, role, path, size):
    easel, met = Easel(room, path, size), set()
    for game, page in tour.pages(role):
        easel.show(page, words=tour.words)
        assert easel.page.evaluate(OFF_THE_SCREEN) == [], (game, page["title"])
        assert easel.page.evaluate("[...document.images].every(image => image.naturalWidth)")
        # Axe is slow, so it sees only the pages that bring a kind or a part that is new.
        parts = {*page, *(key for choice in page.get("choices", ()) for key in choice)}
        if (parts := {page["kind"], *parts}) - met:
            assert easel.tab.faults() == [], (game, page["title"])
        met |= parts
    kinds = {"lobby", "asked", "menu", "field", "share"} if role == "phone" else {"attract"}
    assert met >= {"door", "watching", "news", "result", "dice", "clock", "request", *kinds}


def pages_of_a_room(folder, monkeypatch):
    """The TV's and a phone's, in the lobby, in mid-question, at the reveal and in the standings."""
    list_the_stand_in(monkeypatch)
    with closing(SimBox(folder, lit=False)) as box:
        party, phones = gather(box)
        tv = party.tv()
        yield tv.page, phones[-1].page
        box.press("a", "a", "a", "a")
        for phone in phones[:-1]:
            phone.tap("Lyon")
        yield tv.page, phones[-1].page
        phones[-1].tap("Paris")
        yield tv.page, phones[-1].page
        box.wait(2).press("a")
        yield tv.page, phones[-1].page


def test_the_tv_shows_32_whole_names_at_a_readable_size(room, tmp_path, monkeypatch):
    font("Roboto")
    tv, phone = Easel(room, "tv", TV), Easel(room, "p", SMALL)
    words = {key: str(word) for key, word in PAGE_WORDS.items()}
    for pages in pages_of_a_room(tmp_path, monkeypatch):
        for easel, page in zip((tv, phone), pages, strict=True):
            easel.show(page, words=words)
            assert easel.page.evaluate(OFF_THE_SCREEN) == [], page["title"]
        assert sorted(tv.page.evaluate(READABLE_NAMES)) == sorted(TEAMS), pages[0]["title"]
        assert phone.page.locator(".score").count() <= 4
    assert tv.tab.faults() == phone.tab.faults() == []


def test_a_typed_rule_and_a_confirmation_pass_axe(easel):
    easel.show({**ASKED, "field": {"id": 1, "label": "Your rule", "start": "", "longest": 40}})
    assert easel.tab.faults() == []
    easel.show({**ASKED, "choices": [{"id": 1, "label": "Dig", "cost": "1 sip"}]})
    easel.tab.click("main button")
    assert "Tap again" in easel.tab.text and easel.taps == []
    assert easel.tab.faults() == []


def test_a_new_page_takes_no_tap_for_a_moment_except_in_a_relay(easel):
    easel.page.evaluate(STOP_THE_CLOCK)
    easel.show(GO_ON)
    easel.tab.click("main button")
    assert easel.taps == []
    easel.page.evaluate("window.time += 300")
    easel.tab.click("main button")
    [tap] = easel.taps
    easel.show({**GO_ON, "clock": {"gone": 0}}, tapped={"id": tap["id"], "counted": True})
    easel.tab.click("main button")
    assert len(easel.taps) == 1, "a double tap on Start is no pass"
    easel.show({**GO_ON, "clock": {"gone": 1}})
    easel.tab.click("main button")
    assert len(easel.taps) == 2


def test_a_double_tap_is_one_tap(easel):
    easel.page.dblclick("main button")
    assert len(easel.taps) == 1


def test_a_cost_takes_a_second_tap_and_is_said_once(easel):
    board = [{"column": 0, "row": 0, "name": "A1", "face": "down"}]
    dig = {"id": 1, "label": "Dig: 1 sip", "cost": "1 sip\nIt ends your turn", "square": [0, 0]}
    easel.show({**ASKED, "board": board, "choices": [dig]})
    easel.page.dblclick(".target")
    assert easel.taps == []
    assert easel.page.inner_text(".armed").splitlines() == ["Dig: 1 sip", "It ends your turn"]
    easel.tab.click(".armed")
    assert [tap["tap"] for tap in easel.taps] == [1]


def test_choices_that_share_a_square_become_buttons(easel):
    board = [{"column": 0, "row": 0, "name": "A1", "face": "down"}]
    choices = [{"id": n, "label": label, "square": [0, 0]} for n, label in ((1, "In"), (2, "Up"))]
    easel.show({**ASKED, "board": board, "choices": choices})
    easel.tab.click(".target")
    easel.tab.click(".choices button:last-child")
    assert [tap["tap"] for tap in easel.taps] == [2]


def test_a_wide_board_is_turned_upright_with_its_doors(easel):
    rooms = [{"column": n, "row": 0, "name": f"Room {n}", "face": "up"} for n in range(3)]
    easel.show({**ASKED, "board": [{**rooms[0], "doors": "E"}, *rooms[1:]]})
    first, second = (easel.page.get_by_label(f"Room {n}").bounding_box() for n in (0, 1))
    assert first["x"] == second["x"] and first["y"] > second["y"]
    assert easel.page.evaluate("document.querySelector('.door').style.cssText") == "--turns: 0;"


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.sweep(taking="4")
def test_no_token_covers_a_door_or_the_middle_of_a_room(easel, players):
    tokens = [{"seat": n, "letter": "A", "name": "Ada"} for n in range(players)]
    square = {"column": 0, "row": 0, "name": "A1", "face": "up", "doors": "NESW", "tokens": tokens}
    easel.show({**ASKED, "board": [square]})
    room = easel.page.locator(".square").bounding_box()
    boxes = [token.bounding_box() for token in easel.page.locator(".token").all()]
    assert len(boxes) == players
    for box in boxes:
        for edge, size in (("x", "width"), ("y", "height")):
            start = (box[edge] - room[edge]) / room[size]
            assert start > 0.6 or start + box[size] / room[size] < 0.4


def test_a_floor_shows_its_label_only_while_it_is_offered(easel):
    board = [{"column": 0, "row": 0, "name": "A1", "face": "floor", "label": "Run"}]
    easel.show({**ASKED, "board": board})
    assert "Run" not in easel.tab.text
    easel.show({**ASKED, "board": board, "choices": [{"id": 1, "label": "Go", "square": [0, 0]}]})
    assert "Run" in easel.tab.text


def test_long_news_on_the_tv_takes_room_from_a_wide_board_and_stays_large(room, tour):
    tv = Easel(room, "tv", TV)
    board = [{"column": n % 10, "row": n // 10, "name": "A1", "face": "up"} for n in range(60)]
    news = {**ASKED, "kind": "news", "board": board, "caption": "Ada escapes!"}
    widths = []
    for count in (1, 4, 1):
        tv.show({**news, "text": [f"Line {n}" for n in range(count)]}, words=tour.words)
        size = "parseFloat(getComputedStyle(document.querySelector('.text')).fontSize)"
        assert tv.page.evaluate(size) >= 36
        assert tv.page.evaluate(OFF_THE_SCREEN) == []
        widths.append(tv.page.locator(".board").bounding_box()["width"])
    assert widths[0] == widths[2] > widths[1]


def test_what_is_being_typed_outlasts_news_a_request_and_a_drop(easel):
    rule = {**ASKED, "field": {"id": 1, "label": "Your rule", "start": "", "longest": 40}}
    easel.show(rule)
    easel.page.get_by_role("textbox").press_sequentially("No ")
    easel.show({**rule, "banner": "News", "recent": ["More"]}, same_number=True)
    easel.page.keyboard.type("first ")
    easel.show({**rule, "request": {"text": "Undo?", "buttons": []}})
    easel.show(rule)
    easel.hang_up()
    easel.show(rule, same_number=True)
    easel.page.keyboard.type("names\n")
    assert [tap["text"] for tap in easel.taps] == ["No first names"]


def test_a_stepper_stays_within_its_range(easel):
    easel.show({**ASKED, "field": {"id": 1, "label": "N", "start": "5", "lowest": 1, "highest": 6}})
    for label in ("One more", "One more", "One more", "One less", "OK"):
        easel.tab.button(label).click()
    assert [tap["text"] for tap in easel.taps] == ["5"]


def test_a_phone_buzzes_when_its_turn_begins_and_not_again(easel):
    easel.page.evaluate("window.buzzes = 0; navigator.vibrate = () => window.buzzes++; 0")
    easel.tab.click("h1")
    for alert in (False, True, True, False, True):
        easel.show({**GO_ON, "alert": alert})
    assert easel.page.evaluate("window.buzzes") == 2


def test_the_count_goes_to_three_and_then_times_its_seconds(easel):
    easel.page.evaluate(STOP_THE_CLOCK)
    easel.show({**ASKED, "text": ["Stop"], "clock": {"gone": 0, "seconds": 3, "word": "Go!"}})
    for step, shown in ((700, "2"), (700, "3"), (800, "Go!")):
        easel.page.evaluate(f"window.time += {step}")
        easel.page.wait_for_selector(f".count:text-is('{shown}')")
    assert "Stop" not in easel.tab.text
    easel.page.evaluate("window.time += 3000")
    easel.page.wait_for_selector(".text:text-is('Stop')")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_with_reduced_motion_nothing_moves(easel, motion):
    easel.page.emulate_media(reduced_motion=motion)
    easel.show({**GO_ON, "kind": "result", "picture": {"name": "common/crown"}})
    name = easel.page.get_attribute(".hero img", "src").removeprefix("/pictures/").split("?")[0]
    frames = Image.open(BytesIO(as_a_gif(name, None, ""))).n_frames
    animations = easel.page.evaluate("document.getAnimations().length")
    assert (frames > 1, animations > 0) == (motion != "reduce",) * 2


def test_no_picture_changes_often_enough_to_flash_more_than_three_times_a_second():
    for name in pictures.names():
        gif = Image.open(BytesIO(as_a_gif(name, None, "")))
        lengths = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        changes = list(accumulate(lengths[:-1]))
        assert "loop" not in gif.info
        assert all(b - a > 1000 for a, b in zip(changes, changes[6:], strict=False)), name


def test_all_the_files_of_the_phone_and_the_tv_are_within_60_kb_compressed():
    files = [file for file in PAGES.iterdir() if not file.name.startswith("owner")]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 60_000
