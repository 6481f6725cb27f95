"""A shelf as the tables see it: without the decks that the owner has switched off."""

from typing import Any

from device.box.owner.preferences import Preferences
from device.store.store import Store


class OfferedShelf:
    """Its switches are kept with the packs', under names that no pack can have."""

    def __init__(self, store: Store, preferences: Preferences, shelf: str) -> None:
        self._key, self._preferences, self.stored = shelf, preferences, store.shelf(shelf)

    def is_on(self, name: str) -> bool:
        return self._preferences.pack_switches.get(self._switch_of(name), True)

    def switch(self, name: str, on: bool) -> None:
        self._preferences.switch_pack(self._switch_of(name), on)

    def toggle(self, name: str) -> None:
        self.switch(name, not self.is_on(name))

    def names(self) -> list[str]:
        return [name for name in self.stored.names() if self.is_on(name)]

    def get(self, name: str, kind: Any = Any) -> Any:
        return self.stored.get(name, kind) if self.is_on(name) else None

    def _switch_of(self, name: str) -> str:
        return f"{self._key}/{name.casefold()}"
