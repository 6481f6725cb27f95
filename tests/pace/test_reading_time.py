"""No news leaves a display by itself before it can have been read."""

import pytest

from device.games import GAMES
from device.session import reading
from device.session.reading import seconds_to_read
from tests.pace.model import play

MINUTES = 6
TABLES = {
    "box": (False, ["en"]),
    "box in Japanese": (False, ["ja"]),
    "box in French": (False, ["fr"]),
    "phones": (True, ["en", "ja", "fr", "uk"]),
}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(one_in=8)
def test_all_news_stays_for_as_long_as_it_takes_to_read(game, table):
    phones, languages = TABLES[table]
    record = play(game, phones, languages=languages, minutes=MINUTES)
    assert record.presses
    assert list(map(str, record.hurried)) == []


def test_the_model_notices_a_box_that_hurries(monkeypatch):
    monkeypatch.setattr(reading, "seconds_to_read", lambda lines: 0.1)
    assert {each.display for each in play("deal").hurried} == {"lid"}


def test_the_model_notices_a_box_that_does_not_wait_for_the_phones(monkeypatch):
    monkeypatch.setattr(reading.Readers, "seconds_left", lambda readers, page: 0)
    record = play("deal", phones=True, languages=["en", "ja"])
    assert "Bo" in {each.display for each in record.hurried}


@pytest.mark.parametrize(
    ("lines", "seconds"),
    [
        (["Mop Golem", "Attack 2, defence 3."], 2),
        (["Oh là là !"], 1),
        (["つぎのばんはおやすみです"], 2),
        (["Boはおやすみです", "3 ♦"], (2 + 7 / 2) / 3),
        ([], reading.SHORTEST),
    ],
)
def test_people_read_three_words_a_second_and_two_japanese_characters_make_a_word(lines, seconds):
    assert seconds_to_read(lines) == pytest.approx(seconds)
