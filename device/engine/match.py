"""A match: answer, act, undo and resume, each all or nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Literal, NamedTuple

from device.engine.acts import Call
from device.engine.answers import accept
from device.engine.game import AnyGame
from device.engine.log import Log, MemoryLog, Step, back_to_a_snapshot
from device.engine.luck import Luck
from device.engine.round import Round
from device.engine.runner import Runner
from device.engine.setup import MatchSetup
from device.engine.state import Player, State
from device.engine.steps import Ask, Event, Happening, Question, Value
from device.errors import Damaged, Refused

Annotate = Callable[[State[Any]], dict[str, Any]]
"""Given the state after a step, returns notes to be saved with it and undone with it."""
Mark = Literal["by_box", "timed"]
"""How an answer was given. One by the box is undone together with the step before it, and undoing
one that was timed counts as a peek."""


class Undo(NamedTuple):
    """What one press of undo would take back."""

    steps: int
    reveals: bool
    """In those steps the table saw what chance decided, or what somebody answered in secret."""
    timed: bool
    """One of them was an answer against the clock."""
    tail: list[Step]
    """What is left of the log, from its last snapshot on."""
    acts: Sequence[dict[str, Any]] = ()
    """Those that were called in the middle of a round. They are not taken back with it."""


class Match:
    """One game being played. It starts if its log is empty, and otherwise resumes."""

    def __init__(
        self, game: AnyGame, setup: MatchSetup, log: Log, annotate: Annotate | None = None
    ) -> None:
        self.game, self.setup, self.log, self._annotate = game, setup, log, annotate
        self.happenings: list[Happening] = []
        """What the latest step did, as the rules yielded it. Undoing and resuming have none."""
        self.restarted = False
        """The rules no longer fitted this turn's answers, so it began again."""
        self._tail = back_to_a_snapshot(log.newest_first())
        if self._tail:
            self._replay()
        elif next(log.newest_first(), None):
            raise Damaged("no snapshot is left")
        else:
            self.runner = Runner(game, setup, None)
            self._record({"start": True}, self.runner.snapshot)

    @property
    def state(self) -> State[Any]:
        return self.runner.state

    @property
    def question(self) -> Question[Any] | None:
        return self.runner.question

    @property
    def prompt(self) -> Ask | None:
        """The open question, as the referee puts it."""
        return self.runner.prompt

    @property
    def round(self) -> Round | None:
        return self.runner.round

    def secret_of(self, player: Player) -> Sequence[Value]:
        return self.runner.dealer.secrets.get(player.id, ())

    @property
    def events(self) -> list[Event]:
        """What the latest step did, as the referee reports it."""
        return [happened.as_event() for happened in self.happenings if happened.kind]

    @property
    def queued(self) -> list[Call]:
        """The acts that wait for the end of the turn."""
        return self.runner.queued

    @property
    def asked(self) -> int:
        """How many steps this turn has taken."""
        return len(self._tail) - 1

    @property
    def begun(self) -> bool:
        """Whether any step has followed the start."""
        return "start" not in self._tail[-1].entry

    def answer(self, value: object, player: Player | None = None) -> None:
        """An answer as a program or a person types it.

        Here and below, `player` says whose it is in a round, if not the next in seat order.
        """
        question, prompt = self._open_for(player)
        self._answer(question, prompt, accept(prompt, value), {})

    def choose(
        self, answer: object, mark: Mark | None = None, player: Player | None = None
    ) -> None:
        """An answer from the screens."""
        question, prompt = self._open_for(player)
        value = _accept_from_the_box(question, prompt, question.spell(answer))
        self._answer(question, prompt, value, {mark: True} if mark else {})

    def spell(self, answer: Any) -> Value:
        """A typed answer to the open question, as `answer` takes it."""
        assert self.question is not None
        return self.question.spell(answer)

    def act(self, act: object, name: object, bot: bool = False) -> None:
        call = self.check_act(act, name, bot)
        self._step(call.entry, lambda: self.runner.act(call))

    def check_act(self, act: object, name: object, bot: bool = False) -> Call:
        self._open_prompt()
        return self.runner.check_act(act, name, bot)

    def bot_answer(self, player: Player | None = None) -> Value:
        """A bot's luck has a key of its own, so it tells nothing of the cards or dice."""
        question, _ = self._open_for(player)
        assert self.game.bot is not None
        moment: tuple[Value, ...] = (self.asked,)
        if self.round and question.player:
            moment = "round", self.round.number, question.player.id
        luck = Luck(self.setup.seed, "bot", self.state.turns, *moment)
        own = self.runner.with_its_secret(question)
        return question.spell(self.game.bot(self.state, own, luck))

    def next_undo(self) -> Undo:
        """The last thing that a person did, with all that bots and the box have done since.

        If that was to answer in a round, it is the whole round.
        """
        older, steps, acts = self.log.newest_first(), 0, list[dict[str, Any]]()
        reveals = timed = by_a_person = False
        in_a_round = False  # the step last looked at was not the first of its round
        is_sealed = bool(self.round and self.round.sealed)  # that round's answers are still secret
        for entry, _ in older:
            steps += 1
            if "act" in entry and in_a_round and by_a_person:
                acts.insert(0, entry)
                continue
            was_opened = "sealed" in entry and not (is_sealed or entry.get("by_box"))
            reveals = reveals or was_opened or ("chance" in entry and not entry.get("unseen"))
            timed = timed or "timed" in entry
            by_a_person = by_a_person or not (entry.get("by_bot") or entry.get("by_box"))
            in_a_round = entry.get("sealed", 0) > 0
            is_sealed = is_sealed and in_a_round
            if by_a_person and not in_a_round:
                break
        tail = back_to_a_snapshot(older)
        if not tail:
            raise Refused("there is nothing to undo")
        return Undo(steps, reveals or timed, timed, tail, acts)

    def undo(self, undo: Undo | None = None, then: Callable[[], None] = lambda: None) -> None:
        """Whoever has just looked at `next_undo` may hand it in, to spare reading it again.

        `then` is called once the steps are gone, before any act is called again.
        """
        undo = undo or self.next_undo()
        self.log.drop(undo.steps, undo.reveals)
        self._tail, self.happenings = undo.tail, []
        self._replay()
        then()
        for entry in undo.acts:
            with suppress(Refused):  # it was about something that has now not happened
                self.act(entry["act"], entry["name"], entry.get("bot", False))

    def replay_latest(self, count: int) -> Iterator[tuple["Match", dict[str, Any]]]:
        """Take the latest steps again on a copy. Yields it, with the step's entry, after each.

        First comes the copy as it stood before them, unless they start the match. Nothing comes
        if the log does not reach back that far.
        """
        older = self.log.newest_first()
        steps, log = list(islice(older, count))[::-1], MemoryLog()
        log.steps = back_to_a_snapshot(older)
        if not steps or not (log.steps or "start" in steps[0].entry):
            return
        first = log.steps[-1] if log.steps else steps.pop(0)
        copy = Match(self.game, self.setup, log)
        yield copy, first.entry
        for entry, _ in steps:
            if not copy._repeat(entry):
                return
            copy.happenings = copy.runner.happenings
            yield copy, entry

    def _open_prompt(self) -> Ask:
        if self.prompt is None:
            raise Refused("the match is over")
        return self.prompt

    def _open_for(self, player: Player | None) -> tuple[Question[Any], Ask]:
        prompt, question, round = self._open_prompt(), self.question, self.round
        assert question is not None
        if player is None or player is question.player:
            return question, prompt
        if not (round and player in round.waiting):
            raise Refused(f"{player.name} has nothing to answer now")
        return round.questions[player], round.questions[player].as_ask()

    def _answer(
        self, question: Question[Any], prompt: Ask, value: Value, marks: dict[str, Any]
    ) -> None:
        entry = _answer_entry(prompt, value) | marks
        if self.round:
            entry["sealed"] = len(self.round.sealed)
        self._step(entry, lambda: self.runner.answer(question, value))

    def _step(self, entry: dict[str, Any], change: Callable[[], None]) -> None:
        runner, before = self.runner, self.runner.snapshot
        try:
            runner.begin_step()
            change()
            self._record(entry, None if runner.snapshot is before else runner.snapshot)
        except BaseException:
            self._replay()
            raise
        self.restarted = False

    def _record(self, entry: dict[str, Any], snapshot: str | None) -> None:
        dealer = self.runner.dealer
        if dealer.outcomes:
            entry["chance"] = dealer.outcomes
            if not dealer.revealed:
                entry["unseen"] = True
        if self._annotate:
            entry["notes"] = self._annotate(self.state)
        step = Step(entry, snapshot)
        self.log.append(step)
        self._tail = [step] if snapshot else [*self._tail, step]
        self.happenings = self.runner.happenings

    def _replay(self) -> None:
        """Rebuild the turn from its snapshot. If its steps no longer fit, they are dropped."""
        first, *later = self._tail
        self.runner = Runner(self.game, self.setup, first.snapshot)
        self.restarted = not all(self._stays_in_the_turn(step.entry) for step in later)
        if self.restarted:
            self.log.drop(len(later), False)
            self._tail = [first]
            self.runner = Runner(self.game, self.setup, first.snapshot)

    def _stays_in_the_turn(self, entry: dict[str, Any]) -> bool:
        before = self.runner.snapshot
        return self._repeat(entry) and self.runner.snapshot is before

    def _repeat(self, entry: dict[str, Any]) -> bool:
        """Take a logged step again, and say whether it went as it did."""
        runner = self.runner
        runner.begin_step()
        try:
            if "act" in entry:
                runner.act(runner.check_act(entry["act"], entry["name"], entry.get("bot", False)))
            else:
                player = self.state.players[entry["player"]] if self.round else None
                question, prompt = self._open_for(player)
                value = _accept_from_the_box(question, prompt, entry["value"])
                if not _answer_entry(prompt, value).items() <= entry.items():
                    return False
                runner.answer(question, value)
        except Exception:
            # Whatever went wrong, the turn can start again: that must never strand the game.
            return False
        return bool(runner.dealer.outcomes == entry.get("chance", []))


def _accept_from_the_box(question: Question[Any], prompt: Ask, value: object) -> Value:
    """Like `accept`, but also takes the answers that only the box gives: see `possible`."""
    possible = question.possible()
    if prompt.options and possible is not question.options:
        prompt = prompt._replace(options=[*map(question.spell, possible)])
    elif not prompt.options and type(value) is int and value in map(question.spell, possible):
        return value
    return accept(prompt, value)


def _answer_entry(prompt: Ask, value: Value) -> dict[str, Any]:
    entry = {"prompt": prompt.id, "player": prompt.player and prompt.player.id, "value": value}
    return entry | {"by_bot": True} if prompt.for_bot else entry
