"""What hot potato says to the table, apart from its categories."""

from device.engine.scenes import Lesson
from device.language import Extra, counted, phrase

TITLE = phrase("Hot potato")
BLURB = phrase(
    "Name something, then press A to pass it on. Don't be holding it when it pops!"
).without(Extra.LID, phrase("Name something, then pass it on. Don't be holding it when it pops!"))

LESSONS = {
    "pass": Lesson(
        phrase("Pass it on"),
        phrase("Name something in the category, then press A. No repeats!").without(
            Extra.LID, phrase("Name something in the category, then pass it on. No repeats!")
        ),
        "potato/cover",
    ),
    "back": Lesson(
        phrase("A bad answer"),
        phrase("Press B to pass the potato back to whoever gave it.").without(
            Extra.LID, phrase("You may pass the potato back to whoever gave it.")
        ),
        "potato/cover",
    ),
    "pop": Lesson(
        phrase("When it pops"),
        phrase("Its holder gets {1}, and whoever passed it to them takes a star of theirs."),
        "potato/pop",
    ),
    "stars": Lesson(
        phrase("Stars"),
        phrase("Most stars after 8 rounds wins. A tie is played off."),
        "potato/star",
    ),
}

# Questions
ROUND = phrase("Round {number} of {total}. Stars:").without(
    Extra.LID, phrase("Round {number} of {total}")
)
PLAYING_OFF = phrase("Play-off. Stars:").without(Extra.LID, phrase("Play-off"))
DRAW = phrase("Category")
STARTS = phrase("Name one each: {name}, {other}...")
MAY_PASS_BACK = phrase("Bad answer? Pass it back.")
START = phrase("Start")
TASK = phrase("Name one, press A!").without(Extra.LID, phrase("Name one, then pass!"))

HELP_READY = phrase("Press A to see the category. Nothing ticks until you press A once more.")
HELP_PASS = phrase(
    "When your name shows, say something in the category and press A. If the last answer was "
    "wrong or a repeat, B passes the potato back. It is still ticking."
)

# What happened
POP = phrase("POP!")
TAKES_A_STAR = phrase("{name} takes a star from {other}.")
WINS = counted("{name} wins {count} star.", "{name} wins {count} stars.")
LOSES_A_STAR = phrase("{name} loses a star.")
HALF_TIME = phrase("Half-time")
OTHER_WAY = phrase("Other way round!")
PLAY_OFF = phrase("Play-off")
LEVEL = phrase("Tied: {names}. All play on until one leads.")
HEAD_START = counted("{name} starts with {count} star.", "{name} starts with {count} stars.")

# Scores and the story
HAS_STARS = counted("Has {count} star.", "Has {count} stars.")
WON_WITH = counted("Won with {count} star.", "Won with {count} stars.")
NOBODY_LEFT = phrase("Nobody was left.")
