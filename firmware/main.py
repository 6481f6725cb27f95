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
TRUSTED_AFTER = 3  # good frames in a row

HEADER = b"Awa\x00\xff\xaa"  # the LEDs less one, high byte first, and a check on that
PIXELS = LEDS * 3
FRAME = len(HEADER) + PIXELS + 3
HELLO = b"Awa\x2a\xa2\x15"
GREETING = b"Awa driver Tavernbox 2\r\n"
KNOCK = b"\r\x03"  # the first thing that mpremote sends


# The three loops over every level are compiled to machine code. In them `ptr8` is a buffer with
# no bounds check, and `int()` turns a global into a machine word.


@micropython.viper
def checks_agree(body: ptr8) -> bool:  # noqa: F821
    """`body` is a frame less its header: the pixels, then three check bytes."""
    end = int(PIXELS)
    plain = running = mixed = 0
    for index in range(end):
        level = body[index]
        plain += level
        running += plain
        mixed += level ^ (index & 255)
    mixed %= 255
    if mixed == 0x41:
        mixed = 0xAA
    return body[end] == plain % 255 and body[end + 1] == running % 255 and body[end + 2] == mixed


@micropython.viper
def put_green_first(pixels: ptr8, grb: ptr8) -> int:  # noqa: F821
    """Returns the sum of all the levels."""
    total = 0
    for red in range(0, int(PIXELS), 3):
        grb[red] = pixels[red + 1]
        grb[red + 1] = pixels[red]
        grb[red + 2] = pixels[red + 2]
        total += pixels[red] + pixels[red + 1] + pixels[red + 2]
    return total


@micropython.viper
def dim(levels: ptr8, allowed: int, total: int):  # noqa: F821
    for index in range(int(PIXELS)):
        levels[index] = levels[index] * allowed // total


def show(strip, pixels):
    """Too bright a picture is dimmed as a whole, so that its colours stay."""
    total = put_green_first(pixels, strip.buf)
    if total > MAX_TOTAL:
        dim(strip.buf, MAX_TOTAL, total)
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

    def read_message(self, trusted):
        """Reads what should follow a good frame, a hello or a frame, and returns its length.

        A trusted host's frame is read in one call, which is most of this firmware's speed. That
        call has no timeout: if the frame is cut short, only more bytes or the watchdog end it.
        """
        received = self.read(len(HEADER))
        if received < len(HEADER) or not self.ends_with(HEADER):
            return received
        self._bytes[: len(HEADER)] = HEADER
        self._count = len(HEADER)
        if not trusted:
            return received + self.read(FRAME)
        self._count += self._stream.readinto(memoryview(self._bytes)[len(HEADER) :])
        return self._count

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
        body = frame[len(HEADER) :]
        return body[:PIXELS] if frame.startswith(HEADER) and checks_agree(body) else None


def serve(strip):
    """Returns when mpremote knocks."""
    inbox = Inbox()
    watchdog = None  # it can never be stopped, so it waits for the first frame
    shown_at = None  # None while there is no host
    good_frames = 0  # in a row, with nothing but hellos between them
    paused = True
    while True:
        if watchdog:
            watchdog.feed()
        # Read no further than a knock: what follows one is meant for the prompt.
        listening = paused and shown_at is None
        if good_frames:
            received = inbox.read_message(trusted=good_frames >= TRUSTED_AFTER)
        else:
            received = inbox.read(len(KNOCK) if listening else FRAME)
        paused = not received
        if listening and received == len(KNOCK) and inbox.ends_with(KNOCK):
            if watchdog:
                machine.reset()
            return
        # Pixels can spell a hello too, so one counts only before a pause or between frames.
        between_frames = good_frames and received == len(HELLO)
        if (paused or between_frames) and inbox.ends_with(HELLO):
            inbox.clear()
            sys.stdout.buffer.write(GREETING)
        elif pixels := inbox.take_pixels():
            show(strip, pixels)
            shown_at = time.ticks_ms()
            good_frames = min(good_frames + 1, TRUSTED_AFTER)
            watchdog = watchdog or machine.WDT(timeout=WATCHDOG_MS)
        elif received:
            good_frames = 0
        if shown_at is not None and time.ticks_diff(time.ticks_ms(), shown_at) > HOST_GONE_MS:
            show(strip, bytes(PIXELS))
            shown_at = None
            good_frames = 0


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
