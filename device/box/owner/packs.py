"""The packs in the owner's folder: read as the box starts and after an upload, and never stored."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from device.box import text
from device.box.drawing import pictures
from device.box.language_choice import LanguageChoice
from device.box.owner.drop_folder import DropFolder, News
from device.box.owner.preferences import Preferences
from device.files.owners_folders import digest, dropped_files
from device.files.packs.dealing import LoadedPack
from device.files.packs.pictures import PICTURE_ENDINGS
from device.files.strings import excerpt
from device.language import lines
from device.session.view import Words

if TYPE_CHECKING:
    from device.files.packs.folder import Finding

    Found = dict[str, tuple[Finding, str]]
    """By file, with a mark that changes whenever there is news of it."""

MOST_NEWS = 6
"""Packs told of one by one. Whoever drops more at once is told how many there are."""
_TOLD = "packs_told"
_AS_A_NIGHT = "night/"
"""Before a pack's name, this names its second switch. No file's name has a slash."""


class Packs:
    """They are read in the background, and the box has none until all are read."""

    def __init__(
        self, drop_folder: DropFolder, preferences: Preferences, languages: LanguageChoice
    ) -> None:
        self._drop_folder, self._preferences, self._languages = drop_folder, preferences, languages
        self._folder: Path | None = None
        self.pictures = ""
        """Where a viewer at the box finds the owner's pictures."""
        self.are_being_read = False
        self.all: list[LoadedPack] = []
        self.found: Found = {}

    def keep_in(self, folder: Path | None) -> None:
        """Reads nothing yet, but a saved match can show its pictures from now on."""
        self._folder = folder
        self.pictures = f"{folder.absolute()}/" if folder else ""
        pictures.forget_the_owners()

    def start_reading(self) -> None:
        """Only the first call does anything."""
        folder, self._folder = self._folder, None
        files = dropped_files(folder) if folder else None
        if files:
            self.are_being_read = True
            read = partial(_read, files, self._languages.of_the_venue)
            self._drop_folder.scan("pack reader", read, self._take_in)
        elif files is not None:
            self._take_in({})

    def rereading(
        self, folder: Path, changed: str, fresh: "Finding | None" = None
    ) -> "Callable[[], Found]":
        """A job for another thread, once that file is in place. `take_in_known` must follow it.

        It reads only the packs that the change may concern.
        """
        before, language = self.found, self._languages.of_the_venue
        is_a_picture = changed.lower().endswith(PICTURE_ENDINGS)

        def read() -> "Found":
            files = dropped_files(folder) or {}
            unchanged = [
                finding
                for file, (finding, mark) in before.items()
                if file in files and mark == _mark(finding, files[file])
            ]
            known = {
                finding.file: finding
                for finding in filter(None, [*unchanged, fresh])
                # Pictures have a limit for the whole folder, so all that name one are read.
                if not (finding.fault or any(item.picture for item in finding.pack.items))
                and not (is_a_picture and finding.remarks)
            }
            return _read(files, language, known)

        return read

    def take_in_known(self, found: "Found") -> None:
        """The owner has seen the change on their page, so it is no news for the box's screen."""
        told = self._drop_folder.told(_TOLD, dict[str, str])
        told |= {file: new[1] for file, new in found.items() if self._mark_of(file) != new[1]}
        self._drop_folder.note_as_told(_TOLD, told, dict[str, str])
        self._hold(found)

    def _mark_of(self, file: str) -> str:
        return self.found[file][1] if file in self.found else ""

    def _hold(self, found: "Found") -> None:
        self.found = found
        self.all = [finding.pack for finding, _ in found.values() if finding.pack.items]

    @property
    def on(self) -> list[LoadedPack]:
        """With only the rows that are for the table's language, and no quiz night's questions."""
        return [
            self._for_the_table(pack).for_other_games() for pack in self.all if self.is_on(pack)
        ]

    @property
    def nights(self) -> list[LoadedPack]:
        """Those in the list of games."""
        return self._as_nights(filter(self.is_a_night, self.all))

    @property
    def possible_nights(self) -> list[LoadedPack]:
        """Whatever the owner could host, switched on or not. Those made for it come first."""
        return self._as_nights(sorted(self.all, key=lambda pack: not pack.is_night))

    def _as_nights(self, packs: Iterable[LoadedPack]) -> list[LoadedPack]:
        nights = (self._for_the_table(pack)._replace(is_night=True) for pack in packs)
        return [night for night in nights if night.can_be_a_night]

    def _for_the_table(self, pack: LoadedPack) -> LoadedPack:
        pack = pack._replace(is_night=self._is_meant_as_a_night(pack))
        return pack.spoken(self._languages.is_the_tables)

    @property
    def card_games(self) -> list[LoadedPack]:
        return [pack for pack in self.on if pack.has(["card"])]

    def is_on(self, pack: LoadedPack) -> bool:
        return self._preferences.pack_switches.get(pack.name, not pack.is_example)

    def toggle(self, pack: LoadedPack) -> None:
        self._preferences.switch_pack(pack.name, not self.is_on(pack))

    def is_a_night(self, pack: LoadedPack) -> bool:
        """Whether the list of games has it as one. It goes by the pack's name alone."""
        return self.is_on(pack) and self._is_meant_as_a_night(self._as_read(pack))

    def toggle_night(self, pack: LoadedPack) -> None:
        """A file with rounds is then not played at all if off. Any other is a plain pack again."""
        wanted, has_rounds = not self.is_a_night(pack), self._as_read(pack).is_night
        if not has_rounds:
            self._preferences.switch_pack(_AS_A_NIGHT + pack.name, wanted)
        if wanted or has_rounds:
            self._preferences.switch_pack(pack.name, wanted)

    def _as_read(self, pack: LoadedPack) -> LoadedPack:
        return next((each for each in self.all if each.name == pack.name), pack)

    def _is_meant_as_a_night(self, pack: LoadedPack) -> bool:
        is_wanted = self._preferences.pack_switches.get(_AS_A_NIGHT + pack.name, False)
        return pack.is_night or (is_wanted and pack.can_be_a_night)

    def _take_in(self, found: "Found | None") -> None:
        """Tells of the files that are new or changed."""
        self.are_being_read = False
        if found is None:
            return
        self._hold(found)
        marks = {file: mark for file, (_, mark) in found.items()}
        told = self._drop_folder.told(_TOLD, dict[str, str])
        changed = [finding for file, (finding, mark) in found.items() if mark != told.get(file)]
        changed = [f for f in changed if _is_faulty(f) or f.file in told or not _is_installed(f)]
        changed.sort(key=_is_faulty, reverse=True)
        untold = {finding.file for finding in changed}
        known = {file: told[file] for file in untold & told.keys()}
        known |= {file: mark for file, mark in marks.items() if file not in untold}

        def note_as_told(*files: str) -> None:
            known.update((file, marks[file]) for file in files)
            self._drop_folder.note_as_told(_TOLD, known, dict[str, str])

        note_as_told()
        news = self._drop_folder.news
        news += [News(self._words(f), partial(note_as_told, f.file)) for f in changed[:MOST_NEWS]]
        if rest := [finding.file for finding in changed[MOST_NEWS:]]:
            more = Words(text.PACKS(), text.MORE_PACKS(count=len(rest)), "common/card-back")
            news.append(News(more, partial(note_as_told, *rest)))

    def _words(self, finding: "Finding") -> Words:
        _, pack, summary, first, skipped, remarks, more, fault = finding
        if fault:
            said = text.PACK_HOLDS(name=excerpt(finding.file), what=fault)
            return Words(text.PACK_NOT_USED(), said, "common/warning")
        said = lines(
            text.PACK_HOLDS(name=pack.name, what=summary),
            first,
            "" if self.is_on(pack) else text.PACK_IS_OFF(),
            text.ROWS_SKIPPED(count=skipped) if skipped else "",
            *(text.as_a_sentence(remark.words) for remark in remarks),
            text.MORE_PROBLEMS(count=more) if more else "",
        )
        title = text.PACK_READY() if pack.items else text.PACK_NOT_USED()
        return Words(title, said, "common/warning" if _is_faulty(finding) else "common/card-back")


def _read(
    files: dict[str, Path], language: str, known: "dict[str, Finding] | None" = None
) -> "Found":
    from device.files.packs.folder import read_folder

    return {f.file: (f, _mark(f, files[f.file])) for f in read_folder(files, language, known)}


def _mark(finding: "Finding", path: Path) -> str:
    """A pack is also news when its file is the same, but a picture now costs it a row."""
    return f"{digest(path)} {len(finding.pack.items)}"


def _is_faulty(finding: "Finding") -> bool:
    return bool(finding.skipped or not finding.pack.items)


def _is_installed(finding: "Finding") -> bool:
    """As the installer would have left it, which is no news to a new owner."""
    return finding.pack.is_example and finding.file.endswith(".csv")
