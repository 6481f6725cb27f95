"""A table picks one of the venue's topics in the quiz's set-up, on the lid or on a phone."""

import pytest

from device.box import text
from device.engine.items import Item, items_of
from device.files.packs.topics import MOST_OFFERED, venues_topics
from device.games.quiz import COVER
from device.games.quiz.topics import TOPICS
from tests.device.box import guests
from tests.device.box.test_asked import questions_of_a_quiz
from tests.support.packs import put
from tests.support.party import Party

[OPTION] = [option for option in COVER.options if option.key == "topic"]
PACK = f"""question,answer,wrong1,topic,closest
Cat?,Biscuit,Crumb,Our pub,
River?,Wye,Usk,OUR PUB,
Opened?,1887,,Our pub,yes
Hops?,Kent,Fife,Ale,
Atom?,Small,Large,{TOPICS["science"]},
Plain?,Yes,No,,
"""


@pytest.fixture
def box(switch_on, tmp_path):
    return switch_on(packs=put(tmp_path / "packs", "house.csv", PACK).parent).read_on()


def dealt(box):
    return {item.text for item in items_of(box.match.state.options, "question")}


def test_a_venues_topic_is_asked_first_and_alone_of_the_pack(box):
    asked = questions_of_a_quiz(box.start("quiz", Topic="Our pub"))
    assert {*asked[:3]} == dealt(box) == {"Cat?", "River?", "Opened?"}


def test_a_venues_topic_is_dealt_even_if_it_was_asked_before(box):
    questions_of_a_quiz(box.start("quiz", Topic="Ale"))
    assert dealt(box.press("a")) == {"Hops?"}


def test_one_of_our_topics_takes_the_venues_questions_of_that_name(box):
    assert dealt(box.start("quiz", Topic=TOPICS["science"])) == {"Atom?"}
    guests.end_game(box).choose(COVER.title).set("Topic", OPTION.choices[OPTION.default])
    assert dealt(box.choose(text.START).read_on()) >= {"Cat?", "Hops?", "Plain?"}


def test_a_pack_that_is_switched_off_takes_its_topics_along(box):
    box.set_up("quiz").set("Topic", "Ale").set("Pack: house", text.OFF)
    assert box.row("Topic").highlighted[-1] == OPTION.choices[OPTION.default]
    assert box.choose(text.START).read_on().match.state.options["topic"] == OPTION.default


def test_a_phone_lists_the_venues_topics_after_ours(box):
    ada = Party(box).phone("Ada").tap(COVER.title, "Topic")
    assert [row["label"] for row in ada.page["rows"]] == [
        *OPTION.choices.values(),
        "Ale",
        "Our pub",
    ]
    ada.tap("Ale", "Start")
    assert dealt(box) == {"Hops?"}


def test_of_many_topics_the_largest_are_offered():
    items = [Item("question", topic=f"T{n:02}") for n in range(40) for _ in range(n)]
    assert venues_topics(OPTION, items, str) == [f"T{n}" for n in range(40 - MOST_OFFERED, 40)]
