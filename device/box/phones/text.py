"""What phones and the TV say around the games, and what the box says about them."""

from device.box.phones import welcome_text
from device.language import counted, phrase

# Joining
JOIN_THE_TABLE = phrase("Join the table")
TV_NEEDS_THE_CODE = phrase("Type the table's code")
WRONG_CODE = phrase("That is not this table's code.")
TOO_MANY_GUESSES = phrase("Too many wrong codes. Wait a minute.")
LOCKED = phrase("This table is locked. Ask at the box.")
NAME_IS_TAKEN = phrase("{name} has a phone already.")
NAME_NEEDS_LETTERS = phrase("The box cannot show that name. Use a letter too.")
NAME_TOO_LONG = counted("A name has {count} letter at most.", "A name has {count} letters at most.")
TOO_MANY_PHONES = phrase("This table has all the phones that it can take.")
CONFIRM_AT_THE_BOX = phrase("Confirm it at the box")
CLAIMS_A_SEAT = phrase("A phone wants to play as {name}. Let it?")
LET_IT = phrase("Yes, that is {name}")
NOT_ALLOWED = phrase("The table said no.")
REMOVED = phrase("This phone has no seat at the table now.")

# Between games
TAKE_A_SEAT = phrase("Take a seat")
JOIN_THIS_GAME = phrase("Join this game")
ADD_A_BOT = phrase("Add a bot")
ADD_A_PERSON = phrase("Add someone with no phone")
THEY_PLAY_ON_THE_BOX = phrase("Type their name. They play on the box.")
START_IT_AT_THE_BOX = phrase("Start it at the box, and the others sit it out.")
REMOVE_SEAT = phrase("Remove {name}")
PLAYERS_FROM_TO = phrase("For {fewest} to {most} players.")
BOTS_FILL_IN = counted("{count} more seat will be filled.", "{count} more seats will be filled.")
CARRIED_OVER = phrase("Your limit from an earlier table still holds.")
NEW_EVENING = phrase("It is a new evening for me")
PROP_NOTES = {
    "cards": phrase(
        "Virtual: the box deals. Real: you lay out your own cards, and say what turns up."
    ),
    "dice": phrase("Virtual: the box rolls. Real: you roll your own dice, and say what they show."),
}
TICK = "✓"
"""Beside the value that an option has now."""
LEAVE_THE_TABLE = phrase("Leave the table")
COUNT_IS_KEPT = phrase("Your count is kept for when you come back.")

# In a game
YOUR_TURN = phrase("Your turn")
DECIDES = phrase("{name} decides")
TABLE_DECIDES = phrase("Anybody can answer")
YOU_HAVE_IT = phrase("You have it!")
HAS_IT = phrase("{name} has it")
NEXT_TO_HAVE_IT = phrase("Next: {name}")
YOU_ARE_NEXT = phrase("You are next.")
WAITING_FOR_ANY = phrase("Waiting for any of {names}")
PLAYS_ON_THE_BOX = phrase("{name} plays on the box.")
PHONE_IS_AWAY = phrase("{name}'s phone is away. The box can answer.")
SAID_TO = phrase("To {name}: {words}")
ANSWER_IN_SECRET = phrase("Answer in secret")
AGAINST = phrase("Against")
TAP_A_SQUARE = phrase("Tap an outlined square.")
SOME_SQUARES_COST = phrase("Tap an outlined square. Dashed ones have a cost.")
PLAYING_FOR_POINTS = phrase("Penalty points, no drinks")
LEAVE_THE_GAME = phrase("Leave this game")
ASKS_TO_UNDO = phrase("{name} asks to undo the last move.")
WHOSE_MOVE = phrase("It was {name}'s.")
LED_TO = phrase('It led to "{what}".')
ASKS_TO_END = phrase("{name} asks to end this game.")
ASKING_THE_TABLE = phrase("Asking the table...")
ONE_AT_A_TIME = phrase("The table is being asked something already.")
AGREE = phrase("Agree")
REFUSE = phrase("Refuse")
NEVER_MIND = phrase("Never mind")
TOO_LATE = phrase("The game had moved on, so that did not count.")
NOT_UNDERSTOOD = phrase("The box did not understand that.")
NOT_A_NUMBER = phrase("Give a whole number from {low} to {high}.")

# On the box
PHONES = phrase("Phones")
SCAN_TO_JOIN = phrase("Scan to join")
JOINED = counted("{count} phone", "{count} phones")
SHOW_THE_CODE = phrase("Show the code")
TABLE_IS_LOCKED = phrase("Lock the table")
REMOVE_THIS_PHONE = phrase("Remove {name}'s phone?")
KEEP_IT = phrase("Keep it")
ONLY_THE_PHONE = phrase("Only the phone")
WITH_ITS_WORDS = phrase("Name and words too")

PAGE_WORDS = {
    "name": phrase("Your name"),
    "code": phrase("Table code"),
    "join": phrase("Join"),
    "join_drinking": phrase("Join: I am drinking"),
    "join_dry": phrase("Join: I am not drinking"),
    "or_claim": phrase("Or are you playing already?"),
    "connecting": phrase("Looking for the box..."),
    "tap_counted": phrase("Your last tap counted."),
    "tap_lost": phrase("Your last tap did not count."),
    "tap_again": phrase("Tap again to confirm"),
    "send": phrase("OK"),
    "more": phrase("One more"),
    "less": phrase("One less"),
    "scan": SCAN_TO_JOIN,
    "or_type": phrase("Or open {address} and type {code}"),
    "board": phrase("The board"),
    "hand": phrase("You have"),
    "secret": phrase("Only you see this"),
    "sealed": phrase("Your answer"),
    "answered": phrase("has answered"),
    "facing": phrase("You face"),
    "chance": phrase("{share} chance"),
    "scores": phrase("Scores"),
    "recent": phrase("Just now"),
    "out": phrase("out"),
    "missing": phrase("still to find"),
    "seconds_left": phrase("Seconds left"),
    **welcome_text.WORDS,
}
"""What a page says by itself, also while the box is out of reach."""
