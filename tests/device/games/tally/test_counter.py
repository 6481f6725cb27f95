"""Life, scores and corrections."""

import json
import shutil
from pathlib import Path

import pytest

from device.box import text as box_text
from device.cli.referee import Referee
from device.errors import Refused
from device.files.settings.reading import read_settings
from device.lights import SEAT_COLOURS, position
from device.lights.numerals import FITS, numeral
from tests.device.box.guests import add_to_count, end_game, from_the_menu, join, leave
from tests.fit.faults import faults_of
from tests.gallery import LONGEST, Album
from tests.support.box import SimBox, venue
from tests.support.table import asked, each, play, start
from tests.support.told import told

EXTRAS = ["die", "coin", "spin", "lower"]
RELEASED_MOVES = ["next", "drink", "roll", "finish"]
LIFE = {"Life_or_score": "20 life"}


def lit_inside_the_ring(box):
    frame = box.sim.matrix.frame
    inside = (at for at in range(256) if {0, 15}.isdisjoint(position(at)))
    return {at: tuple(frame[3 * at : 3 * at + 3]) for at in inside if any(frame[3 * at :][:3])}


def digits(number, seat, place):
    return dict.fromkeys(numeral(number, SEAT_COLOURS[seat], place).cells, SEAT_COLOURS[seat])


def tonight(box, name):
    return box.measure.tonight(box.match.state.named(name))


def toggle_drinking(box, name):
    return from_the_menu(box, box_text.WHO_DRINKS, name).press("b", "b")


def take_off(box, count):
    return box.answer("lower").answer(-count)


def referee(**options):
    request = {"new": "tally", "players": ["Ada", "Bo"], "options": options}
    return Referee(None).reply(json.dumps(request))


def test_the_referee_offers_the_extras_unless_they_are_switched_off():
    assert referee(Extras=False)["prompt"]["options"] == RELEASED_MOVES
    assert referee()["state"]["players"][0] == {"name": "Ada", "drinks": 0}
    assert {"die", "coin", "spin"} < set(referee()["prompt"]["options"])
    assert referee(score=40)["state"]["players"][0] == {"name": "Ada", "drinks": 0, "score": 40}


def test_a_released_save_goes_on_with_the_extras_and_so_does_its_rematch(tmp_path):
    shutil.copy(Path(__file__).parents[3] / "frozen/1/tally.db", tmp_path / "tavernbox.db")
    box = SimBox(tmp_path).press("a").read_on()
    assert set(box.answer(1).match.prompt.options) == {*RELEASED_MOVES, *EXTRAS}
    assert "coin" in box.answer("finish").press("a").read_on().match.prompt.options
    box.close()


@pytest.mark.parametrize("wrong", [-1, 1000, True, 2.5, "twenty", [20]])
def test_a_starting_life_that_makes_no_sense_is_refused_by_name(wrong):
    assert 'option score must be "none" or a whole number' in referee(score=wrong)["error"]


@pytest.mark.parametrize(("written", "score"), [("33", 33), ("off", "none"), ("0", 0)])
def test_the_owners_starting_life_is_what_a_table_gets(switch_on, tmp_path, written, score):
    (path := tmp_path / "settings.toml").write_text(f"[tally]\nscore = {written}\n")
    assert (
        switch_on(settings=read_settings(path)).start("tally").match.setup.options["score"] == score
    )


def test_life_goes_up_and_down_and_a_latecomer_starts_with_all_of_it():
    match = play(start("tally", score=40), "score:Bo", -3, "score:Ada", 12)
    match.act("join", "Di")
    assert (each(match, "score"), each(match, "drinks")) == ([52, 37, 40, 40], [0] * 4)


def test_a_total_stays_within_what_the_matrix_can_show():
    with pytest.raises(Refused):
        play(start("tally", score=999), "score:Bo", 1)
    match = play(start("tally", score=0), "score:Bo", -99, "score:Bo")
    assert min(match.prompt.options) == 1


def test_the_turn_skips_someone_with_no_life_until_they_gain_some():
    match = play(start("tally", score=20), "score:Bo", -20)
    assert "Bo is out" in told(match)
    assert asked(play(match, "next")) == ("turn", "Cy")
    assert asked(play(match, "score:Bo", 1, "next", "next")) == ("turn", "Bo")


def test_the_turn_still_goes_round_when_everyone_is_out():
    match = play(start("tally", 2, score=20), "score:Bo", -20, "score:Ada", -25)
    assert asked(play(match, "next")) == ("turn", "Bo")


def test_nobody_goes_out_of_a_score_that_starts_from_nothing():
    assert asked(play(start("tally", score=0), "score:Bo", -5, "next")) == ("turn", "Bo")


def test_the_next_player_loses_three_in_five_presses_and_the_matrix_faces_them(box):
    box.seat("Ada", "Sam").start("tally", 2, **LIFE).wait(1)
    assert lit_inside_the_ring(box) == digits(20, seat=0, place=0)
    box.press("right", "a", "down", "down").wait(1)
    assert "20 → 17" in box.page
    assert lit_inside_the_ring(box) == digits(17, seat=1, place=4)
    assert (each(box.press("a").match, "score"), box.screen) == ([20, 17], "turn")


@pytest.mark.parametrize(
    ("arrows", "life"),
    [("left", 15), ("left left down", 9), ("up", 21), ("right", 25), ("left " * 25, -79)],
)
def test_left_and_right_go_to_the_next_five_and_stop_at_the_end(box, arrows, life):
    box.start("tally", 1, **LIFE).press("right", "a", *arrows.split(), "a")
    assert each(box.match, "score") == [life]


def test_while_a_count_is_raised_the_matrix_shows_that_count_and_nobodys_life(box):
    add_to_count(box.seat("Ada", "Sam").start("tally", 2, **LIFE), "Sam", 2).read_on()
    assert lit_inside_the_ring(box.answer("drink").press("down").wait(1)) == digits(2, 1, 4)
    assert lit_inside_the_ring(box.press("a").wait(1)) == digits(2, 1, 4)


def test_life_is_never_called_sips_and_never_reaches_the_cap(switch_on):
    box, pages = switch_on(settings=venue(evening_cap=3)).seat("Ivy"), []
    box.start("tally", 2, **LIFE).watcher = lambda box, press: pages.append(box.text)
    box.answer("score:Ivy").answer(9).answer("score:Ivy").answer(-2)
    assert "Ivy gains 9 29" in pages
    assert not [page for page in pages if "sip" in page or "water" in page]
    assert "3 sips" in add_to_count(box, "Ivy", 3).page
    assert end_game(box.read_on()).evening.earlier == {"Ivy": 3}


def test_a_correction_comes_off_the_evening_but_never_off_earlier_games(switch_on):
    box = switch_on(settings=venue(evening_cap=3)).seat("Ivy").start("tally", 2)
    add_to_count(box, "Ivy", 3).read_on().answer("finish").press("a").read_on()
    assert "lower" not in box.match.prompt.options
    add_to_count(box, "Ivy", 2).read_on().answer("lower")
    assert box.match.prompt.options == [-2, -1]
    assert tonight(box.answer(-2), "Ivy") == 3
    assert "1 water" in add_to_count(box, "Ivy", 1).page


@pytest.mark.parametrize("drinking_again", [True, False])
def test_taking_back_points_takes_no_drink_off_the_evening(box, drinking_again):
    add_to_count(box.seat("Ivy").start("tally", 2), "Ivy", 3).read_on()
    add_to_count(toggle_drinking(box, "Ivy"), "Ivy", 4).read_on()
    if drinking_again:
        toggle_drinking(box, "Ivy")
    assert tonight(take_off(box, 4), "Ivy") == 3
    assert tonight(take_off(box, 1).restart().press("a"), "Ivy") == 2


def test_what_someone_had_before_they_left_is_still_theirs(box):
    add_to_count(box.seat("Ivy").start("tally", 2), "Ivy", 3).read_on()
    join(leave(box, "Ivy").read_on(), "Ivy").read_on()
    assert (box.match.state.named("Ivy").drinks, tonight(box, "Ivy")) == (3, 3)


def test_every_total_has_digits_of_its_own_inside_the_ring():
    shapes = {frozenset(numeral(number, SEAT_COLOURS[0]).cells) for number in FITS}
    assert len(shapes) == len(FITS)
    assert {side for shape in shapes for at in shape for side in position(at)} <= set(range(1, 15))


@pytest.mark.parametrize(
    ("place", "toward"), [(0, (0, 1)), (2, (-1, 0)), (4, (0, -1)), (6, (1, 0))]
)
def test_the_top_of_a_seven_is_away_from_its_reader(place, toward):
    cells = map(position, numeral(7, SEAT_COLOURS[0], place).cells)
    nearness = [x * toward[0] + y * toward[1] for x, y in cells]
    assert nearness.count(min(nearness)) > nearness.count(max(nearness))


@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.sweep(taking="8")
def test_no_text_is_cut_with_long_names_and_the_widest_totals(tmp_path, players):
    album = Album(tmp_path)
    box = album.box(settings=venue(word="point"))
    box.start("tally", players, Life_or_score="100 life")
    for change in (-99, -99, 99, 99, 99):
        box.answer(f"score:{LONGEST[1]}").answer(change)
    add_to_count(box, LONGEST[1], 9).read_on().press(*["right"] * 20).close()
    assert len(album.pages) > 100
    assert [fault for lines in album.pages for fault in faults_of(lines)] == []


def test_the_last_player_with_life_is_offered_the_end_and_wins(box):
    box.seat("Ada", "Bo").start("tally", 2, **LIFE).answer("score:Bo").answer(-20)
    assert "Ada wins!" in box.press("a").read_on().text
