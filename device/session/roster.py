"""Who is in a match, by name, for clients that know people and not players."""

from device.engine.acts import JOIN
from device.engine.answers import fold
from device.engine.match import Match
from device.engine.state import Player


class Roster:
    """Finds people alone. A bot has a name too, but is never found by it."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def people(self) -> list[str]:
        return [player.name for player in self._match.state.seated if not player.bot]

    def player(self, name: str) -> Player | None:
        wanted = fold(name)
        players = (p for p in self._match.state.players if not (p.left or p.bot))
        return next((player for player in players if fold(player.name) == wanted), None)

    def seat_of(self, name: str) -> int | None:
        player = self.player(name)
        return player.id if player else None

    def is_joining(self, name: str) -> bool:
        return any(call.act == JOIN and call.name == name for call in self._match.queued)
