"""The unit and the rules beside it, as far as they can be judged without booting."""

import json
import re
import shutil
import subprocess

import pytest

from device.cli.pi import LINK
from device.files.backups import memory_card
from device.network import line
from hal.pi import status
from hal.pi.link import PICO
from tests.support.needs import program
from tests.systemd.scratch import SYSTEMD

UNIT = SYSTEMD / "tavernbox.service"
SOCKET, WRITER = SYSTEMD / "tavernbox-card.socket", SYSTEMD / "tavernbox-card@.service"
WEB, KEEPERS_SOCKET = SYSTEMD / "tavernbox-web.service", SYSTEMD / "tavernbox-network.socket"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def setting(key, unit=UNIT):
    lines = re.findall(rf"(?m)^{key}=(.*)", unit.read_text().replace("\\\n", " "))
    return " ".join(lines).split()


def test_systemd_finds_nothing_wrong_with_the_units():
    units = [*SYSTEMD.glob("*.service"), *SYSTEMD.glob("*.socket")]
    assert run(program("systemd-analyze"), "verify", *units) == (0, "")


def exposure(unit):
    _, report = run(program("systemd-analyze"), "security", "--offline=true", unit)
    return float(re.search(r"Overall exposure level for \S+: ([\d.]+)", report)[1])


def test_the_exposure_score_is_two_or_better_and_the_servers_no_worse():
    assert exposure(WEB) <= exposure(UNIT) <= 2.0


def test_the_server_has_each_of_the_games_walls_and_reaches_only_the_link():
    walls = "(?:Protect|Restrict|Private|SystemCall|Capability|IPAddress|NoNew|Lock|Remove).*"
    assert {*re.findall(f"(?m)^{walls}", UNIT.read_text())} <= {*WEB.read_text().splitlines()}
    assert setting("InaccessiblePaths", WEB) == ["-/var/lib/tavernbox", "-/boot/firmware"]
    assert str(LINK) in setting("ExecStart", WEB)
    assert f"-m 750 -o tavernbox -g {setting('User', WEB)[0]} {LINK.parent}'" in UNIT.read_text()


def test_only_the_game_can_ask_for_a_network_and_none_starts_by_itself():
    assert setting("ListenSequentialPacket", KEEPERS_SOCKET) == [str(line.SOCKET)]
    assert setting("SocketGroup", KEEPERS_SOCKET) == setting("Group")
    units = [*SYSTEMD.glob("*.service"), *SYSTEMD.glob("*.socket")]
    assert [unit for unit in units if "[Install]" in unit.read_text()] == [UNIT]


def test_the_service_is_watched_and_restarted_for_ever():
    wanted = {"Type": ["notify"], "Restart": ["always"], "StartLimitIntervalSec": ["0"]}
    assert {key: setting(key) for key in wanted} == wanted
    assert setting("WatchdogSec")


def test_no_missing_folder_or_mount_can_keep_it_from_starting():
    for key in ("Requires", "RequiresMountsFor", "StateDirectory", r"(?:Condition|Assert)\w+"):
        assert setting(key) == []
    assert re.findall(r"(?m)^(?:ExecStartPre|\w+Paths)=[^-].*", UNIT.read_text()) == []
    waited_for = {*setting("After"), *setting("Wants")}
    assert [unit for unit in waited_for if "network" in unit.lower()] == [KEEPERS_SOCKET.name]


def test_the_box_reaches_the_boot_partition_only_through_a_writer_with_no_powers():
    assert setting("ReadWritePaths") == ["-/var/lib/tavernbox", f"-{LINK.parent}"]
    assert SOCKET.name in setting("Wants")
    assert setting("ListenStream", SOCKET) == [str(memory_card.SOCKET)]
    assert setting("SocketGroup", SOCKET) == setting("Group")
    assert setting("ReadWritePaths", WRITER) == [f"-{memory_card.ON_A_BOX}"]
    assert setting("ProtectSystem", WRITER) == ["strict"]
    assert "\nCapabilityBoundingSet=\n" in WRITER.read_text()


def test_the_user_itself_is_in_the_group_of_every_device(tmp_path):
    (tmp_path / "etc").mkdir()
    conf = shutil.copy(SYSTEMD / "sysusers.conf", tmp_path)
    assert run(program("systemd-sysusers"), f"--root={tmp_path}", conf)[0] == 0
    groups = [line.split(":") for line in (tmp_path / "etc/group").read_text().splitlines()]
    joined = {name for name, _, _, members in groups if [members] == setting("User")}
    rules = (SYSTEMD / "udev.rules").read_text()
    assert joined == {*re.findall(r'GROUP="(\w+)"', rules), "dialout"}


def test_doctor_and_the_installer_look_where_the_parts_leave_their_status():
    assert f"TAVERNBOX_STATUS=/{status.FOLDER}" in setting("Environment")
    assert status.FOLDER.removeprefix("run/") in setting("RuntimeDirectory")
    assert f"status=$root/{status.FOLDER}\n" in (SYSTEMD / "install.sh").read_text()


def test_the_udev_rules_name_the_board_that_the_box_looks_for():
    rules = (SYSTEMD / "udev.rules").read_text()
    [ignored] = re.findall(r'idVendor}=="(\w+)".*idProduct}=="(\w+)".*ID_MM_DEVICE_IGNORE', rules)
    assert tuple(int(number, 16) for number in ignored) == PICO


@pytest.mark.parametrize(
    ("user", "action", "answer"),
    [
        ("tavernbox", "login1.power-off", "yes"),
        ("tavernbox", "login1.power-off-multiple-sessions", "yes"),
        ("tavernbox", "login1.power-off-ignore-inhibit", "null"),
        ("tavernbox", "systemd1.manage-units", "null"),
        ("pi", "login1.power-off", "null"),
    ],
)
def test_polkit_lets_the_box_power_off_and_nothing_more(user, action, answer):
    asked = json.dumps([{"id": f"org.freedesktop.{action}"}, {"user": user}])
    polkit = (
        "const polkit = {Result: {YES: 'yes', NOT_HANDLED: null},"
        f" addRule: (rule) => console.log(String(rule(...{asked})))}};\n"
    )
    script = polkit + (SYSTEMD / "polkit.rules").read_text()
    assert run(program("node"), "-e", script) == (0, answer + "\n")
