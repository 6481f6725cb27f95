"""Whole copies of the project, to install or to measure beside each other."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "73666fc"


def first_release(folder):
    """Needs a clone that has the history."""
    folder.mkdir(parents=True)
    packed = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
    return folder


def working_tree(folder):
    """As it is on disk, whether committed or not."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
