"""Dates, the report, the chart of what gets played, and the state of the parts."""

from datetime import UTC, datetime

import pytest

from device.store.nights import Nights, Played
from tests.device.box.damage import full_disk
from tests.support.box import BARE, SimBox
from tests.support.owners_page import open_the_page
from tests.support.party import Party

HOUR = 3600


def tell(owner, time, zone=0):
    seconds = int(datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp())
    return owner.drop().connect(time=seconds, zone=zone)


def begin_a_game(box):
    box.box.saves.logbook.begin(0, "deal", 4)


def dates(box):
    return [game.date for game in Nights(box.store).games()]


def report(owner):
    return owner.go("backups").tap("Download the report").download[1].decode("utf-8-sig").split()


def test_the_report_gains_a_last_column_once_a_night_has_a_date(box):
    begin_a_game(box)
    begin_a_game(box.restart())
    owner = open_the_page(Party(box))
    assert report(owner)[0] == "night,game,players,minutes,ending"
    begin_a_game(tell(owner, "2027-01-31 23:30", zone=540).party.box)
    assert report(owner) == [
        "night,game,players,minutes,ending,date",
        "1,deal,4,0,unfinished,",
        "2,deal,4,0,unfinished,2027-02-01",
        "2,deal,4,0,unfinished,2027-02-01",
    ]
    assert owner.download[0] == "tavernbox-report-2027-02-01.csv"
    begin_a_game(box.restart())
    assert dates(box) == ["", "2027-02-01", "2027-02-01", ""]


def test_a_night_runs_past_midnight_and_a_box_that_is_left_on_goes_on_counting(switch_on):
    box = switch_on(lit=False)
    logbook = box.box.saves.logbook
    for hours in (0, 6, 24):
        logbook.keep_time(hours * HOUR, False)
        begin_a_game(box)
    logbook.set_the_time(datetime(2027, 3, 2, 21, tzinfo=UTC), 25 * HOUR)
    logbook.keep_time(72 * HOUR, False)
    begin_a_game(box)
    assert dates(box) == ["2027-03-01", "2027-03-01", "2027-03-02", "2027-03-04"]


def test_a_later_time_puts_a_wrong_one_right(box, owner):
    begin_a_game(box)
    tell(tell(owner, "2090-01-01 20:00"), "2027-01-31 20:00")
    assert dates(box) == ["2027-01-31"]


@pytest.mark.parametrize(
    ("time", "zone"), [(0, 0), (-(10**11), 0), (10**30, 0), (253402300799, 0), (18 * 10**8, 9999)]
)
def test_an_absurd_time_changes_nothing(box, owner, time, zone):
    begin_a_game(box)
    assert tell(owner, "2027-01-31 20:00").drop().connect(time=time, zone=zone).is_in
    assert dates(box) == ["2027-01-31"]


def test_the_chart_gives_its_figures_with_the_most_played_first(box, owner):
    assert "No game has been played" in owner.go("played").text
    for night, game in [(-40, "quiz"), (0, "<b>Ours"), (1, "deal"), (1, "deal")]:
        Nights(box.store).add(Played(night, game, 4, 600))
    [chart] = owner.refresh().pieces("chart")
    assert chart["bars"] == [
        ["Deal or No Drink", "2 games, 20 min", 1],
        ["<b>Ours", "1 game, 10 min", 0.5],
    ]
    assert len(owner.set("Period", "Tonight").pieces("chart")[0]["bars"]) == 1


def test_tonight_has_the_games_from_before_a_power_cut_but_not_yesterdays(box):
    for time in ("2027-01-30 20:00", "2027-01-31 20:00", "2027-01-31 21:00"):
        owner = tell(open_the_page(Party(box.restart())), time)
        begin_a_game(box)
    [chart] = owner.go("played").set("Period", "Tonight").pieces("chart")
    assert chart["bars"] == [["Deal or No Drink", "2 games, 0 min", 1]]
    assert ["Nights", "1"] in owner.pieces("values")[0]["values"]


def test_many_packs_share_one_bar(box, owner):
    for number in range(20):
        Nights(box.store).add(Played(1, f"Pack {number}", 4))
    bars = owner.go("played").pieces("chart")[0]["bars"]
    assert (len(bars), bars[-1][:2]) == (12, ["Others", "9 games, 0 min"])


def states(owner):
    return {row["cells"][0]: row["cells"][1] for row in owner.pieces("table")[0]["rows"]}


def test_a_part_that_fails_and_a_card_that_is_not_saving_are_named(box, owner):
    assert states(owner.go("parts"))["Lights"] == "Working"
    box.sim.matrix.working, box.sim.matrix.faults = False, 1
    with full_disk():
        box.store.keep("muted", False)
        box.store.db.retry = lambda: None
    found = states(owner.refresh())
    assert found["Lights"] == found["Saving"] == "Not working"
    assert ["Lights", "1"] in owner.pieces("values")[0]["values"]
    assert "Download a backup now" in owner.text


def test_a_part_that_is_not_fitted_is_no_fault(tmp_path):
    box = SimBox(tmp_path, settings=BARE)
    found = states(open_the_page(Party(box)).go("parts"))
    assert found["Lights"] == found["Buzzer"] == "Not fitted"
    box.close()
