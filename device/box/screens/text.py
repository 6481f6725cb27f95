"""What the screens and the narrator themselves say."""

from device.language import Extra, counted, phrase

# Hints
PICK = phrase("Pick")
CHANGE = phrase("Change")
GO_ON = phrase("Go on")
MORE = phrase("More")
COUNT_IN = phrase("Count to 3")
OK = phrase("OK")
TYPE = phrase("Type")
DONE = phrase("Done")
MORE_LETTERS = phrase("More letters")
SPACE = phrase("Space")
HURRY = phrase("Hurry")
START_THE_CLOCK = phrase("Start")
PASS_ON = phrase("Pass")
PASS_BACK = phrase("Pass back")
BACK = phrase("Back")
DELETE = phrase("Delete")
UNDO = phrase("Undo")
MENU = phrase("Menu")
ONE_OF = phrase("◄ {number} of {total} ►").without(
    Extra.SIDEWAYS, phrase("▲ {number} of {total} ▼")
)
NOT_SAVING = phrase("NOT SAVING")

# The keyboard
LETTERS = phrase("abcdefghijklmnopqrstuvwxyz")
LETTERS_AT_MOST = counted("{count} letter at most", "{count} letters at most")
NEEDS_LETTERS = phrase("Use a letter too")

# The resting screen
TURN = phrase("{name}'s turn")
STEER = phrase("◄{label}►").without(Extra.SIDEWAYS, phrase("▲{label}▼"))
PEEKS = counted("{count} peek", "{count} peeks")
TABLES_PEEKS = phrase("Table: {peeks}")
THINKING = phrase("The bot is thinking...")
KEY = phrase("What the map shows")

# Against the clock
NTH_ANSWER = phrase("Answer {number}")
ANSWER_NOW = phrase("What is your answer?")
STILL_HAS_IT = phrase("{name} still has it.")
BOT_HAS_IT = phrase("A bot has it. Wait!")

# Rounds and secrets
WAITING_FOR = phrase("Waiting for {names}")
TO_ANSWER = counted("{count} to answer", "{count} to answer")
KEEP_WAITING = phrase("Keep waiting")
ANSWER_HERE = phrase("Answer at the box")
FOR_THE_EYES_OF = phrase("Only for {name}")
SHIELD = phrase("Shield the screen.")
LOOK_AWAY = phrase("Shield the screen. Everybody else, look away.")
LOOK = phrase("Look")
HIDE = phrase("Hide")
LOOK_AGAIN = phrase("Peek")
TICK = phrase("Tick")
UNTICK = phrase("Untick")
TICK_AT_LEAST = phrase("Tick at least {count}")

# Messages
SUSPENSE = phrase("And it is...")
ROLLING = phrase("Rolling...")
READY = phrase("Get ready...")
STOP = phrase("Time!")
PRESS_ANY = phrase("Press any button to play")
YOUR_NAME = phrase("Sit on the side of your name")
OWNERS_PAGE = phrase("Owner's page")
