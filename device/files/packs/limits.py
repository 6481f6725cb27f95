"""Bounds on a pack, each far above real use. docs/owner/packs.md lists them."""

from device.files.packs import pack_text
from device.language import Large

MB = 1_000_000

FILE = 16 * MB
"""A workbook, which may hold pictures."""
TEXT_FILE = 4 * MB
UNPACKED = 16 * MB
"""Those parts of a workbook that are read."""
ROWS = 20_000
LINES = 3 * ROWS
"""With the blank ones."""
LINE = 50_000
CELLS = 400_000
"""With the empty ones between them."""
SHEETS = 400
REMARKS = 1_000
"""Skipped rows of one file, and its notes."""
PACKS = 100
ITEMS_IN_ALL = 30_000
CHARACTERS = 3_000_000
"""These three are for the whole folder, since the box holds it in memory."""
TOO_MANY_ROWS = pack_text.TOO_MANY_ROWS(count=Large(ROWS))
TOO_MANY_CELLS = pack_text.TOO_MANY_CELLS(count=Large(CELLS))
TOO_MUCH_TEXT = pack_text.TOO_MUCH_TEXT(count=Large(CHARACTERS))

TEXT = 1_000
ANSWER = 200
TITLE = 80
DRINKS = 9
COPIES = 100
TURNS = 20
SECONDS = 900

PICTURES = 200
PIXELS_IN_ALL = 100_000_000
"""These two are for all that the folder's packs name."""
PICTURE_FILE = 8 * MB
PICTURE_SIDE = 3_000
FRAMES = 100
PIXELS = 8_000_000
"""In all the frames of one picture. A JPEG counts as it is read: at an eighth of each side."""
