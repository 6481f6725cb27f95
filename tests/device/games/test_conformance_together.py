"""What every game must do with rounds and secrets, through the real box and its pages.

A game with neither has nothing to fail here. `HAVE_ROUNDS` and `HAVE_SECRETS` name those of ours
that must be seen to have them, so that no test passes by never meeting one.
"""

import random

import pytest

from device.engine.dealer import Dealer
from device.engine.report import report
from device.engine.steps import Hide, Pick, Reveal
from device.games import load
from tests.device.games.test_conformance import everything
from tests.support.nights import WITH_THE_NIGHT, start_by_phone
from tests.support.party import Party
from tests.support.table import NAMES
from tests.support.tapping import any_move

HAVE_ROUNDS = {"dungeon", "likely", "quiz", "punchline", "night", "guts"}
HAVE_SECRETS = {"liars", "guts"}
MOVES, ENOUGH_ROUNDS = 120, 4
TOWARDS_A_ROUND = ("Battle", "Meet a rival")
"""Adventurers who wander at random seldom fight."""

every_game = pytest.mark.parametrize("game", WITH_THE_NIGHT)


class Table:
    """Three people with phones, a bot if the game has one, and a TV."""

    def __init__(self, switch_on, game, lit=False):
        self.box = switch_on(lit=lit)
        self.party = Party(self.box)
        self.phones = {name: self.party.phone(name) for name in NAMES[:3]}
        self.tv = self.party.tv()
        start_by_phone(self.box, self.phones["Ada"], game, *["Add a bot"] * bool(load(game).bot))

    @property
    def match(self):
        return self.box.match

    @property
    def answering(self):
        """The names of those whom a round is asking now."""
        round = self.match.round
        asked = [name for name, phone in self.phones.items() if "answered" in phone.page["me"]]
        if self.match.game.is_hosted:  # a team is not shown who has answered
            asked = [name for name, phone in self.phones.items() if phone.choices]
        return [name for name in asked if round and self.match.state.named(name) in round.waiting]

    def any_move(self, rng):
        """A function that makes it at this table or its twin."""
        able = [name for name, phone in self.phones.items() if phone.choices]
        if not able and self.match.game.is_hosted:
            return lambda table: table.box.press("a")
        if not able:
            return lambda table: table.box.wait(3)
        name = rng.choice(able)
        for label in TOWARDS_A_ROUND:
            if any(choice["label"].startswith(label) for choice in self.phones[name].choices):
                return lambda table, label=label: table.phones[name].tap(label)
        move = any_move(self.phones[name].page, rng)
        return lambda table: move(table.phones[name])

    def answer(self, name, seed):
        """Through however many pages that takes."""
        rng, round, phone = random.Random(f"{name} {seed}"), self.match.round, self.phones[name]
        while self.match.round is round and name in self.answering:
            any_move(phone.page, rng)(phone)

    def seen_by_all_but(self, name):
        """Every other page, both displays, the referee's state, and what a bot would do."""
        match, sim = self.match, self.box.sim
        others = [self.tv, *(phone for other, phone in self.phones.items() if other != name)]
        asked = match.round.waiting if match.round else [match.prompt and match.prompt.player]
        can_guess = match.game.bot and match.prompt and not match.prompt.chance
        return (
            [page.page | {"number": None, "invitation": None} for page in others],
            (sim.oled.frame, sim.matrix.frame),
            report(match) | {"prompt": None},
            [match.bot_answer(p) for p in asked if can_guess and not (p and p.name == name)],
        )


def rounds_at(*tables):
    """Plays the same moves at each, and stops at each round, for the test to answer."""
    first, rng, met = tables[0], random.Random(1), 0
    for _ in range(MOVES):
        if first.match.state.over or met == ENOUGH_ROUNDS:
            break
        if first.answering:
            met += 1
            yield met
        else:
            move = first.any_move(rng)
            for table in tables:
                move(table)
    assert met or first.match.game.id not in HAVE_ROUNDS


@every_game
@pytest.mark.sweep(taking="quiz|punchline|likely")
def test_the_order_in_which_answers_arrive_changes_nothing(switch_on, game):
    one, other = Table(switch_on, game), Table(switch_on, game)
    for number in rounds_at(one, other):
        names = one.answering
        for table, order in ((one, names), (other, names[::-1])):
            for name in order:
                table.answer(name, number)
        assert everything(other.match) == everything(one.match)
        assert report(other.match) == report(one.match)
        assert other.seen_by_all_but("")[0] == one.seen_by_all_but("")[0]


@every_game
@pytest.mark.sweep(taking="quiz|night")
def test_a_power_cut_in_mid_round_keeps_the_answers_given(switch_on, game):
    def sealed(table):
        round = table.match.round
        return {p.name: round.questions[p].spell(answer) for p, answer in round.sealed.items()}

    table = Table(switch_on, game)
    for number in rounds_at(table):
        *names, last = table.answering
        for name in names:
            table.answer(name, number)
            given, waiting = sealed(table), table.answering
            table.party.restart()
            assert (sealed(table), table.answering) == (given, waiting)
            assert name in given
        table.answer(last, number)


@every_game
@pytest.mark.sweep(taking="likely|night")
def test_a_sealed_answer_changes_nothing_that_anybody_else_sees(switch_on, game):
    """The twins part when a round is opened, so each of the first two has a fresh pair."""
    compared = 0
    for nth in (1, 2):
        one, other = (Table(switch_on, game, lit=True) for _ in range(2))
        for number in rounds_at(one, other):
            name, *rest = one.answering
            if number == nth and rest:
                page = one.phones[name].page
                for table, at, text in ((one, 0, "12"), (other, 1, "345")):
                    phone = table.phones[name]
                    if "field" in page:
                        phone.type(text)
                    else:
                        phone.send(phone.message_for(phone.choices[at]))
                assert one.phones[name].page["sealed"] != other.phones[name].page["sealed"]
                assert other.seen_by_all_but(name) == one.seen_by_all_but(name)
                compared += 1
                break
            for table in (one, other):
                for each in (name, *rest):
                    table.answer(each, number)
    assert compared or game not in HAVE_ROUNDS


class OtherSecrets:
    """Deals Ada other secrets while it `is_on`, from the lots that they are drawn by.

    So a secret that the rules let slip into the state or a question differs there too.
    """

    def __init__(self, monkeypatch):
        self.is_on = self.has_dealt = self.is_revealed = False
        self._adas, self._latest = set(), []
        serve = Dealer.serve
        monkeypatch.setattr(Dealer, "serve", lambda *given: self._serve(serve, *given))

    def _serve(self, serve, dealer, request):
        if isinstance(request, Pick) and request.unseen:
            lot = dealer._moment, request.purpose, dealer._uses[request.purpose]
            self._latest.append(lot)
            if self.is_on and lot in self._adas:
                self.has_dealt = True
                request = request._replace(among=[*request.among[1:], request.among[0]])
        elif isinstance(request, Hide):
            self._adas.update(self._latest if request.player.name == "Ada" else ())
            self._latest = []
        elif isinstance(request, Reveal) and request.player.name == "Ada":
            self.is_revealed = True
        return serve(dealer, request)


@every_game
@pytest.mark.sweep(taking="liars")
def test_one_players_secret_changes_nothing_that_anybody_else_sees(switch_on, game, monkeypatch):
    secrets, rng, compared = OtherSecrets(monkeypatch), random.Random(1), 0
    one = Table(switch_on, game, lit=True)
    secrets.is_on = True
    other = Table(switch_on, game, lit=True)
    for _ in range(MOVES if game in HAVE_SECRETS else MOVES // 4):
        if secrets.is_revealed or one.match.state.over:
            break
        assert other.seen_by_all_but("Ada") == one.seen_by_all_but("Ada")
        own = [table.phones["Ada"].page.get("secret") for table in (one, other)]
        compared += own[0] != own[1]
        move = one.any_move(rng)
        for table in (one, other):
            secrets.is_on = table is other
            move(table)
    assert compared > 1 or not (secrets.has_dealt or game in HAVE_SECRETS)
