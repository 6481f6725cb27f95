"""An animated GIF, written a frame at a time."""

from collections.abc import Iterable
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

LEAVE_IN_PLACE = 1
"""The disposal method under which a frame need only hold what changed."""
TRAILER = b";"


def write_gif(file: BinaryIO, frames: Iterable[tuple[int, Image.Image]]) -> None:
    """Takes milliseconds and RGB pictures of one size, and loops them for ever.

    `Image.save` would hold every frame in memory, which for a minute can pass a gigabyte.
    """
    before = None
    for milliseconds, picture in frames:
        if before is None:
            header, _ = GifImagePlugin.getheader(Image.new("P", picture.size), info={"loop": 0})
            file.writelines(header)
            changed = (0, 0, *picture.size)
        else:
            changed = ImageChops.difference(before, picture).getbbox() or (0, 0, 1, 1)
        file.writelines(
            GifImagePlugin.getdata(
                picture.crop(changed).quantize(),
                changed[:2],
                duration=milliseconds,
                disposal=LEAVE_IN_PLACE,
                include_color_table=True,
            )
        )
        before = picture
    file.write(TRAILER)
