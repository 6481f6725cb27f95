"""Dungeons & Drinking on the simulated box, by its buttons alone."""

import copy
from collections import Counter
from statistics import median

import pytest

from device.engine.measure import Measure
from device.games.dungeon import GAME
from device.games.dungeon.grid import EDGE
from device.games.dungeon.options import question_and_answer
from device.games.dungeon.questions import QUESTIONS
from hal.parts import ARROWS
from tests.box import NO_MATRIX
from tests.device.games.dungeon.party import party
from tests.table import play

REAL_CARDS = {"Cards": "our own"}


def won(box):
    state = box.match.state
    return box.screen == "over" and state.players[state.winners[0]].name in box.text


def test_the_first_turn_is_within_nine_presses_of_power_on(box):
    box.start("dungeon").answer(box.match.state.current.name)
    assert (box.screen, box.presses <= 9) == ("turn", True), box.presses


@pytest.mark.parametrize("players", [3, 8])
def test_pressing_only_a_plays_to_a_win(box, players):
    box.start("dungeon", players)
    while box.screen != "over" and box.presses < 1000:
        box.press("a")
    assert won(box)


def test_a_turn_typically_takes_three_presses_and_a_plain_step_at_most_four(switch_on):
    """A cursor trip over the board counts as one press. Lessons have been seen."""
    presses, eventful = Counter(), set()
    for seed in range(8):
        box = switch_on(seed=seed).start("dungeon")
        box.evening.taught += [f"dungeon.{lesson}" for lesson in GAME.show.lessons]
        box.answer(box.match.state.current.name)
        while box.screen != "over":
            prompt, answer = box.match.prompt, box.match.bot_answer()
            turn, before, arrows = (seed, box.match.state.turns), box.presses, box.arrows
            special = [o for o in prompt.options if o.startswith(("battle:", "favour:", "end"))]
            if special or prompt.id in ("battle", "favour") or answer == "wrong":
                eventful.add(turn)
            box.answer(answer)
            trip = box.arrows - arrows if prompt.id == "turn" else 0
            presses[turn] += box.presses - before - max(0, trip - 1)
        assert won(box)
    assert median(presses.values()) <= 3
    assert max(count for turn, count in presses.items() if turn not in eventful) <= 4


def test_every_edge_square_is_within_seven_arrows_from_outside(box):
    box.start("dungeon").answer(box.match.state.current.name)
    screens, reached = [box.box.stage.screen], set()
    for _ in range(7):
        moved = [(copy.copy(screen), arrow) for screen in screens for arrow in ARROWS]
        for screen, arrow in moved:
            screen.press(arrow)
        screens = list({screen.cursor: screen for screen, _ in moved}.values())
        reached |= {screen.spots[screen.cursor].then for screen in screens}
    assert reached == {f"step:{square}" for square in EDGE}


def test_a_table_with_real_cards_plays_to_a_win(box):
    box.set_up("dungeon").set("Cards", "our own").choose("Start")
    while box.screen == "introduction":
        box.press("a")
    assert "50 cards face down" in box.text
    assert won(
        box.read_on().play_out(
            lambda m: m.prompt.options[-1] if m.prompt.chance else m.bot_answer()
        )
    )


def test_a_real_path_takes_one_press_and_a_real_wall_two(box):
    box.start("dungeon", **REAL_CARDS).answer(box.match.state.current.name).answer("step:A1")
    assert "Turn over A1" in box.text
    assert box.press("a").match.state.board == {"A1": "path"}
    box.read_on().answer("step:A2").press("right", "a")
    assert box.match.state.board["A2"] == "wall"


def test_only_real_cards_have_to_be_picked_up():
    match = play(party(), "step:A1", "treasure")
    for match.state.real_cards in True, False:
        (beat,) = GAME.show.beats(match.state, match.events, Measure())
        assert ("Take the card" in beat.text) == match.state.real_cards


@pytest.mark.parametrize("players", [3, 8])
def test_one_person_plays_bots_to_a_win(box, players):
    assert won(box.start("dungeon", players, bots=range(1, players)).play_out())


def test_without_a_matrix_the_map_is_on_the_oled(switch_on):
    box = switch_on(settings=NO_MATRIX).start("dungeon")
    assert box.answer(box.match.state.current.name).text.count("□") == 50
    assert won(box.play_out())


def meet_the_crone(box, **rows):
    box.start("dungeon", **REAL_CARDS, **rows).answer(box.match.state.current.name)
    return box.answer("step:A1").choose("Crone")


def test_the_crone_borrows_a_question_and_then_its_answer(box):
    meet_the_crone(box).read_on()
    question, answer = question_and_answer(QUESTIONS[box.match.prompt.facts["question"]])
    assert question not in box.text
    assert box.choose("Box's question").text.startswith(f"Question {question} A Go on")
    assert box.press("a").choose("Box's answer").text.startswith(f"Answer {answer}")
    assert box.press("a").screen == "crone"


def test_the_box_asks_for_a_bot_crone(box):
    meet_the_crone(box, bots=[1]).press("a")
    question, _ = question_and_answer(QUESTIONS[box.match.prompt.facts["question"]])
    assert question in box.text


def test_a_battle_is_counted_in_and_again_after_a_tie(box):
    first, second, *_ = [p.name for p in box.start("dungeon", **REAL_CARDS).match.state.seated]
    box.answer(first).answer("step:A1").answer("path").answer("step:A1").choose("Battle")
    for _ in range(2):
        assert "count of 3" in box.text
        box.script.report()
        box.press("a")
        assert (box.screen, len(box.script.report()["tones"]) >= 4) == ("winner", True)
        box.choose("Tie")
    box.press("a").answer(second)
    assert box.match.state.named(first).drinks == 2


def test_the_dragon_is_called_from_the_menu_and_may_backfire(box):
    accuser = box.start("dungeon").match.state.players[2]
    assert "the accuser" in box.press("menu").choose("Dragon").text
    assert f"{accuser.name} gets 1 sip" in box.choose(accuser.name).text


def test_a_round_for_the_table_names_who_is_not_drinking():
    match = play(party(board={"A1": "king"}), "step:A1")
    (beat,) = GAME.show.beats(match.state, match.events, Measure(not_drinking=["Cy"]))
    assert beat.text == "Everyone: 1 sip.\nCy: 1 point."


def test_the_story_says_whose_find_won():
    match = play(party(holding={"Bo": ["C5"]}), "step:A1", "thief", "yes", "Bo")
    play(match, "step:E1", "path", "step:E2", "path", "step:A2", "portal")
    assert GAME.show.story(match.state, Measure()) == "Escaped on turn 4 with Bo's find.\n1 theft."


def test_from_outside_the_cursor_starts_in_front_of_the_player(box):
    south, west, *_ = box.start("dungeon", **REAL_CARDS).match.state.seated
    assert "E7: 1 sip to enter" in box.answer(south.name).text
    assert "D1: 1 sip to enter" in box.answer("step:A5").answer("path").text
    assert box.match.state.current is west
