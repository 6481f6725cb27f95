"""Punchline: everybody finishes the same line."""

from device.engine.game import Cover
from device.engine.options import Option, whole
from device.games.punchline import text

MOST_ROUNDS = 10
OPTIONS = (
    Option(
        "rounds",
        5,
        whole(1, MOST_ROUNDS),
        "Lines to finish in one game, before any play-off.",
        text.ROUNDS,
        {rounds: str(rounds) for rounds in (3, 5, 8)},
        note=text.ROUNDS_NOTE,
    ),
)
COVER = Cover(text.TITLE, "punchline/cover", OPTIONS)
