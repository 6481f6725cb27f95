import re

import pytest

from device.network import configuration
from device.network.messages import Wish

AWKWARD = [
    'a"\nwpa=0\n#',
    "[ipv4]\nmethod=shared",
    " x\\n;'$(id)` ",
    "12;34;",
    "Löwe 🍺 %d ${HOME}",
]
WRITERS = {
    "hostapd": lambda wish: configuration.for_hostapd(wish, "wlan0"),
    "wpa_supplicant": configuration.for_wpa_supplicant,
    "NetworkManager": lambda wish: configuration.for_network_manager(wish, "wlan0"),
}


@pytest.mark.parametrize("program", WRITERS)
@pytest.mark.parametrize("text", AWKWARD)
def test_a_name_and_a_password_change_only_their_own_lines(program, text):
    plain, awkward = (
        WRITERS[program](Wish("venue", words, words * 2, "GB")).splitlines()
        for words in ("Tavern", text)
    )
    changed = dict(new.split("=", 1) for old, new in zip(plain, awkward, strict=True) if old != new)
    changed.pop("channel", None)
    name, key = changed.values()
    spelt = bytes(map(int, name.split(";")[:-1])) if ";" in name else bytes.fromhex(name)
    assert spelt.decode() == text
    if program == "NetworkManager":
        meant = {"s": " ", "n": "\n", "\\": "\\"}
        assert " " not in key and re.sub(r"\\(.)", lambda found: meant[found[1]], key) == text * 2
    else:
        assert len(bytes.fromhex(key)) == 32


def test_the_key_is_that_of_the_standards_example():
    wanted = "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"
    assert configuration.key(Wish("venue", "IEEE", "password")) == wanted
    assert configuration.key(Wish("venue", "any", wanted)) == wanted


def test_a_wifi_is_joined_without_a_key_only_if_no_password_is_given():
    for password, is_open in (("", True), ("last orders", False)):
        wish = Wish("venue", "Bar", password, "GB")
        assert ("key_mgmt=NONE" in WRITERS["wpa_supplicant"](wish)) == is_open
        assert ("[wifi-security]" not in WRITERS["NetworkManager"](wish)) == is_open
