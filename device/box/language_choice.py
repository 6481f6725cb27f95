"""Which language the box is speaking: the venue's, or the one that the table picked."""

from collections.abc import Iterator
from contextlib import contextmanager

from device.box.owner.preferences import Preferences
from device.language.names import ENGLISH, code_of
from device.store import keys
from device.store.store import Store


class LanguageChoice:
    """The venue's language, and the table's pick, which is kept apart from the saves."""

    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store, self._preferences = store, preferences
        self._library = preferences.settings.library
        self.names = self._library.names
        """By code, each in its own name."""
        self.is_picked = False
        """Whoever is at the table now has had their say."""
        self._strangers = self._owner_is_here = False
        self._pick = store.recall(keys.TABLE_LANGUAGE, "")
        self.spoken = ""
        self.speak(self.of_the_table)

    def follow_the_library(self) -> None:
        """A language file has come, changed or gone."""
        self._library = self._preferences.settings.library
        self.names, self.spoken = self._library.names, ""
        self.speak(self.of_the_venue if self._strangers else self.of_the_table)

    @property
    def of_the_venue(self) -> str:
        """A language that the owner chose on the box may since have lost its file."""
        code = self._preferences.settings.venue.language
        return code if code in self.names else ENGLISH

    @property
    def on_offer(self) -> list[str]:
        """Empty unless there is a choice."""
        codes = [code for code in self._preferences.settings.venue.languages if code in self.names]
        return codes if len(codes) > 1 else []

    @property
    def of_the_table(self) -> str:
        return self._pick if self._pick in self.on_offer else self.of_the_venue

    def is_the_tables(self, spelling: str) -> bool:
        """Whether this name or code, as a pack spells it, means the table's language."""
        return code_of(spelling, self.names) == self.of_the_table

    def pick(self, code: str) -> None:
        self._pick = code
        self._store.keep(keys.TABLE_LANGUAGE, code)
        self.carry_on()

    def carry_on(self) -> None:
        """The last table is still here."""
        self.is_picked, self._strangers = True, False
        self.speak(self.of_the_table)

    def expect_strangers(self) -> None:
        """The last table's pick is kept, in case they are the ones who come back."""
        self.is_picked, self._strangers = False, True
        self.speak(self.of_the_venue)

    def follow_the_settings(self) -> None:
        """A table keeps its own pick, for as long as that is on offer."""
        is_the_owners = self._strangers or self._owner_is_here
        self.speak(self.of_the_venue if is_the_owners else self.of_the_table)

    @contextmanager
    def for_the_owner(self) -> Iterator[None]:
        self._owner_is_here = True
        self.follow_the_settings()
        try:
            yield
        finally:
            self._owner_is_here = False
            self.follow_the_settings()

    def speak(self, code: str) -> None:
        if code != self.spoken:
            self.spoken = code
            self.catalogue = self._library.catalogue(code)
