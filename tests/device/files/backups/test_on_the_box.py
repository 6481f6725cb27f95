"""Saving, offering and restoring, by the buttons and by the commands."""

import errno
import json
import os
import shutil
from argparse import Namespace
from contextlib import contextmanager

from device.cli import sim
from device.cli.main import main
from device.cli.script import Script
from device.files.backups import layout
from device.files.backups.archive import unpack
from device.files.backups.durable import DRAFTS
from device.store.store import Store
from hal.sim.browser import BrowserBox
from hal.sim.parts import SimHardware
from tests.fit.faults import faults_of
from tests.support.box import SimBox
from tests.support.homes import (
    after_restoring,
    backup_of,
    contents,
    members,
    new_home,
    pack,
    zipped,
)


class HomeBox(SimBox):
    """Built as the command `sim` builds it, so that it starts again after a restore."""

    def __init__(self, home, decks=None, packs=None):
        self.presses = self.arrows = 0
        self.forgiving, self.sim = False, SimHardware()
        self.store = Store.open(home.data, exclusive=True, falls_back_to_memory=True)
        self.store.db.write("PRAGMA synchronous = OFF")
        args = Namespace(data=home.data, config=home.settings, seed=1)
        build = sim._builder(args, self.store, self.sim.hardware)
        self.script = Script(build(), self.sim, rebuild=build)
        self.script.switch_on(decks, packs)

    @property
    def box(self):
        return self.script.box

    def as_the_owner(self, *rows):
        self.press("menu").choose("Owner").enter_code()
        return self.choose(*rows)

    def read_the_restore(self):
        assert self.screen == "restored", self.text
        while self.screen == "restored":
            self.press("a")
        return self


@contextmanager
def switched_on(home):
    box = HomeBox(home)
    yield box
    box.close()


def command(home, *words):
    config = [] if words[0] == "deck" else ["--config", str(home.settings)]
    return main([*map(str, words), "--data", str(home.data), *config])


def test_save_to_card_writes_a_backup_and_the_report_which_are_not_then_offered(crown):
    with switched_on(crown) as box:
        assert box.as_the_owner("Save to card").screen == "saved"
    assert unpack(crown.folder / layout.SAVED_BACKUP).files == contents(crown)[0]
    assert "1,deal,4,0,unfinished" in (crown.folder / layout.SAVED_REPORT).read_text()
    shutil.copy(crown.folder / layout.SAVED_BACKUP, crown.folder / "tavernbox-backup (1).zip")
    with switched_on(crown) as box:
        assert box.screen == "resume"


def test_a_bug_in_checking_a_backup_does_not_stop_the_box(crown, monkeypatch):
    (crown.folder / "backup.zip").write_bytes(pack(backup_of(crown)))
    monkeypatch.setattr("device.files.backups.checking.check", lambda paths, seen: 1 / 0)
    with switched_on(crown) as box:
        assert box.screen == "resume"


def test_a_backup_on_a_fresh_card_is_offered_and_brings_the_game_back(crown):
    saved = pack(backup_of(crown))
    shutil.rmtree(crown.data.parent)
    new_home(crown.data.parent)
    (crown.folder.parent / "backup (1)").write_bytes(saved)
    (crown.folder.parent / "._backup (1)").write_bytes(b"\0\5\26\7")
    with switched_on(crown) as box:
        assert box.choose("Restore it").screen == "restored"
        assert "Wilhelmina" in box.press("a").text
        assert box.box.preferences.settings.hardware.matrix.rotation == 90
    with switched_on(crown) as box:
        assert box.screen == "resume"


def test_a_second_box_copies_the_set_up_and_can_undo_that(crown, anchor):
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    with switched_on(anchor) as box:
        before = dict(backup_of(anchor).files)
        box.read_on().as_the_owner("Restore a backup", "crown", "Copy its set-up")
        assert "Replaced: settings.toml" in box.text
        assert "The Crown" in box.read_the_restore().text
        assert box.box.preferences.settings.hardware.matrix.rotation == 0
        box.as_the_owner("Restore a backup", "Undo the last", "Restore it")
        assert "The Crown" not in box.read_the_restore().text
    assert contents(anchor)[0] == before


def test_pressing_only_a_declines_once_and_the_owners_menu_still_has_it(crown, anchor):
    shutil.rmtree(anchor.data)
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    (anchor.folder / "photos.zip").write_bytes(zipped({"cat.jpg": b""}))
    with switched_on(anchor) as box:
        assert (box.screen, box.press("a").screen) == ("restore", "notice")
    (anchor.folder / "again.zip").write_bytes(zipped(members(unpack(anchor.folder / "crown.zip"))))
    with switched_on(anchor) as box:
        assert box.screen == "notice"
        assert box.as_the_owner("Restore a backup").press("a").screen == "restore"


def test_a_bad_backup_is_told_of_once_and_a_good_copy_is_then_offered(crown, anchor):
    shutil.rmtree(anchor.data)
    whole, before = pack(backup_of(crown)), contents(anchor)[0]
    (anchor.folder / "crown.zip").write_bytes(whole[:900])
    with switched_on(anchor) as box:
        assert "crown: it is cut short" in box.text
    with switched_on(anchor) as box:
        assert box.screen == "notice"
    assert contents(anchor)[0] == before
    (anchor.folder / "crown.zip").write_bytes(whole)
    with switched_on(anchor) as box:
        assert box.screen == "restore"


def test_forgetting_names_leaves_none_in_any_file_of_the_data_folder(crown, tmp_path):
    assert (
        command(crown, "backup", tmp_path / "b") == command(crown, "restore", tmp_path / "b") == 0
    )
    shutil.copy(crown.data / "tavernbox.db", crown.data / "damaged-1.db")
    for name in ("damaged-1.db-wal", "damaged-2.json", "set-aside-1.json", "replaced-9.zip"):
        (crown.data / name).write_text("Wilhelmina")
    with switched_on(crown) as box:
        box.as_the_owner("Forget all names", "Forget them")
    kept = unpack(crown.replaced()[1])
    assert "packs/friday.csv" in kept.files and "Greens" in str(kept.rows)
    assert "Wilhelmina" not in str(kept.rows)
    assert [path.name for path in crown.data.iterdir() if b"Wilhelmina" in path.read_bytes()] == []


def test_the_commands_bring_the_saves_but_another_boxs_wiring_only_if_asked(
    crown, anchor, tmp_path, capsys
):
    file = tmp_path / "crown.zip"
    assert command(crown, "backup", file) == command(anchor, "restore", file) == 0
    assert "\nrotation" not in anchor.settings.read_text()
    capsys.readouterr()
    assert command(anchor, "report", "--json") == 0
    assert [game["game"] for game in json.loads(capsys.readouterr().out)] == ["deal"]
    assert command(anchor, "restore", file, "--wiring") == 0
    assert contents(anchor) == after_restoring(crown, anchor)


def test_the_commands_refuse_in_one_line_and_change_nothing(crown, tmp_path, capsys):
    before, file = contents(crown), tmp_path / "crown.zip"
    assert command(crown, "backup", crown.settings) == 1
    assert command(crown, "backup", tmp_path / "nowhere/b.zip") == 1
    assert command(crown, "restore", crown.settings) == 1
    with Store.open(crown.data, exclusive=True):
        assert (command(crown, "backup", file), command(crown, "restore", file)) == (0, 1)
    causes = ["is no backup", "No such file", "not a Tavernbox backup", "in use"]
    said = capsys.readouterr().err.splitlines()
    assert all(cause in line for cause, line in zip(causes, said, strict=True))
    assert contents(crown) == before


def test_a_night_that_the_disk_would_not_take_is_still_in_the_backup(crown):
    with switched_on(crown) as box:
        box.store.db.write("PRAGMA query_only = ON")
        box.store.keep("played", {"quiz": 41})
        box.store.db.retry = lambda: None
        assert box.as_the_owner("Save to card").screen == "saved" and not box.store.db.saving
    assert ("played", '{"quiz":41}') in unpack(crown.folder / layout.SAVED_BACKUP).rows["kept"]


def test_a_restore_that_was_cut_off_is_finished_before_the_settings_are_read(
    crown, anchor, tmp_path, monkeypatch
):
    def refuse(draft, target, replace=os.replace):
        if draft.parent.name == DRAFTS:
            raise OSError(errno.EIO, "Input/output error")
        replace(draft, target)

    command(crown, "backup", tmp_path / "b")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        assert command(anchor, "restore", tmp_path / "b") == 1
        with switched_on(anchor) as box:
            assert "restore is not finished" in box.text
    with switched_on(anchor) as box:
        assert box.box.preferences.settings.venue.name == "The Crown"


def test_a_long_name_leaves_room_for_the_answers(crown, anchor):
    shutil.rmtree(anchor.data)
    name = "tavernbox-backup from the Crown on Friday before Christmas - Copy (2).zip"
    (anchor.folder / name).write_bytes(pack(backup_of(crown)))
    with switched_on(anchor) as box:
        assert box.highlighted == ["Not now"] and "Copy its set-up" in box.text
        assert list(faults_of(box.written)) == []


def test_the_simulators_page_shows_the_build_that_a_restore_brings(anchor, monkeypatch):
    shown, runs = [], []

    def run_until_restored(box, folder):
        anchor.settings.write_text('[hardware]\npreset = "waveshare-oled-hat"')
        box.outdated = not runs
        runs.append(box)

    monkeypatch.setattr(sim, "run_until_stopped", run_until_restored)
    monkeypatch.setattr(BrowserBox, "look_like", lambda _, build: shown.append(build.preset))
    assert command(anchor, "sim", "--port", 0, "--no-open") == 0
    assert shown == ["reference", "waveshare-oled-hat"]
