"""Who has been handed what in a match, and how much of it the table has heard.

These notes are saved in the same commit as their step, so undo and a power cut keep them right.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from device.engine import codec
from device.engine.acts import JOIN
from device.engine.answers import fold
from device.engine.log import Log
from device.engine.measure import POINT, Measure
from device.engine.state import Player, State
from device.files.settings.model import Venue
from device.session.evening import Evening

if TYPE_CHECKING:
    from device.engine.match import Match


@dataclass(frozen=True)
class Notes:
    """What the rules do not know about a step."""

    points: list[int] = field(default_factory=list)
    """By player id, how much of their count was handed out as points, which no cap counts."""
    untold: int = 0
    """How many of the latest steps the table has yet to hear all of."""
    told: int = 0
    """How many announcements of those steps it has heard."""
    had_points: list[int] = field(default_factory=list)
    """The ids of those whose count last went up by points."""
    tap: str = ""
    """The id of the latest tap that made a step. After a power cut, its phone is told so."""

    def counted(self, player: Player) -> int:
        """What this match has added to the player's evening."""
        points = self.points[player.id] if player.id < len(self.points) else 0
        return 0 if player.bot else _handed(player) - points


class Counts:
    """Keeps the notes of one match, and says from them what each person is handed."""

    def __init__(self, log: Log, evening: Evening, venue: Callable[[], Venue]) -> None:
        self._log, self._evening, self._venue = log, evening, venue
        self._handed: list[int] = []
        self.notes = Notes()
        self.tap = ""
        """The id of the tap that is being dealt with."""

    def mark_told(self) -> None:
        """Steps that had no news are not written again, since retelling them would say nothing."""
        notes, self.notes = self.notes, replace(self.notes, untold=0, told=0)
        if notes.told:
            self._log.amend_notes(notes.untold, {"untold": 0, "told": 0})

    def mark_one_told(self, lasting: bool) -> None:
        """If `lasting`, not even a power cut has it told again."""
        self.notes = replace(self.notes, told=self.notes.told + 1)
        if lasting:
            self._log.amend_notes(1, {"told": self.notes.told})

    def by_name(self, state: State[Any]) -> dict[str, int]:
        """By name, what this match has added to each person's evening."""
        counts: Counter[str] = Counter()
        for player in state.players:
            counts[player.name] += self.notes.counted(player)
        return +counts

    def measure(self, match: Match) -> Measure:
        return self._with_onlookers(match, self.notes)

    def replay_latest(self, original: Match, steps: int) -> Iterator[tuple[Match, Measure, bool]]:
        """As `Match.replay_latest`, with each step's measure, and whether the box took it."""
        for match, entry in original.replay_latest(steps):
            say = self._with_onlookers(match, self._notes_in(entry, match.state))
            yield match, say, "by_box" in entry

    def _with_onlookers(self, match: Match, notes: Notes) -> Measure:
        """Those who have left or wait to join are still within earshot of "everyone"."""
        say, state = self._measure(match.state, notes), match.state
        names = [p.name for p in state.players if p.left and not p.bot]
        names += [call.name for call in match.queued if call.act == JOIN and not call.bot]
        counted = {p.name: notes.counted(p) for p in state.players}
        onlookers = [
            person.name
            for person in map(self._evening.find, dict.fromkeys(names))
            if person
            and (not person.drinking or 0 < say.cap <= person.drinks + counted.get(person.name, 0))
        ]
        return say._replace(onlookers=onlookers)

    def _measure(self, state: State[Any], notes: Notes) -> Measure:
        """Whoever leaves a match and joins it again is still on the same evening's count."""
        known = {fold(person.name): person for person in reversed(self._evening.people)}
        people = {p.name: known.get(fold(p.name)) for p in state.players if not p.bot}
        earlier = {name: person.drinks if person else 0 for name, person in people.items()}
        for player in (p for p in state.players if not p.bot):
            earlier[player.name] += notes.counted(player) - (0 if player.left else _handed(player))
        not_drinking = [name for name, person in people.items() if person and not person.drinking]
        had_points = [p.name for p in state.seated if p.id in notes.had_points]
        venue = self._venue()
        return Measure(venue.word, not_drinking, venue.evening_cap, earlier, had_points)

    def annotate(self, state: State[Any]) -> dict[str, Any]:
        notes = self._with_new_points(state, self.notes, self._handed)
        self.notes = replace(notes, untold=notes.untold + 1, tap=self.tap or notes.tap)
        self._handed = [_handed(player) for player in state.players]
        return codec.dump_fields(self.notes)

    def _with_new_points(self, state: State[Any], notes: Notes, handed: list[int]) -> Notes:
        """Adds what each player has been handed since, if it was points.

        A count that is put down loses its points first. So taking back points never lowers an
        evening's drinks, and no match adds less than nothing to them.
        """
        points, had_points, say = _padded(notes.points, state), set(notes.had_points), None
        for player, before in zip(state.players, _padded(handed, state), strict=True):
            more = _handed(player) - before
            if more < 0:
                points[player.id] = max(0, points[player.id] + more)
            elif more:
                say = say or self._measure(state, Notes())
                if say.word_for(player, 0) == POINT:
                    points[player.id] += more
                    had_points.add(player.id)
                else:
                    had_points.discard(player.id)
        return replace(notes, points=points, had_points=sorted(had_points))

    def read_notes(self, state: State[Any]) -> None:
        """After a resume or an undo."""
        self.notes = self._notes_in(next(self._log.newest_first()).entry, state)
        self._handed = [_handed(player) for player in state.players]

    def _notes_in(self, entry: dict[str, Any], state: State[Any]) -> Notes:
        """A step of the first release or of the referee has none. It is judged by today's word."""
        if "notes" not in entry:
            return self._with_new_points(state, Notes(), [])
        notes: Notes = codec.load(Notes, entry["notes"])
        return notes


def _handed(player: Player) -> int:
    return player.drinks - player.head_start


def _padded(counts: list[int], state: State[Any]) -> list[int]:
    return (counts + [0] * len(state.players))[: len(state.players)]
