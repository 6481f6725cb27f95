"""A release's simulator, run on the host as the measure of what its box must show."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops

from device.box.loop import Box
from device.files.settings.model import Settings
from device.store.store import Store
from hal.parts import OLED_HEIGHT, OLED_WIDTH
from hal.sim.parts import SimHardware

SEED = 1
PHOTO = """
import sys
from hal.sim.photo import photo
photo(bytes([int(sys.argv[1])]) * 1024, bytes(768)).save(sys.stdout.buffer, "PNG")
"""
SIMULATOR_WITH_A_KEEPER = """
import functools, runpy
from device.cli import sim
from tests.support.keeper import PretendKeeper
sim.Surroundings = functools.partial(sim.Surroundings, keeper=PretendKeeper())
runpy.run_module("device", run_name="__main__")
"""
"""A Pi has a keeper of its network, and so has rows in its menus that a simulator lacks."""


def python(tree, *arguments, given=b""):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=tree, input=given, stdout=PIPE, check=True).stdout


def saved_game(tree, saves):
    """The referee's reply for the latest match in a copy of the saves."""
    return json.loads(
        python(tree, "-m", "device", "referee", "--data", saves, given=b'{"resume": true}\n')
    )


def glass_with_news(words):
    """The first screen of the working tree's box, when it has this to tell its owner."""
    sim = SimHardware()
    with TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
        box = Box(sim.hardware, store, Settings())
        box.health.add_news(words)
        box.switch_on()
    return sim.oled.visible


class Twin:
    """`tavernbox sim --script`, on the saves and settings with which the box started."""

    def __init__(self, tree, saves, settings):
        self._shot = saves.with_name("shot.png")
        dark, lit = (Image.open(BytesIO(python(tree, "-c", PHOTO, byte))) for byte in (0, 255))
        self._glass_at = ImageChops.difference(dark.convert("L"), lit.convert("L")).getbbox()
        self._half_lit = (self._pixels(dark)[0] + self._pixels(lit)[0]) / 2
        command = ["-c", SIMULATOR_WITH_A_KEEPER, "sim", "--script", "-", "--seed", str(SEED)]
        command += ["--data", saves, "--config", settings, "--frames"]
        self._sim = subprocess.Popen(
            [sys.executable, *command], cwd=tree, stdin=PIPE, stdout=PIPE, text=True
        )
        self._take_in(json.loads(self._sim.stdout.readline()))

    def press(self, button):
        self._take_in(self._obey(button))

    def close(self):
        self._sim.communicate()

    def _take_in(self, report):
        self.game = report["game"]
        self.seconds = sum(milliseconds for milliseconds, _ in report["frames"]) / 1000
        """How long the box took to be ready for another press."""
        self._obey(f"shot {self._shot}")
        with Image.open(self._shot) as shot:
            pixels = self._pixels(shot)
        glass = bytearray(OLED_WIDTH * OLED_HEIGHT // 8)
        for at, level in enumerate(pixels):
            y, x = divmod(at, OLED_WIDTH)
            glass[y // 8 * OLED_WIDTH + x] |= (level > self._half_lit) << y % 8
        self.glass = bytes(glass)

    def _pixels(self, photo):
        size = OLED_WIDTH, OLED_HEIGHT
        return photo.convert("L").resize(size, Image.Resampling.NEAREST, self._glass_at).tobytes()

    def _obey(self, line):
        print(line, file=self._sim.stdin, flush=True)
        return json.loads(self._sim.stdout.readline())
