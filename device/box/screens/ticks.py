"""A list of players, any of whom can be ticked."""

from functools import partial

from device.box.matrix import moments, seats
from device.box.matrix.timeline import Timeline
from device.box.screens import text
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Chosen, Reply
from device.engine.scenes import Ticks
from device.session.backdrop import Backdrop
from hal.parts import Button


class TickList(Menu[int]):
    """A ticks and steps on, so each name takes one press. The choice has a bit for each."""

    def __init__(self, name: str, scene: Ticks, backdrop: Backdrop) -> None:
        self._scene, self._bits = scene, 0
        rows = [
            Row(player.name, n, scene.note_of(n), ticked=partial(self._is_ticked, n))
            for n, player in enumerate(scene.players)
        ]
        heading = Heading(scene.title, scene.text, scene.picture)
        super().__init__(name, heading, [*rows, Row(text.DONE, -1)], backdrop)

    def _is_ticked(self, n: int) -> bool:
        return bool(self._bits >> n & 1)

    def _move_to(self, index: int) -> None:
        super()._move_to(index)
        if self._row.ticked:
            self.hint = text.UNTICK if self._row.ticked() else text.TICK
        else:
            self.hint = text.DONE

    def press(self, button: Button) -> Chosen[int] | Reply:
        if button is not Button.A:
            return super().press(button)
        if self._row.ticked:
            self._bits ^= 1 << self._cursor
            self._move_to(self._cursor + 1)
        elif self._bits.bit_count() >= self._scene.least:
            return Chosen(self._bits)
        else:
            self.remark = text.TICK_AT_LEAST(count=self._scene.least)
            self._move_to(next(n for n in range(len(self._rows)) if not self._is_ticked(n)))
        self.guarded = frozenset({Button.A})  # a double tap would tick the next name too
        return Reply.STEPPED_ON

    def timeline(self) -> Timeline:
        scene, backdrop = self._scene, self._backdrop
        ticked = [player for n, player in enumerate(scene.players) if self._is_ticked(n)]
        middle = [moments.still(scene.picture, backdrop, None)] if scene.picture else backdrop.board
        return Timeline(rest=[*seats.ring(backdrop, ticked), *middle])
