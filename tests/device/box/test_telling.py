"""What matters is told, in order, and stays until somebody has read it."""

import random
import re

import pytest

from device import games
from device.box import text
from device.games import GAMES
from device.games.cards.screens import news as cards
from device.games.deal import text as deal
from device.games.dungeon import text as dungeon
from device.session import text as session_text
from hal.parts import ARROWS
from tests.device.box import guests
from tests.device.box.guests import (
    Guests,
    dealing,
    from_the_menu,
    is_asking,
    look_on,
    pages_that_wait,
    real_cards,
    real_dungeon,
    seeds,
)
from tests.support.box import NO_MATRIX


def sip(name):
    return session_text.GETS(name=name, drinks="1 sip")


def cut_in_mid_animation(box):
    """Returns the screens that come after "Carry on"."""
    assert not box.tap("a").waits
    onlooker = look_on(box.restart())
    guests.to_the_question(box)
    return onlooker


def test_a_death_is_told_with_its_dice_after_a_cut_while_they_roll(switch_on):
    box = switch_on(seed=59).seat("Ada").start("cards", 1)
    while box.screen != "fight":
        box.press("a")
    assert ("Mop Golem" in box.text, box.match.state.current.life) == (True, 1)
    told = cut_in_mid_animation(box)
    assert "roll" in [page.screen for page in told.pages]
    assert cards.DIES(name="Ada") in told.text


def test_a_round_is_told_after_a_cut_while_its_tile_turns(switch_on):
    box = switch_on(settings=dealing("social")).start("deal")
    assert session_text.EVERYONE(drinks="1 sip") in cut_in_mid_animation(box).text


def test_a_tally_roll_is_told_after_a_cut(box):
    told = cut_in_mid_animation(box.start("tally").answer("roll"))
    assert [page.screen for page in told.pages] == ["resume", "roll", "news", "turn"]


@pytest.mark.parametrize(
    ("game", "order"), [("cards", cards.LAY_OUT), ("dungeon", dungeon.LAY_OUT)]
)
def test_the_order_to_lay_out_real_cards_outlasts_a_cut(box, game, order):
    box.set_up(game).set("Cards", text.REAL).choose(text.START)
    while not box.match:
        box.press("a")
    assert order in pages_that_wait(box.restart())


def test_a_page_that_was_read_is_not_told_again_when_an_act_made_on_it_is_undone(box):
    guests.add_to_count(box.seat("Ada").start("tally"), "Ada", 1)
    assert sip("Ada") not in pages_that_wait(guests.join(box))
    assert guests.undo(box).screen == "turn"


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_persons_drink_waits_for_a_press_unless_they_have_just_chosen_it(switch_on, game, seed):
    box, rng, handed = switch_on(seed=seed).start(game), random.Random(seed), 0
    while games.load(game).drinking and handed < 12:
        if guests.to_the_question(box).screen == "over" or box.box.showing.screen.takes_text:
            Guests(box, rng).play()
            continue
        match, question = box.match, box.match.question
        chooser, before = match.prompt.player, [player.drinks for player in match.state.players]
        chosen_on = box.press(*rng.sample(sorted(ARROWS), 1)).page
        if match.question is question:
            waiting = [box.press("a").text]
        else:  # the arrow was the answer
            waiting, chosen_on = [box.text], ""
        while not (is_asking(box) or box.screen == "over"):
            waiting.append(box.press("a").text)
        for player, had in zip(match.state.players, before, strict=True):
            if player.drinks > had:
                handed += 1
                # The table's verdict is given on a screen that waited, and that named the drinkers.
                was_theirs = player is chooser or (not chooser and player.name in chosen_on)
                chose_it = was_theirs and " sip" in chosen_on
                told = [
                    way(name=player.name, drinks="")
                    for way in (session_text.GETS, session_text.GOT)
                ]
                for_several = (
                    session_text.EVERYONE(drinks=""),
                    session_text.ALL_BUT.split("{")[0],
                    session_text.A_ROUND,
                )
                pages = [page for page in waiting if " sip" in page]
                told += re.findall(rf"{player.name}(?:, \w+)+: \d+ sip", " ".join(pages))
                assert chose_it or any(w in p for w in (*told, *for_several) for p in pages), (
                    waiting
                )


def test_digging_waits(box):
    real_dungeon(box).answer("step:A1").answer("wall")
    assert sip("Ada") in pages_that_wait(box.give("yes"))


@pytest.mark.parametrize(("second_guess", "pays"), [("right", "Ada"), ("wrong", "Bo")])
def test_both_outcomes_of_a_wrong_answer_wait(box, second_guess, pays):
    real_dungeon(box).answer("step:A1").answer("crone").answer("wrong")
    assert sip(pays) in pages_that_wait(box.give(second_guess))


def test_wounds_wait(box):
    real_dungeon(box).answer("step:A1").answer("path").answer("step:A1").answer("Ada")
    told = pages_that_wait(box.give("Bo"))
    assert (sip("Ada") in told, dungeon.MISSES_A_TURN(name="Ada") in told) == (True, True)


def test_a_bots_theft_waits(box):
    real_dungeon(box, bots=[1]).answer("step:A1").answer("path").answer("thief")
    box.answer("step:A5").answer("path").answer("step:A2")
    assert dungeon.ROBS(name="Bo", victim="Ada") in pages_that_wait(box.give("treasure"))


def test_a_land_lost_to_poison_waits(box):
    real_cards(box).answer("try:E3").answer("land:forest").answer("trap")
    assert cards.LOSES_A_CARD(name="Ada", what="Forest") in pages_that_wait(box.give(2))


def double_tap(box):
    box.tap("a").script.wait(0.15)
    return box.press("a")


@pytest.mark.parametrize(("game", "table"), guests.every_table())
@pytest.mark.sweep
def test_a_double_tap_does_no_more_than_one_press(switch_on, game, table):
    calm, hasty = (switch_on().start(game, **guests.tables(game)[table]) for _ in range(2))
    for _ in range(25):
        assert double_tap(hasty).text == calm.press("a").text
        assert hasty.match.log.count_steps() == calm.match.log.count_steps()


def test_a_double_tap_on_the_dragon_gives_nobody_the_drink(box):
    double_tap(real_dungeon(box).press("menu").row(dungeon.DRAGON))
    assert (box.screen, [player.drinks for player in box.match.state.players]) == ("who", [0, 0, 0])


def test_a_double_tap_on_who_was_right_ticks_one_name(box):
    box.seat("Ada", "Bo", "Cy").start("quiz", 3)
    while box.screen != "right":
        box.press("a")
    assert double_tap(box).highlighted == ["Bo"]
    assert box.tap("a").tap("up").highlighted == ["Bo"], "the arrows are not held up"


def test_a_double_tap_on_who_won_leaves_the_losers_page_up(box):
    real_dungeon(box).answer("step:A1").answer("path").answer("step:A1").answer("Ada")
    assert (double_tap(box).screen, "1 sip" in box.text) == ("news", True)


def test_a_double_tap_on_the_way_to_the_keyboard_types_nothing(box):
    double_tap(box.set_up("deal").row(text.TYPE_NAMES)).type("Sam\n")
    assert box.evening.playing[0].name == "Sam"


def test_a_breach_reported_in_the_last_turn_is_said_to_have_come_too_late(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=1, alts=0)).seat("Ada", "Bo")
    box.start("deal", 2, Cards=text.REAL).answer(1).answer("rule").answer("").answer(2)
    assert session_text.AFTER_THIS_TURN in pages_that_wait(from_the_menu(box, deal.BREACH, "Ada"))
    told = pages_that_wait(box.give("take1"))
    assert session_text.GAME_ENDED_FIRST(act=deal.BREACH, name="Ada") in told
    assert text.WINS(name="Ada") in box.text


def test_a_tie_for_first_player_with_real_dice_is_told(box):
    box.seat("Ada", "Bo").start("cards", 2, Dice=text.REAL).answer(4)
    assert cards.ROLL_AGAIN(names="Ada, Bo") in pages_that_wait(box.give(4))


def test_a_round_is_told_whole_before_whom_it_knocks_out(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=2, alts=0)).seat("Ada", "Bo", "Cy", "Di")
    box.start("deal", Cards=text.REAL).answer(1).answer("take1").answer(2).answer("left1")
    onlooker = look_on(box.answer(3))
    box.answer("social")
    the_round, first, second, _ = [page.text for page in onlooker.pages[1:] if page.waits]
    assert session_text.EVERYONE(drinks="1 sip") in the_round
    assert deal.WENT_OUT(name="Ada") in first
    assert deal.WENT_OUT(name="Cy") in second
    assert "sip" not in first + second


def test_a_drink_just_chosen_needs_no_press_and_stays_on_the_next_question(switch_on):
    box = switch_on(settings=dealing("take1")).seat("Ada").start("deal").answer(1).give("drink")
    assert (is_asking(box), box.news) == (True, sip("Ada"))


def test_beside_a_chart_there_is_room_for_it_only_as_a_remark(switch_on):
    box = switch_on(settings=dealing("take1", NO_MATRIX)).seat("Ada").start("deal")
    box.answer(1).give("drink")
    assert (is_asking(box), box.remark) == (True, session_text.GOT(name="Ada", drinks="1 sip"))


def test_later_news_takes_a_remarks_place(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=1)).seat("Ada").start("deal").answer(1)
    assert deal.WENT_OUT(name="Ada") in pages_that_wait(box.give("drink"))
    assert (is_asking(box), box.remark) == (True, "")
