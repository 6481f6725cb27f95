"""What the pub quiz says to the table, apart from its questions."""

from device.engine.scenes import Lesson
from device.language import Extra, counted, phrase

TITLE = phrase("Pub quiz")
BLURB = phrase("Right answers win stars, and more when they come in a row. Most stars wins.")
SECONDS = phrase("Seconds to answer")
TOPIC, ANY_TOPIC = phrase("Topic"), phrase("A bit of all")
ANSWERING, EVERYBODY, IN_TURNS = phrase("Who answers"), phrase("Everybody"), phrase("In turns")

LESSONS = {
    "point": Lesson(
        phrase("On three"),
        phrase("No phone? On three, point up, down, left or right to answer."),
        "quiz/cover",
    ),
    "phones": Lesson(
        phrase("With phones"),
        phrase("All answer in secret, before time runs out."),
        "quiz/late",
    ),
    "wrong": Lesson(
        phrase("Wrong answers"),
        phrase("A wrong answer costs {1}, unless nobody was right."),
        "quiz/wrong",
    ),
    "closest": Lesson(
        phrase("Closest wins"),
        phrase("The nearest number wins 3 stars. A bad guess costs nothing."),
        "quiz/target",
    ),
    "answer": Lesson(
        IN_TURNS,
        phrase("Press the arrow beside your answer. A wrong one costs {1}.").without(
            Extra.SIDEWAYS,
            phrase("Pick your answer, then press A. A wrong one costs {1}.").without(
                Extra.LID, phrase("Tap your answer. A wrong one costs {1}.")
            ),
        ),
        "quiz/cover",
    ),
    "streak": Lesson(
        phrase("Streaks"),
        phrase("Right answers in a row win 1 star, then 2, then 3 each."),
        "quiz/streak",
    ),
    "pass": Lesson(
        phrase("Passing"),
        phrase("To pass or run out of time only ends your streak."),
        "quiz/late",
    ),
}

# Questions
ASK_ME = phrase("Ask me")
SHOW_ANSWER = phrase("Reveal")
SAY_IT = phrase("Answer aloud: {question}")
WAS_RIGHT = phrase("Was {name} right?")
JUDGEMENTS = {"right": phrase("Yes"), "wrong": phrase("No"), "pass": phrase("Passed")}

HELP_READY = phrase("Press A when you can see the screen. Your question comes with a clock.")
HELP_ANSWER = phrase(
    "Press the arrow beside your answer. A wrong one costs {1}. Press A to pass, which costs "
    "only your streak. The clock is still running."
).without(
    Extra.SIDEWAYS,
    phrase(
        "Pick your answer, then press A. A wrong one costs {1}. To pass, press A with none "
        "picked. The clock is still running."
    ),
)
HELP_ALOUD = phrase("Say your answer before time runs out. Then press A to see the right one.")
HELP_JUDGE = phrase("The table decides whether that answer was close enough.")

# What happened
REPLACED = phrase("A new question")
WAS_SEEN = phrase("The last one has been seen already.")
IN_A_ROW = counted("{count} in a row!", "{count} in a row!")
WINS_STARS = counted("{name} wins {count} star.", "{name} wins {count} stars.")
WRONG = phrase("Wrong!")
PASSES = phrase("{name} passes")
TOO_SLOW = phrase("Time is up!")
BOT_KNOWS = phrase("The bot knows its answer.")
BOT_IS_WRONG = phrase("The bot gets its question wrong.")
HEAD_START = counted("{name} starts with {count} star.", "{name} starts with {count} stars.")

# Scores and the story
AT_STAKE = counted("Playing for {count} star", "Playing for {count} stars")
HAS_STARS = counted("Has {count} star.", "Has {count} stars.")
HAS_STREAK = counted("Has {count} right in a row.", "Has {count} right in a row.")
WON_WITH = counted("Won with {count} star.", "Won with {count} stars.")
BEST_STREAK = counted("{name} had {count} in a row.", "{name} had {count} in a row.")
NO_STARS = phrase("Nobody won a star.")
