"""The presses and frames of whole games, played by buttons on the simulated box."""

import random
import tempfile
from pathlib import Path

from device.games import GAMES, load
from hal.parts import ARROWS
from tests.box import PLAIN, SimBox
from tests.wander import sensible_answer

PLAYED = [id for id in GAMES if load(id).bot]


def record(game, seed, settings=PLAIN, watch=lambda box: None):
    """From power-on to the end screen at a full table, with the odd undo and look at the menu."""
    rng, presses = random.Random(seed), []
    with tempfile.TemporaryDirectory() as folder:
        box = SimBox(Path(folder), seed, settings)
        tap = box.script.tap
        box.script.tap = lambda button: (presses.append(button), tap(button))
        watch(box)
        box.start(game, load(game).seats[-1])
        while box.screen != "over":
            if box.match.prompt.options:
                box.answer(sensible_answer(box.match, rng))
            else:
                box.press("a").read_on()
            if rng.random() < 0.03 and box.press("b").screen == "undo":
                box.press("a")
            if rng.random() < 0.03:
                box.press("menu", "b")
        box.close()
    return presses


def recorded_frames():
    """Each frame sent to the OLED, and its cause: "cursor", "cursor and words", or None."""
    frames = []

    def watch(box):
        handle, show = box.box.handle, box.sim.oled.show
        before = None

        def noting_handle(press):
            nonlocal before
            before = box.text if press and press.button in ARROWS else None
            handle(press)

        def noting_show(frame):
            frames.append(
                (frame, before and ("cursor" if box.text == before else "cursor and words"))
            )
            show(frame)

        box.box.handle, box.sim.oled.show = noting_handle, noting_show

    for game in PLAYED:
        for seed in (1, 2):
            record(game, seed, watch=watch)
    return frames
