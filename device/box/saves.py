"""The life of the box's one open match: begun, resumed, counted up, or set aside."""

from device import games
from device.box.table import Table
from device.engine.game import AnyGame
from device.engine.log import read_summary
from device.engine.match import Match
from device.engine.terms import Terms
from device.errors import NewerSave
from device.store.matches import SavedMatch

MOST_FAILED_RESUMES = 3


class Saves:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.open: SavedMatch | None = None
        """Its counts have not joined the evening's yet, even if it is over."""

    def look(self) -> None:
        saved = self._table.store.latest_match()
        self.open = None if saved and saved.closed else saved

    def waiting(self) -> list[str]:
        """Who is in an unfinished match. No rules run, so no save can stop the box starting."""
        state = self.open and read_summary(self.open)
        return [str(player.name) for player in state.seated] if state and not state.over else []

    def begin(self, game: AnyGame, terms: Terms) -> Match:
        table = self._table
        saved = table.store.new_match(terms)
        with table.store.db.together():
            match = Match(game, terms, saved)
            table.count("played", game.id)
            table.keep_evening()
        self.open = saved
        return match

    def resume(self) -> Match | None:
        """None once it has failed too often.

        Each try is counted beforehand, since a crash or a hang leaves no chance afterwards.
        """
        assert self.open is not None
        if self.open.failed_resumes >= MOST_FAILED_RESUMES:
            return None
        self.open.count_failed_resumes(self.open.failed_resumes + 1)
        return _reopen(self.open)

    @property
    def in_doubt(self) -> bool:
        return bool(self.open and self.open.failed_resumes)

    def trust(self) -> None:
        if self.open and self.in_doubt:
            self.open.count_failed_resumes(0)

    def close(self, live: Match | None) -> None:
        saved, table = self.open, self._table
        if saved is None:
            return
        try:
            match = live or _reopen(saved)
        except Exception:
            # A save that won't open must not stand between the table and a new game.
            self.set_aside()
            return
        table.evening.add_up(match.state)
        table.evening.seat_again(match, table.luck())
        with table.store.db.together():
            saved.close()
            table.keep_evening()
        self.open = None

    def set_aside(self) -> None:
        """What was handed out still counts toward the evening's cap."""
        assert self.open is not None
        if state := read_summary(self.open):
            self._table.evening.add_up(state)
        with self._table.store.db.together():
            self.open.set_aside()
            self._table.keep_evening()
        self.open = None


def _reopen(saved: SavedMatch) -> Match:
    terms = saved.terms
    if terms.game not in games.GAMES:
        raise NewerSave
    return Match(games.load(terms.game), terms, saved)
