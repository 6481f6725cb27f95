"""The pages' own files, and how a file or a picture goes out: compressed, and with a tag."""

import gzip
import re
import zlib
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PAGES = Path(__file__).parent / "pages"
SIMULATOR = Path(__file__).parent / "simulator"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".gif": "image/gif",
}
# The only dot is the suffix's, so no name leads out of its folder.
FILE_NAME = re.compile(r"([\w-]{1,64}/){0,2}[\w-]{1,64}\.[a-z]{1,8}", re.ASCII)
ASK_FIRST = "no-cache"
"""A browser keeps the file, and asks whether it has changed. So no update leaves a stale page."""
NEVER_KEPT = "no-store"


class File(NamedTuple):
    """Something to serve. `gzipped` is empty for what is compressed already."""

    kind: str
    body: bytes
    gzipped: bytes = b""
    caching: str = ASK_FIRST


def find(folder: Path, name: str) -> File | None:
    path = folder / name
    if FILE_NAME.fullmatch(name) and path.suffix in TYPES and path.is_file():
        return _read(path, path.stat().st_mtime_ns)
    return None


@lru_cache(256)
def _read(path: Path, changed_at: int) -> File:
    """The time is part of the key, so that whoever edits a page need only reload it."""
    body = path.read_bytes()
    gzipped = b"" if path.suffix in (".png", ".gif") else gzip.compress(body, mtime=0)
    return File(TYPES[path.suffix], body, gzipped)


def reply(request: Request, file: File) -> Response:
    tag = f'W/"{len(file.body):x}-{zlib.crc32(file.body):x}"'
    headers = Headers(
        {
            "ETag": tag,
            "Cache-Control": file.caching,
            "Vary": "Accept-Encoding",
            "Connection": "close",
        }
    )
    if tag in "".join(request.headers.get_all("If-None-Match")):
        return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
    body = file.body
    if file.gzipped and "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        body, headers["Content-Encoding"] = file.gzipped, "gzip"
    headers["Content-Type"], headers["Content-Length"] = file.kind, str(len(body))
    return Response(HTTPStatus.OK, "OK", headers, body)
