"""The pub quiz's rules when everybody answers at once."""

import json
import random

import pytest

from device.engine.items import Item
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.report import report
from device.errors import Refused
from device.games.quiz.numbers import NUMBERS
from device.games.quiz.questions import QUESTIONS
from device.games.quiz.topics import TOPICS, topic_of
from device.games.quizzing.steps import ByTheBox
from tests.device.games.quiz.test_in_turns import arrow
from tests.support.box import scene_of
from tests.support.dealt import start_with
from tests.support.table import asked, each, start
from tests.support.told import told
from tests.support.wander import steps

CAT = Item("question", "Our cat?", "Biscuit")
NO_PHONE = ByTheBox.NO_PHONE


def begin(items=(), players=3, **options):
    """As the box does, with number questions."""
    return start_with("quiz", items, players, numbers=True, **options)


def ask(match, *answers):
    """One round. For a number, an int says how far out the guess is."""
    if match.prompt.id == "turn":
        match.answer("ok")
    question = report(match)["prompt"]["question"]
    for given in answers:
        if isinstance(given, int):
            given = str(int(match.question.entry.answer) + given)
        match.choose(arrow(match, given == "right") if given in ("right", "wrong") else given)
    return question


def all_pass(match, times):
    return [ask(match, *["pass"] * len(match.state.seated)) for _ in range(times)]


def tied(**options):
    """Ada and Bo have a star each after the last question."""
    match = begin(**options)
    ask(match, "right", "right", "pass")
    all_pass(match, 11)
    return match


def test_the_referee_asks_each_in_seat_order_and_shows_nothing_until_the_last():
    match = start("quiz")
    match.answer("ok")
    before = report(match)
    for name in ("Ada", "Bo", "Cy"):
        now = report(match)
        assert (now["state"], now["events"]) == (before["state"], [])
        assert now["prompt"] == before["prompt"] | {"id": "question", "player": name}
        match.answer(arrow(match))
    assert [(e["event"], e["verdict"]) for e in report(match)["events"]] == [
        ("answer", "right")
    ] * 3


def test_the_referee_puts_only_the_prompts_that_it_always_has():
    match, prompts = start("quiz"), set()
    while match.prompt:
        prompts.add((match.prompt.id, *match.prompt.options))
        match.answer(arrow(match) if match.prompt.id == "question" else "ok")
    assert prompts == {("turn", "ok"), ("question", "left", "right", "up", "down", "pass", "late")}
    assert each(match, "asked") == [12] * 3


def test_only_a_wrong_answer_costs_and_any_miss_ends_a_streak():
    match = begin(players=4)
    ask(match, *["right"] * 4)
    ask(match, "right", "wrong", "pass", "late")
    assert (each(match, "stars"), each(match, "streak")) == ([3, 1, 1, 1], [2, 0, 0, 0])
    assert each(match, "drinks") == [0, 1, 0, 0]


def test_a_question_that_nobody_gets_costs_nothing():
    match = begin()
    ask(match, "wrong", "wrong", "pass")
    assert each(match, "drinks") == [0, 0, 0]


def test_the_reveal_keeps_the_answer_as_its_headline_and_says_who_chose_what():
    match = begin([Item("question", "Well?", "Yes", ("No",))], players=5)
    match.answer("ok")
    yes, no = sorted(("left", "right"), key=lambda a: match.prompt.facts["answers"][a] != "Yes")
    for given in (no, yes, "late", no, "pass"):
        match.answer(given)
    assert told(match).splitlines() == [
        "Answer: Yes",
        "Ada, Di: 1 sip.",
        "►Yes: Bo",
        "No: Ada, Di",
        "No idea: Eve",
        "Too slow: Cy",
    ]
    assert "Ada, Di: 1 point." in told(match, Measure("point"))


def test_those_with_no_phone_point_before_anything_is_told_and_may_pass_for_free():
    match = begin(players=4)
    ask(match, "right", NO_PHONE, NO_PHONE, NO_PHONE)
    assert (asked(match), told(match), each(match, "stars")) == (("commit", "Bo"), "", [0] * 4)
    for answer in ("ok", "Cy", "Di"):
        match.answer(answer)
    assert (each(match, "stars"), each(match, "drinks")) == ([1, 0, 1, 0], [0, 1, 0, 0])


def test_every_fourth_question_is_a_number_which_costs_nothing_and_leaves_streaks_alone():
    match = begin()
    all_pass(match, 2)
    ask(match, "right", "pass", "pass")
    assert ask(match, 5, -2, 2) in [entry.question for entry in NUMBERS]
    assert (each(match, "stars"), each(match, "streak")) == ([1, 3, 3], [1, 0, 0])
    assert each(match, "drinks") == [0, 0, 0]


def test_a_guess_that_is_no_number_is_refused_with_the_reason():
    match = begin()
    all_pass(match, 3)
    match.answer("ok")
    with pytest.raises(Refused, match="Type just a number"):
        match.answer("lots")
    assert asked(match) == ("guess", "Ada")


@pytest.mark.parametrize(
    ("ticked", "stars"),
    [
        ("Di", [0, 0, 0, 3]),
        ("Ada", [3, 3, 0, 0]),
        ("Bo, Di", [3, 3, 0, 3]),
        ("nobody", [3, 3, 0, 0]),
    ],
)
def test_a_guess_said_aloud_is_set_against_the_best_that_were_typed(ticked, stars):
    match = begin(players=4)
    all_pass(match, 3)
    ask(match, 1, -1, 9, NO_PHONE)
    match.answer("ok")
    assert [player.name for player in match.question.players] == ["Ada", "Bo", "Di"]
    match.answer(ticked)
    assert each(match, "stars") == stars


def test_a_venues_number_may_have_decimals():
    match = begin([Item("question", "Pi?", "3.1416", closest=True)])
    all_pass(match, 3)
    match.answer("ok")
    assert not scene_of(match).figures
    assert ask(match, "3,142", "3.14", "3") == "Pi?"
    assert (each(match, "stars"), "►3.142: Ada" in told(match)) == ([3, 0, 0], True)


def test_the_table_judges_only_the_typed_answers_that_the_box_cannot_call_right():
    match = begin([CAT], players=4)
    ask(match, " BISCUIT", "Biskit", "Rex")
    assert "Biscuit" not in json.dumps(report(match))
    match.answer("pass")
    assert [(p.name, typed) for p, typed in match.question.typed] == [
        ("Bo", "Biskit"),
        ("Cy", "Rex"),
    ]
    match.answer("Bo")
    assert (each(match, "stars"), each(match, "drinks")) == ([1, 1, 0, 0], [0, 0, 1, 0])


def test_a_table_of_one_gets_no_number_and_no_drink():
    match = begin(players=1)
    questions = [ask(match, "wrong") for _ in range(12)]
    assert not {*questions} & {entry.question for entry in NUMBERS}
    assert (match.state.over, each(match, "drinks")) == (True, [0])


def test_a_shared_win_is_played_off_and_the_rest_guess_along_for_nothing():
    match = tied()
    assert "Level at the top: Ada, Bo" in told(match)
    ask(match, 3, -2, 0)
    assert (report(match)["over"]["winners"], each(match, "stars")) == (["Bo"], [1, 2, 0])


def test_a_win_is_shared_after_three_even_tie_breaks_or_one_with_no_guess():
    even, silent = tied(), tied()
    for _ in range(3):
        ask(even, 1, 1, "pass")
    ask(silent, "pass", "late", 0)
    assert [report(match)["over"]["winners"] for match in (even, silent)] == [["Ada", "Bo"]] * 2


def test_taking_turns_a_shared_win_is_played_off_too():
    match = begin(players=2, answering="turns")
    for verdict in ["right"] * 2 + ["pass"] * 14:
        ask(match, verdict)
    ask(match, 0, 1)
    assert report(match)["over"]["winners"] == ["Ada"]


def test_a_tie_break_is_won_when_the_rival_leaves_and_no_latecomer_is_in_it():
    match = tied()
    match.act("leave", "Cy")
    match.act("join", "Di")
    assert each(match, "stars") == [1, 1, 0]
    match.act("leave", "Bo")
    assert report(match)["over"]["winners"] == ["Ada"]


def test_a_latecomer_starts_level_with_the_last_and_answers_the_next_question():
    match = begin(players=2)
    ask(match, "right", "right")
    ask(match, "right")
    match.act("join", "Cy")
    ask(match, "pass")
    ask(match, "pass", "pass", "right")
    assert each(match, "stars") == [3, 1, 2]


def test_a_leaver_who_missed_a_question_keeps_their_stars_and_loses_their_streak():
    match = begin()
    ask(match, "right", "right", "right")
    match.act("leave", "Bo")
    ask(match, "pass", "pass")
    match.act("join", "Bo")
    assert (each(match, "stars")[1], each(match, "streak")[1]) == (1, 0)


def test_whoever_leaves_instead_of_pointing_is_not_marked_and_gets_no_drink():
    match = begin()
    ask(match, NO_PHONE, NO_PHONE, NO_PHONE)
    match.act("leave", "Bo")
    match.answer("ok")
    assert match.prompt.options == ["nobody", "Ada", "Cy", "Ada, Cy"]
    match.answer("Ada, Cy")
    assert [player.drinks for player in match.state.players] == [0, 0, 0]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_holds_for_the_numbers_too(topic):
    match = begin(topic=topic.title())
    all_pass(match, 12)
    used = match.game.used(match.state)
    topics = [*map(topic_of, used["ours"]), *(NUMBERS[n].topic for n in used["numbers"])]
    assert topics == [topic] * 12


def test_a_topic_that_other_nights_have_used_up_repeats_nothing_within_a_match():
    used = {"ours": [*range(len(QUESTIONS))], "numbers": [*range(len(NUMBERS))]}
    assert len({*all_pass(begin(topic="nature", used=used), 12)}) == 12


@pytest.mark.parametrize(("choices", "numbers"), [(0, 0), (2, 0), (0, 5), (7, 1), (1, 6)])
def test_a_venues_topic_comes_whole_and_first_and_then_ours_fill_the_match(choices, numbers):
    items = [Item("question", f"Ale {n}?", "Yes", ("No",), topic="Beer") for n in range(choices)]
    items += [
        Item("question", f"Keg {n}?", "9", topic="Beer", closest=True) for n in range(numbers)
    ]
    questions = all_pass(begin(items, topic="Beer"), 12)
    assert {*questions[: len(items)]} == {item.text for item in items}
    assert len({*questions}) == 12


def test_a_bots_guesses_are_near_but_seldom_exact():
    errors = []
    for seed in range(30):
        match = begin([Item("question", "How many?", "200", closest=True)], seed=seed, topic="x")
        match.answer("ok")
        errors.append(int(match.bot_answer()) - 200)
    assert -100 <= min(errors) < -30 < 30 < max(errors) <= 100
    assert errors.count(0) < 3


@pytest.mark.parametrize("seed", range(8))
def test_with_any_phones_and_any_comings_and_goings_it_ends_and_resumes_at_each_step(seed):
    items = [CAT, Item("question", "How many?", "25", closest=True)]
    match, rng = begin(items, 1 + seed, seed=seed), random.Random(seed)
    for _ in steps(match, rng, 500):
        told(match)
        while match.round and rng.random() < 0.4:
            match.choose(ByTheBox.SEEN if rng.random() < 0.03 else NO_PHONE)
            told(match)
        if rng.random() < 0.3:
            resumed = Match(match.game, match.setup, match.log)
            assert report(resumed) == report(match) | {"events": []}
    assert match.state.over


@pytest.mark.parametrize("names", [("nobody", "Bo", "Cy"), ("Al", "Bo", "Al, Bo")])
def test_no_name_can_be_taken_for_another_set_of_ticks(names):
    for ticked in ([0], [2], [0, 1]):
        match = start_with("quiz", [CAT], names)
        ask(match, *[NO_PHONE] * 3)
        match.choose(None)
        match.choose(tuple(match.state.players[n] for n in ticked))
        match.choose(())
        assert each(match, "stars") == [n in ticked for n in range(3)]


@pytest.mark.parametrize("right", ["True", "False"])
def test_true_stands_before_false_whichever_is_right(right):
    wrong = {"True": "False", "False": "True"}[right]
    for seed in range(6):
        item = Item("question", "Is it?", right, (wrong,), last=("False",))
        match = start_with("quiz", [item], 2, seed)
        match.answer("ok")
        assert report(match)["prompt"]["answers"] == {"left": "True", "right": "False"}
