"""What Tally says to the table."""

from device.engine.scenes import Lesson

TITLE = "Tally and dice"
BLURB = "Play any game. The box keeps the turns, counts and dice."
LESSONS = {
    "next": Lesson("Next player", "A passes the turn on, clockwise."),
    "drink": Lesson("Counting", "Right once, then A: raise any count."),
    "roll": Lesson("Dice", "Right twice, then A: roll 1 to 8 dice."),
}
WHAT_NOW = {
    "turn": "Left and right pick: next player, add to a count, roll dice or finish. A does it.",
    "who": "Pick whose count goes up.",
    "count": "Set how many with the arrows, then press A.",
    "dice": "Set how many dice with the arrows, then press A.",
}
MOVES = {
    "next": ("◄ Next player ►", "Next"),
    "drink": ("◄ Add to a count ►", "Add"),
    "roll": ("◄ Roll dice ►", "Roll"),
    "finish": ("◄ Finish ►", "End"),
}
WHO = "Whose count goes up?"
HOW_MANY = "How many for {name}?"
HOW_MANY_DICE = "How many dice?"
GETS = "{name} gets {drinks}."
ROLLS = "{name} rolls"
STORY = "{drinks} handed out in all. Thanks for playing."
