"""The image on QEMU's Raspberry Pi 3, with the Pi's own drivers and nothing on its pins.

QEMU has no Zero 2 W. That board has the Pi 3's chip, so its device tree boots on the same machine.
"""

import os
import re
from time import monotonic, sleep

from tests.vm.laptop import Laptop
from tests.vm.machine import BOOT_PATIENCE

CARD_SIZE = 2 << 30
"""QEMU takes only an SD card whose size is a power of two."""
COMMAND_LINE = (
    "on_pi3=1 systemd.journald.forward_to_console=1"
    # QEMU's model of the watchdog resets the machine as soon as it is started.
    " systemd.watchdog_sec=off"
)
POCKET_BUILD = '[hardware]\npreset = "waveshare-oled-hat"\n'
HOTSPOT = '[network]\nmode = "hotspot"\ncountry = "GB"\n'


def boot(machine, tree):
    """What the console says, up to the end of guest/units/witness.service."""
    kit = machine.kit
    assert (machine.folder / "card").stat().st_size <= CARD_SIZE
    os.truncate(machine.folder / "card", CARD_SIZE)
    options = {
        "-machine": "raspi3b",
        "-accel": "tcg,thread=single",
        "-nic": "none",
        "-display": "none",
        "-monitor": "none",
        "-serial": "file:console.log",
        "-kernel": f"{kit.kernel}/vmlinuz",
        "-initrd": f"{kit.kernel}/initrd",
        "-dtb": f"{kit.kernel}/{tree}",
        "-append": f"{kit.command_line} {COMMAND_LINE}",
        "-drive": "file=card,format=raw,if=sd",
    }
    (console := machine.folder / "console.log").write_text("")
    words = [word for option in options.items() for word in option]
    qemu, end = machine.start_tool("qemu-system-aarch64", "-no-reboot", *words), monotonic()
    try:
        while "That is all." not in (said := console.read_text(errors="replace")):
            assert qemu.poll() is None and monotonic() < end + BOOT_PATIENCE, f"see {console}"
            sleep(1)
    finally:
        qemu.kill()
        qemu.wait()
    return said


def is_ready(said, working):
    lines = {line.strip() for line in said.splitlines()}
    wanted = {"ActiveState=active", "NRestarts=0", "/dev/i2c-1:i2c", "/dev/spidev0.0:spi", "400000"}
    wanted |= {f"/run/tavernbox/status/{part}:working" for part in working}
    wanted |= {"Broadcom BCM2835 Watchdog timer"}
    assert wanted <= lines, wanted - lines
    assert re.search(r"/dev/mmcblk.p4 /var/lib/tavernbox ext4 rw", said)
    assert "already requested" not in said


def the_image_boots_on_a_pi_3_to_a_ready_service(owner):
    """QEMU's Pi has no radio, so the real driver loads and finds none."""
    machine = owner.machine
    machine.insert_new_card()
    (settings := machine.folder / "hotspot").write_text(HOTSPOT)
    Laptop(machine).copies(settings, "tavernbox/settings.toml")
    said = boot(machine, "pi3.dtb")
    is_ready(said, ["button panel", "buzzer"])
    assert "The network is not up: no radio" in said and "/sys/module/brcmfmac\n" in said


def the_pocket_build_has_its_screen_and_keys_with_the_zero_2_ws_tree(owner):
    machine = owner.machine
    machine.insert_new_card()
    (settings := machine.folder / "pocket").write_text(POCKET_BUILD)
    Laptop(machine).copies(settings, "tavernbox/settings.toml")
    said = boot(machine, "zero.dtb")
    assert "Raspberry Pi Zero 2 W" in said
    is_ready(said, ["OLED", "button panel"])


STEPS = [the_image_boots_on_a_pi_3_to_a_ready_service]
ZERO_STEPS = [the_pocket_build_has_its_screen_and_keys_with_the_zero_2_ws_tree]
