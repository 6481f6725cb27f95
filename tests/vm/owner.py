"""What the owner of the machine does, at its shell and at its buttons."""

import re
import shlex
import shutil
import subprocess
from base64 import b64decode

from hal.pi import status
from image.cache import ROOT
from tests.benchmarks.oled import as_image
from tests.vm.tabletop import Tabletop
from tests.vm.twin import SEED, Twin, saved_game

SETTINGS = "/boot/firmware/tavernbox/settings.toml"
ALL_WORKING = dict.fromkeys(("OLED", "button panel", "buzzer", "matrix"), status.WORKING)
READY_AFTER = 0.8
"""A new screen ignores presses for a moment, and the machine may be late in drawing it."""
SAVES_AT_START = "cat /run/saves-at-start.tar"
SAVES_NOW = "tar -c -C /var/lib/tavernbox ."
SEEDED = """\
[Service]
ExecStartPre=+/bin/tar -cf /run/saves-at-start.tar -C /var/lib/tavernbox .
ExecStart=
ExecStart={command} --seed {seed}
"""


def documented(page, containing):
    """The commands of the first shell block on one of the maker's pages that holds these words."""
    manual = (ROOT / "docs" / "maker" / page).read_text("utf-8")
    blocks = re.findall(r"```sh\n(.*?)```", manual, re.S)
    return next(block for block in blocks if containing in block)


class Owner:
    """Has one machine, and a twin of its box in the simulator."""

    def __init__(self, machine):
        self.machine = machine
        self.table = Tabletop(machine)
        self.release = None
        """The host's copy of the clone that is installed."""
        self.twin = self.room = None
        self.starts = []
        """The seconds to live buttons, where a story has timed them."""

    # At the shell

    def as_pi(self, commands):
        """A root's command that runs these as the login user, in the clone."""
        return f"runuser --login pi -c {shlex.quote(f'set -e; cd tavernbox; {commands}')}"

    def types(self, commands):
        return self.machine.run(self.as_pi(commands))

    def tries(self, commands):
        return self.machine.attempt(self.as_pi(commands))

    def clones(self, tree):
        packed = subprocess.check_output(["tar", "-c", "--exclude=./tests", "-C", tree, "."])
        self.machine.run(
            "rm -rf ~pi/tavernbox; mkdir ~pi/tavernbox; tar -xm -C ~pi/tavernbox;"
            " chown -R pi: ~pi/tavernbox",
            packed,
        )

    def starts_plain_debian(self):
        self.machine.insert_new_card()
        self.machine.switch_on()
        self.machine.run("systemctl is-system-running --wait")

    def installs(self, tree):
        self.clones(tree)
        said = self.types(documented("building.md", "install.sh").splitlines()[0])
        self.release = tree
        return said

    def edits_settings(self, text):
        editor = f"tee {SETTINGS} <<< {shlex.quote(text)}"
        self.types(documented("installing.md", "nano").replace(f"nano {SETTINGS}", editor))

    def service(self, field):
        return self.machine.run(f"systemctl show --value --property={field} tavernbox")

    def log(self):
        return self.machine.run("journalctl --boot --output=cat --unit=tavernbox")

    def parts(self):
        _, lines = self.machine.attempt(f"cd /{status.FOLDER} 2>&-; grep -Hs '' *")
        return dict(line.split(":", 1) for line in lines.splitlines())

    def awaits_a_working_box(self):
        def all_working():
            self.table.wait(2)  # asking takes the processor from a box that is starting
            return self.parts() == ALL_WORKING

        self.table.until(all_working, "every part to work", within=180)

    # At the buttons

    def seeds_the_box(self):
        """The one change to the unit: it deals known cards, and keeps the saves it started with."""
        unit = (self.release / "systemd/tavernbox.service").read_text().replace("\\\n", " ")
        command = re.search("(?m)^ExecStart=(.*)", unit)[1]
        self.machine.run(
            "cd /etc/systemd/system; mkdir -p tavernbox.service.d;"
            " cat >tavernbox.service.d/seed.conf; systemctl daemon-reload;"
            " systemctl restart tavernbox",
            SEEDED.format(command=command, seed=SEED).encode(),
        )

    def sits_down(self):
        """At a box that has just started. Its twin starts from the same saves."""
        self.leaves()
        settings = self.machine.folder / "settings.toml"
        settings.write_text(self.machine.run(f"cat {SETTINGS}"), "utf-8")
        self.twin = Twin(self.release, self.fetch(SAVES_AT_START, "twin"), settings)
        self.table.wait(0)
        self.table.seen = {self.table.glass}
        self.follows_the_twin()

    def leaves(self):
        if self.twin:
            self.twin.close()
            self.twin = None

    def presses(self, button):
        """The glass must come to show, pixel for pixel, what the twin's does."""
        self.twin.press(button)
        self.table.press(button)
        self.follows_the_twin()

    def plays_until(self, reached, most=1000):
        """Presses A until the twin's game is as wanted. Returns how often."""
        for count in range(most):
            if self.twin.game and reached(self.twin.game):
                return count
            self.presses("a")
        raise AssertionError(f"{most} presses of A did not get there")

    def saved_game(self):
        return position(saved_game(self.release, self.fetch(SAVES_NOW, "copy")))

    def fetch(self, archiver, name):
        folder = self.machine.folder / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        packed = b64decode(self.machine.run(f"{archiver} | gzip -1 | base64"))
        subprocess.run(["tar", "-xz", "-C", folder], input=packed, check=True)
        return folder

    def follows_the_twin(self):
        table, twin, since = self.table, self.twin, self.table.now
        try:
            table.until(lambda: twin.glass in table.seen, "the twin's screen", 60 + twin.seconds)
        except AssertionError as failure:
            for name, glass in (("wanted", twin.glass), ("shown", table.glass or bytes(1024))):
                as_image(glass).save(self.machine.folder / f"{name}.png")
            failure.add_note(f"See wanted.png and shown.png in {self.machine.folder}")
            raise
        table.wait(max(0, since + twin.seconds - table.now) + READY_AFTER)


def position(game):
    """What must be the same wherever a game is opened."""
    return game["prompt"], game["state"], game["over"]
