"""What Most Likely To says around its prompts."""

from device.engine.scenes import Lesson
from device.language import phrase

TITLE = phrase("Most Likely To")
BLURB = phrase("Read a card out. On three, all point at who fits it best. Lowest count wins.")

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("Have the lowest count when the cards run out. Anyone may pass on any card."),
        "likely/cover",
    ),
    "pointing": Lesson(
        phrase("Pointing"),
        phrase("On three, all point. Whoever most people point at gets {1}."),
        "likely/point",
    ),
}

QUESTIONS = phrase("Questions")
POINT = phrase("Point!")
WHO_WAS_PICKED = phrase("Who got the most votes?")
PICKED = phrase("The table has spoken.")
