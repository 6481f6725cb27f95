import fcntl
import os
import shutil
import subprocess

import pytest

from tests.support.needs import program
from tests.systemd.scratch import CONFIG_TXT, FAKE, FSTAB, SYSTEMD, ScratchPi

UNIT = "etc/systemd/system/tavernbox.service"
SAVES = "var/lib/tavernbox/tavernbox.db"
SETTINGS = "boot/firmware/tavernbox/settings.toml"
README = "boot/firmware/tavernbox/decks/README.txt"
CONFIG = "boot/firmware/config.txt"
BUSES = "dtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\ndtparam=spi=on\n"
OWNERS = {SAVES: "an evening", SETTINGS: "[sound]", README: "our notes"}


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.fixture
def box(pi):
    """Installed from an older clone, and played on since."""
    assert pi.install().returncode == 0
    for path, text in {**OWNERS, UNIT: "an older unit"}.items():
        pi.write(path, text)
    return pi


def only_asked_questions(pi):
    return {call.split()[0] for call in pi.calls()} <= {"df", "dpkg", "dpkg-query"}


def test_the_scripts_pass_shellcheck():
    checked = subprocess.run([program("shellcheck"), SYSTEMD / "install.sh", FAKE], text=True)
    assert checked.returncode == 0


def test_one_command_makes_a_box_that_starts_at_boot(pi):
    done = pi.install()
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("sudo reboot\n")
    assert pi.service() == (True, os.readlink(pi.root / "opt/tavernbox/current"))
    assert pi.read(UNIT) == (SYSTEMD / "tavernbox.service").read_text()
    assert pi.read(CONFIG).startswith(CONFIG_TXT) and BUSES in pi.read(CONFIG)
    assert pi.read(SETTINGS) == "# the example\n"
    assert "Copy a deck file" in pi.read(README)
    assert ".po file" in pi.read("boot/firmware/tavernbox/languages/README.txt")
    assert "msgid" in pi.read("boot/firmware/tavernbox/languages/tavernbox.pot")
    assert "cardwriter" in pi.read("etc/systemd/system/tavernbox-card@.service")
    assert "Karaoke!" in pi.read("boot/firmware/tavernbox/packs/example-deal.csv")
    assert "SystemMaxUse" in pi.read("etc/systemd/journald.conf.d/60-tavernbox.conf")
    assert "power-off" in pi.read("etc/polkit-1/rules.d/60-tavernbox.rules")
    assert "ID_MM_DEVICE_IGNORE" in pi.read("etc/udev/rules.d/60-tavernbox.rules")


def test_the_unit_and_the_shell_find_the_same_command(pi):
    pi.install()
    command = os.readlink(pi.root / "usr/local/bin/tavernbox")
    assert os.access(f"{pi.root}{command}", os.X_OK)
    assert f"Environment=PATH={os.path.dirname(command)}:" in pi.read(UNIT)
    assert (pi.root / "opt/tavernbox/current").stat().st_mode & 0o777 == 0o755


def test_pip_takes_only_pinned_wheels_and_lgpio_and_spidev_come_from_apt(pi):
    pi.install()
    calls = "\n".join(pi.calls())
    assert (
        f"--only-binary=:all: --no-deps -r {SYSTEMD}/requirements.txt {SYSTEMD.parent}\n" in calls
    )
    order = ["pip install", "--system-site-packages", "compileall", "import gpiozero, lgpio"]
    assert sorted(order, key=calls.index) == order


def test_an_upgrade_replaces_the_program_and_nothing_of_the_owners(box):
    config, (_, old) = box.read(CONFIG), box.service()
    done = box.install()
    _, new = box.service()
    assert (done.returncode, "reboot" in done.stdout) == (0, False)
    assert new != old and sorted(os.listdir(box.root / "opt/tavernbox")) == ["current", new]
    assert box.read(UNIT) == (SYSTEMD / "tavernbox.service").read_text()
    assert {path: box.read(path) for path in OWNERS} == OWNERS
    assert box.read(CONFIG) == config
    assert not any(call.startswith("apt-get") for call in box.calls())


FAULTS = {
    "no network": ({"FAIL": "pip install"}, "could not download the libraries"),
    "a broken release": ({"FAIL": "config check"}, "could not load the new release"),
    "a fault half way": ({"FAIL": "udevadm trigger"}, "could not add the user"),
    "a dropped SSH session": ({"FAIL": "sleep", "HANG_UP": "1"}, "did not stay up"),
    "no start": ({"FAIL": "systemctl start"}, "did not stay up"),
    "a crash after the start": ({"CONVERTS_SAVES_AND_CRASHES": "1"}, "did not stay up"),
    "a lost part": ({"NEW_FAILS": "button panel"}, "button panel worked before, and does not"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.sweep
def test_a_failed_upgrade_leaves_the_working_box_as_it_was(box, fault):
    faults, message = FAULTS[fault]
    before = box.files(), box.service()
    done = box.install(**faults)
    assert done.returncode == 1
    assert message in done.stderr and done.stderr.endswith("The box is as it was.\n")
    assert (box.files(), box.service()) == before


@pytest.mark.parametrize(("fails_now", "kept"), [("matrix", True), ("OLED", False)])
def test_only_a_part_that_worked_before_can_turn_an_upgrade_back(box, fails_now, kept):
    shutil.rmtree(box.root / "run/tavernbox")
    _, old = box.service()
    done = box.install(OLD_FAILS="matrix", NEW_FAILS=fails_now)
    assert (done.returncode == 0, box.service()[1] != old) == (kept, kept)
    assert ("(OSError: gone)" in done.stderr) != kept


def test_a_box_that_was_stopped_is_still_compared_and_is_left_stopped(box):
    shutil.rmtree(box.root / "run/tavernbox")
    (box.state / "running").unlink()
    assert box.install(NEW_FAILS="buzzer").returncode == 1
    assert box.service() == (True, False)


def test_a_first_install_does_not_mind_parts_that_are_not_wired_yet(pi):
    assert pi.install(NEW_FAILS="OLED").returncode == 0


def test_the_boot_partition_is_read_only_from_the_install_until_the_uninstall(box):
    assert box.read("etc/fstab") == FSTAB.replace(
        "vfat    defaults", "vfat    defaults,ro,utf8,x-tavernbox"
    )
    assert (box.state / "boot").read_text() == "ro\n"
    box.install("--uninstall")
    assert (box.read("etc/fstab"), (box.state / "boot").read_text()) == (FSTAB, "rw\n")


def test_a_boot_partition_that_its_owner_made_read_only_stays_so(pi):
    theirs = "#" + FSTAB.splitlines()[1] + "\nLABEL=bootfs /boot/firmware vfat ro,flush 0 2\n"
    pi.write("etc/fstab", theirs)
    for arguments in ([], ["--uninstall"]):
        assert pi.install(*arguments).returncode == 0
        assert (pi.read("etc/fstab"), (pi.state / "boot").read_text()) == (theirs, "ro\n")


def test_an_upgrade_gives_a_partition_for_the_saves_longer_to_appear(box):
    line = "LABEL=saves /var/lib/tavernbox ext4 noatime,nofail,x-systemd.device-timeout={} 0 2\n"
    before = box.read("etc/fstab")
    box.write("etc/fstab", before + line.format("5s"))
    box.install()
    assert box.read("etc/fstab") == before + line.format("30s")


@pytest.mark.parametrize("call", ["apt-get update", "pip install", "systemctl start"])
@pytest.mark.sweep
def test_a_failed_first_install_leaves_no_file_and_can_be_run_again(pi, call):
    before = pi.files()
    assert pi.install(FAIL=call).returncode == 1
    assert (pi.files(), pi.service()) == (before, (False, False))
    assert pi.install().returncode == 0
    assert pi.read(README)


@pytest.mark.parametrize(
    ("files", "faults", "message"),
    [
        ({"proc/device-tree/model": "Pine64"}, {}, "not a Raspberry Pi"),
        ({"etc/os-release": "VERSION_CODENAME=bullseye"}, {}, "Bookworm or Trixie"),
        ({"proc/cmdline": "overlayroot=tmpfs:recurse=0 quiet"}, {}, "the root is an overlay"),
        ({CONFIG: None}, {}, "config.txt is missing"),
        ({}, {"ARCHITECTURE": "armhf"}, "64-bit"),
        ({}, {"FREE_MB": "120"}, "has 120 MB free"),
    ],
)
def test_what_cannot_work_stops_it_before_any_change(pi, files, faults, message):
    for path, text in files.items():
        pi.write(path, text) if text else (pi.root / path).unlink()
    before = pi.files()
    done = pi.install(**faults)
    [line] = done.stderr.splitlines()
    assert (done.returncode, message in line) == (1, True)
    assert pi.files() == before and only_asked_questions(pi)


def test_a_second_installer_waits_for_nobody_and_changes_nothing(pi):
    first = os.open(pi.root / "opt", os.O_RDONLY)
    fcntl.flock(first, fcntl.LOCK_EX)
    done = pi.install()
    os.close(first)
    assert (done.stderr, pi.calls()) == ("install.sh: another install is running\n", [])


def test_a_mistyped_option_installs_nothing(pi):
    done = pi.install("--dryrun")
    assert (done.returncode, pi.calls()) == (1, [])
    assert "there is no option --dryrun" in done.stderr


def test_a_dry_run_lists_the_steps_and_takes_none(pi):
    pi.write("etc/os-release", "VERSION_CODENAME=trixie\n")
    before = pi.files()
    planned = pi.install("--dry-run")
    assert planned.returncode == 0
    assert pi.files() == before and only_asked_questions(pi)
    taken = pi.install().stdout.lower().replace("== ", "would ").splitlines()
    assert planned.stdout.lower().splitlines() == taken[:-1]


def test_the_bus_lines_apply_to_every_model_whatever_came_before(pi):
    pi.write(CONFIG, "[cm4]\r\notg_mode=1")
    pi.install()
    assert pi.read(CONFIG).startswith("[cm4]\r\notg_mode=1\n[all]\n# Tavernbox")


def test_uninstalling_leaves_only_what_is_the_owners(tmp_path, box):
    (tmp_path / "fresh").mkdir()
    fresh = ScratchPi(tmp_path / "fresh").files()
    installed = box.files()
    assert box.install("--uninstall", "--dry-run").returncode == 0
    assert box.files() == installed
    for _ in range(2):
        assert box.install("--uninstall").returncode == 0
        kept = [path for path in installed if path in OWNERS or "firmware/tavernbox/" in path]
        assert box.files() == fresh | {path: installed[path] for path in kept}
    assert box.service() == (False, False)


def test_uninstalling_keeps_lines_that_somebody_added_among_ours(box):
    edited = box.read(CONFIG).replace("# Tavernbox: end", "gpu_mem=16")
    box.write(CONFIG, edited.replace("\n", "\r\n"))
    box.install("--uninstall")
    assert box.read(CONFIG) == (CONFIG_TXT + "gpu_mem=16\n").replace("\n", "\r\n")


def test_every_unit_is_installed_and_the_radios_programs_are_confined(pi):
    pi.install()
    units = pi.root / "etc/systemd/system"
    wanted = {unit.name for unit in (*SYSTEMD.glob("*.service"), *SYSTEMD.glob("*.socket"))}
    assert {unit.name for unit in units.iterdir() if unit.is_file()} == wanted
    for name in ("hotspot", "dhcp"):
        assert "User=" in (units / f"tavernbox-{name}.service.d/radio.conf").read_text()


def test_an_upgrade_leaves_the_hotspot_on_and_uninstalling_stops_it(box):
    def stops_it():
        return any("systemctl stop tavernbox-hotspot" in call for call in box.calls())

    box.write("run/tavernbox-hotspot/wlan0", "")
    assert box.install().returncode == 0 and not stops_it()
    assert box.install(FAIL="systemctl start").returncode == 1 and not stops_it()
    assert "sudo reboot" in box.install("--uninstall").stdout and stops_it()
