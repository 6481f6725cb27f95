"""After Forget all names, no name is in any file, or the box says so. The rest stays."""

import errno
import os
import random

import pytest

from device.files.backups import durable, layout
from device.files.backups.archive import unpack
from device.session.saves import Saves
from device.store.copies import without_names
from tests.device.box.damage import full_disk
from tests.device.files.backups import venue
from tests.device.files.backups.test_archive import by_explorer, by_finder, by_powershell
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.venue import files_with, owner_picks, play, read, running
from tests.support.homes import backup_of, members, pack, zipped

NAME = "Wilhelmina"
FORGET = "Forget all names", "Forget them"


def unzip(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def scatter(home, rng, number):
    """Leaves a backup as people do. Returns its path."""
    made = backup_of(home)
    places = [home.folder, home.folder.parent, home.folder / "saved", home.folder / "packs"]
    path = rng.choice([*places, home.data]) / f"backup {number}.zip"
    path.parent.mkdir(exist_ok=True)
    shape = rng.randrange(5)
    if shape == 0:
        unzip(members(made), path := path.with_suffix(""))
    elif shape == 1:
        path.write_bytes(rng.choice([by_finder, by_explorer, by_powershell])(members(made)))
    elif shape == 2:
        path.write_bytes(zipped({"cat.jpg": b"A cat", "mine.zip": pack(made)}, rng.choice([0, 8])))
    elif shape == 3:
        path.write_bytes(pack(made._replace(files=made.files | {"packs/old.zip": pack(made)})))
    else:
        path.write_bytes(pack(made))
    return path


def leave_drafts(home):
    data = pack(backup_of(home))
    drafts = {"saved/.incoming/tavernbox-backup.zip": data, ".b.zip.draft": data}
    unzip(drafts, home.folder)
    unzip({".replaced-7.zip.draft": data}, home.data)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep
def test_no_name_is_left_on_either_partition_and_every_backup_still_restores(crown, seed):
    rng = random.Random(seed)
    owner_picks(crown, "Save to card")
    deeds = [
        lambda: play(crown, NAME, cut=True),
        lambda: owner_picks(crown, "Save to card", cut=True),
        lambda: command(crown, "restore", crown.folder / layout.SAVED_BACKUP),
        lambda: (venue.harm(crown, rng.choice(sorted(venue.HARMS))), play(crown, NAME)),
    ]
    paths = []
    for number in range(8):
        paths.append(scatter(crown, rng, number))
        rng.choice(deeds)()
    leave_drafts(crown)
    paths += [*crown.folder.glob("saved/*.zip"), *crown.replaced().values()]
    before = {path: unpack(path) for path in paths}
    cats = files_with(crown, "A cat")

    assert "remain" not in owner_picks(crown, *FORGET, cut=True)
    assert (files_with(crown, NAME), files_with(crown, "A cat")) == ([], cats)
    for path, was in before.items():
        now = unpack(path)
        assert (now.rows, now.files.keys()) == (without_names(was.rows), was.files.keys())
        assert all(now.files[name] == data for name, data in was.files.items() if "zip" not in name)
    assert command(crown, "restore", rng.choice(paths)) == 0
    play(crown)
    assert files_with(crown, NAME) == []


def test_with_the_disk_full_the_box_says_so_and_destroys_no_backup(crown, tmp_path):
    command(crown, "backup", tmp_path / "b")
    command(crown, "restore", tmp_path / "b")
    with running(crown) as box:
        read(box)
        box.as_the_owner(FORGET[0])
        with full_disk():
            assert "could not wipe" in read(box.choose(FORGET[1]))
    assert "packs/friday.csv" in unpack(crown.replaced()[1]).files


def test_the_box_says_so_if_the_spare_list_of_names_stays(crown, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Saves, "new_table", refuse)
    assert "could not wipe" in owner_picks(crown, *FORGET)


def test_a_damaged_backup_is_named_and_left_as_it_is(crown):
    stump = pack(backup_of(crown))[:-40]
    (crown.folder / "stump.zip").write_bytes(stump)
    (crown.folder / "photos.zip").write_bytes(zipped({"cat.jpg": b"A cat"})[:-9])
    (crown.folder / "backup notes.txt").write_text("Make a backup on Fridays.")
    assert "be in: stump.zip." in owner_picks(crown, *FORGET)
    assert (crown.folder / "stump.zip").read_bytes() == stump


def test_a_backup_that_cannot_be_written_is_named_and_brings_no_name_back(crown, monkeypatch):
    def read_only(path, data, put=durable.put):
        if path.parent == crown.folder.parent:
            raise OSError(errno.EROFS, "Read-only file system")
        put(path, data)

    (crown.folder.parent / "top.zip").write_bytes(pack(backup_of(crown)))
    monkeypatch.setattr(durable, "put", read_only)
    assert "top.zip" in owner_picks(crown, *FORGET)
    assert "Restored" in owner_picks(crown, "Restore a backup", "top", "Restore it")
    assert files_with(crown, NAME) == ["top.zip"]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("file", [layout.MANIFEST, layout.SAVES])
def test_a_power_cut_breaks_no_backup_and_is_told_at_the_next_start(crown, file):
    def cut(draft, target, replace=os.replace):
        replace(draft, target) if target.name != file else os._exit(9)

    unzip(members(made := backup_of(crown)), crown.folder / "unzipped")
    if (child := os.fork()) == 0:
        try:
            os.replace = cut
            owner_picks(crown, *FORGET)
        finally:
            os._exit(0)
    assert os.waitpid(child, 0)[1]
    assert unpack(crown.folder / "unzipped") == made
    with running(crown) as box:
        assert "Names remain" in read(box)
    assert (owner_picks(crown, *FORGET), files_with(crown, NAME)) == ("", [])
    assert unpack(crown.folder / "unzipped").files == made.files


def test_the_traceback_of_a_bug_takes_no_name_into_the_journal(crown, monkeypatch, capsys):
    with running(crown) as box:
        read(box)
        box.forgiving = True
        monkeypatch.setattr(Saves, "resume", lambda _: {}[NAME])
        assert box.press("a").screen == "apology"
    said = capsys.readouterr().err
    assert "KeyError" in said and NAME not in said
