"""What the box says around the games."""

from device.language import capitalised, counted, phrase

NAME = "Tavernbox"

# The opening
NOTICE = phrase("Legal age only. Any drink, any sip size. No pressure: you can always pass.")
NOTICE_DRY = phrase("We play for points. No pressure: you can always pass.")
GAME_WAITING = phrase("A game is waiting")
CARRY_ON = phrase("Carry on")
NEW_GAME = phrase("New game")
WHO_IS_PLAYING = phrase("Who is playing?")
SAME_TABLE = phrase("Same table")
SAME_TABLE_NOTE = phrase("Names, counts and wins carry on.")
NEW_TABLE = phrase("New table")
NEW_TABLE_NOTE = phrase("Fresh names, and every count at zero.")
START_A_NEW_TABLE = phrase("A new table?")
PICK_A_GAME = phrase("Pick a game")

# Languages
LANGUAGE = phrase("Language")
TABLES_LANGUAGES = phrase("Tables' languages")
TWO_OR_MORE = phrase("With two or more, tables pick.")
LANGUAGE_FILE = phrase("Language file")

# Setting up
HOW_MANY_PLAYERS = phrase("How many players?")
BOTS_COUNT = phrase("Bots count too.")
SEATS_AT_MOST = phrase("This game takes {number} at most.")
SITTING_OUT = phrase("Sitting out: {names}")
BACK_IN_LATER = phrase("Back in for a bigger game.")
START = phrase("Start")
TYPE_NAMES = phrase("Type your names")
PLAYERS = phrase("Players")
BOTS_AND_DRINKING = phrase("Bots and drinking")
BOTS = phrase("Bots")
SEATS = phrase("Seats")
VIRTUAL = phrase("virtual")
REAL = phrase("real")
NEEDS_A_PERSON = phrase("at least one seat needs a person")
WHICH_SEAT = phrase("Change which seat?")
A_BOT = phrase("{name} (bot)")
SEAT = phrase("{name} ({colour} seat)")
ON_POINTS = phrase("{name} (points)")
SEAT_NUMBER = phrase("Seat {number}:")
CHANGE_NAME = phrase("Change the name")
PLAYED_BY = phrase("Played by")
PERSON = phrase("a person")
BOT = phrase("a bot")
DRINKING = phrase("Drinking")
WHO_IS = phrase("Who is {name}?")
SOMEONE_NEW = phrase("Someone new")
FROM_BEFORE = phrase("{name}, from before")
NEW_NAME_FOR = phrase("{name}, renamed")
SWAP_SEATS = phrase("Swap seats")
SWAP_WITH = phrase("{name} swaps with whom?")
SAME_EVENING = phrase("Still the same evening?")
SOMEBODY_HAS_A_LIMIT = phrase("Limits only carry on with names.")
HAD_SO_MANY = phrase("{name} had {total} at an earlier table.")
WAS_NOT_DRINKING = phrase("{name} was not drinking earlier.")
KEEP_THAT = phrase("Yes, that still holds")
START_AFRESH = phrase("No, start afresh")
NAME_LOOKS_TAKEN = phrase("on this screen, that looks the same as {name}")
YES = phrase("yes")
NO = phrase("no")
ON = phrase("on")
OFF = phrase("off")
SORRY = phrase("Sorry")
A_SENTENCE = phrase("{words}.")
PROPS = {"cards": phrase("Cards"), "dice": phrase("Dice")}

# The menu
MENU = phrase("Menu")
WHAT_NOW = phrase("What now?")
SCORES = phrase("Scores")
TONIGHT = phrase("Tonight: {total} in all.")
WINS_TONIGHT = counted("Has won {count} game.", "Has won {count} games.")
JOIN_OR_LEAVE = phrase("Join or leave")
SOMEONE_JOINS = phrase("Someone joins")
A_BOT_JOINS = phrase("A bot joins")
SOMEONE_LEAVES = phrase("Someone leaves")
WHO_LEAVES = phrase("Who leaves?")
WHO_JOINS = phrase("Who joins?")
JOIN_AS = phrase("Join as {name}")
IS_BACK = phrase("{name} is back")
TYPE_A_NAME = phrase("Type a name")
NAME_LABEL = phrase("Name:")
RULES = phrase("Rules")
RULES_OF = phrase("Rules: {game}")
WHO_DRINKS = phrase("Who is drinking")
NO_POINTS = phrase("no: points")
SOUND = phrase("Sound")
END_GAME = phrase("End game")
END_THIS_GAME = phrase("End this game?")
COUNTS_ARE_KEPT = phrase("Tonight's counts are kept.")
KEEP_PLAYING = phrase("Keep playing")
OTHER_GAME = phrase("Another game")
OWNER = phrase("Owner's menu")
SELF_TEST = phrase("Self-test")
POWER_OFF = phrase("Power off")
SWITCH_OFF = phrase("Switch off?")
STAY_ON = phrase("Stay on")
GOODNIGHT = phrase("Goodnight")
PULL_THE_PLUG = phrase("Wait 15 seconds, then pull the plug.")
START_AGAIN = phrase("Start again")
TOLD_AGAIN = phrase("Repeated: it counts once")

# Undo
UNDO_A_REVEAL = phrase("Undo, now you have seen it?")
SAME_RESULT = phrase("That counts as a peek. The same move brings the same result.")
PLAYED_AFRESH = phrase("That counts as a peek, and the clock starts afresh.")
UNDO_IT = phrase("Yes, undo (peek {number})")
NOTHING_TO_UNDO = phrase("Nothing to undo")
UNDONE = phrase("Undone: {what}")
UNDONE_CHOICE = phrase("Undone: {name}'s move")
UNDONE_LAST = phrase("Undone: the last move")
TURN_RESTARTS = phrase("Turn restarts")
RULES_CHANGED = phrase("The saved turn no longer fits the rules, so it begins again.")

# The end of a game, and of the night
WINS = phrase("{name} wins!")
SEVERAL_WIN = counted("{count} winner!", "{count} winners!")
GAME_OVER = phrase("Game over")
EVERYONE_LEFT = phrase("Everyone has left.")
CHAMPION = phrase("Tonight's champion")
LEADS = counted("{names} leads with {count} win.", "{names} leads with {count} wins.")
SHARE_THE_LEAD = counted("{count} win each for {names}.", "{count} wins each for {names}.")
STANDING = phrase("Tonight: {standing}")
TONIGHTS_CHAMPION = phrase("Champion: {name}")
THANKS = phrase("Well played!")
WATER = phrase("Time for some water?")
MORE_GAMES = phrase("More games are in the menu.")
AGAIN = phrase("Again")

# Trouble
APOLOGY = phrase("The box tripped up. Your game is kept.")
SET_ASIDE = phrase("That game is damaged or from a newer version. It is set aside, not deleted.")
NEWER_SAVE = phrase("The saves are from a newer version. They are left as they are.")
RESCUED = phrase("Some saved data was damaged.")
SAVES = phrase("Saves")
SETTINGS = phrase("Settings file")
MORE_PROBLEMS = counted("There is {count} more.", "There are {count} more.")
DECK = phrase("Deck")

# Packs
PACKS = phrase("Packs")
READING_PACKS = phrase("Reading the packs")
A_PACK = phrase("Pack: {name}")
SOME_OF = phrase("{number} of {total}")
PLAY_WITH = phrase("Play with these packs")
NO_PACKS = phrase("There are none. Put a spreadsheet in the folder packs, on the memory card.")
PACK_READY = phrase("Pack ready")
FILE_NOT_READ = phrase("File not read")
MOVE_IT = phrase("Put {file} in a folder named {folder}, beside {settings}.")
PACK_NOT_USED = phrase("Pack not used")
PACK_HOLDS = phrase("{name}: {what}.")
PACK_IS_OFF = phrase("It is off. Switch it on in the owner's menu.")
ROWS_SKIPPED = counted("{count} row is skipped.", "{count} rows are skipped.")
MORE_PACKS = counted("{count} more pack was read.", "{count} more packs were read.")

# The owner's menu
OWNERS_CODE = phrase("Owner's code")
ARROWS_THEN_A = phrase("Enter the secret arrows, then press A.")
WRONG_CODE = phrase("Wrong code")
VOLUME = phrase("Volume")
BRIGHTNESS = phrase("Brightness")
GAMES_ON_OFFER = phrase("Games on offer")
LIMITS = phrase("Limits")
COUNT_IN = phrase("Count in")
EVENING_CAP = phrase("Evening cap")
EACH = phrase("{cap} each")
WATER_BREAKS = phrase("Water breaks")
FROM_THE_NEXT_GAME = phrase("This starts with the next game.")
FORGET_NAMES = phrase("Forget all names")
FORGET_ALL_NAMES = phrase("Forget all names?")
GAME_GOES_TOO = phrase("Counts, results and the saved game go too.")
KEEP_THEM = phrase("Keep them")
FORGET_THEM = phrase("Forget them")
GAMES_PLAYED = phrase("Games played")
FAULTS_SEEN = phrase("Faults seen")
VERSION = phrase("Version")
WORDS = {"sip": phrase("sips"), "shot": phrase("shots"), "point": phrase("points")}
FAULTS = {
    "bug": phrase("Program"),
    "disk": phrase("Memory card"),
    "buttons": phrase("Buttons"),
    "oled": phrase("Screen"),
    "matrix": phrase("Lights"),
    "buzzer": phrase("Buzzer"),
}

# The self-test
PRESS_EVERY_BUTTON = phrase("Press every button")
TEST_IT = phrase("Test")
LOOK_FOR_DEAD_DOTS = phrase("It will fill three ways. Look for dead dots.")
DID_EVERY_DOT_LIGHT = phrase("Did every dot light?")
NOT_FOUND = phrase("not found")
WHICH_COLOUR = phrase("What colour are the lights?")
THEY_ARE_DARK = phrase("They are dark")
WHAT_DO_YOU_SEE = phrase("What do the lights show?")
ONE_LINE = phrase("One solid line")
TWO_LINES = phrase("Two dotted lines")
WHICH_CORNER = phrase("Which corner is lit?")
SEEN_FROM_SEAT_1 = phrase("As seen from seat 1.")
WATCH_THE_LIGHTS = phrase("Watch the lights")
DID_EVERY_LED_LIGHT = phrase("Did every LED light?")
LISTEN = phrase("Listen")
DID_YOU_HEAR_IT = phrase("Did you hear it?")
TEST_YES = phrase("Yes")
TEST_NO = phrase("No")
TEST_OK = phrase("OK")
TEST_FAILED = phrase("FAILED")
TEST_MISSING = phrase("no {buttons}")
TEST_RESULT = phrase("{part}: {result}")
TESTED = {
    "buttons": phrase("Buttons"),
    "pixels": phrase("Screen"),
    "leds": phrase("Lights"),
    "tones": phrase("Buzzer"),
}
TEST_COLOURS = {"r": phrase("Red"), "g": phrase("Green"), "b": phrase("Blue")}
CORNERS = {
    (0, 0): phrase("Far left"),
    (15, 0): phrase("Far right"),
    (0, 15): phrase("Near left"),
    (15, 15): phrase("Near right"),
}
BUTTONS = {
    "up": phrase("UP"),
    "down": phrase("DOWN"),
    "left": phrase("LEFT"),
    "right": phrase("RIGHT"),
    "a": phrase("A"),
    "b": phrase("B"),
    "menu": phrase("MENU"),
}


def as_a_sentence(words: str) -> str:
    """A refusal may be a whole sentence already, or be worded for the middle of one."""
    is_ended = words.rstrip().endswith((".", "!", "?"))
    return capitalised(words) if is_ended else A_SENTENCE(words=capitalised(words))
