"""What the pub quiz says when everybody answers at once."""

from device.language import counted, phrase

# Between questions
ALL_ANSWER = phrase("Everybody answers")
ASK_US = phrase("Ask us")
FOR_THE_WIN = phrase("For the win")
LEVEL = phrase("Level at the top: {names}. The closest guess wins.")
ONLY_THESE_WIN = phrase("Tie-break. Only these can win: {names}")

# Questions
SOME_POINT = phrase("On three, point: {names}")
SOME_GUESS = phrase("Say a number: {names}")
WRONG_OR_SILENT = phrase("{names}: wrong, or no answer?")
WRONG, SILENT = phrase("Wrong"), phrase("No answer")
WHO_PASSED = phrase("Who gave no answer?")
GO_ON = phrase("Go on")
SOMEBODY_PASSED = phrase("Not all answered")

HELP_READY = phrase("Press A when all are ready. Read the question out, and answer it too.")
HELP_PHONES = phrase("Answer on your phone before time runs out. Those with no phone come next.")
HELP_PASSED = phrase("A wrong answer costs {1}. Whoever gave no answer has passed, which is free.")

# What happened
STARS_FOR = counted("+{count} star: {names}", "+{count} stars: {names}")
NO_STARS = phrase("No stars")
NOBODY_RIGHT = phrase("Nobody got it, so it is free.")
