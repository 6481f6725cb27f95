"""What the box does when nobody presses anything: attract, then dim and wander, then sleep."""

from __future__ import annotations

from enum import IntEnum
from math import inf
from typing import TYPE_CHECKING

from device.box import text
from device.box.navigator import Showing
from device.box.owner.preferences import Preferences
from device.box.screens.idle import Asleep, Attract, Dimmed
from device.box.screens.screen import Screen
from device.box.screens.text import TURN
from device.store import keys
from device.store.store import Store
from hal.parts import Oled

if TYPE_CHECKING:
    from device.session.session import Session

DIM_CONTRAST = 8


class Phase(IntEnum):
    """How far the box has gone toward sleep."""

    AWAKE = 0
    ATTRACT = 1
    DIM = 2
    ASLEEP = 3


class Idle:
    """Counts the time since the last press. Bots do not keep the box awake."""

    def __init__(self, oled: Oled, store: Store, preferences: Preferences, now: float) -> None:
        self._oled, self._store, self._preferences = oled, store, preferences
        self._phase, self._since = Phase.AWAKE, now
        self.showing: Showing | None = None
        """What covers the navigator's screen, unless the box is awake."""
        self.may_sleep = True
        """Not while the screen has to say that the owner's page is open."""
        # With no clock to say how long it was off, the box leaves itself a note.
        self._abandoned = store.recall(keys.ABANDONED, False)

    def stir(self, now: float) -> bool:
        """Somebody is here. Returns whether the box had been left for long."""
        abandoned, self._since = self._abandoned, now
        if abandoned:
            self._note_abandoned(False)
        self._enter(Phase.AWAKE, now, None)
        return abandoned

    def update(self, now: float, session: Session | None) -> float:
        """Returns when the next phase is due."""
        times = self._preferences.settings.idle
        abandoned_at = self._since + times.abandoned
        if now >= abandoned_at and not self._abandoned:
            self._note_abandoned(True)
        starts = {
            Phase.AWAKE: -inf,
            # People talk in mid-game, and should not be interrupted by a light show.
            Phase.ATTRACT: self._since + times.attract if session is None else inf,
            Phase.DIM: self._since + times.dim,
            Phase.ASLEEP: self._since + times.sleep if self.may_sleep else inf,
        }
        self._enter([phase for phase, start in starts.items() if start <= now][-1], now, session)
        if self.showing and now >= self.showing.expires:
            self.showing.since = now
        due = (*starts.values(), abandoned_at, self.showing.expires if self.showing else inf)
        return min((start for start in due if start > now), default=inf)

    def _note_abandoned(self, abandoned: bool) -> None:
        self._abandoned = abandoned
        self._store.keep(keys.ABANDONED, abandoned)

    def _enter(self, phase: Phase, now: float, session: Session | None) -> None:
        if phase is self._phase:
            return
        self._phase, settings = phase, self._preferences.settings
        display, venue = settings.hardware.display, settings.venue.name or text.NAME
        if phase is Phase.DIM:
            display = display._replace(contrast=min(display.contrast, DIM_CONTRAST))
        self._oled.configure(display)
        self._oled.sleep(phase is Phase.ASLEEP)
        screen: Screen[None] | None = None
        if phase is Phase.ATTRACT:
            screen = Attract(venue)
        elif phase is Phase.DIM:
            screen = Dimmed(
                TURN(name=session.whose_turn) if session and session.whose_turn else venue
            )
        elif phase is Phase.ASLEEP:
            screen = Asleep()
        self.showing = Showing(screen, now, now, now) if screen else None
