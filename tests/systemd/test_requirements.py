"""The installer takes the pinned libraries and no others, so the list must be whole."""

import tomllib
from importlib.metadata import PackageNotFoundError, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.systemd.scratch import SYSTEMD

NOT_FROM_PIP = {"lgpio", "setuptools"}


def test_every_library_that_a_box_needs_is_pinned_at_a_version_that_suits():
    lines = (SYSTEMD / "requirements.txt").read_text().splitlines()
    pins = (line.split("==") for line in lines if line and not line.startswith("#"))
    pinned = {canonicalize_name(name): version for name, version in pins}
    project = tomllib.loads((SYSTEMD.parent / "pyproject.toml").read_text())["project"]
    needed = [*project["dependencies"], *project["optional-dependencies"]["pi"]]
    while needed:
        need = Requirement(needed.pop())
        name = canonicalize_name(need.name)
        if name in NOT_FROM_PIP or (need.marker and not need.marker.evaluate({"extra": ""})):
            continue
        assert name in pinned, f"add {name} to systemd/requirements.txt"
        assert pinned[name] in need.specifier
        try:
            needed += requires(name) or []
        except PackageNotFoundError:  # only a Pi has it, and `dev.py vm` runs it
            continue
