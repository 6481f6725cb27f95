"""One match, with its deadlines and all that has yet to be told. Every screen is its client."""

from collections.abc import Sequence
from itertools import islice
from math import inf
from typing import Any

from device.engine.acts import JOIN, LEAVE
from device.engine.answers import match_option
from device.engine.game import AnyGame
from device.engine.log import Log
from device.engine.match import Mark, Match, Undo
from device.engine.messages import Message
from device.engine.report import report
from device.engine.scenes import Obvious, Quickfire, Relay, Squares
from device.engine.setup import MatchSetup
from device.engine.state import Player
from device.engine.touch import Held
from device.errors import Damaged, Refused
from device.language import Viewer
from device.lights import Layer
from device.session import text
from device.session.backdrop import active_in
from device.session.clocks import RelayClock
from device.session.context import Context
from device.session.copying import Copier, T, Unworded, worded
from device.session.counts import Counts
from device.session.evening import Evening
from device.session.moves import (
    Answer,
    Called,
    Move,
    Path,
    Picks,
    Spelt,
    Stale,
    follow,
    is_an_answer,
    leads_further,
)
from device.session.numbering import ViewNumbers
from device.session.question import OpenQuestion
from device.session.reading import Readers
from device.session.roster import Roster
from device.session.rounds import OpenRound
from device.session.seat_pages import SeatPages
from device.session.teaching import Teacher
from device.session.untold import Untold
from device.session.view import Undone, View
from device.session.web_view import WebViews
from device.session.wording import words_of

BOT_THINKS = 1.0
"""A pause long enough to see whose turn it is."""


class Session:
    """Clients look with `view`, and answer with `submit`.

    With no context, as for the referee, it tells nothing, keeps no time and answers nothing itself.
    """

    def __init__(
        self, game: AnyGame, setup: MatchSetup, log: Log, context: Context | None = None
    ) -> None:
        """Starts the match if its log is empty, or else resumes it. `play_on` must follow."""
        self._is_on_a_box = context is not None
        self.context = context = context or Context(Evening())
        self.counts = Counts(log, context.evening, context.venue)
        self.match = Match(game, setup, log, self.counts.annotate if self._is_on_a_box else None)
        if self._is_on_a_box and not self.counts.notes.untold:  # no step was taken
            self.counts.read_notes(self.match.state)
        self.game, self.restarted = game, self.match.restarted
        self.roster = Roster(self.match)
        self.is_closed = False
        """It has been added to the evening, and takes no more answers."""
        self.steps = 0
        """Rises with each step that is taken or taken back."""
        self.is_watched = True
        """Bots do not play to an empty room. Clocks run even there."""
        self.readers = Readers(context.now)
        self._untold = Untold(self.match, self.counts, context.note_damage)
        self._teacher = Teacher(self.match, context.evening.taught, context.keep_evening)
        self._open = OpenQuestion(self.match, context)
        self._numbers = ViewNumbers()
        self._pages = SeatPages(
            self.match, self._open, self._untold, self._teacher, self._numbers, context
        )
        self._web_views = WebViews(self.match, self._untold)
        self._copiers: dict[bool, Copier] = {}
        self._has_taken_an_answer = False
        self._bot_moves_at = inf
        self._undone: Undone | None = None
        self._undone_answer: object = None

    def play_on(self) -> None:
        """Go on to what the table must see next. Call it too after a change of limits."""
        if self._is_on_a_box:
            self._pages.say = self.counts.measure(self.match)
            self._untold.recall()
            self._open_the_question()
        self._numbers.advance()

    def note_limits(self) -> None:
        """The venue's limits, or who is drinking, may have changed."""
        if self.counts.measure(self.match) != self._pages.say:
            self.play_on()

    def view(self, viewer: Viewer, path: Path = ()) -> View:
        """`path` holds the picks that led to a further scene, if the viewer has gone on to one."""
        return worded(self.unworded_view(viewer, path), viewer)

    def unworded_view(self, viewer: Viewer, path: Path = ()) -> View | Unworded[View]:
        """It serves all who differ from this viewer only in their language."""
        match, backdrop = self.match, self._untold.backdrop
        page = self._pages.page(viewer.seat, path)
        view = View(self.number, backdrop, page, match.state.turns, match.begun, self._undone)
        view = view._replace(may_act=self.may_act(viewer.seat), since=self.since(viewer.seat))
        if viewer.seat is not None:
            sealed = self._open.round.answer_of(viewer.seat) if self._open.round else ""
            view = view._replace(secret=self._pages.secret_of(viewer.seat), sealed=sealed)
        if viewer.has_a_page:
            view = self._web_views.complete(view, self.steps, self._pages.say)
        return self._copier_for(viewer).copy(view)

    def since(self, seat: int | None) -> int:
        """The earliest number that an answer from there may name."""
        if self._pages.is_answering_a_round(seat):
            player = self._open.answering(seat)
            # A latecomer has the players built anew, but changes nothing that a team is asked.
            whose = player.id if player and self.game.is_hosted else player
            return self._numbers.first_of(self._open.round, (seat, whose))
        return self.number if seat is None else self._numbers.for_phones

    @property
    def number(self) -> int:
        """Rises whenever any view changes."""
        return self._numbers.latest

    @property
    def number_but_for_answers(self) -> int:
        """It stays as it is while nothing changes but who has answered the open round."""
        return self._numbers.but_for_answers

    def has_a_secret(self, seat: int) -> bool:
        """If not, and it may not act, its view is that of anybody who watches."""
        sealed = self._open.round and self._open.round.answer_of(seat)
        is_in_a_round = sealed or self._open.answering(seat)
        return bool(is_in_a_round or self.match.secret_of(self.match.state.players[seat]))

    def crib(self, viewer: Viewer) -> str:
        """The answer to what the teams are asked, for the host's own page alone."""
        crib, is_the_host = self.game.show.crib, viewer.seat is None and viewer.has_a_page
        return self.copy_for(viewer, crib(self.match.state)) if crib and is_the_host else ""

    def peek(self, viewer: Viewer) -> Sequence[Held]:
        """The secret of whoever is asked, for the box alone, and only while it offers a peek."""
        if viewer.seat is not None or not self._pages.offers_a_peek():
            raise Refused("there is nothing to peek at")
        return self.copy_for(viewer, self._pages.secret_of(self.reader.id))

    def copy_for(self, viewer: Viewer, value: T) -> T:
        return worded(self._copier_for(viewer).copy(value), viewer)

    def _copier_for(self, viewer: Viewer) -> Copier:
        has_a_page, struck = viewer.has_a_page, tuple(self.context.evening.struck)
        if has_a_page not in self._copiers or self._copiers[has_a_page].struck != struck:
            self._copiers[has_a_page] = Copier(has_a_page, struck)
        return self._copiers[has_a_page]

    def may_act(self, seat: int | None) -> bool:
        return self._pages.may_act(seat)

    @property
    def asked_below_the_news(self) -> Player | None:
        return self._pages.asked_below_the_news

    def is_waiting_for(self, seat: int) -> bool:
        """The game cannot go on without that seat, or the box."""
        if self._pages.is_answering_a_round(seat):
            return True
        people = (player.id for player in self.match.state.players)
        return [each for each in people if self.may_act(each)] == [seat] and not self.is_over

    def close_up(self, viewer: Viewer, path: Path, spot: int) -> Sequence[Layer]:
        """The board around one spot. To put all of them in each view would slow every press."""
        may_answer = self._open.scene and self._open.may_answer(viewer.seat)
        scene = self._open.scene_at(viewer.seat, path) if may_answer else None
        if isinstance(scene, Squares) and scene.close_up:
            return self.copy_for(viewer, scene.close_up(scene.spots[spot]))
        return ()

    def report(self) -> dict[str, Any]:
        """A program's view: the referee's reply."""
        return report(self.match)

    def submit(self, seat: int | None, number: int, answer: Answer) -> bool:
        """Raises Refused, and changes nothing, if it is stale or not that seat's to give.

        The seat None is the box, which may answer for anybody. Returns False if there is more to
        choose: picks that lead to a further scene, or an undo that must be confirmed as a peek.
        """
        self.pass_time()
        if not self.since(seat) <= number <= self.number or self.is_closed:
            raise Stale
        match answer:
            case _ if seat is not None and not self._open.is_a_persons(seat):
                raise Refused("there is no such seat")
            case Called(act, name, bot):
                if seat is not None:
                    self._check_a_phones_act(seat, act, name)
                self.match.act(act, name, bot)
                self._after_a_change()
            case Move.UNDO | Move.PEEK:
                if seat is not None:
                    raise Refused("only the table can undo")
                return self._undo(may_peek=answer is Move.PEEK)
            case _ if not self.may_act(seat):
                raise Refused("it is not for that seat to answer")
            case Picks(path) if self._pages.is_answering_a_round(seat):
                return self._pick(seat, path)
            case Move.GO_ON if self._pages.has_reading_to_do():
                self._mark_read()
            case _ if not self._open.may_answer(seat):
                raise Refused("it is not for that seat to answer")
            case Spelt(value):
                self.match.answer(value, self._open.answering(seat))
                self._after_a_change()
            case Picks(path) if self._pages.carried and self._pages.carried.lets(seat):
                return self._pick(seat, path)
            case _ if self._untold.queue:
                raise Refused("the news comes first")
            case Picks(path):
                return self._pick(seat, path)
            case Move.GO_ON if self._open.round and seat is None:
                self._stop_waiting(self._open.round, is_late=self.game.is_hosted)
            case Move.GO_ON | Move.PASS_BACK:
                self._go_on(back=answer is Move.PASS_BACK)
        return True

    @property
    def due(self) -> float:
        """When it next moves on by itself. No view holds this, since it may be a secret."""
        if clock := self._open.clocks.running or self._open.round:
            return clock.due
        return self._bot_moves_at if self.is_watched else inf

    @property
    def is_over(self) -> bool:
        return self.match.state.over

    @property
    def whose_turn(self) -> str:
        """A name, or nothing if it is nobody's."""
        active = active_in(self.game, self.match.state)
        return active.name if active else ""

    @property
    def carries_news(self) -> bool:
        """The news that is still untold is on the screen of the open question."""
        return self._pages.carried is not None

    @property
    def has_played_on(self) -> bool:
        """It has got as far as a person's question or a further step since it was opened."""
        return self._has_taken_an_answer or self._pages.has_asked_a_person

    @property
    def is_timed(self) -> bool:
        """Whether an undo now would stop a clock, or take back what one decided."""
        return self._open.is_against_the_clock() or self.match.next_undo().timed

    def pass_time(self) -> None:
        while self.context.now() >= (due := self.due):
            clock, scene = self._open.clocks.running, self._open.scene
            if self._open.round:
                self._stop_waiting(self._open.round, is_late=True)
            elif isinstance(clock, RelayClock) and due < clock.ends:
                clock.pass_on(due)
                self._numbers.advance()
            elif isinstance(clock, RelayClock) and isinstance(scene, Relay):
                self._commit(scene.holders[clock.at], "timed")
            elif isinstance(scene, Quickfire):
                self._commit(scene.too_late, "timed")
            else:
                self._commit(self.match.bot_answer())

    @property
    def reader(self) -> Player:
        return self._open.reader

    def _check_a_phones_act(self, seat: int, act: object, name: object) -> None:
        if act == JOIN or (act == LEAVE and self.roster.seat_of(str(name)) != seat):
            raise Refused("only the table can seat or unseat somebody else")
        if self.game.is_hosted and act != LEAVE:
            raise Refused("only the host can do that")
        called = self.game.acts.get(str(match_option(act, self.game.acts)))
        if called and called.at_once and self._untold.holds_a_drink:
            # It would wait unseen behind that drink, so the caller would call it again and again.
            raise Refused(text.ONE_AT_A_TIME())

    def _pick(self, seat: int | None, path: Path) -> bool:
        scene = self._open.scene_for(seat)
        if scene is None or (isinstance(scene, Quickfire) and not self._open.clocks.running):
            raise Refused("there is nothing to pick yet")
        outcome: Any = follow(scene, path)
        if leads_further(outcome) and isinstance(further := outcome(), Obvious):
            outcome = further.answer
        if not is_an_answer(outcome):
            return False
        if isinstance(scene, Message):
            self._teacher.note_read(scene)
        if self._untold.queue and not self._open.round:
            self._mark_the_news_read()
        mark: Mark | None = "timed" if self._open.is_against_the_clock() else None
        self._commit(outcome, mark, self._open.answering(seat))
        return True

    def _go_on(self, back: bool) -> None:
        clock, scene, prompt = self._open.clocks.running, self._open.scene, self.match.prompt
        if isinstance(clock, RelayClock) and isinstance(scene, Relay):
            if scene.holders[clock.at].bot:
                raise Refused("a bot passes it on by itself")
            clock.pass_on(self.context.now(), back)
        elif isinstance(scene, Quickfire | Relay) and not (clock or back):
            self._open.clocks.start(scene, self.context.now())
        elif prompt and prompt.for_bot and not back:
            self._commit(self.match.bot_answer())
        else:
            raise Refused("there is nothing to go on from")
        self._numbers.advance()

    def _stop_waiting(self, round: OpenRound, is_late: bool) -> None:
        round.stop_waiting(is_late)
        self._numbers.advance()
        self._open_the_question()

    def _mark_read(self) -> None:
        was_carried = self.carries_news
        if self._untold.queue:
            self._mark_the_news_read()
            self._let_a_bot_think()
        elif self._open.scene:
            self._teacher.note_read(self._open.scene)
        self._pages.turned_at = self.context.now()
        self._numbers.advance(is_the_same_question=was_carried)
        if self._open.round:
            self._open_the_question()

    def _mark_the_news_read(self) -> None:
        self._teacher.note_read(self._untold.queue[0])
        self._untold.mark_one_read()

    def _commit(
        self, answer: object, mark: Mark | None = None, player: Player | None = None
    ) -> None:
        """The step is on the disk before anything of it shows."""
        round = None if self._undone else self._open.round
        self._take_a_step(answer, mark, player)
        self._undone, self._has_taken_an_answer = None, True
        self._open_the_question()
        self._numbers.advance(is_one_answer=round is not None and round is self._open.round)

    def _take_a_step(self, answer: object, mark: Mark | None, player: Player | None) -> None:
        self.match.choose(answer, mark, player)
        self.steps, self._pages.turned_at = self.steps + 1, self.context.now()
        self._pages.say = self.counts.measure(self.match)
        self._untold.add_the_latest_step(self._pages.say, by_box=mark == "by_box")

    def _open_the_question(self) -> None:
        """The box itself answers what nobody need be asked, and what has been seen before."""
        undone = self._undone_answer if self._undone else None
        while unasked := self._open.follow(self._pages.say, undone, self._pages.has_reading_to_do):
            self._take_a_step(*unasked)
        self._pages.follow_the_question()
        self._let_a_bot_think()

    def _let_a_bot_think(self) -> None:
        prompt = self.match.prompt
        is_next = prompt and prompt.for_bot and not self._untold.queue
        self._bot_moves_at = self.context.now() + BOT_THINKS if is_next else inf

    def _after_a_change(self) -> None:
        self._undone, self.steps = None, self.steps + 1
        self.play_on()

    def _read_the_notes(self) -> None:
        if self._is_on_a_box:
            self.counts.read_notes(self.match.state)

    def check_undo(self) -> Undo:
        """Raises Refused if there is nothing whole to go back to."""
        try:
            return self.match.next_undo()
        except Refused as refusal:
            if isinstance(refusal, Damaged):
                self.context.note_damage()
            raise Refused(text.NOTHING_TO_UNDO) from None

    def preview_undo(self) -> Undone:
        """What an undo would take back. A round is nobody's move. Raises as `check_undo` does."""
        undo = self.check_undo()
        entry = self._first_entry_of(undo)
        mover = None if "sealed" in entry else entry.get("player")
        name = next((p.name for p in self.match.state.players if p.id == mover), "")
        return Undone(self._headline_of(undo), name)

    def _headline_of(self, undo: Undo) -> str:
        told = self._untold.of_the_latest(undo.steps) if self._is_on_a_box else ()
        return next(filter(None, (words_of(each).headline for each in told)), "")

    def _first_entry_of(self, undo: Undo) -> dict[str, Any]:
        *_, first = islice(self.match.log.newest_first(), undo.steps)
        return first.entry

    def _undo(self, may_peek: bool) -> bool:
        undo = self.check_undo()
        if undo.reveals and not may_peek:
            return False
        headline = self._headline_of(undo)
        self._open.round, self._undone_answer = None, self._first_entry_of(undo).get("value")
        self.match.undo(undo, then=self._read_the_notes)
        self._undone, self.steps = Undone(headline, self.reader.name), self.steps + 1
        self._untold.recent.clear()
        self.play_on()
        return True
