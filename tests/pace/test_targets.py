"""The pace that the manual promises, at the modelled table of six."""

from functools import cache

import pytest

from tests.pace.model import measure, play
from tests.pace.record import Action, Record

SEEDS = 3
WAYS = pytest.mark.parametrize("phones", [False, True], ids=["box", "phones"])


@cache
def pace(game, phones):
    return measure(game, phones, SEEDS)


@WAYS
@pytest.mark.parametrize("game", ["dungeon", "cards", "ring"])
@pytest.mark.sweep(taking="ring-box")
def test_at_most_a_fifth_of_the_presses_only_go_on(game, phones):
    assert pace(game, phones).share_going_on <= 1 / 5


@pytest.mark.parametrize("game", ["quiz", "likely", "punchline"])
@pytest.mark.sweep(taking="punchline")
def test_with_phones_everybody_acts_at_least_every_30_seconds(game):
    assert pace(game, True).longest_wait <= 30


@WAYS
@pytest.mark.parametrize("game", ["liars", "punchline"])
@pytest.mark.sweep
def test_a_party_game_takes_under_ten_minutes(game, phones):
    assert 2 < pace(game, phones).minutes < 10


@WAYS
def test_a_seed_gives_the_same_game_every_time(phones):
    assert play("deal", phones).diary == play("deal", phones).diary


def test_going_on_is_counted_and_steering_is_not_taken_for_it():
    record = play("deal")
    marked = [line for line in record.diary if "*Go on" in line or "*More" in line]
    assert 0 < len(marked) == record.going_on
    assert play("deal", trusted=["pick"]).presses < record.presses


def test_a_wait_runs_from_one_go_to_the_next_and_to_the_end_of_the_game():
    record = Record(["Ada", "Bo"], began=0, ended=100)
    goes = [("Ada", 5, 0), ("Ada", 7, 0), ("Bo", 20, 1), ("Ada", 40, 2)]
    record.actions = [Action(name, at, at, turn) for name, at, turn in goes]
    assert (list(record.waits()), record.longest_wait()) == ([33], 80)
