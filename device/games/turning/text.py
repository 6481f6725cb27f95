"""What every card-turning game says to the table. The cards' own words are with the cards."""

from device.engine.scenes import Lesson
from device.language import Extra, counted, phrase

RULES_LESSON = Lesson(
    phrase("Rules"),
    phrase("If someone breaks the rule, report them from MENU.").without(
        Extra.MENU, phrase("If someone breaks the rule, report them from the menu.")
    ),
    "deal/rule",
)
PLAY_OFF = phrase("Play-off")
PLAY_OFF_LESSON = Lesson(
    PLAY_OFF,
    phrase("If several are lowest, each draws a card. The highest wins, and aces are high."),
    "faces/ace-spades",
)

# Questions
NEXT_CARD = phrase("Turn the next card")
NEXT_CARD_OF = phrase("Next card ({number} left)")
TURN_IT = phrase("Turn it")
READ_THE_RULE = phrase("Read the rule again")
READ = phrase("Read")
WHO_GETS = phrase("{name}, who gets {drinks}?")
WHO_GETS_IT = phrase("{name}, who gets this one?")
WHO_LOST = phrase("Who lost?")
OWN_UP = phrase("You get {drinks}.")
NOBODY = phrase("Nobody")
BREACH = phrase("Rule broken")
WHO_BROKE_IT = phrase("Who broke the rule?")
NO_RULE = phrase("no rule is in force")
COSTS_NOTHING = phrase("breaking this rule costs nothing")

HELP_TURN = phrase("Press A to turn the next card, and read it out. Anyone may pass on any card.")
HELP_TARGET = phrase("Pick who gets it, then press A.")
HELP_DRAW = phrase("Press A to draw a card. The highest wins the game, and aces are high.")
HELP_LOSER = phrase(
    "Pick the person whom the table names, then press A. After a tie or a pass, pick Nobody."
)

# What happened
CHOSEN = phrase("You were chosen.")
YOU_LOST = phrase("You lost that one.")
STUMBLED = phrase("The bot loses this one, by lot.")
LASTS = counted("It lasts {count} turn.", "It lasts {count} turns.")
STILL_LASTS = counted("It lasts {count} more turn.", "It lasts {count} more turns.")
REPLACES = phrase("The old rule is over.")
LIFTED = phrase("Rule over: {rule}")
HEAD_START = phrase("{name}'s count starts at {start}.")

# The play-off
HIGH_RANKS = {
    "jack": phrase("Jack"),
    "queen": phrase("Queen"),
    "king": phrase("King"),
    "ace": phrase("Ace"),
}
ARE_LEVEL = phrase("Tied: {names}.")
EACH_DRAWS = phrase("Each draws a card. The highest wins.")
DRAW_YOURS = phrase("Draw for the win")
DRAW_IT = phrase("Draw it")
DREW = phrase("{name}'s card: {card}")
LEADS = phrase("That is the card to beat.")
BEATS_THEM_ALL = phrase("That is the highest!")
NOT_ENOUGH = phrase("Not enough to beat {name}.")
TO_BEAT = phrase("To beat: {card}")

# The resting screen and the story
RULE_BANNER = phrase("Rule: {rule}")
A_RULE_IS_ON = phrase("A rule is on. Press ► to read.").without(
    Extra.SIDEWAYS, phrase("A rule is on. Press ▼ to read.")
)
CARDS_LEFT = phrase("Cards left: {number}")
FACE_DOWN = phrase("A card still to come")
CARD_NUMBER = phrase("Card {number}")
WON_THE_PLAY_OFF = phrase("Won in a play-off.")
LOWEST = counted("Lowest count after {count} card.", "Lowest count after {count} cards.")
LEVEL = counted("All level after {count} card.", "All level after {count} cards.")
TOO_FEW = phrase("It takes two to play.")
