"""Save to card, restoring from the owner's menu, and the offer of a backup that is new on the card.

What reads or writes an archive is imported only when it is needed.
"""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from device.box.dialogues import Opens, inform, submenu
from device.box.owner import owner_text as text
from device.box.owner.drop_folder import DropFolder
from device.box.owner.preferences import Preferences
from device.box.owner.settings_file import SettingsFile
from device.box.owner.working import work_on
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Flow, T, show, visit
from device.box.screens.text import NOT_SAVING
from device.box.text import NEWER_SAVE
from device.errors import Refused
from device.files.backups import finding, layout, notes
from device.files.backups.layout import Home
from device.files.backups.text import CANNOT_WRITE
from device.files.strings import excerpt
from device.language import lines, listed
from device.store.nights import Nights
from device.store.store import Store

if TYPE_CHECKING:
    from device.files.backups.checking import Found
    from device.store.season import Season

MOST_OFFERS = 3
NAMES_SHOWN = 3


class Backups:
    """After a restore nothing in memory can be trusted, so `restart` has the box start again."""

    def __init__(
        self,
        home: Home,
        store: Store,
        preferences: Preferences,
        settings_file: SettingsFile,
        drop_folder: DropFolder,
        restart: Callable[[], None],
        season: "Callable[[], Season]",
    ) -> None:
        self._season = season
        self._home, self._store, self._preferences = home, store, preferences
        self._settings_file, self._drop_folder, self._restart = settings_file, drop_folder, restart
        self._new: list[Found] = []
        self._was_restored = self.began_with_a_restore = False
        self.restoring = False
        """The saves are being replaced, so nothing else may write to them."""

    def look_for_new_ones(self) -> None:
        if self._store.recall(notes.RESTORED, False):
            self._was_restored = not (self._home.data / layout.UNFINISHED).exists()
            self.began_with_a_restore = self._was_restored
        if paths := finding.candidates(self._home):
            read = partial(_check_new, paths, finding.seen(self._store))
            self._drop_folder.scan("backup checker", read, lambda new: self._new.extend(new or ()))

    @property
    def has_news(self) -> bool:
        return self._was_restored or bool(self._new)

    def tell_news(self) -> Flow[None]:
        if self._was_restored:
            self._was_restored = False
            self._store.keep(notes.RESTORED, False)
            yield from inform("restored", text.RESTORED(), self._what_was_replaced(), "common/logo")
            return
        found, self._new = self._new, []
        backups = sorted((f for f in found if f.id or f.fault), key=lambda file: not file.fault)
        if self._is_in_use(found) and any(file.id for file in backups):
            # Whoever is at the table may be anybody, so restoring takes the owner's code.
            yield from visit(inform("message", text.BACKUP(), text.BACKUP_FOUND()))
            backups = [file for file in backups if file.fault][:MOST_OFFERS]
        for file in backups[:MOST_OFFERS]:
            yield from visit(self._offer(file, answered=partial(self._note_seen, found)))
        if more := len(backups[MOST_OFFERS:]):
            yield from visit(inform("message", text.BACKUP(), text.MORE_BACKUPS(count=more)))
        self._note_seen(found)

    def save(self) -> Flow[None]:
        """From what is in memory, so that it also rescues a night that is not being saved."""
        from device.files.backups import restoring, saving
        from device.files.backups.making import gather
        from device.files.backups.merging import decks_in, without_decks
        from device.store.report import as_csv, wants_semicolons
        from device.store.season_csv import all_files

        if self._store.db.newer:
            yield from inform("message", text.NOT_SAVED(), NEWER_SAVE(), "common/warning")
            return
        home, rows = self._home, self._store.db.rows()
        language = self._preferences.settings.venue.language
        results = all_files(self._season(), semicolons=wants_semicolons(language))

        def job() -> tuple[list[str], list[str]]:
            backup, left_out = gather(home, rows)
            with Store.of(without_decks(rows, decks_in(rows))) as copy:
                backup = restoring.once_finished(home, copy, backup)
                report = as_csv(Nights(copy).games(), semicolons=wants_semicolons(language))
            saving.save(home, backup, report, results)
            return [backup.id, finding.fingerprint(home.folder / layout.SAVED_BACKUP)], left_out

        try:
            marks, left_out = yield from self._work_on(job)
        except Refused as refusal:
            yield from _refuse(text.NOT_SAVED(), text.BACKUP(), refusal.words)
            return
        self._store.keep(notes.SEEN, finding.with_seen(self._store, marks))
        said = lines(
            text.SAVED_IN(folder=f"tavernbox/{layout.SAVED}"),
            text.LEFT_OUT(files=a_few(left_out)) if left_out else "",
        )
        yield from inform("saved", text.SAVED(), said, "common/logo")

    def choose(self) -> Flow[None]:
        """Among all the backups on the memory card, seen before or not."""
        from device.files.backups.checking import check

        paths, replaced = finding.candidates(self._home), [*self._home.replaced().values()][::-1]
        found = yield from self._work_on(lambda: check(paths) + check(replaced))
        rows = [
            Row[Opens](self._name(file), partial(self._offer, file))
            for file in found
            if file.id or file.fault
        ]
        if rows:
            yield from submenu("backups", text.RESTORE_A_BACKUP(), rows)
        else:
            yield from inform("message", text.BACKUP(), text.NO_BACKUPS())

    def restore_an_upload(
        self, path: Path, brings: "Brings", failed: Callable[[str], None]
    ) -> Flow[None]:
        """It has crossed a network, so it may not change the code. Its folder goes afterwards."""
        try:
            fault = yield from self._replace_the_box(path, brings, secrets=False)
        finally:
            shutil.rmtree(path.parent, ignore_errors=True)
        if fault:
            failed(fault)
        else:
            yield from inform("restored", text.RESTORED(), "", "common/logo")

    def when_all_is_still(self, job: Callable[[], T]) -> Callable[[], T]:
        """For work in another thread that needs much memory, and the settings file as it is."""
        return self._drop_folder.after_the_scans(self._settings_file.left_alone_for(job))

    def _work_on(self, job: Callable[[], T]) -> Flow[T]:
        return work_on(self.when_all_is_still(job))

    def _is_in_use(self, found: "list[Found]") -> bool:
        """Its own save on the memory card shows that too, even if the whole data folder is gone."""
        home = self._home
        saved_here = any(f.box == home.box and f.path.parent.name == layout.SAVED for f in found)
        return saved_here or finding.has_been_used(home, self._store)

    def _what_was_replaced(self) -> str:
        last, folder = notes.last_restore(self._store), f"tavernbox/{layout.OLD_FILES}"
        files = a_few([Path(name).name for name in last.replaced])
        return lines(
            text.RESTORED_NOTE(),
            text.REPLACED_FILES(files=files, folder=folder) if last.replaced else "",
            text.RENAMED_DECKS(decks=a_few(last.renamed)) if last.renamed else "",
        )

    def _name(self, file: "Found") -> str:
        number = file.path.stem.rpartition("-")[2]
        if file.path in self._home.replaced().values():
            undoes = file.id and file.id == notes.last_restore(self._store).before
            return text.BEFORE_THE_RESTORE() if undoes else text.BEFORE_RESTORE(number=number)
        if layout.is_earlier(f"{file.path.parent.name}/{file.path.name}"):
            return text.EARLIER_BACKUP(number=number)
        return excerpt(file.path.name.removesuffix(".zip"))

    def _offer(self, file: "Found", answered: Callable[[], None] = lambda: None) -> Flow[None]:
        if file.fault:
            answered()
            yield from _refuse(text.BACKUP_NOT_USED(), self._name(file), file.fault)
            return
        # Whoever only presses A changes nothing.
        rows = [Row[Brings | None](text.NOT_NOW(), None, self._name(file))]
        if file.box == self._home.box:
            rows += [Row(text.RESTORE_IT(), EVERYTHING, text.RESTORE_NOTE())]
        else:
            rows += [
                Row(text.COPY_THE_SET_UP(), SET_UP, text.SET_UP_NOTE()),
                Row(text.REPLACE_THAT_BOX(), EVERYTHING, text.REPLACE_NOTE()),
            ]
        heading = Heading(text.USE_THIS_BACKUP(), picture="common/question")
        brings = yield from show(Menu("restore", heading, rows))
        answered()
        if brings:
            yield from self._restore(file, brings)

    def _restore(self, file: "Found", brings: "Brings") -> Flow[None]:
        if file.lacks_secrets and self._preferences.lock.is_new:
            from device.box.owner.menu import choose_a_code

            # Otherwise the venue's limits would be open to whoever first looked into the menu.
            yield from inform("message", text.FIRST_USE(), text.BACKUP_HAS_NO_CODE())
            yield from choose_a_code(self._preferences)
        if fault := (yield from self._replace_the_box(file.path, brings, secrets=True)):
            yield from _refuse(text.BACKUP_NOT_USED(), self._name(file), fault)
        else:
            yield from inform("restored", text.RESTORED(), "", "common/logo")

    def _replace_the_box(self, path: Path, brings: "Brings", secrets: bool) -> Flow[str]:
        """Returns why nothing was changed, or else has the box start again."""
        from device.files.backups.archive import open_backup
        from device.files.backups.restoring import Unfinished, restore

        def job() -> str:
            try:
                with Store.open(self._home.data) as store:
                    backup = open_backup(path)
                    restore(
                        self._home, store, backup, **brings._asdict(), secrets=secrets, tell=True
                    )
            except Unfinished:
                pass  # starting again finishes it, or else says that it cannot
            except Refused as refusal:
                return refusal.words
            self._settings_file.stop()
            return ""

        fault = "" if self._store.db.saving else CANNOT_WRITE(cause=NOT_SAVING())
        if not fault:
            self.restoring = True
            try:
                fault = yield from self._work_on(job)
            finally:
                self.restoring = not fault
                if not fault:
                    self._restart()
        return fault

    def _note_seen(self, found: "list[Found]") -> None:
        marks = [mark for file in found for mark in (file.fingerprint, file.id) if mark]
        self._store.keep(notes.SEEN, finding.with_seen(self._store, marks))


class Brings(NamedTuple):
    """What a restore takes from a backup, besides the owner's set-up."""

    history: bool
    wiring: bool


EVERYTHING, SET_UP = Brings(True, True), Brings(False, False)


def a_few(names: list[str]) -> str:
    return listed([*map(excerpt, names[:NAMES_SHOWN]), *["..."] * bool(names[NAMES_SHOWN:])])


def _check_new(paths: list[Path], seen: list[str]) -> "list[Found]":
    """On most nights every file has been seen before, and no archive needs to be opened."""
    if all(finding.fingerprint(path) in seen for path in paths):
        return []
    from device.files.backups.checking import check

    return check(paths, seen)


def _refuse(headline: str, file: str, cause: str) -> Flow[None]:
    said = text.FILE_AND_CAUSE(file=file, cause=cause)
    return inform("refused", headline, said, "common/warning")
