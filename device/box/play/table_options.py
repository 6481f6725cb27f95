"""A game's options as one table has them: its own choices, within what the owner allows."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from device.box.dialogues import including, stepped
from device.box.owner.preferences import Preferences
from device.box.screens.rows import Row
from device.engine.game import AnyGame
from device.engine.items import TOPIC
from device.engine.options import Option, Shelf, defaults_under, forbidden_by, resolve_options
from device.files.packs.dealing import LoadedPack
from device.files.packs.topics import Topic, picked_topic, venues_topics
from device.files.settings.stored import as_stored
from device.language import Verbatim, translated
from device.session.saves import Saves


class TableOptions:
    """The box's set-up screen, the phones and a host's page all change the same choices."""

    def __init__(
        self,
        game: AnyGame,
        packs: Callable[[], Sequence[LoadedPack]],
        saves: Saves,
        preferences: Preferences,
        shelf: Callable[[str], Shelf],
    ) -> None:
        """`packs` gives those that the table plays with, whose topics are on offer too."""
        self._game, self._packs, self._saves, self._evening = game, packs, saves, saves.evening
        self._preferences, self._shelf = preferences, shelf
        self._has_a_matrix = preferences.settings.hardware.matrix.enabled
        self._chosen = self._evening.choices.setdefault(game.id, {})

    def for_the_table(self) -> list[Option]:
        """Those that a table may change."""
        return [option for option in self._game.options if option.label and not option.owner]

    def choose(self, option: Option, value: Any) -> None:
        self._chosen[option.key] = value

    def on_offer(self, option: Option) -> dict[Any, str]:
        """Each value that the table may pick, with its word on the screen."""
        choices = {value: translated(word) for value, word in (option.choices or {}).items()}
        if option.shelf:
            return choices | {name: name for name in self._shelf(option.shelf).names()}
        if option.key == TOPIC:
            choices |= self._venues_topics(option)
        # The owner's default and the owner's cap may lie between the usual numbers.
        caps = [
            self._owners_options.get(cap.key)
            for cap in self._game.options
            if cap.caps == option.key
        ]
        values = [*choices]
        for own in (self._default(option), *filter(None, caps)):
            values = including(values, own)
        allowed = [value for value in values if self._is_allowed(option.key, value)]
        return {value: choices.get(value, str(value)) for value in allowed}

    def value_of(self, option: Option) -> Any:
        """The table's choice, else the owner's, else the game's: the first still on offer."""
        wishes = [self._chosen.get(option.key), self._default(option)]
        offered = [*self.on_offer(option)]
        return offered[next((offered.index(wish) for wish in wishes if wish in offered), 0)]

    def row(self, option: Option) -> Row[Any]:
        @cache
        def shown(*_: object) -> str:
            return self.on_offer(option)[self.value_of(option)]

        def change(step: int) -> None:
            self.choose(option, stepped([*self.on_offer(option)], self.value_of(option), step))

        def value() -> str:
            """A pack that is switched off takes its topics with it."""
            return shown(self._chosen.get(option.key), *self._evening.packs_left_out)

        return Row(translated(option.label), None, value=value, change=change)

    def resolved(self) -> dict[str, Any]:
        """Every option's value, for the match. Raises Refused."""
        given = {
            key: value
            for key, value in self._owners_options.items()
            if self._is_allowed(key, value)
        }
        given |= {option.key: self.value_of(option) for option in self.for_the_table()}
        return resolve_options(self._game.options, given, self._shelf)

    def topic_among(self, values: dict[str, Any]) -> Topic | None:
        option = next((option for option in self._game.options if option.key == TOPIC), None)
        return picked_topic(option, values[TOPIC], self._saves.word) if option else None

    def _venues_topics(self, option: Option) -> dict[str, str]:
        items = (item for pack in self._packs() for item in pack.items)
        return {name: Verbatim(name) for name in venues_topics(option, items, self._saves.word)}

    @property
    def _owners_options(self) -> Mapping[str, Any]:
        """As they are now, since the owner may set a limit while a table is setting up."""
        return as_stored(self._preferences.settings, self._shelf).games.get(self._game.id, {})

    def _is_allowed(self, key: str, value: object) -> bool:
        return forbidden_by(self._game.options, self._owners_options, key, value) is None

    def _default(self, option: Option) -> Any:
        has_one_reader = not (self._has_a_matrix or self._evening.phones)
        usual = option.for_one_reader if has_one_reader else None
        wish = self._owners_options.get(option.key, option.default if usual is None else usual)
        return (
            wish
            if self._is_allowed(option.key, wish)
            else defaults_under(self._game.options, self._owners_options)[option.key]
        )
