"""The pub quiz in turns: its questions, its rules, and what it keeps secret."""

import json
from collections import Counter
from functools import partial
from itertools import permutations
from types import SimpleNamespace

import pytest

from device.box.screens.quickfire import SIGNS, set_out
from device.engine.items import Item
from device.engine.report import report
from device.games.quiz.questions import QUESTIONS
from device.games.quizzing.wording import for_the_table, in_english
from device.language import Viewer
from tests.fit.faults import faults_of
from tests.support import dealt, table
from tests.support.table import asked, each

CARDS = [in_english(line) for line in QUESTIONS]
RIGHT = {card.question: card.answers[0] for card in CARDS}
SUMS = [Item("question", f"{n} and {n}?", str(2 * n), ("-1", "-2", "-3")) for n in range(10)]
RIGHT |= {item.text: item.answer for item in SUMS}
start = partial(table.start, answering="turns")
start_with = partial(dealt.start_with, answering="turns")


def arrow(match, right=True):
    prompt = report(match)["prompt"]
    answers = prompt["answers"].items()
    return next(a for a, said in answers if (said == RIGHT[prompt["question"]]) == right)


def answer(match, *verdicts):
    """A whole turn for each. Returns the questions."""
    questions = []
    for verdict in verdicts:
        match.answer("ok")
        questions.append(report(match)["prompt"]["question"])
        match.answer(verdict if verdict in ("pass", "late") else arrow(match, verdict == "right"))
    return questions


def test_there_are_over_200_questions_each_with_four_different_answers():
    assert len({card.question for card in CARDS}) == len(CARDS) > 200
    assert {len(set(card.answers)) for card in CARDS} == {4}


def test_each_question_shares_one_screen_with_its_answers_in_any_order():
    for question, answers in CARDS:
        sheets = [
            set_out(question, dict(zip(SIGNS, o, strict=True)), True) for o in permutations(answers)
        ]
        assert all(sheets), question
        assert list(faults_of(sheets[0].lines)) == []


def test_answers_in_a_row_win_one_star_then_two_then_three_each():
    match, stars = start("quiz", 1), []
    for verdict in ("right", "right", "right", "right", "pass", "right"):
        answer(match, verdict)
        stars += each(match, "stars")
    assert stars == [1, 3, 6, 9, 9, 10]


@pytest.mark.parametrize(("verdict", "drinks"), [("wrong", 1), ("pass", 0), ("late", 0)])
def test_any_miss_ends_a_streak_but_only_a_wrong_answer_costs(verdict, drinks):
    match = start("quiz", 1)
    answer(match, "right", verdict)
    assert (each(match, "streak"), each(match, "drinks")) == ([0], [drinks])


@pytest.mark.parametrize(("players", "rounds"), [(2, 8), (4, 6), (5, 4), (8, 3)])
def test_everyone_gets_as_many_questions_and_most_stars_wins(players, rounds):
    match = start("quiz", players)
    answer(match, "wrong", "right", *["pass"] * (players * rounds - 2))
    assert report(match)["over"] == {"winners": ["Bo"], "ending": "most stars"}
    assert each(match, "asked") == [rounds] * players


def test_a_latecomer_starts_level_with_the_last_and_finishes_with_the_rest():
    match = start("quiz", 2)
    answer(match, "right", "right", "right", "wrong")
    match.act("join", "Cy")
    assert each(match, "stars") == [3, 1, 1]
    answer(match, *["pass"] * 18)
    assert (match.state.over, each(match, "asked")) == (True, [8, 8, 8])


def test_the_right_answer_lies_on_each_arrow_about_as_often():
    places = Counter()
    for seed in range(200):
        match = start("quiz", 1, seed=seed)
        match.answer("ok")
        places[arrow(match)] += 1
    assert len(places) == 4
    assert min(places.values()) > 30


def test_a_reply_is_the_same_whichever_of_its_answers_is_right():
    replies = {}
    for seed in range(16):
        right, wrong = ("Yes", "No") if seed % 2 else ("No", "Yes")
        match = start_with("quiz", [Item("question", "Well?", right, (wrong,))], seed=seed)
        match.answer("ok")
        replies.setdefault(json.dumps(report(match)), set()).add(right)
    assert list(replies.values()) == [{"Yes", "No"}] * 2


def test_no_question_is_repeated_until_an_evening_has_had_them_all():
    used, questions = {}, []
    for seed in range(len(QUESTIONS) // 24 + 2):
        match = start_with("quiz", seed=seed, used=used)
        questions += answer(match, *["pass"] * 24)
        assert len(set(questions[-24:])) == 24
        used = match.game.used(match.state)
    assert len(set(questions[: len(QUESTIONS)])) == len(QUESTIONS)


def test_the_venues_questions_come_first_and_often_and_once_each():
    match = start_with("quiz", SUMS)
    questions = answer(match, *["right"] * 24)
    theirs = [item for item in SUMS if item.text in questions]
    assert questions[0] in [item.text for item in SUMS]
    assert len(set(questions)) == 24
    assert len(theirs) >= 8
    assert match.game.used_items(match.state) == theirs


def test_a_venues_question_names_players_and_other_braces_stay():
    item = Item("question", "{me}, is {someone} {0}?", "Yes", ("No",))
    match = start_with("quiz", [item], players=2)
    match.answer("ok")
    assert report(match)["prompt"]["question"] == "Ada, is Bo {0}?"
    assert match.game.used_items(match.state) == [item]


@pytest.mark.parametrize(("wrong", "arrows"), [(1, "left right"), (2, "left right up")])
def test_fewer_wrong_answers_take_fewer_arrows(wrong, arrows):
    match = start_with("quiz", [Item("question", "Well?", "Yes", ("No", "Maybe")[:wrong])])
    match.answer("ok")
    assert match.prompt.options == [*arrows.split(), "pass", "late"]


def test_the_table_judges_a_question_with_no_wrong_answers_and_sees_the_answer_only_then():
    match = start_with("quiz", [Item("question", "Our cat?", "Biscuit")])
    match.answer("ok")
    assert "Biscuit" not in json.dumps(report(match))
    match.answer("ok")
    assert (asked(match), report(match)["prompt"]["answer"]) == (("judge", None), "Biscuit")
    match.answer("right")
    assert each(match, "stars") == [1, 0, 0]


def test_a_bot_uses_up_no_question():
    match = start("quiz", 2, bots=["Ada"])
    match.answer("ok")
    assert (each(match, "asked"), match.game.used(match.state)) == (
        [1, 0],
        {"ours": [], "numbers": []},
    )


def test_a_translation_that_has_lost_an_answer_is_passed_over():
    question, answers = for_the_table(QUESTIONS[0])
    for words, shown in (("Was? | Ja | Nein", CARDS[0].question), ("Was?|a|b|c|d", "Was?")):
        language = SimpleNamespace(gettext=lambda _, words=words: words)
        assert Viewer(language=language).word(question) == shown
    assert answers == CARDS[0].answers
