"""Tells the owner what came of the deck files on the SD card."""

from pathlib import Path
from types import SimpleNamespace

from device.box import words
from device.box.table import Table
from device.decks.dropped import DroppedDecks
from device.engine.scenes import Beat


class Drops:
    """The dropped decks' news, as cards for the screen."""

    def __init__(self, table: Table, folder: Path) -> None:
        self._decks = DroppedDecks(table.store, folder, table.hardware.buttons.interrupt)
        self.thread = SimpleNamespace(join=self._decks.wait)

    def results(self) -> list[Beat]:
        return [Beat(words.DECK, sentence) for sentence in self._decks.results()]
