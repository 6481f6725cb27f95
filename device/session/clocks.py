"""The clocks of timed questions. They run whether or not anybody is looking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from zlib import crc32

from device.engine.luck import Luck
from device.engine.scenes import Outcome, Quickfire, Relay
from device.engine.state import Player
from device.errors import Refused
from device.session.view import Clock

BOT_HOLDS = 2.0
REMEMBERED_TITLES = 100
"""Fewer than the quiz has questions, so that there is always one to put in another's place."""


@dataclass
class RelayPosition:
    """Where a relay had got to."""

    question: str
    at: int
    gone: float
    length: float


@dataclass
class ClockRecord:
    """What neither undo nor a restart may take back, kept beside a match's log."""

    seen: list[int] = field(default_factory=list)
    """The checksums of the timed questions that have been put."""
    last_pass: RelayPosition | None = None


class QuickfireClock:
    """Runs out after the scene's seconds."""

    def __init__(self, scene: Quickfire, now: float) -> None:
        self._scene, self._started = scene, now
        self.due = now + scene.seconds

    def shown(self, now: float, scene: object) -> Clock:
        return Clock(now - self._started)


class RelayClock:
    """A token goes round until a hidden moment. Each pass is kept, so no restart frees a holder."""

    def __init__(
        self, scene: Relay, start: RelayPosition, now: float, keep: Callable[[RelayPosition], None]
    ) -> None:
        self._bots, self._pass, self._keep = [p.bot for p in scene.holders], start, keep
        self._started, self._passed = now - start.gone, now
        self._thrower: int | None = None
        self._may_go_back = False
        keep(start)

    @property
    def at(self) -> int:
        """The holder's place in the scene's circle."""
        return self._pass.at

    @property
    def ends(self) -> float:
        return self._started + self._pass.length

    @property
    def due(self) -> float:
        return min(self.ends, self._passed + BOT_HOLDS) if self._bots[self.at] else self.ends

    def pass_on(self, now: float, back: bool = False) -> None:
        if back and not self._may_go_back:
            raise Refused("it cannot be passed back now")
        self._thrower, self._may_go_back = self.at, not (back or self._bots[self.at])
        at = (self.at + (-1 if back else 1)) % len(self._bots)
        self._pass = RelayPosition(self._pass.question, at, now - self._started, self._pass.length)
        self._passed = now
        self._keep(self._pass)

    def shown(self, now: float, scene: Relay) -> Clock:
        thrower: Player | None = None if self._thrower is None else scene.holders[self._thrower]
        held_for = now - self._passed
        return Clock(
            now - self._started, scene.holders[self.at], thrower, held_for, self._may_go_back
        )


def hidden_moment(scene: Relay, hesitation: float) -> float:
    """In seconds. It is drawn by the microsecond at which the table chose to start.

    So a round that is played again has another, and a script still repeats.
    """
    luck = Luck("relay", str(scene.title), round(hesitation * 1e6))
    return luck.choice(range(1000 * scene.shortest, 1000 * scene.longest)) / 1000


class Clocks:
    """The one clock that can run in a match, and its record."""

    def __init__(self, record: ClockRecord, keep: Callable[[ClockRecord], None]) -> None:
        self._record, self._keep = record, keep
        self._question = ""
        self._opened = 0.0
        self.running: QuickfireClock | RelayClock | None = None

    def open(self, question: str, scene: object, now: float) -> Outcome:
        """Follows the match to a question. Returns the box's answer if it has been seen before.

        An act, or undoing one, leaves the same question open, and its clock running.
        """
        if question == self._question:
            return None
        self._question, self._opened, self.running = question, now, None
        if self._record.last_pass and self._record.last_pass.question != question:
            self._keep_pass(None)
        if isinstance(scene, Quickfire) and scene.if_seen is not None:
            if self.has_seen(scene.title):
                self._question = ""
                return scene.if_seen
            self.note_seen(scene.title)
        return None

    def has_seen(self, title: str) -> bool:
        return crc32(title.encode()) in self._record.seen

    def note_seen(self, title: str) -> None:
        if not self.has_seen(title):
            self._record.seen = [*self._record.seen, crc32(title.encode())][-REMEMBERED_TITLES:]
            self._keep(self._record)

    def start(self, scene: Quickfire | Relay, now: float) -> None:
        if isinstance(scene, Quickfire):
            self.running = QuickfireClock(scene, now)
        else:
            length = hidden_moment(scene, now - self._opened)
            start = self._resumed(scene) or RelayPosition(self._question, 0, 0.0, length)
            self.running = RelayClock(scene, start, now, self._keep_pass)

    def waiting_holder(self, scene: object) -> Player | None:
        """Whoever had the token when the power went."""
        last = self._resumed(scene) if isinstance(scene, Relay) and not self.running else None
        return scene.holders[last.at] if last and isinstance(scene, Relay) else None

    def _resumed(self, scene: Relay) -> RelayPosition | None:
        last = self._record.last_pass
        return last if last and 0 <= last.at < len(scene.holders) else None

    def _keep_pass(self, last: RelayPosition | None) -> None:
        self._record.last_pass = last
        self._keep(self._record)
