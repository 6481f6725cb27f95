"""What the box shows of an update."""

import pytest

from device.box.drawing.canvas import Canvas
from device.box.loop import Box
from device.box.owner import updating
from device.cli.pi import heed_the_updater
from device.cli.script import Script
from device.files.settings.model import Settings
from device.language import Viewer
from device.language.catalogue import Catalogue
from device.store.store import Store
from device.updates import trial
from device.updates.progress import UNDER_WAY, Progress, Stage, publish
from hal.parts import Button
from hal.sim.parts import SimHardware


@pytest.fixture
def file(tmp_path):
    return tmp_path / "progress"


@pytest.fixture
def switch_on(tmp_path, file):
    def started():
        box = Box(sim.hardware, store, Settings())
        heed_the_updater(box, file)
        (script := Script(box, sim)).switch_on(None, None)
        return box, script

    sim = SimHardware()
    with Store.open(tmp_path / "saves") as store:
        yield started


def words(box):
    return " ".join(box.display.canvas.texts)


def test_the_bar_follows_the_updater_takes_no_press_and_goes_when_it_does(switch_on, file):
    publish(file, Progress(Stage.CHECKING))
    box, script = switch_on()
    for button in Button:
        script.tap(button)
        script.wait(0.45)
    assert words(box) == "Update Checking the file"
    publish(file, Progress(Stage.COPYING, 50))
    script.wait(1)
    row = [box.display.canvas.image.getpixel((x, updating.BAR_TOP + 5)) for x in range(2, 126)]
    assert (words(box), sum(map(bool, row))) == ("Update Copying", 62)
    file.unlink()
    script.wait(1)
    assert box.showing.screen.name != "updating"


def test_the_box_begins_by_saying_how_the_update_ended(switch_on, file):
    publish(file, Progress(Stage.LOST_A_PART, detail="matrix"))
    assert "failed in the new version: Lights. Nothing was changed." in words(switch_on()[0])


def test_every_stage_and_part_has_words():
    assert {*updating.DOING, *updating.CAUSES, Stage.UPDATED} == set(Stage)
    assert (tuple(updating.DOING), set(updating.PARTS)) == (UNDER_WAY, trial.PARTS)


@pytest.mark.parametrize("report", ["", "polishing\n5\n", "copying\nhalf\n"])
def test_a_report_that_it_cannot_read_does_not_hold_the_box_up(switch_on, file, report):
    file.write_text(report)
    assert "Update" not in words(switch_on()[0])


def test_a_long_translation_of_the_title_gets_smaller_letters_and_is_not_cut():
    long = "Het toestel bijwerken"
    dutch = Catalogue(f'msgid "Update"\nmsgstr "{long}"')
    updating.Updating(Progress(Stage.COPYING)).draw(canvas := Canvas(Viewer(language=dutch)), 0)
    assert canvas.texts[0] == long
