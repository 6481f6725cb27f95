"""Notes each game for the owner's report: how many played, for how long, and how it ended."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from device.engine.state import EVERYONE_LEFT, State
from device.store import nights
from device.store.nights import Nights, Played
from device.store.store import Store

if TYPE_CHECKING:
    from datetime import datetime

    from device.session.calendar import Calendar

SAVE_EVERY = 60
"""Seconds of play after which the next answer also saves the game's length."""


class Logbook:
    """A game is noted as it begins, under that night, and its line is kept up to date."""

    def __init__(self, store: Store, switching_on: str) -> None:
        self._nights, self._switching_on = Nights(store), switching_on
        self._line: Played | None = None
        """The open match's line, as it is stored."""
        self._night = self._match = self._steps = 0
        self._unsaved = 0.0
        self._playing_since: float | None = None
        self._now, self._times = 0.0, list[float]()
        """On the box's own clock: when it started, and then when each game began."""
        self._calendar: Calendar | None = None

    @property
    def today(self) -> str:
        """As in 2027-01-31. Empty if nobody has told the box since it was switched on."""
        if self._calendar:
            return self._calendar.date_at(self._now)
        return self._nights.date_of(self.count_the_night())

    def date_of(self, night: int) -> str:
        """The date of that night's latest game."""
        return self._nights.date_of(night)

    def set_the_time(self, time: "datetime", now: float) -> None:
        """Dates tonight's games, and those to come. A later time puts a wrong one right."""
        from device.session.calendar import Calendar

        started, *begun = self._times or [now]
        if calendar := Calendar.of(time, now, started):
            self._calendar, self._now = calendar, now
            before = max(0, self._nights.count_in(self.count_the_night()) - len(begun))
            dates = {before + n: calendar.date_at(at) for n, at in enumerate(begun or [started])}
            self._nights.note_dates(self._night, dates)

    def count_the_night(self) -> int:
        """Returns its number. Only the first call counts it."""
        self._night = self._night or self._nights.begin_night(self._switching_on)
        return self._night

    def tonight(self, among: Sequence[Played] | None = None) -> list[Played]:
        """Once the date is known, a power cut no longer parts them."""
        night, today = self.count_the_night(), self.today
        games = self.games() if among is None else among
        return [game for game in games if game.night == night or (today and game.date == today)]

    def games(self) -> list[Played]:
        """With the open match's length as it is now."""
        games = self._nights.games()
        if games and games[-1]._replace(date="") == self._line:
            games[-1] = games[-1]._replace(seconds=games[-1].seconds + int(self._unsaved))
        return games

    def night_of(self, match: int) -> int:
        """The night on which the open match began."""
        line = self._line_of(match)
        return line.night if line else self.count_the_night()

    def begin(self, match: int, game: str, players: int) -> None:
        self._line = Played(self.count_the_night(), game, players, match=match)
        self._match, self._unsaved = match, 0.0
        self._nights.add(self._line)
        self._times.append(self._now)
        if self._calendar and self.today != self.date_of(self._night):
            before = self._nights.count_in(self._night) - 1
            self._nights.note_dates(self._night, {before: self.today})

    def follow(self, match: int, steps: int, state: State[Any]) -> None:
        """A game's end is noted at once, since the plug is often pulled on its last screen."""
        answered, self._steps = steps != self._steps, steps
        if line := self._line_of(match):
            ending = _ending(state, nights.UNFINISHED)
            if ending != line.ending or (answered and self._unsaved >= SAVE_EVERY):
                self._amend(line._replace(ending=ending), state)

    def keep_time(self, now: float, playing: bool) -> None:
        """`playing` holds from now until the next call."""
        self._now, self._times = now, self._times or [now]
        if self._playing_since is not None:
            self._unsaved += now - self._playing_since
        self._playing_since = now if playing else None

    def close(self, match: int, state: State[Any] | None) -> None:
        """Without a state, the match could not be read."""
        if line := self._line_of(match):
            ending = _ending(state, nights.STOPPED) if state else nights.SET_ASIDE
            self._amend(line._replace(ending=ending, match=0), state)
        self._line, self._match = None, 0

    def _line_of(self, match: int) -> Played | None:
        """A match that the referee or an earlier release began has none."""
        if match != self._match:
            latest = self._nights.latest()
            self._match, self._line = match, latest if latest and latest.match == match else None
        return self._line

    def _amend(self, line: Played, state: State[Any] | None) -> None:
        seconds, self._unsaved = divmod(self._unsaved, 1)
        players = len({player.name for player in state.players}) if state else line.players
        self._line = line._replace(seconds=line.seconds + int(seconds), players=players)
        self._nights.amend_latest(self._line)


def _ending(state: State[Any], otherwise: str) -> str:
    if not state.over:
        return otherwise
    if state.ending == EVERYONE_LEFT:
        return nights.EVERYONE_LEFT
    return nights.WON if state.winners else nights.NO_WINNER
