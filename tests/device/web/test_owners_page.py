"""The owner's page in real Chromium, through the real server."""

from pathlib import Path

import pytest

from device.language.names import SHIPPED
from tests.support.box import OWN_CODE
from tests.support.browser import BoxPage, chromium
from tests.support.owners_files import CARDS, DUTCH, OWN_DECK, QUESTIONS, BoxWithFolders, png
from tests.support.packs import as_csv, question_rows
from tests.support.phone_pages import SMALL, room_for
from tests.support.sample_section import FILE, MARKUP, Sample
from tests.support.served import simulator

LAPTOP = (1280, 800)
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector(".upload").dispatchEvent(event);
}"""
TOO_WIDE = """() => [...document.querySelectorAll(".top *, .sheet *, .gate *")]
    .filter((each) => !each.closest("thead") && each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 99))"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(browser, tmp_path):
    with room_for(browser, BoxWithFolders(tmp_path)) as room:
        yield room


def pick(tab, files):
    given = [
        {"name": name, "mimeType": "", "buffer": data if isinstance(data, bytes) else data.encode()}
        for name, data in files.items()
    ]
    tab.page.set_input_files("[type=file]", given)


def shows(tab, words):
    return tab.room.until(lambda: words in tab.text)


def test_the_door_takes_the_code_from_a_keyboard_and_says_why_it_has_shut(room):
    tab = room.tab().open("owner")
    room.box.owners_menu().choose("Owner's page")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.type("BBBBBBBB\n")
    shows(tab, "not the code")
    assert not tab.faults()
    tab.page.fill("[name=code]", room.box.box.one_time_code.lower())
    tab.page.keyboard.press("Enter")
    shows(tab, "Close the page")
    room.box.script.settle()
    room.box.press("menu", "a")
    shows(tab, "closed at the box")
    room.until(
        lambda: (
            tab.is_live
            and not tab.page.evaluate("localStorage['tavernbox-owner-token'].length > 4")
        )
    )
    assert "closed at the box" in tab.text and "Files" not in tab.text


def test_every_piece_works_from_a_keyboard_and_keeps_text_as_text(room):
    sample = Sample(room.box)
    tab = room.owner(LAPTOP, hurried=False)
    page, keys = tab.page, tab.page.keyboard
    assert MARKUP in tab.text and not page.locator("img[src=x]").count()
    assert "/owner#" in page.url and sample.time.year > 2020
    page.get_by_label("Name", exact=True).fill("")
    keys.press("Enter")
    shows(tab, "A name needs a letter.")
    assert not tab.faults()
    keys.type("Anchor")
    sample.question = 2  # the page changes under what is being typed
    room.box.wait(1.1)
    shows(tab, "Question 2")
    with tab.answered():
        keys.press("Enter")
    for key in ("Space", "ArrowUp"):
        keys.press("Tab")
        with tab.answered():
            keys.press(key)
    assert (sample.name, sample.is_on, sample.size) == ("Anchor", True, "half")
    keys.press("Tab")
    with page.expect_download() as saved, tab.answered():
        keys.press("Enter")
    assert (saved.value.suggested_filename, Path(saved.value.path()).read_bytes()) == (
        "night.csv",
        FILE,
    )
    keys.press("Tab")
    tab.button("Wipe").dblclick()
    shows(tab, "It cannot be undone.")
    page.wait_for_timeout(450)
    assert sample.done == []
    tab.tap("Wipe", "Next question")
    assert (sample.done, sample.question) == (["wipe"], 3)
    page.get_by_role("link", name="Deeper").press("Enter")
    shows(tab, "At a/b/2")
    assert page.evaluate("document.activeElement.id") == "sheet"
    page.go_back()
    shows(tab, "At :")


def test_files_are_picked_or_dropped_and_each_says_what_came_of_it(room):
    tab, many = room.owner().go("files"), as_csv(question_rows(3000))
    pick(tab, {"Many.csv": many, "notes.txt": "Buy limes", "mic.png": png("red"), "empty.csv": ""})
    shows(tab, "The file is empty.")
    assert tab.page.locator(".sending.good bdi").all_inner_texts() == ["Many.csv", "mic.png"]
    tab.wait_for_pictures()
    assert tab.page.evaluate("document.querySelector('.own').naturalWidth") == 14
    tab.page.evaluate(DROP, ["MANY.csv", f'question,answer\n"{MARKUP}",No\n'])
    shows(tab, "already has Many.csv")
    assert not tab.faults()
    tab.page.keyboard.press("Enter")
    shows(tab, "Cancelled.")
    assert room.box.files() == {"packs/Many.csv": many.encode(), "packs/mic.png": png("red")}
    tab.page.evaluate(DROP, ["MANY.csv", f'question,answer\n"{MARKUP}",No\n'])
    tab.tap("Replace it").page.get_by_role("link", name="See the rows").click()
    shows(tab, MARKUP)
    assert not tab.page.locator("img[src=x]").count()


def test_an_upload_shows_its_progress_and_a_power_cut_ends_it_and_then_the_page_carries_on(room):
    tab, page = room.owner().go("files"), room.tabs[0].page
    pick(tab, {"Many.csv": as_csv(question_rows(19_000))})
    room.until(lambda: 0 < page.evaluate("document.querySelector('progress')?.position ?? 0") < 1)
    with room.power_cut():
        pass
    shows(tab, "enter the owner's arrows")
    assert not room.box.files()
    room.box.press(*OWN_CODE, "a")
    shows(tab, "The connection was lost.")
    assert page.url.endswith("/owner#/files")


def test_every_section_fits_a_small_phone_in_every_language_and_suits_a_screen_reader(room):
    tab, name = room.owner(SMALL).go("files"), "Wednesday_quiz_for_the_back_room_final_v2.csv"
    pick(tab, {name: QUESTIONS, "Sing.csv": CARDS, "Owls.csv": OWN_DECK, "nl.po": DUTCH})
    tab.page.evaluate("location.hash = 'files/all/packs'")  # the files that wait still go in
    room.until(lambda: len(room.box.files()) == 4)
    keys = tab.page.eval_on_selector_all("nav a", "all => all.map(a => a.hash.slice(2))")
    assert "files" in keys
    for place in (*keys, f"files/rows/packs/{name}"):
        tab.page.evaluate("place => location.hash = place", place)
        room.until(lambda at=place: tab.page.get_attribute("body", "data-place") == f"#{at}")
        room.until(lambda at=place: "/" not in at or tab.page.locator("table").count())
        assert not tab.faults(), place
        for code in SHIPPED:
            room.box.box.preferences.change("venue.language", code)
            room.until(lambda code=code: tab.page.get_attribute("html", "lang") == code)
            assert not tab.page.evaluate(TOO_WIDE), (place, code)


def test_the_simulators_button_opens_the_page_in_a_tab_of_its_own(browser, tmp_path):
    with simulator(tmp_path) as process, browser.new_context() as context:
        box = BoxPage(context, process.url)
        with context.expect_page() as opened:
            box.page.get_by_role("button", name="Owner's page").click()
        opened.value.get_by_role("link", name="Files").wait_for()
        box.until(lambda: "Owner's page" in box.page.inner_text("#words"))
        assert not box.errors
