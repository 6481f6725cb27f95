"""A quiz night's rules, played with no box."""

from dataclasses import replace

import pytest

from device.engine.items import Item
from device.engine.measure import Measure
from device.engine.scenes import ON_THE_ARROWS
from device.errors import Refused
from device.games.quizzing.steps import ByTheBox
from tests.support.dealt import start_with
from tests.support.nights import NEXT
from tests.support.table import each

CITY = Item("question", "Which city?", "São Paulo", round="1", points=2)
PLANET = Item("question", "Which planet?", "Mars", ("Venus", "Earth", "Pluto"), round="1")
YEAR = Item("question", "Which year?", "1969", closest=True, round="2", points=3)
SPARE = replace(YEAR, text="For the win?", round="tiebreak")
ALOUD = ByTheBox.NO_PHONE


def night(*items, teams=3, seed=1):
    return start_with("night", items, teams, seed)


def ask(match, *answers):
    if match.state.owes_the_standings:
        match.answer(NEXT)
    match.answer(NEXT)
    for answer in answers:
        match.choose(answer)
    return match


def winners(match):
    return [match.state.players[id].name for id in match.state.winners]


def places(match):
    return [score.place for score in match.game.show.scores(match.state)]


def told(match):
    return [match.game.show.message(match.state, event, Measure()) for event in match.happenings]


def test_every_box_asks_every_row_in_order_and_lays_its_choices_out_alike():
    items = [replace(PLANET, text=f"Planet {n}?") for n in range(12)]

    def as_put(seed, teams):
        match, put = night(SPARE, *items, seed=seed, teams=teams), []
        for _ in items:
            put.append(ask(match).prompt.facts)
            for _ in range(teams):
                match.answer("left")
        return put

    put = as_put(seed=1, teams=1)
    assert put == as_put(seed=2, teams=3)
    assert [facts["question"] for facts in put] == [item.text for item in items]
    assert len({list(facts["answers"].values()).index("Mars") for facts in put}) == 4


def test_a_typed_answer_is_marked_regardless_of_case_accents_and_spacing():
    match = ask(night(CITY, teams=4), "SAO PAULO", " sãopaulo", "Sao Paolo", ByTheBox.LATE)
    assert (each(match, "points"), each(match, "drinks")) == ([2, 2, 0, 0], [0] * 4)


def test_any_of_several_right_answers_counts():
    match = ask(night(replace(CITY, answer="Mumbai / Bombay")), "bombay", "Mumbai", "Pune")
    assert each(match, "points") == [2, 2, 0]


def test_typing_late_is_not_being_late():
    match = ask(night(replace(CITY, answer="Late")), "late", ByTheBox.LATE, ByTheBox.PASS)
    assert each(match, "points") == [2, 0, 0]


def test_all_who_are_equally_close_win():
    assert each(ask(night(YEAR), "1,967", "1971", "1900"), "points") == [3, 3, 0]


def test_an_overruled_mark_turns_for_all_who_gave_that_answer_either_way():
    match = ask(night(CITY, YEAR, teams=4), "Sao Paolo", "sao paulo", "SAOPAOLO", "Rio")
    ask(match, "pass", "pass", "pass", "1969").answer("overrule 2 0")
    assert each(match, "points") == [2, 2, 2, 3]
    match.answer("overrule 1 0")
    assert each(match, "points") == [2, 0, 2, 3]


def test_an_answer_that_was_spoken_is_overruled_for_its_team_alone():
    match = ask(night(CITY, YEAR), ALOUD, ALOUD, ALOUD, None, "nobody")
    match.answer("overrule 1 0")
    assert each(match, "points") == [0, 2, 0]


@pytest.mark.parametrize(
    "order", ["overrule 0 0", "overrule 1 1", "correct 9 1", "correct 0 101", "pick 0 0", "go 0 0"]
)
def test_an_order_that_is_not_on_offer_is_refused(order):
    match = ask(night(CITY, YEAR), ByTheBox.LATE, "Rio", "Rio")
    with pytest.raises(Refused):
        match.answer(order)


def test_the_standings_follow_each_round():
    match = night(CITY, replace(CITY, text="And?"), YEAR, teams=1)
    shown = [any(m.standings for m in told(ask(match, each))) for each in ("1", "Sao Paulo", "1")]
    match.answer(NEXT)
    assert (shown, told(match)[0].standings, match.state.over) == ([False, True, False], True, True)


def test_the_standings_wait_for_the_host_while_a_typed_answer_may_yet_count():
    match = ask(night(CITY, YEAR), "Sao Paulo", "Sao Paolo", "Rio")
    assert not any(message.standings for message in told(match))
    match.answer("overrule 1 0")
    match.answer(NEXT)
    assert (told(match)[0].standings, places(match)) == (True, [1, 1, 3])
    assert ask(match).prompt.facts["question"] == YEAR.text


def test_no_tie_break_is_asked_without_a_tie():
    match = ask(ask(night(CITY, SPARE), "Sao Paulo", "Rio", "Rio"))
    assert (winners(match), places(match)) == (["Ada"], [1, 2, 2])


def test_tie_breaks_go_to_the_leaders_until_one_is_left_and_add_no_points():
    match = night(CITY, SPARE, replace(SPARE, text="Again?"), SPARE, teams=4)
    ask(match, "Rio", *["Sao Paulo"] * 3)
    ask(ask(ask(match, "1968", "1970", "1900"), "5", "1969"))
    assert (winners(match), places(match)) == (["Cy"], [4, 2, 1, 2])
    assert each(match, "points") == [0, 2, 2, 2]


@pytest.mark.parametrize(("order", "won"), [(NEXT, ["Ada", "Bo"]), ("pick 1 0", ["Bo"])])
def test_with_no_tie_break_left_the_win_is_shared_unless_the_host_picks(order, won):
    match = ask(ask(night(CITY, SPARE), "Sao Paulo", "Sao Paulo", "Rio"), "7", "7")
    match.answer(order)
    assert winners(match) == won


def test_a_correction_after_a_tie_break_puts_out_no_team_that_was_not_asked_it():
    match = ask(ask(night(CITY, SPARE), "Sao Paulo", "Sao Paulo", "Rio"), "1969", "7")
    match.answer("correct 2 2")
    assert [team.name for team in match.question.may_pick] == ["Ada", "Bo", "Cy"]


def test_a_night_that_ends_early_still_has_its_tie_break():
    match = ask(night(CITY, YEAR, SPARE), "Sao Paulo", "Sao Paulo", "Rio")
    match.answer("end 0 0")
    assert ask(match).prompt.facts["question"] == SPARE.text


def test_a_late_team_starts_from_nothing_at_the_next_question():
    match = ask(night(CITY, YEAR), "Sao Paulo")
    match.act("join", "Di")
    ask(play(match, "Sao Paulo", "Sao Paulo"), "1", "2", "3", "1969")
    assert each(match, "points") == [2, 2, 2, 3]


def play(match, *answers):
    for answer in answers:
        match.choose(answer)
    return match


def test_more_than_eight_teams_with_no_phone_are_ticked_a_screenful_at_a_time():
    match = ask(night(PLANET, YEAR, teams=11), *[ALOUD] * 11, None, "Ada", "Team 9")
    ask(match, "1960", "1978", *[ALOUD] * 9, None, "Cy", "nobody")
    assert each(match, "points") == [1, 0, 3, 0, 0, 0, 0, 0, 1, 0, 0]


def test_a_guess_in_the_open_can_tie_with_all_the_nearest_that_were_typed():
    match = ask(night(YEAR), "1960", "1978", ALOUD, None, "Bo, Cy")
    assert each(match, "points") == [3, 3, 3]


@pytest.mark.parametrize(
    ("item", "answers"),
    [
        (PLANET, ["left"] * 29 + [*ON_THE_ARROWS[1:]]),
        (CITY, [*(f"Town {n}" for n in range(31)), "Sao Paulo"]),
        (YEAR, [str(1950 + n) for n in range(32)]),
    ],
)
def test_the_reveal_of_a_full_room_is_short_and_has_every_team(item, answers):
    reveal = told(ask(night(item, teams=32), *answers))[0]
    assert (len(reveal.reveal) <= 8, reveal.reveal[0].wins) == (True, True)
    assert sum(len(line.players) for line in reveal.reveal) == 32
    assert sum(frame.seconds for frame in reveal.suspense.frames) < 4
