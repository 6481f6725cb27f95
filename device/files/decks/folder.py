"""Imports those files of the decks folder that need it. Runs in a thread, and uses no store."""

import hashlib
import sys
from pathlib import Path
from typing import NamedTuple

from device.files.decks import deck_text, limits
from device.files.decks.database import WHERE_TO_GET, is_a_database_file
from device.files.decks.decklist import Decklist, copies_in
from device.files.decks.importing import playable
from device.files.decks.ledger import Finding, Memory, Seen
from device.files.decks.lookup import CardLookup
from device.files.decks.reading import read_deck
from device.files.fault_text import ADVISED, ENDED, NAMED
from device.files.owners_folders import digest
from device.files.strings import excerpt, printable
from device.files.unquoted import unquoted, where_it_failed
from device.files.unusable import Unusable
from device.language import Large, listed
from hal.journal import log

_NO_DATABASE = ADVISED(cause=deck_text.NO_DATABASE, advice=WHERE_TO_GET)
_WAITS = ENDED(words=deck_text.WAITS)


class _Job(NamedTuple):
    """A list that has been read, and waits for its cards to be looked up."""

    finding: Finding
    decklist: Decklist
    already_told: bool
    """The first release has told the owner of this very file, so only a change is news."""


def read_folder(
    files: dict[str, Path], digests: dict[str, str], memory: Memory, language: str
) -> list[Finding]:
    """A finding for every file, databases and unchanged files included."""
    databases = {file: path for file, path in files.items() if is_a_database_file(path)}
    known = {seen.digest for seen in memory.files.values()}
    # A new or mended database may change any deck. One that has gone changes none.
    new_database = any(digests[file] not in known for file in databases)
    already_told = _unchanged_since_first_release(files, databases, memory)

    findings, jobs, weight = [], list[_Job](), 0
    for file, path in files.items():
        was = _earlier_name(file, digests, memory)
        before = memory.files.get(was, Seen(""))
        changed = was != file or before.digest != digests[file] or was in memory.lost
        is_new = changed and file not in already_told
        finding = Finding(file, before._replace(digest=digests[file]), is_new=is_new)
        if file in databases or not (changed or new_database):
            findings.append(finding)
            continue
        # With no digest, it counts as changed at the next start.
        waiting = Finding(file, before._replace(digest=""), is_new=True, fault=_WAITS)
        if weight > limits.AT_ONCE:
            findings.append(waiting)
            continue
        try:
            decklist = read_deck(path, language)
        except Exception as error:
            findings.append(finding._replace(fault=_fault(error)) if is_new else finding)
            continue
        finding = finding._replace(seen=finding.seen._replace(wanted=decklist.name))
        if was != file and before.deck and was not in memory.lost and not new_database:
            findings.append(finding)  # only renamed, so it needs no database
        elif (weight := weight + decklist.weight) > limits.AT_ONCE and jobs:
            findings.append(waiting)
        else:
            jobs.append(_Job(finding, decklist, file in already_told))
    return findings + _look_up(jobs, databases, memory)


def _earlier_name(file: str, digests: dict[str, str], memory: Memory) -> str:
    """A file's own name, unless it has the content of a file that has gone: it was renamed."""
    gone = (old for old in memory.files if old not in digests)
    same = (old for old in gone if memory.files[old].digest == digests[file])
    return file if file in memory.files else next(same, file)


def _look_up(jobs: list[_Job], databases: dict[str, Path], memory: Memory) -> list[Finding]:
    # A database is slow to read on a Pi, so all the decks share one pass through it.
    lookup = CardLookup(job.decklist for job in jobs)
    trouble = "" if databases else _NO_DATABASE
    for file, path in databases.items():
        if any(lookup.unknown(job.decklist) for job in jobs):
            try:
                lookup.read(path)
            except Exception as error:
                fault = NAMED(name=excerpt(file), what=_fault(error))
                trouble = ADVISED(cause=deck_text.BAD_DATABASE, advice=fault)

    findings = []
    for finding, decklist, already_told in jobs:
        finding = _imported(finding, decklist, lookup, trouble)
        if already_told:
            finding = finding._replace(fault="")
        elif finding.cards and printable(finding.file) in memory.fingerprints:
            # The first release kept no names, but this file's deck had the one that it wants.
            finding = finding._replace(seen=finding.seen._replace(deck=decklist.name))
        findings.append(finding)
    return findings


def _imported(finding: Finding, decklist: Decklist, lookup: CardLookup, trouble: str) -> Finding:
    unknown = copies_in(lookup.unknown(decklist))
    if unknown and trouble:
        return finding._replace(fault=trouble)
    try:
        deck = playable(decklist, lookup)
    except Exception as error:
        return finding._replace(fault=_fault(error))
    count = Large(sum(card["count"] for card in deck.cards))
    wording = deck_text.CARDS_DRAWN if deck.drawn_from else deck_text.CARDS
    left_out = deck_text.LEFT_OUT(count=Large(unknown)) if unknown else ""
    summary = listed([wording(count=count, size=Large(deck.drawn_from)), left_out])
    log.info(f"Imported {printable(finding.file)}: {summary}")
    return finding._replace(cards=deck.cards, summary=summary)


def _fault(error: Exception) -> str:
    if isinstance(error, Unusable):
        log.warning(f"{printable(error.file)}: {unquoted(error.reason)}")
        return error.reason
    log.error(f"A fault in the deck importer\n{where_it_failed(error)}")
    return ENDED(words=deck_text.NOT_IMPORTED)


def _unchanged_since_first_release(
    files: dict[str, Path], databases: dict[str, Path], memory: Memory
) -> set[str]:
    """That release's fingerprint of a file also covered every database beside it."""
    if not memory.fingerprints:
        return set()
    beside = "".join(sorted(map(_sha256, databases.values())))
    return {
        file
        for file, path in files.items()
        if (kept := memory.fingerprints.get(printable(file)))
        and kept == hashlib.sha256((_sha256(path) + beside).encode()).hexdigest()
    }


def _sha256(path: Path) -> str:
    """Of the whole content, however large the file is."""
    return digest(path, largest=sys.maxsize)
