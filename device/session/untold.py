"""What the table has yet to hear: the news of the latest steps."""

from collections import deque
from collections.abc import Callable

from device.engine.match import Match
from device.engine.measure import Measure
from device.errors import Damaged
from device.session.backdrop import Backdrop, backdrop_of
from device.session.counts import Counts
from device.session.narrator import Announcement, narrate
from device.session.wording import line_for_the_record, reminder_of

RECENT = 3


class Untold:
    """A queue of announcements. The steps' notes save how far it has been read, to rebuild it."""

    def __init__(self, match: Match, counts: Counts, note_damage: Callable[[], None]) -> None:
        self._match, self._counts, self._note_damage = match, counts, note_damage
        self.queue: deque[Announcement] = deque()
        self.backdrop = Backdrop()
        """As the match stands."""
        self.reminder = ""
        self.recent: deque[str] = deque(maxlen=RECENT)
        """The headlines of what has been told."""

    @property
    def holds_a_drink(self) -> bool:
        """One that stays until somebody goes on from it."""
        return any(each.servings and each.must_be_read for each in self.queue)

    def add_the_latest_step(self, say: Measure, by_box: bool) -> None:
        before, round, self.reminder = self.backdrop, self._match.round, ""
        if not (round and round.sealed):  # an answer that is still sealed has changed no state
            self.backdrop = self._backdrop_of(self._match)
        earlier = [self.queue.pop()] if by_box and self.queue else []
        self.queue += narrate(self._match, say, before, self.backdrop, earlier)
        self._note_if_all_is_told()

    def recall(self) -> None:
        """Word it afresh from the log: after a power cut, an undo, an act or a new limit."""
        notes = self._counts.notes
        self.backdrop, self.reminder = self._backdrop_of(self._match), ""
        self.queue = deque(self.of_the_latest(notes.untold)[notes.told :])
        self._note_if_all_is_told()

    def mark_one_read(self) -> None:
        read = self.queue.popleft()
        self.reminder = reminder_of(read)
        self.recent.extend(filter(None, [line_for_the_record(read)]))
        was_an_order = bool(read.servings) or read.must_be_read
        self._counts.mark_one_told(lasting=was_an_order and bool(self.queue))
        self._note_if_all_is_told()

    def of_the_latest(self, steps: int) -> list[Announcement]:
        announcements: list[Announcement] = []
        before = None
        try:
            for match, say, by_box in self._counts.replay_latest(self._match, steps):
                after = self._backdrop_of(match)
                earlier = [announcements.pop()] if by_box and announcements else []
                announcements += narrate(match, say, before or after, after, earlier)
                before = after
        except Damaged:
            self._note_damage()
        return announcements

    def _note_if_all_is_told(self) -> None:
        if not self.queue and self._counts.notes.untold:
            self._counts.mark_told()

    def _backdrop_of(self, match: Match) -> Backdrop:
        return backdrop_of(match.game, match.state, self._match.log.peeks)
