"""The packs, languages, backups and update files of each release that had them."""

import json

from device.engine.report import report
from device.files.settings.reading import read_settings
from device.updates import archive
from tests.frozen.test_frozen import expected, frozen, within
from tests.support.box import SimBox
from tests.support.command import tavernbox
from tests.support.updating import contents


@frozen("packs/*")
def test_a_pack_gives_the_same_items(path):
    then = expected(path.parent)["packs"][path.name]
    assert within(then, json.loads(tavernbox("pack", "check", path, "--json").stdout)) == then


@frozen("backup.zip")
def test_a_backup_brings_back_its_files_its_words_its_game_and_its_report(path, tmp_path):
    data, card = tmp_path / "data", tmp_path / "card"
    card.mkdir()
    (card / "settings.toml").touch()
    places = ["--data", data, "--config", card / "settings.toml"]
    assert tavernbox("restore", path, "--wiring", *places).returncode == 0
    for pattern in ("settings.toml", "packs/*", "languages/*"):
        for file in path.parent.glob(pattern):
            assert (card / file.relative_to(path.parent)).read_bytes() == file.read_bytes()
    [row] = json.loads(tavernbox("report", "--json", *places).stdout)
    assert (row["game"], row["ending"]) == ("deal", "unfinished")
    box = SimBox(data, settings=read_settings(card / "settings.toml"), lit=False)
    then = expected(path)["saves"]["deal"]["reply"]
    assert within(then, report(box.press("a").match)) == then
    assert "¿A qué jugamos?" in box.restart().press("down", "a", "a", "a").text
    box.close()


@frozen("*.update")
def test_an_update_file_is_whole_to_a_card_of_its_own_time(path, tmp_path, monkeypatch):
    then, release = expected(path)["update"], path.parent.name
    monkeypatch.setattr(archive, "SYSTEM", then["system"])
    monkeypatch.setattr(archive, "__version__", release)
    assert archive.check(path, lambda done: None) == release
    archive.unpack(path, tmp_path, lambda done: None)
    assert sorted(contents(tmp_path)) == then["files"]
