"""What the cursor says that each move costs, and where it starts."""

import pytest

from device.engine.measure import Measure
from device.engine.scenes import Squares
from device.games.dungeon.moves import Battle, Favour, Run, Step
from tests.device.games.dungeon.party import party, paths
from tests.support.box import NO_MATRIX, PLAIN, routes, scene_of
from tests.support.table import play, start
from tests.support.told import OWN_CARDS, shows

WALLED_IN = ("B5", "D5", "C4")


def words_for(match, move, say=None):
    spot = next(spot for spot in scene_of(match, say).spots if spot.then == move)
    return spot.label, spot.note


def under_the_cursor(match):
    """The answer that pressing only A gives."""
    outcome = lambda: scene_of(match)  # noqa: E731
    while callable(outcome):
        scene = outcome()
        outcome = (scene.spots if isinstance(scene, Squares) else scene.choices)[scene.start].then
    return outcome


@pytest.mark.parametrize(
    ("card", "label"),
    [
        ("king", "Toast the king: 1 sip each"),
        ("crone", "Crone at A1: risk 1 sip"),
        ("wall", "Dig into A1: 1 sip"),
    ],
)
def test_a_step_onto_a_known_card_names_its_cost(card, label):
    assert words_for(party(board={"A1": card}), Step("A1")) == (label, "")


@pytest.mark.parametrize(("spared", "own"), [("Ada", "1 point"), ("Cy", "1 sip")])
def test_the_king_promises_no_sip_for_each_if_somebody_is_not_drinking(spared, own):
    label, _ = words_for(party(board={"A1": "king"}), Step("A1"), Measure(not_drinking=[spared]))
    assert label == f"King: a round, you {own}"


def test_a_crone_is_no_risk_if_no_person_can_guess_second():
    match = party(board={"A1": "crone"}, bots=["Cy"])
    assert words_for(match, Step("A1")) == ("Crone at A1: no risk", "")
    assert play(match, "step:A1", "wrong").state.named("Ada").drinks == 0


def test_a_battle_and_a_theft_name_their_costs():
    match = party(board=paths("A1"), at={"Ada": "A1", "Bo": "A1"}, holding={"Cy": ["C5"]})
    ada, bo, cy = match.state.seated
    ada.favours = 1
    match.question.options.append(Favour(cy))
    assert words_for(match, Battle(bo)) == ("Battle Bo", "Risk 1 sip and a turn")
    assert words_for(match, Favour(cy)) == ("Rob Cy", "Takes your whole turn")


@pytest.mark.parametrize("settings", [PLAIN, NO_MATRIX], ids=["matrix", "no matrix"])
def test_the_box_shows_a_battles_stake_under_the_cursor(switch_on, settings):
    box = switch_on(settings=settings).seat("Ada", "Bo").start("dungeon", **OWN_CARDS)
    box.answer("Ada").answer("step:A1").answer("path").answer("run:A1")
    for _ in range(9):
        if not shows(box, "Battle Ada"):
            box.press("right")
    assert (shows(box, "Battle Ada"), shows(box, "Risk 1 sip and a turn")) == (True, True)


def test_ones_own_square_offers_a_run_only_if_one_ends_next_door():
    def on_her_square(board):
        spots = scene_of(party(board=board, at={"Ada": "C5"})).spots
        return [spot.label for spot in spots if spot.mark == (4, 2)]

    assert on_her_square(paths("C5", "C6")) == ["Run, then step"]
    assert on_her_square(paths("C5")) == []


def test_a_run_to_the_square_next_door_is_reached_from_ones_own():
    scene = scene_of(party(board=paths("C5", "C6"), at={"Ada": "C5"}))
    assert {Run("C6"), Step("C6")} <= {answer for _, answer in routes(scene)}


def test_a_run_next_door_that_the_box_suggests_takes_one_press():
    match = party(board=paths("C5", "C6") | dict.fromkeys(WALLED_IN, "wall"), at={"Ada": "C5"})
    scene = scene_of(match)
    assert scene.spots[scene.start][:3] == ("Run to C6: 1 sip", "Run", Run("C6"))


def test_a_chase_and_the_list_of_rivals_say_who_has_the_treasure():
    match = party(board=paths("A1"), at={"Bo": "A1", "Cy": "A1"}, holding={"Cy": ["C5"]})
    assert words_for(match, Step("A1")) == ("Chase Cy to A1", "")
    labels = [choice.label for choice in scene_of(play(match, "step:A1")).choices]
    assert labels == ["Battle Bo", "Battle Cy♦", "No"]


def test_under_news_a_moves_stake_comes_after_the_move(box):
    box.seat("Ada", "Bo").start("dungeon", **OWN_CARDS)
    box.answer("Ada").answer("step:A1").answer("treasure").give("run:A1")
    lines = [line.text for line in sorted(box.written, key=lambda line: line.y)]
    assert lines[:2] == ["Bo: 1 sip", "Bo pays for running."]
    assert lines[2:5] == ["◄Battle Ada►", "Bo", "Risk 1 sip and a turn"]


def test_the_cursor_hunts_a_treasure_only_once_a_portal_is_known():
    position = {"at": {"Ada": "B5", "Bo": "C5"}, "holding": {"Bo": ["C5"]}}
    exploring = party(board=paths("B5"), **position)
    assert under_the_cursor(exploring).square not in exploring.state.board
    assert under_the_cursor(party(board=paths("B5") | {"E1": "portal"}, **position)) == Step("C5")


def test_whoever_has_run_to_a_treasures_holder_finds_the_cursor_on_the_battle():
    match = play(party(board=paths("A1"), at={"Bo": "A1"}, holding={"Bo": ["C5"]}), "run:A1")
    assert under_the_cursor(match) == Battle(match.state.named("Bo"))


@pytest.mark.parametrize("players", [3, 6, 8])
@pytest.mark.sweep
def test_by_the_cursor_every_game_is_won_and_at_most_a_quarter_of_turns_are_battles(players):
    battles = turns = 0
    for seed in range(20):
        match = start("dungeon", players, "box", seed)
        while match.prompt and match.state.turns < 200:
            match.choose(under_the_cursor(match))
        assert match.state.winners
        battles, turns = battles + match.state.battles, turns + match.state.turns
    assert battles <= turns / 4
