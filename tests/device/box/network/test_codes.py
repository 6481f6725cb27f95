"""The two steps by which a phone joins, and what the box says when one does not."""

import pytest
import zxingcpp

from device.box.network import text
from device.box.network.wifi_code import ADVICE_STAYS, PATIENCE
from device.network.messages import HOTSPOT_PLACES
from tests.support.networked import on


def scanned(box):
    image = box.box.display.canvas.image.convert("L").resize((512, 256), 0)
    return [found.text for found in zxingcpp.read_barcodes(image)]


def letters(box):
    return "".join(line.text for line in box.written)


@pytest.fixture
def pi(pi_with):
    pi = pi_with(on("hotspot"))
    pi.phones_row()
    return pi


def test_a_hotspot_shows_the_wifis_code_and_then_the_pages(pi):
    box, wish = pi.box, pi.keeper.wish
    assert scanned(box) == [f"WIFI:T:WPA;S:{wish.name};P:{wish.password};;"]
    assert wish.name in letters(box) and wish.password in letters(box)
    assert scanned(box.press("a")) == [f"HTTP://10.9.8.7/J/{pi.phones.code}"]
    assert {"10.9.8.7", "tavern.box", pi.phones.code} <= {line.text for line in box.written}
    assert [box.press(button).screen for button in "baa"] == ["wifi code", "join code", "menu"]


@pytest.mark.parametrize(
    ("name", "password", "link"),
    [
        ('a;b,"c"', "d:e\\fghi", r"WIFI:T:WPA;S:a\;b\,\"c\";P:d\:e\\fghi;;"),
        ("Café", "12345678", "WIFI:T:WPA;S:Café;P:12345678;;"),
        ("居酒屋", "", "WIFI:T:nopass;S:居酒屋;;"),
    ],
)
def test_any_name_and_password_come_out_of_the_code_as_they_are(pi_with, name, password, link):
    pi = pi_with(on("venue", name, password, show_password=True), wifis={name: password})
    assert scanned(pi.phones_row()) == [link]


@pytest.mark.parametrize(("length", "codes"), [(23, 1), (63, 0)])
def test_a_long_password_is_spelt_whole_and_its_code_gives_way(pi_with, length, codes):
    password = ("WMWMW M" * 9)[: length - 1] + "!"
    box = pi_with(on("hotspot", "MWMWMWMWMWMW", password)).phones_row()
    assert len(scanned(box)) == codes
    assert password in letters(box.press(*"a" * codes))


def test_the_bars_wifi_is_only_named_unless_the_owner_allows_more(pi_with):
    box = pi_with(on("venue", "Swan", "open sesame"), wifis={"Swan": "open sesame"}).phones_row()
    assert (scanned(box), "Swan" in box.text, "sesame" in box.text) == ([], True, False)
    assert scanned(box.press("a"))[0].startswith("HTTP://192.168.100.200/J/")


def test_the_box_turns_to_the_step_that_the_next_person_needs(pi):
    assert pi.tell(guests=1).screen == "join code"
    pi.tell(guests=2)
    pi.phone("Ada")
    assert pi.box.screen == "join code"
    pi.phone("Bo", address="10.9.8.20")
    assert pi.box.screen == "wifi code"
    assert pi.tell(guests=1).screen == "wifi code"
    assert pi.tell(guests=2).screen == "join code"


def test_a_full_hotspot_says_so_in_place_of_its_code(pi):
    box = pi.tell(guests=HOTSPOT_PLACES).press("b")
    assert (text.IS_FULL in box.page, scanned(box)) == (True, [])
    assert scanned(pi.tell(guests=HOTSPOT_PLACES - 1))


@pytest.mark.parametrize("presses", ["", "a"])
def test_a_mistyped_password_is_named_and_the_wifis_code_comes_back(pi, presses):
    pi.box.press(*presses)
    assert text.WRONG_PASSWORD in pi.tell(wrong_passwords=1).page
    assert pi.box.wait(ADVICE_STAYS).screen == "wifi code"


@pytest.mark.parametrize("presses", ["", "a"])
def test_with_nobody_on_the_hotspot_the_advice_is_to_join_it(pi, presses):
    assert "Join the Wi-Fi first" in pi.box.press(*presses).wait(PATIENCE).page
    assert pi.box.wait(ADVICE_STAYS).screen == "wifi code"


def test_a_guest_with_no_page_is_told_to_stay_connected(pi):
    assert "mobile data" in pi.tell(guests=1).wait(PATIENCE).page
    assert pi.box.wait(ADVICE_STAYS).screen == "join code"


def test_somebody_who_is_typing_a_name_gets_no_advice(pi):
    pi.tell(guests=1)
    pi.phone()
    assert pi.box.wait(PATIENCE + 1).screen == "join code"


def test_on_the_bars_network_the_advice_is_that_phones_may_be_kept_apart(pi_with):
    assert "keep them apart" in pi_with(on("venue")).phones_row().wait(PATIENCE).page


def test_the_codes_outlast_the_attract_show_but_not_for_ever(pi):
    assert pi.box.wait(240).screen == "wifi code"
    assert pi.box.wait(240).screen == "attract"
