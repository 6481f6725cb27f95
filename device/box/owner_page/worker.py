"""The one thread in which the owner's page reads and writes files, so that no press waits."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, Generic, TypeVar

from device.box.inbox import Inbox
from device.box.owner_page import text
from device.errors import Refused
from device.files.unquoted import where_it_failed
from hal.journal import log

T = TypeVar("T")


class Worker:
    """Jobs run in order. Python's exit waits for them, so what is being written is finished."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._thread = inbox, ThreadPoolExecutor(1, "owner's page")
        self._unfinished = 0
        self.loads = 0
        """Rises whenever something that a page was waiting for has been read."""

    def run(self, job: Callable[[], Any], then: Callable[[Callable[[], Any]], object]) -> None:
        """`then` runs on the loop. It is given a function that returns or raises as the job did."""

        def finish(future: Future[Any]) -> None:
            self._unfinished -= 1
            then(future.result)

        self._unfinished += 1
        future = self._thread.submit(_without_harm, job)
        future.add_done_callback(lambda done: self._inbox.post(partial(finish, done)))

    def wait(self) -> bool:
        """For tests, whose virtual time would outrun it. Returns whether the loop has work left."""
        wait([self._thread.submit(int)])
        return self._unfinished > 0


def _without_harm(job: Callable[[], T]) -> T:
    """A job touches no game, so a bug in one is no reason to interrupt the table."""
    try:
        return job()
    except Refused:
        raise
    except Exception as bug:
        log.error(f"A fault in the owner's page\n{where_it_failed(bug)}")
        raise Refused(text.WENT_WRONG) from None


class BackgroundCache(Generic[T]):
    """What drafts need from the disk. The least recently used makes room for more."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: dict[Hashable, Callable[[], T] | None] = {}

    def get(self, worker: Worker, key: Hashable, job: Callable[[], Callable[[], T]]) -> T | None:
        """None until the worker has read it, and the page is then drafted again.

        `job` is called on the loop, only if need be, and returns what the worker is to run.
        """

        def keep(result: Callable[[], T]) -> None:
            if key in self._results:
                self._results[key] = result
            worker.loads += 1

        if key not in self._results:
            worker.run(job(), keep)
        result = self._results[key] = self._results.pop(key, None)
        if len(self._results) > self._most:
            del self._results[next(iter(self._results))]
        return result() if result else None
