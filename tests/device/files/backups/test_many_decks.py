"""Boxes whose stored decks nearly fill a backup, and the draft that their saves pass through."""

import errno
import os
from itertools import count
from shutil import copytree, rmtree

import pytest

from device.errors import Refused
from device.files.backups import drafts, layout, saving
from device.files.backups.archive import saves_in_memory, unpack
from device.files.backups.contents import in_memory
from device.files.backups.forgetting import Left, forget_names
from device.store import copies
from device.store.store import Store
from tests.device.files.backups.test_nothing_is_lost import decks_of
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.test_restoring import before_step, restore
from tests.device.files.backups.venue import files_with, running
from tests.support.homes import backup_of, contents


def store_a_deck(home, name, size):
    with Store.open(home.data) as store:
        store.shelf("decks").put(name, [{"name": name.ljust(size, ".")}])


@pytest.fixture
def crowded(crown, anchor, monkeypatch):
    """The anchor before it took the crown's backup. No backup could hold the decks of both."""
    monkeypatch.setattr(layout, "MOST_BYTES", layout.MB)
    store_a_deck(crown, "Reds", 600_000)
    store_a_deck(anchor, "Blues", 600_000)
    before = contents(anchor)
    restore(anchor, backup_of(crown))
    return before


def undo(home):
    restore(home, unpack([*home.replaced().values()][-1]))


def test_a_restore_that_leaves_more_decks_than_a_backup_holds_is_undone_and_redone(crowded, anchor):
    both = decks_of(anchor)
    assert both.keys() == {"Blues", "Greens", "Reds"}
    with pytest.raises(Refused, match="over the limit"):
        backup_of(anchor)
    for _ in range(2):
        undo(anchor)
        assert contents(anchor) == crowded
        undo(anchor)
        assert decks_of(anchor) == both


def test_undoing_it_leaves_a_deck_that_came_since(crowded, anchor):
    store_a_deck(anchor, "Whites", 10)
    undo(anchor)
    assert decks_of(anchor).keys() == {"Blues", "Whites"}


def test_restoring_the_same_backup_again_and_undoing_that_takes_no_deck(crowded, crown, anchor):
    both = decks_of(anchor)
    restore(anchor, backup_of(crown))
    undo(anchor)
    assert decks_of(anchor) == both


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_before_any_step_of_that_undo_loses_no_deck(crowded, anchor, tmp_path):
    both = decks_of(anchor)
    copytree(tmp_path / "anchor", tmp_path / "as it was")
    for number in count():
        if (child := os.fork()) == 0:
            try:
                before_step(number, pytest.MonkeyPatch(), lambda: os._exit(9))
                undo(anchor)
            finally:
                os._exit(0)
        killed = os.waitpid(child, 0)[1]
        if not killed or decks_of(anchor) != both:
            assert contents(anchor) == crowded
            undo(anchor)
            assert decks_of(anchor) == both
        if not killed:
            break
        rmtree(tmp_path / "anchor")
        copytree(tmp_path / "as it was", tmp_path / "anchor")


def test_saves_are_the_same_by_way_of_the_draft_which_does_not_stay(crown):
    rows, files = backup_of(crown).rows, set(crown.data.iterdir())
    assert copies.from_file(drafts.saves_of(crown.draft_of_saves, rows).read()) == rows
    assert drafts.rows_of(crown.draft_of_saves, saves_in_memory(rows)) == rows
    with pytest.raises(Refused):
        drafts.rows_of(crown.draft_of_saves, in_memory(b"Wilhelmina" * 100))
    assert set(crown.data.iterdir()) == files


def test_a_box_with_no_room_for_the_draft_is_still_saved_to_the_card(crown, monkeypatch):
    def full(rows, path):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(copies, "write_file", full)
    saving.save(crown, backup := backup_of(crown), b"")
    assert unpack(crown.folder / layout.SAVED_BACKUP).rows == backup.rows


def test_the_command_leaves_the_boxs_draft_alone_and_none_of_its_own(crown, tmp_path):
    crown.draft_of_saves.write_text("in use")
    (folder := tmp_path / "stick").mkdir()
    (folder / ".b.zip.draft").write_text("left by a power cut")
    for _ in range(2):
        assert command(crown, "backup", folder / "b.zip") == 0
    assert [file.name for file in folder.iterdir()] == ["b.zip"]
    assert crown.draft_of_saves.read_text() == "in use"


def test_a_draft_that_a_power_cut_left_goes_with_the_names_and_at_the_next_start(anchor):
    anchor.draft_of_saves.write_text("Wilhelmina")
    assert forget_names(anchor) == [] and files_with(anchor, "Wilhelmina") == []
    anchor.draft_of_saves.write_text("Wilhelmina")
    with running(anchor):
        assert files_with(anchor, "Wilhelmina") == []


def test_forgetting_tells_of_a_draft_that_it_made_and_cannot_remove(crown, monkeypatch):
    def unlink(path, real=os.unlink, **named):
        if path == crown.draft_of_saves and path.exists():
            raise OSError(errno.EIO, "Input/output error")
        real(path, **named)

    saving.save(crown, backup_of(crown), b"")
    monkeypatch.setattr(os, "unlink", unlink)
    assert forget_names(crown) == [Left(crown.draft_of_saves, is_hidden=True)]
