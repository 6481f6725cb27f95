import socket

import pytest

from device.network import configuration
from device.network.keeping import SERVER
from device.network.messages import HOTSPOT_ADDRESS, State, Status, Wish
from device.network.systems import PROFILE_FILE, CardImage, RaspberryPiOS
from tests.device.network.pretend import Kept, PretendComputer

HOTSPOT = Wish("hotspot", "Tavern-7K", "last orders", "GB")
WIFI = Wish("venue", "Löwe \\ Gäste", "open sesame", "DE")
CABLE, OFF = Wish("venue"), Wish()
AS_IW_SPELLS_IT = "BSS 02:00:00:00:01:00\n\tSSID: L\\xc3\\xb6we \\x5c G\\xc3\\xa4ste\n"
SSH = "0 0 192.168.1.5:22 192.168.1.9:5000 cgroup:/system.slice/ssh.service\n"


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The router's, by address. No test asks a real name server."""
    known = {}

    def by_address(address):
        if address not in known:
            raise socket.herror
        return known[address], [], [address]

    monkeypatch.setattr(socket, "gethostbyaddr", by_address)
    monkeypatch.setattr(socket, "gethostbyname", lambda name: "192.168.1.5")
    return known


@pytest.fixture
def pi(tmp_path):
    computer = PretendComputer(tmp_path)
    computer.says["networkctl"] = '{"DNS": [{"Family": 2, "Address": [192, 168, 1, 1]}]}'
    return computer


@pytest.fixture(params=[CardImage, RaspberryPiOS])
def kept(request, pi):
    return Kept(pi, request.param)


def joins(pi):
    pi.plug_in("wlan0", "192.168.1.5", state="UP")
    pi.says["iw dev wlan0 link"] = AS_IW_SPELLS_IT


def test_the_page_is_served_only_between_a_network_and_off(kept, pi):
    status = kept.wish_for(HOTSPOT)
    assert (status.state, status.address) == (State.UP, HOTSPOT_ADDRESS)
    assert pi.running == {*SERVER, "tavernbox-hotspot", "tavernbox-dhcp"}
    assert kept.wish_for(OFF) == Status(State.OFF)
    assert (pi.running, pi.devices["wlan0"]["addresses"]) == (set(), [])


def test_only_a_device_that_knows_the_password_is_a_guest(kept, pi):
    stations = ["yes", "no", "yes"]
    pi.says["iw dev wlan0 station"] = "".join(f"\tauthorized:\t{each}\n" for each in stations)
    assert kept.wish_for(HOTSPOT).guests == 2


def test_hostapds_word_of_a_wrong_password_is_counted(kept, pi, monkeypatch):
    monkeypatch.setattr(configuration, "CONTROL", "c")  # a socket's path is short
    (pi.root / "c").mkdir()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as hostapd:
        hostapd.bind(str(pi.root / "c/wlan0"))
        kept.wish_for(HOTSPOT)
        asked, listener = hostapd.recvfrom(100)
        for event in (b"OK\n", b"<3>AP-STA-POSSIBLE-PSK-MISMATCH 02:00:00:00:02:00"):
            hostapd.sendto(event, listener)
        assert (asked, kept.keeping.step().wrong_passwords) == (b"ATTACH", 1)
    kept.wish_for(OFF)


def test_the_pis_own_chip_is_told_once_to_keep_phones_apart(kept, pi):
    (device := pi.root / "sys/class/net/wlan0/device").mkdir()
    (device / "driver").symlink_to("../../drivers/brcmfmac")
    kept.wish_for(HOTSPOT)
    kept.states_over(3)
    [sent] = [line.split()[7:] for line in pi.commands if "vendor send 0x001018 0x1 " in line]
    heading = bytes.fromhex("07010000 0f000000 14000000 01000000 00000000")
    assert bytes(int(word, 16) for word in sent) == heading + b"ap_isolate\0\1\0\0\0"


@pytest.mark.parametrize(("maker", "fault"), [("", State.NO_RADIO), ("0x02d0", State.NO_FIRMWARE)])
def test_a_missing_radio_is_named_and_used_when_it_comes(kept, pi, maker, fault):
    pi.unplug("wlan0")
    (chip := pi.root / "sys/bus/sdio/devices/mmc1:0001:1").mkdir(parents=True)
    (chip / "vendor").write_text(f"{maker}\n")
    kept.wish_for(HOTSPOT)
    assert (kept.states_over(30), pi.running) == ([State.STARTING, fault], set())
    pi.plug_in("wlan0")
    assert kept.states_over(1) == [State.UP]


@pytest.mark.parametrize("unit", ["tavernbox-hotspot", "tavernbox-dhcp"])
def test_a_program_that_dies_is_started_again_before_anybody_is_told(kept, pi, unit):
    kept.wish_for(HOTSPOT)
    kept.states_over(60)
    pi.running.remove(unit)
    assert kept.states_over(3) == [State.STARTING, State.UP]


def test_a_program_that_will_not_start_is_named_and_tried_seldom(kept, pi):
    pi.fails.add("systemctl restart")
    kept.wish_for(HOTSPOT)
    assert kept.states_over(45) == [State.STARTING, State.FAILED]
    assert 3 <= sum(line.startswith("systemctl restart") for line in pi.commands) <= 6
    pi.fails.clear()
    assert kept.states_over(15)[-1] is State.UP


@pytest.mark.parametrize(
    ("in_range", "link", "fault"),
    [
        ("\tSSID: Next door\n", "DOWN", State.NOT_FOUND),
        (AS_IW_SPELLS_IT, "DORMANT", State.WRONG_PASSWORD),
        (AS_IW_SPELLS_IT, "UP", State.NO_ADDRESS),
    ],
)
def test_a_wifi_that_cannot_be_used_is_named_and_joined_when_it_can(
    kept, pi, in_range, link, fault
):
    kept.wish_for(WIFI)
    pi.plug_in("wlan0", state=link)
    pi.says |= {"iw dev wlan0 scan": in_range, "iw dev wlan0 link": in_range}
    assert kept.states_over(45) == [State.STARTING, fault]
    assert not pi.running & {*SERVER}
    joins(pi)
    assert kept.keeping.step() == Status(State.UP, "192.168.1.5")


def test_the_cable_needs_no_radio_and_no_country(kept, pi):
    pi.unplug("wlan0")
    pi.plug_in("eth0")
    kept.wish_for(CABLE)
    assert kept.states_over(45) == [State.STARTING, State.NO_CABLE]
    pi.plug_in("eth0", "192.168.1.5", state="UP")
    assert kept.keeping.step() == Status(State.UP, "192.168.1.5")


@pytest.mark.parametrize(
    ("address", "name", "shown"),
    [
        ("192.168.1.5", "Tavernbox.lan", "tavernbox.lan"),
        ("192.168.1.6", "tavernbox.lan", ""),
        ("192.168.1.5", "tavernbox", ""),
        ("192.168.1.5", "host-192-168-1-5.guests.example", ""),
    ],
)
def test_a_name_is_shown_if_it_is_short_and_leads_back(kept, pi, names, address, name, shown):
    names[address] = name
    pi.plug_in("eth0", address, state="UP")
    assert kept.wish_for(CABLE).short_name == shown


@pytest.mark.parametrize("wish", [HOTSPOT, WIFI])
def test_a_keeper_that_starts_again_leaves_the_network_alone(kept, pi, wish):
    kept.wish_for(wish)
    if wish is WIFI:
        joins(pi)
    kept.restart()
    pi.commands.clear()
    assert kept.wish_for(wish).state is State.UP
    changes = [line for line in pi.commands if not line.startswith(("iw dev", "networkctl"))]
    assert changes == [f"systemctl start {' '.join(SERVER)}"]
    kept.restart()
    kept.wish_for(OFF)
    assert pi.running == set()


@pytest.mark.parametrize(
    "wish",
    [
        Wish("hotspot", "Tavern", "", "GB"),
        Wish("hotspot", "Tavern", "short", "GB"),
        Wish("hotspot", "", "last orders", "GB"),
        Wish("hotspot", "ö" * 17, "last orders", "GB"),
        Wish("venue", "Bar", "last orders", "GB\nwpa=0"),
        Wish("venue", "Bar", "last orders", ""),
    ],
)
def test_an_unsound_wish_opens_nothing_and_closes_what_was_open(kept, pi, wish):
    kept.wish_for(HOTSPOT)
    kept.wish_for(wish)
    assert (kept.states_over(20)[-1], pi.running) == (State.FAILED, set())


@pytest.mark.parametrize("wish", [HOTSPOT, WIFI])
def test_no_password_reaches_a_command_line_or_the_log(kept, pi, wish, capsys):
    pi.fails.add("systemctl")
    kept.wish_for(wish)
    kept.states_over(45)
    said = capsys.readouterr().err + " ".join(pi.commands)
    assert "The network is not up" in said
    assert wish.password not in said and configuration.key(wish) not in said


@pytest.mark.parametrize("wish", [HOTSPOT, WIFI])
@pytest.mark.parametrize("address", ["192.168.1.5", "fe80::5"])
def test_the_radio_is_not_taken_from_an_ssh_session(pi, wish, address):
    kept = Kept(pi, RaspberryPiOS)
    pi.plug_in("wlan0", address, state="UP")
    pi.says[f"ss -Htn --cgroup state established src [{address}]"] = SSH
    kept.wish_for(wish)
    assert kept.states_over(60) == [State.RADIO_IN_USE]
    assert pi.devices["wlan0"] == {"state": "UP", "addresses": [address]}
    assert not [line for line in pi.commands if "managed no" in line or "connection up" in line]
    pi.says.clear()
    kept.states_over(1)
    assert [line for line in pi.commands if "managed no" in line or "connection up" in line]


def test_off_closes_the_page_at_once_and_the_wifi_after_the_ssh_session(pi):
    kept = Kept(pi, RaspberryPiOS)
    kept.wish_for(WIFI)
    joins(pi)
    kept.states_over(1)
    pi.says |= {"ss": SSH, "nmcli --get-values": configuration.PROFILE}
    assert (kept.wish_for(OFF).state, pi.running) == (State.RADIO_IN_USE, set())
    assert (pi.root / PROFILE_FILE).exists()
    del pi.says["ss"]
    assert kept.states_over(1) == [State.OFF]
    assert not (pi.root / PROFILE_FILE).exists()
