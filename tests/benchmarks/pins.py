"""Taps in and clicks out, on the real lgpio in real time.

The game thread is kept busy throughout, which is the worst that an animation can do to the drivers.
"""

import tempfile
from pathlib import Path
from random import Random

from hal.parts import Button
from tests.benchmarks.figure import Figure
from tests.models.pretend_pi import PretendPi
from tests.models.puppet import Puppet

ROLLS, TAPS, WAKINGS = 12, 200, 40
CLICK_MS = 8
PAUSES_MS = (30, 30, 35, 35, 40, 45, 50, 60, 70, 90, 120, 170)
QUICK_TAP_MS, ORDINARY_PRESS_MS = 30, 80


def clicks(pi, box, rng):
    """Each roll is one tune. Cycles beyond a click's own length make up for no other click."""
    asked = heard = silent = 0
    count = ROLLS * len(PAUSES_MS)
    for _ in range(ROLLS):
        pitches = [rng.randrange(2000, 4000) for _ in PAUSES_MS]
        knocks = zip(pitches, PAUSES_MS, strict=True)
        tune = [tone for hertz, pause in knocks for tone in ((hertz, CLICK_MS), (0, pause))]
        box.do("play", tune, sum(length for _, length in tune) / 1000, True)
        box.do("troubles")
        bursts = pi.take_bursts()
        for hertz in pitches:
            cycles = hertz * CLICK_MS // 1000
            asked += cycles
            own = [burst for burst in bursts if abs(burst.hertz / hertz - 1) < 0.05]
            silent += not own
            if own:
                heard += min(own[0].cycles, cycles)
                bursts.remove(own[0])
    return [
        Figure("Dice: cycles that miss the pin", "asked for", [asked - heard], [asked], "", 0.05),
        Figure("Dice: clicks", "heard at their pitch", [count], [count - silent], "", 1),
    ]


def taps(pi, box, rng, name, count, milliseconds, busy):
    """At moments that have nothing to do with when the driver looks."""
    order, after = [rng.choice(list(Button)) for _ in range(count)], 100
    for button in order:
        pi.tap(button, milliseconds, after)
        after += milliseconds + rng.uniform(90, 130)
    taken = box.do("presses", after / 1000, busy)
    wrong = sum(abs(order.count(button) - taken.count(button)) for button in Button)
    return Figure(name, "counted once", [count], [count - wrong], "", 1)


def figures():
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder, Puppet(pi := PretendPi(Path(folder))) as box:
        found = clicks(pi, box, rng)
        name = f"Bouncing {QUICK_TAP_MS} ms taps, awake"
        found.append(taps(pi, box, rng, name, TAPS, QUICK_TAP_MS, busy=True))
        box.do("sleep")
        name = f"Bouncing {ORDINARY_PRESS_MS} ms presses, asleep"
        return [*found, taps(pi, box, rng, name, WAKINGS, ORDINARY_PRESS_MS, busy=False)]
