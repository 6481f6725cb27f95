from threading import Event

from hal.config import HardwareConfig, Pins
from hal.parts import Button
from tests.models.rig import Rig, until


def test_a_pin_that_stops_reading_costs_one_button_until_it_reads_again(capsys):
    def fail():
        raise RuntimeError("bad read")

    with Rig(pico=False) as rig:
        buttons, pin = rig.hardware.buttons, rig.pins.pin(Pins().a)
        pin._get_state = fail
        until(lambda: not buttons.working)
        rig.drain()
        rig.press(Button.B)
        assert until(lambda: buttons.wait(0)).button is Button.B
        del pin._get_state
        until(lambda: buttons.working)
        rig.press(Button.A)
        assert (until(lambda: buttons.wait(0)).button, buttons.faults) == (Button.A, 1)
    assert capsys.readouterr().err.count("A on GPIO17: bad read") == 1


def test_a_pin_that_cannot_be_had_costs_one_button_and_is_named(capsys):
    with Rig(HardwareConfig(Pins(up=99)), pico=False) as rig:
        assert not rig.hardware.buttons.working
        assert "UP on GPIO99" in capsys.readouterr().err
        rig.press(Button.MENU)
        assert rig.hardware.buttons.wait(1).button is Button.MENU


def test_pins_that_come_late_are_waited_for_while_the_screen_works():
    permitted = Event()

    def pin_factory():
        if not permitted.is_set():
            raise PermissionError("/dev/gpiochip0")
        return rig.pins

    rig = Rig(pico=False, pin_factory=pin_factory)
    with rig:
        _, buttons, oled, _, buzzer = rig.hardware
        until(lambda: not buzzer.working)
        assert (buttons.working, oled.working) == (False, True)
        buzzer.play([(440, 1)])
        permitted.set()
        until(lambda: buttons.working and buzzer.working and buttons.idle and buzzer.idle)
        rig.drain()
        rig.press(Button.A)
        assert buttons.wait(1).button is Button.A
        assert rig.sounds == []
