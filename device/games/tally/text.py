"""What Tally says to the table."""

from device.engine.scenes import Lesson
from device.language import phrase

TITLE = phrase("Tally and dice")
BLURB = phrase("Play any game you like. The box keeps the turns, the counts and the dice.")
LESSONS = {
    "next": Lesson(phrase("Next player"), phrase("A passes the turn on, clockwise.")),
    "drink": Lesson(phrase("Counting"), phrase("Press right once, then A, to raise any count.")),
    "roll": Lesson(
        phrase("Dice"), phrase("Press right twice, then A, to roll 1 to 8 dice."), "common/dice"
    ),
}

MOVES = {
    "next": phrase("Next player"),
    "drink": phrase("Add to a count"),
    "roll": phrase("Roll dice"),
    "finish": phrase("End the game"),
}
VERBS = {
    "next": phrase("Next"),
    "drink": phrase("Add"),
    "roll": phrase("Roll"),
    "finish": phrase("End"),
}
WHO = phrase("Whose count goes up?")
HOW_MANY = phrase("How many for {name}?")
HOW_MANY_DICE = phrase("How many dice?")
ROLLS = phrase("{name} rolls {total}")
STORY = phrase("Thanks for playing.")

HELP_TURN = phrase("The arrows pick: next player, add to a count, roll dice or end. A does it.")
HELP_WHO = phrase("Pick whose count goes up.")
HELP_NUMBER = phrase("Set how many with the arrows, then press A.")
