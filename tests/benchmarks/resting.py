"""What a sleeping box costs, beside the first release. Both run on the real lgpio."""

import tempfile
from pathlib import Path
from subprocess import DEVNULL
from time import monotonic, sleep

from tests.benchmarks.figure import Figure
from tests.models.pretend_pi import PROJECT, PretendPi
from tests.vm.releases import first_release

SECONDS = 20
SLEEPS_SOON = "[idle]\nattract = 5\ndim = 5\nsleep = 5\n"
RELEASED = "the first release"


def spent(pid):
    """Nanoseconds of CPU, and the times that it went to sleep, over all of a process's threads."""
    threads = list(Path(f"/proc/{pid}/task").iterdir())
    statuses = [(thread / "status").read_text() for thread in threads]
    return (
        sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads),
        sum(int(text.partition("\nvoluntary_ctxt_switches:")[2].split()[0]) for text in statuses),
    )


def asleep(tree, folder):
    """Percent of a core, and wake-ups a second, of `tavernbox run` with no matrix plugged in."""
    pi = PretendPi(folder)
    (folder / "settings.toml").write_text(SLEEPS_SOON)
    arguments = ["run", "--data", folder / "data", "--config", folder / "settings.toml"]
    with pi.start("-m", "device", *arguments, tree=tree, stderr=DEVNULL) as box:
        try:
            sleep(8)
            assert any(pi.chip.flags), "the box has not claimed its pins"
            before, began = spent(box.pid), monotonic()
            sleep(SECONDS)
            after, seconds = spent(box.pid), monotonic() - began
        finally:
            box.terminate()
    return (after[0] - before[0]) / seconds / 1e7, (after[1] - before[1]) / seconds


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        cpu, wakes = asleep(PROJECT, Path(scratch, "now"))
        old_cpu, old_wakes = asleep(first_release(Path(scratch, "tree")), Path(scratch, "then"))
    return [
        Figure("CPU asleep, all threads", RELEASED, [cpu], [old_cpu], "% of a core", 1 / 5),
        Figure("Wake-ups asleep, all threads", RELEASED, [wakes], [old_wakes], "/s"),
        Figure("Wake-ups asleep, all threads", "the budget", [wakes], [100], "/s", 1),
    ]
