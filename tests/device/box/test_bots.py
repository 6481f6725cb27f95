"""Bots finish every game, keep a pace that people can follow, and let the box sleep."""

from itertools import product

import pytest

from device import games
from device.box import text
from device.engine.options import forbidden_by
from device.games import GAMES
from device.games.quiz import text as quiz
from device.playtest.games import Trial, play_one
from tests.device.box import guests
from tests.device.box.guests import seeds
from tests.support.box import PLAIN
from tests.support.table import NAMES, start

WITH_BOTS = [game for game in GAMES if games.load(game).bot]
MAY_NEVER_END = ("house_rules", False)


def combinations(game):
    """Of every option that the box offers. Of numbers, the lowest, the highest and the default."""
    options, values = games.cover(game).options, {}
    for option in (option for option in options if option.choices):
        choices = [value for value in option.choices if (option.key, value) != MAY_NEVER_END]
        if len(choices) > 4:
            choices = {option.default, *sorted(choices)[:2], max(choices)}
        values[option.key] = sorted(choices)
    for chosen in (dict(zip(values, each, strict=True)) for each in product(*values.values())):
        if not any(forbidden_by(options, chosen, *setting) for setting in chosen.items()):
            yield chosen


def ends(game, players, seed, **options):
    setup = start(game, players, "box", seed, NAMES[:players], **options).setup
    return play_one(Trial(setup), 0).ending is not None


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("game", WITH_BOTS)
@pytest.mark.sweep
def test_bots_end_the_game_under_every_combination_of_options(game, seed):
    seats = games.load(game).seats
    for number, options in enumerate(combinations(game)):
        for players in {seats[0], seats[1 + (number + seed) % (len(seats) - 1)]}:
            assert ends(game, players, 1000 * seed + number, **options), (players, options)


@pytest.mark.parametrize("seed", [7, 14, 16])
def test_a_lone_bot_does_not_try_a_flyers_room_for_ever(seed):
    assert ends("cards", 1, seed, flying=True)


def test_a_bot_moves_at_a_pace_that_people_can_follow(box):
    box.start("deal", 2, bots=[1], Cards=text.REAL).answer(1).give("social").tap("a")
    box.script.wait(0.8)
    assert (box.screen, box.match.prompt.id) == ("bot", "pick")
    box.script.wait(0.5)
    assert box.match.prompt.id == "tile"


def is_asleep(box):
    """It has gone dark, and then neither plays nor beeps."""
    box.wait(PLAIN.idle.sleep).sim.buzzer.take_played()
    steps = box.match.log.count_steps()
    box.wait(600)
    quiet = box.sim.buzzer.take_played() == [] and box.match.log.count_steps() == steps
    return quiet and box.sim.oled.asleep


@pytest.mark.parametrize("presses", [0, 1, 5])
@pytest.mark.parametrize("game", WITH_BOTS)
@pytest.mark.sweep
def test_when_the_last_person_leaves_the_game_ends_and_the_box_sleeps(box, game, presses):
    box.seat("Ada").start(game, 4, bots=[1, 2, 3]).press(*["a"] * presses)
    turns = guests.to_the_question(box).match.state.turns
    guests.leave(box, "Ada").play_out()
    assert box.match.state.turns <= turns + 1
    assert (box.screen, box.match.state.winners) == ("over", [])
    assert is_asleep(box)


@pytest.mark.parametrize("game", WITH_BOTS)
def test_whoever_comes_after_the_last_person_has_left_can_start_by_pressing_a(box, game):
    guests.leave(box.seat("Ada").start(game, 4, bots=[1, 2, 3]), "Ada").play_out()
    assert [player.bot for player in box.press("a").match.state.players] == [False] * 4


# In these two the people have a say in every turn, so bots never play alone until the box dims.
# So they do in the quiz, unless it is answered in turns.
@pytest.mark.parametrize("game", sorted({*WITH_BOTS} - {"likely", "punchline"}))
def test_bots_pause_while_the_box_is_dim_and_go_on_when_it_is_woken(switch_on, game):
    box = switch_on(settings=PLAIN._replace(idle=PLAIN.idle._replace(dim=6)))
    in_turns = {quiz.ANSWERING: quiz.IN_TURNS} if game == "quiz" else {}
    box.start(game, 4, bots=[1, 2, 3], **in_turns)
    for _ in range(200):
        if box.press("a").screen == "dim" and box.match.prompt.for_bot:
            break
    steps = box.match.log.count_steps()
    assert (box.match.prompt.for_bot, is_asleep(box)) == (True, True)
    assert box.match.log.count_steps() == steps
    assert box.press("a", "a", "a").match.log.count_steps() > steps
