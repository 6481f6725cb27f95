"""What a new process has loaded by the time that its buttons are live."""

import subprocess
import sys
from pathlib import Path

from tests.support.box import SimBox

SWITCH_ON = """
import sys
from pathlib import Path
import device.cli.pi
from device.box.loop import Box
from device.files.settings.model import Settings
from device.store.store import Store
from hal.sim.parts import SimHardware

box = Box(SimHardware().hardware, Store.open(Path(sys.argv[1])), Settings())
box.switch_on()
print(box.showing.screen.name, *sys.modules)
"""
FOR_LATER = {
    "device.box.owner.menu",
    "device.box.owner.selftest",
    "device.box.owner_page",
    "device.box.play.playing",
    "device.engine.match",
    "device.files.packs.packs",
    "device.files.settings.form",
    "device.session.reading",
    "device.session.session",
    "device.store.season",
}


def first_screen_and_modules(data):
    command, project = [sys.executable, "-c", SWITCH_ON, data], Path(__file__).parents[3]
    screen, *modules = subprocess.check_output(command, cwd=project, text=True).split()
    return screen, set(modules)


def test_the_first_screen_waits_for_nothing_that_only_a_game_or_the_owner_needs(tmp_path):
    screen, modules = first_screen_and_modules(tmp_path)
    assert (screen, modules & FOR_LATER) == ("notice", set())


def test_with_a_game_waiting_the_session_is_loaded_before_the_first_press(tmp_path):
    SimBox(tmp_path).start("deal").close()
    screen, modules = first_screen_and_modules(tmp_path)
    assert screen == "resume" and "device.session.session" in modules
