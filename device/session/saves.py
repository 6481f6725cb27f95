"""The life of the evening and of its one open match: begun, resumed, added up, or set aside."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from device import games
from device.engine import codec, snapshot
from device.engine.acts import JOIN
from device.engine.asked import Asked
from device.engine.game import AnyGame
from device.engine.items import PACK
from device.engine.log import back_to_a_snapshot
from device.engine.luck import Luck
from device.engine.measure import POINT
from device.engine.setup import MatchSetup
from device.engine.state import MAX_SEATS, Player, State
from device.errors import Damaged, NewerSave
from device.files.packs.dealing import mark_of, titled
from device.files.settings.model import Venue
from device.language import Viewer
from device.session.counts import Notes
from device.session.evening import Evening, Person, asked_in, load_evening
from device.session.logbook import Logbook
from device.session.names import dealt_names
from device.session.spare import SpareEvening, with_limits_of
from device.store import keys
from device.store.matches import SavedMatch
from device.store.store import Counter, Store

if TYPE_CHECKING:
    from device.engine.match import Match
    from device.session.clocks import Record
    from device.session.session import Session
    from device.store.season import OpenNight, Season

MOST_FAILED_RESUMES = 3
MOST_STEPS_BACK = 40
"""How far a damaged match is wound back, in search of a step that is whole."""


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
        self._at_least: dict[str, int] = {}
        """By name, the spare copy's counts, until they have been compared with the saves'."""
        self._counted: dict[str, int] = {}
        """By name, what the open match had handed out when the spare copy was last written."""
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

    @cached_property
    def asked(self) -> Asked:
        """Read when a game is first set up, and written as a match is closed: never in a turn."""
        return self._store.recall(keys.ASKED, Asked())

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
        self._keep_the_spare()
        self.changes += 1

    def reseat(self, people: Sequence[Person]) -> None:
        self.evening.seat(people, self._shuffled_names())
        self.keep_evening()

    def near_their_limit(self) -> bool:
        """Whether anybody at the table is not drinking, or is halfway to the cap."""
        venue = self._venue()
        return venue.word != POINT and any(
            not person.drinking or 0 < venue.evening_cap <= 2 * person.drinks
            for person in self._added_up().people
        )

    def find_open_match(self) -> list[str]:
        """Forget what is in memory. Returns who is in the open match, if that can be read."""
        saved = self._store.latest_match()
        self._open, self.session = None if saved and saved.closed else saved, None
        if self._open is None:
            self._make_up_for_losses({})
        summary = self._summary()
        return [player.name for player in summary[0].seated] if summary else []

    def begin(self, game: AnyGame, setup: MatchSetup) -> Session:
        from device.session.clocks import Record

        saved = self._store.new_match(setup)
        with self._store.db.transaction():
            self._keep_clock_record(Record())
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
                self.session = self._reopen(self._open)
        if self.session is None:
            self._set_aside()
        else:
            self._make_up_for_losses(self.session.counts.by_name(self.session.match.state))
            self.session.play_on()
        return self.session

    def note_progress(self) -> None:
        """A screen was drawn without fault, so a power cut from here on is no failed resume."""
        if self._open and self.session and self._open.failed_resumes:
            self._open.count_failed_resumes(0)
        if self._open and self.session:
            self.logbook.follow(self._open.id, self._open.appended, self.session.match.state)
            if (counted := self.session.counts.by_name(self.session.match.state)) != self._counted:
                self._counted = counted
                self._keep_the_spare()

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
            session = self.session or self._reopen(self._open)
        except Exception as fault:
            # A save that won't open must not stand between the table and a new game.
            if isinstance(fault, Damaged):
                self.note_damage()
            self._set_aside()
            return
        match = session.match
        self._add_up(match.state, session.counts.notes)
        self._seat_again(match)
        with self._store.db.transaction():
            self._note_what_was_asked(match)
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
        from device.session.clocks import Record
        from device.session.host import Host
        from device.session.session import Session

        record = self._store.recall(keys.CLOCK_RECORD, Record())
        host = Host(
            self.evening,
            self._venue,
            self._now,
            record,
            self._keep_clock_record,
            self.keep_evening,
            self.note_damage,
            lambda: self.connected(),
        )
        return Session(game, setup, saved, host)

    def _keep_clock_record(self, record: Record) -> None:
        self._store.keep(keys.CLOCK_RECORD, codec.dump(record))

    def _keep_asked(self) -> None:
        # It is JSON data as it stands, and `codec.dump` would go through every number.
        self._store.keep(keys.ASKED, vars(self.asked))

    def _note_what_was_asked(self, match: Match) -> None:
        game, state = match.game, match.state
        if game.used or game.used_items:
            items = game.used_items(state) if game.used_items else ()
            self.asked.note(game.id, game.used(state) if game.used else None, map(mark_of, items))
            self._keep_asked()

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
        if spare := self._spare.read():
            self._at_least = {person.name: person.drinks for person in spare.people}
            evening = with_limits_of(spare, evening)
        if len(evening.seats) != MAX_SEATS:
            evening.seat(evening.playing, self._shuffled_names())
        return evening

    def _make_up_for_losses(self, counted: dict[str, int]) -> None:
        """Once the saves' own counts are known: the evening's, and those `counted` in its match."""
        at_least, self._at_least, self._counted = self._at_least, {}, counted
        for person in self.evening.people:
            earlier = at_least.get(person.name, 0) - counted.get(person.name, 0)
            if earlier > person.drinks:
                person.drinks = earlier

    def _added_up(self) -> Evening:
        """A copy, with the open match's counts in it."""
        evening = replace(self.evening, people=[replace(p) for p in self.evening.people])
        for name, count in self._counted.items():
            evening.person(name).drinks += count
        for person in evening.people:
            person.drinks = max(person.drinks, self._at_least.get(person.name, 0))
        return evening

    def _keep_the_spare(self) -> None:
        self._spare.write(self._added_up())

    def _reopen(self, saved: SavedMatch) -> Session:
        """A match whose newest steps are damaged goes on from before them."""
        setup = saved.setup
        if setup.game not in (*games.GAMES, *games.UNLISTED):
            raise NewerSave
        game = titled(games.load(setup.game), setup.options.get(PACK))
        snapshot.opening_state(game, setup)  # no winding back would mend damaged options
        for steps_back in range(min(MOST_STEPS_BACK, saved.count_steps())):
            if steps_back:
                saved.drop(1, peeked=False)
            try:
                return self._session(game, setup, saved)
            except Damaged:
                self.note_damage()
        raise Damaged("no recent step is whole")

    def _summary(self) -> tuple[State[Player], Notes] | None:
        """As the last turn left it. No rules run, so no save can stop the box starting."""
        with suppress(Damaged):
            if self._open and (tail := back_to_a_snapshot(self._open.newest_first())):
                entry, saved = tail[0]
                return snapshot.read_summary(saved or ""), codec.load(Notes, entry.get("notes", {}))
        return None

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
        if summary := self._summary():
            self._add_up(*summary)
        self._store.db.keep_aside("set-aside", self._open.raw())
        self._finish(None)

    def _finish(self, state: State[Any] | None) -> None:
        assert self._open is not None
        with self._store.db.transaction():
            self._make_up_for_losses({})
            self.has_ended_a_night = self.season.keep_the_open_night()
            self._open.close()
            self.logbook.close(self._open.id, state)
            self.keep_evening()
        if self.session:
            self.session.is_closed = True
        self._open, self.session, self._damage_noted = None, None, False

    def _add_up(self, state: State[Any], notes: Notes) -> None:
        for player in (player for player in state.players if not player.bot):
            person = self.evening.person(player.name)
            person.drinks += notes.counted(player)
            person.wins += player.id in (state.winners or ())
        self.evening.games += 1

    def _teams_to_seat(
        self, match: Match, staying: list[tuple[str, bool]]
    ) -> list[tuple[str, bool]]:
        """Most of a room goes home, so its phones take a seat afresh if they want another game."""
        evening = self.evening
        gone = {p.name for p in match.state.players} - {name for name, _ in staying}
        for phone in evening.phones:
            phone.has_left |= phone.name in gone
        if len(staying) <= MAX_SEATS:
            return staying
        evening.players = 1
        return [(name, bot) for name, bot in staying if not evening.phone_of(name)]

    def _seat_again(self, match: Match) -> None:
        """Those who finished a game, or were waiting to join it, play the next."""
        staying = [(p.name, p.bot) for p in match.state.seated if not p.leaving]
        staying += [(call.name, call.bot) for call in match.queued if call.act == JOIN]
        if match.game.is_hosted:
            staying = self._teams_to_seat(match, staying)
        # A game with no bots had people play their seats, which go back to being bots.
        bots = [] if match.game.bot else [person for person in self.evening.playing if person.bot]
        people = [self.evening.person(name) for name, _ in staying[:MAX_SEATS]]
        for person, (_, bot) in zip(people, staying, strict=False):
            person.bot = bot or person in bots
        # Bots alone could start no game, so the next people get fresh seats.
        self.evening.seat(people if any(not p.bot for p in people) else [], self._shuffled_names())
