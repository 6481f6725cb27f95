"""A computer whose programs only note what they are asked. `dev.py vm` runs the real ones."""

import json
import shutil

from device.network.computer import Computer, Fault
from device.network.keeping import Keeping
from device.network.messages import State

FOLDERS = "tavernbox-network", "systemd/network", "NetworkManager/system-connections"


class PretendComputer(Computer):
    def __init__(self, root):
        super().__init__(root)
        for folder in FOLDERS:
            (root / "run" / folder).mkdir(parents=True)
        self.commands, self.devices, self.running = [], {}, set()
        self.says, self.fails = {}, set()
        """By the start of a command."""
        self.plug_in("wlan0")

    def plug_in(self, name, *addresses, state="DOWN"):
        self.devices[name] = {"state": state, "addresses": [*addresses]}
        if name.startswith("wlan"):
            (self.root / "sys/class/net" / name / "phy80211").mkdir(parents=True, exist_ok=True)

    def unplug(self, name):
        del self.devices[name]
        shutil.rmtree(self.root / "sys/class/net" / name)

    def run(self, *command):
        line = " ".join(command)
        if line == "ip -json address":
            return json.dumps([_described(name, **each) for name, each in self.devices.items()])
        self.commands.append(line)
        if line.startswith(tuple(self.fails)):
            raise Fault(State.FAILED, line)
        match command:
            case ("systemctl", "start" | "restart", *units):
                self.running |= {*units}
                if "tavernbox-hotspot" in units:
                    self.devices["wlan0"]["state"] = "UP"
            case ("systemctl", "stop", *units):
                self.running -= {*units}
            case ("ip", "address", "add", address, "dev", name):
                self.devices[name]["addresses"].append(address.partition("/")[0])
            case ("ip", "address", "flush", "dev", name):
                self.plug_in(name)
        return next((said for start, said in self.says.items() if line.startswith(start)), "")

    def is_running(self, unit):
        return unit in self.running


def _described(name, state, addresses):
    listed = [
        {"family": "inet6" if ":" in each else "inet", "local": each, "scope": "global"}
        for each in addresses
    ]
    return {"ifname": name, "operstate": state, "addr_info": listed}


class Kept:
    """A keeper in virtual time."""

    def __init__(self, computer, system):
        self.computer, self._system, self.now = computer, system(computer), 0
        self.restart()

    def restart(self):
        self.keeping = Keeping(self.computer, self._system, lambda: self.now)

    def wish_for(self, wish):
        self.keeping.wish_for(wish)
        return self.keeping.step()

    def states_over(self, seconds):
        """Each once, in order."""
        states = []
        for _ in range(seconds):
            self.now += 1
            states.append(self.keeping.step().state)
        return [*dict.fromkeys(states)]
