"""Whoever leaves a game and joins it again gains nothing by that."""

import random

import pytest

from device.engine.report import report
from device.games import load
from tests.support.nights import WITH_THE_NIGHT
from tests.support.table import asked, each, play, start
from tests.support.told import told
from tests.support.wander import sensible_answer, steps

LOST_BY_LEAVING = ("treasures",)
GOOD = ("lives", "stars", "score", "life", "alts", "favours")
"""Of the referee's fields, those of which more is better."""


def between_turns(game, seed):
    """A match of four, some way in. None if it ended first."""
    options = {"score": 20} if game == "tally" else {}
    match, rng = start(game, 4, "box", seed, **options), random.Random(seed)
    for _ in steps(match, rng, rng.randrange(2, 30 if seed % 2 else 6), acts=0):
        pass
    while match.prompt and match.asked:
        match.answer(sensible_answer(match, rng))
    return (match, rng) if match.prompt else (None, rng)


def standing(match, name):
    [found] = [player for player in report(match)["state"]["players"] if player["name"] == name]
    return {field: value for field, value in found.items() if field not in LOST_BY_LEAVING}


def departures(game):
    """Each match with a player who has just left it, and how things stood before."""
    for seed in range(25):
        match, rng = between_turns(game, seed)
        if match:
            player = rng.choice([match.state.current, *match.state.seated])
            before = standing(match, player.name), player.seat, asked(match)
            turns = match.state.turns
            match.act("leave", player.name)
            if match.prompt and not match.queued and match.state.turns == turns:
                yield match, rng, player.name, before


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
def test_coming_straight_back_changes_no_count_no_seat_and_no_turn(game):
    tried = 0
    for match, _, name, before in departures(game):
        match.act("join", name.upper())
        if not match.queued:
            assert (standing(match, name), match.state.named(name).seat, asked(match)) == before
            # A room's comings and goings would hold up its host, so they are not told.
            assert (f"Welcome back, {name}" in told(match)) != match.game.is_hosted
            tried += 1
    assert tried > 5


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
def test_coming_back_later_improves_nothing_and_the_evening_counts_the_same(game):
    tried = 0
    for match, rng, name, (before, seat, _) in departures(game):
        [leaver] = [player for player in match.state.players if player.left]
        handed, turns = leaver.drinks - leaver.head_start, match.state.turns
        while match.prompt and (match.asked or match.state.turns < turns + 1):
            match.answer(sensible_answer(match, rng))
        if match.prompt:
            match.act("join", name)
        if match.prompt and not match.queued:
            now, player = standing(match, name), match.state.named(name)
            assert all(now[field] <= before[field] for field in GOOD if field in now)
            assert now["drinks"] >= before["drinks"]
            assert (player.seat, player.drinks - player.head_start) == (seat, handed)
            tried += 1
    assert tried > 5


def test_sitting_turns_out_in_deal_costs_what_coming_late_does():
    match = play(start("deal", alts=0), 1, "take1")
    match.act("leave", "Ada")
    play(match, 2, "take2").act("join", "Ada")
    assert each(match, "drinks") == [2, 2, 0]


def test_a_leaver_whose_seat_was_taken_gets_the_next():
    match = start("tally", 3)
    for act, name in (("leave", "Cy"), ("join", "Di"), ("join", "Cy")):
        match.act(act, name)
    assert [(p.name, p.seat) for p in match.state.seated][2:] == [("Di", 2), ("Cy", 3)]


def test_a_game_that_knows_only_of_latecomers_still_cannot_lower_a_count():
    match = play(start(load("deal")._replace(rejoin=None), alts=0), 1, "take2")
    for act in ("leave", "join"):
        match.act(act, "Ada")
    assert (each(match, "drinks"), match.state.named("Ada").head_start) == ([2, 0, 0], 0)
