"""The results of quiz nights, the season's table, and both as spreadsheets."""

import csv
import io
from datetime import date

import pytest

from device.engine.results import Entrant, Put, Results
from device.store import keys
from device.store import season as limits
from device.store.nights import Nights
from device.store.season import Season, of_a_match
from device.store.season_csv import all_files, night_as_csv, season_as_csv
from device.store.store import Store


@pytest.fixture
def store():
    with Store.of({}) as store:
        yield store


def play(store, *teams, is_finished=True, given="Mo", title="Friday"):
    """Teams are names with their points, the winner first."""
    entrants = [Entrant(name, n, points, n == 1) for n, (name, points) in enumerate(teams, 1)]
    answers = [[("right", given, 2), ("", "", 0)] for _ in teams]
    results = Results(entrants, is_finished, [Put("1", "Who?", "Mo")] * 2, answers)
    Season(store, lambda: of_a_match(title, results, 1, "")).keep_the_open_night()
    return Season(store)


def table(season):
    return [tuple(line) for line in season.table()]


def rows(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_the_table_adds_up_by_name_however_it_is_spelt_and_wins_part_level_teams(store):
    play(store, ("Owls", 5), ("Newts", 4), ("Yaks", 3))
    season = play(store, ("Moles", 7), ("NEWTS", 3), ("owls", 2), ("Voles", 3))
    assert table(season) == [
        ("Moles", 1, 1, 7, 1),
        ("owls", 2, 1, 7, 1),
        ("NEWTS", 2, 0, 7, 3),
        ("Voles", 1, 0, 3, 4),
        ("Yaks", 1, 0, 3, 4),
    ]


def test_a_night_that_was_stopped_or_left_out_is_kept_and_does_not_count(store):
    play(store, ("Owls", 5), is_finished=False)
    season = play(store, ("Owls", 3))
    assert (len(season.nights()), season.table()[0].points) == (2, 3)
    season.toggle(2)
    assert (season.table(), season.nights_counted()) == ([], {2: False})


def test_a_new_season_keeps_the_nights(store):
    play(store, ("Owls", 5)).start_afresh()
    season = play(store, ("Owls", 3))
    assert (season.number, len(season.nights()), table(season)) == (2, 2, [("Owls", 1, 1, 3, 1)])


def test_old_nights_make_room_and_their_points_stay_in_the_table(store, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1000)
    monkeypatch.setattr(limits, "MOST_BYTES_OF_ANSWERS", 500)
    for _ in range(30):
        season = play(store, ("Owls", 5))
    sizes = dict(store.db.read("SELECT key, length(value) FROM kept"))
    assert (sizes[keys.QUIZ_RESULTS] < 1200, sizes[keys.QUIZ_ANSWERS] < 600) == (True, True)
    assert table(season) == [("Owls", 30, 30, 150, 1)]
    oldest, *_, latest = season.nights()
    assert rows(night_as_csv(season, oldest)) == [["place", "team", "points"], ["1", "Owls", "5"]]
    assert season.sheet_of(latest).answers


def test_a_night_gets_its_date_when_the_box_is_told_the_time_afterwards(store):
    season = play(store, ("Owls", 5))
    Nights(store).note_dates(1, {0: str(date(2027, 1, 31))})
    assert season.nights()[0].date == "2027-01-31"


def test_names_and_answers_stay_text_in_a_spreadsheet(store):
    season = play(store, ("=SUM(A1)", 5), ("007", -1), given="+44 20")
    assert rows(night_as_csv(season, season.nights()[0], semicolons=True), ";") == [
        [
            "place",
            "team",
            "points",
            "corrections",
            "Q1: Who?",
            "Q1 points",
            "Q2: Who?",
            "Q2 points",
        ],
        ["1", "'=SUM(A1)", "5", "3", "'+44 20", "2", "", ""],
        ["2", "'007", "-1", "-3", "'+44 20", "2", "", ""],
    ]
    assert [row[1] for row in rows(season_as_csv(season))] == ["team", "'=SUM(A1)", "'007"]


def test_a_files_name_has_only_the_words_of_its_title(store):
    season = play(store, ("Owls", 5), title="../Noël: 2/3")
    assert list(all_files(season, False)) == ["quiz-night-1-Noël-2-3.csv", "quiz-season-1.csv"]
