"""What the box asks of the keeper, and what it makes of the answers."""

import pytest

from device.box.loop import Box
from device.box.network import text, wording
from device.files.settings.limits import MODE
from device.network.messages import HOTSPOT_ADDRESS, State, Status, Wish
from device.store.store import Store
from hal.sim.parts import SimHardware
from tests.support.keeper import HOTSPOT, PretendKeeper
from tests.support.networked import FAULTS, on


def test_nothing_is_asked_for_before_the_first_screen(tmp_path):
    keeper = PretendKeeper()
    with Store.open(tmp_path) as store:
        box = Box(SimHardware().hardware, store, on("hotspot"), surroundings=keeper.surroundings)
        box.switch_on()
        assert keeper.wishes == []
        box.finish_starting()
    assert [wish.mode for wish in keeper.wishes] == ["hotspot"]


def test_off_is_asked_for_once_and_loads_no_phones(switch_on):
    keeper = PretendKeeper()
    box = switch_on(surroundings=keeper.surroundings).start("deal").press("menu").wait(30)
    assert (keeper.wishes, box.box._phones) == ([Wish()], None)


def test_a_change_of_the_settings_is_asked_for_and_any_other_is_not(pi_with):
    pi = pi_with(on("hotspot"))
    pi.post(lambda: pi.box.box.preferences.change("venue.name", "The Swan"))
    pi.post(lambda: pi.box.box.preferences.change(MODE, "off"))
    assert [wish.mode for wish in pi.keeper.wishes] == ["hotspot", "off"]


def test_a_status_of_an_earlier_wish_is_ignored(pi_with):
    pi = pi_with(on("hotspot"))
    earlier = pi.keeper.told
    pi.network_menu().choose("Network off")
    earlier(HOTSPOT)
    pi.post(int)
    assert pi.phones.door.address == ""


def test_a_radio_with_no_country_is_named_and_not_asked_for(pi_with):
    pi = pi_with(on("hotspot", country=""))
    assert pi.keeper.wishes == [Wish()]
    assert text.NO_COUNTRY in pi.box.page
    assert text.NO_COUNTRY in pi.box.press("a").read_on().open_menu().choose("Phones").page


def test_the_tv_invites_only_while_the_network_is_up_and_never_has_the_password(pi_with):
    pi = pi_with(on("hotspot", "Swan", "open sesame"))
    tv = pi.tv()
    assert tv.page["invitation"]["address"] == HOTSPOT_ADDRESS
    assert '"Swan"' in tv.page["invitation"]["wifi"]
    pi.tell(Status(State.FAILED))
    assert "invitation" not in tv.page
    assert "sesame" not in str([tv.messages, pi.phone("Ada").messages])


def test_no_address_is_shown_while_the_server_is_gone(pi_with):
    pi = pi_with(on("venue"))
    assert pi.phones_row().screen == "join code"
    pi.post(pi.phones.stop_serving)
    assert text.STARTING in pi.box.page
    pi.post(pi.serve)
    assert pi.box.screen == "join code"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_news_once_and_stays_under_phones(pi_with, fault):
    pi, cause = pi_with(on("venue", "Swan"), answers=False), wording.FAULTS[fault][0]
    assert cause in pi.tell(Status(fault)).page
    pi.box.press("b")
    pi.tell(HOTSPOT)
    assert pi.tell(Status(fault)).screen == "notice"
    assert cause in pi.phones_row().page


def test_the_news_of_a_fault_goes_with_the_fault(pi_with):
    pi = pi_with(on("hotspot"))
    assert pi.tell(Status(State.FAILED)).screen == "network"
    assert pi.tell(HOTSPOT).screen == "notice"


def test_a_fault_waits_for_the_end_of_the_game(pi_with):
    pi = pi_with(on("hotspot"))
    showing = pi.box.start("deal").box.showing
    assert pi.tell(Status(State.FAILED)).wait(20).box.showing is showing
    pi.box.open_menu().choose("End game").press("down", "a").read_on()
    while pi.box.match:
        pi.box.press("down", "a")
    assert text.FAILED in pi.box.page


def test_with_the_network_off_only_the_menu_speaks_of_phones(pi_with):
    pi = pi_with()
    assert "The owner can switch phones on" in pi.phones_row().page
    assert "Phones" not in pi.box.press("a", "b").set_up("deal").text
    assert pi.box.press("menu", "up", "a", "down", "a").powered_off


def test_phones_put_no_press_before_the_language_or_the_sound(pi_with):
    box = pi_with().box.press("menu", "up", "up", "up", "a")
    assert "The owner can switch phones on" in box.page


def test_the_menu_that_led_to_the_hotspot_then_shows_its_code(pi_with):
    pi = pi_with(on("off"))
    pi.network_menu().choose("Start the hotspot")
    pi.post(int)
    assert pi.box.press("a", "b", "b").choose("Phones").screen == "wifi code"


def test_a_box_with_no_keeper_has_no_network_row(box):
    with pytest.raises(AssertionError, match="no 'Network'"):
        box.owners_menu().row("Network")
