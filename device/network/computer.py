"""What the keeper sees of the computer, and the system's programs that it runs there."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import msgspec

from device.network.messages import State

FOLDER = "run/tavernbox-network"
"""The keeper's own. It is in memory, and only root may read it."""
PATIENCE = 30
BROADCOM = "0x02d0"
CABLES = ("eth", "en")


class Fault(Exception):
    """`detail` is for the journal."""

    def __init__(self, state: State, detail: str = "") -> None:
        super().__init__(detail or state)
        self.state = state


class Link(NamedTuple):
    """A network device. A radio is connected only once the password has been accepted."""

    name: str
    is_connected: bool
    address: str
    """Where phones find it: IPv4, from a router."""
    all_addresses: list[str]


class _Address(msgspec.Struct):
    """As `ip` lists it."""

    family: str
    local: str
    scope: str


class _Device(msgspec.Struct):
    """As `ip` lists it."""

    ifname: str
    operstate: str
    addr_info: list[_Address]


class Computer:
    """No program gets a network's name or password as an argument, and none is run by a shell."""

    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root

    def run(self, *command: str) -> str:
        try:
            done = subprocess.run(
                command, capture_output=True, errors="replace", timeout=PATIENCE, check=False
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Fault(State.FAILED, str(error)) from None
        if done.returncode:
            raise Fault(State.FAILED, f"{' '.join(command)}: {done.stderr.strip()}")
        return done.stdout

    def write(self, path: str, text: str, mode: int = 0o600) -> str:
        """Returns the whole path."""
        file = self.root / path
        file.touch()
        file.chmod(mode)
        file.write_text(text, "utf-8")
        return str(file)

    def is_running(self, unit: str) -> bool:
        """Each of our units has a folder that systemd removes as it stops."""
        return (self.root / "run" / unit).exists()

    def radio(self) -> str:
        for wireless in sorted(self.root.glob("sys/class/net/*/phy80211")):
            return wireless.parent.name
        makers = self.root.glob("sys/bus/sdio/devices/*/vendor")
        has_the_chip = any(maker.read_text().strip() == BROADCOM for maker in makers)
        raise Fault(State.NO_FIRMWARE if has_the_chip else State.NO_RADIO)

    def links(self) -> dict[str, Link]:
        devices = msgspec.json.decode(self.run("ip", "-json", "address"), type=list[_Device])
        return {device.ifname: _link(device) for device in devices}

    def link(self, radio: str) -> Link:
        if link := self.links().get(radio):
            return link
        raise Fault(State.NO_RADIO)

    def cables(self) -> list[Link]:
        return [link for name, link in self.links().items() if name.startswith(CABLES)]

    def take_down(self, name: str) -> None:
        if name in self.links():
            self.run("ip", "address", "flush", "dev", name)
            self.run("ip", "link", "set", name, "down")

    def is_on(self, radio: str, network: str) -> bool:
        return _names(self.run("iw", "dev", radio, "link"), network)

    def hears(self, radio: str, network: str) -> bool:
        return _names(self.run("iw", "dev", radio, "scan", "dump"), network)


def _link(device: _Device) -> Link:
    addresses = device.addr_info
    for_phones = (
        each.local for each in addresses if (each.family, each.scope) == ("inet", "global")
    )
    return Link(
        device.ifname,
        device.operstate == "UP",
        next(for_phones, ""),
        [each.local for each in addresses],
    )


def _names(listing: str, network: str) -> bool:
    """iw prints `\\xNN` for each byte of a name that could be misread."""
    spelt = re.findall(r"(?m)^\tSSID: (.*)", listing)
    return network.encode() in (
        name.encode().decode("unicode_escape").encode("latin-1") for name in spelt
    )
