"""`tavernbox config check`: the settings in force, or what is wrong with the file."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from device.engine.options import defaults_under
from device.errors import Refused
from device.files.owners_folders import LANGUAGES
from device.files.settings import pins, sections
from device.files.settings.example import example
from device.files.settings.model import Settings
from device.files.settings.reading import read_settings


def config(args: Namespace) -> int:
    if args.example:
        _write(example())
        return 0
    file: Path | None = args.file
    if file is None:
        raise Refused("name the settings file to check, or ask for --example")
    settings = read_settings(file)
    faults = [str(problem) for problem in settings.problems]
    if not faults and not os.path.exists(file):
        faults = ["there is no such file"]
    faults = [f"{file}: {fault}" for fault in faults]
    faults += [
        f"{file.parent / LANGUAGES}{os.sep}{each.cause}" for each in settings.library.complaints
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    if not faults:
        _write(json.dumps(in_force(settings), indent=2, ensure_ascii=False) + "\n")
    return 1 if faults else 0


def in_force(settings: Settings) -> dict[str, dict[str, Any]]:
    parts = settings.hardware._asdict()
    preset = parts.pop("preset")
    records = {**parts, "venue": settings.venue.with_cap_in_force(), "idle": settings.idle}
    records["network"] = settings.network.without_the_password()
    values = {name: record._asdict() for name, record in records.items()} | dict(settings.games)
    values |= {"hardware": {"preset": preset}, "pins": pins.spelled(settings.hardware.pins)}
    return {name: _with_defaults(name, values.get(name, {})) for name in sections.names()}


def _with_defaults(section: str, given: Mapping[str, Any]) -> dict[str, Any]:
    return defaults_under(sections.section(section).options, given) | dict(given)


def _write(text: str) -> None:
    """TOML and JSON are UTF-8, whatever the terminal's locale."""
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
