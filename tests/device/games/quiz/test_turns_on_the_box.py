"""The pub quiz in turns on the box: the arrows, the clock, and all that can interrupt it."""

import pytest

from device.box.screens.quickfire import SIGNS
from device.engine.items import Item
from device.engine.report import report
from device.games.quiz import text
from device.games.quizzing import text as quizzing_text
from tests.device.box.guests import join, toggle_drinking, undo
from tests.device.games.quiz.test_in_turns import arrow
from tests.fit.faults import faults_of
from tests.support.box import PLAIN
from tests.support.dealt import box_with

SECONDS = 15
IN_TURNS = PLAIN._replace(games={"quiz": {"answering": "turns"}})


@pytest.fixture
def box(switch_on):
    return switch_on(settings=IN_TURNS)


@pytest.fixture
def asked(box):
    return box.seat("Ada", "Bo").start("quiz", 2).press("a")


def test_each_answer_stands_by_its_arrow_and_one_press_gives_it(asked):
    for button, said in report(asked.match)["prompt"]["answers"].items():
        assert f"{SIGNS[button]} {said}" in asked.text or f"{said} {SIGNS[button]}" in asked.text
    assert quizzing_text.RIGHT in asked.press(arrow(asked.match)).text


def test_the_clock_drains_on_both_displays(asked):
    frames = [(asked.wait(1).sim.oled.frame, asked.sim.matrix.frame) for _ in range(SECONDS - 1)]
    assert [len(set(display)) for display in zip(*frames, strict=True)] == [SECONDS - 1] * 2
    assert text.TOO_SLOW in asked.wait(1).text


def test_pressing_only_a_ends_the_game_with_no_drink(box):
    box.start("quiz", 2)
    for _ in range(3 * 16):
        if box.screen != "over":
            box.press("a")
    assert (box.screen, [player.drinks for player in box.match.state.players]) == ("over", [0, 0])


def test_left_alone_the_box_loses_one_question_hands_out_nothing_and_sleeps(asked):
    state = asked.wait(PLAIN.idle.sleep + 1).match.state
    assert (state.turns, state.players[0].drinks, asked.sim.oled.asleep) == (1, 0, True)


def test_a_press_that_comes_just_too_late_does_not_skip_the_answer(asked):
    asked.script.wait(asked.time_left + 0.8)
    assert text.TOO_SLOW in asked.press("a").text


def test_the_clock_runs_on_under_the_menu(asked):
    ends = asked.wait(5).box.session.due
    asked.press("menu").wait(3).press("b")
    assert (asked.screen, asked.box.session.due) == ("question", ends)
    assert text.TOO_SLOW in asked.press("menu").wait(60).press("b").text


def test_a_change_in_the_menu_leaves_the_question_and_its_clock_alone(asked):
    question, ends = report(asked.match)["prompt"], asked.box.session.due
    toggle_drinking(asked, "Ada")
    assert (asked.screen, report(asked.match)["prompt"]) == ("question", question)
    assert (asked.box.session.due, asked.box.showing.since) == (ends, pytest.approx(ends - SECONDS))


def test_the_clock_runs_on_while_the_box_is_dim(switch_on):
    box = switch_on(settings=IN_TURNS._replace(idle=PLAIN.idle._replace(dim=5)))
    assert box.start("quiz").press("a").wait(200).screen == "dim"
    assert text.TOO_SLOW in box.press("a").text


def question_of(box):
    return report(box.match)["prompt"]["question"]


def test_after_a_power_cut_the_table_is_told_that_it_gets_another_question(asked):
    seen = question_of(asked.wait(10))
    assert text.REPLACED in asked.restart().wait(60).press("a").text
    assert (question_of(asked.press("a")) != seen, round(asked.time_left)) == (True, SECONDS)


def test_the_news_of_another_question_has_a_page_of_its_own(asked):
    assert "joins when" in join(asked).restart().press("a").page
    assert (text.REPLACED in asked.page, text.REPLACED in asked.press("a").page) == (False, True)


def test_undoing_an_answer_is_a_peek_and_brings_another_question(asked):
    seen = question_of(asked)
    assert asked.press(arrow(asked.match, right=False), "b").screen == "undo"
    assert text.REPLACED in asked.choose("Yes, undo").text
    assert (question_of(asked) != seen, asked.match.log.peeks) == (True, 1)
    assert asked.match.state.players[0].drinks == 0


def test_however_far_back_the_table_undoes_no_question_comes_twice(asked):
    seen = []
    for _ in range(2):
        for _ in range(3):
            while asked.screen != "question":
                asked.press("a")
            seen.append(question_of(asked))
            asked.press("a")
        while asked.match.begun:
            undo(asked)
    assert len(set(seen)) == 6


def words(stem, count):
    return " ".join(f"{stem}{n}x" for n in range(count))


@pytest.mark.parametrize(
    ("question", "answer", "wrong"),
    [(150, 1, 3), (2, 35, 3), (150, 35, 2), (14, 4, 3), (2, 6, 1), (150, 35, 0), (2, 35, 0)],
)
def test_long_words_are_paged_before_the_clock_starts_and_none_is_cut(box, question, answer, wrong):
    wrongs = tuple(words(stem, answer) for stem in "bcd"[:wrong])
    item, seen = Item("question", words("q", question), words("a", answer), wrongs), set()

    def read(box, press):
        seen.update(box.page.split())
        assert list(faults_of(box.written)) == []

    box_with(box, "quiz", [item]).watcher = read
    box.press("a")
    while box.screen == "aside":
        box.wait(SECONDS + 1).press("a")
    assert round(box.time_left) == SECONDS
    assert seen >= set(" ".join([item.text, *wrongs]).split())
    assert ("a0x" in seen) == bool(wrong)
    while box.screen != "turn":
        box.press("a")
    assert seen >= set(item.answer.split())


def test_when_time_is_up_on_a_spoken_answer_the_table_still_judges(box):
    box_with(box, "quiz", [Item("question", "Our cat?", "Biscuit")]).press("a").wait(100)
    assert (box.screen, "Biscuit" in box.text, box.match.state.turns) == ("judge", True, 0)
