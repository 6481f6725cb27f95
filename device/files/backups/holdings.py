"""What each backup alone still holds, which decides the one to drop when there are too many."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from device.errors import Refused
from device.files.backups import drafts
from device.files.backups.archive import Backup, open_backup, sha256_of
from device.files.backups.layout import Home
from device.store import copies, keys, nights
from device.store.store import Store

MOST_KEPT = 5


class Holdings(NamedTuple):
    """Marks that are equal where two backups hold the same thing."""

    decks: frozenset[object] = frozenset()
    games: frozenset[object] = frozenset()
    files: frozenset[object] = frozenset()
    last_damage: object = None
    """None for a backup that cannot be read."""
    id: str | None = None


def of(backup: Backup) -> Holdings:
    decks = (
        sha256_of(str(row[3]).encode()) for row in backup.rows["shelves"] if row[0] != nights.SHELF
    )
    return Holdings(
        frozenset(decks),
        frozenset(_games(backup)),
        frozenset(file.sha256() for file in backup.files.contents.values()),
        _last_damage(backup),
        backup.id,
    )


def of_the_file(home: Home, path: Path) -> Holdings:
    """One that cannot be read may be from a newer release, so it counts as a file of its own."""
    try:
        return of(open_backup(path, partial(drafts.rows_of, home.draft_of_saves)))
    except Refused:
        return Holdings(files=frozenset([path]))


def to_drop(
    kept: Mapping[int, Holdings], newest: Holdings | None = None, spare: Sequence[int] = ()
) -> list[int]:
    """Of backups by number, oldest first. `newest` comes after them, and is not one of them.

    The latest stays, and so do the last from before damage and the last of `spare`.
    Of the rest, that one goes which has the least that no other has.
    """
    left, dropped = dict(kept), []
    readable = [(n, h) for n, h in (*kept.items(), (0, newest)) if h and h.last_damage is not None]
    before_damage = [n for (n, a), (_, b) in pairwise(readable) if a.last_damage != b.last_damage]
    safe = {max(kept, default=0), *before_damage[-1:], *spare[-1:]}

    def worth(number: int) -> tuple[int, ...]:
        others = [h for n, h in left.items() if n != number] + [newest or Holdings()]
        return (*_held_alone(left[number], others), number)

    while len(left) > MOST_KEPT:
        dropped.append(min(left.keys() - safe, key=worth))
        del left[dropped[-1]]
    return dropped


def is_worth_keeping(earlier: Backup, later: Backup) -> bool:
    """True if `earlier` has something that `later` lacks, and the box did not simply move on."""
    games, later_games = _games(earlier), _games(later)
    surely_kept = (nights.MOST_PAGES - 1) * nights.GAMES_A_PAGE
    moved_on = (
        earlier.box == later.box
        and _last_damage(earlier) == _last_damage(later)
        and set(games[-1:]) <= set(later_games)
        and len(later_games) >= min(len(games), surely_kept)
    )
    saves = [
        {row for table in ("matches", "steps", "shelves") for row in backup.rows[table]}
        | {row for row in backup.rows["kept"] if row[0] in (*copies.NAMING, keys.OWNER)}
        for backup in (earlier, later)
    ]
    return not moved_on and (not saves[0] <= saves[1] or not of(earlier).files <= of(later).files)


def _held_alone(one: Holdings, others: Collection[Holdings]) -> tuple[int, int, int]:
    """Most precious first. The files are on the card as well, but a deck may be nowhere else."""
    return (
        len(one.decks.difference(*(other.decks for other in others))),
        len(one.games.difference(*(other.games for other in others))),
        len(one.files.difference(*(other.files for other in others))),
    )


def _games(backup: Backup) -> list[object]:
    """Each by what never changes in its line: its night, its game, and its turn that night."""
    pages = [row for row in backup.rows["shelves"] if row[0] == nights.SHELF]
    with Store.of({"shelves": pages}) as store:
        played = nights.Nights(store).games()
    marks: list[object] = []
    night = turn = 0
    for game in played:
        night, turn = game.night, turn + 1 if game.night == night else 0
        marks.append((night, turn, game.game))
    return marks


def _last_damage(backup: Backup) -> object:
    return next((row[1] for row in backup.rows["kept"] if row[0] == keys.LAST_DAMAGE), "")
