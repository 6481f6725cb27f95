"""Liar's dice."""

from device.engine.game import Cover
from device.engine.options import ON_OFF, Option, flag, whole
from device.language import phrase

OPTIONS = (
    Option(
        "wild",
        True,
        flag,
        "Whether ones count as every face.",
        phrase("Ones are wild"),
        ON_OFF,
        note=phrase("A one counts as whatever face was bid."),
    ),
    Option(
        "rounds",
        4,
        whole(1, 20),
        "How many rounds a game has.",
        phrase("Rounds"),
        {rounds: str(rounds) for rounds in (3, 4, 6, 10)},
        note=phrase("Each round is for one star. 3 makes a short game."),
    ),
)
COVER = Cover(phrase("Liar's dice"), "liars/cover", OPTIONS)
