"""Programs and fonts that some tests need. CI has them all, and may skip nothing."""

import os
import shutil
import subprocess

import pytest


def program(*names):
    """The first of these on the PATH."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up(f"not tested: {names[0]} is not installed")
    return path


def font(family):
    if not subprocess.check_output([program("fc-list"), family]):
        give_up(f"not tested: the font {family} is not installed")


def give_up(why):
    (pytest.fail if os.environ.get("TAVERNBOX_NO_SKIPS") == "1" else pytest.skip)(why)
