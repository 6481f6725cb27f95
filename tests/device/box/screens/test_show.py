"""The matrix over whole games: flashes, current, secrets, pace and rest."""

import random
import shutil
from bisect import bisect_left
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pytest

from device.box.matrix.compositor import Compositor
from device.box.matrix.timeline import Clip, Timeline
from device.box.screens.board import Board
from device.engine.luck import Luck
from device.games import GAMES, load
from device.lights import SIDE, WHITE, Light, block
from hal.parts import Button
from tests.device.box.guests import is_against_the_clock
from tests.support.box import NO_MATRIX, PLAIN, SimBox
from tests.support.wander import sensible_answer

PLAYED = [game for game in GAMES if load(game).bot]
FIRMWARE_LIMIT = (1500 - 256) * 255 // 20
"""The levels that 1,500 mA buy, at 20 mA for a channel at 255 and 1 mA for each dark LED."""
ANIMATED = {"deal", "dungeon", "cards", "ring", "likely", "quiz", "potato"}
"""A game need not build up to its chance. These do, which shows that the tests can see it."""
BUILD_UP = ("walk", "flip", "roll")


class Frame(NamedTuple):
    """What the box showed from one moment on."""

    at: float
    matrix: bytes
    oled: bytes
    screen: str
    passing: bool


def filmed(box):
    frames = []

    def note(box, press):
        sim, screen = box.sim, box.box.showing.screen
        frames.append(
            Frame(sim.clock.time, sim.matrix.frame, sim.oled.frame, screen.name, screen.passing)
        )

    box.watcher = note
    return frames


def take_a_step(box, rng):
    if box.match.prompt.options:
        box.answer(sensible_answer(box.match, rng))
    else:
        box.press("a").read_on()


def watch_a_game(box, game, players, seed, steps=120):
    """As a table that lets every result play out before it presses."""
    rng, tap = random.Random(seed), box.script.tap

    def watch_and_tap(button):
        if button is Button.A:
            box.script.wait(0.5 if is_against_the_clock(box) else 2)
        tap(button)

    box.script.tap = watch_and_tap
    box.start(game, players)
    for _ in range(steps):
        if box.screen == "over":
            break
        take_a_step(box, rng)


def most_leds_flashing(frames):
    """The most LEDs that turn lighter and darker over three times each within any one second.

    As in WCAG, a turn is a change of a tenth of full brightness, against the LED's last one.
    """
    step, extreme, heading = max(WHITE) / 10, [0] * SIDE**2, [0] * SIDE**2
    turns, flashing_until, most, last = [[] for _ in extreme], {}, 0, None
    for at, matrix in frames:
        if matrix == last:
            continue
        last = matrix
        for led, level in enumerate(map(max, matrix[::3], matrix[1::3], matrix[2::3])):
            change = level - extreme[led]
            if change * heading[led] > 0:
                extreme[led] = level
            elif abs(change) >= step:
                extreme[led], heading[led] = level, change
                turns[led].append(at)
                if len(turns[led]) - bisect_left(turns[led], at - 0.999) > 6:
                    flashing_until[led] = turns[led][-7] + 0.999
        most = max(most, sum(until >= at for until in flashing_until.values()))
    return most


def assert_within_the_limits(frames):
    assert max(sum(frame.matrix) for frame in frames) <= FIRMWARE_LIMIT
    assert most_leds_flashing(frame[:2] for frame in frames) < SIDE**2 // 6


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.sweep(one_in=8)
def test_a_whole_game_keeps_to_the_flash_limit_and_the_current_budget(switch_on, game, seed):
    box = switch_on(seed=seed)
    frames = filmed(box)
    watch_a_game(box, game, load(game).seats[-1] if seed == 1 else 4, seed, steps=400)
    assert box.screen == "over" or game == "cards"
    assert_within_the_limits(frames)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(one_in=8)
def test_so_does_a_table_that_mashes_every_button(box, game):
    rng, frames = random.Random(1), filmed(box.start(game))
    for _ in range(1200):
        box.tap(rng.choice(["a", "a", "a", "b", "up", "down", "left", "right"]))
    assert_within_the_limits(frames)


def test_so_do_the_attract_mode_and_the_list_of_games(box):
    frames = filmed(box)
    box.wait(200).press("a", "a")
    assert {"attract", "games"} <= {frame.screen for frame in frames}
    for _ in range(40):
        box.tap("down")
    assert_within_the_limits(frames)


def test_the_compositor_tames_a_picture_that_strobes_at_full_power():
    glare = [Light(block(0, 0, SIDE, SIDE), [WHITE])]
    strobe = Timeline([Clip(3, lambda seconds: glare if round(seconds * 30) % 2 else [])])
    compositor, times = Compositor(), [n / 30 + 0.001 for n in range(90)]
    drawn = [(at, bytes([48 * (n % 2)] * 768)) for n, at in enumerate(times)]
    shown = [(at, compositor.compose(strobe, at, at, at)[0]) for at in times]
    assert most_leds_flashing(drawn) == SIDE**2
    assert most_leds_flashing(shown) == 0
    assert FIRMWARE_LIMIT * 0.9 < max(sum(frame) for _, frame in shown) <= FIRMWARE_LIMIT


def test_a_brighter_box_still_keeps_within_the_current():
    glare = Timeline(rest=[Light(block(0, 0, SIDE, SIDE), [WHITE])])
    assert 2 * sum(Compositor().compose(glare, 0, 0, 0, brightness=200)[0]) <= FIRMWARE_LIMIT


def shuffle_the_hidden_cards(box, rng):
    dealer = box.match.runner.dealer
    for deck in dealer.decks.values():
        hidden = [*deck.places.values(), *deck.pile]
        rng.shuffle(hidden)
        deck.places, deck.pile = (
            dict(zip(deck.places, hidden, strict=False)),
            hidden[len(deck.places) :],
        )


@pytest.mark.parametrize("settings", [PLAIN, NO_MATRIX], ids=["matrix", "oled alone"])
@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.sweep(one_in=8)
def test_nothing_betrays_a_card_or_a_die_before_it_is_revealed(
    switch_on, tmp_path, monkeypatch, game, settings
):
    """At step after step, two boxes that differ only in their secrets are given the same answer."""
    settings = settings._replace(
        games={"quiz": {"answering": "turns"}}
    )  # only then is a card turned
    box, rng, surprises = switch_on(settings=settings).start(game), random.Random(1), 0
    dice = Luck.dice

    def up_to_the_reveal(number, answer, tampered):
        """What is seen and heard until the build-up is over, and what comes after it."""
        shutil.copytree(box.folder, folder := tmp_path / f"twin{number}{tampered}")
        twin = SimBox(folder, settings=settings).press("a").read_on().wait(1)
        question, sim, before, after = twin.match.question, twin.sim, [], []

        def note(twin, press):
            secret = twin.match.question is question or twin.screen in BUILD_UP
            shown = sim.clock.time, sim.matrix.frame, sim.oled.frame, sim.buzzer.take_played()
            (before if secret and not after else after).append((twin.screen, *shown))

        twin.watcher = note
        with monkeypatch.context() as patch:
            if tampered:
                shuffle_the_hidden_cards(twin, rng)
                patch.setattr(Luck, "dice", lambda luck, n: [7 - face for face in dice(luck, n)])
            twin.give(answer)
        twin.close()
        return before, after

    for number in range(24):
        if box.screen == "over":
            break
        if not box.match.prompt.options:
            box.press("a").read_on()
            continue
        answer = box.match.bot_answer()
        before, after = up_to_the_reveal(number, answer, False)
        other_before, other_after = up_to_the_reveal(number, answer, True)
        assert before == other_before, (number, answer)
        surprises += any(screen in BUILD_UP for screen, *_ in before) and after != other_after
        box.answer(answer)
    assert surprises >= 3 or game not in ANIMATED


@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.sweep(taking="deal")
def test_the_build_ups_of_a_typical_turn_take_at_most_two_seconds(switch_on, game):
    waits = []
    for seed in range(4):
        box = switch_on(seed=seed).start(game)
        frames = filmed(box)
        while box.screen != "over":
            turn, match = box.match.state.turns, box.match
            while box.screen != "over" and match.state.turns == turn:
                box.answer(match.bot_answer()) if match.prompt.options else box.press("a").read_on()
            # Counting to three and reading are no animations: they time what the players do.
            watched = (
                b.at - a.at
                for a, b in pairwise(frames)
                if a.passing and a.screen not in ("count", "news")
            )
            waits.append(sum(watched))
            frames.clear()
    assert median(waits) <= 2
    assert median(waits) > 0.3 or game not in ANIMATED


@pytest.mark.parametrize("game", GAMES)
def test_a_resting_screen_does_no_work_but_its_blink(box, game):
    box.start(game)
    for _ in range(30):
        if isinstance(box.box.showing.screen, Board):
            break
        box.press("a")
    assert box.waits
    frames = filmed(box.wait(25))
    drawn = box.box.display.canvas
    box.script.wait(60)
    assert len(frames) <= 4 * 60 + 2
    assert box.box.display.canvas is drawn


def test_what_moves_does_so_at_thirty_frames_a_second(box):
    frames = filmed(box.start("deal"))
    box.press("a")
    moving = [frame.at for frame in frames if frame.screen == "flip"]
    assert len(moving) >= 10
    assert max(later - earlier for earlier, later in pairwise(moving)) < 1 / 30 + 0.001


def test_a_box_with_no_matrix_shows_the_picture_on_its_oled(switch_on):
    box = switch_on(settings=NO_MATRIX).start("deal")
    frames = filmed(box)
    box.press("a")
    assert len({frame.oled for frame in frames if frame.screen == "picture"}) > 1


def test_the_attract_mode_shows_pictures_and_scrolls_the_venues_name(switch_on):
    def lights(name):
        box = switch_on(settings=PLAIN._replace(venue=PLAIN.venue._replace(name=name)))
        frames = filmed(box.wait(119))
        box.script.wait(20)
        return {frame.matrix for frame in frames if frame.screen == "attract"}

    owl, pug = lights("The Owl"), lights("The Pug")
    assert len(owl & pug) > 30
    assert len(owl - pug) > 10
