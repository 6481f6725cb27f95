"""The pin header: gpiozero for the buttons and the buzzer, and rpi-lgpio for the OLED's lines."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any

from hal.pi.board import header_chip

_importing = Lock()


class Header:
    """Opens the gpiozero pin factory on first use, and closes it when its last user leaves."""

    def __init__(self, open_factory: Callable[[], Any]) -> None:
        self._open_factory = open_factory
        self._factory: Any = None
        self._users = 0
        self._lock = Lock()

    def join(self) -> None:
        self._users += 1

    def pin(self, number: int) -> Any:
        with self._lock:
            if self._factory is None:
                self._factory = self._open_factory()
            return self._factory.pin(number)

    def leave(self) -> None:
        with self._lock:
            self._users -= 1
            if not self._users and self._factory is not None:
                self._factory.close()
                self._factory = None


def lgpio_factory() -> Any:
    chip = _chip()
    _import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip)


def rpi_gpio() -> Any:
    """rpi-lgpio's `RPi.GPIO`, through which luma drives pins, aimed at the header's chip."""
    os.environ["RPI_LGPIO_CHIP"] = str(_chip())
    _import_lgpio()
    from RPi import GPIO

    GPIO.setmode(GPIO.BCM)
    return GPIO


def _chip() -> int:
    """lgpio's own error would not say why a chip cannot be opened."""
    chip = header_chip()
    if chip is None:
        raise OSError("no GPIO chip of a Raspberry Pi was found")
    os.close(os.open(f"/dev/gpiochip{chip}", os.O_RDWR))
    return chip


def _import_lgpio() -> None:
    """The import makes a pipe in the working directory, which may not be writable."""
    from tempfile import TemporaryDirectory

    with _importing:
        if "lgpio" in sys.modules:
            return
        try:
            home = os.getcwd()
        except OSError:
            home = "/"
        with TemporaryDirectory() as scratch:
            os.chdir(scratch)
            try:
                import lgpio  # noqa: F401
            finally:
                os.chdir("/")
                with suppress(OSError):  # `sudo -u` can start us where we may not return
                    os.chdir(home)
