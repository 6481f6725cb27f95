"""The owner's way from a box with no network to the bar's, by the menu and the page."""

import pytest

from device.box.network import text
from device.box.network.countries import LIKELY
from device.box.network.network import TRIAL_SECONDS
from device.files.settings.countries import countries
from device.language.names import SHIPPED
from device.network.messages import State, Status, Wish
from tests.support.box import BARE
from tests.support.keeper import HOTSPOT, VENUE, VENUE_ADDRESS
from tests.support.networked import on

SECRET = "open sesame"
SWAN = Wish("venue", "Swan", SECRET, "GB")


@pytest.fixture
def pi(pi_with):
    """A new box, whose owner has only pressed A and scanned what it showed."""
    pi = pi_with(wifis={"Swan": SECRET})
    pi.network_menu().choose("Join the bar's Wi-Fi").press("a", "a")
    assert pi.box.wait(0.1).screen == "wifi code"
    pi.tell(guests=1)
    pi.owner = pi.open_the_page()
    return pi


def join(pi, name="Swan", password=SECRET):
    pi.owner.set("Connect", [name, password]).answer("Connect")
    return pi.box.wait(2)


def stored(pi):
    pi.restart()
    return pi.keeper.wish


def test_the_code_opens_the_page_at_the_network(pi):
    assert pi.owner.page["place"] == ["network"]
    assert "the better way" in pi.owner.text


def test_the_page_says_what_will_happen_before_anything_does(pi):
    pi.owner.set("Connect", ["Swan", SECRET])
    assert "This phone will lose the box" in pi.owner.text
    pi.owner.answer("Cancel")
    assert pi.box.wait(5) and pi.keeper.wish.mode == "hotspot"


@pytest.mark.parametrize("login", [["Swan ", SECRET], ["Swan", f" {SECRET}"], ["The Swan", SECRET]])
def test_a_space_at_either_end_is_pointed_out_before_a_minute_is_lost(pi, login):
    assert ("with a space" in pi.owner.set("Connect", login).text) == (login[0] != "The Swan")


def test_a_wifi_that_works_is_kept_and_its_address_shown(pi):
    assert VENUE_ADDRESS in join(pi).page
    assert pi.keeper.wishes.count(SWAN) == 1
    assert not pi.box.box.owners_page.is_open
    assert stored(pi) == SWAN


def test_a_wrong_password_brings_the_hotspot_back_at_once_and_both_say_why(pi):
    hotspot = pi.keeper.wish
    assert text.WRONG_PASSWORD in join(pi, password="open barley").page
    assert (pi.keeper.wish, pi.box.box.network.choice.venue()) == (hotspot, None)
    owner = pi.owner.drop().connect()
    assert text.WRONG_PASSWORD in owner.text
    assert owner.find("Connect")["name"] == "Swan"
    assert VENUE_ADDRESS in join(pi).page


@pytest.mark.parametrize(
    ("state", "cause"), [(State.NOT_FOUND, text.NOT_FOUND), (State.STARTING, text.TOO_SLOW)]
)
def test_any_other_fault_is_given_a_minute(pi, state, cause):
    hotspot, pi.keeper.answers = pi.keeper.wish, False
    join(pi)
    pi.tell(Status(state))
    pi.tell(Status(State.STARTING)).wait(TRIAL_SECONDS - 5)
    assert (pi.box.screen, pi.keeper.wish) == ("network trial", SWAN)
    assert (cause in pi.box.wait(5).page, pi.keeper.wish) == (True, hotspot)


def test_a_fault_that_passes_does_not_end_the_trial(pi):
    join(pi, "Crown").wait(30)
    assert VENUE_ADDRESS in pi.tell(VENUE).page


def test_a_power_cut_in_a_trial_leaves_the_old_network(pi):
    hotspot = pi.keeper.wish
    assert join(pi, "Crown").screen == "network trial"
    assert stored(pi) == hotspot


def test_b_gives_up_a_trial(pi):
    hotspot = pi.keeper.wish
    assert join(pi, "Crown").press("b").screen == "notice"
    assert pi.keeper.wish == hotspot


def test_a_trial_is_followed_over_a_game_which_then_goes_on(pi):
    before = pi.box.start("deal").screen
    assert "A game is on" in pi.owner.set("Connect", ["Swan", SECRET]).text
    pi.owner.answer("Connect")
    assert (pi.box.wait(5).screen, pi.keeper.wish) == ("network tried", SWAN)
    assert pi.box.press("a").screen == before


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        (["", SECRET], "Type the Wi-Fi's name"),
        (["é" * 17, SECRET], "Wi-Fi name: is too long"),
        (["Swan", "short"], "Password: must have 8 to 63"),
        (["Swan\nssid=x", SECRET], "control character"),
        ("Swan", "did not understand"),
        (["Swan", 12345678], "did not understand"),
    ],
)
def test_what_no_wifi_could_have_is_refused_with_its_cause(pi, typed, fault):
    assert fault in pi.owner.set("Connect", typed).fault


def test_the_page_is_never_sent_a_password(pi, caplog):
    hotspots = pi.keeper.wish.password
    join(pi, password="open barley")
    join(pi).press("a").owners_menu().choose("Owner's page")
    again = pi.open_the_page()
    again.go("network").tap("Show guests")
    for section in again.page["sections"]:
        again.go(section["key"])
    seen = str([pi.owner.messages, again.messages, caplog.text])
    assert pi.box.box.network.choice.shows_password and "Swan" in seen
    assert [each for each in ("sesame", "barley", hotspots) if each in seen] == []


def test_the_parts_list_has_the_network(pi):
    pi.tell(Status(State.FAILED))
    assert [text.NETWORK, text.FAILED] in pi.owner.go("parts").rows


def test_the_page_tries_the_cable(pi):
    pi.owner.tap("Use the cable").answer("Connect")
    assert text.ON_THE_CABLE in pi.box.wait(2).page
    assert stored(pi) == Wish("venue", country="GB")


def test_with_no_cable_the_box_comes_back(pi_with):
    pi = pi_with(has_a_cable=False)
    box = pi.network_menu().choose("Use the cable").wait(TRIAL_SECONDS)
    assert text.NO_CABLE in box.page
    assert [wish.mode for wish in pi.keeper.wishes] == ["off", "venue", "off"]


@pytest.mark.parametrize("detour", ["Start the hotspot", "Use the cable", "Network off"])
def test_the_menu_goes_back_to_the_bars_wifi_with_no_typing(pi, detour):
    join(pi).press("a")
    pi.network_menu().choose(detour).wait(0.1).press("a")
    assert pi.keeper.wish != SWAN
    assert VENUE_ADDRESS in pi.box.choose("Back to Swan").wait(0.1).page
    assert stored(pi) == SWAN


def test_four_buttons_reach_a_country_that_is_not_likely(pi_with):
    pi = pi_with(BARE)
    box = pi.network_menu().choose("Start the hotspot")
    assert pi.keeper.wishes == [Wish()]
    box.choose("Another country", "N", "Norway").wait(0.1)
    assert (pi.keeper.wish.country, text.HOTSPOT_IS_ON in box.page) == ("NO", True)


def test_each_language_has_likely_countries_that_the_radio_knows():
    assert LIKELY.keys() == SHIPPED.keys()
    assert {code for likely in LIKELY.values() for code in likely} <= countries().keys()


def test_a_new_password_is_put_to_use(pi_with):
    pi = pi_with(on("hotspot"))
    pi.network_menu().choose("New hotspot password", "Change")
    old, new = pi.keeper.wishes
    assert (new.name == old.name, new.password == old.password) == (True, False)


def test_the_menus_state_keeps_up_and_its_cursor_stays(pi_with):
    pi = pi_with(on("hotspot"))
    pi.network_menu().row("Join the bar's")
    box = pi.tell(Status(State.RADIO_IN_USE))
    assert (text.RADIO_IN_USE in box.page, box.highlighted) == (True, [text.JOIN_THE_BARS])
    assert text.HOTSPOT_IS_ON in pi.tell(HOTSPOT).page


def test_the_owners_page_row_leads_on_to_a_hotspot_that_it_starts(pi_with):
    pi = pi_with()
    box = pi.box.owners_menu().choose("Owner's page", "Start the hotspot", "Ireland").wait(0.1)
    assert box.screen == "wifi code"
    pi.tell(guests=1)
    assert "10.9.8.7/owner" in box.text
    assert "mobile data" in box.wait(20).press("b").page
