"""What the box says around an owner's cards."""

from device.engine.scenes import Lesson
from device.language import phrase

TITLE = phrase("House cards")
BLURB = phrase("Take turns to turn a card, and do what it says. The lowest count wins.")

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("Have the lowest count when the cards run out. Anyone may pass on any card."),
        "turning/card",
    ),
}
