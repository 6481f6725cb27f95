"""Taps in and clicks out, on the real lgpio in real time.

A busy game thread never rests, which is the worst that an animation can do to the drivers. Polling
and software PWM need a free core, so run this on a computer that is doing nothing else.
"""

import tempfile
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random
from time import sleep

from device.ui.matrix.dice import TUMBLE
from device.ui.sound import REST, rattle, tune
from hal.parts import Button
from tests.benchmarks.figure import Figure
from tests.models.pretend_pi import Burst, PretendPi
from tests.models.puppet import Puppet

ROLL = [rattle(milliseconds, clicks) for milliseconds, clicks in TUMBLE]
"""One tune for each face of the tumbling dice."""
ROLLS, LONE_CLICKS, TAPS, WAKINGS = 20, 60, 200, 40
QUICK_TAP_MS, ORDINARY_PRESS_MS = 30, 80


def listen(pi, box, rng, tunes, times, busy=False):
    """For each click, the cycles that it asks for and those of them that reach the pin."""
    wanted = [Burst(hertz * ms // 1000, hertz) for hertz, ms in chain(*tunes) if hertz != REST]
    clicks = []
    for _ in range(times):
        sleep(rng.uniform(0.03, 0.06))  # lgpio's PWM thread goes back to its naps
        box.do("perform", tunes, busy)
        box.do("troubles")
        heard = best_match(tuple(wanted), tuple(pi.take_bursts()))
        clicks += zip((click.cycles for click in wanted), heard, strict=True)
    return clicks


@cache
def best_match(clicks, bursts):
    """The cycles heard of each click. A burst counts for one click, in order and at its pitch."""
    if not (clicks and bursts):
        return (0,) * len(clicks)
    click, burst = clicks[0], bursts[0]
    matches = [(0, *best_match(clicks[1:], bursts)), best_match(clicks, bursts[1:])]
    if abs(burst.hertz / click.hertz - 1) < 0.05:
        matches.append((min(click.cycles, burst.cycles), *best_match(clicks[1:], bursts[1:])))
    return max(matches, key=sum)


def cycles_lost(name, clicks, at_most=None):
    asked, heard = map(sum, zip(*clicks, strict=True))
    return Figure(name, "asked for", [asked - heard], [asked], "cycles", at_most)


def sounds(pi, box, rng):
    rolled = listen(pi, box, rng, ROLL, ROLLS)
    clicks = rolled + listen(pi, box, rng, [tune("step")], LONE_CLICKS)
    silent = sum(heard == 0 for _, heard in clicks)
    hurried = listen(pi, box, rng, ROLL, ROLLS, busy=True)
    return [
        cycles_lost("Dice rolls, lost before the pin", rolled, 0.05),
        Figure("Silent clicks, in rolls and alone", "played", [silent], [len(clicks)], "clicks", 0),
        cycles_lost("Dice rolls, lost with a busy game thread", hurried),
    ]


def taps(pi, box, rng, name, count, milliseconds, busy):
    """At moments that have nothing to do with when the driver looks."""
    order, after = [rng.choice(list(Button)) for _ in range(count)], 100
    for button in order:
        pi.tap(button, milliseconds, after)
        after += milliseconds + rng.uniform(90, 130)
    taken = box.do("presses", after / 1000, busy)
    wrong = sum(abs(order.count(button) - taken.count(button)) for button in Button)
    return Figure(f"{name}, lost or doubled", "made", [wrong], [count], "presses", 0)


def figures():
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder, Puppet(pi := PretendPi(Path(folder))) as box:
        found = sounds(pi, box, rng)
        name = f"Bouncing {QUICK_TAP_MS} ms taps while awake"
        found.append(taps(pi, box, rng, name, TAPS, QUICK_TAP_MS, busy=True))
        box.do("sleep")
        name = f"Bouncing {ORDINARY_PRESS_MS} ms presses while asleep"
        return [*found, taps(pi, box, rng, name, WAKINGS, ORDINARY_PRESS_MS, busy=False)]
