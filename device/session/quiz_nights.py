"""From the open match to its results so far, and from the season's table to scores."""

from contextlib import suppress

from device import games
from device.engine import snapshot
from device.engine.items import PACK
from device.engine.log import back_to_a_snapshot
from device.engine.results import Results
from device.engine.scenes import Score
from device.engine.state import MAX_TEAMS, Player
from device.errors import Damaged, NewerSave
from device.session.session import Session
from device.store.matches import SavedMatch
from device.store.season import Season


def results_so_far(saved: SavedMatch, session: Session | None) -> tuple[str, Results] | None:
    """The night's title and results. Without a session, they are read from its last snapshot."""
    with suppress(Damaged, NewerSave):
        setup = session.match.setup if session else saved.setup
        if setup.game != games.NIGHT:
            return None
        game, title = games.load(setup.game), str(setup.options.get(PACK, ""))
        assert game.results is not None
        if session:
            return title, game.results(session.match.state)
        if tail := back_to_a_snapshot(saved.newest_first()):
            return title, game.results(snapshot.restore(game, setup, tail[0].snapshot or "")[0])
    return None


def as_scores(season: Season) -> list[Score]:
    """As many as a table of standings holds."""
    return [
        Score(Player(n, line.name, n), str(line.points), place=line.place)
        for n, line in enumerate(season.table()[:MAX_TEAMS])
    ]
