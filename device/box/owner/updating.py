"""Shows how far the updater has come, and says how it ended."""

from pathlib import Path

from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.matrix import moments
from device.box.matrix.timeline import Timeline
from device.box.screens.screen import Flow, Reply, Screen, show
from device.box.text import FAULTS
from device.language import lines
from device.session.view import Words
from device.updates import text
from device.updates.progress import UNDER_WAY, Progress, Stage, published
from hal.parts import Button

DOING = {Stage.CHECKING: text.CHECKING, Stage.COPYING: text.COPYING, Stage.TRYING: text.TRYING}
CAUSES = {
    Stage.CUT_SHORT: text.CUT_SHORT,
    Stage.DAMAGED: text.DAMAGED,
    Stage.NO_UPDATE: text.NO_UPDATE,
    Stage.TOO_NEW: text.TOO_NEW,
    Stage.TOO_OLD: text.TOO_OLD,
    Stage.TOO_LARGE: text.TOO_LARGE,
    Stage.LEADS_OUTSIDE: text.LEADS_OUTSIDE,
    Stage.CANNOT_WRITE: text.CANNOT_WRITE,
    Stage.DID_NOT_RUN: text.DID_NOT_RUN,
    Stage.LOST_A_PART: text.LOST_A_PART,
    Stage.INTERRUPTED: text.INTERRUPTED,
    Stage.INTERRUPTED_TWICE: text.INTERRUPTED_TWICE,
}
PARTS = {"OLED": "oled", "button panel": "buttons", "buzzer": "buzzer", "matrix": "matrix"}
BAR_TOP, BAR_HEIGHT = 44, 12


class Updating(Screen[None]):
    """A bar that fills. It takes no answers, since a trial's saves are thrown away."""

    name, passing, seconds = "updating", True, 0.5

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def press(self, button: Button) -> Reply:
        return Reply.USED

    def expire(self) -> None:
        return None

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        title, doing = map(canvas.viewer.word, (text.UPDATE, DOING[self._progress.stage]))
        canvas.centred(6, title, largest(title, WIDTH, BOLD, PLAIN, SMALL))
        canvas.centred(27, doing, largest(doing, WIDTH, PLAIN, SMALL))
        canvas.outline(0, BAR_TOP, WIDTH, BAR_HEIGHT)
        canvas.fill(2, BAR_TOP + 2, (WIDTH - 4) * self._progress.percent // 100, BAR_HEIGHT - 4)

    def timeline(self) -> Timeline:
        return Timeline((), moments.emblem("common/wait"))


def follow(file: Path) -> Flow[None]:
    """Until the updater stops this box, or has itself gone."""
    while (progress := published(file)) and progress.stage in UNDER_WAY:
        yield from show(Updating(progress))


def outcome(progress: Progress) -> Words:
    if progress.stage is Stage.UPDATED:
        return Words(text.UPDATE(), text.UPDATED(version=progress.detail), "common/logo")
    part = FAULTS[PARTS[progress.detail]]() if progress.detail in PARTS else progress.detail
    cause = CAUSES[progress.stage](part=part)
    return Words(text.UPDATE(), lines(cause, text.NOTHING_CHANGED()), "common/warning")
