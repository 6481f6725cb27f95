"""Hot potato: its rules, the hidden moment, and all that can interrupt a round."""

import shutil
from pathlib import Path

import pytest

from device.box.drawing.font import SMALL
from device.box.screens import text as said
from device.engine.items import Item
from device.engine.report import report
from device.games.potato import text
from device.games.potato.categories import CATEGORIES
from device.games.potato.screens import LONGEST, SHORTEST
from device.games.potato.state import MOST_ROUNDS, ROUNDS
from device.lights import SIDE
from device.session import clocks
from device.session import text as session_text
from tests.device.box.guests import pages_that_wait, toggle_drinking, undo
from tests.fit.faults import faults_of
from tests.support.box import NO_MATRIX, PLAIN, SimBox, scene_of
from tests.support.dealt import box_with, start_with
from tests.support.party import Party
from tests.support.table import asked, each, start


def burn(match, *names):
    """A whole round for each. Returns the categories."""
    categories = []
    for name in names:
        match.answer("ok")
        categories.append(report(match)["prompt"]["category"])
        match.answer(name)
    return categories


def lit(box, **table):
    return box.seat("Ada", "Bo", "Cy", "Di").start("potato", **table).press("a", "a")


def holder(box):
    return box.box.showing.screen.holder.name


def test_the_holder_gets_one_gives_a_star_to_the_passer_and_starts_the_next_round():
    match = start("potato", 4)
    burn(match, "Cy")
    assert (each(match, "stars"), each(match, "drinks")) == ([3, 4, 2, 3], [0, 0, 1, 0])
    assert asked(match) == ("turn", "Cy")


def test_after_half_time_it_goes_the_other_way():
    match = start("potato", 4)
    burn(match, "Ada", "Bo", "Cy", "Di")
    match.answer("ok")
    assert match.prompt.options == ["Di", "Cy", "Bo", "Ada"]
    match.answer("Cy")
    assert each(match, "stars") == [3, 3, 2, 4]


def test_a_player_with_no_stars_stays_in_and_can_win_some_back():
    match = start("potato")
    burn(match, *["Bo"] * 4)
    assert (each(match, "stars"), each(match, "out")) == ([7, 0, 3], [False] * 3)
    burn(match, "Ada")
    assert each(match, "stars") == [6, 1, 3]


def test_most_stars_wins_after_eight_rounds():
    match = start("potato")
    burn(match, *["Bo"] * (ROUNDS - 1))
    assert report(match)["over"] is None
    burn(match, "Cy")
    assert report(match)["over"] == {"winners": ["Ada"], "ending": "most stars"}


def level_after_the_last_round():
    match = start("potato")
    burn(match, *["Bo"] * ROUNDS)
    return match


def test_a_shared_lead_is_played_off_by_everybody():
    match = level_after_the_last_round()
    assert report(match)["events"][-1]["leaders"] == ["Ada", "Cy"]
    match.answer("ok")
    assert match.prompt.options == ["Bo", "Ada", "Cy"]
    match.answer("Ada")
    assert report(match)["over"]["winners"] == ["Cy"]


def test_a_play_off_ends_when_all_but_one_of_the_leaders_have_left():
    match = level_after_the_last_round()
    match.act("leave", "Cy")
    assert report(match)["over"]["winners"] == ["Ada"]


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_a_game_is_short_and_seldom_shared(players):
    states = []
    for seed in range(40):
        match = start("potato", players, seed=seed)
        while match.prompt:
            assert match.prompt.id == "turn" or len(match.prompt.options) == players
            match.answer(match.bot_answer())
        states.append(match.state)
    assert max(state.turns for state in states) <= MOST_ROUNDS
    assert sum(len(state.winners) > 1 for state in states) <= 4


def test_neither_a_latecomer_nor_a_leader_who_stayed_away_has_more_stars_than_the_last():
    match = start("potato")
    burn(match, "Bo")
    match.act("join", "Di")
    assert each(match, "stars") == [4, 2, 3, 2]
    match.act("leave", "Ada")
    burn(match, "Cy")
    match.act("join", "Ada")
    assert each(match, "stars") == [2, 3, 2, 2]


def released(name, folder):
    """Written by 2.0.0 at a table of six, each with two lives, of which Bo has lost both."""
    shutil.copy(Path(__file__).parent / "saves" / f"{name}.db", folder / "tavernbox.db")
    return SimBox(folder, lit=False).press("a")


def test_a_released_round_goes_on_as_it_was_and_then_everybody_is_in_again(tmp_path):
    box = released("one-out", tmp_path)
    assert ("Things to put in soup" in box.text, box.match.restarted) == (True, False)
    assert box.match.prompt.options == ["Di", "Eve", "Finn", "Ada", "Cy"]
    match = box.answer("Cy").match
    assert (each(match, "stars"), each(match, "drinks")) == ([2, 0, 1, 1, 2, 2], [0, 2, 1, 1, 0, 0])
    assert box.answer("ok").match.prompt.options == ["Cy", "Di", "Eve", "Finn", "Ada", "Bo"]
    box.play_out().close()


def test_a_pop_that_a_release_had_yet_to_tell_gives_nobody_a_star(tmp_path):
    box = released("going-out", tmp_path)
    assert text.LOSES_A_STAR(name="Bo") in pages_that_wait(box)
    assert each(box.match, "stars") == [2, 0, 2, 2, 2, 2]
    box.play_out().close()


def test_the_venues_category_comes_first_and_none_is_repeated_in_the_next_matches():
    match = start_with("potato", [Item("category", "Our regulars")], players=2)
    categories = burn(match, *["Ada"] * 3)
    assert categories[0] == "Our regulars"
    for seed in range(len(CATEGORIES) // 3 - 1):
        match = start_with("potato", players=2, seed=seed, used=match.game.used(match.state))
        categories += burn(match, *["Ada"] * 3)
    assert len(set(categories)) == len(categories)


def test_each_of_our_categories_stays_on_the_screen_during_its_round():
    assert max(len(SMALL.wrap(category, 128)) for category in CATEGORIES) <= 2


def test_the_moment_falls_anywhere_in_its_range():
    match = start("potato")
    match.answer("ok")
    moments = [clocks.hidden_moment(scene_of(match), 1 + n / 1e6) for n in range(300)]
    assert {int(moment) for moment in moments} == set(range(SHORTEST, LONGEST))


def test_nothing_ticks_until_the_table_has_read_the_category(box):
    assert box.start("potato").press("a").wait(200).match.prompt.id == "holder"


def test_a_passes_it_on_and_does_not_put_the_moment_off(box):
    pops_at, holders = lit(box).box.session.due, []
    for _ in range(5):
        holders.append(holder(box.wait(1).press("a")))
        assert holders[-1] in box.text
    assert holders == ["Bo", "Cy", "Di", "Ada", "Bo"]
    assert box.box.session.due == pytest.approx(pops_at)
    assert "Bo just got 1 sip" in box.wait(LONGEST).text


def test_a_double_tap_is_one_pass_but_a_press_counts_as_soon_as_it_lands(box):
    lit(box).tap("a").tap("a")
    assert holder(box) == "Bo"
    box.script.wait(0.11)
    assert holder(box.tap("a")) == "Cy"


def test_b_passes_it_back_once(box):
    assert holder(lit(box).press("a", "a", "b")) == "Bo"
    assert box.press("b").screen == "undo"


def test_one_b_too_many_on_leaving_the_menu_passes_nothing_back(box):
    assert holder(lit(box).press("a", "menu", "b", "b")) == "Bo"


def test_a_press_that_comes_just_too_late_does_not_skip_the_news(box):
    lit(box).script.wait(box.time_left + 0.8)
    assert text.POP in box.press("a").text


def test_only_the_holders_phone_passes_it_and_each_phone_says_who_is_next(box):
    party = Party(box)
    ada, bo, cy = map(party.phone, ["Ada", "Bo", "Cy"])
    ada.tap(text.TITLE, "Start")
    box.read_on()
    ada.tap(text.DRAW, text.START, "Pass")
    assert [len(phone.choices) for phone in (ada, bo, cy)] == [0, 2, 0]
    assert [bool(phone.page["alert"]) for phone in (ada, bo, cy)] == [False, True, False]
    assert "Name one, then pass! Next: Cy" in bo.text
    assert ("Next: Cy" in ada.text, "You are next." in cy.text) == (True, True)
    assert holder(bo.drop().party.box.wait(1).press("a")) == "Cy"


def test_the_matrix_shows_it_at_its_holders_seat(box):
    def middle(frame):
        inside = [(x, y) for x in range(1, 15) for y in range(1, 15) if frame[3 * (SIDE * y + x)]]
        return tuple(
            round((sum(axis) / len(inside) - 7.5) / 4) for axis in zip(*inside, strict=True)
        )

    lit(box)
    seats = [middle(box.press("a").wait(0.1).sim.matrix.frame) for _ in range(4)]
    assert seats == [(-1, 0), (0, -1), (1, 0), (0, 1)]


def ticks(box, seconds):
    """What was shown and played at each moment."""
    seen, sim, began = [], box.sim, box.sim.clock.time
    box.watcher = lambda box, press: seen.append(
        (
            round(sim.clock.time - began, 3),
            sim.oled.frame,
            sim.matrix.frame,
            sim.buzzer.take_played(),
        )
    )
    box.script.wait(seconds)
    return seen


def test_nothing_seen_or_heard_tells_an_early_moment_from_a_late_one(switch_on, monkeypatch):
    films = []
    for moment in (SHORTEST, LONGEST):
        monkeypatch.setattr(clocks, "hidden_moment", lambda *_, moment=moment: moment)
        films.append(ticks(lit(switch_on()), SHORTEST - 0.31))
    assert films[0] == films[1]
    times = [at for at, *_, tones in films[0] if tones]
    assert times[-1] - times[-2] < times[2] - times[1]


@pytest.mark.parametrize("settings", [PLAIN, NO_MATRIX], ids=["matrix", "no matrix"])
def test_each_tick_is_seen_on_the_oled_too(switch_on, settings):
    heard = [oled for _, oled, _, tones in ticks(lit(switch_on(settings=settings)), 8) if tones]
    assert len(heard) > 8
    assert all(heard[n] != heard[n + 1] for n in range(1, len(heard) - 1))


def test_a_bot_passes_it_on_by_itself_and_can_be_left_holding_it(box):
    assert holder(lit(box, bots=[1, 2]).press("a")) == "Di"
    box.give(box.match.state.players[1].name)
    assert each(box.match, "stars") == [4, 2, 3, 3]


def test_it_ticks_on_under_the_menu_and_no_change_there_frees_its_holder(box):
    pops_at = lit(box).press("a").box.session.due
    toggle_drinking(box, "Cy")
    assert (holder(box), box.box.session.due) == ("Bo", pops_at)
    assert (
        session_text.GETS(name="Bo", drinks="1 sip") in box.press("menu").wait(100).press("b").text
    )


def test_a_b_and_an_a_just_after_the_pop_cancel_nothing(box):
    lit(box).wait(LONGEST).press("b", "a")
    assert (text.POP in box.text, box.match.state.players[0].stars) == (True, 2)


def test_after_a_power_cut_its_holder_still_has_it_with_the_time_that_was_left(box):
    left = lit(box).wait(2).tap("a").time_left
    assert said.STILL_HAS_IT(name="Bo") in box.restart().press("a").wait(100).text
    assert (holder(box.tap("a")), box.time_left) == ("Bo", pytest.approx(left, abs=0.11))


def test_left_alone_it_pops_once_and_the_box_sleeps(box):
    state = lit(box).wait(PLAIN.idle.sleep + 1).match.state
    assert ([player.drinks for player in state.players], box.sim.oled.asleep) == (
        [1, 0, 0, 0],
        True,
    )


def test_a_round_that_is_undone_is_a_peek_and_has_the_same_category_but_a_new_moment(box):
    page = box.start("potato").press("a").page
    left = box.press("a").time_left
    assert (undo(box.wait(LONGEST)).wait(100).page, box.match.log.peeks) == (page, 1)
    assert box.press("a").time_left != pytest.approx(left)


def test_a_long_category_is_paged_and_never_cut(box):
    category, seen = " ".join(f"w{n}x" for n in range(150)), set()
    box_with(box, "potato", [Item("category", category)])
    while box.time_left > LONGEST:
        seen.update(box.press("a").page.split())
        assert list(faults_of(box.written)) == []
    assert seen >= set(category.split())


def test_the_second_round_alone_says_what_passing_back_is_for():
    match, tips = start("potato", 3), []
    for _ in range(3):
        match.answer("ok")
        tips.append(text.MAY_PASS_BACK in scene_of(match).text)
        match.answer("Ada")
    assert tips == [False, True, False]
