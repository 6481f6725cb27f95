"""The installer and the three modes beside NetworkManager, with a maker logged in over Wi-Fi."""

import json
import shlex

from device.network.messages import HOTSPOT_ADDRESS
from tests.support.box import OWN_CODE
from tests.vm.owner import SETTINGS, documented
from tests.vm.releases import working_tree
from tests.vm.room import BARS_PASSWORD, BARS_WIFI, OUT_OF_RANGE, Room, documented_ports

HOME_WIFI, HOME_PASSWORD = "Home", "the maker's own"
HOTSPOT = f"""\
[venue]
owner_code = {json.dumps(OWN_CODE)}
[network]
mode = "hotspot"
country = "GB"
"""
ROOM = b"""\
[Unit]
Description=The bar around the box
Before=NetworkManager.service

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=/srv/room build
"""
SSH = "ssh -i /root/key -o StrictHostKeyChecking=no -o ServerAliveInterval=5 -S /run/line"
SYSTEMS_OWN = {"TCP 22", "UDP 68"}


def wifi_in_use(owner):
    return owner.machine.run("nmcli --get-values GENERAL.CONNECTION device show wlan0")


def a_maker_logs_in_over_the_wifi_at_home(owner):
    run = owner.machine.run
    owner.starts_plain_debian()
    run(
        "cat >/etc/systemd/system/room.service; systemctl add-wants multi-user.target room;"
        " systemctl start room; ssh-keygen -q -N '' -f /root/key;"
        " install -D -o pi /root/key.pub ~pi/.ssh/authorized_keys",
        ROOM,
    )
    room = owner.room = Room(owner, "/srv")
    room.spares_the_emulator()
    room.has_wifi(HOME_WIFI, HOME_PASSWORD)
    join = shlex.join(["nmcli", "device", "wifi", "connect", HOME_WIFI, "password", HOME_PASSWORD])
    room.until(lambda: owner.machine.attempt(join)[0] == 0, "the Pi to join")
    (laptop := room.phones[-1]).joins_wifi(HOME_WIFI, HOME_PASSWORD)
    address = run("nmcli --get-values IP4.ADDRESS device show wlan0").partition("/")[0]
    laptop.run(f"{SSH} -M -f -N pi@{address} &>/dev/null")


def the_installer_spares_that_session_though_the_settings_ask_for_a_hotspot(owner):
    """The session is the only one: with its socket gone, `ssh` would fail on the name."""
    room, run = owner.room, owner.machine.run
    run(f"install -D /dev/stdin {SETTINGS}", HOTSPOT.encode())
    owner.clones(tree := working_tree(owner.machine.folder / "clone"))
    install = documented("building.md", "install.sh").splitlines()[0]
    said = run(f"{SSH} none.invalid {shlex.quote(f'cd tavernbox; {install}')}")
    assert said.endswith("sudo reboot"), said
    owner.release = tree
    room.awaits("Wi-Fi is in use")
    assert run(f"{SSH} none.invalid whoami") == "pi"
    assert wifi_in_use(owner) == HOME_WIFI


def once_they_log_out_the_hotspot_starts_and_a_phone_plays(owner):
    room, (ada, *_, laptop) = owner.room, owner.room.phones
    owner.machine.run(f"{SSH} -O exit none.invalid")
    room.until(lambda: room.ports() == documented_ports("hotspot") | {"TCP 22"}, "the hotspot")
    laptop.leaves()
    room.hotspot = room.scans_the_hotspot()
    ada.joins_wifi(*room.hotspot)
    ada.takes_a_seat(*room.scans_the_table(), "Ada")
    room.goes_back()
    ada.plays()


def a_phone_reaches_neither_ssh_nor_the_cable(owner):
    """Even on a Pi that forwards for some other program."""
    room, run = owner.room, owner.machine.run
    ada = room.phones[0]
    run("ip -n router link set wire up; sysctl net.ipv4.ip_forward=1")
    room.until(lambda: "192.168.60." in run("ip -4 address show eth0"), "the cable")
    cable = run("nmcli --get-values IP4.ADDRESS device show eth0").partition("/")[0]
    run(f"ip -n router route add {ada.own_address} via {cable}")
    places = [(HOTSPOT_ADDRESS, 22), (cable, 22), ("192.168.60.1", 53)]
    assert ada.browser("reaches", HOTSPOT_ADDRESS, 80)
    assert [place for place in places if ada.browser("reaches", *place)] == []
    run("nft delete table inet tavernbox")  # which shows that the check can fail
    assert all(ada.browser("reaches", *place) for place in places)
    run("nft --file /run/tavernbox-network/hotspot.nft; ip -n router link set wire down")


def the_hotspot_and_the_seat_come_back_after_each_mishap(owner):
    owner.room.keeps_its_seat(owner.room.phones[0], *OUT_OF_RANGE)


def the_owners_page_joins_the_bars_wifi_at_the_second_try(owner):
    room, (_, owners, cyrus, *_) = owner.room, owner.room.phones
    room.has_wifi()
    room.opens_the_owners_page(owners)
    room.tries_a_wrong_password(owners)
    owners.asks_for_wifi(BARS_WIFI, BARS_PASSWORD)
    room.awaits("Address: 192.168.50.", within=90)  # a press before that could give the trial up
    assert wifi_in_use(owner) == "Tavernbox"
    room.until(lambda: room.ports() - SYSTEMS_OWN == {"TCP 80"}, "the hotspot's ports to close")
    owners.leaves()
    cyrus.joins_wifi(BARS_WIFI, BARS_PASSWORD)
    cyrus.takes_a_seat(*room.finds_the_table(), "Cyrus")
    cyrus.plays()
    assert owner.machine.run("nft list tables") == ""


def on_the_bars_wifi_the_seat_comes_back_after_each_mishap(owner):
    owner.room.keeps_its_seat(owner.room.phones[2], *OUT_OF_RANGE)


def on_the_cable_a_phone_plays_and_off_leaves_the_pi_as_its_maker_set_it_up(owner):
    room, devika, run = owner.room, owner.room.phones[3], owner.machine.run
    run("ip -n router link set wire up")
    room.opens_the_owners_menu()
    room.chooses("Network", "Use the cable")
    room.awaits("On the cable")
    devika.joins_wifi(BARS_WIFI, BARS_PASSWORD)
    devika.takes_a_seat(*room.finds_the_table(), "Devika")
    devika.plays()
    room.opens_the_owners_menu()
    room.chooses("Network", "Network off")
    room.until(lambda: room.ports() <= SYSTEMS_OWN, "the page's port to close")
    room.has_wifi(HOME_WIFI, HOME_PASSWORD)
    room.until(lambda: wifi_in_use(owner) == HOME_WIFI, "the maker's Wi-Fi", within=180)
    assert "Tavernbox" not in run("nmcli connection show")


STEPS = [
    a_maker_logs_in_over_the_wifi_at_home,
    the_installer_spares_that_session_though_the_settings_ask_for_a_hotspot,
    once_they_log_out_the_hotspot_starts_and_a_phone_plays,
    a_phone_reaches_neither_ssh_nor_the_cable,
    the_hotspot_and_the_seat_come_back_after_each_mishap,
    the_owners_page_joins_the_bars_wifi_at_the_second_try,
    on_the_bars_wifi_the_seat_comes_back_after_each_mishap,
    on_the_cable_a_phone_plays_and_off_leaves_the_pi_as_its_maker_set_it_up,
]
