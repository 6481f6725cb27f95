"""From a picture to the bytes that `Oled.show` takes."""

from PIL import Image

from hal.parts import OLED_HEIGHT

PAGES = OLED_HEIGHT // 8


def pack(image: Image.Image) -> bytes:
    """`image` has one bit a pixel. The controller takes it in pages, each 8 pixels high."""
    columns = image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    return b"".join(columns[page::PAGES] for page in range(PAGES))
