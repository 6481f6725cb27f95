"""arm64 Debian in QEMU, with a Pi's pin header and no network device."""

import json
import os
import socket
import subprocess
from base64 import b64encode
from typing import NamedTuple

from tests.vm.cache import CACHE, HERE, ROOT, built, debian_mirror

PATIENCE = 3600
"""Seconds of the host's time for any one request. An install is slow in an emulator."""
BOOT_PATIENCE = 900


class Kit(NamedTuple):
    """The cached folders that a machine is made of."""

    tools: os.PathLike
    kernel: os.PathLike
    card: os.PathLike


def build_kit():
    mirror = debian_mirror()
    tools = built("tools", mirror=mirror)
    kernel = built("kernel", tools=tools, header=HERE / "guest/header.c")
    system = built("system", tools=tools, mirror=mirror)
    card = built(
        "card",
        tools=tools,
        kernel=kernel,
        system=system,
        packages=built("packages", tools=tools, system=system),
        wheels=built("wheels", pinned=ROOT / "systemd/requirements.txt"),
        agent=HERE / "guest/agent.py",
    )
    return Kit(tools, kernel, card)


class Machine:
    """One card in one computer. `folder`, in the cache, holds the card and the console's log."""

    def __init__(self, kit, folder):
        self._kit, self.folder = kit, folder
        self._qemu = None

    def insert_new_card(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        blank = f"{self._kit.card}/card.img"
        command = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", blank, "card"]
        assert self._tool(*command).wait() == 0

    def switch_on(self):
        """Returns once the agent answers, which is early in the boot."""
        kernel = self._kit.kernel
        self._line, far_end = socket.socketpair()
        options = {
            "-machine": "virt",
            "-cpu": "cortex-a53",
            "-m": "512",
            # While it is busy, the machine's clock counts instructions, 500 million to a second.
            # Its timeouts and presses then do not depend on how fast or how busy the host is.
            "-icount": "shift=1",
            "-nic": "none",
            "-display": "none",
            "-monitor": "none",
            "-serial": "file:console.log",
            "-kernel": f"{kernel}/vmlinuz",
            "-initrd": f"{kernel}/initrd",
            "-dtb": f"{kernel}/board.dtb",
            "-append": "console=ttyAMA0 quiet",
            "-drive": "file=card,format=qcow2,if=virtio",
            "-chardev": f"socket,id=agent,fd={far_end.fileno()}",
        }
        command = ["qemu-system-aarch64", "-no-reboot"]
        command += [word for option in options.items() for word in option]
        command += [
            "-device",
            "virtio-serial",
            "-device",
            "virtserialport,chardev=agent,name=agent",
        ]
        with far_end:
            self._qemu = self._tool(*command, pass_fds=[far_end.fileno()])
        self._replies = self._line.makefile()
        self._reply(BOOT_PATIENCE)

    def cut_power(self):
        """Whatever the machine had not yet handed to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self.await_power_off()

    def await_power_off(self):
        self._qemu.wait(BOOT_PATIENCE)
        self._replies.close()
        self._line.close()
        self._qemu = None

    def reboot(self):
        self.run("systemd-run --quiet --on-active=1 --timer-property=AccuracySec=1 reboot")
        self.await_power_off()
        self.switch_on()

    def ask(self, request, *arguments):
        """Calls a function of guest/agent.py."""
        self._line.sendall(json.dumps([request, *arguments]).encode() + b"\n")
        return self._reply(PATIENCE)

    def attempt(self, command, given=b""):
        """The exit code and the output of a shell command, run as root with `given` as input."""
        code, output = self.ask("run", command, b64encode(given).decode())
        with (self.folder / "commands.log").open("a") as log:
            print(f"$ {command}\n{output[-8000:]}[{code}]", file=log)
        return code, output

    def run(self, command, given=b""):
        code, output = self.attempt(command, given)
        assert code == 0, f"`{command}` ended with {code}:\n{output}"
        return output.strip()

    def _reply(self, patience):
        self._line.settimeout(patience)
        line = self._replies.readline()
        assert line, f"the machine has stopped: see {self.folder}/console.log"
        return json.loads(line)

    def _tool(self, *command, **options):
        environment = os.environ | {"TOOLS": str(self._kit.tools), "CACHE": str(CACHE)}
        # If this process is killed, QEMU must not live on.
        command = ["setpriv", "--pdeathsig=KILL", HERE / "recipes/within", *command]
        return subprocess.Popen(
            command, cwd=self.folder, env=environment, stdin=subprocess.DEVNULL, **options
        )
