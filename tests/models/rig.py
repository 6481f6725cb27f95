"""The real drivers over mock pins, a model of the OLED, and the firmware on MicroPython."""

from contextlib import ExitStack
from time import monotonic, sleep
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hal.config import HardwareConfig
from hal.gestures import SETTLE
from hal.parts import BLANK_OLED, MonotonicClock, orient
from hal.pi import buttons, open_hardware
from tests.models.oled import Gpio, OledChip, SmBus, SpiDev
from tests.models.pico import Pico, capped, until
from tests.models.switches import Switches

__all__ = ["Rig", "capped", "until"]

REFERENCE_BUILD = HardwareConfig()


class WatchedPin(MockPWMPin):
    """Tells of each write."""

    def __init__(self, factory, info):
        super().__init__(factory, info)
        self.on_write = None

    def _set_state(self, value):
        super()._set_state(value)
        if self.on_write:
            self.on_write(value)


class Rig:
    """`with Rig() as rig:` gives `rig.hardware` with every part connected and blank.

    `pico=False` leaves the matrix unplugged, and needs no MicroPython. With a virtual `clock`,
    call only `buttons.wait(0)`, and move the clock on 20 ms between presses of one button.
    Other keywords replace a seam of `open_hardware`.
    """

    def __init__(self, config=REFERENCE_BUILD, *, pico=True, clock=None, **seams):
        self.config = config
        self.pins = MockFactory(pin_class=WatchedPin)
        self.switches = Switches()
        self.gpio = Gpio()
        self.chip = OledChip(config.display.controller, config.display.address)
        self.pico = None
        self.ports = []
        self.sounds = []
        """Each time the buzzer's pin was driven up: the frequency and the duty."""
        if config.pins.buzzer is not None:
            self.buzzer_pin = self.pins.pin(config.pins.buzzer)
            self.buzzer_pin.on_write = self._hear
        if config.display.bus == "spi":
            self.wire_reset()
        self._wants_pico = pico
        self._clock = clock or MonotonicClock()
        self._released_at = {}
        self._real_time = clock is None
        self._seams = {
            "claim": self.switches.claim,
            "pin_factory": lambda: self.pins,
            "gpio": lambda: self.gpio,
            "i2c": lambda address: SmBus(self.chip).under_luma(address),
            "spi": lambda: SpiDev(self.chip, lambda: self.gpio.levels[config.pins.dc]),
            "scan": lambda: list(self.ports),
        } | seams

    def __enter__(self):
        # A start that fails, or is skipped for want of MicroPython, must leave no patch behind.
        with ExitStack() as undo:
            if not self._real_time:  # a press then takes no time at all
                undo.enter_context(patch.object(buttons, "GLITCH", 0))
            if self._wants_pico:
                self.plug_pico()
            undo.callback(lambda: self.pico and self.pico.unplug())
            self.hardware = open_hardware(self.config, clock=self._clock, **self._seams)
            undo.callback(self.hardware.close)
            self.hardware.oled.show(BLANK_OLED)
            if self.pico and self.config.matrix.enabled:
                until(lambda: self.hardware.matrix.working, "a working matrix")
            self.settle()
            self.drain()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *error):
        self._undo.close()

    def wire_reset(self):
        """The Pi pulls GPIO25 down from boot, so such a module starts out held in reset."""
        self.chip.reset_line(False)
        self.gpio.wired[self.config.pins.reset] = self.chip.reset_line

    def plug_pico(self, speed=1):
        self.pico = Pico(speed)
        self.ports = [self.pico.port]

    def unplug_pico(self):
        self.ports = []
        self.pico.unplug()
        self.pico = None

    def hold(self, button):
        self._wait_to_settle(button)
        self._move(button, closed=True)

    def release(self, button):
        self._move(button, closed=False)
        self._released_at[button] = monotonic()

    def press(self, button):
        self.hold(button)
        self.release(button)

    def drain(self):
        """Drops unread presses, and the early wakes that parts cause by coming and going."""
        for _ in range(8):
            self.hardware.buttons.wait(0)

    def settle(self):
        """Waits until the latest frames are on the glass and the LEDs. Tunes play on."""
        _, panel, oled, matrix, _ = self.hardware
        until(lambda: panel.idle and oled.idle and matrix.idle, "idle drivers")
        if self.pico and matrix.sent:
            until(lambda: self.pico.leds == capped(matrix.sent), "the LEDs showing what was sent")

    def oled_frame(self):
        """The controller's memory. `chip.glass()` is what a person would see."""
        return self.chip.frame()

    def led_frame(self):
        """The LEDs as a picture. Over the current cap it is `capped(frame)`."""
        config, leds, picture = self.config.matrix, self.pico.leds, bytearray()
        for pixel in range(256):
            column, row = orient(pixel % 16, pixel // 16, config.rotation, config.mirror)
            led = row * 16 + (15 - column if config.serpentine and row % 2 else column)
            picture += leds[led * 3 : led * 3 + 3]
        return bytes(picture)

    def _hear(self, level):
        if level:
            self.sounds.append((self.buzzer_pin.frequency, level))

    def _wait_to_settle(self, button):
        if self._real_time:
            sleep(max(0.0, self._released_at.get(button, 0.0) + SETTLE + 0.001 - monotonic()))

    def _move(self, button, closed):
        """Returns once the change has lasted long enough to count."""
        self.switches.move(getattr(self.config.pins, button), closed, self._clock.now())
        sleep(2 * buttons.GLITCH)
