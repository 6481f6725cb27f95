"""Buttons in real time, fed with edges from any thread, such as one that serves a browser."""

from queue import Empty, SimpleQueue

from hal.gestures import Gestures
from hal.parts import Button, Clock, Press


class EdgeButtons:
    """Queues the edges, and makes presses of them in the thread that waits."""

    working = True
    faults = 0

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._gestures = Gestures()
        # SimpleQueue.put is reentrant, which is what makes `interrupt` safe in a signal handler.
        self._edges: SimpleQueue[tuple[Button, bool, float] | None] = SimpleQueue()

    def edge(self, button: Button, closed: bool) -> None:
        self._edges.put((button, closed, self._clock.now()))

    def interrupt(self) -> None:
        self._edges.put(None)

    def wait(self, timeout: float) -> Press | None:
        end = self._clock.now() + timeout
        patience = 0.0
        while True:
            try:
                edge = self._edges.get(timeout=patience)
            except Empty:
                # Only with every edge read is it known that a button is still held.
                now = self._clock.now()
                press = self._gestures.take(now)
                if press or now >= end:
                    return press
                patience = max(0.0, min(end, self._gestures.deadline()) - now)
                continue
            if edge is None:
                return None
            self._gestures.edge(*edge)
            patience = 0.0

    def close(self) -> None:
        self.interrupt()
