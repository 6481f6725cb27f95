"""A box whose saves have a partition of their own, which may not have come."""

from argparse import Namespace

import pytest

from device.cli import pi
from hal.sim.parts import SimHardware


@pytest.mark.parametrize("missing", [True, False])
def test_the_first_screen_and_the_log_tell_of_a_missing_partition(
    missing, tmp_path, monkeypatch, capfd
):
    shown = []

    def show_the_first_screen(box, decks):
        box.switch_on()
        shown.extend(box.display.canvas.texts)

    monkeypatch.setattr(pi, "partition_is_missing", lambda folder: missing and folder == tmp_path)
    monkeypatch.setattr(pi, "run_until_stopped", show_the_first_screen)
    pi.run(Namespace(data=tmp_path, config=None, seed=1), lambda config: SimHardware().hardware)
    assert (pi.NO_PARTITION() in " ".join(shown)) == missing
    assert ("is not mounted" in capfd.readouterr().err) == missing
