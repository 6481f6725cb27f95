"""Time from a new process to live buttons, and from picking a game to its first screen.

The process runs `tavernbox run` on the real drivers, with pretend pins, a bus that discards, and
every line of the example settings in force. Picking is the CPU time of the press that loads a
game's rules and draws its first screen, for the quickest game and the slowest.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from device.games import GAMES
from tests.benchmarks.figure import Figure
from tests.support.command import tavernbox

ROUNDS, PICKS = 15, 5
LIBRARIES = "importing the four libraries"
LANGUAGES = {"en": "English", "ja": "Japanese"}

IMPORTS = """
import gpiozero, luma.oled.device, serial, PIL.Image
print(flush=True)
"""

OURS = """
import os, sys
from device.cli.main import load_command, parse
from tests.models.bare import open_bare

args = parse(["run", "--seed", "1", "--data", sys.argv[1], "--config", sys.argv[2]])
run = load_command(args)

def play(box, notifier):
    buttons, clock = box.hardware.buttons, box.hardware.clock
    while not buttons.idle:
        box.turn(clock.now() + 0.001)
    print(flush=True)
    if sys.argv[3]:
        pick(box, sys.argv[3])
    os._exit(0)

def pick(box, game):
    import time
    from device.games import GAMES
    from hal.parts import Button, Press
    box.finish_starting()
    clock = box.hardware.clock
    now = clock.now()
    type(clock).now = lambda self: now
    for button in [Button.A, *[Button.DOWN] * GAMES.index(game), Button.A]:
        now += 1
        assert f"device.games.{game}.game" not in sys.modules
        began = time.thread_time()
        box.handle(Press(button, now))
    print(1000 * (time.thread_time() - began), flush=True)
    assert f"device.games.{game}.game" in sys.modules

sys.modules["device.box.loop"].Box.run = play
run(args, lambda config: open_bare(None))
"""


def launch(python, code, *arguments):
    """Milliseconds to the blank line that it prints, and then any numbers that follow."""
    start, command = perf_counter(), [python, "-c", code, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        marks = [
            1000 * (perf_counter() - start) if line == b"\n" else float(line)
            for line in child.stdout
        ]
    if child.returncode or not marks:
        raise RuntimeError(f"a benchmark's process failed: {code}")
    return marks


def example_settings(root, code):
    """The example settings file, with every line in force."""
    example = tavernbox("config", "check", "--example").stdout
    in_force = re.sub(r"^#(?!#) ?", "", example, flags=re.M)
    (root / "decks").mkdir(parents=True)
    settings = root / "settings.toml"
    settings.write_text(in_force.replace('language = "en"', f'language = "{code}"'), "utf-8")
    return settings


def beside_the_libraries(name, runs, at_most=None):
    """Each run is the arguments of OURS. The first only warms the disk's cache."""
    pairs = [
        (launch(sys.executable, OURS, *run)[-1], launch(sys.executable, IMPORTS)[0]) for run in runs
    ]
    return Figure(name, LIBRARIES, *zip(*pairs[1:], strict=True), "ms", at_most)


def figures():
    # As an installed box has them.
    subprocess.run([sys.executable, "-m", "compileall", "-q", "device", "hal", "tests/models"])
    subprocess.run([sys.executable, "-m", "device.language.compiled"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        settings = {code: example_settings(root / code, code) for code in LANGUAGES}
        for code, language in LANGUAGES.items():
            runs = [(root / code / "data", settings[code], "")] * (ROUNDS + 1)
            yield beside_the_libraries(f"Start to live buttons, in {language}", runs, 1.8)
        picks = [
            beside_the_libraries(
                f"Picking a game, to its first screen, {game}",
                [(root / f"{game}{n}", settings["en"], game) for n in range(PICKS + 1)],
            )
            for game in GAMES
        ]
    picks.sort(key=lambda figure: median(figure.ratios))
    yield from (picks[0], picks[-1])
