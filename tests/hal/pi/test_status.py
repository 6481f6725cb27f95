from hal.config import HardwareConfig, MatrixConfig
from hal.pi import status
from tests.models.rig import Rig, until


def test_the_service_says_how_each_part_is_in_files_that_anyone_may_read(tmp_path, monkeypatch):
    folder = tmp_path / status.FOLDER
    folder.mkdir(parents=True)
    monkeypatch.setenv("TAVERNBOX_STATUS", str(folder))
    well = dict.fromkeys(("OLED", "button panel", "buzzer"), "working") | {"matrix": "off"}
    with Rig(HardwareConfig(matrix=MatrixConfig(enabled=False)), pico=False) as rig:
        until(lambda: status.published(tmp_path) == well)
        rig.chip.plugged = False
        rig.hardware.oled.show(bytes([1]) * 1024)
        until(lambda: "not found on address: 0x3C" in status.published(tmp_path)["OLED"])
        rig.chip.plugged = True
        until(lambda: status.published(tmp_path) == well)
    assert {path.stat().st_mode & 0o777 for path in folder.iterdir()} == {0o644}


def test_a_folder_that_cannot_be_written_costs_no_part(tmp_path, monkeypatch):
    monkeypatch.setenv("TAVERNBOX_STATUS", str(tmp_path / "gone"))
    with Rig(pico=False) as rig:
        rig.hardware.oled.show(bytes([1]) * 1024)
        until(lambda: rig.chip.glass() == bytes([1]) * 1024)
