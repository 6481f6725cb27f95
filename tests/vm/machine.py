"""arm64 Debian in QEMU, with a Pi's pin header and no network device."""

import json
import os
import socket
import subprocess
from base64 import b64encode
from typing import NamedTuple

from image import parts
from image.cache import CACHE, HERE, RECIPES, ROOT, built, debian_mirror

OURS, GUEST = ROOT / "tests/vm/recipes", ROOT / "tests/vm/guest"
PATIENCE = 3600
"""Seconds of the host's time for any one request. An install is slow in an emulator."""
BOOT_PATIENCE = 900


class Kit(NamedTuple):
    """The cached folders that a machine is made of."""

    tools: os.PathLike
    kernel: os.PathLike
    card: os.PathLike
    command_line: str = "console=ttyAMA0 quiet"


def build_kit():
    tools, kernel = parts.tools(), _kernel()
    system = built(OURS / "system.sh", tools=tools, mirror=debian_mirror())
    card = built(
        OURS / "card.sh",
        tools=tools,
        kernel=kernel,
        system=system,
        packages=built(OURS / "packages.sh", tools=tools, system=system, lgpio=parts.lgpio()),
        wheels=parts.wheels(),
        linux=parts.linux(),
        guest=GUEST,
    )
    return Kit(tools, kernel, card)


def build_image_kit():
    """The card that `dev.py image` compresses, with the kernel and initramfs that are on it."""
    card = parts.assembly(parts.release())
    stand_in = built(
        OURS / "stand-in.sh",
        tools=parts.tools(),
        kernel=_kernel(),
        card=card,
        linux=parts.linux(),
        guest=GUEST,
    )
    own = (HERE / "boot/cmdline.txt").read_text().strip()
    return Kit(parts.tools(), stand_in, card, f"{own} console=ttyAMA0 rdinit=/stand-in")


def _kernel():
    header = GUEST / "header.c"
    return built(OURS / "kernel.sh", tools=parts.tools(), linux=parts.linux(), header=header)


class Machine:
    """One card in one computer. `folder`, in the cache, holds the card and the console's log."""

    def __init__(self, kit, folder):
        self.kit, self.folder = kit, folder
        self._qemu = None

    def insert_new_card(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.tool("cp", "--sparse=always", f"{self.kit.card}/card.img", "card")

    def switch_on(self):
        """Returns once the agent answers, which is early in the boot."""
        kernel = self.kit.kernel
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
            "-append": self.kit.command_line,
            "-drive": "file=card,format=raw,if=virtio",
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
            self._qemu = self.start_tool(*command, pass_fds=[far_end.fileno()])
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

    def tool(self, *command):
        """The output of one of the tools' programs, run in the machine's folder."""
        with self.start_tool(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as program:
            said = program.stdout.read().decode(errors="replace")
        assert program.returncode == 0, f"{command} ended with {program.returncode}:\n{said}"
        return said

    def start_tool(self, *command, **options):
        environment = os.environ | {"TOOLS": str(self.kit.tools), "CACHE": str(CACHE)}
        # If this process is killed, QEMU must not live on.
        command = ["setpriv", "--pdeathsig=KILL", RECIPES / "within", *command]
        return subprocess.Popen(
            command, cwd=self.folder, env=environment, stdin=subprocess.DEVNULL, **options
        )
