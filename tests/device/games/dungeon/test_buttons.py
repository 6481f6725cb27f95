"""Dungeons & Drinking on the simulated box, by its buttons alone."""

from collections import Counter
from statistics import median

import pytest

from device.engine.measure import Measure
from device.games.dungeon import text
from device.games.dungeon.game import GAME
from device.games.dungeon.grid import EDGE
from device.games.dungeon.options import question_and_answer
from device.games.dungeon.trivia import QUESTIONS
from device.session import text as session_text
from tests.device.games.dungeon.party import party
from tests.pace.model import measure
from tests.support.box import NO_MATRIX, arrows_to, scene_of
from tests.support.table import play, start
from tests.support.told import OWN_CARDS, accounts, shows, teach_everything, told


def won(box):
    state = box.match.state
    return box.screen == "over" and state.players[state.winners[0]].name in box.text


def test_the_first_turn_is_within_nine_presses_of_power_on(box):
    box.start("dungeon").answer(box.match.state.current.name)
    assert (box.screen, box.presses <= 9) == ("turn", True), box.presses


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.sweep
def test_pressing_only_a_plays_to_a_win(box, players):
    box.start("dungeon", players)
    while box.screen != "over" and box.presses < 1000:
        box.press("a")
    assert won(box)


@pytest.mark.parametrize(("card", "mark"), [("treasure", "♦"), ("thief", "★")])
def test_the_marks_are_explained_when_the_first_one_appears(box, card, mark):
    def next_player_finds_one(square):
        pages = [box.answer(f"step:{square}").give(card).text]
        while box.screen != "turn":
            pages.append(box.press("a").text)
        return text.LESSONS["marks"].text in " ".join(pages)

    box.start("dungeon", Cards="real").answer(box.match.state.current.name)
    assert next_player_finds_one("A1")
    [marked] = [line.text for line in box.written if mark in line.text]
    assert marked.removesuffix(mark).isalpha(), "beside a count, 4♦ reads as four treasures"
    assert not next_player_finds_one("E10")


def test_a_turn_typically_takes_three_presses_and_a_plain_step_at_most_four(switch_on):
    """A cursor trip over the board counts as one press. Lessons have been seen."""
    presses, eventful = Counter(), set()
    for seed in range(8):
        box = teach_everything(switch_on(seed=seed), GAME).start("dungeon")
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
    scene = scene_of(box.start("dungeon").answer(box.match.state.current.name).match)
    trips = {spot.then.square: arrows_to(scene, n) for n, spot in enumerate(scene.spots)}
    assert trips.keys() == set(EDGE)
    furthest = max(trips, key=lambda square: len(trips[square]))
    assert len(trips[furthest]) <= 7
    assert list(box.press(*trips[furthest], "a").match.state.board) == [furthest]


def test_a_table_with_real_cards_plays_to_a_win(box):
    box.set_up("dungeon").set(*next(iter(OWN_CARDS.items()))).choose("Start")
    while box.match is None:
        box.press("a")
    assert shows(box, text.LAY_OUT)
    assert won(
        box.read_on().play_out(
            lambda m: m.prompt.options[-1] if m.prompt.chance else m.bot_answer()
        )
    )


def test_a_real_path_takes_one_press_and_a_real_wall_two(box):
    box.start("dungeon", **OWN_CARDS).answer(box.match.state.current.name).answer("step:A1")
    assert shows(box, text.WHICH_CARD(square="A1"))
    assert box.press("a").match.state.board == {"A1": "path"}
    box.read_on().answer("step:A2").press("down", "a")
    assert box.match.state.board["A2"] == "wall"


def test_playing_cards_less_two_kings_make_the_usual_mix_as_the_box_names_them(box):
    in_a_pack = {"2-7": 24, "8-10": 12, "Q": 4, "J": 4, "K": 4 - 2, "A♥♦": 2, "A♠♣": 2}
    box.start("dungeon", **OWN_CARDS).answer(box.match.state.current.name).answer("step:A1")
    named = [line.text.partition(" ") for line in box.written]
    mix = {card.lower(): in_a_pack[rank] for card, _, rank in named if rank in in_a_pack}
    assert mix == box.match.state.variant.tiles


def test_only_real_cards_have_to_be_picked_up():
    match = play(party(), "step:A1", "treasure")
    for match.state.real_cards in True, False:
        assert (text.TAKE_THE_CARD in told(match)) == match.state.real_cards


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.sweep
def test_one_person_plays_bots_to_a_win(box, players):
    assert won(box.start("dungeon", players, bots=range(1, players)).play_out())


def test_without_a_matrix_the_map_is_on_the_oled(switch_on, pictures_drawn):
    box = switch_on(settings=NO_MATRIX).start("dungeon")
    box.answer(box.match.state.current.name)
    assert pictures_drawn(box).count("symbols/face-down") == 50
    assert won(box.play_out())


def meet_the_crone(box, **rows):
    box.start("dungeon", **OWN_CARDS, **rows).answer(box.match.state.current.name)
    return box.answer("step:A1").choose(text.LESSONS["crone"].title)


def test_the_crone_borrows_a_question_and_then_its_answer(box):
    meet_the_crone(box).read_on()
    question, answer = question_and_answer(QUESTIONS[box.match.prompt.facts["question"]])
    assert not shows(box, question)
    assert shows(box.choose(text.LEND_QUESTION), question)
    assert shows(box.press("a").choose(text.SHOW_ANSWER), text.GUESS_FIRST)
    assert shows(box.press("a"), answer)
    assert box.press("a").screen == "crone"


def test_the_box_asks_for_a_bot_crone(box):
    meet_the_crone(box, bots=[1])
    question, _ = question_and_answer(QUESTIONS[box.match.prompt.facts["question"]])
    assert shows(box, question)


def test_the_dragon_is_called_from_the_menu_and_may_backfire(box):
    accuser = box.start("dungeon").match.state.players[2]
    assert shows(box.press("menu").choose(text.DRAGON), "If nobody was, pick who complained.")
    assert shows(box.choose(accuser.name), session_text.GETS(name=accuser.name, drinks="1 sip"))


def test_a_round_for_the_table_names_who_is_not_drinking():
    match = play(party(board={"A1": "king"}), "step:A1")
    said = told(match, Measure(not_drinking=["Cy"]))
    assert session_text.ALL_BUT(names="Cy", drinks="1 sip") in said
    assert session_text.GET(names="Cy", drinks="1 point") in said


def test_the_story_says_whose_find_won():
    match = play(party(holding={"Bo": ["C5"]}), "step:A1", "thief", "yes", "Bo")
    play(match, "step:E1", "path", "step:E2", "path", "step:A2", "portal")
    assert GAME.show.story(match.state, Measure()).splitlines() == [
        text.ESCAPED_AFTER(count=4),
        text.FOUND_BY(name="Bo"),
        text.THEFTS(count=1),
    ]


def test_from_outside_the_cursor_starts_in_front_of_the_player(box):
    south, west, *_ = box.start("dungeon", **OWN_CARDS).match.state.seated
    label, _ = text.SPOTS["courage"]
    for answers, squares in ([south.name], ["E5", "E6"]), (["step:A5", "path"], ["C1"]):
        for answer in answers:
            box.answer(answer)
        assert any(shows(box, label(square=square, drinks="1 sip")) for square in squares)
    assert box.match.state.current is west


def test_who_misses_a_turn_stays_on_the_screen_until_the_next_move(box):
    dungeon = teach_everything(box, GAME).start("dungeon", 4).match.state
    first, second, third, fourth = dungeon.seated
    dungeon.board["A1"], second.wounded, third.wounded = "path", True, True
    box.answer(first.name).give("step:A1").wait(30)
    assert (box.screen, box.match.prompt.player) == ("turn", fourth)
    assert shows(box, f"{second.name}, {third.name} miss a turn.")


def test_a_round_that_a_move_brings_waits_even_if_its_own_price_was_agreed():
    match = start("dungeon", 3, "box")
    dealer = match.runner.dealer.decks["dungeon"]
    dealer.places["A1"] = "king"
    [account] = accounts(play(match, "Ada", "step:A1"))
    assert (len(account.servings), account.must_be_read) == (4, True)


def test_a_table_of_six_takes_a_quarter_less_than_the_twenty_minutes_that_it_did():
    pace = measure("dungeon", seeds=10)
    assert (pace.minutes <= 15, pace.share_going_on <= 1 / 5, pace.hurried) == (True, True, [])


def test_a_runner_is_told_what_their_sip_is_for(box):
    box.seat("Ada", "Bo", "Cy").start("dungeon", 3, Cards="real").answer("Ada")
    for square in ("A1", "A5", "E5"):
        box.answer(f"step:{square}").answer("path")
    box.give("run:E5")
    assert (shows(box, "Ada: 1 sip"), shows(box, "Ada pays for running.")) == (True, True)
