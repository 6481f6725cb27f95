"""The screens of a box that has been left alone. Each starts again when its time is up."""

from math import inf

from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.pictures import picture
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Timeline
from device.box.screens import text
from device.box.screens.hints import TOP as HINTS
from device.box.screens.screen import Screen
from device.lights import SEAT_COLOURS, Colour, Light, Sprite

SHOWN_OFF = (
    ("common/logo", "dungeon/dragon", "dungeon/treasure", "deal/immunity"),
    ("cards/tipsy-goblin", "dungeon/crone", "deal/waterfall", "common/crown"),
    ("dungeon/battle", "cards/chimney-drake", "dungeon/portal", "cards/death"),
)
"""The venue's name scrolls by after each group."""
PAUSE = 1.2
WANDER_SECONDS, WANDERINGS = 10, 12


class Attract(Screen[None]):
    """Shows off the pictures, and scrolls the venue's name."""

    name, passing = "attract", True

    def __init__(self, venue: str) -> None:
        self._venue, clips = venue, list[Clip]()
        for group in SHOWN_OFF:
            for name in group:
                tint = SEAT_COLOURS[len(clips) // 2 % len(SEAT_COLOURS)]
                clips += _playing(name, tint)
            clips.append(moments.scroll(venue, (48, 30, 4)))
        self._timeline = Timeline(clips)
        self.seconds = self._timeline.seconds

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        _draw_wandering(canvas, self._venue, int(elapsed / WANDER_SECONDS))

    def timeline(self) -> Timeline:
        return self._timeline


class Dimmed(Screen[None]):
    """The words wander, so that they do not burn into the OLED."""

    name, passing, seconds = "dim", True, WANDER_SECONDS * WANDERINGS

    def __init__(self, title: str) -> None:
        self._title = title

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        _draw_wandering(canvas, self._title, int(elapsed / WANDER_SECONDS))

    def timeline(self) -> Timeline:
        glow = [Light(seats.RING[::5], [(4, 2, 0)])]
        return Timeline([Clip(WANDER_SECONDS, glow)] * WANDERINGS, glow)


class Asleep(Screen[None]):
    """Both displays are dark."""

    name, passing = "asleep", True

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        """There is nothing to draw."""


def _playing(name: str, tint: Colour) -> list[Clip]:
    moving = Clip(picture(name).seconds, lambda t: [Sprite(name, tint=tint, seconds=t)])
    return [moving, Clip(PAUSE, [Sprite(name, tint=tint, seconds=inf)])]


def _draw_wandering(canvas: Canvas, title: str, moves: int) -> None:
    title, press_any = canvas.viewer.word(title), canvas.viewer.word(text.PRESS_ANY)
    font = largest(title, WIDTH - 8, BOLD, PLAIN)
    rows = [*((line, font) for line in font.wrap(title, WIDTH - 8)), (press_any, SMALL)]
    width = max(font.width(line) for line, font in rows)
    height = sum(font.pitch for _, font in rows)
    # The bottom row is kept for the sign of the owner's page.
    x, y = moves * 7 % max(1, WIDTH - width + 1), 1 + moves * 17 % max(1, HINTS - 1 - height)
    for line, font in rows:
        canvas.centred(y, line, font, left=x, right=x + width)
        y += font.pitch
