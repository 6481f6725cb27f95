"""A picture as bytes for the LED board: along the strip, then in an AWA or Adalight frame."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from hal.config import MatrixConfig
from hal.orientation import LAST, orient
from hal.parts import MATRIX_SIDE

LEDS = MATRIX_SIDE * MATRIX_SIDE
HIGH, LOW = divmod(LEDS - 1, 256)
COUNT = bytes((HIGH, LOW, HIGH ^ LOW ^ 0x55))
POSITIONS = int.from_bytes(bytes(index & 255 for index in range(LEDS * 3)))


@lru_cache(maxsize=1)
def _tables(config: MatrixConfig) -> tuple[Callable[[bytes], tuple[int, ...]], bytes]:
    source = [0] * LEDS
    for pixel in range(LEDS):
        y, x = divmod(pixel, MATRIX_SIDE)
        column, row = orient(x, y, config.rotation, config.mirror)
        if config.serpentine and row % 2:
            column = LAST - column
        source[row * MATRIX_SIDE + column] = pixel
    channels = ["rgb".index(letter) for letter in config.colour_order]
    pick = itemgetter(*(pixel * 3 + channel for pixel in source for channel in channels))
    # Rounded up, so that turning the brightness down never puts a faint square out.
    levels = bytes(min(255, -(-level * config.brightness // 100)) for level in range(256))
    return pick, levels


def along_strip(frame: bytes, config: MatrixConfig) -> bytes:
    pick, levels = _tables(config)
    return bytes(pick(frame)).translate(levels)


def adalight(pixels: bytes) -> bytes:
    return b"Ada" + COUNT + pixels


def awa(pixels: bytes) -> bytes:
    mixed = sum((int.from_bytes(pixels) ^ POSITIONS).to_bytes(len(pixels))) % 255
    checks = sum(pixels) % 255, sum(accumulate(pixels)) % 255, 0xAA if mixed == 0x41 else mixed
    return b"Awa" + COUNT + pixels + bytes(checks)
