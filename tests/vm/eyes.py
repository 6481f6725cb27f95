"""Reads words and codes off the glass, for screens that the simulator does not have."""

import numpy
import zxingcpp
from numpy.lib.stride_tricks import sliding_window_view
from PIL import ImageOps

from device.box.drawing.font import BOLD, PLAIN, SMALL
from tests.benchmarks.oled import as_image


def has_words(glass, words, highlighted=False):
    """On one line, in any of the box's fonts. A highlighted row is dark on lit."""
    dots = numpy.array(as_image(glass or bytes(1024))) ^ highlighted
    for font in (SMALL, PLAIN, BOLD):
        stencil = font.stencil(words)
        wanted = numpy.array(stencil.crop(stencil.getbbox()))
        fits = wanted.shape[1] <= dots.shape[1]
        if fits and (sliding_window_view(dots, wanted.shape) == wanted).all(axis=(2, 3)).any():
            return True
    return False


def code_on(glass):
    picture = ImageOps.scale(as_image(glass or bytes(1024)).convert("L"), 4, 0)
    return next((found.text for found in zxingcpp.read_barcodes(picture)), "")
