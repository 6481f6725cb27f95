"""Taps in and clicks out, on the real lgpio in real time.

A busy game thread never rests, which is the worst that an animation can do to the drivers. Software
PWM needs a free core, so run this on a computer that is doing nothing else.

The sounds are 20 of the box's own rolls and 60 lone clicks. A cycle counts only within its own
click and at its pitch. The taps are bouncing contacts at random moments, which must count in their
order. While awake, the game thread reads none until the end. Under load it takes them as they
come, beside three busy threads and one that reads a workbook of 5,000 rows again and again.
"""

import tempfile
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import sleep

from device.box.drawing.sound import REST, rattle, tune
from device.box.matrix.dice import TUMBLE
from hal.config import Pins
from hal.parts import Button
from hal.pi.buzzer import DUTY, OCTAVES_DOWN
from tests.benchmarks.figure import Figure
from tests.models.pretend_pi import Burst, PretendPi
from tests.models.puppet import Puppet
from tests.support.packs import put, question_rows, workbook

ROLL = [rattle(milliseconds, clicks) for milliseconds, clicks in TUMBLE]
"""One tune for each face of the tumbling dice."""
ROLLS, LONE_CLICKS, TAPS, WAKINGS = 20, 60, 200, 40
QUICK_TAP_MS, BUSY_THREADS, PACK_ROWS = 30, 3, 5_000
PULSE_HERTZ = 4000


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


def taps(pi, box, rng, name, count, request, *load):
    """At moments that have nothing to do with what the box is doing."""
    order, after = [rng.choice(list(Button)) for _ in range(count)], 500
    for button in order:
        pi.tap(button, QUICK_TAP_MS, after)
        after += QUICK_TAP_MS + rng.uniform(90, 130)
    taken = box.do(request, after / 1000, *load)
    matched = SequenceMatcher(None, order, taken, autojunk=False).get_matching_blocks()
    wrong = max(len(order), len(taken)) - sum(block.size for block in matched)
    name = f"Bouncing {QUICK_TAP_MS} ms taps {name}, lost or doubled"
    return Figure(name, "made", [wrong], [count], "presses", 0)


def pulses(pi, box, volume):
    """A low volume is a narrow pulse."""
    box.do("volume", volume)
    box.do("play", [(PULSE_HERTZ, 1000)])
    box.do("troubles")
    edges = pi.outputs(Pins().buzzer)
    pi.take_bursts()
    widths = [(fall - rise) / 1000 for (rise, high), (fall, _) in pairwise(edges) if high]
    name = f"The median pulse of a {PULSE_HERTZ} Hz tone at volume {volume}"
    asked = DUTY[volume] * 2 ** OCTAVES_DOWN[volume] / PULSE_HERTZ * 1e6
    return Figure(name, "asked for", [median(widths)], [asked], "us")


def figures():
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder, Puppet(pi := PretendPi(Path(folder))) as box:
        pack = put(Path(folder), "questions.xlsx", workbook(Sheet1=question_rows(PACK_ROWS)))
        yield from sounds(pi, box, rng)
        yield from (pulses(pi, box, volume) for volume in (1, 2, 3))
        yield taps(pi, box, rng, "while awake", TAPS, "presses", True)
        yield taps(pi, box, rng, "under load", TAPS, "presses_under_load", BUSY_THREADS, str(pack))
        box.do("sleep")
        yield taps(pi, box, rng, "while asleep", WAKINGS, "presses")
