"""Games that are not the box's own, listed in it for the length of a test."""

import sys
from pathlib import Path

from device import games
from device.box.owner import preferences

EXAMPLES = Path(__file__).parents[2] / "docs" / "example"


def list_the_example(monkeypatch, id, folder=EXAMPLES):
    """It takes the first place in the list."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(folder)])
    listed = (id, *(other for other in games.GAMES if other != id))
    monkeypatch.setattr(games, "GAMES", listed)
    monkeypatch.setattr(preferences, "GAMES", listed)
    games.load(id)
    return sys.modules[f"device.games.{id}.game"]
