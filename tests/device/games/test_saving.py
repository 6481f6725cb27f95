"""Nothing checks a state as it is saved, so every game shows here that its own comes back."""

import random
from dataclasses import fields, is_dataclass
from enum import Enum

import pytest

from device.engine import snapshot
from device.games import load
from tests.support.nights import WITH_THE_NIGHT
from tests.support.table import start
from tests.support.wander import steps

SEEDS, MOST_STEPS = 3, 300


def exactly(value):
    """Unlike ==, this tells a member from its value and a record from a tuple."""
    if is_dataclass(value):
        return type(value), {f.name: exactly(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, dict):
        return {exactly(key): exactly(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value), tuple(map(exactly, value))
    return (type(value), value) if isinstance(value, Enum) else value


def play_and_restore_each_save(game, monkeypatch):
    take, setups = snapshot.take, []
    opening_state = snapshot.opening_state

    def opening(game, setup):
        setups.append(setup)
        return opening_state(game, setup)

    def checked(game, state, progress):
        text = take(game, state, progress)
        restored, _ = snapshot.restore(game, setups[-1], text)
        assert exactly(restored) == exactly(state), "a field does not hold what its type says"
        return text

    monkeypatch.setattr(snapshot, "opening_state", opening)
    monkeypatch.setattr(snapshot, "take", checked)
    for seed in range(SEEDS):
        match = start(game, game.seats[-1 - seed % len(game.seats)], "box", seed)
        for _ in steps(match, random.Random(seed), MOST_STEPS):
            pass


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
def test_every_state_comes_back_from_its_save_as_it_was(game, monkeypatch):
    play_and_restore_each_save(load(game), monkeypatch)


def test_a_state_that_would_come_back_changed_is_found(monkeypatch):
    deal = load("deal")

    def setup(state):
        yield from deal.setup(state)
        state.knocked_out = ()

    with pytest.raises(AssertionError, match="what its type says"):
        play_and_restore_each_save(deal._replace(setup=setup), monkeypatch)
