"""The machine as people at the table meet it: buttons, glass, LEDs and a buzzer."""

from base64 import b64decode

from hal.config import Pins
from tests.models.oled import OledChip

PRESS = 0.1
GLANCE = 0.2


class Tabletop:
    """Every time here is on the machine's clock."""

    def __init__(self, machine):
        self._machine = machine
        self._oled = OledChip()
        self.seen = set()
        """Every picture that the glass has shown since the last press."""
        self.now = self.buzzer_cycles = 0
        self.leds = {}

    @property
    def glass(self):
        return self._oled.glass()

    def press(self, button):
        self.wait(0)
        self.seen = {self.glass}
        self._machine.ask("press", getattr(Pins(), button), PRESS)

    def wait(self, seconds):
        report = self._machine.ask("observe", seconds)
        self.now, self.buzzer_cycles, self.leds = map(report.get, ("now", "buzzer_cycles", "leds"))
        self._oled.views = []
        self._oled.overhear(b64decode(report["oled_bus"]))
        self.seen.update(glass for glass, _ in self._oled.views)

    def until(self, condition, what, within=60):
        self.wait(0)
        end = self.now + within
        while not condition():
            assert self.now < end, f"waited {within} s in vain for {what}"
            self.wait(GLANCE)

    def plug_pico(self, plugged, flashed=True):
        self._machine.ask("plug_pico", plugged, flashed)

    def plug_oled(self, plugged):
        self._machine.run(f"echo {plugged:d} >/sys/kernel/debug/header/oled_plugged")
        if not plugged:
            self.wait(0)
            self._oled.brown_out()
