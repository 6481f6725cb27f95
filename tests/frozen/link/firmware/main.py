"""Tavernbox's matrix board: AWA frames in by USB, 256 WS2812B LEDs out. MicroPython, on a Pico.

Flash it with:  mpremote cp firmware/main.py :main.py + reset
"""

import select
import sys
import time

import machine
import micropython
from neopixel import NeoPixel

DATA_PIN = 2
LEDS = 256
MAX_MILLIAMPS = 1500
CHANNEL_MILLIAMPS = 20  # one colour of one LED at 255
DARK_MILLIAMPS = 1  # one LED that is powered but dark
MAX_TOTAL = (MAX_MILLIAMPS - LEDS * DARK_MILLIAMPS) * 255 // CHANNEL_MILLIAMPS

HOST_GONE_MS = 3000
WATCHDOG_MS = 5000
PAUSE_MS = 20

HEADER = b"Awa\x00\xff\xaa"  # the LEDs less one, high byte first, and a check on that
PIXELS = LEDS * 3
FRAME = len(HEADER) + PIXELS + 3
HELLO = b"Awa\x2a\xa2\x15"
GREETING = b"Awa driver Tavernbox 1\r\n"
KNOCK = b"\r\x03"  # the first thing that mpremote sends


def checks(pixels):
    plain = running = mixed = 0
    for index in range(PIXELS):
        level = pixels[index]
        plain += level
        running += plain
        mixed += level ^ (index & 255)
    mixed %= 255
    return bytes((plain % 255, running % 255, 0xAA if mixed == 0x41 else mixed))


def show(strip, pixels):
    """Too bright a picture is dimmed as a whole, so that its colours stay."""
    total = sum(pixels)
    if total > MAX_TOTAL:
        pixels = bytes(level * MAX_TOTAL // total for level in pixels)
    grb = strip.buf
    for red in range(0, PIXELS, 3):
        grb[red] = pixels[red + 1]
        grb[red + 1] = pixels[red]
        grb[red + 2] = pixels[red + 2]
    strip.write()


class Inbox:
    """The last frame's worth of bytes from the host.

    Every header in it gets its turn at the front, even one inside a frame that looked whole,
    so nothing that came before a good frame can hide it.
    """

    def __init__(self):
        self._bytes = bytearray(FRAME)
        self._count = 0
        self._stream = sys.stdin.buffer
        self._poll = select.poll()
        self._poll.register(sys.stdin, select.POLLIN)

    def read(self, most):
        """Returns how many bytes came before a pause, a full inbox or `most`."""
        ready, read, inbox, one = self._poll.ipoll, self._stream.readinto, self._bytes, bytearray(1)
        start = count = self._count
        end = min(FRAME, start + most)
        # A byte at a time: a longer read would block for ever on a frame that was cut short.
        while count < end:
            for _ in ready(PAUSE_MS):
                read(one)
                inbox[count] = one[0]
                count += 1
                break
            else:
                break
        self._count = count
        return count - start

    def ends_with(self, ending):
        return self._bytes[max(0, self._count - len(ending)) : self._count] == ending

    def clear(self):
        self._count = 0

    def take_pixels(self):
        """The pixels of an undamaged frame, or None. Makes room when the inbox is full."""
        if self._count < FRAME:
            return None
        frame = bytes(self._bytes)
        following = frame.find(HEADER, 1)
        rest = frame[following if following > 0 else -len(HEADER) :]
        self._bytes[: len(rest)] = rest
        self._count = len(rest)
        pixels = frame[len(HEADER) : -3]
        return pixels if frame.startswith(HEADER) and frame[-3:] == checks(pixels) else None


def serve(strip):
    """Returns when mpremote knocks."""
    inbox = Inbox()
    watchdog = None  # it can never be stopped, so it waits for the first frame
    shown_at = None  # None while there is no host
    paused = True
    while True:
        if watchdog:
            watchdog.feed()
        # Read no further than a knock: what follows one is meant for the prompt.
        listening = paused and shown_at is None
        received = inbox.read(len(KNOCK) if listening else FRAME)
        paused = not received
        if listening and received == len(KNOCK) and inbox.ends_with(KNOCK):
            if watchdog:
                machine.reset()
            return
        if paused and inbox.ends_with(HELLO):
            inbox.clear()
            sys.stdout.buffer.write(GREETING)
        pixels = inbox.take_pixels()
        if pixels:
            show(strip, pixels)
            shown_at = time.ticks_ms()
            watchdog = watchdog or machine.WDT(timeout=WATCHDOG_MS)
        elif shown_at is not None and time.ticks_diff(time.ticks_ms(), shown_at) > HOST_GONE_MS:
            show(strip, bytes(PIXELS))
            shown_at = None


def main():
    micropython.kbd_intr(-1)  # from here on a 3 is a colour level, not Ctrl-C
    strip = NeoPixel(machine.Pin(DATA_PIN), LEDS)
    try:
        show(strip, bytes(PIXELS))  # the LEDs keep their colours through our reset
        serve(strip)
    finally:
        micropython.kbd_intr(3)
        show(strip, bytes(PIXELS))


if __name__ == "__main__":
    main()
