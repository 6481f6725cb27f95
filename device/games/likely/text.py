"""What Most Likely To says around its prompts."""

from device.engine.scenes import Lesson
from device.games.turning.text import PLAY_OFF
from device.language import phrase

TITLE = phrase("Most Likely To")
BLURB = phrase("Who fits the card best? Point, or vote by phone. Get picked least to win.")

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("Have the lowest count when the cards run out. Anyone may pass on any card."),
        "likely/cover",
    ),
    "pointing": Lesson(
        phrase("Pointing"),
        phrase("On three, all point. Whoever most people point at gets {1}."),
        "likely/point",
    ),
    "voting": Lesson(
        phrase("Secret vote"),
        phrase("Vote by phone, or pass. Most votes gets {1}. Then all see who voted for whom."),
        "likely/point",
    ),
    "ties": Lesson(
        phrase("Tied votes"),
        phrase("All who tie get {1}, unless the whole table does."),
        "likely/point",
    ),
    "play-off": Lesson(
        PLAY_OFF,
        phrase("If several are lowest, vote for the winner. High cards settle a tie."),
        "common/trophy",
    ),
}

QUESTIONS = phrase("Questions")

# Voting and pointing
I_PASS = phrase("I pass")
YOUR_VOTE = phrase("{name}, your vote")
POINT = phrase("Point!")
ALL_POINT = phrase("On three, point!")
SOME_POINT = phrase("On three, point: {names}")
WHO_WAS_PICKED = phrase("Who got the most votes?")
WITH_VOTES = phrase("{name} +{number}")
ADD_THE_FINGERS = phrase("Count the fingers too.")
A_TIE = phrase("A tie!")
WHO_TIED = phrase("Who is tied?")

HELP_VOTE = phrase("Vote on your phone, or pass. Whoever has no phone votes afterwards.")
HELP_LAST_VOTE = phrase("Pick who fits the card best, or pass. Then press A.")
HELP_MOST = phrase("Pick whom most people point at, then press A. After a pass, pick Nobody.")
HELP_ADD_UP = phrase("Add the fingers to the votes beside each name. Pick who has the most.")
HELP_TIED = phrase("Tick everyone who shares the most votes.")

# What happened
VOTES_ARE_IN = phrase("The votes are in")
NOBODY_GETS_IT = phrase("Nobody stands out")
FOR = phrase("For {name}")
NO_VOTE = phrase("No vote")

# The play-off
VOTE_FOR_THE_WINNER = phrase("This time, the most votes wins!")
DECIDER = phrase("Who is most likely to give the best victory speech?")
