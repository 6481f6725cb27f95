"""The owner's pictures on pages: under which names, and as large as they are for a question."""

import os
import secrets
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from device.box.owner.own_pictures import Places
from device.engine.items import OWN_PICTURE
from device.errors import Refused
from device.files.packs.pictures import own_frames

PREFIX = "photo/"
LONGEST_SIDE = 1024
MOST_NAMED = 1024
"""More than any match is dealt."""


class Photos:
    """A file's name may be the answer, so a page is given another, which nobody can guess.

    No other name fetches one of the owner's pictures.
    """

    def __init__(self, places: Callable[[], Places]) -> None:
        self._places, self._secret = places, secrets.token_hex()
        self._files: dict[str, tuple[str, int]] = {}

    def name_for(self, file: str) -> str:
        """It changes with the picture, so no browser shows an old one."""
        version = self._places().version
        name = sha256(f"{self._secret} {version} {file!a}".encode()).hexdigest()[:32]
        self._files[name] = self._files.pop(name, (file, version))
        if len(self._files) > MOST_NAMED:
            del self._files[next(iter(self._files))]
        return name

    def path_of(self, name: str) -> Path | None:
        file, version = self._files.get(name, ("", None))
        places = self._places()
        return Path(places(file)) if version == places.version else None

    def as_a_photo(self, picture: str) -> str:
        """From a page's name for the small picture. Empty if the file has gone."""
        name = picture.removeprefix(OWN_PICTURE)
        return PREFIX + name if os.path.isfile(self.path_of(name) or "") else ""

    def as_a_jpeg(self, name: str) -> bytes | None:
        """On white, and without the file's own notes. None unless a page has had that name."""
        if not name.startswith(PREFIX) or not (path := self.path_of(name.removeprefix(PREFIX))):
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
