"""An owner's life with a box, on a real kernel: python3 dev.py vm [STORY ...]"""

import shutil
import sys
import traceback
from contextlib import suppress
from time import monotonic

from tests.vm import new_box, old_box
from tests.vm.cache import CACHE, CannotRun, only_run
from tests.vm.machine import Machine, build_kit
from tests.vm.owner import Owner

STORIES = {"new": new_box.STEPS, "upgrade": old_box.STEPS}


def tell(steps, machine):
    """Each step builds on the last, so a story ends at a failure. Returns how many passed."""
    owner, passed = Owner(machine), 0
    try:
        machine.insert_new_card()
        machine.switch_on()
        machine.run("systemctl is-system-running --wait")
        for step in steps:
            print(f"{step.__name__.replace('_', ' ').capitalize()}...", end=" ", flush=True)
            began = monotonic()
            remark = step(owner)
            print(f"ok, {monotonic() - began:.0f} s{f' ({remark})' if remark else ''}", flush=True)
            passed += 1
    except Exception:
        print(f"FAILED. The logs are in {machine.folder}\n{traceback.format_exc()}", flush=True)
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
        kit = build_kit()
        for name in names or STORIES:
            steps, folder = STORIES[name], CACHE / name
            shutil.rmtree(folder, ignore_errors=True)
            done = tell(steps, Machine(kit, folder))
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
