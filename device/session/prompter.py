"""What a seat is shown once the news has been told, before it is worded."""

from collections.abc import Sequence
from typing import Any

from device import games
from device.engine.match import Match
from device.engine.measure import POINT, Measure
from device.engine.messages import Message
from device.engine.scenes import (
    Aside,
    Squares,
)
from device.engine.state import EVERYONE_LEFT
from device.engine.touch import Held
from device.session.host import Host
from device.session.moves import Path
from device.session.narrator import Announcement
from device.session.question import OpenQuestion
from device.session.rounds import Gathering
from device.session.untold import Teacher, Untold
from device.session.view import WATCHING, Asked, BotMoving, News, Result, RoundSoFar


class Prompter:
    """It only looks. Each seat's secret and its own part of a round are picked out here."""

    def __init__(
        self, match: Match, question: OpenQuestion, untold: Untold, teacher: Teacher, host: Host
    ) -> None:
        self._match, self._open, self._host = match, question, host
        self._untold, self._teacher = untold, teacher
        self.say = Measure()
        self.came_to_it = 0.0
        """When the table was last given a new page."""

    def page(self, seat: int | None, path: Path = ()) -> Any:
        """The question, or what stands in its place: a bot's pause, a lesson or the result."""
        match = self._match
        if match.prompt and match.prompt.player and match.prompt.for_bot:
            return BotMoving(match.prompt.player)
        if match.prompt is None:
            return self._result()
        if lesson := self.lesson():
            return lesson
        clock, scene = self._open.clocks.running, self._open.scene
        asked = Asked(
            match.prompt.id,
            match.prompt.player,
            clock=clock and clock.shown(self._host.now(), scene),  # type: ignore[arg-type]
            holder=self._open.clocks.waiting_holder(scene),
            open_for=self._host.now() - self.came_to_it,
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

    def _so_far(self, round: Gathering) -> RoundSoFar:
        assert round.scene is not None and round.began is not None
        shown, gone = round.scene.shown._replace(lesson=""), self._host.now() - round.began
        return RoundSoFar(self._notice(shown), round.missing, round.answered, round.seconds, gone)

    def secret_of(self, seat: int) -> Sequence[Held]:
        state, word = self._match.state, self._match.game.show.secret
        things = self._match.secret_of(state.players[seat]) if seat != WATCHING else ()
        is_early = any(told.hides for told in self._untold.queue)
        return word(state, things) if word and things and not is_early else ()

    def offers_a_peek(self) -> bool:
        is_asked = self._open.answering(None) if self._open.round else self._open.peek
        has_no_phone = bool(is_asked) and self._open.reader.name not in self._host.connected()
        return has_no_phone and bool(self.secret_of(self._open.reader.id))

    def _notice(self, message: Message) -> News:
        backdrop = self._untold.backdrop
        told = Announcement((message._replace(hold=True),), (), backdrop, backdrop)
        return self._teacher.news(told, self.say)

    def lesson(self) -> object:
        return self._open.scene and self._teacher.before(
            self._open.scene, self.say, self._open.reader
        )

    def _result(self) -> Result:
        game, state, evening = self._match.game, self._match.state, self._host.evening
        winners = [state.players[winner] for winner in state.winners or ()]
        story = None if state.ending == EVERYONE_LEFT else game.show.story(state, self.say)
        champions, wins = evening.champions(winner.name for winner in winners if not winner.bot)
        venue = self._host.venue()
        water = game.drinking and venue.water_break and venue.word != POINT
        picture = "common/crown" if winners else games.cover(game.id).picture
        return Result(winners, story, picture, champions if evening.games else (), wins, water)
