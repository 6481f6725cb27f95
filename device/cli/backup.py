"""`tavernbox backup` and `restore`, and the writer behind Save to card."""

import sys
from argparse import Namespace
from pathlib import Path

from device.backups import card, durable, layout, restoring
from device.backups.archive import Backup, pack, unpack
from device.backups.making import gather
from device.backups.members import is_a_backup
from device.cli.places import home_for, require_given, require_the_boxs_own
from device.content.strings import printable
from device.errors import Refused
from device.owners_folders import FOLDERS
from device.store.store import Store


def backup(args: Namespace) -> int:
    require_the_boxs_own(args.data)
    home, file = home_for(args), args.file
    cut_off = (home.data / layout.UNFINISHED).exists()
    with Store.open(home.data, exclusive=cut_off) as store:
        restoring.finish(home, store)
        require_given(args.config)
        made, left_out = gather(home, store.db.rows())
    try:
        if file.exists() and not (file.is_file() and is_a_backup(file)):
            raise Refused(f"{_shown(file)} exists and is no backup, so it is left alone")
        durable.put(file, pack(made))
    except OSError as error:
        raise Refused(f"cannot write {_shown(file)}: {error.strerror}") from None
    for name in left_out:
        print(f"Left out {printable(name)}: it is too large, or no plain file.", file=sys.stderr)
    print(f"{_shown(file)} holds {_contents(made)}.")
    return 0


def restore(args: Namespace) -> int:
    require_the_boxs_own(args.data)
    home = home_for(args)
    try:
        found = unpack(args.file)
    except Refused as refusal:
        raise Refused(f"{_shown(args.file)}: {refusal}") from None
    wiring = args.wiring or (found.box == home.box and not args.clone)
    with Store.open(home.data, exclusive=True) as store:
        kept = restoring.restore(home, store, found, history=not args.clone, wiring=wiring)
    print(f"Restored {_contents(found, 'the set-up' if args.clone else 'the saves')}.")
    if not wiring:
        print("This box keeps its own wiring. --wiring takes the backup's.")
    print(f"What was replaced is in {_shown(home.data / kept)}.")
    return 0


def cardwriter(args: Namespace) -> int:
    return 0 if card.serve(args.folder, sys.stdin.buffer, sys.stdout.buffer) else 1


def _contents(backup: Backup, saves: str = "the saves") -> str:
    counts = {f: sum(name.startswith(f"{f}/") for name in backup.files) for f in FOLDERS}
    parts = [saves, "the settings"] if layout.SETTINGS in backup.files else [saves]
    parts += [f"{n} file{'s' * (n > 1)} in {folder}" for folder, n in counts.items() if n]
    return ", ".join(parts)


def _shown(path: Path) -> str:
    return printable(str(path))
