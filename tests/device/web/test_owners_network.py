"""The owner's page's Network section, and the TV of a box with a hotspot, in Chromium."""

import pytest

from tests.support.box import SimBox
from tests.support.browser import chromium
from tests.support.keeper import PretendKeeper
from tests.support.networked import on
from tests.support.phone_pages import room_for

SECRET = "open sesame"


@pytest.fixture(scope="module")
def keeper():
    return PretendKeeper({"Swan": SECRET})


@pytest.fixture(scope="module")
def tab(keeper, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pi")
    box = SimBox(folder, settings=on("hotspot"), lit=False, surroundings=keeper.surroundings)
    with chromium() as browser, room_for(browser, box) as room:
        tab = room.tab()
        room.until(lambda: box.box.phones.door.address)
        box.owners_menu().choose("Network", "Join the bar's").press("a", "a")
        tab.open(f"owner/{box.box.one_time_code}")
        room.until(lambda: tab.page.url.endswith("#/network"))
        box.script.settle()
        yield tab


def test_the_section_fits_320_pixels_and_axe_finds_nothing(tab):
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert tab.faults() == []


def test_the_tv_names_the_wifi(tab, keeper):
    assert keeper.wish.name in tab.room.tv().page.inner_text(".invitation")


def test_a_password_is_hidden_sent_once_and_then_gone_from_the_browser(tab, keeper):
    page, room = tab.page, tab.room
    password = page.get_by_label("Password", exact=True)
    page.get_by_label("Wi-Fi name").fill("Swan")
    password.fill("short")
    with tab.answered():
        password.press("Enter")
    assert "8 to 63" in page.inner_text(".fault")
    assert (password.get_attribute("type"), password.input_value()) == ("password", "short")
    password.fill("open barley")
    password.press("Enter")
    room.until(lambda: "will lose the box" in page.inner_text("body"))
    with tab.answered():
        page.get_by_role("button", name="Connect the box").last.click()
    room.box.wait(2)
    room.until(lambda: "Wrong Wi-Fi password" in page.inner_text("body"))
    assert keeper.wishes[-2].password == "open barley"
    assert (page.get_by_label("Wi-Fi name").input_value(), password.input_value()) == ("Swan", "")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
    assert "barley" not in kept + page.content()
