"""`tavernbox backup` and `restore`, and the writer behind Save to card."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from device.cli.places import home_for, require_given, require_the_boxs_own, warn_of_damage
from device.errors import Refused
from device.files.backups import drafts, durable, holdings, layout, memory_card, notes, restoring
from device.files.backups.archive import Backup, entries_of, open_backup
from device.files.backups.contents import on_disk
from device.files.backups.making import gather_with_reasons
from device.files.backups.members import is_a_backup
from device.files.backups.zipping import zip_pieces
from device.files.decks import SHELF
from device.files.owners_folders import FOLDERS
from device.files.strings import printable
from device.store import aside, keys
from device.store.files import is_unused
from device.store.losses import Loss, in_english
from device.store.store import Store
from hal.journal import log


def backup(args: Namespace) -> int:
    require_the_boxs_own(args.data)
    home, file = home_for(args), args.file
    require_given(args.config)
    with Store.copy_of(home.data) as store:
        if is_unused(home.data):
            raise Refused(f"there are no saves in {_shown(home.data)}, so no backup is made")
        _read_as_the_box_would(store)
        lost = store.db.untold_losses()
        if store.db.rescues:
            raise _damaged(home.data, lost)
        rows = store.db.rows()
    # Not the box's draft, since the box may be using that.
    as_saves = partial(drafts.saves_of, durable.draft_for(file))
    made, left_out, with_a_password = gather_with_reasons(home, rows, as_saves)
    with Store.of({"kept": rows["kept"]}) as store:
        made = restoring.once_finished(home, store, made)
    try:
        if file.exists() and not (file.is_file() and is_a_backup(file)):
            raise Refused(f"{_shown(file)} exists and is no backup, so it is left alone")
        holds_more = _holds_more(file, made)
        packed = zip_pieces(entries_of(made, as_saves))
        if holds_more:
            if lost:
                raise _damaged(home.data, lost)
            earlier = aside.next_name(file.parent, f"{file.stem}-earlier", file.suffix)
            durable.put(earlier, on_disk(file).pieces())
            log.warning(
                f"The backup that was there holds what this one lacks. It is now {_shown(earlier)}."
            )
        durable.put(file, packed)
    except OSError as error:
        raise Refused(f"cannot write {_shown(file)}: {error.strerror}") from None
    warn_of_damage(lost)
    for name in left_out:
        log.warning(f"Left out {printable(name)}: it is too large, a backup, or no plain file.")
    for name in with_a_password:
        log.warning(f"Left out {printable(name)}: it holds a Wi-Fi password.")
    print(f"{_shown(file)} holds {_contents(made)}.")
    return 0


def _read_as_the_box_would(store: Store) -> None:
    """SQLite does not notice damage within a value."""
    for name in store.shelf(SHELF).names():
        store.shelf(SHELF).get(name, list[dict[str, Any]])
    for key in (keys.OWNER, keys.EVENING):
        store.recall(key, dict[str, Any]())


def _holds_more(file: Path, made: Backup) -> bool:
    if not file.exists() or not file.stat().st_size:
        return False
    try:
        earlier = open_backup(file, partial(drafts.rows_of, durable.draft_for(file)))
        return holdings.is_worth_keeping(earlier, made)
    except Refused:
        return True  # a newer release, or somebody with patience, may be able to read it


def _damaged(data: Path, lost: set[Loss]) -> Refused:
    return Refused(
        f"the saves in {_shown(data)} are damaged ({in_english(lost)}), so no backup is made: "
        "restore one, or start the box and read its message"
    )


def restore(args: Namespace) -> int:
    require_the_boxs_own(args.data)
    home = home_for(args)
    try:
        found = open_backup(args.file)
    except Refused as refusal:
        raise Refused(f"{_shown(args.file)}: {refusal}") from None
    wiring = args.wiring or (found.box == home.box and not args.clone)
    with Store.open(home.data, exclusive=True) as store:
        warn_of_damage(store.db.untold_losses())
        undoes = notes.last_restore(store).before == found.id
        kept = restoring.restore(home, store, found, history=not args.clone, wiring=wiring)
        change = notes.last_restore(store)
    brought = _contents(found, "the set-up" if args.clone else "the saves")
    print("Undid the last restore." if undoes else f"Restored {brought}.")
    if not wiring:
        print("This box keeps its own wiring. --wiring takes the backup's.")
    if notes.lacks_secrets(found.rows):
        print(
            "That backup holds no owner's code. If this box has none yet, choose one in its menu."
        )
    for name in change.replaced:
        print(f"The earlier {printable(name)} is kept in {_shown(home.folder / layout.OLD_FILES)}.")
    for name in change.renamed:
        print(f'A stored deck had the name of another, and is now "{printable(name)}".')
    print(f"What was replaced is in {_shown(home.data / kept)}.")
    return 0


def cardwriter(args: Namespace) -> int:
    return 0 if memory_card.serve(args.folder, sys.stdin.buffer, sys.stdout.buffer) else 1


def _contents(backup: Backup, saves: str = "the saves") -> str:
    counts = {f: sum(name.startswith(f"{f}/") for name in backup.files) for f in FOLDERS}
    parts = [saves, "the settings"] if layout.SETTINGS in backup.files else [saves]
    parts += [f"{n} file{'s' * (n > 1)} in {folder}" for folder, n in counts.items() if n]
    return ", ".join(parts)


def _shown(path: Path) -> str:
    return printable(str(path))
