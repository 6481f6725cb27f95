"""The firmware's time for a frame beside the released firmware's, on the same MicroPython.

The time is the kernel's count for the whole process, so reading and its system calls are in it,
and so is the stand-in for the LEDs. Frames go over a pseudo-terminal one at a time. Ours also
answers the hello that its host sends behind each frame; the released one is spared that.
"""

import os
from pathlib import Path
from random import Random

from hal.pi.link import HELLO
from hal.pi.strip import awa
from tests.benchmarks.figure import Figure
from tests.models.pico import FIRMWARE, RELEASED_FIRMWARE, Pico, capped, until

ROUNDS = 7
FRAMES = 200
RELEASED = "the first release's"


def pictures(brightest):
    random = Random(brightest)
    return [bytes(random.choices(range(brightest + 1), k=768)) for _ in range(FRAMES)]


def nanoseconds_run(process):
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])


def microseconds_each(firmware, pictures, hello):
    with Pico(firmware=firmware) as pico:
        start = nanoseconds_run(pico.process)
        for count, pixels in enumerate(pictures, 2):
            pico.send(awa(pixels) + hello)
            if hello:
                os.read(pico.host_end, 100)
            until(lambda count=count: len(pico.shown) == count)
        spent = nanoseconds_run(pico.process) - start
    assert pico.shown[1:] == [capped(pixels) for pixels in pictures]
    return spent / len(pictures) / 1000


def compare(name, pictures):
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(microseconds_each(FIRMWARE, pictures, HELLO))
        theirs.append(microseconds_each(RELEASED_FIRMWARE, pictures, b""))
    return Figure(f"Firmware CPU, {name}", RELEASED, ours, theirs, "us", 1 / 4)


def figures():
    faint, bright = pictures(31), pictures(255)
    assert all(capped(pixels) == pixels for pixels in faint)
    assert all(capped(pixels) != pixels for pixels in bright)
    return [compare("a frame", faint), compare("a dimmed frame", bright)]
