"""What any quiz says around a question that everybody answers."""

from device.language import phrase

TIE_BREAK = phrase("Tie-break")
BY_A_TIE_BREAK = phrase("A tie-break settled it.")

# Questions
QUESTION_OF = phrase("Question {number} of {total}")
PASS = phrase("No idea")
CLOSEST_WINS = phrase("Closest wins")
NOT_A_NUMBER = phrase("Type just a number, such as 1500.")
POINT = phrase("Point!")
SAY_IT = phrase("Say it!")
SAY_ON_THREE = phrase("Say your answer on three.")
EACH_GUESS = phrase("Each say a number, {name} first.")
THE_ANSWER = phrase("Answer: {answer}")
WHO_WAS_RIGHT = phrase("Who was right?")
WROTE = phrase("Wrote: {answer}")
WHO_WAS_CLOSEST = phrase("Who was closest?")
A_TIE = phrase("Tie or nobody")
NAMED = phrase("{names}: {what}")

HELP_POINT = phrase(
    "Read it out, and press A. On three, all point the way of their answer, and keep pointing. "
    "To pass, fold your arms."
)
HELP_SAY = phrase("Press A, and all say their answer on three. To pass, say nothing.")
HELP_GUESS = phrase("Go round the table, each saying a number. Then press A for the answer.")
HELP_TICK = phrase("A ticks a name, and DOWN skips it. The table decides what is close enough.")

# What happened
AND_IT_IS = phrase("And it is...")
RIGHT = phrase("Right!")
NOBODY_GUESSED = phrase("Nobody guessed.")
TOO_SLOW = phrase("Too slow")
ALOUD = phrase("Said aloud")
ANOTHER = phrase("Something else")
