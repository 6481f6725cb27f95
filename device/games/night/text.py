"""What the box says around a quiz night's own questions."""

from device.engine.scenes import Lesson
from device.language import counted, phrase

TITLE = phrase("Quiz night")
BLURB = phrase("Teams answer the same questions, and a host sets the pace. Most points wins.")

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("A right answer wins points, and a wrong one costs nothing."),
        "night/cover",
    ),
    "by phone": Lesson(
        phrase("With phones"),
        phrase("One phone for each team. The first answer is final."),
        "quiz/late",
    ),
    "point": Lesson(
        phrase("On three"),
        phrase("All point the way of their answer. Then tick who was right."),
        "quiz/cover",
    ),
    "spelling": Lesson(
        phrase("Typed answers"),
        phrase("Capitals, accents and spaces do not matter."),
        "night/overruled",
    ),
    "nearest": Lesson(
        phrase("Closest wins"),
        phrase("The nearest guess wins. Equally near ones all do."),
        "quiz/target",
    ),
    "tie": Lesson(
        phrase("Tie-break"),
        phrase("Teams that end level at the top play it off."),
        "night/podium",
    ),
}

# Before the first question
NOT_WHOLE = phrase("Not all is here")
LEFT_OUT = phrase("Left out of the quiz: {places}.")
NO_PICTURE = phrase("Asked without its picture: {places}.")
LINE = phrase("line {line}")
LINE_OF = phrase("line {line} of {sheet}")
TAB = phrase("the tab {sheet}")
AND_MORE = phrase("and {number} more")
"""Ends a list of rows or of teams."""

# The host's choices
ROUND = phrase("Round {number}")
ASK_IT = phrase("Ask it")
SHOW_THE_RESULT = phrase("Show the result")
ALL_ASKED = phrase("That is all")
OVERRULE = phrase("Overrule a mark")
CORRECT = phrase("Correct a score")
STANDINGS = phrase("Standings")
END_EARLY = phrase("End the quiz early")
END_IT = phrase("End it now")
END_NOTE = counted("{count} question will not be asked.", "{count} questions will not be asked.")
EARLIER = phrase("Earlier questions")
NUMBERED = phrase("{number}. {words}")
"""A question, or a team in a table."""
MARKED_RIGHT = phrase("Right: {answer}")
MARKED_WRONG = phrase("Wrong: {answer}")
ACCEPT = phrase("Accept: {answer}")
PICK_TO_CHANGE = phrase("Pick a mark to change")
TEAMS = counted("{count} team", "{count} teams")
WHICH_TEAM = phrase("Which team?")
BY_HOW_MUCH = phrase("Add or take off")
"""Points."""
LEVEL = phrase("Level at the top: {names}")
NO_TIE_BREAK = phrase("No tie-break is left.")
SHARE = phrase("Share the win")
PICK_A_WINNER = phrase("Pick the winner")
OWN_QUESTION = phrase("Ask your own question aloud.")
NO_SUCH_CHOICE = phrase("That is not one of the host's choices.")

# Questions
WORTH = counted("For {count} point", "For {count} points")
READY = phrase("All ready")

HELP_GAPS = phrase("Mend the file and start again, or play on without those rows.")
HELP_DESK = phrase("Nothing happens until the host goes on. Teams can join and leave now.")
HELP_PHONES = phrase(
    "Teams answer on their phones. It closes when all have, when its clock runs out, or when the "
    "host closes it."
)
HELP_CONFER = phrase("Each team agrees on an answer, and keeps it to itself for now.")

# What happened
POINTS_FOR = counted("+{count} point: {names}", "+{count} points: {names}")
STILL_IN = phrase("Still in: {names}")
TAKES_IT = phrase("{name} takes it.")
NO_POINTS = phrase("No points")
NOBODY_RIGHT = phrase("Nobody got it.")
NOW_RIGHT = phrase("Accepted")
NOW_WRONG = phrase("Not accepted")
CORRECTED = phrase("Score corrected")
NOW_HAS = counted("{name} now has {count} point.", "{name} now has {count} points.")

FINAL = phrase("Final standings")

# Scores and the story
HAS_POINTS = counted("Has {count} point.", "Has {count} points.")
WON_WITH = counted("Won with {count} point.", "Won with {count} points.")
NOBODY_SCORED = phrase("Nobody scored.")
