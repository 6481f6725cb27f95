"""What the pub quiz says when everybody answers at once."""

from device.language import counted, phrase

# Between questions
ALL_ANSWER = phrase("Everybody answers")
ASK_US = phrase("Ask us")
TIE_BREAK = phrase("Tie-break")
FOR_THE_WIN = phrase("For the win")
LEVEL = phrase("Level at the top: {names}. The closest guess wins.")
ONLY_THESE_WIN = phrase("Tie-break. Only these can win: {names}")
BY_A_TIE_BREAK = phrase("A tie-break settled it.")

# Questions
CLOSEST_WINS = phrase("Closest wins")
NOT_A_NUMBER = phrase("Type just a number, such as 1500.")
POINT = phrase("Point!")
SAY_IT = phrase("Say it!")
SAY_ON_THREE = phrase("Say your answer on three.")
EACH_GUESS = phrase("Each say a number, {name} first.")
WHO_WAS_RIGHT = phrase("Who was right?")
WROTE = phrase("Wrote: {answer}")
WHO_WAS_CLOSEST = phrase("Who was closest?")
A_TIE = phrase("Tie or nobody")
WHO_PASSED = phrase("Who passed?")
NAMED = phrase("{names}: {what}")
NOBODY = phrase("Nobody")
GO_ON = phrase("Go on")
SOMEBODY_PASSED = phrase("Somebody passed")

HELP_READY = phrase("Press A when all are ready. Read the question out, and answer it too.")
HELP_PHONES = phrase("Answer on your phone before time runs out. Those with no phone come next.")
HELP_POINT = phrase(
    "Read it out, and press A. On three, all point the way of their answer, and keep pointing. "
    "To pass, fold your arms."
)
HELP_SAY = phrase("Press A, and all say their answer on three. To pass, say nothing.")
HELP_GUESS = phrase("Go round the table, each saying a number. Then press A for the answer.")
HELP_TICK = phrase("A ticks a name, and DOWN skips it. The table decides what is close enough.")
HELP_PASSED = phrase("A wrong answer costs {1}. Whoever gave no answer has passed, which is free.")

# What happened
AND_IT_IS = phrase("And it is...")
STARS_FOR = counted("+{count} star: {names}", "+{count} stars: {names}")
NO_STARS = phrase("No stars")
NOBODY_RIGHT = phrase("Nobody got it, so it is free.")
NOBODY_GUESSED = phrase("Nobody guessed.")
TOO_SLOW = phrase("Too slow")
ALOUD = phrase("Said aloud")
ANOTHER = phrase("Something else")
