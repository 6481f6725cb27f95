"""The rows of the owner's menu that change how the box plays."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from device import games
from device.box import text
from device.box.dialogues import (
    Opens,
    await_packs,
    inform,
    stepped,
    submenu,
    switch,
)
from device.box.drawing import sound
from device.box.owner.offered import OfferedShelf
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.screens.rows import Row
from device.box.screens.screen import Flow
from device.engine.options import ON_OFF
from device.language import Extra, Viewer, translated
from hal.parts import Buzzer

BRIGHTNESS = {percent: f"{percent}%" for percent in (10, 25, 50, 75, 100, 150, 200, 300, 400)}
CONTRAST = {2 * percent: f"{percent}%" for percent in (10, 25, 50, 75, 100, 125)}
"""The OLED's, as a share of its usual 200. It is the brightness of a box with no matrix."""
VOLUMES = {0: text.OFF, 1: "1", 2: "2", 3: "3"}
CAPS = (3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50)


class OwnersSettings:
    """Volume, brightness, the games and packs on offer, and the limits."""

    def __init__(
        self, buzzer: Buzzer, preferences: Preferences, packs: Packs, decks: OfferedShelf
    ) -> None:
        self._decks = decks
        self._buzzer, self._preferences, self._packs = buzzer, preferences, packs

    def rows(self, viewer: Viewer) -> list[Row[Opens]]:
        return [
            *([self._volume()] if viewer.has(Extra.BUZZER) else []),
            self._brightness(),
            Row(text.GAMES_ON_OFFER(), self._games),
            Row(text.PACKS(), self._switch_packs),
            Row(text.LIMITS(), self._limits),
        ]

    def _volume(self) -> Row[Opens]:
        silent = self._setting(text.VOLUME(), "sound.volume", VOLUMES)

        def change_and_play(step: int) -> None:
            assert silent.change is not None
            silent.change(step)
            self._buzzer.play(sound.tune("turn"))

        return silent._replace(change=change_and_play)

    def _brightness(self) -> Row[Opens]:
        if self._preferences.settings.hardware.matrix.enabled:
            return self._setting(text.BRIGHTNESS(), "matrix.brightness", BRIGHTNESS)
        return self._setting(text.BRIGHTNESS(), "display.contrast", CONTRAST)

    def _setting(
        self, label: str, key: str, choices: Mapping[Any, str], default: object = None
    ) -> Row[Opens]:
        def value() -> Any:
            found = self._preferences.value(key)
            return default if found is None else found

        return Row(
            label,
            None,
            value=lambda: translated(choices.get(value(), str(value()))),
            change=lambda step: self._preferences.change(key, stepped([*choices], value(), step)),
        )

    def _games(self) -> Flow[None]:
        def is_offered(game: str) -> bool:
            return game in self._preferences.games_on_offer

        def toggle(game: str) -> None:
            if chosen := [other for other in games.GAMES if is_offered(other) != (other == game)]:
                # All of them is stored as none, so that a later release's games are on offer too.
                is_all = len(chosen) == len(games.GAMES)
                self._preferences.change("venue.games", [] if is_all else chosen)

        rows = [
            switch(translated(games.cover(g).title), partial(is_offered, g), partial(toggle, g))
            for g in games.GAMES
        ]
        return submenu("offer", text.GAMES_ON_OFFER(), rows)

    def _switch_packs(self) -> Flow[None]:
        packs, decks = self._packs, self._decks
        yield from await_packs(packs)
        rows = [
            switch(pack.name, partial(packs.is_on, pack), partial(packs.toggle, pack))
            for pack in packs.all
        ]
        rows += [
            switch(name, partial(decks.is_on, name), partial(decks.toggle, name))._replace(
                note=text.DECK
            )
            for name in decks.stored.names()
        ]
        if rows:
            yield from submenu("packs", text.PACKS(), rows)
        elif not packs.are_being_read:
            yield from inform("message", text.PACKS(), text.NO_PACKS())

    def _limits(self) -> Flow[None]:
        caps = {0: text.OFF, **{cap: text.EACH(cap=cap) for cap in CAPS}}
        rows = [
            self._setting(text.COUNT_IN(), "venue.word", text.WORDS),
            self._setting(text.EVENING_CAP(), "venue.evening_cap", caps),
            self._setting(text.WATER_BREAKS(), "venue.water_break", ON_OFF),
        ]
        for game in games.GAMES:
            for option in (option for option in games.cover(game).options if option.owner):
                row = self._setting(
                    translated(option.label),
                    f"{game}.{option.key}",
                    option.choices or {},
                    option.default,
                )
                rows.append(row._replace(note=text.FROM_THE_NEXT_GAME()))
        return submenu("limits", text.LIMITS(), rows)
