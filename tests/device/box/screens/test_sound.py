"""The buzzer: where a piezo is loud, and in step with the pictures."""

from itertools import pairwise
from typing import get_args

import pytest

from device.box.drawing import sound
from device.engine.messages import Sound
from device.games.deal import text
from device.games.deal.screens import CATEGORY_SECONDS


def listened_to(box):
    """Each tune, with its time, its screen and the matrix's picture just after it began."""
    heard, tunes = [], []
    box.sim.buzzer.play = tunes.append

    def note(box, press):
        while tunes:
            heard.append((box.sim.clock.time, box.screen, box.sim.matrix.frame, tunes.pop()))

    box.watcher = note
    return heard


def test_every_sound_that_a_game_can_ask_for_has_a_tune_of_its_own():
    tunes = [sound.tune(name) for name in get_args(Sound) if name]
    assert all(tunes)
    assert len(set(tunes)) == len(tunes)


@pytest.mark.parametrize("game", ["deal", "dungeon", "cards"])
@pytest.mark.sweep(taking="deal")
def test_every_tone_of_a_game_is_where_a_piezo_is_loud(box, game):
    heard = listened_to(box)
    box.start(game).play_out()
    pitches = {hertz for *_, tones in heard for hertz, _ in tones if hertz}
    assert len(pitches) > 8
    assert 2000 <= min(pitches) <= max(pitches) <= 4000


def test_dice_slow_down_with_the_rattle_in_step(box):
    heard = listened_to(box.start("tally").press("right", "right", "a"))
    box.press("a")
    rolling = [each for each in heard if each[1] == "roll"]
    lengths = [sum(milliseconds for _, milliseconds in tones) for *_, tones in rolling]
    assert len(lengths) >= 3
    assert lengths == sorted(lengths)
    assert [round(1000 * (b[0] - a[0])) for a, b in pairwise(rolling)] == lengths[:-1]
    assert all(a[2] != b[2] for a, b in pairwise(rolling))


def test_the_categories_timer_is_seen_and_heard_and_chooses_nothing(box):
    box.start("deal", Cards="real").answer(1)
    heard = listened_to(box)
    box.answer("categories")
    question, full = box.match.question, box.sim.oled.frame
    assert text.IN_TURN() in box.text
    box.wait(CATEGORY_SECONDS + 60)
    timer = [each for each in heard if each[1] == "loser"]
    ticks = [each for each in timer if list(each[3]) == list(sound.tune("tick"))]
    assert len(ticks) == CATEGORY_SECONDS
    assert len({matrix for _, _, matrix, _ in ticks}) > CATEGORY_SECONDS * 0.8
    assert list(timer[-1][3]) == list(sound.tune("stop"))
    assert box.sim.oled.frame != full
    assert box.match.question is question
