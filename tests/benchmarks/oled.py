"""How long the OLED's bus is busy with a frame of ours, beside stock luma's `display()`.

The frames are those of recorded games. The time is reckoned from the bytes, each I2C transfer's
address and control byte included.
"""

import warnings
from contextlib import ExitStack
from itertools import groupby
from statistics import mean
from unittest.mock import patch

import luma.oled.device
from luma.core.interface.serial import i2c
from PIL import Image

from hal.config import DisplayConfig
from hal.pi.panel import Panel
from tests.benchmarks.figure import Figure

CONTROLLER = "ssd1306"
BYTE_MS = 9 / 400
"""Eight bits and an acknowledgement at 400 kHz."""
LUMA = "stock luma display()"


def as_image(frame):
    columns = b"".join(frame[x::128][::-1] for x in range(128))
    return Image.frombytes("1", (64, 128), columns).transpose(Image.Transpose.ROTATE_90)


class Tally:
    """An SMBus that only counts the bytes."""

    total = 0

    def write_i2c_block_data(self, address, control, block):
        self.total += 2 + len(block)

    def i2c_rdwr(self, message):
        self.total += 1 + len(message)


class StockLuma(ExitStack):
    """luma with a bus that it opened itself, which is when it uses its large transfers."""

    def __init__(self, controller):
        super().__init__()
        self.enter_context(warnings.catch_warnings(action="ignore", category=DeprecationWarning))
        self._tally = Tally()
        with patch("smbus2.SMBus", lambda port: self._tally), patch("atexit.register"):
            self.bus = i2c()
            self.display = getattr(luma.oled.device, controller)(self.bus).display

    def bytes_for(self, image):
        return self.bytes_of(self.display, image)

    def bytes_of(self, send, *arguments):
        self._tally.total = 0
        send(*arguments)
        return self._tally.total


def compare(recorded):
    changed = [next(same) for _, same in groupby(recorded, key=lambda record: record[0])]
    with StockLuma(CONTROLLER) as stock:
        whole = stock.bytes_for(as_image(changed[0][0]))
        draw = Panel(DisplayConfig(CONTROLLER)).draw
        costs = [
            (stock.bytes_of(draw, stock.bus, frame, False, 200), cause) for frame, cause in changed
        ]
    del costs[0]  # it carries the set-up, which luma sends when it is built

    def on_the_bus(name, cost, at_most=None):
        name = f"OLED bus time at 400 kHz (reckoned), {name}"
        return Figure(name, LUMA, [cost * BYTE_MS], [whole * BYTE_MS], "ms", at_most)

    return [
        on_the_bus("a changed frame", mean(cost for cost, _ in costs)),
        on_the_bus("an arrow press", mean(cost for cost, cause in costs if cause)),
        on_the_bus("the worst frame", max(cost for cost, _ in costs), 1),
    ]


def figures() -> list[Figure]:
    from tests.benchmarks.recording import recorded_frames

    return compare(recorded_frames())
