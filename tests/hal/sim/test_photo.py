from math import hypot
from random import Random

import pytest

from hal.parts import BLANK_MATRIX, BLANK_OLED
from hal.sim.photo import COMPACT, TRUE_SIZES, photo, screen_colours


def seen(*led, brightness=100):
    return tuple(screen_colours(bytes(led), brightness))


@pytest.mark.parametrize("layout", [COMPACT, TRUE_SIZES])
def test_every_oled_pixel_is_where_the_frame_puts_it(layout):
    frame = Random(1).randbytes(1024)
    picture = photo(frame, BLANK_MATRIX, layout)
    (left, top), zoom = layout.oled_at, layout.zoom
    for y in range(64):
        for x in range(128):
            level = 255 * (frame[y // 8 * 128 + x] >> y % 8 & 1)
            assert picture.getpixel((left + x * zoom, top + y * zoom)) == (level,) * 3


@pytest.mark.parametrize("layout", [COMPACT, TRUE_SIZES])
def test_leds_run_row_by_row_from_the_north_west(layout):
    frame = Random(2).randbytes(768)
    picture = photo(BLANK_OLED, frame, layout)
    (left, top), pitch = layout.matrix_at, layout.pitch
    for led in range(256):
        row, column = divmod(led, 16)
        centre = (left + column * pitch + pitch // 2, top + row * pitch + pitch // 2)
        assert picture.getpixel(centre) == seen(*frame[led * 3 : led * 3 + 3])


def test_at_true_sizes_a_160_mm_matrix_stands_beside_an_oled_of_2_42_inches():
    millimetres = 160 / TRUE_SIZES.matrix_size[0]
    assert hypot(*TRUE_SIZES.oled_size) * millimetres / 25.4 == pytest.approx(2.42, rel=0.01)


def test_a_hidden_tile_is_dim_blue_and_the_cursor_is_white():
    red, green, blue = seen(0, 0, 3)
    assert (red, green, red) == seen(0, 0, 0)
    assert 60 < blue < 100
    assert seen(48, 48, 48) == (255, 255, 255)


def test_brightness_lifts_dim_colours_and_keeps_the_hue_of_bright_ones():
    assert seen(0, 0, 3, brightness=10) < seen(0, 0, 3) < seen(0, 0, 3, brightness=400)
    assert seen(48, 20, 0, brightness=400) == seen(48, 20, 0)


def test_a_photo_leaves_no_trace_in_the_next():
    dark = photo(BLANK_OLED, BLANK_MATRIX).tobytes()
    assert photo(b"\xff" * 1024, b"\x30" * 768).tobytes() != dark
    assert photo(BLANK_OLED, BLANK_MATRIX).tobytes() == dark
