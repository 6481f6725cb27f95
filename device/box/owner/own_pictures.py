"""Where the owner's pictures are. The open match keeps those that change while it is played."""

import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from device.box.drawing import pictures


@dataclass(frozen=True, eq=False)
class Places:
    """Called with a picture's file, it gives that picture's path."""

    usual: str
    kept: Path
    kept_files: frozenset[str]
    version: int
    """While this stays the same, so does the picture of each name."""

    def __call__(self, file: str) -> str:
        return str(self.kept / file) if file in self.kept_files else self.usual + file


class OwnPictures:
    """A match's copies are in the data folder, under its id, until it is closed."""

    def __init__(self, data: Path, usual: Callable[[], str]) -> None:
        self._folder, self._usual = data / "dealt-pictures", usual
        self.open_match: Callable[[], int | None] = lambda: None
        """Its id."""
        self._match: int | None = None
        self._have_changed = False
        self._places = Places("", self._folder, frozenset(), 0)

    def places(self) -> Places:
        if (match := self.open_match()) != self._match:
            self._match = match
            self._follow_the_match()
        if self._usual() != self._places.usual:
            self._places = replace(self._places, usual=self._usual())
        return self._places

    def keeping(self, paths: Iterable[Path]) -> Callable[[], None]:
        """A job for another thread, before these files change. `note_the_kept` must follow it."""
        places = self.places()
        wanted = [p for p in paths if self._match is not None and p.name not in places.kept_files]

        def keep() -> None:
            from device.files.backups.contents import on_disk
            from device.files.backups.durable import put, sync_folder
            from device.files.backups.memory_card import cannot_write

            try:
                for path in filter(Path.exists, wanted):
                    places.kept.mkdir(parents=True, exist_ok=True)
                    put(places.kept / path.name, on_disk(path).pieces())
                    sync_folder(self._folder)
                    sync_folder(self._folder.parent)
            except OSError as error:
                raise cannot_write(error) from None

        return keep

    def note_the_kept(self) -> None:
        kept, files = self._folder / str(self._match), frozenset[str]()
        with suppress(OSError):
            files = frozenset(path.name for path in kept.iterdir())
        self._places = replace(self._places, kept=kept, kept_files=files)

    def note_a_change(self) -> None:
        """What has been drawn stays in memory for as long as the open match lasts."""
        self.places()
        self._have_changed = True
        if self._match is None:
            self._forget()

    def _follow_the_match(self) -> None:
        for kept in self._folder.glob("*"):
            if kept.name != str(self._match):
                shutil.rmtree(kept, ignore_errors=True)
        self._have_changed |= bool(self._places.kept_files)
        self.note_the_kept()
        self._forget()

    def _forget(self) -> None:
        if self._have_changed:
            pictures.forget_the_owners()
            self._places = replace(self._places, version=self._places.version + 1)
        self._have_changed = False
