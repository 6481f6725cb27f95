"""Watches the disk and the parts: retries saving, counts faults, and words the owner's news."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf

from device.box import text
from device.box.matrix import moments
from device.box.owner import owner_text
from device.box.owner.drop_folder import DropFolder, News
from device.box.owner.preferences import Preferences
from device.box.screens.message import read
from device.box.screens.screen import Flow, T, Visit, visit
from device.files.fault_text import ADVISED, SENTENCES
from device.files.settings.model import Problem
from device.files.settings.text import NOT_IN_THE_FILE
from device.language import lines, listed
from device.language.library import Complaint
from device.session.view import Words
from device.store.losses import Loss
from device.store.store import Counter, Store
from hal.parts import Hardware

RETRY_SECONDS = 10.0
PARTS = ("buttons", "oled", "matrix", "buzzer", "disk")
PROBLEMS_SHOWN = 3
LOSSES = {
    Loss.GAME: owner_text.THE_GAME,
    Loss.REPORT: owner_text.THE_REPORT,
    Loss.DECKS: owner_text.THE_DECKS,
    Loss.NAMES: owner_text.OLD_NAMES,
    Loss.PACK_SWITCHES: owner_text.PACK_SWITCHES,
    Loss.RESULTS: owner_text.QUIZ_RESULTS,
    Loss.LATEST: owner_text.LATEST_CHANGES,
}


class PartState(Enum):
    """As far as the part's driver can tell."""

    WORKING = auto()
    FAILING = auto()
    NOT_FITTED = auto()


class Health:
    """Finds out what the owner should know. The loop picks the moment to say it."""

    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        preferences: Preferences,
        faults: Counter,
        drop_folder: DropFolder,
    ) -> None:
        self._hardware, self._store, self._preferences = hardware, store, preferences
        self._faults, self._news = faults, drop_folder.news
        self._counted = (0,) * len(PARTS)
        self._retry_at = 0.0
        self._untold, self._rescues_seen = store.db.untold_losses(), store.db.rescues
        self._telling_damage = False
        if store.db.newer:
            self.add_news(Words(text.SAVES(), text.NEWER_SAVE(), "common/warning"))
        settings = preferences.settings
        self.warn_of_settings(settings.problems)
        self._warn(text.LANGUAGE_FILE(), settings.library.complaints, _of_a_language_file)

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    @property
    def has_damage_to_tell(self) -> bool:
        """That is told at once, even in a game, since it may explain what the table sees next."""
        db = self._store.db
        if db.rescues > self._rescues_seen:
            self._rescues_seen = db.rescues
            self._untold = db.untold_losses()
        return bool(self._untold) and not self._telling_damage

    def states(self) -> dict[str, PartState]:
        """Of the buttons, the OLED, the matrix and the buzzer."""
        (_, *parts), config = self._hardware, self._preferences.settings.hardware
        states = {
            name: PartState.WORKING if part.working else PartState.FAILING
            for name, part in zip(PARTS, parts, strict=False)
        }
        fitted = {"matrix": config.matrix.enabled, "buzzer": config.pins.buzzer is not None}
        return states | {name: PartState.NOT_FITTED for name in fitted if not fitted[name]}

    def add_news(self, words: Words) -> None:
        self._news.append(News(words))

    def warn_of_settings(self, problems: Sequence[Problem]) -> None:
        self._warn(text.SETTINGS(), problems, of_a_setting)

    def tell_of_unwritten_changes(self, cause: str) -> None:
        self.add_news(Words(text.SETTINGS(), NOT_IN_THE_FILE(cause=cause), "common/warning"))

    def tell_damage(self) -> Flow[None]:
        """It counts as told only once its last page is read, so B does not lead away."""
        lost, self._telling_damage = self._untold, True
        try:
            yield Visit(
                read("message", _of_damage(lost), moments.emblem("common/warning")), back=""
            )
        finally:
            self._telling_damage = False
        self._store.db.note_as_told(lost)
        self._untold = self._untold - lost

    def tell_news(self) -> Flow[None]:
        while self._news:
            news = self._news.popleft()
            yield from visit(_tell(news.words))
            news.note_as_told()

    def check(self, now: float) -> float:
        """Returns when it wants to be called again."""
        db = self._store.db
        if not db.saving and now >= self._retry_at:
            self._retry_at = now + RETRY_SECONDS
            db.retry()
            if db.saving:
                # The folder may have only now appeared, with the owner's limits in it.
                self._preferences.load()
        self._count_faults()
        return inf if db.saving or db.newer else self._retry_at

    def _warn(self, headline: str, problems: Sequence[T], word: Callable[[T], str]) -> None:
        """The first few get a message each, and the last of those says how many more there are."""
        said = [word(problem) for problem in problems[:PROBLEMS_SHOWN]]
        if more := len(problems) - len(said):
            said[-1] = lines(said[-1], text.MORE_PROBLEMS(count=more))
        self._news += [News(Words(headline, each, "common/warning")) for each in said]

    def _count_faults(self) -> None:
        (_, *parts), db = self._hardware, self._store.db
        faults = (*(part.faults for part in parts), db.faults + db.rescues)
        counted, self._counted = self._counted, faults
        for what, before, count in zip(PARTS, counted, faults, strict=True):
            if count > before:
                self._faults.add(what, count - before)


def _of_damage(lost: set[Loss]) -> Words:
    """With no picture, which leaves room for the whole list."""
    things = [words() for loss, words in LOSSES.items() if loss in lost]
    cost = owner_text.LOST(things=listed(things)) if things else owner_text.NOTHING_LOST()
    return Words(text.SAVES(), SENTENCES(first=text.RESCUED(), rest=cost))


def of_a_setting(problem: Problem) -> str:
    return ADVISED(cause=problem.brief, advice=problem.outcome)


def _of_a_language_file(complaint: Complaint) -> str:
    return lines(text.A_SENTENCE(words=complaint.cause), complaint.outcome())


def _tell(words: Words) -> Flow[None]:
    yield from read("message", words, moments.emblem(words.picture))
