"""Most Likely To: its prompts, their memory, its pace, and the saves of earlier releases."""

import shutil
from pathlib import Path

import pytest

from device.box.drawing.layout import pages
from device.engine.log import MemoryLog
from device.engine.match import Match
from device.games import load
from device.games.likely.state import CARDS
from device.session.view import Words
from device.store.store import Store
from tests.pace.model import measure
from tests.support.dealt import start_with
from tests.support.table import NAMES, asked, start

RELEASED = Path(__file__).parents[3] / "frozen" / "2.0.0" / "likely.db"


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


def test_once_all_have_been_asked_those_asked_longest_ago_come_first():
    history = [*range(40, len(CARDS)), *range(5, 40)]
    match = play_out(start_with("likely", used={"prompts": history}))
    assert set(map(int, match.state.turned)) == {*range(5), *range(40, 47)}
    assert match.game.used(match.state)["prompts"][:-12] == history[7:]


def test_at_a_tables_pace_the_longest_game_takes_under_ten_minutes():
    assert 2 < measure("likely", seeds=1, players=8, Questions="20").minutes < 10


def test_a_bots_card_waits_for_the_people_however_long_they_are_away(switch_on):
    box = switch_on(lit=False).seat(*NAMES[:4]).start("likely", 4, bots=[0, 1, 2]).wait(3600)
    assert (asked(box.match), box.match.state.turns) == (("last vote", "Di"), 0)
    assert box.sim.oled.asleep


def test_with_phones_everybody_acts_at_least_every_thirty_seconds():
    assert measure("likely", phones=True, seeds=1).longest_wait <= 30


@pytest.mark.parametrize("steps_back", range(7))
def test_a_released_save_opens_at_any_step_and_votes_in_secret_from_its_next_turn(
    tmp_path, steps_back
):
    shutil.copy(RELEASED, tmp_path / "tavernbox.db")
    with Store.open(tmp_path, exclusive=True) as store:
        saved = store.latest_match()
        saved.drop(steps_back, False)
        match = Match(load("likely"), saved.setup, saved)
        is_mid_turn = steps_back % 2 == 0
        assert (match.restarted, match.prompt.id) == (False, "loser" if is_mid_turn else "turn")
        assert match.state.turned == ["3", "66", "6", "49"][: 4 - (steps_back + 1) // 2]
        for answer in ["flip", "Bo", "flip"][is_mid_turn:]:
            match.answer(answer)
        assert match.prompt.id == "vote"
        assert len(set(play_out(match).state.turned)) == 12
