"""The saves after a restore: which rows come from the backup, and which the box keeps."""

from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path
from typing import Any

from device.engine import codec
from device.engine.answers import fold
from device.engine.asked import AskedBefore
from device.files.backups import notes
from device.files.backups.archive import Backup
from device.files.backups.contents import Contents, in_memory
from device.files.backups.stand_ins import StandIns
from device.files.decks import SHELF, ledger, limits
from device.files.owners_folders import DECKS, PACKS
from device.files.packs.packs import name_of
from device.store import copies, keys, losses, nights
from device.store.losses import Loss
from device.store.rows import Rows
from device.store.store import Store


def merge(
    own: Rows, backup: Backup, brings: Collection[str], history: bool, is_own: Callable[[str], bool]
) -> tuple[Rows, list[str]]:
    """`brings` names the files that arrive, and `is_own` tells the settings that the box keeps.

    Also returns the new names of decks that made way.
    """

    def stays(key: object) -> bool:
        return notes.is_a_note(key) or (key in copies.HISTORY and not history)

    games = backup.rows if history else own
    rows = games | {
        "kept": [row for row in backup.rows["kept"] if not stays(row[0])]
        + [row for row in own["kept"] if stays(row[0])],
        "shelves": [row for row in games["shelves"] if row[0] == nights.SHELF]
        + [row for row in backup.rows["shelves"] if row[0] != nights.SHELF],
    }
    decks = StandIns()
    with (
        Store.of(decks.put_into(own)) as before,
        Store.of({"kept": backup.rows["kept"]}) as theirs,
        Store.of(decks.put_into(rows)) as after,
    ):
        # Even an empty record is stored, since a box takes a missing one for a lost one.
        after.keep(keys.OWNER, _by_setting(keys.OWNER, before, theirs, is_own))
        for record in (keys.WRITTEN, keys.DOUBTS_OVERRULED):
            merged = _by_setting(record, before, theirs, is_own)
            if merged != after.recall(record, dict[str, Any]()):
                after.keep(record, merged)
        _keep_pack_switches(before, theirs, after, backup.files)
        if history:
            _keep_what_was_asked(before, after)
        renamed = _keep_decks(before, theirs, after, brings)
        if history and (lost := after.db.untold_losses()):
            # The damage is still to be told, but the backup has made good all that it had.
            after.db.note_as_told(lost)
            after.keep(losses.key_of(Loss.LATEST), True)
        return decks.taken_from(after.db.rows()), renamed


def decks_in(rows: Rows) -> dict[str, str]:
    """By key, a checksum of each."""
    decks = (row for row in rows["shelves"] if row[0] == SHELF)
    return {str(row[1]): checksum(in_memory(str(row[3]).encode())) for row in decks}


def without_decks(rows: Rows, unwanted: Collection[str]) -> Rows:
    kept = [row for row in rows["shelves"] if row[0] != SHELF or row[1] not in unwanted]
    return rows | {"shelves": kept}


def cards_in(rows: Rows) -> set[object]:
    """Those of each deck, as they are stored."""
    return {row[3] for row in rows["shelves"] if row[0] == SHELF}


def without_cards(rows: Rows, unwanted: Collection[object]) -> Rows:
    """Without the decks that hold just those cards, under whatever name."""
    kept = [row for row in rows["shelves"] if row[0] != SHELF or row[3] not in unwanted]
    return rows | {"shelves": kept}


def checksum(file: Contents) -> str:
    return file.sha256()[:16]


def _by_setting(
    record: str, before: Store, theirs: Store, is_own: Callable[[str], bool]
) -> dict[str, Any]:
    own, changes = (store.recall(record, dict[str, Any]()) for store in (before, theirs))
    changes = {name: change for name, change in changes.items() if not is_own(name)}
    return changes | {name: change for name, change in own.items() if is_own(name)}


def _keep_what_was_asked(before: Store, after: Store) -> None:
    """The regulars have heard the questions that came up since the backup was made."""
    if (asked := before.recall(keys.ASKED, AskedBefore())) != AskedBefore():
        asked.add(after.recall(keys.ASKED, AskedBefore()))
        after.keep(keys.ASKED, codec.dump(asked))


def _keep_pack_switches(before: Store, theirs: Store, after: Store, files: Collection[str]) -> None:
    """A pack that stays on the memory card must not come back on."""
    own, switches = (
        store.recall(keys.PACK_SWITCHES, dict[str, bool](), dict[str, bool])
        for store in (before, theirs)
    )
    restored = {name_of(Path(name)) for name in files if name.startswith(f"{PACKS}/")}
    if staying := {name: on for name, on in own.items() if name not in restored}:
        after.keep(keys.PACK_SWITCHES, switches | staying)


def _keep_decks(before: Store, theirs: Store, after: Store, brings: Collection[str]) -> list[str]:
    """Each of the box's decks stays, and still follows its file if it has one."""
    (own_files, own_imported), (files, imported) = _ledger(before), _ledger(theirs)
    files = {file: seen for file, seen in files.items() if f"{DECKS}/{file}" in brings}
    shelf, renamed = after.shelf(SHELF), []
    new_names: dict[str, str] = {}
    for name in before.shelf(SHELF).names():
        sources = [file for file, seen in own_files.items() if fold(seen.deck) == fold(name)]
        is_imported = fold(name) in own_imported
        if sources and not is_imported and files.keys() >= set(sources) and shelf.get(name):
            continue  # its file is replaced, and the earlier one is kept
        if (cards := before.shelf(SHELF).get(name)) is None:
            continue
        names = (name if n == 1 else f"{name[: limits.DECK_NAME - 4]} {n}" for n in count(1))
        new_name = next(other for other in names if _is_free(other, name, cards, before, after))
        if shelf.get(new_name) is None:
            shelf.put(new_name, cards)
            renamed += [new_name] * (new_name != name)
        new_names[fold(name)] = new_name
        if is_imported:
            imported.add(fold(new_name))
    for file, seen in own_files.items():
        files.setdefault(file, seen._replace(deck=new_names.get(fold(seen.deck), "")))
    for key, value in (
        (ledger.FILES, {file: seen._asdict() for file, seen in files.items()}),
        (ledger.IMPORTED, sorted(imported)),
    ):
        if value or theirs.recall(key, None, Any):
            after.keep(key, value)
    return renamed


def _is_free(name: str, own_name: str, cards: Any, before: Store, after: Store) -> bool:
    """A name that has these very cards will do, so that restoring again adds nothing."""
    holders = [after] if name == own_name else [after, before]
    return all(store.shelf(SHELF).get(name) in (None, cards) for store in holders)


def _ledger(store: Store) -> tuple[dict[str, ledger.Seen], set[str]]:
    files = store.recall(ledger.FILES, dict[str, ledger.Seen](), dict[str, ledger.Seen])
    return files, set(store.recall(ledger.IMPORTED, list[str](), list[str]))
