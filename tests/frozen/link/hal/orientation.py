"""Where a pixel of the picture lands on a panel that was mounted turned or mirrored."""

from hal.parts import MATRIX_SIDE

LAST = MATRIX_SIDE - 1


def orient(x: int, y: int, rotation: int, mirror: bool) -> tuple[int, int]:
    """Panel column and row: mirrored left to right first, then turned clockwise."""
    if mirror:
        x = LAST - x
    for _ in range(rotation // 90):
        x, y = LAST - y, x
    return x, y
