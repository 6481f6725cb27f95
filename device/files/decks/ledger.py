"""Where each stored deck came from, so that the folder deletes its own decks and no others."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from device.engine.answers import fold
from device.files.decks import SHELF, deck_text, limits
from device.files.fault_text import NAMED, SENTENCES
from device.files.strings import excerpt
from device.language import listed
from device.store.store import Store

Cards = list[dict[str, Any]]

FILES = "dropped_files"
IMPORTED = "imported_decks"
UNTOLD = "deck_news"
_FIRST_RELEASE = "dropped"


class Seen(NamedTuple):
    """A file in the folder, as it was when it was last read."""

    digest: str
    wanted: str = ""
    """The name that the file gives its deck."""
    deck: str = ""
    """The name that its deck is stored under. Empty if it has none."""


class Memory(NamedTuple):
    """What the store knows of the folder, copied out for the thread that reads the files."""

    files: dict[str, Seen]
    lost: set[str]
    """Files whose deck is no longer stored."""
    fingerprints: dict[str, str]
    """By file, all that the first release kept. Empty once the folder has been read since."""


class Finding(NamedTuple):
    """What came of reading one file. With no cards, any deck that it gave before stays."""

    file: str
    seen: Seen
    """Its `deck` is the one that the file gave before."""
    cards: Cards | None = None
    summary: str = ""
    fault: str = ""
    is_new: bool = False
    """The owner is waiting to hear of it, even if no deck changes."""


class Ledger:
    """Stores and removes decks, and records which are the folder's and which `deck import`'s.

    A deck in neither record is left alone, unless a file gives its very name and cards.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._shelf = store, store.shelf(SHELF)

    def memory(self) -> Memory:
        files = self._files()
        lost = {file for file, seen in files.items() if seen.deck and not self._has(seen.deck)}
        fingerprints = self._store.recall(_FIRST_RELEASE, dict[str, str](), dict[str, str])
        return Memory(files, lost, fingerprints)

    def put_imported(self, name: str, cards: Cards) -> None:
        imported = self._imported() | {fold(name)}
        with self._store.db.transaction():
            self._shelf.put(name, cards)
            self._store.keep(IMPORTED, sorted(imported))

    def file_of(self, name: str) -> str | None:
        """The dropped file that would bring this deck back if it were removed."""
        for file, seen in self._files().items():
            if fold(name) and fold(seen.deck) == fold(name):
                return file
        return None

    def follow(self, findings: Sequence[Finding] | None) -> list[str]:
        """Make the shelf match the whole folder, in one commit. Returns what to tell the owner."""
        if findings is None:
            return []
        before, imported = self._files(), self._imported()
        earlier = [*before.values(), *(finding.seen for finding in findings)]
        ours = {fold(seen.deck) for seen in earlier if self._has(seen.deck)} - imported

        files: dict[str, Seen] = {}
        placed: dict[str, tuple[str, Cards]] = {}
        told: dict[str, str] = {}
        # A file that holds the name it wants goes first, so that no newcomer takes it.
        for finding in sorted(findings, key=lambda f: fold(f.seen.deck) != fold(f.seen.wanted)):
            old = finding.seen.deck if self._has(finding.seen.deck) else ""
            cards = finding.cards or (self._shelf.get(old) if fold(old) in ours else None)
            name = old
            if cards:
                free = (name for name in _names_for(finding) if fold(name) not in placed)
                name = next(n for n in free if fold(n) in ours or self._holds_no_other(n, cards))
                placed[fold(name)] = name, cards
            files[finding.file] = finding.seen._replace(deck=name)
            told[finding.file] = self._news(finding, old, name)

        removed = [
            deck_text.REMOVED(deck=seen.deck, file=excerpt(file))
            for file, seen in before.items()
            if fold(seen.deck) in ours - placed.keys()
            and not any(finding.seen.deck == seen.deck for finding in findings)
        ]
        with self._store.db.transaction():
            for name in ours - placed.keys():
                self._shelf.remove(name)
            for key, (name, cards) in placed.items():
                if key not in imported:
                    self._shelf.put(name, cards)
            self._store.keep(FILES, {file: seen._asdict() for file, seen in files.items()})
            self._store.keep(IMPORTED, sorted(imported))
            self._store.keep(_FIRST_RELEASE, {})
        return [told[file] for file in sorted(told) if told[file]] + removed

    def untold(self) -> list[str]:
        """The news that nobody has read yet, in the owner's language."""
        return self._store.recall(UNTOLD, list[str](), list[str])

    def note_as_untold(self, news: Iterable[str]) -> None:
        self._store.keep(UNTOLD, [*dict.fromkeys([*self.untold(), *news])])

    def note_as_told(self, said: str) -> None:
        self._store.keep(UNTOLD, [other for other in self.untold() if other != said])

    def _news(self, finding: Finding, old: str, name: str) -> str:
        if finding.fault:
            stays = deck_text.EARLIER_STAYS(deck=name) if name else ""
            fault = NAMED(name=excerpt(finding.file), what=finding.fault)
            return listed([fault, stays], SENTENCES)
        if not finding.cards:
            return deck_text.RENAMED(old=old, deck=name) if name != old else ""
        if finding.cards == self._shelf.get(name) and not finding.is_new:
            return ""
        ready = deck_text.READY(deck=name, summary=finding.summary)
        wanted = finding.seen.wanted
        if name == wanted:
            return ready
        second = deck_text.SECOND_NAME(file=excerpt(finding.file), deck=name, wanted=wanted)
        return listed([ready, second], SENTENCES)

    def _has(self, name: str) -> bool:
        return bool(name and self._shelf.get(name))

    def _holds_no_other(self, name: str, cards: Cards) -> bool:
        return not self._has(name) or self._shelf.get(name) == cards

    def _files(self) -> dict[str, Seen]:
        """A damaged entry is forgotten, and its file is read again."""
        return self._store.recall(FILES, dict[str, Seen](), dict[str, Seen])

    def _imported(self) -> set[str]:
        names = self._store.recall(IMPORTED, list[str](), list[str])
        return {name for name in names if self._has(name)}


def _names_for(finding: Finding) -> Iterator[str]:
    wanted = finding.seen.wanted
    yield wanted
    yield excerpt(finding.file) or wanted
    for number in count(2):
        ending = f" {number}"
        yield wanted[: limits.DECK_NAME - len(ending)].strip() + ending
