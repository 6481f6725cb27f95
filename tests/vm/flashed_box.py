"""The card image in a box: what runs, a game, and twenty pulled plugs."""

import random
import re
from statistics import median

from tests.vm import start_up
from tests.vm.laptop import Laptop
from tests.vm.owner import position
from tests.vm.releases import working_tree
from tests.vm.room import Room, documented_ports

CUTS = 20
RUNNING = {"agent", "systemd-journald", "systemd-udevd", "tavernbox"}
MOUNTED = {
    "/": "squashfs ro",
    "/boot/firmware": "vfat ro",
    "/opt/tavernbox": "ext4 ro",
    "/var/lib/tavernbox": "ext4 rw",
}


def flashes_a_card(owner):
    owner.machine.cut_power()
    owner.machine.insert_new_card()
    owner.release = owner.release or working_tree(owner.machine.folder / "clone")


def switches_on(owner):
    owner.machine.switch_on()
    owner.awaits_a_working_box()


def is_mounted_as_it_should_be(owner):
    mounts = owner.machine.run("cat /proc/mounts")
    assert dict(re.findall(r"(?m)^/dev/\S+ (\S+) (\w+ r[ow])", mounts)) == MOUNTED, mounts


def a_flashed_card_starts_the_box_and_nothing_else(owner):
    run = owner.machine.run
    flashes_a_card(owner)
    switches_on(owner)
    assert run("systemctl is-system-running --wait") == "running"
    listed = run("systemctl list-units --type=service --state=running --plain --no-legend")
    assert set(re.findall(r"(?m)^(\S+)\.service", listed)) == RUNNING, listed
    is_mounted_as_it_should_be(owner)
    assert "denied" not in owner.log().lower(), owner.log()
    assert run("cat /sys/class/watchdog/watchdog0/{state,timeout}").split() == ["active", "14"]
    assert "mpremote" in run("/opt/tavernbox/current/bin/python -m mpremote --version")


def nobody_can_log_in_and_a_usb_stick_has_no_driver(owner):
    run = owner.machine.run
    assert all(password[:1] in ("*", "!") for password in run("cut -d: -f2 /etc/shadow").split())
    assert run("type -P agetty login su sulogin sshd || :") == ""
    assert run("tail -qn +2 /proc/net/{tcp,tcp6,udp,udp6}") == ""
    drivers = run("cat /usr/lib/modules/*/modules.{dep,builtin}")
    assert "cdc-acm" in drivers
    assert not re.search("usb-storage|uas.ko|usbhid|cdc_ether|rndis", drivers)


def a_whole_game_shows_what_the_simulator_shows(owner):
    owner.sits_down()
    return f"{owner.plays_until(lambda game: game['over'])} presses"


def twenty_power_cuts_lose_no_shown_answer_and_harm_no_file_system(owner):
    """Every other cut comes in the middle of an answer. Every fourth is followed by one more,
    while the box starts."""
    machine, table, laptop = owner.machine, owner.table, Laptop(owner.machine)
    rng, unshown_but_kept = random.Random(1), 0
    unwritten = [laptop.digest(partition) for partition in ("boot", "system", "releases")]
    for cut in range(CUTS):
        last = position(owner.twin.game)
        owner.plays_until(lambda game, last=last: not game["over"] and position(game) != last)
        allowed = shown = [position(owner.twin.game)]
        if cut % 2:
            _press_on_until_it_answers(owner)
            table.wait(rng.uniform(0, 0.1))
            after = [position(owner.twin.game)]
            allowed = after if owner.twin.glass in table.seen else shown + after
        machine.cut_power()
        if cut % 4 == 3:
            machine.switch_on()
            table.wait(rng.uniform(0, 5))
            machine.cut_power()
        laptop.finds_the_file_systems_clean()
        saved = laptop.saved_game(owner.release)
        assert saved in allowed, f"cut {cut + 1}"
        unshown_but_kept += len(allowed) == 2 and saved != allowed[0]
        switches_on(owner)
        owner.sits_down()
        owner.plays_until(lambda game: True)
        assert position(owner.twin.game) == saved or saved[-1], f"cut {cut + 1}"
    assert unwritten == [laptop.digest(partition) for partition in ("boot", "system", "releases")]
    return f"{unshown_but_kept} answers were kept before their last screen showed"


def _press_on_until_it_answers(owner):
    """The last press is not waited for."""
    before = position(owner.twin.game)
    while True:
        owner.twin.press("a")
        owner.table.press("a")
        if position(owner.twin.game) != before:
            return
        owner.follows_the_twin()


def the_menu_switches_the_computer_off(owner):
    flashes_a_card(owner)
    switches_on(owner)
    owner.sits_down()
    for button in ("menu", "up", "a", "down"):
        owner.presses(button)
    owner.table.press("a")
    owner.machine.await_power_off()
    assert "Power down" in (owner.machine.folder / "console.log").read_text(errors="replace")


def three_starts_to_live_buttons_are_timed(owner):
    flashes_a_card(owner)
    switches_on(owner)
    owner.starts = start_up.timed_starts(owner)
    return start_up.in_words(owner.starts)


def the_hotspot_adds_less_than_a_tenth(owner):
    machine = owner.machine
    flashes_a_card(owner)
    settings = (laptop := Laptop(machine)).fetches("tavernbox/settings.toml")
    hotspot = '[network]\nmode = "hotspot"\ncountry = "GB"\n#'
    settings.write_text(settings.read_text("utf-8").replace("[network]", hotspot), "utf-8")
    laptop.copies(settings, "tavernbox/settings.toml")
    switches_on(owner)
    starts, room = start_up.timed_starts(owner), Room(owner, "/run/stand-in")
    room.until(lambda: room.ports() == documented_ports("hotspot"), "the hotspot")
    assert median(starts) <= min(1.1 * median(owner.starts), start_up.MOST_SECONDS), starts
    up = machine.run("systemctl show -P ActiveEnterTimestampMonotonic tavernbox-web.socket")
    return f"{start_up.in_words(starts)}, and the page is served after {int(up) / 1e6:.0f} s"


STEPS = [
    a_flashed_card_starts_the_box_and_nothing_else,
    nobody_can_log_in_and_a_usb_stick_has_no_driver,
    a_whole_game_shows_what_the_simulator_shows,
    twenty_power_cuts_lose_no_shown_answer_and_harm_no_file_system,
    the_menu_switches_the_computer_off,
]
START_UP = [three_starts_to_live_buttons_are_timed, the_hotspot_adds_less_than_a_tenth]
