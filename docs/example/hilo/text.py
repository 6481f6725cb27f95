"""What high or low says to the table."""

from device.engine.scenes import Lesson
from device.language import counted, phrase

TITLE = phrase("High or low")
BLURB = phrase("Call the dice. A right call wins a star, and the first to the goal wins.")
GOAL = phrase("Stars to win")
LESSONS = {
    "call": Lesson(phrase("Calling"), phrase("A wrong call costs {1}. So does a 7."), "common/dice")
}

HIGH = phrase("High: 8 to 12")
LOW = phrase("Low: 2 to 6")
ROLL = phrase("Roll")
ROLL_TWO = phrase("Roll two dice")
HELP_CALL = phrase("Pick high or low. A wrong call costs {1}.")
HELP_TOTAL = phrase("Roll two dice, and enter their total.")

ROLLED = phrase("It is {total}")
RIGHT = phrase("Well called!")
STARS = counted("{name} has {count} star.", "{name} has {count} stars.")
TURNS = counted("It took {count} turn.", "It took {count} turns.")
TOO_FEW = phrase("Too few were left to play on.")
