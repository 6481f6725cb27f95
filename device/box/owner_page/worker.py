"""The one thread in which the owner's page reads and writes files, so that no press waits."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

from device.box.inbox import Inbox


class Worker:
    """Jobs run in order. Python's exit waits for them, so what is being written is finished."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._thread = inbox, ThreadPoolExecutor(1, "owner's page")
        self._unfinished = 0

    def run(self, job: Callable[[], Any], then: Callable[[Callable[[], Any]], object]) -> None:
        """`then` runs on the loop. It is given a function that returns or raises as the job did."""

        def finish(future: Future[Any]) -> None:
            self._unfinished -= 1
            then(future.result)

        self._unfinished += 1
        future = self._thread.submit(job)
        future.add_done_callback(lambda done: self._inbox.post(partial(finish, done)))

    def wait(self) -> bool:
        """For tests, whose virtual time would outrun it. Returns whether the loop has work left."""
        wait([self._thread.submit(int)])
        return self._unfinished > 0
