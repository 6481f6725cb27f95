"""One SIGKILL of a box that a crowd is playing at, and what must be true at its next start.

The victim is a fork, with the crowd in it. Down a pipe it tells each message before it is sent,
and how things stand in its memory whenever a page or a frame goes out.
"""

import json
import os
import random
import signal
import time
import traceback
from contextlib import closing

from device.box.phones.door import key_of
from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.report import report
from device.games import NIGHT, load
from device.session.saves import Saves
from device.store.matches import SavedMatch
from tests.endurance.crowd import Crowd
from tests.support.box import SimBox, venue
from tests.support.nights import put_the_example

BUTTONS = {"a": 75, "down": 15, "b": 10}
LID_SHARE = 0.2
MOST_MOVES = 30
NOT_A_PERSONS = {"by_box", "by_bot", "timed", "start"}


def standing(match):
    sealed = {p.name: str(a) for p, a in match.round.sealed.items()} if match.round else {}
    return json.loads(json.dumps(report(match) | {"events": None, "sealed": sealed}))


def people(evening):
    phones = [[p.name, p.key, p.language, p.has_left] for p in evening.phones]
    with_a_count = (p for p in evening.people if p.drinks or not p.drinking)
    return [phones, sorted([p.name, p.drinks, p.drinking] for p in with_a_count)]


class Bar:
    """A data folder, and the tokens that browsers keep from one start of its box to the next."""

    def __init__(self, folder, game, seed):
        self.folder, self.game, self.seed, self.tokens = folder, game, seed, {}
        folder.mkdir()
        self.packs = put_the_example(folder / "packs") if game == NIGHT else None
        with closing(self._switch_on()) as box:
            crowd = Crowd(box.read_on(), random.Random(seed)).gather(4)
            self._begin(crowd)
            assert box.match.game.id == game
            self._remember(crowd)

    def _switch_on(self):
        settings = venue() if self.game == NIGHT else venue(games=(self.game,))
        return SimBox(self.folder, self.seed, settings, lit=False, packs=self.packs)

    def _begin(self, crowd):
        table = crowd.phones.table
        table.lobby.setting_up(crowd.box.box.packs.all[0] if self.packs else self.game).begin()
        table.lead_the_lid()
        crowd.box.wait(0.1)

    def _remember(self, crowd):
        box = crowd.box.box
        self.tokens = {guest.token: guest.name for guest in crowd.guests if guest.token}
        self.shown, self.people = _how_it_stands(box), people(box.saves.evening)
        self.is_on = bool(self.tokens and box.session and not box.session.is_over)
        self.is_on = self.is_on and box.session.game.id == self.game

    def kill_once(self, rng, seen):
        """Adds to `seen` what kind of moment it was."""
        seed, moves, delay = rng.random(), rng.randrange(MOST_MOVES), rng.uniform(0, 0.004)
        reading, writing = os.pipe()
        if not (victim := os.fork()):
            try:
                os.close(reading)
                self._play(random.Random(seed), lambda *told: _tell(writing, told))
            except BaseException:
                _tell(writing, ["fault", traceback.format_exc()])
            finally:
                os._exit(1)
        os.close(writing)
        told = []
        with open(reading, "rb") as pipe:
            for line in pipe:
                told.append(json.loads(line))
                if (moves := moves - (told[-1][0] == "move")) < 0:
                    break
            time.sleep(delay)
            os.kill(victim, signal.SIGKILL)
            os.waitpid(victim, 0)
            told += map(json.loads, pipe.read().split(b"\n")[:-1])
        self._start_again(told, rng, seen)

    def _play(self, rng, tell):
        box = self._switch_on()
        box.store.db.write("PRAGMA synchronous = FULL")  # so that kills fall within commits
        crowd, latest = Crowd(box, rng), None

        def showing():
            nonlocal latest
            session = box.box.session
            if (now := (session, session and session.steps)) != latest and (session or latest):
                latest = now
                tell("shown", _how_it_stands(box.box))
            tell("people", people(box.box.saves.evening))

        def receiving(guest):
            showing()
            tell("received", guest.name, guest.token, guest.messages[-1].get("tapped"))

        box.sim.oled.on_change = lambda *_: showing()
        crowd.on_receiving = receiving
        crowd.on_sending = lambda guest, message: tell("sending", guest.token, message)
        _before(SavedMatch, "drop", lambda _: tell("undoing"))
        _before(SavedMatch, "close", lambda _: tell("closing"))
        _before(Saves, "keep_evening", lambda saves: tell("keeping", people(saves.evening)))
        tell("move")
        crowd.open_a_page(role="tv", address="127.0.0.1")
        for token, name in self.tokens.items():
            guest = crowd.open_a_page(name, token=token)
            if rng.random() < 0.2:
                guest.drop()
        while True:
            tell("move")
            if rng.random() < LID_SHARE * (2 if self.game == NIGHT else 1):
                box.press(*rng.choices([*BUTTONS], BUTTONS.values()))
            else:
                crowd.move()

    def _start_again(self, told, rng, seen):
        possible, in_flight, under_way, sent = [self.people], None, set(), set()
        for kind, *facts in told:
            assert kind != "fault", facts[0]
            if kind == "shown":
                self.shown, under_way = facts[0], set()
            elif kind in ("people", "keeping"):
                possible = facts if kind == "people" else possible + facts
            elif kind == "sending" and "tap" in facts[1] and facts[1]["id"] not in sent:
                sent.add(facts[1]["id"])
                in_flight = *facts, self.shown
            elif kind == "received":
                name, token, tapped = facts
                self.tokens |= {token: name} if token else {}
                in_flight = None if tapped else in_flight
                seen["taps shown as counted"] += bool(tapped and tapped["counted"])
            else:
                under_way.add(kind)
        with closing(self._switch_on()) as box:
            assert not box.store.db.rescues
            assert people(box.box.saves.evening) in possible, "something shown of a person was lost"
            saved = box.store.latest_match()
            is_comparable = self.shown and not under_way & {"undoing", "closing"}
            further = _steps_past(self.shown, saved) if is_comparable else None
            crowd = Crowd(box, rng)
            self._bring_the_phones_back(crowd)
            assert box.match or saved.closed or not crowd.guests, "the game did not carry on"
            seen["steps saved but not yet shown"] += bool(further)
            if in_flight and further is not None and in_flight[2] == self.shown:
                _require_once_or_not_at_all(crowd, *in_flight[:2], further)
                seen["taps in flight"] += 1
            self._remember(crowd)

    def _bring_the_phones_back(self, crowd):
        """A token stays good unless the table took the seat away, which `people` shows."""
        names = {phone.key: phone.name for phone in crowd.box.box.saves.evening.phones}
        crowd.is_hasty = True
        for token, name in self.tokens.items():
            if key_of(token) in names:
                guest = crowd.open_a_page(name, token=token)
                assert (guest.token, names[key_of(token)]) == (token, name), "a seat was lost"
                session = crowd.box.box.session
                is_seated = session and session.roster.seat_of(name) is not None
                assert "me" in guest.page or not is_seated or _is_retelling(session), guest.page


def _is_retelling(session):
    """The scores beside the news are those of its time, which may be before somebody joined."""
    return bool(session.counts.notes.untold)


def _how_it_stands(box):
    if session := box.session:
        log = session.match.log
        return {"match": log.id, "steps": log.count_steps(), "standing": standing(session.match)}
    return None


def _steps_past(shown, saved):
    """Those that were saved after the match was last shown, of which one may be a person's."""
    assert (saved.id, saved.closed) == (shown["match"], False), "a game was lost"
    steps, log = list(saved.newest_first())[::-1], MemoryLog()
    log.steps, further = steps[: shown["steps"]], steps[shown["steps"] :]
    again = Match(load(saved.setup.game), saved.setup, log)
    assert standing(again) == shown["standing"], "a shown answer was lost"
    bots = {player.id for player in again.state.players if player.bot}
    entries = [step.entry for step in further]
    own = [e for e in entries if not (NOT_A_PERSONS & e.keys() or e.get("player") in bots)]
    assert len(own) <= 1, f"one move counted twice: {own}"
    return entries


def _require_once_or_not_at_all(crowd, token, message, further):
    """Its phone is told which, and to send it again does nothing."""
    for guest in (guest for guest in crowd.guests if guest.token == token):
        guest.drop().connect()
        was_told_so = guest.messages[-1]["last_tap"] == message["id"]
        assert was_told_so == bool(further), f"{message} is misreported beside {further}"
        crowd.send_in_vain(guest, message)


def _tell(pipe, told):
    os.write(pipe, json.dumps(told).encode() + b"\n")


def _before(kind, method, announce):
    original = getattr(kind, method)

    def announced(self, *more, **named):
        announce(self)
        return original(self, *more, **named)

    setattr(kind, method, announced)
