"""The box's own Wi-Fi: hostapd lets the phones on, and dnsmasq gives them addresses and names."""

import re
import socket
import struct
from contextlib import suppress

from device.network import configuration
from device.network.computer import FOLDER, Computer, Fault
from device.network.messages import HOTSPOT_ADDRESS, State, Status, Wish
from device.network.systems import System
from hal.journal import log

UNITS = ("tavernbox-hotspot", "tavernbox-dhcp")
SHORT_NAME = "tavern.lan"
WRONG_PASSWORD = b"AP-STA-POSSIBLE-PSK-MISMATCH"
BROADCOMS, SET_A_VARIABLE = ("0x001018", "0x1"), 263
COMMAND = struct.Struct("<IiIII")
"""The kernel's `brcmf_vndr_dcmd_hdr`: the command, the length and place of its data, and "set"."""


class Hotspot:
    """hostapd tells of wrong passwords through its control socket."""

    def __init__(self, wish: Wish, radio: str, computer: Computer, system: System) -> None:
        self._wish, self._radio, self._computer, self._system = wish, radio, computer, system
        self._events: socket.socket | None = None
        self._wrong_passwords = 0
        self._has_told_the_chip = False

    def start(self) -> None:
        radio, run, write = self._radio, self._computer.run, self._computer.write
        self._system.lend(radio)
        self._computer.take_down(radio)
        run("iw", "reg", "set", self._wish.country)
        run("ip", "link", "set", radio, "addrgenmode", "none")  # no IPv6
        run("ip", "address", "add", f"{HOTSPOT_ADDRESS}/24", "dev", radio)
        write(f"{FOLDER}/hotspot.conf", configuration.for_hostapd(self._wish, radio))
        write(f"{FOLDER}/dhcp.conf", configuration.for_dnsmasq(radio))
        run("systemctl", "restart", *UNITS)

    def look(self) -> Status:
        link = self._computer.link(self._radio)
        if not (link.is_connected and link.address and all(map(self._computer.is_running, UNITS))):
            raise Fault(State.FAILED, f"the hotspot is down: see the journal of {', '.join(UNITS)}")
        if not self._has_told_the_chip:
            self._tell_the_chip_to_keep_phones_apart()
        stations = self._computer.run("iw", "dev", self._radio, "station", "dump")
        guests = len(re.findall(r"authorized:\s+yes", stations))
        self._count_wrong_passwords()
        return Status(State.UP, HOTSPOT_ADDRESS, SHORT_NAME, guests, self._wrong_passwords)

    def stop(self) -> None:
        if self._events:
            self._events.close()
            self._events = None
        if any(map(self._computer.is_running, UNITS)) or self._has_our_address():
            self._computer.run("systemctl", "stop", *UNITS)
            self._computer.take_down(self._radio)
        self._system.take_back(self._radio)

    def _has_our_address(self) -> bool:
        """Otherwise the radio was never lent, and somebody may be logged in over it."""
        link = self._computer.links().get(self._radio)
        return bool(link and HOTSPOT_ADDRESS in link.all_addresses)

    def _tell_the_chip_to_keep_phones_apart(self) -> None:
        """The Pi's chip passes frames between phones by itself, and Debian's driver does not
        hand hostapd's `ap_isolate` on to it. The driver does hand on its maker's own commands."""
        driver = self._computer.root / "sys/class/net" / self._radio / "device/driver"
        if driver.resolve().name == "brcmfmac":
            setting = b"ap_isolate\0" + struct.pack("<I", 1)
            heading = COMMAND.pack(SET_A_VARIABLE, len(setting), COMMAND.size, True, 0)
            words = (f"{byte:#04x}" for byte in heading + setting)
            try:
                self._computer.run("iw", "dev", self._radio, "vendor", "send", *BROADCOMS, *words)
            except Fault as fault:
                log.warning(f"Phones on the hotspot may reach one another: {fault}")
        self._has_told_the_chip = True

    def _count_wrong_passwords(self) -> None:
        with suppress(OSError):  # at the last event, or if hostapd does not listen yet
            self._events = self._events or self._listen()
            while True:
                self._wrong_passwords += WRONG_PASSWORD in self._events.recv(4096)

    def _listen(self) -> socket.socket:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as events:
            events.setblocking(False)
            events.bind("")  # a nameless address, for hostapd to send to
            events.connect(str(self._computer.root / configuration.CONTROL / self._radio))
            events.send(b"ATTACH")
            return events.dup()
