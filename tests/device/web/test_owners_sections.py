"""The settings, the backups, the chart and the parts of the owner's page, in Chromium."""

import zipfile

import pytest

from device.store.nights import Nights, Played
from tests.device.box.owner_page.test_results import keep_nights
from tests.support.browser import chromium
from tests.support.phone_pages import room_for
from tests.support.served_box import Bar


@pytest.fixture(scope="module")
def bar(tmp_path_factory):
    bar = Bar(tmp_path_factory.mktemp("bar"), "venue.evening_cap = 6\n")
    Nights(bar.box.store).add(Played(1, "deal", 4, 600))
    keep_nights(bar.box.store, 1)
    return bar


@pytest.fixture(scope="module")
def tab(bar):
    with chromium() as browser, room_for(browser, bar.box) as room:
        yield room.owner()


def test_a_fault_stands_by_its_field_and_a_cancelled_change_is_not_called_saved(bar, tab):
    cap = tab.go("settings").page.get_by_label("Evening cap")
    with tab.answered():
        cap.fill("six")
        cap.press("Enter")
    assert "from 0 to 99" in tab.page.inner_text(f"[id={cap.get_attribute('aria-describedby')!r}]")
    cap.fill("0")
    cap.press("Enter")
    tab.tap("Cancel").room.until(lambda: "Nothing was changed" in tab.page.inner_text("body"))
    assert (cap.input_value(), bar.value("venue.evening_cap")) == ("6", 6)


def test_leaving_a_field_saves_it_or_says_why_not(bar, tab):
    tab.go("settings").page.get_by_label("Dim after").fill("400")
    tab.page.get_by_role("link", name="Parts").click()
    tab.room.until(lambda: bar.value("idle.dim") == 400)
    tab.go("settings").page.get_by_label("Evening cap").fill("4 sips")
    tab.page.get_by_role("link", name="Parts").click()
    tab.room.until(lambda: tab.page.get_by_label("Evening cap").count() == 0)
    tab.room.until(lambda: "from 0 to 99" in tab.page.inner_text("body"))


def test_the_browser_saves_a_backup_under_tonights_date(bar, tab):
    with tab.go("backups").page.expect_download() as download:
        tab.tap("Download a backup")
    today = bar.box.box.saves.logbook.today
    assert today and download.value.suggested_filename == f"tavernbox-backup-{today}.zip"
    assert b"evening_cap = 6" in zipfile.ZipFile(download.value.path()).read("settings.toml")


@pytest.mark.parametrize("section", ["settings", "backups", "played", "parts"])
def test_a_section_fits_320_pixels_and_axe_finds_nothing(tab, section):
    assert tab.go(section).page.evaluate("document.documentElement.scrollWidth") <= 320
    assert tab.faults() == []
