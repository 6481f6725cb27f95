"""What Deal or No Drink says to the table. The tiles' own words are with the tiles."""

from device.engine.scenes import Lesson
from device.games.deal.tiles import TILES
from device.language import Extra, counted, phrase

TITLE = phrase("Deal or No Drink")
BLURB = phrase(
    "Take turns to flip a tile. Get hit too often and you are out. The lowest count wins."
)

LESSONS = {
    "aim": Lesson(
        phrase("The aim"),
        phrase("Be the last one in, or have the lowest count when the tiles run out."),
        "deal/cover",
    ),
    "limit": Lesson(
        phrase("The limit"),
        phrase("Your bar of light fills up. When it is full, you are out.").without(
            Extra.MATRIX, phrase("When your count reaches the limit, you are out.")
        ),
        "deal/out",
    ),
    "alt": Lesson(
        phrase("Dodges"),
        phrase("Spend a dodge to do a harmless activity instead."),
        "deal/activity",
    ),
    **{key: Lesson(tile.title, tile.lesson, tile.picture) for key, tile in TILES.items()},
}

# Options
OUT_AT = phrase("Out at")
NEVER = phrase("never")
ALTS = phrase("Dodges each")
HIGHEST_LIMIT = phrase('Deal: top "Out at"')
ANY_LIMIT = phrase("any")
ALLOW_UNLIMITED = phrase('Deal: allow "never"')
ALLOW_WATERFALL = phrase("Waterfall")

# Questions
PICK = phrase("Flip tile {number}")
LUCKY_TILE = phrase("Flip lucky tile {number}")
LAST_TILE = phrase("Flip the last tile")
FLIP = phrase("Flip")
WHICH_TILE = phrase("Turn over tile {number}. What is it?")
WHO_GETS = phrase("{name}, who gets {drinks}?")
WHO_GETS_IT = phrase("{name}, who gets this one?")
IS_ON = phrase("{name} is on {total}.")
COULD_GO_OUT = phrase("Could put {name} OUT!")
GETS = phrase("{name}: {drinks}")
TAKE = phrase("Take it")
TAKE_AND_GO_OUT = phrase("Take it and be OUT")
USE_IMMUNITY = phrase("Use your Immunity")
DODGE = counted("Dodge it ({count} left)", "Dodge it ({count} left)")
DODGE_NOTE = phrase("Do a dare instead.")
ACTIVITY = phrase("{name}, do this instead")
ALL_DRINK = phrase("On three, all drink.")
ALL_HUM = phrase("On three, all hum a note.")
SOME_HUM = phrase("On three, these hum instead of drinking: {names}. The rest drink.")
ONLY_THESE_DRINK = phrase("On three, only these drink: {names}.")
THESE_HUM = phrase("These hum instead: {names}.")
STOPS_FIRST = phrase("{name} stops first, at the beep.").without(
    Extra.BUZZER, phrase("{name} stops first, when time is up.")
)
STOP_IN_ORDER = phrase("Stop in this order: {names}.")
GO = phrase("Go!")
NAME_SOME = phrase("{category}!")
IN_TURN = phrase("Name one each. Who is stuck?")
AGAINST_A_BOT = phrase("Name five to win. Who lost?")
WHO_IS_NAMED = phrase("Who lost? The table decides.")
USE_THIS_RULE = phrase("Use it")
IS_THAT_THE_RULE = phrase("Is that your rule?")
MAKE_A_RULE = phrase("{name}, make a rule")
SAY_IT = phrase("Make up my own")
TYPE_IT = phrase("Type it")
YOUR_RULE = phrase("Rule")
BREACH = phrase("Rule broken")
WHO_BROKE_IT = phrase("Who broke the rule?")
NO_RULE = phrase("no rule is in force")
ALREADY_OUT = phrase("{name} is out")

HELP_PICK = phrase(
    "Press A to flip the tile that blinks, or pick another with the arrows."
).without(Extra.MATRIX, phrase("Pick a tile with the arrows. Press A to flip it."))
HELP_TILE = phrase("Turn that card over on the table, then pick what it shows.")
HELP_TARGET = phrase("Pick who gets it, then press A.")
HELP_DRINK_OR_DODGE = phrase(
    "Take it and your count goes up, or dodge it by doing a harmless activity."
)
HELP_ACTIVITY = phrase("Do the activity, or pass if you like. Then press A.")
HELP_WATERFALL = phrase(
    "All start on three. The first player stops at the beep, then the next, and so on round."
).without(
    Extra.BUZZER,
    phrase(
        "All start on three. When time is up, the first player stops, then the next, and so on."
    ),
)
HELP_CATEGORIES = phrase(
    "Go round naming things in the category. Pick the first to stall or repeat. If the timer runs "
    "out, whoever is stuck loses. You may ignore it."
)
HELP_NAMED = phrase("Do what the tile said. Then agree on who lost, pick them and press A.")
HELP_RULE = phrase("Make a rule for everyone. It lasts until the next Rule tile.")

# What happened
OWN_TILE = phrase("You flipped it yourself.")
ON_THE_LEFT = phrase("On {name}'s left.")
ON_THE_RIGHT = phrase("On {name}'s right.")
REVERSED_TO_LEFT = phrase("Reversed: on {name}'s left.")
REVERSED_TO_RIGHT = phrase("Reversed: on {name}'s right.")
CHOSEN_BY = phrase("{name} chose you.")
LOST_CATEGORIES = phrase("You lost that round.")
NAMED = phrase("The table named you.")
A_ROUND_FROM = phrase("{name} flipped a round.")
BROKE_THE_RULE = phrase("You broke the rule.")
SAFE = phrase("Lucky {name}! Nothing happens.")
REVERSED = phrase("Turns go the other way now, so Left and Right swap.")
SKIPS = phrase("{name} misses the next turn.")
IMMUNE = phrase("♦ {name} blocks the next hit, but not a Social.")
MISSED = phrase("{name} is out, so it misses.")
BLOCKED = phrase("Blocked!")
BLOCKED_TEXT = phrase("{name}'s Immunity is used up.")
DODGES = phrase("{name} dodges it")
STUMBLED = phrase("The bot {name} stalls at once.")
SPOKEN_RULE = phrase("{name}'s rule")
SAY_THE_RULE = phrase("{name}, say your rule")
RULE_MADE = phrase("Someone breaks the rule? Report them from MENU.").without(
    Extra.MENU, phrase("If someone breaks the rule, report them from the menu.")
)
SKIPPED = phrase("{name} misses a turn")
WENT_OUT = phrase("{name} is OUT")
WENT_OUT_TEXT = phrase("The limit is {limit}.")
HEAD_START = phrase("{name}'s count starts at {start}.")

# Scores and the story
SPOKEN_RULE_BANNER = phrase("{name}'s rule is on")
RULE_BANNER = phrase("Rule: {rule}")
LIMIT_BANNER = phrase("At {limit} you are out.")
STATUS_OUT = phrase("Out of this game.")
STATUS_LIMIT = phrase("Goes out at {limit}.")
STATUS_ALTS = counted("Has {count} dodge left.", "Has {count} dodges left.")
STATUS_IMMUNE = phrase("♦ Has Immunity.")
STATUS_SKIPS = phrase("Misses the next turn.")
ENDINGS = {
    "nobody left": phrase("Everyone went out."),
    "last standing": counted("Last one in after {count} tile.", "Last one in after {count} tiles."),
    "no tiles left": counted(
        "Lowest count after {count} tile.", "Lowest count after {count} tiles."
    ),
}
FIRST_OUT = phrase("{name} was first out.")
NOBODY_OUT = phrase("Nobody went out.")
