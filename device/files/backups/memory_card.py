"""Writing beside the settings file, which on a box lies on a partition that is read-only.

There, `tavernbox-card@.service` makes the partition writable for one request, which `serve` takes:

    box     {"write": {NAME: SIZE, ...}, "remove": [NAME, ...]}, and then the files' bytes
    writer  ready
    box     go
    writer  done
    unit    locked

In place of its word, the writer may give the number of an error.
"""

import errno
import json
import os
import shutil
import socket
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import BinaryIO

from device.errors import Refused
from device.files.backups import layout, text
from device.files.backups.contents import Contents, Files
from device.files.backups.durable import DRAFTS, DRAFTS_OF_ZIPS, replace_files
from device.files.owners_folders import FOLDERS, ON_A_BOX
from hal.journal import log

SOCKET = Path("/run/tavernbox-card.socket")
PATIENCE = 60.0
LONGEST_REQUEST = 4 * layout.MB
MOST_BYTES = 2 * (layout.LARGEST_ZIP + layout.MB)
MOST_FILES = 2 * (layout.MOST_FILES + 1)
"""Twice a backup's, since whatever is written over is kept under another name."""
READY, GO, DONE, LOCKED = b"ready\n", b"go\n", b"done\n", b"locked\n"
_one_at_a_time = Lock()
"""The writer turns a second request away, and any thread of the box may have one."""


def write(
    folder: Path,
    files: Mapping[str, bytes | Contents],
    remove: Collection[str] = (),
    when_ready: Callable[[], None] = lambda: None,
) -> None:
    """As `replace_files`, but a failure is a refusal."""
    try:
        with _one_at_a_time:
            if folder.resolve() == ON_A_BOX and SOCKET.exists():
                _ask(Files(files), remove, when_ready)
            else:
                _carry_out(folder, Files(files), remove, when_ready)
    except OSError as error:
        raise cannot_write(error) from None


def drafts_in(folder: Path) -> list[Path]:
    """What a power cut has left of backups that were being written. An empty write removes it."""
    places = ("", *(f"{name}/" for name in (layout.SAVED, layout.OLD_FILES, *FOLDERS)))
    patterns = [place + draft for place in places for draft in (DRAFTS, DRAFTS_OF_ZIPS)]
    return [draft for pattern in patterns for draft in folder.glob(pattern)]


def cannot_write(error: OSError) -> Refused:
    if error.errno == errno.ENOSPC:
        return Refused(text.MEMORY_CARD_FULL())
    return Refused(text.CANNOT_WRITE(cause=error.strerror or error))


def serve(folder: Path, requests: BinaryIO, replies: BinaryIO) -> bool:
    """The privileged side, which trusts nothing that it is sent. Returns whether all went well."""

    def say(word: bytes) -> None:
        with suppress(OSError):
            replies.write(word)
            replies.flush()

    def await_go() -> None:
        say(READY)
        if requests.readline(len(GO)) != GO:
            raise OSError(errno.ECANCELED, "the box withdrew its request")

    try:
        _carry_out(folder, *_read_request(folder, requests), await_go)
    except OSError as error:
        log.warning(f"Nothing more is written to {folder}: {error}")
        say(b"%d\n" % (error.errno or errno.EIO))
        return False
    say(DONE)
    return True


def _carry_out(
    folder: Path,
    files: Files,
    remove: Collection[str],
    when_ready: Callable[[], None],
) -> None:
    for draft in () if files or remove else drafts_in(folder):
        with suppress(OSError):
            shutil.rmtree(draft) if draft.is_dir() else draft.unlink()
    replace_files(folder, files, remove, when_ready)


def _may_remove(name: str) -> bool:
    the_boxs = layout.SAVED_BACKUP, layout.SAVED_REPORT, layout.DARK_SCREEN
    is_saved = layout.is_earlier(name) or layout.is_results(name)
    return layout.is_owners(name) or is_saved or name in the_boxs


def _may_write(folder: Path, name: str) -> bool:
    """Any other file only in place of a backup, or of a part of one, to take the names out."""
    from device.files.backups.members import holds_a_backup

    if _may_remove(name):
        return True
    *folders, file = name.split("/")
    if not all(map(layout.is_plain, (*folders, file))):
        return False
    if folders == [layout.OLD_FILES]:
        return True
    path = folder / name
    if file in (layout.MANIFEST, layout.SAVES):
        return path.is_file() and path.with_name(layout.MANIFEST).is_file()
    return layout.is_named_like_a_backup(file) and path.is_file() and holds_a_backup(path)


def _read_request(folder: Path, requests: BinaryIO) -> tuple[Files, list[str]]:
    try:
        request = json.loads(requests.readline(LONGEST_REQUEST))
        sizes, remove = dict(request["write"]), list(request["remove"])
        allowed = all(map(_may_remove, remove)) and all(
            _may_write(folder, name) and type(size) is int and size >= 0
            for name, size in sizes.items()
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise OSError(errno.EPROTO, "the request makes no sense") from None
    if not allowed:
        raise OSError(errno.EPERM, "the request names a file that is not the owner's")
    if sum(sizes.values()) > MOST_BYTES or len(sizes) > MOST_FILES:
        raise OSError(errno.EFBIG, "the request is too large")
    files = {name: requests.read(size) for name, size in sizes.items()}
    if any(len(files[name]) < size for name, size in sizes.items()):
        raise OSError(errno.EPROTO, "the request is cut short")
    return Files(files), remove


def _ask(files: Files, remove: Collection[str], when_ready: Callable[[], None]) -> None:
    sizes = {name: file.size for name, file in files.contents.items()}
    request = {"write": sizes, "remove": [*remove]}
    with socket.socket(socket.AF_UNIX) as line, line.makefile("rb") as replies:
        line.settimeout(PATIENCE)
        line.connect(str(SOCKET))
        try:
            with suppress(ConnectionError):  # the reply says why
                line.sendall(json.dumps(request).encode() + b"\n")
                for file in files.contents.values():
                    for piece in file.pieces():
                        line.sendall(piece)
            _expect(READY, replies)
            when_ready()
            line.sendall(GO)
            _expect(DONE, replies)
        finally:
            # The owner may pull the plug as soon as the box says how it went.
            last_words = b""
            with suppress(OSError):
                line.shutdown(socket.SHUT_WR)
                last_words = replies.read()
        if not last_words.endswith(LOCKED):
            log.warning(
                "The boot partition may still be writable: see journalctl -u 'tavernbox-card@*'"
            )


def _expect(word: bytes, replies: BinaryIO) -> None:
    reply = replies.readline(100)
    if reply != word:
        # With no number, the writer never ran: the partition would not become writable.
        number = int(reply) if reply.strip().isdigit() else errno.EROFS
        raise OSError(number, os.strerror(number))
