from random import Random

import pytest

from hal.config import MatrixConfig
from hal.pi.strip import adalight, along_strip, awa


def lit(x, y, **settings):
    frame = bytearray(768)
    frame[(y * 16 + x) * 3] = 9
    return along_strip(bytes(frame), MatrixConfig(**settings)).index(9) // 3


@pytest.mark.parametrize(
    ("settings", "led"),
    [
        ({}, 29),
        ({"serpentine": False}, 18),
        ({"mirror": True}, 18),
        ({"rotation": 90}, 46),
        ({"rotation": 180}, 237),
        ({"rotation": 270}, 222),
        ({"rotation": 90, "mirror": True}, 209),
    ],
)
def test_wiring_rotation_and_mirroring_move_a_pixel_to_its_led(settings, led):
    assert lit(2, 1, **settings) == led


@pytest.mark.parametrize(("order", "sent"), [("rgb", "123"), ("grb", "213"), ("brg", "312")])
def test_colours_go_out_in_the_order_set(order, sent):
    assert along_strip(b"123" * 256, MatrixConfig(colour_order=order)) == sent.encode() * 256


@pytest.mark.parametrize(("percent", "levels"), [(10, [0, 1, 10]), (400, [0, 4, 255])])
def test_brightness_neither_overflows_nor_puts_a_faint_colour_out(percent, levels):
    frame = bytes([0, 1, 100]) * 256
    assert along_strip(frame, MatrixConfig(brightness=percent)) == bytes(levels) * 256


def test_an_adalight_frame_counts_the_leds_less_one():
    assert adalight(bytes(768)) == bytes.fromhex("41 64 61 00 FF AA") + bytes(768)


def test_no_adalight_level_is_a_wled_command_and_none_moves_far():
    commands = {*range(0xB0, 0xB8), 0xC9, *b"AIvlLoO{"}
    for level, sent in enumerate(adalight(bytes(range(256)) * 3)[6:262]):
        assert sent not in commands
        assert abs(sent - level) <= (4 if 0xB0 <= level <= 0xB7 else level in commands)


def test_awa_check_bytes_follow_the_protocol_byte_by_byte():
    escaped = False
    for seed in range(400):
        pixels = Random(seed).randbytes(768)
        first = second = third = 0
        for index, byte in enumerate(pixels):
            first = (first + byte) % 255
            second = (second + first) % 255
            third = (third + (byte ^ index % 256)) % 255
        escaped |= third == 0x41
        checks = bytes((first, second, 0xAA if third == 0x41 else third))
        assert awa(pixels) == b"Awa\x00\xff\xaa" + pixels + checks
    assert escaped
