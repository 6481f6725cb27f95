"""What Punchline says to the table, apart from its openers, its themes and its bot's lines."""

from device.engine.scenes import Lesson
from device.language import counted, phrase

TITLE = phrase("Punchline")
BLURB = phrase("Everybody finishes the same line. The funniest win stars.")
ROUNDS = phrase("Rounds")
ROUNDS_NOTE = phrase("How many lines you finish. 3 makes a short game.")

LESSONS = {
    "write": Lesson(
        phrase("Finish the line"),
        phrase("Type an ending in secret. To pass costs nothing."),
        "punchline/write",
    ),
    "vote": Lesson(
        phrase("Secret vote"),
        phrase("Pick the funniest, never your own. Each vote is a star."),
        "punchline/vote",
    ),
    "aloud": Lesson(
        phrase("Without phones"),
        phrase("When all have said theirs, pick the table's favourite. It wins a star."),
        "punchline/aloud",
    ),
    "end": Lesson(
        phrase("Most stars wins"),
        phrase("A tie is played off. The rest toast the winner with {1}."),
        "punchline/laugh",
    ),
}

# Questions
ROUND = phrase("Round {number} of {total}")
PLAY_OFF = phrase("Play-off")
FINISH_IT = phrase("Finish the line.")
NO_PHONE = phrase("No phone? Think one up.")
PASS = phrase("I pass")
ALL_SAY = phrase("Finish it aloud. {name} first.")
ALL_SAY_AGAIN = phrase("Round {number}/{total}. {name} first.")
SOME_SAY = phrase("Now aloud: {names}")
FUNNIEST = phrase("Which is funniest?")
NO_VOTE = phrase("No vote")
NUMBERED = phrase("{number}) {line}")
SEE_A_PHONE = phrase("{line} (see a phone)")
SAID_BY = phrase("What {name} said")
POINT_AT_THE_BEST = phrase("On 3, point at the funniest")
NOBODY = phrase("Nobody")
NEXT_THEME = phrase("Next theme?")
PICKING_A_THEME = phrase("Pick the next theme.")

HELP_WRITE = phrase(
    "Finish the line on your phone, or pass. With no phone, think of an ending: you say it aloud "
    "when the others have written theirs."
)
HELP_ALOUD = phrase("Each says an ending aloud, or passes. Go on when all have had their turn.")
HELP_VOTE = phrase(
    "Vote for the funniest ending. Your own is not on your list. Each vote is a star for its "
    "author. With no phone, you vote on the box."
)
HELP_BEST = phrase(
    "Pick the ending that most of you liked. Nobody backs their own. If it is a draw, point again."
)
HELP_THEME = phrase("Pick a theme on your phone. The next line is about the one with most picks.")

# What happened
READ_OUT = phrase("Read these out too")
DRUM_ROLL = phrase("And the funniest is...")
WINS_THE_ROUND = phrase("Best line: {names}")
NO_VOTES = phrase("No votes")
ONLY_LINE = phrase("The only line!")
GREAT_MINDS = phrase("Great minds think alike!")
SPOKEN = phrase("(aloud)")
HAS_STARS = counted("Has {count} star.", "Has {count} stars.")
NO_STAR = phrase("No star this time")
SILENCE = phrase("Crickets...")
ALL_PASSED = phrase("Everybody passed. No harm done.")
FINALISTS = phrase("Only these can score: {names}")
TOAST = phrase("A toast to {names}!")

# The story
WON_WITH = counted("Won with {count} star.", "Won with {count} stars.")
NO_STARS = phrase("Nobody won a star.")
TOO_FEW = phrase("It takes three to play.")
HIGHLIGHT = phrase("Most votes: “{line}” ({names})")
