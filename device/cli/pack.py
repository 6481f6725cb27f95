"""`tavernbox pack check`: what the box reads in a pack, and what it skips."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from device.errors import Refused
from device.files.packs.packs import Pack, Remark, read_pack
from device.files.strings import printable
from device.language.names import code_of


def pack(args: Namespace) -> int:
    read = read_named(args.file, code_of(args.language))
    print(json.dumps(_for_programs(read)) if args.json else "\n".join(_for_people(read)))
    if not read.entries:
        raise Refused(f"{printable(str(args.file))}: no row can be used")
    return 0


def read_named(file: Path, language: str) -> Pack:
    """A refusal names the file."""
    try:
        return read_pack(file, language)
    except Refused as refusal:
        raise Refused(f"{printable(str(file))}: {refusal}") from None


def _for_programs(read: Pack) -> dict[str, Any]:
    def listed(remarks: list[Remark]) -> list[dict[str, Any]]:
        return [{key: value for key, value in r._asdict().items() if value} for r in remarks]

    items = [entry.columns for entry in read.entries]
    notes = {"notes": listed(read.notes)} if read.notes else {}
    night = {"night": True} if read.is_night else {}
    return {"name": read.name, **night, "items": items, "skipped": listed(read.skipped), **notes}


def _for_people(read: Pack) -> Iterator[str]:
    for entry in read.entries:
        kind, words, cells = entry.as_typed()
        yield " | ".join([f"{kind:9} {words}", *cells])
    if read.entries:
        yield ""
    yield from (f"Skipped {remark}." for remark in read.skipped)
    yield from (f"Note on {remark}." for remark in read.notes)
    yield f"{read.name}: {read.summary}."
