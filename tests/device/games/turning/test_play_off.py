"""On the box, a shared lowest count is played off."""

import pytest

from device.engine.items import Item
from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.report import report
from device.games import load
from device.games.turning.cards import HIGH_CARDS
from device.games.turning.steps import Drew
from tests.support.dealt import dealt, start_with
from tests.support.party import Party
from tests.support.table import NAMES, asked, each, play, start
from tests.support.told import shows, told

RANKS = list(HIGH_CARDS)


def level(seed=1, **card):
    """An owner's game of one card, which leaves all but Ada on the lowest count."""
    setup = dealt(start("pack", 4, seed=seed), [Item("card", title="One", **card)], play_off=True)
    return play(Match(load("pack"), setup, MemoryLog()), "flip")


def draw_all(match):
    drawn = {}
    while match.prompt:
        match.answer("flip")
        drawn |= {e.player.name: e.card for e in match.happenings if isinstance(e, Drew)}
    return drawn


def winners(match):
    return report(match)["over"]["winners"]


@pytest.mark.parametrize("seed", range(12))
def test_only_the_lowest_draw_and_the_highest_card_wins_with_no_count_changed(seed):
    match = level(seed)
    assert "Tied: Bo, Cy, Di." in told(match)
    drawn = draw_all(match)
    assert list(drawn) == NAMES[1 : 1 + len(drawn)]
    assert len(drawn) == 3 or list(drawn.values())[-1] == RANKS[-1]
    assert winners(match) == [max(drawn, key=lambda name: RANKS.index(drawn[name]))]
    assert each(match, "drinks") == [1, 0, 0, 0]


def test_every_finalist_can_win():
    matches = [level(seed) for seed in range(20)]
    assert {winners(match)[0] for match in matches if draw_all(match)} == {"Bo", "Cy", "Di"}


def test_a_table_that_is_all_level_plays_off_too():
    assert asked(level(who="everyone")) == ("draw", "Ada")


def test_one_lowest_count_needs_no_play_off():
    assert winners(level(who="others")) == ["Ada"]


def test_no_rule_can_be_broken_once_the_counts_are_final():
    match = level(turns=3)
    assert (match.prompt.id, match.state.rule) == ("draw", None)


def test_undo_draws_no_other_card():
    match = level()
    first = told(play(match, "flip"))
    match.undo()
    assert told(play(match, "flip")) == first


@pytest.mark.parametrize("seed", range(6))
def test_whoever_leaves_gives_up_their_card(seed):
    match = play(level(seed), "flip")
    if match.prompt:
        match.act("leave", "Bo")
        match.act("leave", "Di")
        assert (list(draw_all(match)), winners(match)) == (["Cy"], ["Cy"])
    else:
        assert "Ace" in told(match)


def test_it_ends_even_if_every_finalist_leaves():
    match = level()
    for name in NAMES[1:4]:
        match.act("leave", name)
    draw_all(match)
    assert not set(winners(match)) & set(NAMES[1:4])


def test_the_referee_still_lets_a_win_be_shared_and_the_same_game_is_played_off_on_the_box():
    referees, boxes = start("ring", 6, "box"), start_with("ring", players=6, play_off=True)
    while referees.prompt:
        assert report(boxes) == report(referees)
        answer = referees.bot_answer()
        play(referees, answer), play(boxes, answer)
    draw_all(boxes)
    assert len(winners(referees)) > len(winners(boxes)) == 1
    assert winners(boxes)[0] in winners(referees)


def test_the_box_plays_it_off_through_a_power_cut_with_the_card_to_beat_on_every_page(switch_on):
    party = Party(box := switch_on(lit=False).seat(*NAMES[:6]).start("ring", 6))
    while not (box.match.state.play_off and box.match.state.play_off.to_beat):
        assert box.press("a").screen != "over"
    party.restart()
    to_beat = f"To beat: {HIGH_CARDS[box.press('a').read_on().match.state.play_off.to_beat]}"
    assert party.tv().page["banner"] == to_beat
    assert shows(box.play_out(), "Won in a play-off.")


def at_the_decider():
    """Ada and Bo are level in Most Likely To."""
    match = start_with("likely", players=4, cards=1, play_off=True)
    return play(match, "flip", "Cy", "Di", "Cy", "Di")


def test_in_most_likely_to_the_table_votes_for_one_of_the_lowest_and_that_costs_nothing():
    match = at_the_decider()
    assert match.prompt.options == ["Ada", "Bo", "nobody"]
    play(match, "Ada", "Bo", "Bo", "nobody")
    assert (winners(match), each(match, "drinks")) == (["Bo"], [0, 0, 1, 1])
    assert match.game.used(match.state)["prompts"] == [int(match.state.turned[0])]


@pytest.mark.parametrize("ballots", [("Ada", "Bo", "Ada", "Bo"), ("nobody",) * 4])
def test_cards_settle_a_vote_that_does_not(ballots):
    match = play(at_the_decider(), *ballots)
    assert asked(match) == ("draw", "Ada")
    assert draw_all(match) and len(winners(match)) == 1


def test_with_nobody_neutral_to_vote_the_cards_decide_at_once():
    match = play(start_with("likely", players=2, cards=1, play_off=True), "flip", "Bo", "Ada")
    assert asked(match) == ("draw", "Ada")
