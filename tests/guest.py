"""The first release's Tally, loaded in place of ours, as a game that somebody else wrote."""

import sys
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import device.games

PACKAGE = "device.games.tally"
FOLDER = Path(__file__).parent / "frozen" / "guest" / "tally"


@contextmanager
def released_tally():
    """Its own imports say device.games.tally, so that is the name it must have."""
    device.games.load("tally")
    ours = _take_out()
    try:
        spec = spec_from_file_location(PACKAGE, FOLDER / "__init__.py")
        sys.modules[PACKAGE] = device.games.tally = module_from_spec(spec)
        spec.loader.exec_module(device.games.tally)
        yield device.games.load("tally")
    finally:
        _take_out()
        sys.modules.update(ours)
        device.games.tally = ours[PACKAGE]


def _take_out():
    names = [name for name in sys.modules if f"{name}.".startswith(f"{PACKAGE}.")]
    return {name: sys.modules.pop(name) for name in names}
