"""A picture as bytes for the LED board: along the strip, then in an AWA or Adalight frame."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, count
from operator import itemgetter

from hal.config import MatrixConfig
from hal.parts import MATRIX_SIDE, orient

LEDS = MATRIX_SIDE * MATRIX_SIDE
HIGH, LOW = divmod(LEDS - 1, 256)
COUNT = bytes((HIGH, LOW, HIGH ^ LOW ^ 0x55))
WLED_COMMANDS = b"AILOlov{\xc9" + bytes(range(0xB0, 0xB8))
"""What WLED obeys outside a frame, as it is when it starts or loses a byte in the middle of one.
The worst are 0xB0 to 0xB7, which change its baud rate until it is restarted."""


def _nearest_harmless(command: int) -> int:
    outward = (command + side * step for step in count(1) for side in (-1, 1))
    return next(level for level in outward if level not in WLED_COMMANDS)


AVOID_COMMANDS = bytes.maketrans(WLED_COMMANDS, bytes(map(_nearest_harmless, WLED_COMMANDS)))


# Making these takes far longer than using them, and they are used 30 times a second.
@lru_cache(maxsize=1)
def _tables(config: MatrixConfig) -> tuple[Callable[[bytes], tuple[int, ...]], bytes]:
    source = [0] * LEDS
    for pixel in range(LEDS):
        y, x = divmod(pixel, MATRIX_SIDE)
        column, row = orient(x, y, config.rotation, config.mirror)
        if config.serpentine and row % 2:
            column = MATRIX_SIDE - 1 - column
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
    """Each level that is also a WLED command goes out as the nearest one that is not."""
    return b"Ada" + COUNT + pixels.translate(AVOID_COMMANDS)


def awa(pixels: bytes) -> bytes:
    mixed = sum(level ^ (index & 255) for index, level in enumerate(pixels)) % 255
    checks = sum(pixels) % 255, sum(accumulate(pixels)) % 255, 0xAA if mixed == 0x41 else mixed
    return b"Awa" + COUNT + pixels + bytes(checks)
