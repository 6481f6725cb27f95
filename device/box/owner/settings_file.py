"""Keeps the settings file and the box in step: what is changed on the box is written into it.

A change holds from the moment that it is in the saves. The file follows in another thread.
"""

from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from device.box.inbox import Inbox
from device.box.owner.preferences import Preferences
from device.errors import Refused
from device.files.backups.text import CANNOT_WRITE
from device.files.settings import text
from device.files.settings.model import Settings
from device.files.settings.reading import read_bytes, read_settings
from device.language.library import Library
from hal.journal import log

QUIET_SECONDS = 2.0
"""Stepping through a row of the menu is many changes, and one write to the card."""
T = TypeVar("T")


class Outcome(NamedTuple):
    """Of one look at the file."""

    stamp: object
    settings: Settings
    written: list[str]
    fault: str


class SettingsFile:
    """A box with no file is given none, since then nothing can disagree."""

    def __init__(
        self, path: Path, preferences: Preferences, inbox: Inbox, changed: Callable[[], None]
    ) -> None:
        self._path, self._preferences, self._inbox, self._changed = (
            path,
            preferences,
            inbox,
            changed,
        )
        self._stamp = _stamp_of(path)
        self._edits_seen, self._due = preferences.edits, inf
        self._job: Future[Outcome | None] | None = None
        self._lock, self._is_replaced = Lock(), False
        self._when_it_fails: Callable[[str], None] | None = None
        self.fault = ""
        """Why the file does not say all that was changed."""

    @property
    def exists(self) -> bool:
        return self._stamp is not None

    def catch_up(self, when_it_fails: Callable[[str], None] | None = None) -> None:
        """Writes what is still to be written, and takes in an edit that was made meanwhile."""
        preferences = self._preferences
        if self._job:
            self._due = -inf
            return
        self._edits_seen, self._due = preferences.edits, inf
        stamp = _stamp_of(self._path)
        if stamp == self._stamp and not (stamp and preferences.unwritten()):
            self.fault = ""
            return
        values, revision = preferences.begin_writing() if stamp else ({}, 0)
        self._edits_seen, self._when_it_fails = preferences.edits, when_it_fails
        # Python's exit waits for an executor, so a box that is told to stop finishes the write.
        thread = futures.ThreadPoolExecutor(1, "settings file")
        self._job = thread.submit(self._write, values, revision, preferences.settings.library)
        self._job.add_done_callback(lambda job: self._inbox.post(partial(self._take_in, job)))
        thread.shutdown(wait=False)

    def notice_an_edit(self) -> None:
        if not self._job and _stamp_of(self._path) != self._stamp:
            self.catch_up()

    def check(self, now: float) -> float:
        """Returns when it wants to be called again."""
        if self._preferences.edits != self._edits_seen:
            self._edits_seen, self._due = self._preferences.edits, now + QUIET_SECONDS
        if now >= self._due and not self._job:
            self.catch_up()
        return inf if self._job else self._due

    def wait(self) -> None:
        """For scripts, whose virtual time would outrun the write."""
        if self._job:
            self._take_in(self._job)

    def left_alone_for(self, job: Callable[[], T]) -> Callable[[], T]:
        """For work in another thread that reads or replaces the file."""

        def run() -> T:
            with self._lock:
                return job()

        return run

    def stop(self) -> None:
        """A restore has replaced the changes that this box knows of. Any thread may say so."""
        self._is_replaced = True

    def _write(self, values: dict[str, Any], revision: int, library: Library) -> Outcome | None:
        with self._lock:
            if self._is_replaced:
                return None
            written, fault = list[str](), ""
            try:
                written = _put_in(self._path.resolve(), values, revision, library) if values else []
            except Refused as refusal:
                fault = refusal.words
            if len(written) < len(values):
                fault = fault or text.NOT_REWRITTEN()
                log.warning(f"{self._path} lacks what was changed on the box: {fault}")
            return Outcome(_stamp_of(self._path), read_settings(self._path), written, fault)

    def _take_in(self, job: Future[Outcome | None]) -> None:
        if job is not self._job:
            return
        self._job = None
        if outcome := job.result():
            self._stamp, self.fault = outcome.stamp, outcome.fault
            self._preferences.follow(outcome.settings, outcome.written)
            self._changed()
            if self.fault and self._when_it_fails:
                self._when_it_fails(self.fault)


def _put_in(path: Path, values: dict[str, Any], revision: int, library: Library) -> list[str]:
    from device.files.backups import memory_card
    from device.files.settings.rewriting import rewritten

    data, written = rewritten(read_bytes(path), values, revision, library)
    try:
        mode = path.stat().st_mode
    except OSError as error:
        raise memory_card.cannot_write(error) from None
    if not mode & 0o222:
        raise Refused(CANNOT_WRITE(cause=text.READ_ONLY()))
    memory_card.write(path.parent, {path.name: data})
    with suppress(OSError):  # a Pi's boot partition keeps no modes
        path.chmod(mode)
    return written


def _stamp_of(path: Path) -> object:
    """None if there is no such file."""
    with suppress(OSError):
        if path.is_file():
            status = path.stat()
            return status.st_size, status.st_mtime_ns
    return None
