"""What was played each night. The box has no clock, so a night is one switching-on."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from device.engine import codec
from device.store import keys
from device.store.losses import REPORT_SHELF
from device.store.store import Store

SHELF = REPORT_SHELF
NIGHT = "night"
GAMES_A_PAGE = 50
"""Each page is one row of the database, so noting a game costs the same after years."""
MOST_PAGES = 100
MOST_DATED_NIGHTS = 5000
Dates = dict[str, dict[str, str]]
"""By night, and by how many of its games came before, the date from that game on."""

WON, NO_WINNER, EVERYONE_LEFT = "won", "no winner", "everyone left"
STOPPED, UNFINISHED, SET_ASIDE = "stopped", "unfinished", "set aside"


class Played(NamedTuple):
    """One game, with no names in it."""

    night: int
    game: str
    """Its id, or the name of its pack."""
    players: int
    seconds: int = 0
    ending: str = UNFINISHED
    match: int = 0
    """The id of its match for as long as that is open."""
    date: str = ""
    """As in 2027-01-31, if the box has been told the time. It is stored apart from the rest."""

    @property
    def minutes(self) -> int:
        return (self.seconds + 30) // 60


class Night(NamedTuple):
    """The latest night."""

    number: int = 0
    switching_on: str = ""
    """The system's id for this boot, so that a restart of the program alone begins no new night."""


class Nights:
    """The latest few thousand games, oldest first."""

    def __init__(self, store: Store) -> None:
        self._store, self._shelf = store, store.shelf(SHELF)

    def begin_night(self, switching_on: str) -> int:
        """Returns its number. With no name for the switching-on, it is always a new night."""
        night = self._store.recall(NIGHT, Night())
        if not switching_on or night.switching_on != switching_on:
            night = Night(night.number + 1, switching_on)
            self._store.keep(NIGHT, codec.dump(night))
        return night.number

    def games(self) -> list[Played]:
        dates, before, date = self._dates(), Counter[int](), dict[int, str]()
        games = [game for page in self._pages() for game in self._read(page)]
        for at, game in enumerate(games):
            if of_the_night := dates.get(str(game.night)):
                known = date.get(game.night, "")
                date[game.night] = of_the_night.get(str(before[game.night]), known)
                games[at] = Played(*game[:-1], date[game.night])
                before[game.night] += 1
        return games

    def count_in(self, night: int) -> int:
        """Of the latest night, without reading the pages before it."""
        latest_first = (game for page in self._pages()[::-1] for game in self._read(page)[::-1])
        return sum(1 for _ in takewhile(lambda game: game.night == night, latest_first))

    def date_of(self, night: int) -> str:
        """Its latest, if the box was left on for days."""
        return max(self._dates().get(str(night), {}).values(), default="")

    def note_dates(self, night: int, dates: Mapping[int, str]) -> None:
        """By how many of the night's games came before. Later ones that it had are dropped."""
        stored = self._dates()
        old, new = stored.get(str(night), {}), dict[str, str]()
        earlier = {int(n): d for n, d in old.items() if n.isdecimal() and int(n) < min(dates)}
        for before, date in ({0: dates[min(dates)]} | earlier | {**dates}).items():
            if date not in [*new.values()][-1:]:
                new[str(before)] = date
        if new != old:
            kept = [*(stored | {str(night): new}).items()][-MOST_DATED_NIGHTS:]
            self._store.keep(keys.DATES, dict(kept))

    def latest_page(self) -> tuple[int, list[Played]]:
        """It changes whenever a game is added or amended."""
        page = max(self._pages(), default=0)
        return page, self._read(page)

    def latest(self) -> Played | None:
        games = self._read(max(self._pages(), default=0))
        return games[-1] if games else None

    def add(self, game: Played) -> None:
        pages = self._pages() or [0]
        games = self._read(pages[-1])
        if len(games) >= GAMES_A_PAGE:
            pages, games = [*pages, pages[-1] + 1], []
        with self._store.db.transaction():
            for page in pages[:-MOST_PAGES]:
                self._shelf.remove(_name(page))
            self._write(pages[-1], [*games, game])

    def amend_latest(self, game: Played) -> None:
        page = max(self._pages(), default=0)
        self._write(page, [*self._read(page)[:-1], game])

    def _dates(self) -> Dates:
        return self._store.recall(keys.DATES, Dates(), Dates)

    def _pages(self) -> list[int]:
        return sorted(int(name) for name in self._shelf.names() if name.isdecimal())

    def _read(self, page: int) -> list[Played]:
        rows = self._shelf.get(_name(page), list[tuple[int, str, int, int, str, int]])
        return [Played(*row) for row in rows or ()]

    def _write(self, page: int, games: list[Played]) -> None:
        self._shelf.put(_name(page), [list(game[:-1]) for game in games])


def _name(page: int) -> str:
    return f"{page:08}"
