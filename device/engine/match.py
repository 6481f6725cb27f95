"""A match: answer, act, undo and resume, each all or nothing."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from device.engine.answers import accept
from device.engine.game import AnyGame
from device.engine.log import Log, Step
from device.engine.luck import Luck
from device.engine.runner import Call, Runner
from device.engine.state import State
from device.engine.steps import Ask, Event, Value
from device.engine.terms import Terms
from device.errors import Refused


class Undo(NamedTuple):
    steps: int
    reveals: bool
    tail: list[Step]
    """What is left of the log, from its last snapshot on."""


class Match:
    """Starts the match if its log is empty, and otherwise resumes it from the last snapshot."""

    def __init__(self, game: AnyGame, terms: Terms, log: Log) -> None:
        self.game, self.terms, self.log = game, terms, log
        self.events: list[Event] = []
        """Those of the latest step. Undoing and resuming have none."""
        self.restarted = False
        """The rules no longer fitted this turn's answers, so it began again."""
        self._tail = _tail(log.newest_first())
        if self._tail:
            self._replay()
        else:
            self.runner = Runner(game, terms, None)
            self._record({"start": True}, self.runner.snapshot)

    @property
    def state(self) -> State[Any]:
        return self.runner.state

    @property
    def prompt(self) -> Ask | None:
        return self.runner.prompt

    def answer(self, value: object) -> None:
        prompt = self._open_prompt()
        accepted = accept(prompt, value)
        entry = _answer_entry(prompt, accepted)
        self._step(entry, lambda: self.runner.answer(accepted))

    def act(self, act: object, name: object, bot: bool = False) -> None:
        call = self.check_act(act, name, bot)
        self._step(dict(call), lambda: self.runner.act(call))

    def check_act(self, act: object, name: object, bot: bool = False) -> Call:
        self._open_prompt()
        return self.runner.checked(act, name, bot)

    def bot_answer(self) -> Value:
        """A bot's luck has a key of its own, so it tells nothing of the cards or dice."""
        prompt, bot = self._open_prompt(), self.game.bot
        assert bot is not None
        return bot(self.state, prompt, Luck(self.terms.seed, "bot", self.state.turns, self.asked))

    @property
    def asked(self) -> int:
        """How many steps this turn has taken."""
        return len(self._tail) - 1

    @property
    def begun(self) -> bool:
        return "start" not in self._tail[-1].entry

    def next_undo(self) -> Undo:
        """The last thing that a person did, with every bot's move since."""
        steps, reveals, older = 0, False, self.log.newest_first()
        for step in older:
            steps += 1
            reveals = reveals or "chance" in step.entry
            if not step.entry.get("by_bot"):
                break
        tail = _tail(older)
        if not tail:
            raise Refused("there is nothing to undo")
        return Undo(steps, reveals, tail)

    def undo(self, undo: Undo | None = None) -> None:
        """Whoever has just looked at `next_undo` may hand it in, to spare reading it again."""
        undo = undo or self.next_undo()
        self.log.drop(undo.steps, undo.reveals)
        self._tail, self.events = undo.tail, []
        self._replay()

    def _open_prompt(self) -> Ask:
        if self.prompt is None:
            raise Refused("the match is over")
        return self.prompt

    def _step(self, entry: dict[str, Any], change: Callable[[], None]) -> None:
        runner, before = self.runner, self.runner.snapshot
        try:
            runner.events, runner.dealer.outcomes = [], []
            change()
            self._record(entry, None if runner.snapshot is before else runner.snapshot)
        except BaseException:
            self._replay()
            raise
        self.restarted = False

    def _record(self, entry: dict[str, Any], snapshot: str | None) -> None:
        if self.runner.dealer.outcomes:
            entry["chance"] = self.runner.dealer.outcomes
        step = Step(entry, snapshot)
        self.log.append(step)
        self._tail = [step] if snapshot else [*self._tail, step]
        self.events = self.runner.events

    def _replay(self) -> None:
        first, *later = self._tail
        self.runner = Runner(self.game, self.terms, first.snapshot)
        self.restarted = not all(self._fits(step.entry) for step in later)
        if self.restarted:
            self.log.drop(len(later), False)
            self._tail = [first]
            self.runner = Runner(self.game, self.terms, first.snapshot)

    def _fits(self, entry: dict[str, Any]) -> bool:
        """Repeat a step from the middle of a turn, and see that it goes as it did."""
        runner, before = self.runner, self.runner.snapshot
        runner.events, runner.dealer.outcomes = [], []
        try:
            if "act" in entry:
                runner.act(runner.checked(entry["act"], entry["name"], entry.get("bot", False)))
            else:
                prompt = self._open_prompt()
                value = accept(prompt, entry["value"])
                if not _answer_entry(prompt, value).items() <= entry.items():
                    return False
                runner.answer(value)
        except Exception:
            # Whatever went wrong, the turn can start again: that must never strand the game.
            return False
        return runner.snapshot is before and runner.dealer.outcomes == entry.get("chance", [])


def _answer_entry(prompt: Ask, value: Value) -> dict[str, Any]:
    entry = {"prompt": prompt.id, "player": prompt.player and prompt.player.id, "value": value}
    return entry | {"by_bot": True} if prompt.for_bot else entry


def _tail(newest_first: Iterator[Step]) -> list[Step]:
    steps = []
    for step in newest_first:
        steps.append(step)
        if step.snapshot:
            return steps[::-1]
    return []
