"""Draws every frame of the matrix. It alone knows the frame rate, flash limit and power."""

from collections import defaultdict, deque
from itertools import compress
from math import floor, inf
from operator import ne

from PIL import Image, ImageDraw

from device.box.drawing.pictures import FULL, brightest, in_led_levels, picture
from device.box.matrix.timeline import Inset, Layers, Lettering, Timeline
from device.lights import SIDE, Light, Sprite, position

FRAME = 1 / 30
BLINK = 0.25
"""How long each of a light's colours shows."""
MOST_LEVELS = 15_800
"""All channels of a frame added up. Past 1,500 mA, which is a little more, the firmware dims it."""

LEDS = SIDE * SIDE
MOST_TURNS = 6
"""In one second: three flashes."""
LARGE_AREA = LEDS // 6
FLASH_STEP = FULL / 10
_POSITIONS = [position(at) for at in range(LEDS)]


class Compositor:
    """Turns a timeline into frames, and says when the next one is due."""

    def __init__(self) -> None:
        self._flashes = FlashLimit()
        self._frame = bytes(3 * LEDS)

    def compose(
        self, timeline: Timeline, elapsed: float, blinked: float, now: float, brightness: int = 100
    ) -> tuple[bytes, float]:
        """The frame, and the seconds for which it stays. Blinking began `blinked` seconds ago."""
        n, start = timeline.clip_at(elapsed)
        layers, stays = timeline.rest, inf
        if n < len(timeline.clips):
            length, shown, _ = timeline.clips[n]
            stays = start + length - elapsed
            if callable(shown):
                frames = floor((elapsed - start) / FRAME)
                stays = min(stays, start + (frames + 1) * FRAME - elapsed)
            layers = shown(frames * FRAME) if callable(shown) else shown
        blinks = floor(blinked / BLINK)
        if _blinking(layers):
            stays = min(stays, (blinks + 1) * BLINK - blinked)
        frame = _within_the_budget(paint(layers, blinks).tobytes(), brightness)
        if frame != self._frame and not self._flashes.allows(frame, now):
            return self._frame, FRAME
        self._frame = frame
        return frame, stays


class FlashLimit:
    """Holds back a frame that would have a large area flash more than three times in a second.

    A flash is two turns, and a turn is an LED going back by FLASH_STEP on its latest change.
    """

    def __init__(self) -> None:
        self._levels = bytes(LEDS)
        self._peaks, self._headings = [0] * LEDS, [-1] * LEDS
        """How far each LED has gone since it last turned, and which way."""
        self._turns = defaultdict[int, deque[float]](lambda: deque([-inf] * MOST_TURNS, MOST_TURNS))
        self._flashing_until: dict[int, float] = {}

    def allows(self, frame: bytes, now: float) -> bool:
        """If it does, the frame counts as shown."""
        levels = brightest(Image.frombytes("RGB", (SIDE, SIDE), frame)).tobytes()
        peaks, headings = self._peaks, self._headings
        changed = list(compress(range(LEDS), map(ne, levels, self._levels)))
        turning = [
            led for led in changed if (peaks[led] - levels[led]) * headings[led] >= FLASH_STEP
        ]
        flashing = {led: until for led, until in self._flashing_until.items() if until > now}
        for led in turning:
            if self._turns[led][0] > now - 1:
                flashing[led] = self._turns[led][1] + 1
        if len(flashing) >= LARGE_AREA:
            return False
        for led in turning:
            self._turns[led].append(now)
            headings[led] *= -1
        for led in changed:
            if (levels[led] - peaks[led]) * headings[led] > 0:
                peaks[led] = levels[led]
        self._levels, self._flashing_until = levels, flashing
        return True


def paint(layers: Layers, blinks: int = 0) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE))
    pixels = image.load()
    assert pixels is not None
    for layer in layers:
        if isinstance(layer, Light):
            if (colour := layer.colours[blinks % len(layer.colours)]) is not None:
                for at in layer.cells:
                    pixels[_POSITIONS[at]] = colour
        elif isinstance(layer, Sprite):
            sprite = _sprite(layer, blinks)
            image.paste(sprite, (layer.x, layer.y), sprite)
        elif isinstance(layer, Lettering):
            pen, baseline = ImageDraw.Draw(image), layer.y + layer.font.capitals
            pen.fontmode = "1"
            pen.text((layer.x, baseline), layer.text, layer.colour, layer.font.face, anchor="ls")
        else:
            left, top, width, height = layer.box
            inset = paint(layer.layers, blinks).rotate(-90 * layer.turns)
            image.paste(inset.resize((width, height), Image.Resampling.NEAREST), (left, top))
    return image


def _sprite(sprite: Sprite, blinks: int) -> Image.Image:
    drawn = picture(sprite.picture)
    frame = blinks % len(drawn.frames) if sprite.seconds is None else drawn.frame_at(sprite.seconds)
    image = in_led_levels(sprite.picture, frame, sprite.tint)
    return image.rotate(-90 * sprite.turns) if sprite.turns else image


def _blinking(layers: Layers) -> bool:
    for layer in layers:
        if isinstance(layer, Light) and len(set(layer.colours)) > 1:
            return True
        if isinstance(layer, Sprite) and layer.seconds is None and picture(layer.picture).seconds:
            return True
        if isinstance(layer, Inset) and _blinking(layer.layers):
            return True
    return False


def _within_the_budget(frame: bytes, brightness: int) -> bytes:
    """Our own pictures fit at the usual brightness. Others, or a brighter box, are dimmed whole."""
    allowed, total = MOST_LEVELS * 100 // max(brightness, 100), sum(frame)
    return frame if total <= allowed else bytes(level * allowed // total for level in frame)
