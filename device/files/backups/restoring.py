"""Restoring a backup, all or nothing, although the saves and the owner's files lie on two disks.

1. The box as it is goes into `replaced-N.zip`, and the files to come into `restoring.zip`.
2. Those files are written beside the settings, out of sight, with copies of those they replace.
3. One commit replaces the saves, and notes in them that the files are still to be put in place.
4. The files are put in place, and the note is dropped.

A power cut before that commit leaves the box as it was. After it, the next start does step 4.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from device.engine import codec
from device.errors import Refused
from device.files.backups import (
    drafts,
    durable,
    finding,
    holdings,
    layout,
    memory_card,
    merging,
    notes,
    text,
)
from device.files.backups.archive import Backup, entries_of, open_backup, unpack
from device.files.backups.contents import Contents, Files, cannot_read, on_disk
from device.files.backups.layout import Home
from device.files.backups.making import gather, room_beside
from device.files.backups.members import too_large
from device.files.backups.merging import cards_in, checksum, decks_in, without_cards, without_decks
from device.files.backups.notes import TO_DO, LastRestore, last_restore
from device.files.backups.passwords import Passwords
from device.files.backups.wiring import is_wiring, with_wiring_of
from device.files.backups.zipping import zip_pieces
from device.files.settings.limits import CODE, is_secret
from device.files.settings.reading import settings_in
from device.language.library import OURS
from device.store import copies, keys
from device.store.rows import Rows
from device.store.store import Store
from hal.journal import log


class Unfinished(Refused):
    """The saves are restored, but the memory card would not take the files."""

    def __init__(self) -> None:
        super().__init__(text.UNFINISHED())


class ToDo(NamedTuple):
    """What is left of a restore once its saves are in."""

    settings: str = ""
    remove: tuple[str, ...] = ()


def restore(
    home: Home,
    store: Store,
    backup: Backup,
    *,
    history: bool,
    wiring: bool,
    secrets: bool = True,
    tell: bool = False,
) -> str:
    """Returns the name of the file that keeps the box as it was. See also `last_restore`.

    Without `history` the box keeps its own games, people and report, and without `wiring` its own
    wiring. Without `secrets`, or from a backup that has none, it keeps its own code and network.
    With `tell`, it says at its next start that it was restored. Restoring what the last restore
    kept undoes that restore, and nothing that was done since.
    """
    finish(home, store)
    if store.recall(TO_DO, ToDo()).settings:
        store.keep(TO_DO, codec.dump(ToDo()))  # its files were lost
    if backup.id in store.recall(notes.NOT_FORGOTTEN, list[str](), list[str]):
        backup = backup._replace(rows=copies.without_names(backup.rows))
    kept = _replace(home, store, backup, history=history, wiring=wiring, secrets=secrets, tell=tell)
    _prune(home, store)  # only now, when the box's earlier rows have left memory
    return kept


def _replace(
    home: Home,
    store: Store,
    backup: Backup,
    *,
    history: bool,
    wiring: bool,
    secrets: bool,
    tell: bool,
) -> str:
    before, own, spared = _as_it_is(home, store, backup)
    files, remove = backup.files, list[str]()
    if (undone := last_restore(store)).before == backup.id:
        history, wiring = history and undone.history, wiring and undone.wiring
        own, backup, files, remove = _undoing(undone, before._replace(rows=own), backup)
    secrets = secrets and not notes.lacks_secrets(backup.rows)

    def is_own(key: str) -> bool:
        return (is_wiring(key) and not wiring) or (is_secret(key) and not secrets)

    if not (wiring and secrets) and layout.SETTINGS in files:
        own_file, theirs = before.files.get(layout.SETTINGS, b""), files[layout.SETTINGS]
        if secrets:
            theirs = with_wiring_of(own_file, theirs, is_own)
        else:
            passwords = Passwords(home)
            theirs = with_wiring_of(own_file, passwords.without_a_network(theirs), is_own)
            theirs = passwords.with_the_same_doubt(theirs)
        files |= {layout.SETTINGS: theirs}
    rows, renamed = merging.merge(own, backup, files, history, is_own)
    if not secrets and layout.SETTINGS in files:
        _require_the_codes_arrows(store, files[layout.SETTINGS])

    sums, earlier = _checksums(files) | dict.fromkeys(remove, ""), _checksums(before.files)
    if _owners_record(rows) != _owners_record(before.rows):
        # The box will write the changes that came into its file, so an undo needs the old one.
        earlier.pop(layout.SETTINGS, None)
    # Cards that the copy lacks do not count as having come, or an undo would take them away.
    had, has = decks_in(before.rows), decks_in(without_cards(rows, spared))
    change = LastRestore(
        before.id,
        history,
        wiring,
        files=_changed(earlier, sums),
        decks=_changed(had, dict.fromkeys(had, "") | has),
        replaced=[*_written_over(home, files, remove)],
        renamed=renamed,
    )
    to_do = ToDo(str(home.settings), tuple(remove))
    noted = {
        TO_DO: codec.dump(to_do),
        notes.SEEN: finding.with_seen(store, [backup.id]),
        notes.RESTORED: tell,
        notes.LAST_RESTORE: codec.dump(change),
    }
    kept = [row for row in rows["kept"] if row[0] not in noted]
    kept += [(key, codec.to_json(value)) for key, value in noted.items()]
    return _carry_out(
        home, store, before, backup._replace(files=files, rows=rows | {"kept": kept}), to_do
    )


def _as_it_is(home: Home, store: Store, backup: Backup) -> tuple[Backup, Rows, set[object]]:
    """The copy of the box that is to be kept, all of its rows, and the cards that the copy lacks.

    A restore deletes no deck, so it can leave more of them than a backup holds. The copy then does
    without those whose cards are in `backup` too, so that such a restore can still be undone.
    """
    theirs = cards_in(backup.rows)
    rows = store.db.rows(at_hand=theirs)
    try:
        with drafts.saves_on_disk(home.draft_of_saves) as as_saves:
            spared = theirs if room_beside(rows, as_saves) < 0 else set()
            copy, _ = gather(home, without_cards(rows, spared), as_saves)
    except OSError as fault:
        raise memory_card.cannot_write(fault) from None
    return copy, copy.rows | {"shelves": rows["shelves"]}, spared


def _undoing(
    undone: LastRestore, now: Backup, then: Backup
) -> tuple[Rows, Backup, Files, list[str]]:
    """The box's rows less the decks that came, the rows and files to bring back, and those to go.

    Whatever came with the restore and has been changed since is the owner's own, and stays.
    """
    changed = {name.casefold() for name in undone.files}
    files = then.files.only(lambda name: name.casefold() in changed)
    remove = [
        name
        for name, file in now.files.contents.items()
        if name not in files and checksum(file) == undone.files.get(name)
    ]
    came = [key for key, cards in decks_in(now.rows).items() if cards == undone.decks.get(key)]
    untouched = decks_in(then.rows).keys() - undone.decks.keys()
    then = then._replace(rows=without_decks(then.rows, untouched))
    return without_decks(now.rows, came), then, files, remove


def _checksums(files: Files) -> dict[str, str]:
    return {name: checksum(file) for name, file in files.contents.items()}


def _changed(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in after.items() if value != before.get(name)}


def _carry_out(home: Home, store: Store, before: Backup, after: Backup, to_do: ToDo) -> str:
    replaced = home.data / f"{layout.REPLACED}-{max(home.replaced(), default=0) + 1}.zip"
    committed = False

    def commit() -> None:
        nonlocal committed
        with drafts.saves_on_disk(home.draft_of_saves) as as_saves:
            durable.put(replaced, zip_pieces(entries_of(before, as_saves)))
        store.db.replace_rows(after.rows)
        committed = True

    try:
        to_come = entries_of(after._replace(rows={}))
        durable.put(home.data / layout.UNFINISHED, zip_pieces(to_come))
        _put_in_place(home, store, after.files, to_do, commit)
    except (OSError, Refused) as fault:
        if committed:
            log.warning(f"The restore was cut off: {fault}")
            raise Unfinished from None
        for path in (replaced, home.data / layout.UNFINISHED):
            with suppress(OSError):
                path.unlink()
        raise (memory_card.cannot_write(fault) if isinstance(fault, OSError) else fault) from None
    return replaced.name


def finish(home: Home, store: Store) -> None:
    """Finish a restore that was cut off, if there is one. The store must be held exclusively."""
    waiting = home.data / layout.UNFINISHED
    if not waiting.exists():
        return
    to_do = store.recall(TO_DO, ToDo())
    try:
        if not store.db.saving:
            raise Unfinished
        if not to_do.settings:
            waiting.unlink()
        elif to_do.settings == str(home.settings):
            _put_in_place(home, store, _files_in(waiting), to_do)
        else:
            log.warning(
                f"A restore was cut off. To finish it, start with --config {to_do.settings}"
            )
            raise Unfinished
        _prune(home, store)
    except Unfinished:
        raise
    except (OSError, Refused) as fault:
        log.warning(f"A restore that was cut off cannot be finished: {fault}")
        raise Unfinished from None


def once_finished(home: Home, store: Store, backup: Backup) -> Backup:
    """With the files that a restore has yet to put in place, which go with its saves."""
    waiting = home.data / layout.UNFINISHED
    if not (waiting.exists() and (to_do := store.recall(TO_DO, ToDo())).settings):
        return backup
    files = backup.files.only(lambda name: name not in to_do.remove)
    return backup._replace(files=files | Passwords(home).taken_from(open_backup(waiting).files)[0])


def _prune(home: Home, store: Store) -> None:
    """A restore that was cut off early leaves a copy that is newer than the one to undo."""
    paths = home.replaced()
    if len(paths) > holdings.MOST_KEPT:
        held = {number: holdings.of_the_file(home, path) for number, path in paths.items()}
        to_undo = [number for number in held if held[number].id == last_restore(store).before]
        for number in holdings.to_drop(held, spare=to_undo):
            with suppress(OSError):
                paths[number].unlink()


def _files_in(waiting: Path) -> Files:
    try:
        return unpack(waiting).files
    except Refused:
        waiting.unlink()  # or it would stand in the way of every later restore
        raise


def _put_in_place(
    home: Home,
    store: Store,
    files: Files,
    to_do: ToDo,
    when_ready: Callable[[], None] = lambda: None,
) -> None:
    remove = [name for name in to_do.remove if layout.is_owners(name)]
    written_over = _written_over(home, files, remove).items()
    if layout.SETTINGS in files:
        # Only now, so that no checksum and no archive of the restore's has the password in it.
        files |= {layout.SETTINGS: Passwords(home).put_into(files[layout.SETTINGS])}
    # The copies go first, so that each is in place before its file is lost.
    memory_card.write(
        home.folder,
        Files({_old_name(name, file): file for name, file in written_over})
        | {home.file_name(name): file for name, file in files.contents.items()},
        [home.file_name(name) for name in remove],
        when_ready,
    )
    store.keep(TO_DO, codec.dump(ToDo()))
    (home.data / layout.UNFINISHED).unlink()


def _written_over(home: Home, files: Files, remove: Collection[str]) -> dict[str, Contents]:
    """What the memory card now holds under those names, where that is something else."""
    found = {}
    for name in (*files, *remove):
        path = home.folder / home.file_name(name)
        try:
            if not path.is_file() or not (file := on_disk(path)).size:
                continue
        except OSError as error:
            raise cannot_read(path.name, error) from None
        if file.size > layout.LARGEST_FILE:
            raise too_large()  # it cannot be kept
        if name == layout.SETTINGS:
            file = Passwords(home).clean(name, file) or file
        if name not in files or file.sha256() != files.contents[name].sha256():
            found[name] = file
    return found


def _old_name(name: str, file: Contents) -> str:
    """By its contents, so that one version is kept once, however often it is replaced."""
    path = Path(name)
    return f"{layout.OLD_FILES}/{path.stem[:50]} ({checksum(file)[:8]}){path.suffix[:10]}"


def _owners_record(rows: Rows) -> object:
    return next((row[1] for row in rows["kept"] if row[0] == keys.OWNER), "{}")


def _require_the_codes_arrows(store: Store, settings: bytes) -> None:
    """The code stays, so wiring that lacks one of its buttons would lock the owner out."""
    pins = settings_in(settings, OURS).hardware.pins
    match store.recall(keys.OWNER, dict[str, Any]()).get(CODE):
        case [list(code), _] if any(getattr(pins, str(arrow), 0) is None for arrow in code):
            raise Refused(text.LACKS_A_BUTTON())
