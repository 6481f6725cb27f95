"""The bar around the machine's box, as guest/room builds it: a router, and phones with radios."""

import re
import shlex

from hal.parts import BLANK_OLED, OLED_WIDTH
from image.cache import ROOT
from tests.support.box import OWN_CODE
from tests.support.owners_page import pieces_in
from tests.vm.eyes import code_on, has_words

BARS_WIFI = 'Löwe "1"; #$x\\'
BARS_PASSWORD = "it's $(id); #1 \\n"
"""Every program would misread these, if it were handed them as they are."""
OUT_OF_RANGE = [f"echo {group} >/sys/kernel/debug/ieee80211/phy0/hwsim/group" for group in (2, 1)]
"""Away and back: radios of different groups do not hear each other."""
TOP_ROW = 2 * OLED_WIDTH
WIFI_CODE = r"WIFI:T:WPA;S:(.+);P:(.+);;"
JOIN_CODE = r"HTTP://([\d.]+)/J/(\w+)"
OWNERS_CODE = r"HTTP://([\d.]+)/OWNER/(\w+)"


def documented_ports(mode):
    manual = (ROOT / "docs/maker/network.md").read_text("utf-8")
    return set(re.findall(r"(?:TCP|UDP) \d+", re.search(rf"(?m)^\| `{mode}` \|.*", manual)[0]))


class Room:
    """The phones keep their tokens here, so that they outlast the machine's power."""

    def __init__(self, owner, folder):
        self.machine, self.table, self._script = owner.machine, owner.table, f"{folder}/room"
        self.busybox, self._awaits_the_box = f"{folder}/busybox", owner.awaits_a_working_box
        self.hotspot = None
        """Its name and password, as scanned."""
        self.has_a_cable = self.keeps_the_matrix = False
        self.phones = [Phone(self, f"phone{number}") for number in range(1, 9)]

    def do(self, *words):
        return self.machine.attempt(shlex.join([self._script, *words]))

    def has_wifi(self, name=BARS_WIFI, password=BARS_PASSWORD):
        code, said = self.do("router", name, password)
        assert code == 0, said

    def ports(self):
        """All that listen on the box."""
        listed = self.machine.run("ss --no-header --listening --numeric --tcp --udp")
        rows = [row.split() for row in listed.splitlines()]
        return {f"{row[0].upper()} {row[4].rpartition(':')[2]}" for row in rows}

    def until(self, condition, what, within=90):
        """Seldom, since asking takes the processor from the box."""
        self.table.until(lambda: condition() or self.table.wait(1), what, within)

    def keeper_runs(self):
        return self.machine.attempt("systemctl is-active tavernbox-network")[0] == 0

    def keeps_its_seat(self, phone, drop, mend):
        """The network drops, the server is killed, and the power is cut."""
        machine, seat = self.machine, phone.seat

        def is_back():
            self.until(lambda: phone.seat == seat, f"{seat} to be back", within=180)
            phone.plays(1)

        game = machine.run("systemctl show --value --property=MainPID tavernbox")
        machine.run(drop)
        self.until(lambda: not phone.page, "the phone to lose the box")
        machine.run(mend)
        is_back()
        before = phone.browser("look")["connections"]
        machine.run("systemctl kill --signal=KILL tavernbox-web.service")
        self.until(lambda: phone.browser("look")["connections"] > before, "a new connection")
        is_back()
        assert machine.run("systemctl show --value --property=MainPID tavernbox") == game
        machine.cut_power()
        self.switches_on(with_a_router=phone.wifi != self.hotspot)
        phone.joins_wifi(*phone.wifi)
        phone.opens(phone.address)
        is_back()

    def switches_on(self, with_a_router=True):
        self.machine.switch_on()
        self._awaits_the_box()
        if not self.keeps_the_matrix:
            self.spares_the_emulator()
        self.until(self.keeper_runs, "the keeper")
        if with_a_router:
            self.has_wifi()
        if self.has_a_cable:
            self.machine.run("ip -n router link set wire up")

    def spares_the_emulator(self):
        """Most of its time would go on the matrix's frames."""
        self.table.plug_pico(False)

    # At the box

    def shows(self, words):
        return has_words(self.table.glass, words)

    def awaits(self, words, within=50):
        self.table.until(lambda: self.shows(words), f"{words!r} on the screen", within)

    def presses(self, *buttons):
        for button in buttons:
            self.table.press(button)
            self.table.wait(1)

    def chooses(self, *labels):
        for label in labels:
            for _ in range(30):
                if has_words(self.table.glass, label, highlighted=True):
                    break
                self.table.press("down")
                self.table.wait(0.4)
            else:
                raise AssertionError(f"there is no row {label!r}")
            self.presses("a")

    def reads_on_to(self, words):
        for _ in range(6):
            if self.shows(words):
                return
            self.presses("a")
        raise AssertionError(f"A does not lead to {words!r}")

    def opens_the_menu(self):
        """From wherever the box is, even asleep."""
        for button in ["menu", "b"] * 8:
            heading = self.table.glass[:TOP_ROW].ljust(len(BLANK_OLED), b"\0")
            if has_words(heading, "Menu") or self.shows("Scores"):
                return
            self.presses(button)
        raise AssertionError("the menu does not open")

    def goes_back(self):
        self.opens_the_menu()
        self.presses("b")

    def opens_the_owners_menu(self):
        self.opens_the_menu()
        self.chooses("Owner's menu")
        self.presses(*OWN_CODE, "a")

    def scans_the_hotspot(self):
        self.opens_the_menu()
        self.chooses("Phones")
        self._moves_on_to(WIFI_CODE)
        return self.scans(WIFI_CODE)

    def scans_the_table(self):
        """Its address and its code."""
        self._moves_on_to(JOIN_CODE)
        return self.scans(JOIN_CODE)

    def finds_the_table(self):
        self.opens_the_menu()
        self.chooses("Phones")
        found = self.scans_the_table()
        self.goes_back()
        return found

    def opens_the_owners_page(self, phone):
        self.opens_the_owners_menu()
        self.chooses("Network", "Join the bar's Wi-Fi")
        self._moves_on_to(WIFI_CODE)
        phone.joins_wifi(*self.scans(WIFI_CODE))
        self._moves_on_to(OWNERS_CODE)
        address, code = self.scans(OWNERS_CODE)
        phone.opens(address, "/owner/ws", code=code, place=["network"])

    def tries_a_wrong_password(self, phone):
        """The box must come back to its hotspot, and both its screen and the page say why."""
        phone.asks_for_wifi(BARS_WIFI, "not the password")
        self.awaits("Wrong Wi-Fi")
        self.until(lambda: self.ports() >= documented_ports("hotspot"), "the hotspot")
        phone.joins_wifi(*self.hotspot)
        self.until(lambda: "Wrong Wi-Fi password" in str(phone.page), "the page to say why")

    def _moves_on_to(self, pattern):
        for _ in range(6):
            self.table.wait(3)
            if re.fullmatch(pattern, code_on(self.table.glass)):
                return
            self.presses("a")

    def scans(self, pattern):
        """The groups of a QR code that the box shows."""
        self.table.until(lambda: re.fullmatch(pattern, code_on(self.table.glass)), pattern)
        return re.fullmatch(pattern, code_on(self.table.glass)).groups()


class Phone:
    """A radio, a DHCP client and one open page."""

    def __init__(self, room, place):
        self._room, self.place = room, place
        self.address = self.token = self.wifi = None

    def run(self, command):
        return self._room.machine.run(f"ip netns exec {self.place} {command}")

    def tries_wifi(self, name, password):
        """Whether it got an address."""
        self.wifi = name, password
        return self._room.do("join", self.place, name, password)[0] == 0

    def joins_wifi(self, name, password):
        assert any(self.tries_wifi(name, password) for _ in range(3)), f"{self.place} is not on"

    def leaves(self):
        self.browser("close_tab")
        self._room.do("leave", self.place)

    @property
    def own_address(self):
        return re.search(r"inet ([\d.]+)", self.run("ip -4 address show air"))[1]

    def pings(self, address):
        ping = f"ip netns exec {self.place} {self._room.busybox} ping -c 2 -W 2 {address}"
        return self._room.machine.attempt(ping)[0] == 0

    def asks_for_wifi(self, name, password):
        """On the owner's page."""
        [form] = [each for _, each in pieces_in(self.page["pieces"]) if each["kind"] == "login"]
        self.browser("send", {"do": form["id"], "value": [name, password], "ticket": 1})
        self._room.until(lambda: self.page.get("ask"), "the page to ask")
        self.browser("send", {"answer": 0, "ticket": 1})

    def browser(self, request, *arguments):
        answer, fault = self._room.machine.ask("browser", request, self.place, *arguments)
        assert not fault, fault
        return answer

    def opens(self, address, path="/ws", **hello):
        self.address = address
        self.browser("open_tab", address, path, hello or {"role": "phone", "token": self.token})
        self._room.until(lambda: self.page, f"a page on {self.place}")

    @property
    def page(self):
        return self.browser("look")["page"]

    @property
    def seat(self):
        return self.page.get("me", {}).get("name")

    @property
    def taps(self):
        """Those that counted, since the page was opened."""
        return self.browser("look")["taps"]

    def takes_a_seat(self, address, code, name):
        self.token = None
        self.opens(address)
        self.browser("send", {"join": {"code": code, "name": name, "drinking": True}})
        self._room.until(lambda: self.browser("look")["token"], f"a seat for {name}")
        self.token = self.browser("look")["token"]

    def plays(self, taps=2):
        """The box answers for the others."""
        room, wanted = self._room, self.taps + taps
        self.browser("play", 1000)
        for _ in range(100):
            room.table.wait(1.5)
            if self.taps >= wanted and self.seat:
                self.browser("play", 0)
                return
            if not self.page.get("choices"):
                room.presses("a")
        raise AssertionError(f"no taps of {self.place} count: {self.page}")
