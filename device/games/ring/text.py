"""What Ring of Fire says to the table. The cards' own words are with the cards."""

from device.engine.scenes import Lesson
from device.language import phrase

TITLE = phrase("Ring of Fire")
BLURB = phrase("Turn a card and do what it says. The fourth king ends it. Lowest count wins.")

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("Have the lowest count when the fourth king comes up. Anyone may pass on any card."),
        "ring/cover",
    ),
}

KING = phrase("King")
KINGS = (
    phrase("The first king"),
    phrase("The second king"),
    phrase("The third king"),
    phrase("The last king!"),
)
KINGS_SO_FAR = phrase("Kings so far: {number} of {total}")
KINGS_TO_COME = (
    phrase("The fourth king will end the game."),
    phrase("Two more to find."),
    phrase("The next king ends the game."),
    phrase("The fire goes out, and the game is over."),
)
NOT_OVER_YET = phrase("The fire goes out, but nobody has won yet.")

WHO_WAS_LAST = phrase("Who was last?")
YOU_WERE_LAST = phrase("You were last.")
WHO_IS_STUCK = phrase("Who got stuck?")
YOU_GOT_STUCK = phrase("You got stuck.")
