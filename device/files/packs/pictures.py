"""The pictures that a pack can name: ours, and an owner's files fitted to the matrix."""

import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, ImageSequence

from device.engine.answers import quoted
from device.engine.items import OWN_PICTURE
from device.errors import Refused
from device.files.owners_folders import dropped_files
from device.files.packs import limits, pack_text
from device.files.strings import excerpt, simplified
from device.language import Filled, Large

BUILT_IN = Path(__file__).parents[2] / "pictures"
PICTURE_ENDINGS = (".png", ".gif", ".jpg", ".jpeg")
SIDE = 14
LONGEST_SECONDS = 2.0
"""The table waits while a picture plays, so a longer one is sped up."""
_FINEST = 1_024
"""A longer side is thinned out to this first, to spare memory."""
_TOO_SMALL_FOR_PACKS = ("map", "symbols")
_TOO_LARGE = pack_text.PICTURE_TOO_LARGE(
    side=Large(limits.PICTURE_SIDE), frames=limits.FRAMES, pixels=Large(limits.PIXELS)
)

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # our limit is lower


class Frame(NamedTuple):
    """One image of a picture, on black, and how long it shows."""

    image: Image.Image
    seconds: float


class Gallery:
    """Finds the pictures that a folder's packs name, and looks at each file once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, str] | None = None
        self._faults: dict[str, str] = {}
        self._pixels = 0

    def find(self, wanted: str) -> str:
        """The name to draw it by, or "" if there is no such picture. Raises Refused."""
        spelt = simplified(wanted)
        if file := self._by_name().get(spelt):
            if fault := self._fault_of(file):
                raise Refused(Filled(fault, {"name": quoted(wanted)}))
            return OWN_PICTURE + file
        if spelt not in _built_in() and any(sign in wanted for sign in "/\\:"):
            raise Refused(pack_text.PICTURE_ELSEWHERE(name=quoted(wanted)))
        return _built_in().get(spelt, "")

    def _by_name(self) -> dict[str, str]:
        """By name, and also without the ending, which a laptop hides."""
        if self._files is None:
            self._files = {
                simplified(spelling): path.name
                for path in (dropped_files(self._folder) or {}).values()
                if path.suffix.lower() in PICTURE_ENDINGS
                for spelling in (path.stem, path.name)
            }
        return self._files

    def _fault_of(self, file: str) -> str:
        if file not in self._faults:
            if len(self._faults) == limits.PICTURES or self._pixels > limits.PIXELS_IN_ALL:
                pixels = Large(limits.PIXELS_IN_ALL)
                return pack_text.TOO_MANY_PICTURES(pictures=limits.PICTURES, pixels=pixels)
            _, pixels_read, self._faults[file] = _own(self._folder, file)
            self._pixels += pixels_read
        return self._faults[file]


def frames_of(file: Image.Image) -> list[Frame]:
    return [
        Frame(_on_black(frame), frame.info.get("duration", 0) / 1000)
        for frame in ImageSequence.Iterator(file)
    ]


def own_frames(folder: Path, file: str) -> list[Frame]:
    """Fitted to the matrix. Raises Refused."""
    frames, _, fault = _own(folder, file)
    if fault:
        raise Refused(Filled(fault, {"name": quoted(excerpt(file))}))
    return frames


def _own(folder: Path, file: str) -> tuple[list[Frame], int, str]:
    """The frames, how many pixels had to be read, and any fault, whose `name` is not filled in."""
    try:
        path = (folder / file).resolve(strict=True)
        if path.parent != folder.resolve() or not path.is_file():
            return [], 0, pack_text.PICTURE_ELSEWHERE
        status = path.stat()
    except (OSError, RuntimeError, ValueError):
        return [], 0, pack_text.PICTURE_UNREADABLE
    if status.st_size > limits.PICTURE_FILE:
        return [], 0, pack_text.PICTURE_TOO_BIG(most=limits.PICTURE_FILE // limits.MB)
    return _fitted(path, status.st_size, status.st_mtime_ns)


# The thread that reads a pack leaves its pictures here, so that showing one delays no press.
@lru_cache(maxsize=limits.PICTURES)
def _fitted(path: Path, *version: int) -> tuple[list[Frame], int, str]:
    """`version` is only part of the cache's key, so that a changed file is read again."""
    frames: list[Frame] = []
    pixels = 0
    try:
        with Image.open(path, formats=["PNG", "GIF", "JPEG"]) as file:
            is_a_photo = file.format not in ("PNG", "GIF")
            # A progressive JPEG takes the memory of its full size, however small it is read.
            if file.info.get("progressive") and file.width * file.height > 2 * limits.PIXELS:
                return [], 0, _TOO_LARGE
            file.draft("RGB", (8 * SIDE, 8 * SIDE))
            for frame in [file] if is_a_photo else ImageSequence.Iterator(file):
                if (
                    max(frame.size) > limits.PICTURE_SIDE
                    or len(frames) == limits.FRAMES
                    or pixels + frame.width * frame.height > limits.PIXELS
                ):
                    return [], pixels, _TOO_LARGE
                pixels += frame.width * frame.height
                # As in a browser, a frame that names no time shows for a tenth of a second.
                seconds = (frame.info.get("duration") or 100) / 1000
                if (longest := max(frame.size)) > _FINEST:
                    size = [max(1, side * _FINEST // longest) for side in frame.size]
                    frame = frame.resize((size[0], size[1]), Image.Resampling.NEAREST)
                upright = ImageOps.exif_transpose(frame) if is_a_photo else frame
                frames.append(Frame(_in_the_square(_on_black(upright)), seconds))
    except Image.DecompressionBombError:
        return [], pixels, _TOO_LARGE
    except Exception:  # Pillow has no one error for a damaged file
        return [], pixels, pack_text.PICTURE_DAMAGED
    pace = min(1.0, LONGEST_SECONDS / sum(frame.seconds for frame in frames))
    return [Frame(image, seconds * pace) for image, seconds in frames], pixels, ""


def _on_black(frame: Image.Image) -> Image.Image:
    black = Image.new("RGBA", frame.size, "black")
    return Image.alpha_composite(black, frame.convert("RGBA")).convert("RGB")


def _in_the_square(image: Image.Image) -> Image.Image:
    """In the middle, with its shape kept. Small pixel art grows only by whole pixels."""
    longest = max(image.size)
    scale = SIDE // longest or SIDE / longest
    width, height = (max(1, round(side * scale)) for side in image.size)
    square = Image.new("RGB", (SIDE, SIDE))
    square.paste(
        image.resize((width, height), Image.Resampling.BOX),
        ((SIDE - width) // 2, (SIDE - height) // 2),
    )
    return square


@cache
def _built_in() -> dict[str, str]:
    """By full name, and by short name, where the common pictures come before a game's."""
    paths = [path for path in BUILT_IN.glob("*/*") if path.parent.name not in _TOO_SMALL_FOR_PACKS]
    names: dict[str, str] = {}
    for path in sorted(paths, key=lambda path: (path.parent.name != "common", path)):
        name = f"{path.parent.name}/{path.stem}"
        for spelling in (name, path.stem, path.stem.replace("-", " ")):
            names.setdefault(spelling, name)
    return names
