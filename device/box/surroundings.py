"""What the command that runs the box knows of the computer around it."""

from collections.abc import Callable
from typing import NamedTuple

from device.files.backups.layout import Home
from device.network.messages import Keeper
from hal.config import MatrixConfig
from hal.parts import PicoOutcome


def _no_pico(_: MatrixConfig) -> PicoOutcome:
    return PicoOutcome.NONE


class Surroundings(NamedTuple):
    """The defaults suit a simulated box."""

    home: Home | None = None
    """Without one, the settings file is taken to be in the data folder."""
    switching_on: str = ""
    """The same for as long as the computer stays on. If empty, every start is a new night."""
    set_up_pico: Callable[[MatrixConfig], PicoOutcome] = _no_pico
    keeper: Keeper | None = None
    """Of the network. Without one, the box leaves the network to its computer."""


SIMULATED = Surroundings()
