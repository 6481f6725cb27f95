"""Which page each seat is on, before it is worded, and whether that seat may act on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from device import games
from device.engine.match import Match
from device.engine.measure import POINT, Measure
from device.engine.messages import Message
from device.engine.scenes import Aside, Choose, Squares
from device.engine.state import EVERYONE_LEFT, Player
from device.engine.touch import Held
from device.session.carrying import Carried, carried
from device.session.context import Context
from device.session.moves import Path
from device.session.narrator import Announcement
from device.session.numbering import ViewNumbers
from device.session.question import OpenQuestion
from device.session.rounds import OpenRound
from device.session.teaching import Teacher
from device.session.untold import Untold
from device.session.view import WATCHING, Asked, BotMoving, News, Result, RoundSoFar
from device.session.web_view import costs_of


class SeatPages:
    """News comes first, then any lesson, and then the question. The seat None is the box."""

    def __init__(
        self,
        match: Match,
        question: OpenQuestion,
        untold: Untold,
        teacher: Teacher,
        numbers: ViewNumbers,
        context: Context,
    ) -> None:
        self._match, self._open, self._context = match, question, context
        self._untold, self._teacher, self._numbers = untold, teacher, numbers
        self.say = Measure()
        self.turned_at = 0.0
        """When the table was last given a new page."""
        self.has_asked_a_person = False
        self._carried: Carried | None = None
        self._shared: dict[str, tuple[int, News]] = {}

    def page(self, seat: int | None, path: Path) -> Any:
        queue, carried = self._untold.queue, self.carried
        is_further = path and carried and carried.lets(seat)
        if not queue or is_further or self.is_answering_a_round(seat):
            return self._question(seat, path)
        news = self._for_every_seat("news", lambda: self._teacher.news(queue[0], self.say))
        if carried is None:
            return news
        if seat is None:
            has_both = carried.is_on_the_box(self._with_phones())
        else:
            has_both = carried.lets(seat) if self.may_act(seat) else bool(carried.free_to_answer)
        if not has_both:
            return news
        return news._replace(question=self._question(seat), only_move=carried.only_move)

    def may_act(self, seat: int | None) -> bool:
        """A drink is acknowledged by one of those who get it, and other news by any player.

        If the next answer can do that, it is left to whoever gives that answer.
        """
        if seat is None or self.is_answering_a_round(seat):
            return True
        if not self.has_reading_to_do():
            return self._open.may_answer(seat)
        if self._match.game.is_hosted:
            return False
        carried, queue = self.carried, self._untold.queue
        if carried and (carried.lets(seat) or carried.free_to_answer & self._with_phones()):
            return carried.lets(seat)
        drinkers = queue[0].acknowledged_by if queue else set()
        return self._open.is_a_persons(seat) and (seat in drinkers or not drinkers)

    def has_reading_to_do(self) -> bool:
        return bool(self._untold.queue or self._lesson())

    def is_answering_a_round(self, seat: int | None) -> bool:
        """News in mid-round, as of a latecomer, is for the box and for those who have answered."""
        round = self._open.round
        if round is None or round.began is None or (seat is None and self._untold.queue):
            return False
        return round.answering(seat) is not None

    @property
    def carried(self) -> Carried | None:
        """How the open question carries the page of news that is up now, if it does."""
        return self._carried if len(self._untold.queue) == 1 else None

    @property
    def asked_below_the_news(self) -> Player | None:
        """Whose move the box shows below the news, which then stays, since no phone can make it."""
        carried, prompt = self.carried, self._match.prompt
        if not (carried and prompt) or prompt.for_bot or carried.asked & self._with_phones():
            return None
        return prompt.player

    def follow_the_question(self) -> None:
        """Works out once, for a question that has just opened, whether it carries the last news."""
        match, queue, scene = self._match, self._untold.queue, self._open.scene
        self._carried = None
        if not queue or self._open.round or self._open.peek or self._lesson():
            return
        retells = isinstance(scene, Choose) and scene.retells
        if retells and "act" in next(match.log.newest_first()).entry:
            return  # it retells what led up to it, and knows nothing of the act since
        asked = {player.id for player in match.state.seated if self._open.may_answer(player.id)}
        costs = partial(costs_of, match, self.say, scene)
        self._carried = carried(queue[-1], self._teacher.teaches(queue[-1]), scene, asked, costs)

    def _for_every_seat(self, name: str, make: Callable[[], News]) -> News:
        """One object until any view changes, so that it is made and copied only once."""
        if name not in self._shared or self._shared[name][0] != self._numbers.latest:
            self._shared[name] = self._numbers.latest, make()
        return self._shared[name][1]

    def _with_phones(self) -> set[int]:
        connected = self._context.connected()
        return {player.id for player in self._match.state.players if player.name in connected}

    def _question(self, seat: int | None, path: Path = ()) -> Any:
        """The question, or what stands in its place: a bot's pause, a lesson or the result."""
        match = self._match
        if match.prompt and match.prompt.player and match.prompt.for_bot:
            return BotMoving(match.prompt.player)
        self.has_asked_a_person = True
        if match.prompt is None:
            return self._result()
        if lesson := self._lesson():
            return lesson
        clock, scene = self._open.clocks.running, self._open.scene
        asked = Asked(
            match.prompt.id,
            match.prompt.player,
            clock=clock and clock.shown(self._context.now(), scene),  # type: ignore[arg-type]
            holder=self._open.clocks.waiting_holder(scene),
            open_for=self._context.now() - self.turned_at,
            reminder=self._untold.reminder,
            is_for_the_host=self._open.is_for_the_host(),
        )
        if self._open.round:
            asked = asked._replace(
                player=self._open.answering(seat), round=self._so_far(self._open.round)
            )
            if asked.player is None:
                return asked
        if seat is None and self.offers_a_peek():
            has_looked = bool(self._open.peek and self._open.peek.has_looked)
            asked = asked._replace(offers_a_peek=True, has_looked=has_looked)
        match further := self._open.scene_at(seat, path if self._open.may_answer(seat) else ()):
            case Aside(messages):
                return asked._replace(
                    notices=[self._notice(m._replace(lesson="")) for m in messages]
                )
            case Message():
                return asked._replace(notices=[self._notice(further)], awaits_a_press=True)
        has_close_ups = isinstance(further, Squares) and further.close_up is not None
        return asked._replace(scene=further, has_close_ups=has_close_ups)

    def _so_far(self, round: OpenRound) -> RoundSoFar:
        assert round.scene is not None and round.began is not None
        message, gone = round.scene.shown, self._context.now() - round.began
        shown = self._for_every_seat("round", lambda: self._notice(message._replace(lesson="")))
        return RoundSoFar(shown, round.missing, round.answered, round.seconds, gone)

    def secret_of(self, seat: int) -> Sequence[Held]:
        state, word = self._match.state, self._match.game.show.secret
        things = self._match.secret_of(state.players[seat]) if seat != WATCHING else ()
        is_early = any(told.hides_secrets for told in self._untold.queue)
        return word(state, things) if word and things and not is_early else ()

    def offers_a_peek(self) -> bool:
        is_asked = self._open.answering(None) if self._open.round else self._open.peek
        has_no_phone = bool(is_asked) and self._open.reader.name not in self._context.connected()
        return has_no_phone and bool(self.secret_of(self._open.reader.id))

    def _notice(self, message: Message) -> News:
        backdrop = self._untold.backdrop
        told = Announcement((message._replace(hold=True),), (), backdrop, backdrop)
        return self._teacher.news(told, self.say)

    def _lesson(self) -> object:
        return self._open.scene and self._teacher.before(
            self._open.scene, self.say, self._open.reader
        )

    def _result(self) -> Result:
        game, state, evening = self._match.game, self._match.state, self._context.evening
        winners = [state.players[winner] for winner in state.winners or ()]
        story = None if state.ending == EVERYONE_LEFT else game.show.story(state, self.say)
        champions, wins = evening.champions(winner.name for winner in winners if not winner.bot)
        venue = self._context.venue()
        water = game.drinking and venue.water_break and venue.word != POINT
        picture = "common/crown" if winners else games.cover(game.id).picture
        return Result(winners, story, picture, champions if evening.games else (), wins, water)
