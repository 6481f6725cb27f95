"""Counting to three for the whole table, and then timing what follows."""

from typing import Any

from device.box.drawing import sound
from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL
from device.box.matrix import moments
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.message import Moment, let_pass, notices, painters
from device.box.screens.screen import Flow, Screen, current_viewer, show
from device.engine.messages import Countdown
from device.lights import SIDE, Light, block
from device.session.view import Words

STOP_SECONDS = 0.5


def count_in(countdown: Countdown, lights: Layers, waits: bool = True) -> Flow[None]:
    """While the time runs, the matrix drains like a glass. Then the `lights` come back.

    If it `waits`, what is said afterwards stays until a press, and if not, until it is read.
    """
    word, seconds, afterwards = countdown
    clips, said = moments.one_two_three(), list[tuple[str, str]]((n, text.READY()) for n in "123")
    for left in range(seconds, 0, -1) or (0,):
        depth = SIDE * left // seconds if seconds else SIDE
        level = Light(block(0, SIDE - depth, SIDE, depth), [(0, 8, 16)])
        clips.append(Clip(1, [level], sound.tune("go" if left == seconds else "")))
        said.append((word, str(left) if left else ""))
    counting = Timeline(clips)

    def paint(canvas: Canvas, elapsed: float) -> None:
        large, small = said[min(counting.clip_at(elapsed)[0], len(said) - 1)]
        canvas.huge(10, large, BOLD if 2 * BOLD.width(large) <= WIDTH else SMALL)
        canvas.centred(44, small, PLAIN)

    count = Moment("count", paint, counting)
    count.countdown = countdown
    yield from show(count)
    if seconds:
        viewer = yield from current_viewer()
        stop = painters(Words(viewer.word(text.STOP), afterwards))
        beep = Timeline([Clip(STOP_SECONDS, lights, sound.tune("stop"))])
        screens: list[Screen[Any]] = [Moment("count", stop[0], beep)]
        if waits:
            screens += notices("news", stop, lights)
        for screen in screens:
            screen.follows_a_count = True
            yield from show(screen)
        if not waits:
            yield from let_pass("news", stop, Timeline(rest=lights), viewer)
