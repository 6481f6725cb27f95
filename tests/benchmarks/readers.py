"""The box's readers of an owner's folders, for `worst`. Each returns what the owner is told."""

from device.files.owners_folders import digest, dropped_files


def packs(folder):
    from device.files.packs.folder import read_folder

    found = read_folder(dropped_files(folder))
    return " ".join(f"{f.summary} {f.fault} {' '.join(map(str, f.remarks))}" for f in found)


def decks(folder):
    from device.files.decks.folder import read_folder
    from device.files.decks.ledger import Memory

    files = dropped_files(folder)
    digests = {name: digest(path) for name, path in files.items()}
    found = read_folder(files, digests, Memory({}, set(), {}), "en")
    return " ".join(f.summary + f.fault for f in found)


def backup(folder):
    from device.files.backups.checking import check

    return " ".join(found.fault or "sound" for found in check([folder / "backup.zip"]))


def _command(folder, command, file):
    from device.cli.main import main

    places = ["--data", folder / "data", "--config", folder / "card" / "settings.toml"]
    return f"status {main([*map(str, [command, folder / file, *places])])}"


def restore(folder):
    return _command(folder, "restore", "backup.zip")


def undo(folder):
    return _command(folder, "restore", "data/replaced-1.zip")


def back_up(folder):
    return _command(folder, "backup", "backup.zip")


def save(folder):
    from device.files.backups import saving
    from device.files.backups.making import gather
    from device.store.store import Store

    with Store.open(folder / "data") as store:
        backup, left_out = gather(_home(folder), store.db.rows())
    saving.save(_home(folder), backup, b"")
    return left_out or "saved"


def forget(folder):
    from device.files.backups.forgetting import forget_names

    return f"{len(forget_names(_home(folder)))} left"


def _home(folder):
    from device.files.backups.layout import Home

    return Home(folder / "data", folder / "card" / "settings.toml")
