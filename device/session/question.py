"""The open question: how it is put, who may answer it, and what the box answers itself."""

from collections.abc import Callable
from typing import Any

from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.scenes import Aside, Choose, IfPhones, Obvious, Peek, Relay, Scene, Squares
from device.engine.state import Player
from device.errors import Refused
from device.session.clocks import ClockRecord, Clocks, RelayClock
from device.session.context import Context
from device.session.moves import Path, follow, is_an_answer, starting_on
from device.session.rounds import OpenRound, Unasked


class OpenQuestion:
    """It follows a match from one question to the next, and takes no step itself."""

    def __init__(self, match: Match, context: Context) -> None:
        self._match, self._context = match, context
        self.clocks = Clocks(context.clock_record or ClockRecord(), context.keep_clock_record)
        self.scene: Scene | None = None
        """How it is put, if it is for a person."""
        self.peek: Peek | None = None
        self.round: OpenRound | None = None

    def follow(
        self, say: Measure, undone: object, is_held_up: Callable[[], bool]
    ) -> Unasked | None:
        """Returns the box's own answer, if nobody need be asked.

        The cursor starts on an answer that was just `undone`. A round's clock waits for as long
        as it `is_held_up` by something to read.
        """
        if self._match.round:
            return self._open_the_round(say, is_held_up)
        return self._open_the_scene(say, undone)

    @property
    def reader(self) -> Player:
        """Whom a lesson or the help is worded for."""
        prompt = self._match.prompt
        asked = self.answering(None) or (prompt and prompt.player)
        player: Player = asked or self._match.state.current
        return player

    def answering(self, seat: int | None) -> Player | None:
        """None outside a round, where there is only one question."""
        return self.round.answering(seat) if self.round else None

    def is_against_the_clock(self) -> bool:
        return bool(self.clocks.running or (self.round and self.round.seconds))

    def may_answer(self, seat: int | None) -> bool:
        prompt, clock, scene = self._match.prompt, self.clocks.running, self.scene
        player = prompt and prompt.player
        if self.round:
            return seat is None or self.answering(seat) is not None
        if self.is_for_the_host():
            return seat is None
        if isinstance(clock, RelayClock) and isinstance(scene, Relay):
            player = scene.holders[clock.at]
        elif isinstance(scene, Choose) and scene.judge:
            player = scene.judge
        if seat is None or player:
            return seat is None or (player is not None and seat == player.id and not player.bot)
        return self.is_a_persons(seat)

    def is_for_the_host(self) -> bool:
        question = self._match.question
        if question is None:
            return False
        return question.for_the_host or (self._match.game.is_hosted and question.player is None)

    def is_a_persons(self, seat: int) -> bool:
        return any(seat == p.id and not (p.bot or p.left) for p in self._match.state.players)

    def scene_for(self, seat: int | None) -> Scene | None:
        if self.round is None:
            return self.scene
        player = self.answering(seat)
        return self.round.scenes[player].own if player else None

    def scene_at(self, seat: int | None, path: Path) -> Scene | Aside:
        scene = self.scene_for(seat)
        assert scene is not None
        outcome: Any = follow(scene, path)
        if is_an_answer(outcome):
            raise Refused("those picks lead to no further scene")
        further: Scene | Aside = outcome if isinstance(outcome, Aside) else outcome()
        return further

    def _open_the_scene(self, say: Measure, undone: object) -> Unasked | None:
        match, prompt, scene = self._match, self._match.prompt, None
        if prompt and not prompt.for_bot:
            scene = match.game.show.scene(match.state, match.question, say)
        if isinstance(scene, IfPhones):
            people = {player.name for player in scene.players if not player.bot}
            with_phones = people.intersection(self._context.connected())
            have_phones = with_phones and (scene.one_will_do or with_phones == people)
            scene = Obvious(scene.answer) if have_phones else scene.otherwise
        if isinstance(scene, Squares) and undone is not None:
            scene = starting_on(scene, undone, match.spell)
        self.round, self.peek = None, scene if isinstance(scene, Peek) else None
        self.scene = scene.then if isinstance(scene, Peek) else scene
        name = f"{match.state.turns} {prompt and prompt.id}"
        replacing = self.clocks.open(name, self.scene, self._context.now())
        if isinstance(scene, Obvious):
            return Unasked(scene.answer)
        return None if replacing is None else Unasked(replacing)

    def _open_the_round(self, say: Measure, is_held_up: Callable[[], bool]) -> Unasked | None:
        match, now = self._match, self._context.now()
        assert match.round is not None
        name, round = f"{match.state.turns} round {match.round.number}", self.round
        self.clocks.open(name, None, now)
        if round and round.name == name:
            round.follow(say)
        else:
            round = OpenRound(name, match, self._context, say)
            if round.scene and round.scene.if_seen is not None and not round.has_a_persons_answer:
                round.is_replaced = self.clocks.has_seen(round.scene.shown.headline)
        self.round, self.scene = round, round.scene
        if round.began is None and not is_held_up():
            round.began = now
        unasked = round.unasked()
        # While news stands in front of it, a power cut or an undo need not cost the question.
        is_out = round.began is not None or (unasked and unasked.player in round.scenes)
        if is_out and round.scene and round.scene.if_seen is not None:
            self.clocks.note_seen(round.scene.shown.headline)
        return unasked
