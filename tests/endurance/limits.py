"""The limits in the manual, at each and just past it: python -m tests.endurance.limits [NAME]

The figures are copied from the manual, not imported, so that a change to either shows here. Each
input is read in a fork that has a cap on its memory and on its CPU time.
"""

import json
import os
import re
import resource
import sys
import tempfile
import time
import traceback
from importlib import import_module
from pathlib import Path

from tests.benchmarks.worst import BUDGET_MB, MB, peak_mb
from tests.endurance.stated.archives import ARCHIVES, UPLOADS
from tests.endurance.stated.decks import DECKS
from tests.endurance.stated.lines import LINES
from tests.endurance.stated.packs import PACKS, PICTURES
from tests.endurance.stated.settings import SETTINGS

LIMITS = [*PACKS, *PICTURES, *DECKS, *ARCHIVES, *UPLOADS, *SETTINGS, *LINES]
MOST_SECONDS = 20


def in_a_fork(job):
    """What it returns, or else its traceback."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with open(writing, "w") as pipe:
                try:
                    json.dump(job(), pipe)
                except BaseException:
                    json.dump(traceback.format_exc(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return json.loads(result) if result else "it was killed at a cap"


def attempt(limit, size):
    """The complaint, which is empty if all was taken, the seconds of CPU, and the peak in MB."""

    def read():
        resource.setrlimit(resource.RLIMIT_DATA, (BUDGET_MB * MB, BUDGET_MB * MB))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        return limit.read(folder), time.process_time(), peak_mb()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        result = in_a_fork(lambda: limit.write(folder, size) and None) or in_a_fork(read)
    return (f"FAILED: {result}", 0, 0) if isinstance(result, str) else result


def main(words=""):
    import_module("device.box.loop")
    missed, chosen = 0, [limit for limit in LIMITS if re.search(words, limit.name)]
    for limit in chosen:
        at, past = attempt(limit, limit.most), attempt(limit, limit.most + limit.step)
        holds = not at[0] and limit.cause in past[0] and not past[0].startswith("FAILED")
        missed += not holds
        costs = f"{at[1]:.1f} s and {at[2]:.0f} MB at it, {past[1]:.1f} s and {past[2]:.0f} MB past"
        print(f"{limit.name}, {limit.most:,}: {costs}", flush=True)
        if not holds:
            print(f"  MISSED. At it: {at[0][-400:]!r}\n  Past it: {past[0][-400:]!r}", flush=True)
    print(f"{len(chosen)} limits, {missed} missed")
    return missed


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
