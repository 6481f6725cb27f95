"""What the owner drops on the memory card is scanned once a start, and each change told once."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from device.box.inbox import Inbox
from device.session.view import Words
from device.store.store import Store
from hal.journal import log

T = TypeVar("T")


class News(NamedTuple):
    """One message for the owner."""

    words: Words
    note_as_told: Callable[[], None] = lambda: None
    """Called only once it has been read, so that a pulled plug does not lose it."""


class DropFolder:
    """Scans, remembers and holds the news, for packs, decks, backups and mislaid files alike."""

    def __init__(self, store: Store, inbox: Inbox) -> None:
        self._store, self._inbox = store, inbox
        self._scans: dict[Future[Any], Callable[[Any], None]] = {}
        self.news: deque[News] = deque()
        """What the owner has yet to be told, oldest first."""
        self.scans_taken_in = 0

    def scan(self, reader: str, read: Callable[[], T], then: Callable[[T | None], None]) -> None:
        """`read` runs in a thread of its own, so it may neither write nor use the store.

        It waits for the scans before it, since each may take most of the memory there is.
        The loop hands its result to `then`: None after a bug, which is logged as the reader's.
        """
        future: Future[T | None] = Future()
        earlier = [*self._scans]

        def run() -> None:
            wait(earlier)
            earlier.clear()  # which lets go of their results
            try:
                found = read()
            except Exception as bug:
                from device.files.unquoted import where_it_failed

                log.error(f"A fault in the {reader}\n{where_it_failed(bug)}")
                found = None
            future.set_result(found)
            self._inbox.post(self._hand_over_a_result)

        self._scans[future] = then
        # Not an executor's thread: a box that is told to stop would have to wait for that.
        Thread(target=run, name=reader, daemon=True).start()

    def wait(self) -> None:
        """For scripts, whose virtual time would outrun the scans."""
        wait(self._scans)
        while self._scans:
            self._hand_over_a_result()

    def after_the_scans(self, job: Callable[[], T]) -> Callable[[], T]:
        """For other work in a thread that needs much memory."""
        scans = [*self._scans]

        def run() -> T:
            wait(scans)
            return job()

        return run

    def told(self, key: str, kind: Any) -> Any:
        """What the owner knows of. Whatever else a scan finds is news."""
        return self._store.recall(key, kind(), kind)

    def note_as_told(self, key: str, told: object, kind: Any) -> None:
        if told != self.told(key, kind):
            self._store.keep(key, told)

    def _hand_over_a_result(self) -> None:
        """Of the earliest scan that has ended, so that a script's news is always in one order."""
        if future := next(filter(Future.done, self._scans), None):
            self.scans_taken_in += 1
            self._scans.pop(future)(future.result())
