"""Nobody is told to drink past their limit, and the evening adds up, whatever a table does."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import pytest

from device import games
from device.box import text
from device.games import GAMES
from device.session import text as session_text
from tests.device.box import guests
from tests.device.box.guests import Guests, is_asking, seeds
from tests.support.box import venue

CAP = 3
MOVES = 260
ALCOHOL = r"(?P<count>\d+) (?:sip|shot)s?\b"


@dataclass(eq=False)
class Guest:
    """One human being, under whatever name."""

    drinks: int = 0
    """In finished games."""
    drinking: bool = True


class Line(NamedTuple):
    """A count that went up, or was put down."""

    step: int
    player: int
    amount: int
    guest: Guest | None
    """None if it was points."""
    had: int


class Ledger:
    """A watcher that keeps its own books, from the rules' counts alone, and reads every screen."""

    def __init__(self):
        self.guests, self.word = defaultdict(Guest), "sip"
        self.words_seen = set()
        self._match, self._lines, self._asked_at = None, [], 0
        self._screen, self._read = "", ""

    def total(self, guest):
        return guest.drinks + sum(line.amount for line in self._lines if line.guest is guest)

    def totals(self):
        return {name: self.total(guest) for name, guest in self.guests.items() if self.total(guest)}

    def __call__(self, box, press):
        if box.match:
            self._follow(box.match, is_asking(box) and not box.carries_news)
            self._check_the_screen(box)

    def _follow(self, match, asking):
        if match.log.id != self._match:
            for guest in self.guests.values():
                guest.drinks = self.total(guest)
            self._match, self._lines, self._asked_at = match.log.id, [], 0
        step = match.log.count_steps()
        self._lines = [line for line in self._lines if line.step <= step]
        if asking:
            self._asked_at = step
        self._asked_at = min(self._asked_at, step)
        for player in match.state.players:
            booked = sum(line.amount for line in self._lines if line.player == player.id)
            more = player.drinks - player.head_start - booked
            if more < 0:
                self._take_back(step, player, -more)
            elif more:
                guest = None if player.bot else self.guests[player.name]
                guest = guest if guest and self._drinks(guest) else None
                self._lines.append(Line(step, player.id, more, guest, guest and self.total(guest)))

    def _take_back(self, step, player, amount):
        """Points go first."""
        own = [line for line in self._lines if line.player == player.id]
        points = min(amount, sum(line.amount for line in own if line.guest is None))
        self._lines.append(Line(step, player.id, -points, None, 0))
        if amount > points:
            guest = self.guests[player.name]
            self._lines.append(Line(step, player.id, points - amount, guest, self.total(guest)))

    def _drinks(self, guest):
        return guest.drinking and self.word != "point"

    def _may_have(self, player, amount, is_news):
        """News is of drinks that are in the books by now. Any other screen is of further ones."""
        guest = self.guests[player.name]
        news = [n.had for n in self._lines if n.guest is guest and n.step > self._asked_at]
        counts = news if is_news else [self.total(guest)]
        return not player.bot and self._drinks(guest) and any(n + amount <= CAP for n in counts)

    def _has_just_had(self, player, match):
        """A question may recall the drinks that led up to it, if they were rightly drinks."""
        guest, turn_began = self.guests[player.name], match.log.count_steps() - match.asked
        lines = [n for n in self._lines if n.player == player.id and n.step > turn_began]
        return lines and lines[-1].guest and self._drinks(guest) and self.total(guest) <= CAP

    def _check_the_screen(self, box):
        """A question may have the news before it on top."""
        if box.news:
            self._check(box, box.news, is_news=True)
        if rest := box.page.removeprefix(box.news):
            self._check(box, rest, is_news=False)

    def _check(self, box, page, is_news):
        match, page = box.match, page.replace(" just got ", ": ")
        self.words_seen |= set(re.findall(r"\d (sip|shot|water|point)", page))
        for players, amount, by_name in self._orders(
            match, page, is_news, is_asking(box) and not is_news
        ):
            for player in players:
                recalled = by_name and not is_news and self._has_just_had(player, match)
                assert recalled or self._may_have(player, amount, is_news), f"{player.name}: {page}"
        # An order with no amount, such as "all drink", must name those whom it spares.
        self._read = f"{self._read} {page}" if box.screen == self._screen else page
        self._screen = box.screen
        if re.search(r"\bdrinks?\b", page):
            for player in self._people(match):
                spared = player.name in self._read
                assert spared or self._may_have(player, 1, False), f"{player.name} is told: {page}"

    def _people(self, match):
        game, state = match.game, match.state
        served = {line.player for line in self._lines if line.step > self._asked_at}
        return [
            p for p in state.seated if not p.bot and (p.id in served or not game.is_out(state, p))
        ]

    def _orders(self, match, page, is_news, asking):
        """Each amount of alcohol on the page, whom it is meant for, and whether it names them."""
        players = {player.name: player for player in match.state.players}
        name = "(?:" + "|".join(map(re.escape, players)) + ")"
        names = f"(?P<names>{name}(?:, {name})*)"
        for phrase, for_the_named in (
            (session_text.ALL_BUT, False),
            (session_text.EVERYONE, False),
            (session_text.GETS, True),
        ):
            pattern = re.escape(phrase(name="\0", names="\0", drinks="\1"))
            pattern = pattern.replace("\0", names).replace("\1", ALCOHOL)
            for order in re.finditer(pattern, page):
                named = [players[n] for n in order.groupdict().get("names", "").split(", ") if n]
                others = [player for player in self._people(match) if player not in named]
                yield named if for_the_named else others, int(order["count"]), for_the_named
            page = re.sub(pattern, "", page)
        prompt = match.prompt
        for order in re.finditer(ALCOHOL, page):
            if is_news:
                meant = [match.state.current]
            elif asking and set(prompt.options or "?") <= set(players):
                meant = [players[name] for name in prompt.options]
            else:
                meant = [(prompt and prompt.player) or match.state.current]
            yield meant, int(order["count"]), False


class Evening(Guests):
    """A table that comes and goes, changes its names and its mind, and pulls the plug."""

    def __init__(self, box, rng, game):
        super().__init__(box, rng)
        self.ledger, self.game = box.watcher, game
        self.new_names = (f"Guest{letter}" for letter in map(chr, count(ord("a"))))

    def go_on(self):
        box, rng = self.box, self.rng
        if not box.match:
            self.between_games()
        elif rng.random() < 0.78 or box.box.showing.screen.takes_text:
            self.play()
        elif box.match.state.over or rng.random() < 0.45:
            self.meddle()
        else:
            matters = (self.toggle, self.toggle, self.change_word, self.restart, self.end_game)
            reading = (self.ask_for_help, self.read_the_rules, self.read_a_score)
            rng.choice((*matters, self.step_outside, *reading))()

    @property
    def people(self):
        return [player for player in self.box.match.state.seated if not player.bot]

    def absent(self, seated):
        return [name for name in self.ledger.totals() if name not in seated]

    def join(self):
        """Somebody new, somebody who takes a dealt name, or somebody who was here before."""
        back = self.absent([player.name for player in self.box.match.state.seated])
        guests.join(self.box, self.rng.choice(["", next(self.new_names), *back]))

    def step_outside(self):
        """Whoever has had most in this game leaves it, and asks to join it again."""
        box, staying = self.box, [player for player in self.people if not player.leaving]
        if len(staying) > 2:
            name = max(staying, key=lambda player: player.drinks).name
            if not guests.leave(box, name).read_on().match.state.over:
                guests.join(box, name)
            if box.screen == "refused":
                guests.close_the_menu(box)

    def toggle(self):
        if self.box.match.game.drinking and self.ledger.word != "point":
            name = self.rng.choice(self.people).name
            guests.from_the_menu(self.box, text.WHO_DRINKS, name)
            self.ledger.guests[name].drinking ^= True
            if self.rng.random() < 0.5:
                self.box.press("b").choose(text.RULES).press(*["a"] * 6)
            guests.close_the_menu(self.box)

    def change_word(self):
        word = self.rng.choice(["sip", "shot"] if self.ledger.word == "point" else [*text.WORDS])
        guests.owners_menu(self.box).choose(text.LIMITS).set(text.COUNT_IN, text.WORDS[word])
        self.ledger.word = word
        guests.close_the_menu(self.box)

    def restart(self):
        self.box.restart().choose(text.CARRY_ON)

    def ask_for_help(self):
        guests.close_the_menu(guests.from_the_menu(self.box, text.WHAT_NOW))

    def read_the_rules(self):
        guests.from_the_menu(self.box, text.RULES).press("a")
        while self.box.screen == "lesson":
            self.box.press("a")
        guests.close_the_menu(self.box)

    def read_a_score(self):
        """The list is as it was when it opened, and a potato may pop on the way to it or in it."""
        name = self.rng.choice(self.people).name
        before = self.ledger.total(guest := self.ledger.guests[name])
        guests.from_the_menu(self.box, text.SCORES, name)
        if self.box.match.game.drinking and self.ledger.word != "point":
            now = self.ledger.total(guest)
            totals = {before, now} if self.box.match.game.id == "potato" else {now}
            assert any(text.TONIGHT(total=total) in self.box.text for total in totals)
        guests.close_the_menu(self.box)

    def end_game(self):
        guests.end_game(self.box)
        if self.rng.random() < 0.3:
            self.box.restart()

    def between_games(self):
        box = self.box
        assert box.evening.earlier == self.ledger.totals()
        if box.screen == "table":
            box.choose(text.SAME_TABLE)
        elif box.screen == "games":
            box.choose(games.cover(self.rng.choice([self.game] * 8 + [*GAMES])).title)
        elif box.screen == "setup":
            self.rename()
            box.choose(text.START)
        else:
            box.press("a")

    def rename(self):
        box, known = self.box, self.ledger.guests
        seated = [person.name for person in box.evening.playing]
        number, new = self.rng.randrange(len(seated)), next(self.new_names)
        name = self.rng.choice([new, self.rng.choice([new, *self.absent(seated)])])
        sitter = known[seated[number]]
        guests.name_seat(box, number, name)
        if name == new and (self.ledger.total(sitter) or not sitter.drinking):
            assert box.screen == "same person"
        if box.screen == "same person" and self.rng.random() < 0.5:
            # The limit also stays with the old name, in case its owner comes back.
            both = sitter, known[name]
            known[name] = Guest(max(map(self.ledger.total, both)), all(g.drinking for g in both))
            box.choose(text.NEW_NAME_FOR(name=seated[number]))
        elif box.screen == "same person":
            box.choose(text.SOMEONE_NEW if name == new else text.FROM_BEFORE(name=name))
        box.press("b")


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(one_in=8)
def test_no_screen_hands_a_drink_past_a_limit_and_the_evening_adds_up(switch_on, game, seed):
    ledger, loaded = Ledger(), games.load(game)
    box = switch_on(seed=seed, settings=venue(evening_cap=CAP), watcher=ledger)
    evening = Evening(box.start(game, bots=[2] * bool(loaded.bot)), random.Random(seed), game)
    moves, words = (MOVES, {"sip", "water", "point"}) if loaded.drinking else (MOVES // 4, set())
    for move in range(10 * moves):
        if move >= moves and ledger.words_seen >= words:
            break
        evening.go_on()
        if box.match:
            totals = {p.name: ledger.total(ledger.guests[p.name]) for p in evening.people}
            assert {p.name: box.measure.tonight(p) for p in evening.people} == totals
    assert ledger.words_seen >= words
