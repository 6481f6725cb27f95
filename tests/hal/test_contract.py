"""What the game loop relies on, asked of the simulator and of the real drivers alike."""

from contextlib import contextmanager
from random import Random
from threading import Thread

import pytest

from hal.config import DisplayConfig, MatrixConfig, SoundConfig
from hal.gestures import SETTLE
from hal.parts import BLANK_MATRIX, BLANK_OLED, Button
from hal.sim.parts import SimHardware
from tests.models.rig import Rig, until

SCREENS = [Random(seed).randbytes(1024) for seed in range(20)]
PICTURES = [bytes(level & 31 for level in screen[:768]) for screen in SCREENS]


class Simulated:
    """The simulator's parts, as the contract works them."""

    def __init__(self):
        self.sim = SimHardware()
        self.hardware = self.sim.hardware

    def hold(self, button):
        self.sim.buttons.edge(button, True)

    def press(self, button):
        for step in range(10):
            self.sim.buttons.edge(button, step % 2 == 0, step / 10_000)
        self.sim.clock.time += 2 * SETTLE

    def screen(self):
        return BLANK_OLED if self.sim.oled.asleep else self.sim.oled.frame

    def picture(self):
        return self.sim.matrix.frame

    def pitches(self):
        return [hertz for hertz, _ in self.sim.buzzer.take_played()]


class Real:
    """The real drivers over the models, as the contract works them."""

    def __init__(self, rig):
        self.rig, self.hardware = rig, rig.hardware
        self.hold, self.press = rig.hold, rig.press

    def screen(self):
        until(lambda: self.hardware.oled.idle)
        return self.rig.chip.glass()

    def picture(self):
        self.rig.settle()
        return self.rig.led_frame()

    def pitches(self):
        until(lambda: self.hardware.buzzer.idle)
        return [hertz for hertz, _ in self.rig.sounds]


@contextmanager
def opened(kind, pico):
    if kind == "simulated":
        yield Simulated()
    else:
        with Rig(pico=pico) as rig:
            yield Real(rig)


@pytest.fixture(params=["simulated", "real"])
def box(request):
    with opened(request.param, pico=False) as box:
        yield box


@pytest.fixture(params=["simulated", "real"])
def whole_box(request):
    with opened(request.param, pico=True) as box:
        yield box


def test_a_sound_box_reports_every_part_working_and_no_faults(whole_box):
    assert [(part.working, part.faults) for part in whole_box.hardware[1:]] == [(True, 0)] * 4


def test_presses_are_queued_in_order_and_none_is_lost_or_doubled(box):
    order = [*Button, Button.A, Button.A]
    for button in order:
        box.press(button)
    taken = list(iter(lambda: box.hardware.buttons.wait(0), None))
    assert [(press.button, press.held) for press in taken] == [(button, False) for button in order]
    assert taken[0].at < taken[-1].at <= box.hardware.clock.now()


def test_a_wait_with_no_press_lasts_its_timeout(box):
    start = box.hardware.clock.now()
    assert box.hardware.buttons.wait(0.03) is None
    assert box.hardware.clock.now() >= start + 0.03


def test_an_interrupt_from_another_thread_ends_one_wait(box):
    clock, buttons = box.hardware[:2]
    thread = Thread(target=buttons.interrupt)
    thread.start()
    thread.join()
    start = clock.now()
    assert buttons.wait(30) is None
    assert clock.now() < start + 30
    box.press(Button.A)
    assert buttons.wait(30).button is Button.A


def test_an_arrow_kept_down_repeats(box):
    box.hold(Button.LEFT)
    assert [box.hardware.buttons.wait(5).button for _ in range(2)] == [Button.LEFT] * 2


def test_the_latest_screen_wins(box):
    for screen in SCREENS:
        box.hardware.oled.show(screen)
    assert box.screen() == SCREENS[-1]


def test_a_sleeping_screen_is_dark_and_wakes_with_the_latest_frame(box):
    oled = box.hardware.oled
    oled.show(SCREENS[0])
    oled.sleep(True)
    oled.show(SCREENS[1])
    oled.configure(DisplayConfig(contrast=10))
    assert box.screen() == BLANK_OLED
    oled.sleep(False)
    assert box.screen() == SCREENS[1]


def test_the_latest_picture_wins(whole_box):
    for picture in PICTURES:
        whole_box.hardware.matrix.show(picture)
    assert whole_box.picture() == PICTURES[-1]


def test_a_matrix_switched_off_is_dark_and_not_working_until_switched_on(whole_box):
    matrix = whole_box.hardware.matrix
    matrix.show(PICTURES[0])
    assert whole_box.picture() == PICTURES[0]
    matrix.configure(MatrixConfig(enabled=False))
    matrix.show(PICTURES[1])
    assert not matrix.working
    until(lambda: whole_box.picture() == BLANK_MATRIX)
    matrix.configure(MatrixConfig())
    matrix.show(PICTURES[2])
    assert whole_box.picture() == PICTURES[2]
    assert (matrix.working, matrix.faults) == (True, 0)


def test_tunes_queue_behind_each_other_and_a_rest_is_silent(box):
    box.hardware.buzzer.play([(440, 5), (0, 5), (440, 5)])
    box.hardware.buzzer.play([(2093, 5)])
    assert box.pitches() == [440, 440, 2093]


def test_volume_zero_is_silent(box):
    box.hardware.buzzer.configure(SoundConfig(volume=0))
    box.hardware.buzzer.play([(440, 5)])
    assert box.pitches() == []


def test_closing_twice_leaves_both_displays_dark(whole_box):
    hardware = whole_box.hardware
    hardware.oled.show(SCREENS[0])
    hardware.matrix.show(PICTURES[0])
    assert (whole_box.screen(), whole_box.picture()) == (SCREENS[0], PICTURES[0])
    hardware.close()
    hardware.close()
    assert whole_box.screen() == BLANK_OLED
    until(lambda: whole_box.picture() == BLANK_MATRIX)
