"""Boxes with a card and a data folder each, for the tests of backups."""

import io
import zipfile

from device.files.backups.archive import entries_of
from device.files.backups.contents import Files
from device.files.backups.layout import Home
from device.files.backups.making import gather
from device.files.backups.notes import is_a_note
from device.files.backups.restoring import finish
from device.files.backups.zipping import zip_pieces
from device.store.store import Store

SETTINGS = '[venue]\nname = "The Crown"  # ours\n\n[matrix]\nbrightness = 50\nrotation = 90\n'
FILES = {
    "settings.toml": SETTINGS,
    "packs/Café quiz.csv": "question,answer\nTwo and two?,Four\n",
    "packs/friday.csv": "question,answer\nThe cat?,Biscuit\n",
    "languages/nl.po": 'msgid "Menu"\nmsgstr "Keuzes"\n',
}


def pack(backup):
    return b"".join(zip_pieces(entries_of(backup)))


def new_home(folder, files=None):
    home = Home(folder / "data", folder / "boot/tavernbox/settings.toml")
    home.folder.mkdir(parents=True)
    (folder / "boot/config.txt").touch()
    for name, text in (files or {}).items():
        (home.folder / name).parent.mkdir(exist_ok=True)
        (home.folder / name).write_bytes(text.encode())
    return home


def on_the_card(home):
    paths = (path for path in home.folder.rglob("*") if path.is_file())
    return {path.relative_to(home.folder).as_posix(): path.read_bytes().decode() for path in paths}


def backup_of(home):
    """In memory, so that it stays as it is while the box changes."""
    with Store.open(home.data) as store:
        backup, _ = gather(home, store.db.rows())
    return backup._replace(files=Files(dict(backup.files)))


def contents(home):
    """What the box would have at its next start."""
    with Store.open(home.data, exclusive=True) as store:
        finish(home, store)
    backup = backup_of(home)
    kept = sorted(row for row in backup.rows["kept"] if not is_a_note(row[0]))
    return dict(backup.files), backup.rows | {"kept": kept}


def after_restoring(source, target):
    """What `contents` gives once one box's backup is on another: that one's own files stay."""
    files, rows = contents(source)
    return contents(target)[0] | files, rows


def members(backup):
    with zipfile.ZipFile(io.BytesIO(pack(backup))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()
