"""Combat, death and respawning."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from device.engine.report import report
from device.engine.scenes import Obvious, percent
from device.errors import Refused
from device.games.cards.rules.odds import chance_to_beat
from device.games.cards.screens import text
from tests.device.games.cards.quests import (
    begin,
    clear,
    collect,
    descend,
    hero,
    level,
    lose,
    rolling,
    rooms,
)
from tests.support.box import scene_of
from tests.support.table import asked, play


def meet(match, card="creature:4/1", room="E3"):
    return play(match, f"try:{room}", card)


def armed():
    return collect(collect(begin(), "E1", "instant:+1/+2"), "E2", "artifact:+2/+0")


def test_attacking_rolls_your_attack_against_its_defence():
    match = play(meet(begin()), "attack")
    assert rolling(match) == ("attack", 3)
    assert rolling(play(match, 10)) == ("defence", 1)


@pytest.mark.parametrize("roll", [5, 6])
def test_fleeing_on_five_or_six_escapes_and_ends_the_turn(roll):
    match = play(meet(begin(2)), "flee", roll)
    assert (hero(match)["at"], hero(match)["life"], asked(match)) == ("south", 4, ("turn", "Bo"))
    assert rooms(match)["E3"] == {"card": "creature:4/1"}


def test_a_failed_flight_rolls_its_attack_against_your_defence():
    match = play(meet(begin()), "flee", 4)
    assert rolling(match) == ("attack", 4)
    assert rolling(play(match, 13)) == ("defence", 2)
    assert hero(play(match, 12))["life"] == 3


def test_each_side_rolls_one_to_eight_dice():
    match = play(meet(begin(character="creature:12/1"), "creature:1/0"), "attack")
    assert rolling(match) == ("attack", 8)
    assert rolling(play(match, 8)) == ("defence", 1)


def test_a_tie_is_rolled_again():
    assert rolling(play(meet(begin()), "attack", 5, 5)) == ("attack", 3)


@pytest.mark.parametrize(
    ("use", "dice", "left"),
    [("none", 3, 2), ("instant", 4, 1), ("artifact", 5, 1), ("both", 6, 0)],
)
def test_an_item_adds_its_dice_and_is_used_up(use, dice, left):
    match = play(meet(armed()), "attack", use)
    assert rolling(match) == ("attack", dice)
    play(match, dice, 6 if dice < 6 else 1)
    assert [hero(match)["instant"], hero(match)["artifact"]].count(None) == 2 - left


def test_an_item_adds_its_second_number_in_defence():
    assert rolling(play(meet(armed()), "flee", 1, "instant", 4)) == ("defence", 4)


@pytest.mark.parametrize("fight", [("attack", 9, 2), ("flee", 1, 4, 12)])
def test_attacker_or_defender_a_winner_gains_the_room_and_a_life(fight):
    match = play(meet(begin()), *fight, "cross")
    assert (hero(match)["life"], hero(match)["at"]) == (5, "E3")


def test_life_never_passes_six():
    assert hero(play(meet(begin(life=6)), "attack", 9, 2))["life"] == 6


def test_a_loss_costs_a_life_and_the_creature_stays_face_up():
    match = lose(begin(), "E3")
    assert (hero(match)["life"], hero(match)["at"]) == (3, "south")
    assert asked(play(match, "try:E3")) == ("fight", "Ada")


@pytest.mark.parametrize(("mode", "dice"), [("cooperative", 6), ("competitive", 3)])
def test_partners_one_step_behind_lend_their_dice(mode, dice):
    match = clear(clear(begin(2, mode=mode), "E3", "passage"), "A3", "passage")
    play(meet(play(match, "go:A3"), room="B3"), "attack")
    assert rolling(match) == ("attack", dice)


def test_a_partner_elsewhere_adds_nothing():
    assert rolling(play(meet(begin(2, mode="cooperative")), "attack")) == ("attack", 3)


def test_an_extra_creature_must_also_be_beaten():
    match = play(meet(descend(begin())), "creature:1/5", "attack", 9, 2, 9)
    assert rolling(match) == ("defence", 5)
    assert (hero(play(match, 30))["life"], rooms(match)) == (3, {"E3": {"card": "creature:4/1"}})


@pytest.mark.parametrize(
    ("extra", "dice"), [("instant:+0/+2", 3), ("artifact:+1/+1", 2), ("land:swamp", 1)]
)
def test_an_extra_item_strengthens_the_monster_and_an_extra_land_is_discarded(extra, dice):
    match = play(meet(descend(begin())), extra, "attack", 18)
    assert (rolling(match), hero(match)["mana"]) == (("defence", dice), [])


@pytest.mark.parametrize(
    ("house_rules", "depth", "extras"), [(True, 2, 1), (True, 3, 2), (True, 5, 2), (False, 5, 4)]
)
def test_a_fight_draws_a_card_for_each_level_down_and_at_most_two_by_house_rule(
    house_rules, depth, extras
):
    match = begin(house_rules=house_rules)
    while level(match) < depth:
        descend(match)
    assert asked(play(meet(match), *["land:swamp"] * extras)) == ("fight", "Ada")


def test_flying_is_off_by_default():
    assert meet(begin(), "creature:1/1:flying").prompt.options == ["attack", "flee"]


def test_only_a_flyer_can_attack_a_flyer():
    with pytest.raises(Refused, match="only a flyer"):
        meet(begin(flying=True), "creature:1/1:flying").answer("attack")
    flyer = begin(character="creature:2/2:flying", flying=True)
    assert rolling(play(meet(flyer, "creature:1/1:flying"), "attack")) == ("attack", 2)


def test_a_flyer_always_escapes_a_creature_that_cannot_fly():
    match = play(meet(begin(character="creature:2/2:flying", flying=True)), "flee")
    assert asked(match) == ("turn", "Ada")


def test_the_dead_return_empty_handed_after_six_turns():
    match = play(collect(begin(3, life=1), "E1", "land:forest"), "end", "end")
    lose(match, "E2")
    assert hero(match).items() >= {"life": 0, "mana": [], "character": None}.items()
    for name in ["Bo", "Cy"] * 3:
        assert asked(match) == ("turn", name)
        match.answer("end")
    play(match, 5, "creature:1/1")
    assert (asked(match), hero(match)["at"], hero(match)["life"]) == (("turn", "Ada"), "south", 5)


def test_a_lone_player_respawns_at_once():
    assert rolling(lose(begin(life=1), "E1")) == ("life", 1)


def test_with_nobody_alive_the_first_to_die_respawns_at_once():
    assert asked(lose(lose(begin(2, life=1), "E1"), "A1")) == ("roll", "Ada")


def test_without_respawning_the_last_death_ends_the_game():
    match = play(lose(begin(2, life=1, respawn=False), "E1"), *["end"] * 8)
    assert asked(match) == ("turn", "Bo")
    assert report(lose(match, "A1"))["over"]["winners"] == []


def totals(dice):
    """Counts each unordered handful by its arrangements, where the game adds die after die."""
    counts = Counter()
    for faces in combinations_with_replacement(range(1, 7), dice):
        counts[sum(faces)] += factorial(dice) // prod(map(factorial, Counter(faces).values()))
    return counts


def test_the_odds_agree_with_an_enumeration_for_every_number_of_dice():
    ways = {dice: totals(dice) for dice in range(1, 9)}
    for mine, theirs in product(ways, repeat=2):
        pairs = list(product(ways[mine].items(), ways[theirs].items()))
        wins = sum(m * n for (a, m), (b, n) in pairs if a > b)
        ties = sum(m * n for (a, m), (b, n) in pairs if a == b)
        assert chance_to_beat(mine, theirs) == float(Fraction(wins, 6 ** (mine + theirs) - ties))


def brute_force(mine, theirs):
    rolls = product(range(1, 7), repeat=mine + theirs)
    margins = [sum(roll[:mine]) - sum(roll[mine:]) for roll in rolls]
    return sum(m > 0 for m in margins) / sum(m != 0 for m in margins)


def test_the_odds_on_the_screen_are_those_of_rolling_every_die():
    match = play(meet(descend(begin()), "creature:2/1"), "creature:1/1", "attack")
    match.undo()
    attack, flee = scene_of(match).choices
    assert (attack.then, attack.share) == ("attack", pytest.approx(brute_force(3, 1) ** 2))
    holds = brute_force(2, 2) * brute_force(2, 1)
    assert (flee.then, flee.share) == ("flee", pytest.approx(1 / 3 + 2 / 3 * holds))


def test_each_use_of_items_shows_its_own_odds():
    match = play(meet(collect(begin(), "E2", "instant:+1/+0"), "creature:1/2"), "attack")
    shares = {choice.then: choice.share for choice in scene_of(match).choices}
    assert shares == pytest.approx({"none": brute_force(3, 2), "instant": brute_force(4, 2)})


@pytest.mark.parametrize(
    ("item", "helps"), [("instant:+1/+0", True), ("instant:+0/+1", True), ("instant:+0/+0", False)]
)
def test_a_fight_says_when_an_item_is_in_the_odds_of_either_bar(item, helps):
    match = meet(collect(begin(), "E2", item), "creature:2/2")
    assert (text.ITEMS_COUNTED in scene_of(match).text) == helps


@pytest.mark.parametrize(("found", "is_asked"), [("instant:+1/+0", False), ("instant:+0/+1", True)])
def test_nobody_chooses_between_an_item_and_its_twin(found, is_asked):
    match = meet(collect(begin(), "E2", "instant:+1/+0"), found)
    assert (match.prompt.id, isinstance(scene_of(match), Obvious)) == ("keep", not is_asked)


def test_only_a_certainty_is_shown_as_one():
    shown = [percent(chance_to_beat(*dice)) for dice in ((8, 1), (6, 1), (8, 2), (2, 8), (1, 8))]
    assert shown == ["100%", "100%", ">99%", "<1%", "0%"]
