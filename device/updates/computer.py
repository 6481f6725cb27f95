"""What the updater asks of the system around it, whose units are in image/system."""

import os
import time
from pathlib import Path

from device.updates import progress
from hal.notify import Notifier
from hal.pi import status

RELEASES = Path("/opt/tavernbox")
SAVES = Path("/var/lib/tavernbox")
BOX, TRIAL = "tavernbox.service", "tavernbox-trial.service"
ALSO_OF_THE_RELEASE = ("tavernbox-web.service", "tavernbox-network.service")


class Computer:
    """systemd, the mounts and the clock."""

    def tell(self, report: progress.Progress) -> None:
        progress.publish(progress.PROGRESS, report)

    def let_the_box_start(self) -> None:
        """It waits for this, so that its first screen already shows an update under way."""
        Notifier(os.environ).ready()

    def unlock_releases(self) -> None:
        if not _run("mount", "-o", "remount,rw", RELEASES):
            raise OSError(f"{RELEASES} cannot be made writable")

    def lock_releases(self) -> None:
        _run("mount", "-o", "remount,ro", RELEASES)

    def flush(self) -> None:
        os.sync()

    def parts(self) -> dict[str, str]:
        return status.published()

    def start_trial(self, release: Path) -> bool:
        """The trial plays on a copy of the saves, in memory, so it can do them no harm."""
        self.stop()
        (progress.FOLDER / "release").symlink_to(release)
        copy = progress.FOLDER / "saves"
        copy.mkdir()
        files = [file for file in SAVES.iterdir() if file.is_file()]
        if files:
            _run("cp", "--archive", "--target-directory", copy, *files)
        _run("chown", "--reference", SAVES, copy)
        return _run("systemctl", "start", TRIAL)

    def trial_is_running(self) -> bool:
        """systemd removes the folder as the unit stops, and the trial's is never restarted."""
        return os.path.isdir(f"/{status.FOLDER}")

    def stop(self) -> None:
        _run("systemctl", "stop", BOX, TRIAL)

    def start(self) -> None:
        """Returns once the box has shown its first screen."""
        _run("systemctl", "try-restart", *ALSO_OF_THE_RELEASE)
        _run("systemctl", "start", BOX)

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)


def _run(*command: str | Path) -> bool:
    import subprocess  # most starts find nothing new, and should not wait for this

    return subprocess.call(command) == 0
