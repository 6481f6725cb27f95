"""What differs between the card image, which is all ours, and Raspberry Pi OS, which is shared."""

from contextlib import suppress
from typing import Protocol

import msgspec

from device.network import configuration
from device.network.computer import CABLES, FOLDER, Computer, Fault, Link
from device.network.messages import State, Wish

NETWORKD = ("systemd-networkd.socket", "systemd-networkd.service")
NETWORKD_FILE = "run/systemd/network/tavernbox.network"
PROFILE_FILE = "run/NetworkManager/system-connections/tavernbox.nmconnection"


class System(Protocol):
    """Each of these may be done twice, and raises Fault."""

    def lend(self, radio: str) -> None:
        """To the hotspot."""

    def take_back(self, radio: str) -> None: ...

    def join(self, wish: Wish, radio: str) -> None: ...

    def try_again(self, radio: str) -> None:
        """The Wi-Fi is in range, and the box is not on it."""

    def leave(self, radio: str) -> None: ...

    def use_the_cable(self) -> None: ...

    def leave_the_cable(self) -> None: ...

    def ways_in(self) -> list[Link]:
        """Without a Wi-Fi of the box's own choosing, best first."""

    def use_the_routers_names(self, link: Link) -> None: ...


class _NameServer(msgspec.Struct, rename="pascal"):
    """As `networkctl` lists it."""

    address: list[int]


class _NetworkdLink(msgspec.Struct):
    """What we need of `networkctl status`."""

    name_servers: list[_NameServer] = msgspec.field(default_factory=list, name="DNS")


class CardImage:
    """wpa_supplicant and systemd-networkd run only while they are needed. Nothing else listens."""

    def __init__(self, computer: Computer) -> None:
        self._computer, self._run = computer, computer.run

    def lend(self, radio: str) -> None:
        pass

    def take_back(self, radio: str) -> None:
        pass

    def join(self, wish: Wish, radio: str) -> None:
        self._computer.write(f"{FOLDER}/wifi.conf", configuration.for_wpa_supplicant(wish))
        self._run("systemctl", "restart", f"tavernbox-wifi@{radio}")
        with suppress(Fault):  # a dozing radio makes every tap late, but it works
            self._run("iw", "dev", radio, "set", "power_save", "off")
        self._ask_for_an_address(radio)

    def try_again(self, radio: str) -> None:
        """wpa_supplicant does, but waits longer after each failure."""
        self._run("systemctl", "restart", f"tavernbox-wifi@{radio}")

    def leave(self, radio: str) -> None:
        self._run("systemctl", "stop", *NETWORKD, f"tavernbox-wifi@{radio}")
        self._computer.take_down(radio)

    def use_the_cable(self) -> None:
        self._ask_for_an_address(" ".join(f"{start}*" for start in CABLES))

    def leave_the_cable(self) -> None:
        self._run("systemctl", "stop", *NETWORKD)
        for cable in self._computer.cables():
            self._computer.take_down(cable.name)

    def ways_in(self) -> list[Link]:
        return self._computer.cables()

    def use_the_routers_names(self, link: Link) -> None:
        """The image's /etc/resolv.conf leads to this file."""
        said = self._run("networkctl", "--json=short", "status", link.name)
        servers = msgspec.json.decode(said, type=_NetworkdLink).name_servers
        lines = (f"nameserver {'.'.join(map(str, server.address))}\n" for server in servers)
        self._computer.write(f"{FOLDER}/resolv.conf", "".join(lines))

    def _ask_for_an_address(self, names: str) -> None:
        self._computer.write(NETWORKD_FILE, configuration.for_networkd(names), 0o644)
        self._run("systemctl", "restart", NETWORKD[-1])


class RaspberryPiOS:
    """NetworkManager has the devices. Its stored connections stay as they are.

    Its own hotspot would forward the phones to the cable, and cannot limit their number.
    """

    def __init__(self, computer: Computer) -> None:
        self._computer, self._run = computer, computer.run

    def lend(self, radio: str) -> None:
        self._spare_whoever_is_logged_in(radio)
        self._run("nmcli", "radio", "wifi", "on")
        self._run("nmcli", "device", "set", radio, "managed", "no")
        rules = self._computer.write(f"{FOLDER}/hotspot.nft", configuration.for_nftables(radio))
        self._run("nft", "--file", rules)

    def take_back(self, radio: str) -> None:
        table = f"table inet {configuration.FIREWALL}"
        self._run("nft", f"add {table}; delete {table}")
        if radio in self._computer.links():
            self._run("nmcli", "device", "set", radio, "managed", "yes")

    def join(self, wish: Wish, radio: str) -> None:
        """The Pi may be on that Wi-Fi already, by a connection of its maker's."""
        if not self._computer.is_on(radio, wish.name):
            self._spare_whoever_is_logged_in(radio)
        profile = configuration.for_network_manager(wish, radio)
        self._run("nmcli", "radio", "wifi", "on")
        self._run("nmcli", "connection", "load", self._computer.write(PROFILE_FILE, profile))
        if not self._computer.is_on(radio, wish.name):
            self.try_again(radio)

    def try_again(self, radio: str) -> None:
        """After one wrong password NetworkManager gives up for good."""
        self._spare_whoever_is_logged_in(radio)
        with suppress(Fault):  # the radio may not be ready, and joins by itself when it is
            self._run("nmcli", "--wait", "0", "connection", "up", configuration.PROFILE)

    def leave(self, radio: str) -> None:
        active = self._run("nmcli", "--get-values", "UUID", "connection", "show", "--active")
        if configuration.PROFILE in active:
            self._spare_whoever_is_logged_in(radio)
        (file := self._computer.root / PROFILE_FILE).unlink(missing_ok=True)
        with suppress(Fault):  # it may never have been loaded
            self._run("nmcli", "connection", "load", str(file))

    def use_the_cable(self) -> None:
        pass

    def leave_the_cable(self) -> None:
        pass

    def ways_in(self) -> list[Link]:
        """With no cable, the Wi-Fi that the maker has set up will do."""
        links = self._computer.cables()
        with suppress(Fault):
            links.append(self._computer.link(self._computer.radio()))
        return links

    def use_the_routers_names(self, link: Link) -> None:
        pass

    def _spare_whoever_is_logged_in(self, radio: str) -> None:
        """So no install, upgrade or press of a button cuts off an SSH session."""
        link = self._computer.links().get(radio)
        for address in link.all_addresses if link else ():
            lines = self._run(
                "ss", "-Htn", "--cgroup", "state", "established", "src", f"[{address}]"
            )
            if "/ssh" in lines:
                raise Fault(State.RADIO_IN_USE)
