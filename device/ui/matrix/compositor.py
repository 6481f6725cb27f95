"""Draws every frame of the matrix. It alone knows the frame rate, flash limit and power."""

from math import floor, inf

from PIL import Image, ImageChops, ImageDraw

from device.lights import SIDE, Light, Sprite
from device.ui.matrix.timeline import Inset, Layers, Lettering, Timeline
from device.ui.pictures import FULL, in_led_levels, picture

FRAME = 1 / 30
BLINK = 0.25
"""How long each of a light's colours shows."""
MOST_LEVELS = 15_800
"""All channels of a frame added up. Past 1,500 mA, which is a little more, the firmware dims it."""

FLASH_GAP = 0.17
"""Six changes between light and dark in a second are three flashes, so each lasts this long."""
FLASH_AREA = SIDE * SIDE // 6
FLASH_STEP = FULL // 10
"""A flash is a sixth of the LEDs changing by a tenth of full brightness."""
_POSITIONS = [(at % SIDE, at // SIDE) for at in range(SIDE * SIDE)]


class Compositor:
    """Turns a timeline into frames, and says when the next one is due."""

    def __init__(self) -> None:
        self._flashes = FlashLimit()
        self._frame = bytes(3 * SIDE * SIDE)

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
        image = _within_the_budget(paint(layers, blinks), brightness)
        if too_soon_by := self._flashes.check(image, now):
            return self._frame, too_soon_by
        self._frame = image.tobytes()
        return self._frame, stays


class FlashLimit:
    """Holds back a frame that would turn a large area light or dark too soon after the last did."""

    def __init__(self) -> None:
        self._since = Image.new("L", (SIDE, SIDE))
        """The picture at the last large change, so that slow changes add up too."""
        self._direction, self._turned_at = 0, -inf

    def check(self, image: Image.Image, now: float) -> float:
        """Seconds until it may show, or 0 if it does now."""
        red, green, blue = image.split()
        light = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        brighter, darker = _is_large(light, self._since), _is_large(self._since, light)
        if not (brighter or darker):
            return 0
        direction = brighter - darker
        if direction != self._direction or direction == 0:
            if now < self._turned_at + FLASH_GAP:
                return self._turned_at + FLASH_GAP - now
            self._turned_at = now
        self._since, self._direction = light, direction
        return 0


def _is_large(more: Image.Image, less: Image.Image) -> bool:
    return SIDE * SIDE - sum(ImageChops.subtract(more, less).histogram()[:FLASH_STEP]) >= FLASH_AREA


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


def _within_the_budget(image: Image.Image, brightness: int) -> Image.Image:
    """Our own pictures fit at the usual brightness. Others, or a brighter box, are dimmed whole."""
    allowed, total = MOST_LEVELS * 100 // max(brightness, 100), sum(image.tobytes())
    return image if total <= allowed else image.point(lambda level: level * allowed // total)
