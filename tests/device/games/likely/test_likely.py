"""Most Likely To: its prompts, the pointing, and an evening without repeats."""

import pytest

from device.box.drawing.layout import pages
from device.engine.log import MemoryLog
from device.engine.match import Match
from device.games.likely.game import CARDS
from device.session.view import Words
from tests.pace.model import measure
from tests.support.table import asked, each, start
from tests.support.told import shows


def play_out(match):
    while match.prompt:
        match.answer(match.bot_answer())
    return match


def next_match(match):
    """As the box starts one: it is told what the last one used."""
    options = match.setup.options | {"used": match.game.used(match.state)}
    setup = match.setup._replace(options=options, seed=match.setup.seed + 1)
    return Match(match.game, setup, MemoryLog())


def test_there_are_at_least_eighty_prompts_and_each_fits_one_page():
    assert len({card.text for card in CARDS}) == len(CARDS) >= 80
    assert {len(pages(Words("", card.text, card.picture))) for card in CARDS} == {1}


@pytest.mark.parametrize(("options", "turns"), [({}, 12), ({"cards": 1}, 1), ({"cards": 20}, 20)])
def test_a_game_has_as_many_prompts_as_the_table_chose(options, turns):
    assert play_out(start("likely", **options)).state.turns == turns


def test_the_table_may_vote_for_anyone_even_the_reader_or_a_bot_or_for_nobody():
    match = start("likely", bots=["Cy"])
    match.answer("flip")
    assert match.prompt.options == ["Bo", "Cy", "Ada", "nobody"]
    match.answer("Cy")
    assert (each(match, "drinks"), asked(match)) == ([0, 0, 1], ("turn", "Bo"))


@pytest.mark.parametrize("cards", [12, 20])
def test_no_prompt_comes_up_again_until_the_table_has_had_them_all(cards):
    match, games = start("likely", cards=cards), []
    for _ in range(-(-len(CARDS) // cards)):
        games.append(play_out(match).state.turned)
        match = next_match(match)
    whole_games = [key for turned in games[: len(CARDS) // cards] for key in turned]
    assert len(set(whole_games)) == len(whole_games)
    assert len({key for turned in games for key in turned}) == len(CARDS)
    assert len(play_out(match).state.turned) == cards


def test_a_game_that_is_given_up_uses_only_the_prompts_that_were_seen():
    match = start("likely")
    match.answer("flip")
    assert set(next_match(match).state.card_set.cards) == {c.key for c in CARDS} - {
        *match.state.turned
    }


def test_the_box_remembers_the_evenings_prompts_through_a_power_cut(switch_on):
    box = switch_on(lit=False).start("likely").play_out()
    seen = set(box.match.state.turned)
    box.press("a").read_on().restart().press("a").read_on()
    assert (len(seen), box.match.state.turned) == (12, [])
    assert seen.isdisjoint(box.match.state.card_set.cards)


def test_the_box_counts_in_the_pointing_before_it_asks_for_the_verdict(box):
    assert shows(box.start("likely").press("a"), "Who is most likely to")
    counted = []
    box.watcher = lambda box, press: box.screen == "count" and counted.append(box.written[0].text)
    assert box.press("a").screen == "loser"
    assert list(dict.fromkeys(counted)) == ["1", "2", "3", "Point!"]


def test_at_a_tables_pace_the_longest_game_takes_under_ten_minutes():
    assert 2 < measure("likely", seeds=1, players=8, Questions="20").minutes < 10


def test_a_bots_card_waits_for_the_people_however_long_they_are_away(switch_on):
    box = switch_on(lit=False).start("likely", 4, bots=[0, 1, 2]).wait(3600)
    assert (asked(box.match), box.match.state.turns) == (("loser", None), 0)
    assert box.sim.oled.asleep
