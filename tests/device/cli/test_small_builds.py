"""The pocket build and a four-button box on the real drivers, over models of the chips."""

import pytest

from device.games import GAMES, load
from hal.packing import pack
from hal.parts import Button
from hal.sim.parts import VirtualClock
from tests.models.rig import Rig, until
from tests.support.box import FOUR_BUTTONS, POCKET, SimBox

ROUND_THE_OTHER_WAY = 180


class WiredBox(SimBox):
    """Each press comes through a pin and the driver, and each frame goes to the chip."""

    def __init__(self, folder, settings, rig, clock):
        self.rig, self._clock = rig, clock
        super().__init__(folder, settings=settings, lit=False)
        self.script.tap = self._close_the_switch

    def parts(self):
        """Waiting stays simulated, since that is what moves the time on."""
        return self.rig.hardware._replace(clock=self.sim.clock, buttons=self.sim.buttons)

    def _close_the_switch(self, switch):
        self._clock.time = self.sim.clock.time
        self.rig.press(switch)
        self.box.handle(until(lambda: self.rig.hardware.buttons.wait(0), "the press"))
        self.rig.settle()
        picture = self.box.display.canvas.image
        if self.settings is POCKET:
            picture = picture.rotate(ROUND_THE_OTHER_WAY)
        assert self.rig.oled_frame() == pack(picture)
        self.script.wait(0.1)


@pytest.fixture
def wired(tmp_path, request):
    settings, clock = request.param, VirtualClock()
    with Rig(settings.hardware, pico=False, clock=clock) as rig:
        box = WiredBox(tmp_path, settings, rig, clock)
        yield box
        box.close()


def finish(match):
    """Tally goes on until somebody ends it."""
    return "finish" if match.state.turns > 1 else "next"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wired", [POCKET, FOUR_BUTTONS], ids=["pocket", "four"], indirect=True)
@pytest.mark.sweep
def test_each_game_is_played_to_its_end_through_the_real_drivers(wired, game):
    wired.start(game, load(game).seats[0]).play_out(finish if game == "tally" else None)
    assert wired.match.state.over
    assert wired.box.health._faults.counts() == {}


@pytest.mark.parametrize("wired", [POCKET], ids=["pocket"], indirect=True)
def test_the_hats_joystick_presses_a_and_no_pin_is_claimed_for_a_buzzer(wired):
    wired.wait(1).script.tap("second_a")
    assert wired.screen == "games"
    assert set(wired.rig.switches.claimed) == {6, 19, 5, 26, 13, 21, 20, 16}
    assert not wired.rig.pins.pins
    assert wired.box.buttons == list(Button)
