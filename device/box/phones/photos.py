"""An owner's picture as large as it is, for a question about it. The matrix has only 14 dots."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from device.errors import Refused
from device.files.packs.pictures import own_frames

PREFIX = "photo/"
LONGEST_SIDE = 1024
MOST_NAMED = 8
"""A page that is this many pictures behind has been replaced."""


class Photos:
    """A file's name may be the answer, so a page is given another, which nobody can guess."""

    def __init__(self) -> None:
        self._paths: dict[str, Path] = {}

    def name_for(self, folder: str, file: str) -> str:
        """Empty if the file has gone. It changes with the file, so no browser shows an old one."""
        path = Path(folder) / file
        try:
            status = path.stat()
        except (OSError, ValueError):
            return ""
        version = f"{path} {status.st_size} {status.st_mtime_ns}".encode(errors="replace")
        name = PREFIX + sha256(version).hexdigest()[:32]
        self._paths.pop(name, None)
        self._paths = dict([*self._paths.items(), (name, path)][-MOST_NAMED:])
        return name

    def as_a_jpeg(self, name: str) -> bytes | None:
        """On white, and without the file's own notes. None unless a page has had that name."""
        if (path := self._paths.get(name)) is None:
            return None
        try:
            own_frames(path.parent, path.name)  # which holds it to a pack's limits
            with Image.open(path, formats=["PNG", "GIF", "JPEG"]) as file:
                file.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
                drawn = (ImageOps.exif_transpose(file) or file).convert("RGBA")
        except (Refused, OSError):
            return None
        drawn.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        # Pixel art stays sharp.
        zoom = LONGEST_SIDE // max(drawn.size) if max(drawn.size) <= LONGEST_SIDE // 8 else 1
        drawn = drawn.resize((zoom * drawn.width, zoom * drawn.height), Image.Resampling.NEAREST)
        photo = Image.new("RGB", drawn.size, "white")
        photo.paste(drawn, mask=drawn)
        photo.save(jpeg := BytesIO(), "JPEG", quality=82)
        return jpeg.getvalue()
