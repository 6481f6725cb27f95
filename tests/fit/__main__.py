"""Does every word fit its screen? python -m tests.fit [LANGUAGE ...] [TOUR ...]

A tour is `lists`, `menus`, `table` or a game. With none named it takes all, in every language.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from tests.fit.lists import faults_in_lists
from tests.fit.screens import proofread
from tests.gallery import TOURS

PARTS = ("lists", *TOURS, "teams")


def check(code, part):
    """How many screens were looked at, and the faults."""
    if part == "lists":
        return 0, list(faults_in_lists(Viewer(language=OURS.catalogue(code))))
    with tempfile.TemporaryDirectory() as folder:
        reader = proofread(part, code, folder)
    return len(reader.pages), [f"{fault}, in {where}" for fault, where in reader.faults.items()]


def main(*wanted):
    if set(wanted) - {*SHIPPED, *PARTS}:
        sys.exit(f"{__doc__}\nThere are {', '.join([*SHIPPED, *PARTS])}.")
    codes = [code for code in SHIPPED if code in wanted] or SHIPPED
    jobs = list(product(codes, [part for part in PARTS if part in wanted] or PARTS))
    screens = faults = 0
    with ProcessPoolExecutor(None if len(codes) > 1 else 1) as pool:
        for job, (seen, found) in zip(jobs, pool.map(check, *zip(*jobs, strict=True)), strict=True):
            screens, faults = screens + seen, faults + len(found)
            print(*(f"{' '.join(job)}: {fault}\n" for fault in found), sep="", end="", flush=True)
    print(f"{faults} faults in {screens:,} screens.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
