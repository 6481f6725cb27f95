from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hal.config import DisplayConfig
from hal.pi.panel import Panel
from tests.benchmarks.oled import StockLuma, as_image
from tests.models.oled import OledChip, SmBus

CONTROLLERS = ["ssd1306", "ssd1309", "sh1106"]


@st.composite
def changes(draw):
    """Stripes of every spacing, since the gaps decide how a page is cut into windows."""
    start, step = draw(st.integers(0, 1023)), draw(st.integers(1, 140))
    return range(start, draw(st.integers(start, 1024)), step), draw(st.integers(1, 255))


def started(controller, frame):
    chip = OledChip(controller)
    draw = partial(Panel(DisplayConfig(controller)).draw, SmBus(chip).under_luma(chip.address))
    draw(frame, False, 200)
    return chip, draw


def cost(chip, draw, frame):
    before = chip.bus_bytes
    draw(bytes(frame), False, 200)
    return chip.bus_bytes - before


def luma_cost(controller):
    with StockLuma(controller) as luma:
        return luma.bytes_for(as_image(bytes(1024)))


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_any_change_arrives_whole_and_never_costs_more_than_stock_luma(controller):
    stock = luma_cost(controller)

    @settings(derandomize=True, max_examples=40, deadline=None, database=None)
    @given(st.lists(st.lists(changes(), max_size=3), max_size=4))
    def replay(frames):
        frame = bytearray(Random(1).randbytes(1024))
        chip, draw = started(controller, bytes(frame))
        for edits in [*frames, [(range(1024), 255)]]:
            for places, bits in edits:
                for place in places:
                    frame[place] ^= bits
            assert cost(chip, draw, frame) <= stock
            assert chip.glass() == frame

    replay()


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_an_unchanged_frame_costs_nothing(controller):
    assert cost(*started(controller, bytes(1024)), bytes(1024)) == 0


@pytest.mark.parametrize("controller", CONTROLLERS)
@pytest.mark.parametrize("row", range(1, 6))
def test_a_cursor_move_costs_under_a_tenth_of_stock_luma(controller, row):
    def cursor(top):
        column = (0x3FF << top).to_bytes(8, "little")
        return b"".join(bytes([bits] * 6).ljust(128, b"\0") for bits in column)

    assert cost(*started(controller, cursor(3)), cursor(3 + row * 10)) < luma_cost(controller) / 10


def test_changes_at_both_ends_of_a_page_leave_out_the_middle():
    frame = bytearray(1024)
    frame[0] = frame[127] = 1
    assert cost(*started("ssd1309", bytes(1024)), frame) == 2 * 11
