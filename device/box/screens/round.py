"""The box during a round: what is asked, who has yet to answer, and how long they have."""

from collections.abc import Callable
from math import ceil

from device.box import teams_text
from device.box.drawing import sound
from device.box.drawing.canvas import Canvas
from device.box.drawing.font import SMALL
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.hints import BADGE, REMARK_WIDTH, Hints, draw_hints
from device.box.screens.menu import Heading, Menu
from device.box.screens.message import painters
from device.box.screens.quickfire import LAST_SECONDS, arrows_or_picture, to_point_at
from device.box.screens.rows import Row
from device.box.screens.screen import TOO_LATE, Chosen, Flow, Reply, Screen, show, visit
from device.engine.state import MAX_SEATS
from device.language import Viewer, listed
from device.session.backdrop import Backdrop
from device.session.view import RoundSoFar
from hal.parts import Button

A_PAGE = 10
"""Seconds. Words that take several pages go round, since A is for something else."""
TIMES_THROUGH = 10


class Waiting(Screen[None]):
    """A seat's light goes out as its answer comes in."""

    passing = True
    is_open: Callable[[], bool] = staticmethod(bool)
    """Whether the question is still open, so that this screen gave way only to count an answer."""

    def __init__(self, name: str, round: RoundSoFar, backdrop: Backdrop, viewer: Viewer) -> None:
        self.name, self._round, self.starts_at = name, round, round.gone
        words, [shown] = round.shown.words, round.shown.messages
        middle: Layers = [*backdrop.board, *shown.lights]
        if backdrop.has_teams and round.answered:
            self.guard = 0  # or a stream of answers would keep the host's A from counting
        self._hint = teams_text.CLOSE if backdrop.has_teams else text.HURRY
        if shown.arrows:
            # A host may be reading the question out from here.
            first = 0 if backdrop.has_teams else -1
            self._sheets = to_point_at(words, shown.arrows, viewer)[first:]
            middle = arrows_or_picture(len(shown.arrows), shown.picture, backdrop)
        else:
            self._sheets = painters(words)
            middle = [moments.still(shown.picture, backdrop, None)] if shown.picture else middle
        lights = [*seats.only_these(backdrop, round.waiting), *middle]
        clips = [
            Clip(
                1,
                [moments.timer(left, round.seconds), *lights],
                sound.tune("count" if left <= LAST_SECONDS else ""),
            )
            for left in range(round.seconds, 0, -1)
        ]
        if not clips and self._sheets[1:]:
            clips = [Clip(A_PAGE, lights)] * len(self._sheets) * TIMES_THROUGH
        self._timeline = Timeline(clips, lights)

    @property
    def guard_afterwards(self) -> float:  # type: ignore[override]
        return 0 if self.is_open() else TOO_LATE

    def press(self, button: Button) -> Chosen[None] | Reply:
        return Chosen(None) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        round, word = self._round, canvas.viewer.word
        self._sheets[int(elapsed / A_PAGE) % len(self._sheets)](canvas, elapsed)
        # Bare seconds would run into the count beside them, and read as one number.
        minutes, seconds = divmod(max(0, ceil(round.seconds - elapsed)), 60)
        left = f"{minutes}:{seconds:02}  " if round.seconds else ""
        count = text.TO_ANSWER(count=len(round.waiting))
        remark = left + word(_whom_it_waits_for(round))
        if SMALL.width(remark) + SMALL.width(word(self._hint)) + BADGE > REMARK_WIDTH:
            remark = left + word(count)
        draw_hints(canvas, Hints(self._hint, remark=remark))

    def timeline(self) -> Timeline:
        return self._timeline


def wait_for_the_phones(
    name: str, round: RoundSoFar, backdrop: Backdrop, viewer: Viewer, is_open: Callable[[], bool]
) -> Flow[bool]:
    """Returns whether the table would rather go on without them. A stray press must not say so."""
    waiting = Waiting(name, round, backdrop, viewer)
    if backdrop.has_teams:
        waiting.is_open = is_open
    yield from show(waiting)
    rows = [Row(text.KEEP_WAITING, False), Row(text.ANSWER_HERE, True)]
    title = _whom_it_waits_for(round)
    if backdrop.has_teams:
        rows[1] = Row(teams_text.CLOSE_THE_QUESTION, True)
        title = text.TO_ANSWER(count=len(round.waiting)) if round.waiting[1:] else title
    heading = Heading(title, picture="common/wait")
    # With a clock, waiting ends by itself.
    menu = Menu("waiting", heading, rows, backdrop, start=0 if round.seconds else 1)
    menu.guard_afterwards = TOO_LATE * backdrop.has_teams
    return bool((yield from visit(show(menu), keeps_menu=True)))


def _whom_it_waits_for(round: RoundSoFar) -> str:
    if len(round.waiting) > MAX_SEATS:
        return text.TO_ANSWER(count=len(round.waiting))
    return text.WAITING_FOR(names=listed(player.name for player in round.waiting))
