"""Reads every pack in the folder `packs`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from device.engine.answers import fold
from device.errors import Refused
from device.files import fault_text
from device.files.packs import limits, pack_text
from device.files.packs.dealing import LoadedPack
from device.files.packs.packs import Pack, Remark, name_of, read_pack
from device.files.packs.pictures import PICTURE_ENDINGS, Gallery
from device.files.strings import excerpt
from device.files.unquoted import where_it_failed
from device.language import Large
from hal.journal import log

REMARKS_SHOWN = 3


class Finding(NamedTuple):
    """What came of reading one file. One that was refused has a `fault`, and no items."""

    file: str
    pack: LoadedPack
    summary: str = ""
    first: str = ""
    skipped: int = 0
    remarks: tuple[Remark, ...] = ()
    """The first few, with the skipped rows before the notes. The box has no room for them all."""
    more_remarks: int = 0
    fault: str = ""


def read_folder(
    files: dict[str, Path], language: str = "en", known: Mapping[str, Finding] | None = None
) -> list[Finding]:
    """`files` are from `dropped_files`. No two findings have the same name.

    A file that is `known` is not read again.
    """
    findings: list[Finding] = []
    gallery, items, characters, full = None, 0, 0, ""
    for file, path in files.items():
        if path.suffix.lower() in PICTURE_ENDINGS:
            continue
        taken = {
            fold(finding.pack.name) for finding in findings[: limits.PACKS] if finding.pack.items
        }
        name = next(name for name in _names_for(file, path) if fold(name) not in taken)
        if len(findings) == limits.PACKS:
            full = pack_text.TOO_MANY_PACKS(count=limits.PACKS)
        gallery = gallery or Gallery(path.parent)
        finding = Finding(file, LoadedPack(name, ()))
        if not full:
            finding = (known or {}).get(file) or _read(finding, path, language, gallery)
            finding = finding._replace(pack=finding.pack._replace(name=name))
            items += len(finding.pack.items)
            characters += _characters_in(finding.pack)
            full = _past_the_limits(items, characters)
        findings.append(Finding(file, LoadedPack(name, ()), fault=full) if full else finding)
    return findings


def check_for_room(packs: Sequence[LoadedPack]) -> None:
    """Raises Refused unless one folder can hold them all."""
    if len(packs) > limits.PACKS:
        raise Refused(pack_text.TOO_MANY_PACKS(count=limits.PACKS))
    items, characters = sum(len(pack.items) for pack in packs), sum(map(_characters_in, packs))
    if fault := _past_the_limits(items, characters):
        raise Refused(fault)


def _characters_in(pack: LoadedPack) -> int:
    return sum(len(i.title + i.text + i.answer + "".join(i.wrong)) for i in pack.items)


def _past_the_limits(items: int, characters: int) -> str:
    if items > limits.ITEMS_IN_ALL:
        return pack_text.TOO_MANY_IN_ALL(count=Large(limits.ITEMS_IN_ALL))
    return limits.TOO_MUCH_TEXT if characters > limits.CHARACTERS else ""


def _read(unread: Finding, path: Path, language: str, gallery: Gallery) -> Finding:
    try:
        pack = read_pack(path, language, gallery)
    except Refused as refusal:
        return unread._replace(fault=refusal.words)
    except Exception as bug:
        log.error(f"A fault in the pack reader\n{where_it_failed(bug)}")
        return unread._replace(fault=fault_text.UNREADABLE)
    return summed_up(unread.file, pack)


def summed_up(file: str, pack: Pack) -> Finding:
    remarks = (*pack.skipped, *pack.notes)
    return Finding(
        file,
        pack.loaded_as(pack.name),
        pack.summary,
        pack.first,
        len(pack.skipped),
        remarks[:REMARKS_SHOWN],
        len(remarks[REMARKS_SHOWN:]),
    )


def _names_for(file: str, path: Path) -> Iterator[str]:
    yield name_of(path)
    yield excerpt(file)
    yield from (f"{name_of(path)} {number}" for number in count(2))
