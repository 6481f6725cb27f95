"""Runs the flows: a stack of them, with one screen on show, and B to go back."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from device.box.screens import text
from device.box.screens.hints import Hints
from device.box.screens.screen import GUARD, Chosen, Destination, Flow, Reply, Screen, Visit
from device.language import Extra, Viewer
from hal.parts import Button, Clock, Press

ONE_B_TOO_MANY = 1.5
"""After B or MENU has been used to get out of a menu, B undoes nothing for this many seconds."""


@dataclass(eq=False)
class Showing:
    """A screen, and the times that matter to it."""

    screen: Screen[Any]
    since: float
    guard_ends: float
    stirred: float
    """Blinking starts again from lit at each press, so a moving cursor is always in view."""

    @property
    def expires(self) -> float:
        return self.since + self.screen.seconds


@dataclass
class Level:
    """One flow on the stack."""

    visit: Visit
    covers: Showing | None = None
    """A menu or the news covers a screen, which comes back unanswered afterwards."""


class Navigator:
    """Hands each press to the screen, and each choice to the flow that showed it."""

    showing: Showing

    def __init__(self, clock: Clock, viewer: Callable[[], Viewer]) -> None:
        self._clock, self._viewer = clock, viewer
        self._stack: list[Level] = []
        self._backed_out_at = self._guarded_until = -inf

    def start(self, flow: Flow[Any]) -> None:
        """Drop whatever was running."""
        self._close_from(0)
        self._stack.append(Level(Visit(flow, back="")))
        self._resume(None)

    def press(self, press: Press) -> None:
        showing, visit, button = self.showing, self._stack[-1].visit, press.button
        showing.screen.shown_for = self._clock.now() - showing.since
        if press.held:
            self._follow(showing.screen.hold(button))
            return
        one_too_many = press.at < self._backed_out_at + ONE_B_TOO_MANY
        backs_out = button is Button.MENU or (
            button is Button.B and (one_too_many or not visit.undoes)
        )
        self._backed_out_at = press.at if backs_out else -inf
        if press.at < showing.guard_ends and button in showing.screen.guarded:
            return
        if button is Button.B and one_too_many and showing.screen.undoes:
            return
        showing.stirred, showing.screen.remark = self._clock.now(), ""
        reply = showing.screen.press(button)
        if reply is not Reply.IGNORED:
            self._follow(reply)
        elif button is Button.B and visit.menu and self._b_opens_the_menu(visit):
            self.interrupt(visit.menu())
        elif button is Button.B and visit.back and not (visit.undoes and one_too_many):
            self._leave(len(self._stack) - 1)
        elif button is Button.MENU and visit.menu:
            self.interrupt(visit.menu())

    def type(self, letters: str) -> None:
        for letter in letters:
            self._follow(self.showing.screen.type(letter))

    def pass_time(self) -> None:
        if self._clock.now() >= self.showing.expires:
            self._resume(self.showing.screen.expire())

    def drop_the_outdated(self) -> None:
        """A screen whose match has moved on gives way, once no menu covers it."""
        for depth, level in reversed(list(enumerate(self._stack))):
            if level.covers:
                return
            if level.visit.is_outdated and level.visit.is_outdated():
                until = self._clock.now() + self.showing.screen.guard_afterwards
                self._guarded_until = max(self._guarded_until, until)
                self._leave(depth, Destination.SAME_PLACE)
                return

    def interrupt(self, flow: Flow[Any]) -> None:
        """Run a flow over the screen, which comes back when that ends."""
        self._stack.append(Level(Visit(flow, text.BACK), covers=self.showing))
        self._resume(None)

    def wake(self) -> None:
        """After the box has been left alone, the owner's menu is closed, and time starts again."""
        private = [depth for depth, level in enumerate(self._stack) if level.visit.private]
        if private:
            self._leave(private[0])
        else:
            self._show_again(self.showing)

    @property
    def takes_news(self) -> bool:
        return self._stack[-1].visit.takes_news

    @property
    def is_covered(self) -> bool:
        """A menu, or a question of the box's own, hides what the flows beneath it show."""
        return any(level.covers for level in self._stack)

    @property
    def is_private(self) -> bool:
        return any(level.visit.private for level in self._stack)

    def hints(self) -> Hints:
        screen, visit = self.showing.screen, self._stack[-1].visit
        if screen.passing:
            return Hints()
        back = text.MENU if self._b_opens_the_menu(visit) else visit.back
        menu = bool(visit.menu) and self._viewer().has(Extra.MENU)
        return Hints(
            screen.hint, screen.back_hint or back, menu, screen.remark, screen.hint_comes_first
        )

    def _b_opens_the_menu(self, visit: Visit) -> bool:
        """With no MENU button, B does so wherever it leads back to nothing. Undo is then a row."""
        has_its_own = self._viewer().has(Extra.MENU)
        return bool(visit.menu) and not has_its_own and (visit.undoes or not visit.back)

    def _follow(self, reply: Chosen[Any] | Reply) -> None:
        if isinstance(reply, Chosen):
            self._resume(reply.value)
        elif reply is Reply.RESTARTED:
            self.showing.since = self._clock.now()
        elif reply is Reply.STEPPED_ON:
            self.showing.guard_ends = self._clock.now() + GUARD

    def _close_from(self, depth: int) -> None:
        while len(self._stack) > depth:
            self._stack.pop().visit.flow.close()

    def _leave(self, depth: int, result: object = None) -> None:
        """End the flow at this depth, and all above it."""
        covered = self._stack[depth].covers
        self._close_from(depth)
        if covered:
            self._show_again(covered)
        else:
            self._resume(result)

    def _resume(self, value: object) -> None:
        """Run the top flow to its next screen. A flow that raises does so into the one beneath."""
        error: Exception | None = None
        while True:
            level = self._stack[-1]
            try:
                step = level.visit.flow.throw(error) if error else level.visit.flow.send(value)
            except StopIteration as end:
                value, error = end.value, None
                stops = [n for n, each in enumerate(self._stack) if _stops_at(each, value)]
                self._close_from(stops[-1] if stops else len(self._stack) - 1)
                if level.covers and not stops:
                    self._show_again(level.covers)
                    return
            except Exception as raised:
                self._stack.pop()
                if not self._stack:
                    raise
                error = raised
            else:
                value, error = None, None
                if isinstance(step, Screen):
                    self._show(step)
                    return
                if isinstance(step, Visit):
                    kept = step._replace(menu=level.visit.menu) if step.keeps_menu else step
                    self._stack.append(Level(kept))
                else:
                    value = self._viewer()

    def _show(self, screen: Screen[Any]) -> None:
        screen.show_to(self._viewer())
        now = self._clock.now()
        guard_ends = max(now + screen.guard, self._guarded_until)
        self.showing = Showing(screen, now - screen.starts_at, guard_ends, now)

    def _show_again(self, showing: Showing) -> None:
        now = self._clock.now()
        self.showing = showing
        showing.guard_ends, showing.stirred = now + max(GUARD, showing.screen.guard), now
        if showing.screen.seconds < inf:
            showing.since = now


def _stops_at(level: Level, result: object) -> bool:
    return isinstance(result, Destination) and result in level.visit.stops
