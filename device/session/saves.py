"""The life of the evening and of its one open match: begun, resumed, added up, or set aside."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from device.engine import codec
from device.engine.asked import AskedBefore
from device.engine.game import AnyGame
from device.engine.items import PACK
from device.engine.luck import Luck
from device.engine.measure import POINT
from device.engine.setup import MatchSetup
from device.engine.state import MAX_SEATS, State
from device.errors import Damaged, NewerSave
from device.files.settings.model import Venue
from device.language import Viewer
from device.session.closing import add_up, note_what_was_asked, seat_again
from device.session.evening import Evening, Person
from device.session.evening_formats import asked_in, load_evening
from device.session.logbook import Logbook
from device.session.names import dealt_names
from device.session.reopening import reopen, summary_of, title_of
from device.session.spare import SpareEvening
from device.store import keys
from device.store.matches import SavedMatch
from device.store.store import Counter, Store

if TYPE_CHECKING:
    from device.session.clocks import ClockRecord
    from device.session.session import Session
    from device.store.season import OpenNight, Season

MOST_FAILED_RESUMES = 3


class Saves:
    """Keeps the evening and its match in the store, and in step with each other."""

    def __init__(
        self,
        store: Store,
        venue: Callable[[], Venue],
        viewer: Callable[[], Viewer],
        now: Callable[[], float],
        logbook: Logbook,
        seed: int | None,
    ) -> None:
        """Seats are dealt names in the `viewer`'s language."""
        self.logbook, self.played = logbook, Counter(store, keys.PLAYED)
        self._store, self._seed = store, seed
        self._venue, self._viewer, self._now = venue, viewer, now
        self.changes = 0
        """Rises whenever the evening is kept."""
        self.connected: Callable[[], Collection[str]] = tuple
        """The names of those whose phones are. Whoever serves the phones sets it."""
        self._spare = SpareEvening(store.db.folder)
        self.evening = self._recall_evening()
        self.session: Session | None = None
        self._open: SavedMatch | None = None
        """Its counts have not joined the evening's yet, even if it is over."""
        self._tries = 0
        """How many resumes in a row the open match has had, counting this one."""
        self._damage_noted = False
        self.has_ended_a_night = False
        """The latest match was a quiz night, so the season's table is news."""

    @property
    def has_open_match(self) -> bool:
        return self._open is not None

    def id_of_the_open_match(self) -> int | None:
        return self._open.id if self._open else None

    def title_of_the_open_match(self) -> str:
        return title_of(self._open) if self._open else ""

    @cached_property
    def asked(self) -> AskedBefore:
        """Read when a game is first set up, and written as a match is closed: never in a turn."""
        return self._store.recall(keys.ASKED, AskedBefore())

    @cached_property
    def season(self) -> Season:
        from device.store.season import Season

        return Season(self._store, self._open_night)

    def word(self, text: str) -> str:
        """In the language of the box."""
        return self._viewer().word(text)

    def seed(self) -> int:
        """A fixed seed deals the first match as the referee would, and each later one anew."""
        if self._seed is None:
            return int.from_bytes(os.urandom(7))
        return self._seed + sum(self.played.counts().values())

    def keep_evening(self) -> None:
        self._store.keep(keys.EVENING, codec.dump(self.evening))
        self._spare.write(self.evening)
        self.changes += 1

    def reseat(self, people: Sequence[Person]) -> None:
        self.evening.seat(people, self._shuffled_names())
        self.keep_evening()

    def near_their_limit(self) -> bool:
        """Whether anybody at the table is not drinking, or is halfway to the cap."""
        venue = self._venue()
        return venue.word != POINT and any(
            not person.drinking or 0 < venue.evening_cap <= 2 * person.drinks
            for person in self._spare.added_up(self.evening).people
        )

    def find_open_match(self) -> list[str]:
        """Forget what is in memory. Returns who is in the open match, if that can be read."""
        saved = self._store.latest_match()
        self._open, self.session = None if saved and saved.closed else saved, None
        if self._open is None:
            self._spare.restore_counts(self.evening, {})
        summary = summary_of(self._open) if self._open else None
        return [player.name for player in summary[0].seated] if summary else []

    def begin(self, game: AnyGame, setup: MatchSetup) -> Session:
        from device.session.clocks import ClockRecord

        saved = self._store.new_match(setup)
        with self._store.db.transaction():
            self._keep_clock_record(ClockRecord())
            session = self._session(game, setup, saved)
            self.played.add(game.id)
            name = str(setup.options.get(PACK) or game.id) if game.of_one_pack else game.id
            self.logbook.begin(saved.id, name, len(setup.players))
            self.keep_evening()
        self._open, self.session, self._tries = saved, session, 0
        self.has_ended_a_night = False
        session.play_on()
        return session

    def resume(self) -> Session | None:
        """None if it is beyond repair or has failed too often, and has been set aside.

        Each try is counted beforehand, since a crash or a hang leaves no chance afterwards.
        """
        assert self._open is not None
        self.session = None
        if self._open.failed_resumes < MOST_FAILED_RESUMES:
            self._tries = self._open.failed_resumes + 1
            self._open.count_failed_resumes(self._tries)
            with suppress(Damaged, NewerSave):
                self.session = reopen(self._open, self._session, self.note_damage)
        if self.session is None:
            self._set_aside()
        else:
            self._spare.restore_counts(
                self.evening, self.session.counts.by_name(self.session.match.state)
            )
            self.session.play_on()
        return self.session

    def note_progress(self) -> None:
        """A screen was drawn without fault, so a power cut from here on is no failed resume."""
        if self._open and self.session:
            if self._open.failed_resumes:
                self._open.count_failed_resumes(0)
            self.logbook.follow(self._open.id, self._open.appended, self.session.match.state)
            counted = self.session.counts.by_name(self.session.match.state)
            if counted != self._spare.in_the_match:
                self._spare.in_the_match = counted
                self._spare.write(self.evening)

    def close_if_all_is_told(self) -> None:
        """Before the power goes: a game whose ending has been seen is not offered again."""
        if self.session and self.session.match.state.over and not self.session.counts.notes.untold:
            self.close()

    def note_bug(self) -> bool:
        """Trust nothing but the save from now on. Returns whether a match was on."""
        was_playing = bool(self.session or (self._open and self._open.failed_resumes))
        if self._open and self.session and not self.session.has_played_on:
            self._open.count_failed_resumes(self._tries)
        self.session = None
        return was_playing

    def note_damage(self) -> None:
        """Part of the open match cannot be read. One copy is kept aside, and play goes on."""
        assert self._open is not None
        if not self._damage_noted:
            self._store.db.rescue(self._open.raw())
        self._damage_noted = True

    def close(self) -> None:
        """Add the open match to the evening, if there is one."""
        if self._open is None:
            return
        try:
            session = self.session or reopen(self._open, self._session, self.note_damage)
        except Exception as fault:
            # A save that won't open must not stand between the table and a new game.
            if isinstance(fault, Damaged):
                self.note_damage()
            self._set_aside()
            return
        match = session.match
        add_up(self.evening, match.state, session.counts.notes)
        seat_again(self.evening, match, self._shuffled_names())
        with self._store.db.transaction():
            if match.game.used or match.game.used_items:
                note_what_was_asked(self.asked, match)
                self._keep_asked()
            self._finish(match.state)

    def new_table(self, forget_names: bool = False) -> None:
        """Raises OSError if it cannot forget the names."""
        self.close()
        self.has_ended_a_night = False
        self.evening = Evening() if forget_names else self.evening.next_table()
        self.evening.seat([], self._shuffled_names())
        with self._store.db.transaction():
            self.asked.before_this_table = self.asked.matches
            self._keep_asked()
            self.keep_evening()
        if forget_names:
            self._store.forget_matches()
            self._spare.delete()

    def rename_the_spare_seats(self) -> None:
        """Names that were dealt in another language are dealt again, unless they are in play."""
        if not (self._open or self.evening.games):
            self.evening.deal_names_again(self._shuffled_names())

    def flush(self) -> None:
        """Before the power goes: try once more to save what a failing disk would not take."""
        self._store.db.retry()

    def names_in_use(self) -> set[str]:
        players = self.session.match.state.players if self.session else []
        people = [*self.evening.people, *self.evening.earlier_guests]
        return {*(player.name for player in players), *(person.name for person in people)}

    def names_to_deal(self) -> list[str]:
        return dealt_names(self._viewer())

    def _shuffled_names(self) -> list[str]:
        return Luck(self.seed(), "names").shuffled(self.names_to_deal())

    def _session(self, game: AnyGame, setup: MatchSetup, saved: SavedMatch) -> Session:
        """The box's first screen needs none of these modules, so they are imported late."""
        from device.session.clocks import ClockRecord
        from device.session.context import Context
        from device.session.session import Session

        record = self._store.recall(keys.CLOCK_RECORD, ClockRecord())
        context = Context(
            self.evening,
            self._venue,
            self._now,
            record,
            self._keep_clock_record,
            self.keep_evening,
            self.note_damage,
            lambda: self.connected(),
        )
        return Session(game, setup, saved, context)

    def _keep_clock_record(self, record: ClockRecord) -> None:
        self._store.keep(keys.CLOCK_RECORD, codec.dump(record))

    def _keep_asked(self) -> None:
        # It is JSON data as it stands, and `codec.dump` would go through every number.
        self._store.keep(keys.ASKED, vars(self.asked))

    def _recall_evening(self) -> Evening:
        try:
            stored = self._store.recall(keys.EVENING, dict[str, Any]())
            evening = load_evening(stored)
            if earlier := asked_in(stored):
                self.asked.add(earlier)
                self._keep_asked()
        except Damaged:
            self._store.set_aside(keys.EVENING)
            evening = Evening()
        evening = self._spare.restore_limits(evening)
        if len(evening.seats) != MAX_SEATS:
            evening.seat(evening.playing, self._shuffled_names())
        return evening

    def _open_night(self) -> OpenNight | None:
        from device.session.quiz_nights import results_so_far
        from device.store.season import of_a_match

        if self._open and (found := results_so_far(self._open, self.session)):
            night = self.logbook.night_of(self._open.id)
            return of_a_match(*found, night, self.logbook.date_of(night))
        return None

    def _set_aside(self) -> None:
        """What was handed out still counts toward the evening's cap."""
        assert self._open is not None
        if summary := summary_of(self._open):
            add_up(self.evening, *summary)
        self._store.db.keep_aside("set-aside", self._open.raw())
        self._finish(None)

    def _finish(self, state: State[Any] | None) -> None:
        assert self._open is not None
        with self._store.db.transaction():
            self._spare.restore_counts(self.evening, {})
            self.has_ended_a_night = self.season.keep_the_open_night()
            self._open.close()
            self.logbook.close(self._open.id, state)
            self.keep_evening()
        if self.session:
            self.session.is_closed = True
        self._open, self.session, self._damage_noted = None, None, False
