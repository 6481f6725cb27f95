"""The match that the box is playing, with the box's own notes on each of its steps.

The notes are saved in the same commit as their step, so undo and a power cut keep them right.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from device.box.evening.people import Evening
from device.box.preferences import Preferences
from device.engine import codec
from device.engine.game import AnyGame
from device.engine.match import Match, Undo
from device.engine.measure import POINT, Measure
from device.engine.state import Player, State
from device.engine.terms import Terms
from device.store.matches import SavedMatch


@dataclass(frozen=True)
class Notes:
    """What the rules do not know about a step."""

    points: list[int] = field(default_factory=list)
    """By player id, how much of their count was handed out as points, which no cap counts."""
    untold: int = 0
    """How many of the latest steps the table has yet to hear all of."""

    def points_of(self, player: Player) -> int:
        return self.points[player.id] if player.id < len(self.points) else 0

    def counted(self, player: Player) -> int:
        """What this match has added to the player's evening."""
        return 0 if player.bot else _handed(player) - self.points_of(player)


class OpenMatch:
    """A saved match, and who at this table has been handed what in it."""

    def __init__(
        self,
        game: AnyGame,
        terms: Terms,
        saved: SavedMatch,
        evening: Evening,
        preferences: Preferences,
    ) -> None:
        self._saved, self._evening, self._preferences = saved, evening, preferences
        self._handed: list[int] = []
        self.notes = Notes()
        self.match = Match(game, terms, saved, self._annotate)
        if not self.notes.untold:  # no step was taken, so it was resumed
            self._read_notes()

    def undo(self, undo: Undo) -> None:
        self.match.undo(undo)
        self._read_notes()

    def mark_told(self, anything_was_said: bool) -> None:
        """A step with nothing to say needs no write: telling it again says nothing either."""
        steps, self.notes = self.notes.untold, Notes(self.notes.points)
        if anything_was_said:
            self._saved.amend_notes(steps, {"untold": 0})

    def measure(self) -> Measure:
        return self._measure(self.match.state, self.notes)

    def relive(self, steps: int) -> Iterator[tuple[Match, Measure, bool]]:
        """As `Match.relive`, with the measure after each step, and whether the box took it.

        What was handed out as points is told as points, even if it would be a drink by now.
        """
        before = None
        for match, entry in self.match.relive(steps):
            state, notes = match.state, self._notes_in(entry, match.state)
            say, before = self._measure(state, notes), before or notes
            pointed = [p.name for p in state.players if notes.points_of(p) > before.points_of(p)]
            yield match, say._replace(not_drinking=[*say.not_drinking, *pointed]), "by_box" in entry
            before = notes

    def _measure(self, state: State[Any], notes: Notes) -> Measure:
        """Whoever leaves a match and joins it again is still on the same evening's count."""
        people = {p.name: self._evening.find(p.name) for p in state.players if not p.bot}
        earlier = {name: person.drinks if person else 0 for name, person in people.items()}
        for player in (p for p in state.players if not p.bot):
            earlier[player.name] += notes.counted(player) - (0 if player.left else _handed(player))
        not_drinking = [name for name, person in people.items() if person and not person.drinking]
        venue = self._preferences.settings.venue
        return Measure(venue.word, not_drinking, venue.evening_cap, earlier)

    def _annotate(self, state: State[Any]) -> dict[str, Any]:
        self.notes = Notes(
            self._points_after(state, self.notes.points, self._handed), self.notes.untold + 1
        )
        self._handed = [_handed(player) for player in state.players]
        return codec.dump_fields(self.notes)

    def _points_after(self, state: State[Any], points: list[int], handed: list[int]) -> list[int]:
        """Adds what each player has been handed since, if it was points."""
        points, say = _padded(points, state), None
        for player, before in zip(state.players, _padded(handed, state), strict=True):
            if more := _handed(player) - before:
                say = say or self._measure(state, Notes())
                points[player.id] += more * (say.word_for(player, 0) == POINT)
        return points

    def _read_notes(self) -> None:
        state = self.match.state
        self.notes = self._notes_in(next(self._saved.newest_first()).entry, state)
        self._handed = [_handed(player) for player in state.players]

    def _notes_in(self, entry: dict[str, Any], state: State[Any]) -> Notes:
        """A step of the first release or of the referee has none. It is judged by today's word."""
        if "notes" not in entry:
            return Notes(self._points_after(state, [], []))
        notes: Notes = codec.load(Notes, entry["notes"])
        return notes


def _handed(player: Player) -> int:
    return player.drinks - player.head_start


def _padded(counts: list[int], state: State[Any]) -> list[int]:
    return (counts + [0] * len(state.players))[: len(state.players)]
