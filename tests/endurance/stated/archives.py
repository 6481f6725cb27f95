"""The limits of backups, updates and uploads."""

import json
import os

from device.files.backups.archive import open_backup, sha256_of
from device.files.uploads.checking import check_the_size
from device.store import copies
from device.updates import archive as updates
from tests.endurance.stated.limit import MB, Limit, file, refusal_of
from tests.support.homes import zipped
from tests.support.packs import put


def backup(sizes):
    """The saves count toward its bytes, and not toward its files."""
    saves = copies.as_file({})
    held = {f"packs/{n}.csv": bytes(size - len(saves) * (n == 0)) for n, size in enumerate(sizes)}
    held["saves.db"] = saves
    listed = {name: {"size": len(data), "sha256": sha256_of(data)} for name, data in held.items()}
    manifest = {"format": 1, "id": "a1", "box": "b", "files": listed}
    return zipped({"tavernbox-backup.json": json.dumps(manifest)} | held)


def update(folder, sizes):
    for n, size in enumerate(sizes):
        put(folder / "release", str(n), b"")
        os.truncate(folder / "release" / str(n), size)
    updates.pack(folder / "release", folder / "update")


def update_of_bytes(folder, size):
    update(folder, [1])
    small = (folder / "update").read_bytes()
    put(folder, "update", small.rjust(size, b"\0"))  # a zip is read from its end


backups = refusal_of(lambda folder: open_backup(folder / "backup.zip"))
an_update = refusal_of(lambda folder: updates.check(folder / "update", lambda _: None))
ARCHIVES = [
    Limit(
        "A backup's bytes",
        64 * MB,
        file("backup.zip", lambda n: backup([n - 48 * MB, *[16 * MB] * 3])),
        backups,
        "64 MB",
    ),
    Limit(
        "A backup's files",
        2000,
        file("backup.zip", lambda n: backup([MB, *[1] * (n - 1)])),
        backups,
        "2000 files",
    ),
    Limit("An update's bytes", 64 * MB, update_of_bytes, an_update, "64,000,000 allowed"),
    Limit(
        "An update unpacked",
        150 * MB,
        lambda folder, n: update(folder, [n - 100 * MB, *[50 * MB] * 2]),
        an_update,
        "unpacks to 150,000,001",
    ),
    Limit(
        "An update's files",
        10_000,
        lambda folder, n: update(folder, [0] * n),
        an_update,
        "10,001 files",
    ),
]

upload = refusal_of(lambda folder: check_the_size(*json.loads((folder / "offer").read_text())))
UPLOADS = [
    Limit(
        f"An upload of {name}",
        most,
        file("offer", lambda n, name=name: json.dumps([name, n])),
        upload,
        cause,
    )
    for name, most, cause in [
        ("a.png", 8 * MB, "8 MB"),
        ("nl.po", 2**20, "1 MB"),
        ("a.txt", 5 * MB, "5 MB"),
        ("cards.json", 64 * MB, "64 MB"),
        ("a.xlsx", 16 * MB, "16 MB"),
    ]
]
