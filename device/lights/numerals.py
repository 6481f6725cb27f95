"""Big digits for the matrix, with strokes thick enough to read across a table."""

from device.lights import SIDE, Colour, Light, facing

_CHARACTERS = "0123456789-"


def _font(drawing: str) -> list[dict[str, str]]:
    """For each row from the top, each character's dots."""
    rows = drawing.strip().splitlines()
    return [dict(zip(_CHARACTERS, row.split(), strict=True)) for row in rows]


_WIDE = _font("""
.####. ..##.. .####. .####. ##..## ###### .####. ###### .####. .####. ....
###### .###.. ###### ###### ##..## ###### ###### ###### ###### ###### ....
##..## ####.. ##..## ....## ##..## ##.... ##.... ....## ##..## ##..## ....
##..## ..##.. ....## ....## ##..## ##.... ##.... ....## ##..## ##..## ....
##..## ..##.. ...### ..###. ###### #####. #####. ...##. .####. ###### ####
##..## ..##.. ..###. ..#### ###### ###### ###### ...##. ###### .##### ####
##..## ..##.. .###.. ....## ....## ....## ##..## ..##.. ##..## ....## ....
##..## ..##.. ###... ....## ....## ....## ##..## ..##.. ##..## ....## ....
###### ###### ###### ###### ....## ###### ###### ..##.. ###### ###### ....
.####. ###### ###### .####. ....## #####. .####. ..##.. .####. .####. ....
""")
_NARROW = _font("""
.##. .#. .##. ###. #..# #### .##. #### .##. .##. ..
#..# ##. #..# ...# #..# #... #... ...# #..# #..# ..
#..# .#. ...# ...# #..# #... #... ...# #..# #..# ..
#..# .#. ...# .##. #..# ###. ###. ..#. .##. #..# ##
#..# .#. ..#. ...# #### ...# #..# ..#. #..# .### ..
#..# .#. .#.. ...# ...# ...# #..# .#.. #..# ...# ..
#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# ..
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. ..
""")
FITS = range(-99, 1000)
"""The numbers that there is room for inside the ring of seats."""


def numeral(number: int, colour: Colour, place: int = 0) -> Light:
    """In the middle of the matrix, facing that eighth of the ring. A number stops at `FITS`."""
    written = str(min(max(number, FITS[0]), FITS[-1]))
    font = _WIDE if len(written) <= 2 else _NARROW
    rows = [".".join(dots[character] for character in written) for dots in font]
    left, top = (SIDE - len(rows[0])) // 2, (SIDE - len(rows)) // 2
    lit = [
        (left + x, top + y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"
    ]
    return facing(lit, colour, place)
