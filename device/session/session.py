"""One match, with its deadlines and all that has yet to be told. Every screen is its client."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import inf
from typing import Any

from device.engine.acts import JOIN, LEAVE
from device.engine.game import AnyGame
from device.engine.log import Log
from device.engine.match import Mark, Match, Undo
from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.report import report
from device.engine.scenes import (
    Aside,
    Choose,
    Obvious,
    Quickfire,
    Relay,
    Squares,
)
from device.engine.setup import MatchSetup
from device.engine.state import Player
from device.engine.touch import Held
from device.errors import Damaged, Refused
from device.language import Viewer
from device.lights import Layer
from device.session import text
from device.session.carrying import Carried, carried
from device.session.clocks import RelayClock
from device.session.copying import Copier, T
from device.session.counts import Counts
from device.session.evening import Evening
from device.session.host import Host
from device.session.moves import (
    Answer,
    Called,
    Move,
    Path,
    Picks,
    Spelt,
    Stale,
    follow,
    leads_further,
)
from device.session.onlookers import addressee_of, as_told_so_far, without_the_moves
from device.session.prompter import Prompter
from device.session.question import OpenQuestion
from device.session.reading import Readers
from device.session.roster import Roster
from device.session.rounds import Gathering
from device.session.tabletop import costs_of, tabletop_of
from device.session.untold import Teacher, Untold
from device.session.view import Asked, BotMoving, News, Tabletop, Undone, View
from device.session.wording import words_of

BOT_THINKS = 1.0
"""A pause long enough to see whose turn it is."""


class Session:
    """Clients look with `view`, and answer with `submit`.

    With no host, as for the referee, it tells nothing, keeps no time and answers nothing itself.
    """

    def __init__(
        self, game: AnyGame, setup: MatchSetup, log: Log, host: Host | None = None
    ) -> None:
        """Starts the match if its log is empty, or else resumes it. `play_on` must follow."""
        self._is_on_a_box, self.host = host is not None, host or Host(Evening())
        host = self.host
        self.counts = Counts(log, host.evening, host.venue)
        self.match = Match(game, setup, log, self.counts.annotate if self._is_on_a_box else None)
        if self._is_on_a_box and not self.counts.notes.untold:  # no step was taken
            self.counts.read_notes(self.match.state)
        self.game, self.restarted = game, self.match.restarted
        self.roster = Roster(self.match)
        self.is_closed = False
        """It has been added to the evening, and takes no more answers."""
        self.steps = 0
        """Rises with each step that is taken or taken back."""
        self.number = 0
        """Rises whenever any view changes."""
        self.is_watched = True
        """Bots do not play to an empty room. Clocks run even there."""
        self.has_played_on = False
        """It has got as far as a person's question or a further step since it was opened."""
        self.readers = Readers(host.now)
        self._untold = Untold(self.match, self.counts, host.note_damage)
        self._teacher = Teacher(self.match, host.evening.taught, host.keep_evening)
        self._open = OpenQuestion(self.match, host)
        self._prompter = Prompter(self.match, self._open, self._untold, self._teacher, host)
        self._copiers: dict[Viewer, Copier] = {}
        self._tabletop: tuple[tuple[int, Measure], Tabletop] | None = None
        self._carried: Carried | None = None
        """How the open question carries the last page of news, if it does."""
        self._still_open = (-1, -1)
        """Turning that page outdates no phone's answer: the numbers after and before it."""
        self._only_answers = (-1, -1)
        """The numbers after and before a run of answers that left their round open."""
        self._bot_moves_at = inf
        self._undone: Undone | None = None
        self._undone_answer: object = None

    def play_on(self) -> None:
        """Go on to what the table must see next. Call it too after a change of limits."""
        if self._is_on_a_box:
            self._prompter.say = self.counts.measure(self.match)
            self._untold.recall()
            self._open_the_question()
        self.number += 1

    def note_limits(self) -> None:
        """The host's limits, or who is drinking, may have changed."""
        if self.counts.measure(self.match) != self._prompter.say:
            self.play_on()

    def view(self, viewer: Viewer, path: Path = ()) -> View:
        """`path` holds the picks that led to a further scene, if the viewer has gone on to one."""
        match, backdrop = self.match, self._untold.backdrop
        page = self._page(viewer.seat, path)
        view = View(self.number, backdrop, page, match.state.turns, match.begun, self._undone)
        view = view._replace(may_act=self.may_act(viewer.seat), since=self.since(viewer.seat))
        if viewer.seat is not None:
            sealed = self._open.round.answer_of(viewer.seat) if self._open.round else ""
            view = view._replace(secret=self._prompter.secret_of(viewer.seat), sealed=sealed)
        if viewer.has_a_page:
            asked = page.question if isinstance(page, News) else page
            scene = asked.scene if isinstance(asked, Asked) and view.may_act else None
            moment = self.steps, self._prompter.say
            if self._tabletop is None or self._tabletop[0] != moment:
                self._tabletop = moment, tabletop_of(match, self._prompter.say)
            view = view._replace(
                backdrop=as_told_so_far(self._untold.queue, backdrop),
                page=page if view.may_act else without_the_moves(page),
                tabletop=self._tabletop[1],
                costs=costs_of(match, self._prompter.say, scene),
                recent=self._untold.recent,
                addressee=addressee_of(page),
            )
        return self.copy_for(viewer, view)

    def since(self, seat: int | None) -> int:
        """The earliest number that an answer from there may name."""
        if self._is_answering_a_round(seat):
            # A latecomer has the players built anew, but changes nothing that a team is asked.
            team = self._open.answering(seat) if self.game.is_hosted else None
            whose = seat, team.id if team else self._open.answering(seat)
            return self._open.first_seen.setdefault(whose, self.number)
        after, before = self._still_open
        return before if after == self.number and seat is not None else self.number

    @property
    def number_but_for_answers(self) -> int:
        """It stays as it is while nothing changes but who has answered the open round."""
        after, before = self._only_answers
        return before if after == self.number else self.number

    def has_a_secret(self, seat: int) -> bool:
        """If not, and it may not act, its view is that of anybody who watches."""
        return bool(self.match.round or self.match.secret_of(self.match.state.players[seat]))

    def crib(self, viewer: Viewer) -> str:
        """The answer to what the teams are asked, for the host's own page alone."""
        crib, is_the_host = self.game.show.crib, viewer.seat is None and viewer.has_a_page
        return self.copy_for(viewer, crib(self.match.state)) if crib and is_the_host else ""

    def peek(self, viewer: Viewer) -> Sequence[Held]:
        """The secret of whoever is asked, for the box alone, and only while it offers a peek."""
        if viewer.seat is not None or not self._prompter.offers_a_peek():
            raise Refused("there is nothing to peek at")
        return self.copy_for(viewer, self._prompter.secret_of(self.reader.id))

    def copy_for(self, viewer: Viewer, value: T) -> T:
        alike, struck = viewer._replace(seat=None), tuple(self.host.evening.struck)
        if alike not in self._copiers or self._copiers[alike].struck != struck:
            self._copiers[alike] = Copier(alike, struck)
        return self._copiers[alike].copy(value)

    def may_act(self, seat: int | None) -> bool:
        """A drink is acknowledged by one of those who get it, and other news by any player.

        If the next answer can do that, it is left to whoever gives that answer.
        """
        if seat is None or self._is_answering_a_round(seat):
            return True
        news = self._untold.queue[0] if self._untold.queue else None
        if self.game.is_hosted and (news or self._prompter.lesson()):
            return False
        if (carried := self._carried_now) and (
            carried.lets(seat) or carried.free_to_answer & self._with_phones()
        ):
            return carried.lets(seat)
        if news and (drinkers := news.acknowledged_by):
            return seat in drinkers and self._open.is_a_persons(seat)
        return (
            self._open.is_a_persons(seat)
            if news or self._prompter.lesson()
            else self._open.may_answer(seat)
        )

    def is_waiting_for(self, seat: int) -> bool:
        """The game cannot go on without that seat, or the box."""
        if self._is_answering_a_round(seat):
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
            case Called(act, name) if (
                seat is not None
                and act in (JOIN, LEAVE)
                and not (act == LEAVE and self.roster.seat_of(str(name)) == seat)
            ):
                raise Refused("only the table can seat or unseat somebody else")
            case Called(act) if seat is not None and self.game.is_hosted and act != LEAVE:
                raise Refused("only the host can do that")
            case Called(act, name, bot):
                self.match.act(act, name, bot)
                self._after_a_change()
            case Move.UNDO | Move.PEEK:
                if seat is not None:
                    raise Refused("only the table can undo")
                return self._undo(may_peek=answer is Move.PEEK)
            case _ if not self.may_act(seat):
                raise Refused("it is not for that seat to answer")
            case Picks(path) if self._is_answering_a_round(seat):
                return self._pick(seat, path)
            case Move.GO_ON if self._has_reading_to_do():
                self._mark_read()
            case _ if not self._open.may_answer(seat):
                raise Refused("it is not for that seat to answer")
            case Spelt(value):
                self.match.answer(value, self._open.answering(seat))
                self._after_a_change()
            case Picks(path) if self._carried_now and self._carried_now.lets(seat):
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
        """Empty once it is over, and among teams, who have no turns."""
        return "" if self.is_over or self.game.is_hosted else self.match.state.current.name

    @property
    def is_timed(self) -> bool:
        """Whether an undo now would stop a clock, or take back what one decided."""
        return self._open.is_against_the_clock() or self.match.next_undo().timed

    def pass_time(self) -> None:
        while self.host.now() >= (due := self.due):
            clock, scene = self._open.clocks.running, self._open.scene
            if self._open.round:
                self._stop_waiting(self._open.round, is_late=True)
            elif isinstance(clock, RelayClock) and due < clock.ends:
                clock.pass_on(due)
                self.number += 1
            elif isinstance(clock, RelayClock) and isinstance(scene, Relay):
                self._commit(scene.holders[clock.at], "timed")
            elif isinstance(scene, Quickfire):
                self._commit(scene.too_late, "timed")
            else:
                self._commit(self.match.bot_answer())

    @property
    def reader(self) -> Player:
        return self._open.reader

    def _question(self, seat: int | None, path: Path = ()) -> Any:
        page = self._prompter.page(seat, path)
        self.has_played_on |= not isinstance(page, BotMoving)
        return page

    def _page(self, seat: int | None, path: Path) -> Any:
        queue = self._untold.queue
        carried = self._carried_now
        is_further = path and carried and carried.lets(seat)
        if not queue or is_further or self._is_answering_a_round(seat):
            return self._question(seat, path)
        news = self._teacher.news(queue[0], self._prompter.say)
        if carried is None:
            return news
        if seat is None:
            has_both = carried.is_on_the_box(self._with_phones())
        else:
            has_both = carried.lets(seat) if self.may_act(seat) else bool(carried.free_to_answer)
        if not has_both:
            return news
        return news._replace(question=self._question(seat), only_move=carried.only_move)

    @property
    def carries_news(self) -> bool:
        """The news that is still untold is on the screen of the open question."""
        return self._carried_now is not None

    @property
    def _carried_now(self) -> Carried | None:
        return self._carried if len(self._untold.queue) == 1 else None

    def _with_phones(self) -> set[int]:
        connected = self.host.connected()
        return {player.id for player in self.match.state.players if player.name in connected}

    def _is_answering_a_round(self, seat: int | None) -> bool:
        """News in mid-round, as of a latecomer, is for the box and for those who have answered."""
        is_on = self._open.round is not None and self._open.round.began is not None
        return (
            is_on and bool(self._open.answering(seat)) and not (seat is None and self._untold.queue)
        )

    def _pick(self, seat: int | None, path: Path) -> bool:
        scene = self._open.scene_for(seat)
        if scene is None or (isinstance(scene, Quickfire) and not self._open.clocks.running):
            raise Refused("there is nothing to pick yet")
        outcome: Any = follow(scene, path)
        if leads_further(outcome) and isinstance(further := outcome(), Obvious):
            outcome = further.answer
        if leads_further(outcome) or isinstance(outcome, Aside):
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
            clock.pass_on(self.host.now(), back)
        elif isinstance(scene, Quickfire | Relay) and not (clock or back):
            self._open.clocks.start(scene, self.host.now())
        elif prompt and prompt.for_bot and not back:
            self._commit(self.match.bot_answer())
        else:
            raise Refused("there is nothing to go on from")
        self.number += 1

    def _stop_waiting(self, round: Gathering, is_late: bool) -> None:
        round.stop_waiting(is_late)
        self.number += 1
        self._open_the_question()

    def _mark_read(self) -> None:
        if self._untold.queue:
            if self._carried_now:
                self._still_open = self.number + 1, self.number
            self._mark_the_news_read()
            self._let_a_bot_think()
        elif self._open.scene:
            self._teacher.note_read(self._open.scene)
        self._prompter.came_to_it = self.host.now()
        self.number += 1
        if self._open.round:
            self._open_the_question()

    def _mark_the_news_read(self) -> None:
        self._teacher.note_read(self._untold.queue[0])
        self._untold.mark_one_read()

    def _commit(
        self, answer: object, mark: Mark | None = None, player: Player | None = None
    ) -> None:
        """The step is on the disk before anything of it shows."""
        round, before = None if self._undone else self._open.round, self.number_but_for_answers
        self._take_a_step(answer, mark, player)
        self._undone, self.has_played_on = None, True
        self.number += 1
        self._open_the_question()
        if round and round is self._open.round:
            self._only_answers = self.number, before

    def _take_a_step(self, answer: object, mark: Mark | None, player: Player | None) -> None:
        self.match.choose(answer, mark, player)
        self.steps, self._prompter.came_to_it = self.steps + 1, self.host.now()
        self._prompter.say = self.counts.measure(self.match)
        self._untold.add_the_latest_step(self._prompter.say, by_box=mark == "by_box")

    def _open_the_question(self) -> None:
        """The box itself answers what nobody need be asked, and what has been seen before."""
        undone = self._undone_answer if self._undone else None
        while unasked := self._open.follow(self._prompter.say, undone, self._has_reading_to_do):
            self._take_a_step(*unasked)
        self._carried = self._how_news_is_carried()
        self._let_a_bot_think()

    def _has_reading_to_do(self) -> bool:
        return bool(self._untold.queue or self._prompter.lesson())

    def _how_news_is_carried(self) -> Carried | None:
        queue, scene = self._untold.queue, self._open.scene
        if not queue or self._open.round or self._open.peek or self._prompter.lesson():
            return None
        if isinstance(scene, Choose) and scene.retells and "act" in self._latest_steps(1)[0]:
            return None  # it retells what led up to it, and knows nothing of this
        costs = partial(costs_of, self.match, self._prompter.say, scene)
        asked = {
            player.id for player in self.match.state.seated if self._open.may_answer(player.id)
        }
        return carried(queue[-1], self._teacher.teaches(queue[-1]), scene, asked, costs)

    def _latest_steps(self, count: int) -> list[dict[str, Any]]:
        return [step.entry for step in islice(self.match.log.newest_first(), count)]

    def _let_a_bot_think(self) -> None:
        prompt = self.match.prompt
        is_next = prompt and prompt.for_bot and not self._untold.queue
        self._bot_moves_at = self.host.now() + BOT_THINKS if is_next else inf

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
                self.host.note_damage()
            raise Refused(text.NOTHING_TO_UNDO) from None

    def _undo(self, may_peek: bool) -> bool:
        undo = self.check_undo()
        if undo.reveals and not may_peek:
            return False
        told = self._untold.of_the_latest(undo.steps) if self._is_on_a_box else ()
        headline = next(filter(None, (words_of(each).headline for each in told)), "")
        self._open.round, self._undone_answer = (
            None,
            self._latest_steps(undo.steps)[-1].get("value"),
        )
        self.match.undo(undo, then=self._read_the_notes)
        self._undone, self.steps = Undone(headline, self.reader.name), self.steps + 1
        self._untold.recent.clear()
        self.play_on()
        return True
