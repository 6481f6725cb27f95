"""What the worst inputs cost, each in a process of its own that has the box's code loaded.

The process may not take more than the budget of memory. Times are CPU time, so that a busy machine
does not count. The box reads in a thread, and a press waits for as long as that thread keeps the
interpreter to itself: here the main thread asks for it every millisecond, on the same core.
"""

import json
import os
import re
import resource
import subprocess
import sys
import time
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from threading import Event, Thread

from tests.benchmarks.figure import Figure

MB = 1_000_000
BUDGET_MB = 200
BUDGET_MS = 100
"""A longer wait for the answer to a press can be noticed."""


def figures_of(name, reader, folder, expected, in_a_thread=True):
    """`reader` takes the folder, and returns words in which `expected` must be."""
    names = reader.__module__, reader.__name__
    command = [sys.executable, "-m", __name__, *names, folder]
    return figures_of_a_process(name, command, expected, in_a_thread)


def figures_of_a_process(name, command, expected, in_a_thread=True):
    run = subprocess.run(command, capture_output=True, text=True)
    assert not run.returncode, f"{name}: {run.stderr[-500:]}"
    said, seconds, wait, peak = json.loads(run.stdout.splitlines()[-1])
    assert expected in said, f"{name}: {said[:500]}"
    yield Figure(
        f"{name}: memory ({seconds:.1f} s of CPU)", "the cap", [peak], [BUDGET_MB], "MB", 1
    )
    if in_a_thread:
        yield Figure(f"{name}: longest wait", "the budget", [wait], [BUDGET_MS], "ms", 1)


def keep_to_one_core():
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])


def peak_mb():
    # ru_maxrss would inherit the parent's.
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(peak[1]) * 1024 / MB


def measure(module, function, folder):
    keep_to_one_core()
    resource.setrlimit(resource.RLIMIT_DATA, (BUDGET_MB * MB, BUDGET_MB * MB))
    import_module("device.box.loop")
    reader, said, done, may_end = getattr(import_module(module), function), [], Event(), Event()

    def read():
        try:
            said.append(reader(Path(folder)))
        finally:
            done.set()
            may_end.wait()  # its clock ends with it

    thread = Thread(target=read)
    thread.start()
    clock, ticks = time.pthread_getcpuclockid(thread.ident), [0.0]
    while not done.is_set():
        time.sleep(0.001)
        ticks.append(time.clock_gettime(clock))
    may_end.set()
    wait = max(later - earlier for earlier, later in pairwise(ticks))
    return *said, ticks[-1], 1000 * wait, peak_mb()


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
