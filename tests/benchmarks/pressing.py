"""The work from a press to its finished frames, and the work of one matrix frame.

Each round replays the recorded games once, in a new process, so that no cache is warmer than on a
box. The clock is the thread's CPU time. Saving counts, but without the wait for the disk.

The recordings are six whole games at a full table, with undos and menus, half of them without a
matrix. Tally has no bot to play it. The slowest 1% of presses are given by their median, and a
mean is that of the game with the highest ratio. luma's side is `display()` on a bus that does
nothing, timed among the presses.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean, median
from time import thread_time

from luma.core.interface.serial import noop
from luma.oled.device import ssd1306

from device.box.matrix.compositor import Compositor
from tests.benchmarks.figure import Figure
from tests.benchmarks.oled import BYTE_MS, LUMA, bytes_on_the_bus
from tests.benchmarks.recording import PLAYED, record
from tests.support.box import NO_MATRIX, PLAIN, SimBox

ROUNDS = 3
TABLES = [(seed, PLAIN if seed % 2 else NO_MATRIX) for seed in range(1, 7)]
"""Every other game is on the OLED alone, which has a map to draw."""
BUS = "its OLED frame on the bus"
LUMA_EVERY = 10


def timing(action, microseconds):
    def timed(*arguments):
        began = thread_time()
        result = action(*arguments)
        microseconds.append(1e6 * (thread_time() - began))
        return result

    return timed


def replay_one(table, buttons, display):
    """Each press's CPU time in microseconds, and that of the OLED's frames for it on the bus."""
    work, frames, frames_of_presses = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        box = SimBox(Path(folder), *table)
        handle, timed, show = box.box.handle, timing(box.box.handle, work), box.sim.oled.show

        def handle_and_time(press, letters=""):
            first = len(frames)
            (timed if press else handle)(press, letters)
            if press:
                frames_of_presses.append(slice(first, len(frames)))

        box.box.handle = handle_and_time
        box.sim.oled.show = lambda frame: (frames.append(frame), show(frame))
        for n, (at, button) in enumerate(buttons):
            while box.sim.clock.time < at:
                box.box.turn(at)
            box.tap(button)
            if n % LUMA_EVERY == 0:
                display(box.box.display.canvas.image)
        assert box.wait(60).screen == "over"
        box.close()
    sent = bytes_on_the_bus(frames)
    bus = [1000 * BYTE_MS * sum(sent[its_frames]) for its_frames in frames_of_presses]
    return zip(work, bus, strict=True)


def replay(recordings):
    """luma takes its turns among the presses, so that both meet the machine in the same mood."""
    frames, luma = [], []
    display = timing(ssd1306(noop()).display, luma)
    Compositor.compose = timing(Compositor.compose, frames)
    presses = sorted(
        press
        for table, buttons in zip(TABLES, recordings, strict=True)
        for press in replay_one(table, buttons, display)
    )
    slowest = presses[-len(presses) // 100 :]
    return {
        "mean": [*map(fmean, zip(*presses, strict=True))],
        "slowest": [*map(median, zip(*slowest, strict=True))],
        "frame": [fmean(frames), median(luma)],
    }


def in_new_process(recordings):
    command = [sys.executable, "-W", "ignore", "-m", __name__]
    return json.loads(subprocess.check_output(command, input=json.dumps(recordings).encode()))


def figure(rounds, key, name, beside, at_most=None):
    return Figure(name, beside, *zip(*(each[key] for each in rounds), strict=True), "us", at_most)


def figures():
    means, frames = [], []
    for game in PLAYED:
        recordings = [record(game, *table) for table in TABLES]
        rounds = [in_new_process(recordings) for _ in range(ROUNDS)]
        yield figure(rounds, "slowest", f"Press to frames, the slowest 1%, {game}", BUS)
        means.append(figure(rounds, "mean", f"Press to frames, mean, {game}", BUS))
        frames.append(figure(rounds, "frame", f"Composing a matrix frame, mean, {game}", LUMA, 0.5))
    for of_each_game in (means, frames):
        yield max(of_each_game, key=lambda figure: median(figure.ratios))


if __name__ == "__main__":
    print(json.dumps(replay(json.load(sys.stdin))))
