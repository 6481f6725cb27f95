"""How a match stands at one moment, as far as screens show it behind their own words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from device.engine.game import AnyGame
from device.engine.scenes import Chart, Score
from device.engine.state import MAX_SEATS, Player, State
from device.lights import Layer


class Backdrop(NamedTuple):
    """The counts, the seats and the board. With no match on, all are empty."""

    scores: Sequence[Score] = ()
    places: Sequence[int] = ()
    """For each score, its seat's eighth of the ring."""
    active: Player | None = None
    board: Sequence[Layer] = ()
    banner: str = ""
    peeks: int = 0
    chart: Chart = ()
    """The board, for a box with no matrix."""

    @property
    def has_teams(self) -> bool:
        """Then its scores are in the order of the standings."""
        return bool(self.scores and self.scores[0].place)

    @property
    def is_a_crowd(self) -> bool:
        """There are more than have a column of the OLED, or a bar of the ring, each."""
        return len(self.scores) > MAX_SEATS

    def place_of(self, player: Player | None) -> int:
        """Someone who is not seated, or is one of a crowd, is taken to be in the south."""
        if self.is_a_crowd:
            return 0
        seats = zip(self.scores, self.places, strict=True)
        return next((place for score, place in seats if is_same(score.player, player)), 0)


def is_same(one: Player, other: Player | None) -> bool:
    """Undo and resume rebuild the players, so they are told apart by id."""
    return other is not None and one.id == other.id


def scores_of(game: AnyGame, state: State[Any]) -> list[Score]:
    """In the game's own order, but for teams, whose leaders come first."""
    return sorted(game.show.scores(state), key=lambda score: score.place)


def active_in(game: AnyGame, state: State[Any]) -> Player | None:
    """Whose turn it is. Nobody's once the match is over, or among teams, who take no turns."""
    return None if state.over or game.is_hosted else state.current


def backdrop_of(game: AnyGame, state: State[Any], peeks: int) -> Backdrop:
    show = game.show
    scores = scores_of(game, state)
    return Backdrop(
        scores,
        [state.place(score.player) for score in scores],
        active_in(game, state),
        show.lights(state),
        show.banner(state) if show.banner else "",
        peeks,
        show.chart(state) if show.chart else (),
    )
