"""The decks in the owner's folder: imported into the store soon after the start, and told of."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from device import games
from device.box import text
from device.box.owner.drop_folder import DropFolder, News
from device.box.owner.preferences import Preferences
from device.files.decks.dropped import read_if_changed
from device.files.decks.ledger import Finding, Ledger
from device.files.settings.model import Problem
from device.files.settings.stored import not_stored
from device.language import Viewer
from device.session.view import Words
from device.store.store import Store


class Decks:
    """`warn` is given the settings that name a deck which the box does not have."""

    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        drop_folder: DropFolder,
        warn: Callable[[Sequence[Problem]], None],
    ) -> None:
        self._store, self._preferences = store, preferences
        self._drop_folder, self._warn = drop_folder, warn
        for said in Ledger(store).untold():
            self._add_news(said, said)

    def set_aside_the_damaged(self) -> None:
        """Before the folder is read, so that their files bring them back."""
        for game in games.GAMES:
            for option in games.cover(game).options:
                if option.shelf:
                    shelf = self._store.shelf(option.shelf)
                    for name in shelf.names():
                        shelf.get(name, option.contents)

    def start_reading(self, folder: Path | None) -> None:
        if folder:
            language = self._preferences.settings.venue.language
            read = partial(read_if_changed, folder, Ledger(self._store).memory(), language)
            self._drop_folder.scan("deck importer", read, self._take_in)
        else:
            self._take_in(None)

    def _take_in(self, findings: list[Finding] | None) -> None:
        """A deck that the settings name, and that is not stored by now, is not coming."""
        ledger, settings = Ledger(self._store), self._preferences.settings
        if findings is not None:
            owner = Viewer(language=settings.library.catalogue(settings.venue.language))
            # A deck's news cannot be worked out again, so its words are stored in the same commit.
            with self._store.db.transaction():
                news = ledger.follow(findings)
                ledger.note_as_untold(map(owner.word, news))
            for said in news:
                self._add_news(said, owner.word(said))
        self._warn(not_stored(settings, self._store.shelf))

    def _add_news(self, said: str, stored: str) -> None:
        note = partial(Ledger(self._store).note_as_told, stored)
        self._drop_folder.news.append(News(Words(text.DECK(), said, "cards/cover"), note))
