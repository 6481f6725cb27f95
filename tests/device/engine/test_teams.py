"""A game for a whole room seats more than the eight that fit round the box."""

import pytest

from device.engine.match import Match
from device.engine.snapshot import read_summary
from device.engine.state import MAX_TEAMS
from device.errors import Damaged, Refused
from device.games import load
from tests.support.table import start

TEAMS = [f"Team {n}" for n in range(MAX_TEAMS)]


def for_a_room():
    return load("tally")._replace(seats=range(1, MAX_TEAMS + 1))


def test_32_teams_resume_in_their_seats_and_a_33rd_is_refused():
    match = start(for_a_room(), TEAMS[:20])
    for name in TEAMS[20:]:
        match.act("join", name)
    with pytest.raises(Refused, match="full at 32"):
        match.act("join", "One too many")
    state = Match(match.game, match.setup, match.log).state
    assert [(team.name, team.seat) for team in state.seated] == [(n, TEAMS.index(n)) for n in TEAMS]
    assert state.others(state.players[9]) == state.players[10:] + state.players[:9]
    assert {state.place(team) for team in state.seated} == set(range(8))
    assert len(read_summary(match.runner.snapshot).players) == MAX_TEAMS


def test_a_game_for_eight_takes_a_ninth_seat_for_damage():
    match = start(for_a_room(), TEAMS[:9])
    with pytest.raises(Damaged):
        Match(load("tally"), match.setup, match.log)
