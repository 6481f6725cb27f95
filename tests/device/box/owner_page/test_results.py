"""The quiz nights' results and the season's table, from the owner's page."""

import csv
import io

from device.engine.results import Entrant, Put, Results
from device.store.season import Season, of_a_match
from tests.support.nights import put_the_example

SLY = "=1+1<b>"


def keep_nights(store, count, teams=("Quizzly Bears", SLY)):
    """The first team wins each, by 5 points to 2."""
    entrants = [Entrant(name, 1 + bool(n), 2 if n else 5, not n) for n, name in enumerate(teams)]
    answers = [[("right", "Paris", team.points)] for team in entrants]
    results = Results(entrants, True, [Put("", "Capital?", "Paris")], answers)
    for _ in range(count):
        Season(store, lambda: of_a_match("Friday", results, 1, "2027-01-29")).keep_the_open_night()


def rows_of(owner):
    return [*csv.reader(io.StringIO(owner.download[1].decode("utf-8-sig")))]


def table(owner):
    return [row["cells"] for piece in owner.pieces("table") for row in piece["rows"]]


def test_a_nights_results_and_the_table_are_shown_and_downloaded_as_text(box, owner):
    keep_nights(box.store, 2)
    assert table(owner.go("backups")) == [["1. Quizzly Bears", "2", "10"], [f"2. {SLY}", "2", "4"]]
    owner.tap("Download the results", "1. Friday")
    assert owner.download[0] == "quiz-night-1-Friday-2027-01-29.csv"
    assert rows_of(owner)[2][:3] == ["2", f"'{SLY}", "2"]
    assert rows_of(owner.tap("Download the table"))[1] == ["1", "Quizzly Bears", "10", "2", "2"]


def test_a_night_can_be_left_out_and_a_new_season_keeps_the_nights(box, owner):
    keep_nights(box.store, 2)
    assert table(owner.go("backups").tap("Counts toward", "2. Friday"))[0][1:] == ["1", "5"]
    assert owner.find("Start a new season")["confirm"]
    assert table(owner.tap("Start a new season")) == []
    assert len(rows_of(owner.tap("Download the results", "2. Friday"))) == 3


def test_old_nights_are_a_page_away(box, owner):
    keep_nights(box.store, 7)
    titles = [card["title"] for card in owner.go("backups", "nights", "2").pieces("card")]
    assert titles == ["2. Friday", "1. Friday"]
    assert "7. Friday" in owner.go("backups", "nights", "x").text


def test_a_night_that_is_under_way_has_results_and_the_browsers_date(bars):
    bar = bars()
    put_the_example(bar.home.folder / "packs")
    owner = bar.restart().open("host")
    owner.drop().connect(time=1_801_425_600, zone=0).tap("Host it")
    for name in ("Bears", "Owls"):
        owner.party.phone(name)
    owner.refresh().tap("Start")
    for _ in range(8):
        owner.play()
    assert "2027-01-31, not played to its end" in owner.go("backups").text
    assert {row[1] for row in rows_of(owner.tap("Download the results"))[1:]} == {"Bears", "Owls"}


def test_the_scores_beside_a_rounds_last_answer_include_its_points(bars):
    bar = bars()
    put_the_example(bar.home.folder / "packs")
    owner = bar.restart().open("host").tap("Host it")
    phone = owner.party.phone("Bears")
    owner.refresh().tap("Start").play("Ask it")
    for answer in "Mercury", "True":
        phone.tap(answer)
        owner.refresh().play("Go on").play("Ask it")
    phone.type("Reykjavik")
    assert "reveal" in phone.page and phone.page["me"]["figure"] == "3"
