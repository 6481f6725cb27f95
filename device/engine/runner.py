"""Runs a game's rules from a snapshot up to each next question."""

from collections.abc import Generator
from typing import Any

from device.engine import check_text, snapshot
from device.engine.acts import JOIN, LEAVE, Call, Joined, Lapsed, Left, Waiting
from device.engine.answers import fold, match_option, quoted
from device.engine.dealer import Dealer
from device.engine.game import AnyGame
from device.engine.record import with_field
from device.engine.round import Round
from device.engine.setup import MatchSetup, player_name
from device.engine.state import EVERYONE_LEFT, Player, State
from device.engine.steps import Ask, Happening, Question, Steps, Together, Value
from device.errors import Refused

MOST_SILENT_TURNS = 1000
"""Turns in a row with no question, past which the rules are taken to be stuck."""
MOST_WAITING = 32
"""How many acts may wait for the end of one turn."""


class Runner:
    """The rules in motion. Snapshots are taken between turns, and acts wait until then."""

    state: State[Any]
    question: Question[Any] | None
    """As the rules yielded it. None once the match is over."""
    prompt: Ask | None
    """The same question, spelt for the log and the referee."""
    round: Round | None
    """If one is under way, `question` is the first in seat order that is still open."""
    snapshot: str
    """Of the latest break between turns."""
    _untouched: bool
    """Nothing has happened since that snapshot, so the table still counts as between turns."""
    _performing: bool
    """The first of the waiting acts is under way."""

    def __init__(self, game: AnyGame, setup: MatchSetup, start: str | None) -> None:
        self.game, self.setup = game, setup
        self.happenings: list[Happening] = []
        if start:
            self._restore(start)
        else:
            self._open()
        self._run_from_the_break(start)

    @property
    def queued(self) -> list[Call]:
        """The acts that wait, less one that is under way."""
        return self.progress.waiting[1 if self._performing else 0 :]

    def begin_step(self) -> None:
        self.happenings = []
        self.dealer.begin_step()

    def with_its_secret(self, question: Question[Any]) -> Question[Any]:
        """For whoever answers it, and never for a screen."""
        secret = question.player and self.dealer.secrets.get(question.player.id)
        return with_field(question, "secret", tuple(secret)) if secret else question

    def answer(self, question: Question[Any], value: Value) -> None:
        """`value` is spelt as in the log. The rule receives the typed answer that it stands for."""
        answer = next((a for a in question.possible() if question.spell(a) == value), value)
        self._untouched = False
        if self.round and question.player:
            self.round.sealed[question.player] = answer
        self._advance(answer)

    def act(self, call: Call) -> None:
        at_once = self.game.acts[call.act].at_once
        # Between turns nothing waits: the open question is dropped, and asked again afterwards.
        untouched = self._untouched
        if untouched:
            self._restore(self.snapshot)
        if at_once:
            for happened in self._perform(call):
                assert isinstance(happened, Happening), (
                    f"{call} applies at once: events only, not {happened}"
                )
                self.happenings.append(happened)
        else:
            self.progress.waiting.append(call)
            if call.act == LEAVE:
                self.state.named(call.name).leaving = True
        if untouched:
            self._run_from_the_break()
        if not at_once and call in self.queued:
            self.happenings.append(Waiting(None, call.act, call.name))

    def check_act(self, act: object, name: object, bot: bool = False) -> Call:
        """The call, if it could happen once those already waiting have."""
        known = match_option(act, self.game.acts)
        if not isinstance(known, str):
            acts = ", ".join(self.game.acts)
            raise Refused(f"{self.game.id} has no act {quoted(act)}, only {acts}")
        waits = not self.game.acts[known].at_once
        if waits and len(self.progress.waiting) >= MOST_WAITING:
            raise Refused(check_text.TOO_MANY_ACTS(most=MOST_WAITING))
        joining = [call.name for call in self.queued if call.act == JOIN]
        leaving = [call.name for call in self.queued if call.act == LEAVE]
        seated = [p.name for p in self.state.seated]
        if known == JOIN:
            name = player_name(self.game, name, seated + joining)
            if len(seated) + len(joining) - len(leaving) >= self.game.seats[-1]:
                raise Refused(check_text.TABLE_FULL(most=self.game.seats[-1]))
            leaver = self._leaver(name, bot)
            return Call(known, leaver.name if leaver else name, bot)
        found = match_option(name, seated)
        if found is None and (joiner := match_option(name, joining)):
            raise Refused(f"{joiner} joins only when this turn ends")
        if found is None:
            raise Refused(f"nobody at the table is called {quoted(name)}")
        if waits and found in leaving:
            raise Refused(check_text.ALREADY_LEAVING(name=found))
        call = Call(known, str(found))
        if refusal := self._refusal(call):
            raise Refused(refusal)
        return call

    def _open(self) -> None:
        self.state = snapshot.opening_state(self.game, self.setup)
        for name in self.setup.players:
            self._seat(name, name in self.setup.bots)
        self.progress = snapshot.Progress()
        self.dealer = self._new_dealer()

    def _restore(self, text: str) -> None:
        self.state, self.progress = snapshot.restore(self.game, self.setup, text)
        self.dealer = self._new_dealer()

    def _new_dealer(self) -> Dealer:
        progress = self.progress
        return Dealer(self.setup.seed, self.setup.chance, progress.decks, progress.secrets)

    def _run_from_the_break(self, restored: str | None = None) -> None:
        self.round = None
        self._flow = self._turns(restored)
        self._advance(None)

    def _advance(self, answer: object) -> None:
        self._silent_turns = 0
        try:
            question = self.question = self._flow.send(answer)
            self.prompt = self.with_its_secret(question).as_ask()
        except StopIteration:
            self.question = self.prompt = None

    def _turns(self, restored: str | None) -> Generator[Question[Any], Any, None]:
        """The set-up, then waiting acts and turns. `restored` saves taking the first snapshot."""
        state, progress = self.state, self.progress
        while True:
            self.snapshot, restored = restored or snapshot.take(self.game, state, progress), None
            self._untouched, self._performing, self._rounds = True, False, 0
            self._silent_turns += 1
            if self._silent_turns > MOST_SILENT_TURNS:
                raise RuntimeError(f"{self.game.id} goes on without asking anything")
            if state.over:
                return
            if not progress.set_up:
                self.dealer.begin("setup")
                yield from self._follow(self.game.setup(state))
                progress.set_up = True
            elif progress.waiting:
                self._performing = True
                self.dealer.begin(f"act {progress.acts_done}")
                yield from self._follow(self._perform(progress.waiting[0]))
                del progress.waiting[0]
                progress.acts_done += 1
            else:
                self.dealer.begin(f"turn {state.turns}")
                yield from self._follow(self.game.turn(state))
                state.turns += 1

    def _follow(self, rule: Steps[Any]) -> Generator[Question[Any], Any, Any]:
        """Pass on the questions that need a person, and serve everything else."""
        reply = None
        while True:
            try:
                step = rule.send(reply)
            except StopIteration as end:
                return end.value
            if isinstance(step, Question):
                assert step.options is None or step.options, f"{step} has no options"
                reply = step.options[0] if step.options and step.is_needless else (yield step)
                continue
            if isinstance(step, Together):
                reply = yield from self._collect(step)
                continue
            self._untouched = False
            if isinstance(step, Happening):
                self.happenings.append(step)
                reply = None
            else:
                reply = yield from self._follow(self.dealer.serve(step))

    def _collect(self, together: Together[Any]) -> Generator[Question[Any], Any, object]:
        self._rounds += 1
        round = self.round = Round(together, self._rounds)
        while round.waiting:
            yield round.questions[round.waiting[0]]
        self.round = None
        return round.opened()

    def _refusal(self, call: Call) -> str | None:
        refusal = self.game.acts[call.act].refusal
        if call.act == JOIN or refusal is None:
            return None
        return refusal(self.state, self.state.named(call.name))

    def _perform(self, call: Call) -> Steps[None]:
        state = self.state
        if call.act != LEAVE and (refusal := self._refusal(call)):
            yield Lapsed(None, call.act, call.name, refusal)
            return
        if call.act == JOIN and (leaver := self._leaver(call.name, call.bot)):
            yield from self._bring_back(leaver)
            return
        if call.act == JOIN:
            player = self._seat(call.name, call.bot)
            yield Joined(player)
        else:
            player = state.named(call.name)
        if call.act == LEAVE:
            player.left = True
            departure = snapshot.Departure(state.turns, had_the_turn=player is state.current)
            self.progress.departures[player.id] = departure
            yield Left(player)
        if state.seated:
            yield from self.game.acts[call.act].run(state, player)
        if call.act == LEAVE and not state.over and self._deserted(player):
            state.finish([], EVERYONE_LEFT)

    def _leaver(self, name: str, bot: bool) -> Player | None:
        """The latest to leave under this name. Saves of an earlier release can have several."""
        leavers = [p for p in self.state.players if p.left and not (p.bot or bot)]
        return next((p for p in reversed(leavers) if fold(p.name) == fold(name)), None)

    def _bring_back(self, player: Player) -> Steps[None]:
        """To their own seat and count. Whoever left to dodge a turn finds it waiting."""
        state, departure = self.state, self.progress.departures.pop(player.id, None)
        missed_turns = departure is None or departure.turns < state.turns
        if any(other.seat == player.seat for other in state.seated):
            player.seat = state.free_seat()
        player.left = player.leaving = False
        yield Joined(player, again=True)
        if self.game.rejoin:
            yield from self.game.rejoin(state, player, missed_turns)
        else:
            count, handed = player.drinks, player.drinks - player.head_start
            yield from self.game.acts[JOIN].run(state, player)
            player.drinks = max(player.drinks, count)
            player.head_start = min(player.head_start, player.drinks - handed)
        if departure and departure.had_the_turn and not missed_turns:
            state.current = player

    def _deserted(self, leaver: Player) -> bool:
        """Bots do not play on to an empty room."""
        expected = any(call.act == JOIN and not call.bot for call in self.queued)
        only_bots = all(player.bot for player in self.state.seated)
        return not self.state.seated or (only_bots and not leaver.bot and not expected)

    def _seat(self, name: str, bot: bool) -> Player:
        player = self.game.player(len(self.state.players), name, self.state.free_seat(), bot)
        self.state.players.append(player)
        return player
