"""Forget all names: in the saves and in every backup, or else the owner hears where they remain."""

import re
import traceback
from functools import partial

from device.box import text
from device.box.dialogues import confirm, inform
from device.box.owner import owner_text
from device.box.owner.backups import a_few
from device.box.owner.working import work_on
from device.box.screens.screen import Destination, Flow, Visit
from device.files.backups import finding, notes
from device.files.backups.layout import Home
from device.language import lines
from device.session.saves import Saves
from device.store.store import Store
from hal.journal import log


class Forgetting:
    """A note in the saves outlasts a power cut, so that half a job never passes for a whole one."""

    def __init__(self, home: Home, store: Store, saves: Saves) -> None:
        self._home, self._store, self._saves = home, store, saves
        self.was_cut_off = store.recall(notes.FORGETTING, False)

    def ask(self) -> Flow[Destination | None]:
        from device.files.backups.forgetting import forget_names

        sure = yield from confirm(
            text.FORGET_ALL_NAMES(), text.GAME_GOES_TOO(), text.KEEP_THEM(), text.FORGET_THEM()
        )
        if not sure:
            return None
        self._store.keep(notes.FORGETTING, True)
        wiped = self._wipe_the_saves()
        left = yield from work_on(partial(forget_names, self._home))
        self._never_restore_names_from([file.id for file in left if file.id])
        visible = [file.path for file in left if not file.is_hidden]
        try_again = not wiped or len(visible) < len(left)
        if try_again or visible:
            files = a_few([path.name for path in visible])
            said = lines(
                owner_text.SAVES_KEEP_NAMES() if try_again else "",
                owner_text.FILES_KEEP_NAMES(files=files) if visible else "",
            )
            yield _warning(said)
        self._store.keep(notes.FORGETTING, False)
        return Destination.OPENING

    def tell_of_the_cut(self) -> Flow[None]:
        self.was_cut_off = False
        yield _warning(owner_text.SAVES_KEEP_NAMES())
        self._store.keep(notes.FORGETTING, False)

    def without_names(self, bug: Exception) -> str:
        """Its traceback, for the journal, from which the box could never wipe a name."""
        names = sorted(self._saves.names_in_use(), key=len, reverse=True)
        said = "".join(traceback.format_exception(bug)).rstrip()
        for name in names:
            said = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "(a name)", said)
        return said

    def _wipe_the_saves(self) -> bool:
        self._store.db.retry()
        try:
            self._saves.new_table(forget_names=True)
        except OSError as error:
            log.warning(f"Cannot forget all names: {error}")
            self._store.forget_matches()
            return False
        return self._store.db.scrubbed

    def _never_restore_names_from(self, backups: list[str]) -> None:
        earlier = self._store.recall(notes.NOT_FORGOTTEN, list[str](), list[str])
        ids = [*dict.fromkeys([*earlier, *backups])]
        self._store.keep(notes.NOT_FORGOTTEN, ids[-finding.MOST_SEEN :])


def _warning(said: str) -> Visit:
    return Visit(inform("refused", owner_text.NOT_FORGOTTEN(), said, "common/warning"), back="")
