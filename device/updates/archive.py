"""The update file: a zip archive of one release, with a manifest that vouches for all of it."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from device import __version__
from device.files import zips
from device.updates.progress import Failed, Reporter, Stage

SYSTEM = 2
"""Goes up when a release needs something new of the card's system, such as a later Python."""
MANIFEST = "tavernbox-update.json"
LARGEST_FILE = 64_000_000
LARGEST_RELEASE = 150_000_000
MOST_FILES = 10_000
LARGEST_MANIFEST = 10_000
CHUNK = 1 << 18
ZIP_END_LENGTH = 22
PYTHON, SYSTEMS_PYTHON = "bin/python", "/usr/bin/python3"


def pack(release: Path, file: Path, version: str = __version__, system: int = SYSTEM) -> None:
    """The same release always gives the same file."""
    digest = sha256()
    with ZipFile(file, "w") as archive:
        for path in sorted(release.rglob("*")):
            if path.is_file() and not path.is_symlink():
                name, content = path.relative_to(release).as_posix(), path.read_bytes()
                digest.update(_heading(name, len(content)) + content)
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
        manifest = {"system": system, "version": version, "sha256": digest.hexdigest()}
        archive.writestr(ZipInfo(MANIFEST), json.dumps(manifest))


def check(file: Path, report: Reporter) -> str:
    """Reads all of the file and writes nothing. Returns its version, or raises `Failed`."""
    with _opened(file) as archive:
        version, wanted = _manifest(archive)
        digest = sha256()
        for entry in _entries(archive, report):
            digest.update(_heading(entry.filename, entry.file_size))
            for chunk in _chunks(archive, entry):
                digest.update(chunk)
        if digest.hexdigest() != wanted:
            raise Failed(Stage.DAMAGED, "its files are not those that its manifest describes")
    return version


def unpack(file: Path, release: Path, report: Reporter) -> None:
    """For a file that has passed `check`. The release is a virtual environment."""
    (release / PYTHON).parent.mkdir(parents=True)
    with _opened(file) as archive:
        for entry in _entries(archive, report):
            path = release / entry.filename
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as copy:
                copy.writelines(_chunks(archive, entry))
            if entry.filename.startswith("bin/"):
                path.chmod(0o755)
    (release / PYTHON).symlink_to(SYSTEMS_PYTHON)


def _heading(name: str, size: int) -> bytes:
    return f"{name}\0{size}\0".encode()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (OSError, *zips.FAULTS) as error:
        raise Failed(Stage.DAMAGED, f"it cannot be read: {error}") from error


def _opened(file: Path) -> ZipFile:
    with _reading():
        size = file.stat().st_size
        if size > LARGEST_FILE:
            raise Failed(Stage.TOO_LARGE, f"it has {size:,} bytes, of {LARGEST_FILE:,} allowed")
        with file.open("rb") as content:
            start = content.read(len(zips.FILE_MARK))
            content.seek(max(0, size - ZIP_END_LENGTH))
            whole = content.read().startswith(zips.END_MARK)
        if not whole and zips.FILE_MARK.startswith(start):
            raise Failed(Stage.CUT_SHORT, "its end is missing")
        if not whole:
            raise Failed(Stage.NO_UPDATE, "it is not a zip archive")
        return ZipFile(file)


def _manifest(archive: ZipFile) -> tuple[str, str]:
    """The version, and the digest of the release."""
    if MANIFEST not in archive.namelist():
        raise Failed(Stage.NO_UPDATE, f"it holds no {MANIFEST}")
    entry = archive.getinfo(MANIFEST)
    if entry.file_size > LARGEST_MANIFEST:
        raise Failed(Stage.TOO_LARGE, f"its manifest has {entry.file_size:,} bytes")
    with _reading():
        manifest = json.loads(b"".join(_chunks(archive, entry)))
    match manifest:
        case {"system": int(system)} if system > SYSTEM:
            raise Failed(Stage.TOO_NEW, f"it needs system {system}, and this card has {SYSTEM}")
        case {"system": int(system), "version": str(version), "sha256": str(digest)} if (
            re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4}){2}", version)
        ):
            if system < SYSTEM or _numbers(version) < _numbers(__version__):
                raise Failed(Stage.TOO_OLD, f"it is {version}, and the box has {__version__}")
            return version, digest
    raise Failed(Stage.DAMAGED, "its manifest makes no sense")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]


def _entries(archive: ZipFile, report: Reporter) -> Iterator[ZipInfo]:
    """The release's files. Every one is looked at before the first is given."""
    entries = [entry for entry in archive.infolist() if entry.filename != MANIFEST]
    total, done = sum(entry.file_size for entry in entries), 0
    if total > LARGEST_RELEASE or len(entries) > MOST_FILES:
        raise Failed(Stage.TOO_LARGE, f"it unpacks to {total:,} bytes in {len(entries):,} files")
    folders = set[str]()
    for entry in entries:
        if zips.leads_outside(entry):
            raise Failed(Stage.LEADS_OUTSIDE, f"{entry.filename!r} leads outside its folder")
        names = re.split(r"[/\\]", entry.filename)
        if {"", "."}.intersection(names):
            raise Failed(Stage.DAMAGED, f"{entry.filename!r} is not the name of a file")
        folders.update("/".join(names[:depth]) for depth in range(1, len(names)))
    files = {entry.filename for entry in entries} | {PYTHON}
    if len(files) <= len(entries) or files & (folders | {"bin"}):
        raise Failed(Stage.DAMAGED, "it holds two things of one name")
    for entry in entries:
        yield entry
        done += entry.file_size
        report(done / max(total, 1))


def _chunks(archive: ZipFile, entry: ZipInfo) -> Iterator[bytes]:
    if not zips.keeps_to_its_size(entry):
        raise Failed(Stage.DAMAGED, f"{entry.filename!r} is packed in an unknown way")
    with _reading(), archive.open(entry) as content:
        while chunk := content.read(CHUNK):
            yield chunk
