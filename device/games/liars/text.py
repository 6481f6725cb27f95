"""What liar's dice says to the table."""

from device.engine.scenes import Lesson
from device.games.liars.bids import Bid
from device.language import counted, phrase

BLURB = phrase("Bid on everyone's hidden dice, or call the last bid a lie. Most stars wins.")

LESSONS = {
    "bid": Lesson(
        phrase("Bidding"),
        phrase('"3 fives" claims that all cups together hold at least 3 fives.'),
        "liars/cover",
    ),
    "raise": Lesson(
        phrase("Raise or call"),
        phrase('Bid more dice, or as many of a higher face. Or call "Liar!"'),
        "liars/raise",
    ),
    "wild": Lesson(
        phrase("Wild ones"),
        phrase("While ones are wild, they count as any face."),
        "liars/wild",
    ),
    "call": Lesson(
        phrase('Calling "Liar!"'),
        phrase("Whoever was right wins a star. The other gets {1} and loses a die."),
        "liars/caught",
    ),
    "win": Lesson(
        phrase("Who wins"),
        phrase("Most stars, then most dice. Those still level play a final."),
        "liars/final",
    ),
}

SO_MANY = {
    1: counted("{count} one", "{count} ones"),
    2: counted("{count} two", "{count} twos"),
    3: counted("{count} three", "{count} threes"),
    4: counted("{count} four", "{count} fours"),
    5: counted("{count} five", "{count} fives"),
    6: counted("{count} six", "{count} sixes"),
}
FACES = {
    1: phrase("Ones"),
    2: phrase("Twos"),
    3: phrase("Threes"),
    4: phrase("Fours"),
    5: phrase("Fives"),
    6: phrase("Sixes"),
}

# Questions
ROUND = phrase("Round {number} of {total}")
FINAL = phrase("The final")
SHAKE_THE_CUPS = phrase("Shake the cups")
SHAKE = phrase("Shake")
OPEN = phrase("{name}, make a bid")
BEAT = phrase("{name}, beat {bid}")
IN_PLAY = counted("{count} die in all.", "{count} dice in all.")
IN_PLAY_WILD = counted("{count} die, ones are wild.", "{count} dice, ones are wild.")
AT_STAKE = phrase("At stake: {drinks}.")
LIAR = phrase("Liar!")
OTHER = phrase("Other bid")
WHICH_FACE = phrase("Which face?")
HOW_MANY = phrase("{face}: how many?")
LIFT = phrase("Lift the real cups and count.")
LIFT_WILD = phrase("Lift the real cups. Ones count too.")
HOW_ALOUD = phrase('{name} bids first. Raise in turn, until someone calls "Liar!"')
BID_ALOUD = phrase('Bid aloud until "Liar!"')
CALL = phrase("Lift cups")
WHO_CALLED = phrase('Who called "Liar!"?')
WAS_IT_TRUE = phrase("Was {name}'s bid true?")
ENOUGH = phrase("Yes, enough dice")
TOO_FEW = phrase("No, too few")

HELP_READY = phrase(
    "Everyone gets new secret dice. The numbers are stars: the most after the last round wins."
)
HELP_BID = phrase(
    "Guess how many dice of one face all cups hold together, yours too. Bid more dice than the "
    'last bid, or as many of a higher face. Or call "Liar!": if there are fewer, you win a star. '
    "If not, you get {1} and lose a die."
)
HELP_COUNT = phrase("Count that face on the real dice alone. The box adds those of the bots.")
HELP_ALOUD = phrase(
    'Shake your cups and look in secret. Bid in turn, clockwise, until someone calls "Liar!" '
    "on the bid before. Then press A."
)
HELP_TRUE = phrase("Lift the cups. The bid is true if there are at least that many of its face.")

# What happened
BIDS = phrase("{name}: {bid}")
CALLS = phrase('{name} calls "Liar!"')
HOLDS = phrase("{name}: +{count}")
SO_FAR = phrase("{count} of {total}")
THE_BID_WAS = phrase("{name} bid {bid}.")
A_LIE = phrase("{found}, not {quantity}!")
TRUE = phrase("{found}: true!")
MORE_THAN_BID = phrase("{found}: even more!")
LOSES_A_DIE = phrase("{name} loses a die.")
WINS_STARS = counted("{name} wins {count} star.", "{name} wins {count} stars.")
LEVEL = phrase("{names} are level. One more round decides.")
CALLED_OFF = phrase("Too few are left in this round, so it starts again.")
HAS_DICE = counted("{name} has {count} die.", "{name} has {count} dice.")
WAITS = phrase("Just watch this round.")

# Scores and the story
HAS_STARS = counted("Has {count} star.", "Has {count} stars.")
DICE_LEFT = counted("{count} die left.", "{count} dice left.")
DICE = phrase("Dice")
WON_WITH = counted("Won with {count} star.", "Won with {count} stars.")
WON_ON_DICE = phrase("Level on stars, but with more dice.")
WON_THE_FINAL = phrase("Won the final.")
NOBODY_LEFT = phrase("Too few were left to play on.")


def said(bid: Bid) -> str:
    return SO_MANY[bid.face](count=bid.quantity)
