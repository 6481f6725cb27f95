"""An owner's life with a box, on a real kernel: python3 dev.py vm [STORY ...]"""

import shutil
import sys
import traceback
from contextlib import suppress
from time import monotonic

from image.cache import CACHE, CannotRun, only_run
from tests.benchmarks.oled import as_image
from tests.vm import (
    crowded_box,
    flashed_box,
    networked_box,
    new_box,
    old_box,
    pi3,
    restored_box,
    shared_box,
    updated_box,
    wired_box,
)
from tests.vm.machine import Machine, build_image_kit, build_kit
from tests.vm.owner import Owner

STORIES = {
    "new": (build_kit, new_box.STEPS),
    "upgrade": (build_kit, old_box.STEPS),
    "ssh": (build_kit, shared_box.STEPS),
    "pi3": (build_image_kit, pi3.STEPS),
    "zero": (build_image_kit, pi3.ZERO_STEPS),
    "parts": (build_image_kit, wired_box.STEPS),
    "flashed": (build_image_kit, flashed_box.STEPS),
    "update": (build_image_kit, updated_box.STEPS),
    "restore": (build_image_kit, restored_box.STEPS),
    "network": (build_image_kit, networked_box.STEPS),
    "crowd": (build_image_kit, crowded_box.STEPS),
    "start-up": (build_image_kit, flashed_box.START_UP),
}


def tell(steps, machine):
    """Each step builds on the last, so a story ends at a failure. Returns how many passed."""
    owner, passed = Owner(machine), 0
    try:
        for step in steps:
            print(f"{step.__name__.replace('_', ' ').capitalize()}...", end=" ", flush=True)
            began = monotonic()
            remark = step(owner)
            print(f"ok, {monotonic() - began:.0f} s{f' ({remark})' if remark else ''}", flush=True)
            passed += 1
    except Exception:
        print(f"FAILED. The logs are in {machine.folder}\n{traceback.format_exc()}", flush=True)
        with suppress(Exception):
            as_image(owner.table.glass).save(machine.folder / "shown.png")
        with suppress(Exception):
            machine.run("journalctl --boot --lines=100; sync")
    finally:
        owner.leaves()
        machine.cut_power()
    return passed


def main(names):
    if unknown := set(names) - set(STORIES):
        raise CannotRun(f"no story {unknown.pop()!r}: there are {', '.join(STORIES)}")
    passed = failed = skipped = 0
    with only_run():
        for name in names or STORIES:
            (build, steps), folder = STORIES[name], CACHE / name
            shutil.rmtree(folder, ignore_errors=True)
            done = tell(steps, Machine(build(), folder))
            passed += done
            failed += done < len(steps)
            skipped += len(steps[done + 1 :])
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CannotRun as reason:
        sys.exit(f"vm: {reason}")
