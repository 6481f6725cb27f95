"""A flashed box on its hotspot, the bar's Wi-Fi and the cable, set up with no file."""

from device.files.settings.model import PUBLISHED_CODE
from device.network.messages import HOTSPOT_ADDRESS, HOTSPOT_PLACES
from tests.support.box import OWN_CODE
from tests.vm.flashed_box import flashes_a_card, switches_on
from tests.vm.room import BARS_PASSWORD, BARS_WIFI, OUT_OF_RANGE, Room, documented_ports


def with_the_network_off_nothing_listens_and_no_driver_is_loaded(owner):
    flashes_a_card(owner)
    switches_on(owner)
    owner.room = Room(owner, "/run/stand-in")
    owner.room.spares_the_emulator()
    owner.table.wait(5)
    assert owner.room.ports() == set()
    assert owner.machine.run("ls /sys/class/net") == "lo"
    assert owner.machine.attempt("grep -E 'cfg80211|usbnet|genet' /proc/modules")[0] == 1


def the_owners_menu_picks_the_country_and_starts_the_hotspot(owner):
    room = owner.room
    room.presses("menu")
    room.chooses("Owner's menu")
    room.presses(*PUBLISHED_CODE, "a")
    room.reads_on_to("New code")
    room.presses(*OWN_CODE, "a", *OWN_CODE, "a")
    room.reads_on_to("Network")
    room.chooses("Network", "Start the hotspot", "Ireland")
    room.awaits("Hotspot is on")
    assert "country IE" in owner.machine.run("iw reg get")
    assert room.ports() == documented_ports("hotspot")


def a_phone_scans_both_codes_is_welcomed_takes_a_seat_and_plays(owner):
    room, (ada, *_) = owner.room, owner.room.phones
    room.hotspot = room.scans_the_hotspot()
    ada.joins_wifi(*room.hotspot)
    address, code = room.scans_the_table()
    assert address == HOTSPOT_ADDRESS
    assert address in ada.run(f"{room.busybox} nslookup -type=a captive.apple.com {address}")

    def probe():
        return ada.browser("fetch", address, "captive.apple.com", "/hotspot-detect.html")

    assert probe()[:2] == [302, f"http://{address}/welcome"]
    assert ada.browser("fetch", address, "tavern.lan", "/")[:2] == [302, f"http://{address}/"]
    ada.takes_a_seat(address, code, "Ada")
    assert "Success" in probe()[2]
    room.goes_back()
    ada.plays()


def the_hotspot_is_wpa2_keeps_phones_apart_and_forwards_nothing(owner):
    room, run = owner.room, owner.machine.run
    ada, bob, *_ = room.phones
    bob.joins_wifi(*room.hotspot)
    heard = bob.run("iw dev air scan dump")
    assert "RSN:" in heard and "WPA:" not in heard and "TKIP" not in heard, heard
    assert ada.pings(HOTSPOT_ADDRESS) and bob.pings(HOTSPOT_ADDRESS)
    assert not ada.pings(bob.own_address)
    ada.run(f"ip route add {bob.own_address} via {HOTSPOT_ADDRESS}")
    assert not ada.pings(bob.own_address)
    assert run("cat /proc/sys/net/ipv4/conf/wlan0/forwarding") == "0"


def the_box_names_a_wrong_password_and_a_full_hotspot(owner):
    room = owner.room
    room.scans_the_hotspot()
    name, password = room.hotspot
    *first, last = room.phones[2 : HOTSPOT_PLACES + 1]
    assert not last.tries_wifi(name, password + "x")
    room.awaits("A phone got it wrong")
    last.leaves()
    for phone in first:
        phone.joins_wifi(name, password)
    room.goes_back()
    room.presses("menu")
    room.chooses("Phones")
    room.reads_on_to("Hotspot is full")
    assert not last.tries_wifi(name, password)
    for phone in room.phones[1:]:
        phone.leaves()
    room.goes_back()


def on_the_hotspot_a_phone_gets_its_seat_back_after_each_mishap(owner):
    """The radio vanishes, as it does when its firmware crashes."""
    owner.room.keeps_its_seat(
        owner.room.phones[0],
        drop="ip netns add void; iw phy phy0 set netns name void",
        mend="ip netns exec void iw phy phy0 set netns 1; ip netns delete void",
    )
    assert owner.room.ports() == documented_ports("hotspot")


def after_a_wrong_password_on_the_owners_page_the_box_comes_back_and_says_why(owner):
    room, phone = owner.room, owner.room.phones[1]
    room.has_wifi()
    room.opens_the_owners_page(phone)
    room.tries_a_wrong_password(phone)


def with_the_right_one_it_joins_the_bars_wifi_and_a_phone_plays(owner):
    room, (_, owners, cyrus, *_) = owner.room, owner.room.phones
    owners.asks_for_wifi(BARS_WIFI, BARS_PASSWORD)
    room.awaits("Address: 192.168.50.")
    owners.leaves()
    assert room.ports() == documented_ports("venue")
    room.opens_the_menu()
    room.chooses("Phones")
    table = room.scans_the_table()
    assert room.shows("tavernbox.bar")
    room.goes_back()
    cyrus.joins_wifi(BARS_WIFI, BARS_PASSWORD)
    cyrus.takes_a_seat(*table, "Cyrus")
    cyrus.plays()


def on_the_bars_wifi_a_phone_gets_its_seat_back_after_each_mishap(owner):
    owner.room.keeps_its_seat(owner.room.phones[2], *OUT_OF_RANGE)


def on_the_cable_a_phone_plays_and_gets_its_seat_back_after_each_mishap(owner):
    room, dev = owner.room, owner.room.phones[3]
    room.phones[2].leaves()
    room.opens_the_owners_menu()
    room.chooses("Network", "Use the cable")
    room.awaits("No network cable")
    owner.machine.run("ip -n router link set wire up")
    room.has_a_cable = True
    room.awaits("On the cable")
    assert room.ports() == documented_ports("venue")
    assert "state DOWN" in owner.machine.run("ip link show wlan0")
    room.goes_back()
    dev.joins_wifi(BARS_WIFI, BARS_PASSWORD)
    dev.takes_a_seat(*room.finds_the_table(), "Devika")
    dev.plays()
    room.keeps_its_seat(dev, "ip -n router link set wire down", "ip -n router link set wire up")


def no_log_holds_a_password(owner):
    said = owner.machine.run("journalctl --output=cat; cat /proc/[0-9]*/cmdline 2>&- || :")
    assert "The network is up" in said
    assert BARS_PASSWORD not in said and owner.room.hotspot[1] not in said


def the_server_can_read_neither_the_saves_nor_the_settings(owner):
    pid = owner.machine.run("systemctl show --value --property=MainPID tavernbox-web")
    as_it = f"nsenter --target {pid} --mount setpriv --reuid=tavernbox-web --regid=tavernbox-web"

    def may(test):
        return owner.machine.attempt(f"{as_it} --init-groups test {test}")[0] == 0

    assert owner.machine.run(f"stat --format=%U /proc/{pid}") == "tavernbox-web"
    assert may("-w /run/tavernbox-link/socket")
    assert not may("-r /boot/firmware/tavernbox/settings.toml")
    assert not may("-r /var/lib/tavernbox/network.json")
    assert not may("-w /run/tavernbox-network.socket")


def a_missing_radio_is_named_and_off_closes_every_port(owner):
    room = owner.room
    owner.machine.run("iw phy phy0 set netns name router")
    room.opens_the_owners_menu()
    room.chooses("Network", "Start the hotspot")
    room.awaits("No Wi-Fi found")
    room.opens_the_owners_menu()
    room.chooses("Network", "Network off")
    room.until(lambda: not room.ports(), "every port to close")
    room.until(lambda: not room.keeper_runs(), "the keeper to end")


STEPS = [
    with_the_network_off_nothing_listens_and_no_driver_is_loaded,
    the_owners_menu_picks_the_country_and_starts_the_hotspot,
    a_phone_scans_both_codes_is_welcomed_takes_a_seat_and_plays,
    the_hotspot_is_wpa2_keeps_phones_apart_and_forwards_nothing,
    the_box_names_a_wrong_password_and_a_full_hotspot,
    on_the_hotspot_a_phone_gets_its_seat_back_after_each_mishap,
    after_a_wrong_password_on_the_owners_page_the_box_comes_back_and_says_why,
    with_the_right_one_it_joins_the_bars_wifi_and_a_phone_plays,
    on_the_bars_wifi_a_phone_gets_its_seat_back_after_each_mishap,
    on_the_cable_a_phone_plays_and_gets_its_seat_back_after_each_mishap,
    no_log_holds_a_password,
    the_server_can_read_neither_the_saves_nor_the_settings,
    a_missing_radio_is_named_and_off_closes_every_port,
]
