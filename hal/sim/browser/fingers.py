"""What comes in from the pages: fingers on buttons, turned into contact edges."""

import time
from math import inf
from threading import Lock, Timer

from hal.gestures import SETTLE
from hal.parts import Button
from hal.sim.browser.buttons import EdgeButtons

LEASE = 1.2
"""A page silent this long has let go. Shorter than a hold, so a frozen tab triggers none."""


class Fingers:
    """A button is down while any page holds it. A page is known by any object that it likes."""

    def __init__(self, buttons: EdgeButtons) -> None:
        self._buttons = buttons
        self._lock = Lock()
        self._held: set[tuple[object, Button]] = set()
        self._leases: dict[object, Timer] = {}
        self._opened_at: dict[Button, float] = {}

    def move(self, page: object, button: Button, down: bool) -> None:
        with self._lock:
            if down:
                self._press(page, button)
            else:
                self._lift(page, button)
            self._renew(page)

    def keep_holding(self, page: object) -> None:
        with self._lock:
            self._renew(page)

    def lift_all(self, page: object) -> None:
        with self._lock:
            self._lift_all(page)

    def _press(self, page: object, button: Button) -> None:
        # A page's buttons never bounce, so keep the contact open until debouncing agrees.
        settled = self._opened_at.get(button, -inf) + SETTLE * 1.1
        time.sleep(max(0.0, settled - time.monotonic()))
        self._held.add((page, button))
        self._buttons.edge(button, True)

    def _lift(self, page: object, button: Button) -> None:
        if (page, button) not in self._held:
            return
        self._held.remove((page, button))
        if not any(held is button for _, held in self._held):
            self._buttons.edge(button, False)
            self._opened_at[button] = time.monotonic()

    def _lift_all(self, page: object) -> None:
        for button in Button:
            self._lift(page, button)
        self._renew(page)

    def _renew(self, page: object) -> None:
        def expire() -> None:
            with self._lock:
                if self._leases.get(page) is lease:
                    self._lift_all(page)

        if earlier := self._leases.pop(page, None):
            earlier.cancel()
        if any(holder is page for holder, _ in self._held):
            lease = self._leases[page] = Timer(LEASE, expire)
            lease.daemon = True
            lease.start()
