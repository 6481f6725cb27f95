"""The quiz's topics and number questions, in every language."""

import re
from collections import Counter

import pytest

from device.box.drawing.canvas import WIDTH
from device.box.drawing.font import SMALL
from device.box.drawing.layout import pages
from device.engine.answers import fold
from device.games.quiz.numbers import NUMBERS
from device.games.quiz.questions import QUESTIONS
from device.games.quiz.topics import TOPICS, topic_of
from device.games.quizzing.wording import in_english
from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from device.session.view import Words


@pytest.fixture(params=SHIPPED)
def asked(request):
    viewer = Viewer(language=OURS.catalogue(request.param))
    return [viewer.word(entry.question) for entry in NUMBERS]


def test_every_question_has_a_topic_and_every_topic_has_thirty():
    sizes = Counter(map(topic_of, range(len(QUESTIONS))))
    assert set(sizes) == set(TOPICS)
    assert min(sizes.values()) >= 30


@pytest.mark.parametrize(
    ("topic", "first", "last"),
    [
        ("nature", "an insect", "entomologist"),
        ("places", "largest continent", "Vatican"),
        ("science", "Red Planet", "Mendel famously"),
        ("food", "kneecap", "cardiologist"),
        ("games", "hexagon", "binary"),
        ("history", "Machu Picchu", "trickster"),
        ("arts", "Pinocchio", "Smurfs"),
        ("games", "soccer team", "swimming stroke"),
        ("food", "Raisins", "grows underground"),
    ],
)
def test_a_run_of_questions_on_one_subject_is_in_its_topic(topic, first, last):
    start, end = (next(n for n, q in enumerate(QUESTIONS) if word in q) for word in (first, last))
    assert {topic_of(n) for n in range(start, end + 1)} == {topic}


def test_there_are_over_a_hundred_number_questions_and_every_topic_has_its_share():
    sizes = Counter(entry.topic for entry in NUMBERS)
    assert set(sizes) == set(TOPICS)
    assert min(sizes.values()) >= 15
    assert len(NUMBERS) >= 115


def test_every_answer_is_from_nought_to_a_million():
    assert [entry for entry in NUMBERS if not 0 <= entry.answer <= 1_000_000] == []


def test_no_number_question_is_also_asked_with_four_answers():
    with_answers = {fold(in_english(entry).question) for entry in QUESTIONS}
    assert [entry for entry in NUMBERS if fold(entry.question) in with_answers] == []


def test_no_number_question_comes_twice(asked):
    assert [question for question, times in Counter(map(fold, asked)).items() if times > 1] == []


def test_no_number_question_holds_its_own_answer(asked):
    for question, entry in zip(asked, NUMBERS, strict=True):
        assert str(entry.answer) not in re.findall(r"\d+", question), question


def test_a_number_question_fits_one_page_beside_a_picture(asked):
    assert [q for q in asked if len(pages(Words(q, "", "common/question"))) > 1] == []


def test_a_number_question_leaves_half_the_screen_for_a_guess(asked):
    assert [question for question in asked if len(SMALL.wrap(question, WIDTH)) > 3] == []
