"""Leaving and coming back, the menu, undo and the plug improve nobody's result unnoticed."""

import random
from math import inf

import pytest

from device import games
from device.box import text
from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.report import report
from device.language import Viewer
from tests.device.box import guests
from tests.device.box.guests import from_the_menu, is_against_the_clock, seeds, to_the_question
from tests.device.games.test_coming_back import GOOD
from tests.support.wander import sensible_answer

BAD = ("drinks", "out", "skips", "wounded")
"""Of the referee's fields, those of which less is better."""
TRICKS_EACH = 8


def standings(match):
    return {player["name"]: player for player in report(match)["state"]["players"]}


def gains(before, now):
    return [
        *(field for field in GOOD if field in now and now[field] > before[field]),
        *(field for field in BAD if field in now and now[field] < before[field]),
    ]


def copy_of(match):
    log = MemoryLog()
    log.steps = [*match.log.newest_first()][::-1]
    return Match(match.game, match.setup, log)


class Cheats:
    """A table that tries each trick, and compares the outcome with what honest play had."""

    def __init__(self, box, rng):
        self.box, self.rng, self.returns = box, rng, 0

    def play_a_little(self):
        box = self.box
        for _ in range(self.rng.randrange(1, 5)):
            self.to_a_game().answer_once()
        if self.to_a_game().holder(waiting=True):
            box.press(*["a"] * self.rng.randrange(1, 4))
        if is_against_the_clock(box):
            box.wait(2)
        self.to_a_game()

    def to_a_game(self):
        while to_the_question(self.box).screen == "over":
            self.box.press("a")
        return self

    def answer_once(self):
        box, match = self.box, self.box.match
        if self.holder(waiting=True):
            if not is_against_the_clock(box):
                box.press("a")
            box.wait(box.time_left)
        elif match.prompt.options:
            box.give(sensible_answer(match, self.rng))
        else:
            box.press("a")

    def holder(self, waiting=False):
        """Of a relay's token. If `waiting`, one that has yet to start has its first holder."""
        page = self.box.box.session.view(Viewer()).page
        circle = getattr(getattr(page, "scene", None), "holders", None)
        player = circle and (page.clock.holder if page.clock else page.holder)
        player = player or (waiting and circle and circle[0])
        return player.name if player else None

    def how_it_stands(self):
        return report(self.box.match) | {"events": []}, self.holder(), self.box.box.session.due

    def use_the_menu(self):
        box, before = self.box, self.how_it_stands()
        ends, turns = before[-1], box.match.state.turns
        from_the_menu(box, self.rng.choice([text.SCORES, text.WHAT_NOW, text.RULES]))
        guests.close_the_menu(box.wait(self.rng.choice([0, 40])))
        if box.sim.clock.time < ends:
            assert self.how_it_stands() == before
        else:
            assert box.match.state.turns > turns, "the menu held the clock up"

    def pull_the_plug(self):
        box, (then, holder, ends) = self.box, self.how_it_stands()
        told = guests.pages_that_wait(box.restart().choose(text.CARRY_ON))
        now, holder_now, _ = self.how_it_stands()
        assert (now["state"], holder_now) == (then["state"], holder)
        if ends < inf and not holder:
            assert told and now["prompt"] != then["prompt"], "a second go at the same question"
        else:
            assert now == then

    def take_it_back(self):
        """Either the same answer brings the same result, or the peek is counted."""
        box, match = self.box, self.box.match
        was_timed = bool(is_against_the_clock(box) or self.holder(waiting=True))
        asked, peeks, steps = report(match)["prompt"], match.log.peeks, match.log.count_steps()
        if not (was_timed or match.prompt.options):
            return
        self.answer_once()
        result, answer = standings(match), [*match.log.newest_first()][-steps - 1].entry["value"]
        remarks = []
        box.watcher = lambda box, press: remarks.append(box.remark)
        to_the_question(guests.undo(box))
        assert any(remark.startswith(text.UNDONE(what="")) for remark in remarks)
        if was_timed:
            assert match.log.peeks == peeks + 1
            assert self.holder(waiting=True) or report(match)["prompt"] != asked
        else:
            box.give(answer)
            assert standings(match) == result

    def step_outside(self):
        box, match = self.box, self.box.match
        player = self.rng.choice([match.state.current, *match.state.seated])
        name, seat, honest = player.name, player.seat, copy_of(match)
        steps, holder, ends = match.log.count_steps(), *self.how_it_stands()[1:]
        to_the_question(guests.leave(box, name))
        if box.sim.clock.time < ends < inf:
            assert self.how_it_stands()[1:] == (holder, ends)
        while name in standings(match) and to_the_question(box).screen != "over":
            if name in standings(match):
                self.answer_once()
        # To leave before the quiz shows its answer is to pass, which is free to anybody. The list
        # of who was right then lacks the leaver, so its ticks would mean others in the copy.
        has_passed = match.game.id == "quiz" and honest.prompt.id not in ("right", "passed")
        for entry, _ in [*match.log.newest_first()][::-1][steps:]:
            if has_passed and honest.prompt and honest.prompt.id == "right":
                break
            if "value" in entry and honest.prompt and honest.state.turns < match.state.turns:
                honest.choose(entry["value"])
        if to_the_question(box).screen == "over":
            assert player.id not in match.state.winners
            return
        from_the_menu(box, text.JOIN_OR_LEAVE, text.SOMEONE_JOINS).press("a")
        if box.screen == "refused":
            assert match.game.is_out(match.state, match.state.players[player.id])
            guests.close_the_menu(box)
            guests.join(box)
            return
        while name not in standings(match) and to_the_question(box).screen != "over":
            self.answer_once()
        if name in standings(match):
            assert gains(standings(honest)[name], standings(match)[name]) == []
            assert match.state.named(name).seat == seat
            self.returns += 1


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.sweep(one_in=8)
def test_no_trick_improves_a_result_unnoticed(switch_on, game, seed):
    rows = {"Life_or_score": "20 life"} if game == "tally" else {}
    box = switch_on(seed=seed).start(game, min(4, games.load(game).seats[-1]), **rows)
    cheats = Cheats(box, random.Random(f"{game} {seed}"))
    tricks = (cheats.step_outside, cheats.use_the_menu, cheats.take_it_back, cheats.pull_the_plug)
    for trick in tricks * TRICKS_EACH:
        cheats.play_a_little()
        trick()
    assert cheats.returns
