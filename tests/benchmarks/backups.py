"""What the largest backups cost, alone and in a box that has the worst packs and decks to read."""

import contextlib
import io
import json
import random
import shutil
import sys
import tempfile
from pathlib import Path

from device.cli.main import main
from device.files.backups import layout
from device.store.store import Store
from tests.benchmarks import decks, packs, readers
from tests.benchmarks.worst import figures_of, figures_of_a_process
from tests.support.packs import put

FILES = 3
IN_DECKS = 15 * layout.MB
"""Some thousands of decks. The saves are the one part of a backup that is held in memory."""
RESTORE = "Restoring it over a full box", readers.restore, "status 0"
UNDO = "Undoing that", readers.undo, "status 0"
SAVE = "Saving that box to the card", readers.save, "saved"
BACK_UP = "Backing it up by command, over an earlier file", readers.back_up, "status 0"
FORGET = "Forgetting its names", readers.forget, "0 left"
HEAVIEST = "A full folder, then 380,000 cells", "5 decks of 30,000 names"


def fill(folder, luck, in_decks):
    """A box with a name, and with as much as a backup holds, in files that cannot be packed."""
    put(folder / "card", "settings.toml", "")
    with Store.open(folder / "data") as store, store.db.transaction():
        store.keep("evening", {"names": ["Wilhelmina"]})
        cards = [{"name": luck.randbytes(40).hex()} for _ in range(1000)]
        for number in range(in_decks // len(json.dumps(cards))):
            store.shelf("decks").put(f"Deck {number}", luck.sample(cards, len(cards)))
    size = (layout.MOST_BYTES - in_decks - layout.MB // 2) // FILES
    for number in range(FILES):
        put(folder / "card" / "languages", str(number), luck.randbytes(size))
    places = ["--data", folder / "data", "--config", folder / "card" / "settings.toml"]
    with contextlib.redirect_stdout(io.StringIO()):
        assert main([*map(str, ["backup", folder / "backup.zip", *places])]) == 0
    assert (folder / "backup.zip").stat().st_size > FILES * size


@contextlib.contextmanager
def a_full_box(in_decks=0):
    """With the backup of another such box in `backup.zip`, and saved on its card."""
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        for seed, folder in enumerate([ours, theirs]):
            fill(Path(folder), random.Random(seed), in_decks)
        Path(theirs, "backup.zip").replace(Path(ours, "backup.zip"))
        Path(ours, "card", layout.SAVED).mkdir()
        shutil.copy(Path(ours, "backup.zip"), Path(ours, "card", layout.SAVED_BACKUP))
        yield ours


def alone(name, in_decks):
    with a_full_box(in_decks) as box:
        yield from figures_of(f"Checking {name}", readers.backup, box, "sound")
        for work, reader, expected in (RESTORE, UNDO, SAVE, FORGET, BACK_UP):
            yield from figures_of(work, reader, box, expected, in_a_thread=False)


def together():
    with a_full_box() as box:
        shutil.rmtree(Path(box, "card", "languages"))
        for folder, inputs in {"packs": packs, "decks": decks}.items():
            [files] = [files for name, files, _ in inputs.worst_inputs() if name in HEAVIEST]
            for file, content in files.items():
                put(Path(box, "card", folder), file, content)
        yield from figures_of_a_process(
            "A box that starts with the worst packs, decks and backup",
            [sys.executable, "-m", "tests.benchmarks.whole_box", box],
            "pack reader, deck importer, backup checker",
        )


def figures():
    yield from alone("a backup of 64 MB of files", 0)
    yield from alone("a backup of 64 MB, 15 of them stored decks", IN_DECKS)
    yield from alone("a backup of 64 MB, 62 of them stored decks", 62 * layout.MB)
    yield from together()
