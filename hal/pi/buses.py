"""The wires to the OLED: luma's I2C or SPI interface, and the reset line."""

from collections.abc import Callable
from contextlib import suppress
from time import sleep
from typing import Any, Protocol

from hal.config import HardwareConfig

I2C_DEVICE = "/dev/i2c-1"
SPI_DEVICE = "/dev/spidev0.0"
SPI_HERTZ = 4_000_000
"""Half of luma's default, to suit the SH1106 and long leads. A whole frame still takes 2 ms."""
RESET_HOLD = 0.01
RESET_RECOVERY = 0.1
"""The controllers need microseconds, but many modules have a capacitor on the line."""


class Bus(Protocol):
    """What luma calls a serial interface."""

    def command(self, *codes: int) -> None: ...

    def data(self, columns: list[int]) -> None: ...

    def cleanup(self) -> None: ...


def open_i2c(address: int) -> Bus:
    from luma.core.interface.serial import i2c

    bus: Bus = i2c(port=1, address=address)
    return bus


def open_spidev() -> Any:
    import spidev

    return spidev.SpiDev()


class Wires:
    """Opens the bus that the settings name, and resets the module on it."""

    def __init__(
        self,
        config: HardwareConfig,
        gpio: Callable[[], Any],
        i2c: Callable[[int], Bus],
        spi: Callable[[], Any],
    ) -> None:
        self._config = config
        self._gpio = gpio
        self._i2c = i2c
        self._spi = spi
        self.is_spi = config.display.bus == "spi"

    def open(self) -> Bus:
        """On SPI, luma also resets the module."""
        if not self.is_spi:
            return self._i2c(self._config.display.address)
        from luma.core.interface.serial import spi

        bus: Bus = spi(
            self._spi(),
            self._gpio(),
            bus_speed_hz=SPI_HERTZ,
            gpio_DC=self._config.pins.dc,
            gpio_RST=self._config.pins.reset,
            reset_hold_time=RESET_HOLD,
            reset_release_time=RESET_RECOVERY,
        )
        return bus

    def reset_i2c_module(self) -> None:
        """luma's I2C knows of no reset line. Four-pin modules have none, so this may fail."""
        pins = self._config.pins
        if pins.reset in pins._replace(reset=-1, dc=-1):
            return  # the pin was given to a button or the buzzer
        with suppress(Exception):
            gpio = self._gpio()
            gpio.setup(pins.reset, gpio.OUT)
            gpio.output(pins.reset, gpio.LOW)
            sleep(RESET_HOLD)
            gpio.output(pins.reset, gpio.HIGH)
            sleep(RESET_RECOVERY)
