"""How well the bot plays liar's dice. Run as a module, it measures that on a range of seeds."""

import random
import sys

import pytest

from device.games.liars.bids import Bid
from tests.support.box import scene_of
from tests.support.table import start


def any_legal_move(match, rng):
    return rng.choice(match.prompt.options)


def any_row(match, rng):
    """A stronger random player, who never makes an absurd bid."""
    rows = [choice.then for choice in scene_of(match).choices if not callable(choice.then)]
    return match.spell(rng.choice(rows))


def only_a(match, rng):
    scene = scene_of(match)
    return match.spell(scene.choices[scene.start].then)


def share_won(others, players, seeds):
    wins = 0
    for seed in seeds:
        match, rng = start("liars", players, "box", seed), random.Random(seed)
        while match.prompt:
            is_theirs = match.prompt.id == "bid" and match.prompt.player.name != "Ada"
            match.answer(others(match, rng) if is_theirs else match.bot_answer())
        wins += match.state.winners == [0]
    return wins / len(seeds)


@pytest.mark.parametrize(
    ("others", "players", "least"),
    [(any_legal_move, 6, 0.8), (any_row, 2, 0.75), (any_row, 6, 0.33), (only_a, 4, 0.6)],
)
@pytest.mark.sweep
def test_it_beats_thoughtless_players_clearly(others, players, least):
    assert share_won(others, players, range(40)) >= least


def test_it_mostly_bids_what_it_holds_and_sometimes_what_it_does_not():
    held = []
    for seed in range(150):
        match = start("liars", 4, "box", seed)
        match.answer("ok")
        own, face = match.question.player, int(match.bot_answer().partition("x")[2])
        counts = {n: list(match.secret_of(own)).count(n) for n in range(2, 7)}
        held.append(counts[face] == max(counts.values()))
    assert 0.6 < sum(held) / len(held) < 0.9


def test_it_never_calls_a_bid_that_its_own_dice_bear_out():
    for seed in range(40):
        match = start("liars", 2, "box", seed)
        match.answer("ok")
        dice = match.secret_of(match.state.after(match.state.current))
        face = max(2, *dice)
        match.answer(Bid(match.state.pool.matching(dice, face), face).key)
        assert match.bot_answer() != "liar"


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]), int(sys.argv[2]))
    for others in (any_legal_move, any_row, only_a):
        print(others.__name__, *(f"{share_won(others, n, seeds):.0%}" for n in (2, 4, 6)))
