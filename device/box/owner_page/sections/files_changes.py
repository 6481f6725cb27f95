"""Uploading and deleting, step by step, until the running box has followed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from device.box import text as box_text
from device.box.owner.offered import OfferedShelf
from device.box.owner_page.outcomes import Ask, Received, Say, Work
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import files_text as text
from device.box.owner_page.sections.files_listing import Listed, is_only_a_night, listing
from device.box.text import as_a_sentence
from device.files.decks import SHELF, deck_text
from device.files.decks.dropped import read_if_changed
from device.files.decks.ledger import Finding as DeckFinding
from device.files.decks.ledger import Ledger
from device.files.owners_folders import DECKS, PACKS
from device.files.packs.dealing import LoadedPack
from device.files.packs.folder import Finding, check_for_room, summed_up
from device.files.settings.model import Settings
from device.files.settings.reading import read_settings
from device.files.strings import excerpt
from device.files.uploads import storing
from device.files.uploads.checking import Checked, Kind, check
from device.files.uploads.storing import Rival
from device.language import lines, listed

MOST_DECKS_TOLD = 5
Follow = Callable[[], Sequence[str]]
"""Runs on the loop, and returns what there is to tell of other files."""


class Changes:
    """Each file is read before it is stored, and written in one piece."""

    def __init__(self, parts: Parts, took: Callable[[list[Listed], str], None]) -> None:
        """`took` is given all the files after each change, and the one that is new, if any."""
        self._parts, self._folder, self._took = parts, parts.home.folder, took
        self._decks = OfferedShelf(parts.store, parts.preferences, SHELF)

    def upload(self, received: Received) -> Work:
        language = self._parts.languages.of_the_venue

        def read() -> tuple[Checked, list[Rival], bool]:
            upload = check(received.name, received.path, self._folder, language)
            rivals = storing.rivals_of(upload.kind, upload.path.name, self._folder)
            return upload, rivals, storing.is_there_already(upload, rivals)

        # Each scan may take most of the memory that there is.
        return Work(self._parts.drop_folder.after_the_scans(read), lambda it: self._decide(*it))

    def delete(self, file: Listed) -> Work:
        said = Say(text.DELETED(file=excerpt(file.file)), ())
        remove = partial(storing.delete, file.path, self._folder)
        return self._change(file.kind, "", [file.path], remove, None, lambda *_: said)

    def switch(self, file: Listed, on: bool) -> None:
        before = self._on_offer()
        if file.kind is Kind.DECK:
            self._decks.switch(file.name, on)
        else:
            self._parts.preferences.switch_pack(file.name, on)
        self._have_the_lobby_follow(before)

    def switch_night(self, file: Listed, on: bool) -> None:
        before, packs = self._on_offer(), self._parts.packs
        for pack in packs.all:
            if pack.name == file.name and packs.is_a_night(pack) != on:
                packs.toggle_night(pack)
        self._have_the_lobby_follow(before)

    def is_a_night(self, file: Listed) -> bool:
        packs = self._parts.packs
        return any(pack.name == file.name and packs.is_a_night(pack) for pack in packs.all)

    def is_on(self, file: Listed) -> bool:
        if file.kind is Kind.DECK:
            return self._decks.is_on(file.name)
        packs = self._parts.packs
        return any(pack.name == file.name and packs.is_on(pack) for pack in packs.all)

    def _decide(self, upload: Checked, rivals: list[Rival], is_there: bool) -> object:
        name = upload.path.name
        if is_there:
            return Say(text.IS_THERE_ALREADY)
        if not rivals:
            return self._store(upload, name, [])
        answers: dict[str, Callable[[], object]] = {
            text.REPLACE: partial(self._store, upload, name, rivals)
        }
        if upload.kind is not Kind.LANGUAGE:
            find_a_name = partial(storing.free_name, upload, self._folder)
            answers[text.KEEP_BOTH] = lambda: Work(
                find_a_name, lambda n: self._store(upload, n, [])
            )
        return Ask(text.WOULD_REPLACE(old=_names_of(rivals), new=excerpt(name)), answers)

    def _store(self, upload: Checked, name: str, replacing: list[Rival]) -> Work:
        name = storing.spelt_as(name, replacing)
        fresh = summed_up(name, upload.pack) if upload.pack else None
        gone = {rival.file for rival in replacing}
        others = [
            its.pack for file, (its, _) in self._parts.packs.found.items() if file not in gone
        ]

        def write() -> None:
            if fresh:
                check_for_room([*others, fresh.pack])
            storing.store(upload, name, self._folder, replacing)

        def tell(files: list[Listed], news: Sequence[str]) -> Say:
            done = (
                text.REPLACED(old=_names_of(replacing)) if replacing else text.ADDED_AS(file=name)
            )
            new = (f for f in files if f.path == self._folder / upload.kind.folder / name)
            return Say(lines(done, *map(self._describe, new), *news))

        return self._change(upload.kind, name, [r.path for r in replacing], write, fresh, tell)

    def _describe(self, file: Listed) -> str:
        if file.fault:
            return as_a_sentence(file.fault)
        is_off = file.name and not self.is_on(file)
        summary = file.summary if file.kind is not Kind.DECK else ""  # its import has said more
        if file.kind is Kind.PACK:
            summary = box_text.PACK_HOLDS(name=file.name, what=summary)
        off = text.IS_KEPT_FOR_THE_HOST if file.is_a_night else text.IS_OFF
        remark = file.first_remark and as_a_sentence(file.first_remark)
        return lines(summary, file.warning, remark, off if is_off else "")

    def _change(
        self,
        kind: Kind,
        new: str,
        old: list[Path],
        write: Callable[[], None],
        fresh: Finding | None,
        tell: Callable[[list[Listed], Sequence[str]], Say],
    ) -> Work:
        """The open match first gets its copy of any picture that is about to change."""
        parts = self._parts

        def change(_: None) -> Work:
            parts.pictures.note_the_kept()
            reread = self._rereading(kind, new or old[0].name, fresh)

            def write_and_reread() -> Follow:
                write()
                return reread()

            return Work(parts.drop_folder.after_the_scans(write_and_reread), follow)

        def follow(take_in: Follow) -> Work:
            before, was_a_night = self._on_offer(), self._night_in(new)
            news = take_in()
            # Any guest could start one that is on, and read its questions before the day.
            if not was_a_night and (night := self._night_in(new)):
                parts.preferences.switch_pack(night, False)
            self._have_the_lobby_follow(before)
            return Work(listing(parts), partial(finish, news))

        def finish(news: Sequence[str], files: list[Listed]) -> Say:
            self._took(files, new)
            return tell(files, news)

        return Work(parts.pictures.keeping(old if kind is Kind.PICTURE else []), change)

    def _night_in(self, file: str) -> str:
        """Its name, if that file is a quiz night and nothing else."""
        found = self._parts.packs.found.get(file)
        return found[0].pack.name if found and is_only_a_night(found[0].pack) else ""

    def _rereading(self, kind: Kind, file: str, fresh: Finding | None) -> Callable[[], Follow]:
        """By the very readers that a start would use."""
        parts, ledger = self._parts, Ledger(self._parts.store)
        if kind.folder == PACKS:
            read_packs = parts.packs.rereading(self._folder / PACKS, file, fresh)
            return lambda: partial(self._take_packs, kind, read_packs())
        if kind.folder == DECKS:
            given = self._folder / DECKS, ledger.memory(), parts.languages.of_the_venue
            return lambda: partial(self._take_decks, file, read_if_changed(*given))
        return lambda: partial(self._take_languages, read_settings(parts.home.settings))

    def _take_packs(self, kind: Kind, found: dict[str, tuple[Finding, str]]) -> list[str]:
        self._parts.packs.take_in_known(found)
        if kind is Kind.PICTURE:
            self._parts.pictures.note_a_change()
        return []

    def _take_decks(self, file: str, findings: list[DeckFinding] | None) -> list[str]:
        """A database makes other decks ready, and a faulty list leaves its deck as it was."""
        ledger = Ledger(self._parts.store)
        ledger.follow(findings)
        news, stored = [], ledger.memory().files
        for finding in findings or ():
            deck, is_the_upload = stored[finding.file].deck, finding.file == file
            if is_the_upload and deck and finding.fault:
                news += [as_a_sentence(finding.fault), deck_text.EARLIER_STAYS(deck=deck)]
            elif finding.cards and (is_the_upload or not finding.seen.deck):
                news.append(deck_text.READY(deck=deck, summary=finding.summary))
        return news[:MOST_DECKS_TOLD]

    def _take_languages(self, file: Settings) -> list[str]:
        self._parts.preferences.take_languages_from(file)
        self._parts.languages.follow_the_library()
        return []

    def _on_offer(self) -> object:
        parts = self._parts
        return parts.packs.all, parts.preferences.pack_switches, self._decks.names()

    def _have_the_lobby_follow(self, before: object) -> None:
        """Its list, or the game that is being set up, may be of what has just gone."""
        table = self._parts.phones.table
        is_choosing = not (table.saves.has_open_match or table.lobby.is_opening)
        night, nights = table.lobby.hosting, self._parts.packs.possible_nights
        if isinstance(night, LoadedPack) and night.name not in [each.name for each in nights]:
            table.lobby.hosting = None  # or the phones would wait for its host for ever
        if is_choosing and night not in nights and self._on_offer() != before:
            table.lead_the_lid()


def _names_of(rivals: list[Rival]) -> str:
    return listed(excerpt(rival.file) for rival in rivals)
