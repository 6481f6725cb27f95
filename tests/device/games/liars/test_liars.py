"""The rules of liar's dice, as the referee plays them."""

import random

import pytest

from device.engine.report import report
from device.errors import Refused
from tests.support.table import asked, each, start
from tests.support.told import told
from tests.support.wander import steps

HANDS = {"Ada": [1, 2, 5, 5, 6], "Bo": [2, 3, 3, 4, 5], "Cy": [1, 4, 4, 6, 6]}


def opened_by_ada(players=3, chance="box", **options):
    matches = (start("liars", players, chance, seed, **options) for seed in range(99))
    return next(match for match in matches if match.state.current.name == "Ada")


def answer(match, *answers):
    for each_answer in answers:
        match.answer(each_answer)
    return match


def holding(**options):
    """The first shake is overruled with HANDS."""
    match = answer(opened_by_ada(**options), "ok")
    for name, dice in HANDS.items():
        match.runner.dealer.secrets[match.state.named(name).id] = dice
    return match


def aloud(match, *calls):
    """Each call is a caller, and whether the bid was true."""
    for caller, is_true in calls:
        if match.prompt.id == "turn":
            match.answer("ok")
        answer(match, caller, is_true)
    return match


def test_everybody_gets_five_dice_and_a_prompt_carries_only_its_players():
    match = answer(opened_by_ada(), "ok")
    hands = [list(match.secret_of(player)) for player in match.state.seated]
    assert [len(hand) for hand in hands] == [5, 5, 5]
    assert len({tuple(hand) for hand in hands}) == 3
    assert report(match)["prompt"]["secret"] == hands[0]
    assert report(answer(match, "2x3"))["prompt"]["secret"] == hands[1]


def test_a_raise_is_more_dice_or_as_many_of_a_higher_face():
    options = answer(holding(), "14x4").prompt.options
    assert options == ["liar", "14x5", "14x6", "15x2", "15x3", "15x4", "15x5", "15x6"]


@pytest.mark.parametrize(
    ("bids", "wrong", "reason"),
    [
        ([], "liar", "no bid to call"),
        ([], "3x1", "a face is from 2 to 6"),
        ([], "16x2", "a quantity is from 1 to 15"),
        ([], "three fives", 'such as "3x5"'),
        (["3x4"], "3x4", "higher than 3x4"),
    ],
)
def test_a_refusal_names_the_rule(bids, wrong, reason):
    with pytest.raises(Refused, match=reason):
        answer(opened_by_ada(), "ok", *bids, wrong)


@pytest.mark.parametrize(
    ("bid", "wild", "is_true"),
    [
        ("5x5", True, True),
        ("6x5", True, False),
        ("3x5", False, True),
        ("4x5", False, False),
        ("2x1", False, True),
        ("3x1", False, False),
    ],
)
def test_whoever_was_wrong_drinks_loses_a_die_and_opens_next(bid, wild, is_true):
    match = answer(holding(wild=wild), bid, "liar")
    won, lost = ([1, 0, 0], [0, 1, 0]) if is_true else ([0, 1, 0], [1, 0, 0])
    assert (each(match, "stars"), each(match, "drinks")) == (won, lost)
    assert each(match, "dice") == [5 - n for n in lost]
    assert asked(match) == ("turn", "Bo" if is_true else "Ada")


def test_a_call_reveals_every_cup():
    match = answer(holding(), "6x5", "liar")
    call = report(match)["events"][0]
    assert {cup["player"]: cup["dice"] for cup in call["cups"]} == HANDS
    assert "5 fives, not 6!" in told(match)


def test_the_highest_bid_leaves_only_the_call():
    assert answer(holding(), "15x6").prompt.options == ["liar"]


def test_most_stars_wins_and_then_most_dice():
    match = aloud(opened_by_ada(3, "table", rounds=2), ("Bo", "no"), ("Cy", "no"))
    assert (each(match, "stars"), each(match, "dice")) == ([0, 1, 1], [4, 4, 5])
    assert report(match)["over"] == {"winners": ["Cy"], "ending": "most stars"}


def test_those_still_level_play_one_final_and_the_others_watch():
    match = aloud(opened_by_ada(3, "table", rounds=2), ("Bo", "no"), ("Ada", "yes"))
    assert "Cy are level" in told(match)
    assert sorted(match.prompt.options) == ["Bo", "Cy"]
    assert report(aloud(match, ("Cy", "yes")))["over"] == {"winners": ["Bo"], "ending": "final"}


def test_it_ends_as_soon_as_somebody_has_no_dice():
    match = aloud(opened_by_ada(2, "table", rounds=10), *[("Bo", "no")] * 5)
    assert report(match)["over"]["winners"] == ["Bo"]


def test_beside_a_bot_only_the_real_dice_are_asked_for():
    match = answer(opened_by_ada(3, "table", bots=["Cy"]), "ok")
    assert [len(match.secret_of(player)) for player in match.state.seated] == [0, 0, 5]
    bots = sum(die in (1, 4) for die in match.secret_of(match.state.named("Cy")))
    assert answer(match, "9x4", "liar").prompt.options == list(range(11))
    assert report(answer(match, 3))["events"][0]["found"] == 3 + bots


def test_a_latecomer_is_dealt_in_until_the_first_bid_and_after_it_waits():
    match = answer(opened_by_ada(), "ok", "15x6", "liar", "ok")
    match.act("join", "Di")
    answer(match, "2x2").act("join", "Eve")
    assert "Just watch this round" in told(match)
    assert [len(match.secret_of(player)) for player in match.state.seated] == [4, 5, 5, 4, 0]
    assert asked(answer(match, "2x3", "2x4", "2x5")) == ("bid", "Ada")


@pytest.mark.parametrize(("bid", "is_a_lie"), [("1x5", False), ("15x6", True)])
def test_a_leavers_bid_stands_but_leaving_gains_nothing(bid, is_a_lie):
    match = answer(opened_by_ada(), "ok", bid)
    match.act("leave", "Ada")
    assert report(match)["state"]["dice"] == 15
    answer(match, "liar").act("join", "Ada")
    assert each(match, "stars") == [0, is_a_lie, 0]
    assert (each(match, "dice")[0], each(match, "drinks")[0]) == (4, is_a_lie)


def test_nobody_is_left_to_call_their_own_bid():
    match = answer(opened_by_ada(2), "ok", "2x2")
    match.act("join", "Cy")
    match.act("leave", "Bo")
    assert "starts again" in told(match)
    assert asked(match) == ("turn", "Cy")
    assert not match.secret_of(match.state.named("Ada"))


@pytest.mark.parametrize("chance", ["box", "table"])
def test_amid_comings_and_goings_no_win_is_shared_and_no_turn_is_a_watchers(chance):
    for seed in range(30):
        match = start("liars", 2 + seed % 7, chance, seed, bots=["Bo"] * (seed % 2))
        for _ in steps(match, random.Random(seed), 500, acts=0.2):
            told(match)
            state = match.state
            assert state.over or match.queued or state.plays(state.current)
        assert len(match.state.winners) <= 1
