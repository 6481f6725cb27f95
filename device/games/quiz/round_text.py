"""What the pub quiz says when everybody answers at once."""

from device.language import counted, phrase

# Between questions
ALL_ANSWER = phrase("Everybody answers")
ASK_US = phrase("Ask us")
FOR_THE_WIN = phrase("For the win")
LEVEL = phrase("Level at the top: {names}. The closest guess wins.")
ONLY_THESE_WIN = phrase("Tie-break. Only these can win: {names}")

# Questions
WHO_PASSED = phrase("Who passed?")
NOBODY = phrase("Nobody")
GO_ON = phrase("Go on")
SOMEBODY_PASSED = phrase("Somebody passed")

HELP_READY = phrase("Press A when all are ready. Read the question out, and answer it too.")
HELP_PHONES = phrase("Answer on your phone before time runs out. Those with no phone come next.")
HELP_PASSED = phrase("A wrong answer costs {1}. Whoever gave no answer has passed, which is free.")

# What happened
STARS_FOR = counted("+{count} star: {names}", "+{count} stars: {names}")
NO_STARS = phrase("No stars")
NOBODY_RIGHT = phrase("Nobody got it, so it is free.")
