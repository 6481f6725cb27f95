"""`tavernbox run` on the real drivers, with a button pressed again and again while it reads files.

A press's wait is the CPU time of the whole process, on one core, from when the loop last looked
for a press until it has drawn the answer to this one.
"""

import json
import os
import sys
import time
from pathlib import Path

from device.box.loop import Box
from device.cli.main import load_command, parse
from hal.parts import Button, Press
from tests.benchmarks.worst import keep_to_one_core, peak_mb
from tests.models.bare import open_bare

BETWEEN_PRESSES = 0.02
"""Seconds. Any hold-up that is longer is followed by a press, and so is measured."""


def press_until_all_is_read(box, notifier):
    clock, results, waits = box.hardware.clock, [], []
    scan = box.drop_folder.scan

    def scan_and_note(reader, read, then):
        scan(reader, read, lambda found: (then(found), results.append(reader if found else "")))

    box.drop_folder.scan = scan_and_note
    pressed = 0.0
    while len(results) < 3:
        began = time.process_time()
        time.sleep(0.001)
        box.turn(clock.now())
        if time.process_time() - pressed > BETWEEN_PRESSES:
            box.handle(Press(Button.DOWN, clock.now()))
            pressed = time.process_time()
            waits.append(pressed - began)
    print(json.dumps([", ".join(results), time.process_time(), 1000 * max(waits), peak_mb()]))
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    keep_to_one_core()
    folder, Box.run = Path(sys.argv[1]), press_until_all_is_read
    places = ["--data", folder / "data", "--config", folder / "card" / "settings.toml"]
    args = parse(["run", *map(str, places)])
    load_command(args)(args, lambda config: open_bare(None))
