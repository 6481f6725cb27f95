"""Runs a game's rules from a snapshot up to each next question."""

import json
from collections.abc import Generator
from typing import Any

from device.engine import snapshot
from device.engine.answers import match_option, quoted
from device.engine.dealer import REAL, Dealer, Deck
from device.engine.game import AnyGame
from device.engine.state import Player, State
from device.engine.steps import Ask, Event, Steps, Value, event
from device.engine.terms import Terms, player_name
from device.errors import NewerSave, Refused

FORMAT = 1
MOST_SILENT_TURNS = 1000
"""Turns in a row with no question, past which the rules are taken to be stuck."""
MOST_WAITING = 32

Call = dict[str, Any]
"""An act as called: {"act": id, "name": player's name, "bot": only for a joining bot}."""


class Runner:
    """Between turns the state is whole, so that is where snapshots are taken and acts wait."""

    state: State[Any]
    prompt: Ask | None
    snapshot: str
    """Of the latest break between turns."""

    def __init__(self, game: AnyGame, terms: Terms, start: str | None) -> None:
        self.game, self.terms = game, terms
        self.events: list[Event] = []
        if start:
            self._restore(start)
        else:
            self._open()
        self._go(start)

    @property
    def queued(self) -> list[Call]:
        """The acts that wait, less one that is under way."""
        return self.waiting[self._performing :]

    def answer(self, value: Value) -> None:
        self._untouched = False
        self._advance(value)

    def act(self, call: Call) -> None:
        at_once = self.game.acts[call["act"]].at_once
        # Until something happens in a turn the table is still between turns, and nothing waits.
        untouched = self._untouched
        if untouched:
            self._restore(self.snapshot)
        if at_once:
            for happened in self._perform(call):
                assert isinstance(happened, Event), (
                    f"{call} applies at once: events only, not {happened}"
                )
                self.events.append(happened)
        else:
            self.waiting.append(call)
            if call["act"] == "leave":
                self.state.named(call["name"]).leaving = True
        if untouched:
            self._go()
        if not at_once and call in self.queued:
            self.events.append(event("waiting", act=call["act"], name=call["name"]))

    def checked(self, act: object, name: object, bot: bool = False) -> Call:
        """The call, if it could happen once those already waiting have."""
        known = match_option(act, self.game.acts)
        if known is None:
            acts = ", ".join(self.game.acts)
            raise Refused(f"{self.game.id} has no act {quoted(act)}, only {acts}")
        if len(self.waiting) >= MOST_WAITING and not self.game.acts[str(known)].at_once:
            raise Refused(f"{MOST_WAITING} acts already wait for the end of this turn")
        joining, leaving = (
            [call["name"] for call in self.queued if call["act"] == kind]
            for kind in ("join", "leave")
        )
        seated = [p.name for p in self.state.seated]
        if known == "join":
            name = player_name(self.game, name, seated + joining)
            if len(seated) + len(joining) - len(leaving) >= self.game.seats[-1]:
                raise Refused(f"the table is full at {self.game.seats[-1]} players")
            return {"act": known, "name": name, **({"bot": True} if bot else {})}
        found = match_option(name, seated)
        if found is None and (joiner := match_option(name, joining)):
            raise Refused(f"{joiner} joins only when this turn ends")
        if found is None:
            raise Refused(f"nobody at the table is called {quoted(name)}")
        if found in leaving and not self.game.acts[str(known)].at_once:
            raise Refused(f"{found} is already leaving")
        call = {"act": known, "name": found}
        if refusal := self._refusal(call):
            raise Refused(refusal)
        return call

    def _open(self) -> None:
        terms = self.terms
        self.state = self.game.state(terms.options, real_cards="cards" in REAL[terms.chance])
        for name in terms.players:
            self._seat(name, name in terms.bots)
        self.dealer = Dealer(terms.seed, terms.chance, {})
        self.waiting: list[Call] = []
        self._acts_done, self._set_up = 0, False

    def _encode(self) -> str:
        state = {key: value for key, value in vars(self.state).items() if key != "options"}
        return snapshot.encode(
            {
                "format": FORMAT,
                "version": self.game.version,
                "set_up": self._set_up,
                "acts_done": self._acts_done,
                "waiting": self.waiting,
                "state": state,
                "decks": self.dealer.decks,
            }
        )

    def _restore(self, text: str) -> None:
        game, saved = self.game, json.loads(text)
        if saved["format"] > FORMAT or saved["version"] > game.version:
            raise NewerSave
        state = saved["state"]
        if game.upgrade and saved["version"] < game.version:
            state = game.upgrade(state, saved["version"])
        players = [snapshot.decode(game.player, player) for player in state["players"]]
        self.state = snapshot.decode(
            game.state, state | {"options": self.terms.options, "players": players}
        )
        decks = snapshot.decode(dict[str, Deck], saved["decks"])
        self.dealer = Dealer(self.terms.seed, self.terms.chance, decks)
        self.waiting = saved["waiting"]
        self._acts_done, self._set_up = saved["acts_done"], saved["set_up"]

    def _go(self, restored: str | None = None) -> None:
        self._flow = self._turns(restored)
        self._advance(None)

    def _advance(self, value: Value | None) -> None:
        self._silent = 0
        try:
            self.prompt = self._flow.send(value)
        except StopIteration:
            self.prompt = None

    def _turns(self, restored: str | None) -> Generator[Ask, Any, None]:
        state = self.state
        while True:
            self.snapshot, restored = restored or self._encode(), None
            self._untouched, self._performing = True, False
            self._silent += 1
            if self._silent > MOST_SILENT_TURNS:
                raise RuntimeError(f"{self.game.id} goes on without asking anything")
            if state.over:
                return
            if not self._set_up:
                self.dealer.begin("setup")
                yield from self._follow(self.game.setup(state))
                self._set_up = True
            elif self.waiting:
                self._performing = True
                self.dealer.begin(f"act {self._acts_done}")
                yield from self._follow(self._perform(self.waiting[0]))
                del self.waiting[0]
                self._acts_done += 1
            else:
                self.dealer.begin(f"turn {state.turns}")
                yield from self._follow(self.game.turn(state))
                state.turns += 1

    def _follow(self, rule: Steps[Any]) -> Generator[Ask, Any, Any]:
        """Pass on the questions that need a person, and serve everything else."""
        reply = None
        while True:
            try:
                step = rule.send(reply)
            except StopIteration as end:
                return end.value
            if not isinstance(step, Ask):
                self._untouched = False
            if isinstance(step, Event):
                self.events.append(step)
                reply = None
            elif not isinstance(step, Ask):
                reply = yield from self._follow(self.dealer.serve(step))
            elif step.options and len(step.options) == 1 and not (step.always or step.chance):
                reply = step.options[0]
            else:
                assert step.options is None or step.options, f"{step.id} has no options"
                reply = yield step

    def _refusal(self, call: Call) -> str | None:
        refusal = self.game.acts[call["act"]].refusal
        if call["act"] == "join" or refusal is None:
            return None
        return refusal(self.state, self.state.named(call["name"]))

    def _perform(self, call: Call) -> Steps[None]:
        kind, state = call["act"], self.state
        if kind != "leave" and (refusal := self._refusal(call)):
            yield event("lapsed", act=kind, name=call["name"], why=refusal)
            return
        if kind == "join":
            player = self._seat(call["name"], call.get("bot", False))
        else:
            player = state.named(call["name"])
        if kind in ("join", "leave"):
            player.left = kind == "leave"
            yield event(kind, player)
        if state.seated:
            yield from self.game.acts[kind].run(state, player)
        else:
            state.finish([], "empty")

    def _seat(self, name: str, bot: bool) -> Player:
        player = self.game.player(len(self.state.players), name, self.state.free_seat(), bot)
        self.state.players.append(player)
        return player
