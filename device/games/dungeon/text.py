"""What Dungeons & Drinking says to the table."""

from device.engine.scenes import Lesson
from device.language import Extra, counted, phrase

TITLE = phrase("Dungeons & Drinking")
BLURB = phrase(
    "Find a treasure and carry it to a portal. Someone being rude? Call the dragon from MENU."
).without(
    Extra.MENU,
    phrase(
        "Find a treasure and carry it to a portal. Someone being rude? Call the dragon from the "
        "menu."
    ),
)

LESSONS = {
    "aim": Lesson(
        phrase("The aim"), phrase("Carry a treasure to a portal and you win."), "dungeon/escape"
    ),
    "enter": Lesson(
        phrase("Going in"),
        phrase("Flip any card on the edge. Coming from outside costs {1}."),
        "common/card-back",
    ),
    "step": Lesson(
        phrase("A turn"), phrase("Step one square, but never diagonally."), "dungeon/cover"
    ),
    "run": Lesson(
        phrase("Run"), phrase("For {1}, go any distance over paths. Then step too."), "dungeon/run"
    ),
    "path": Lesson(phrase("Path"), phrase("A path is safe to cross."), "dungeon/path"),
    "wall": Lesson(
        phrase("Wall"), phrase("Bumping into it costs {1}, and so does digging in."), "dungeon/wall"
    ),
    "crone": Lesson(
        phrase("Crone"),
        phrase("The next player asks you anything. Be right to get past."),
        "dungeon/crone",
    ),
    "second": Lesson(
        phrase("A wrong answer"),
        phrase("Someone else tries. If they know it, you pay. If not, the crone does."),
        "dungeon/wrong",
    ),
    "thief": Lesson(
        phrase("Thief"),
        phrase("Befriend him, and he steals one treasure for you."),
        "dungeon/thief",
    ),
    "king": Lesson(
        phrase("King"), phrase("Each step onto him is a round for everyone."), "dungeon/king"
    ),
    "treasure": Lesson(
        phrase("Treasure"),
        phrase("Take it to a portal. You cannot run with it."),
        "dungeon/treasure",
    ),
    "portal": Lesson(
        phrase("Portal"),
        phrase("With a treasure you win. Without one you land outside."),
        "dungeon/portal",
    ),
    "trolls": Lesson(
        phrase("Trolls"),
        phrase("They guard a known portal. Come from inside, and pay {1}."),
        "dungeon/trolls",
    ),
    "battle": Lesson(
        phrase("Battle"),
        phrase("Share a square, and you may play rock, paper, scissors."),
        "dungeon/battle",
    ),
    "wounds": Lesson(
        phrase("Losing a battle"),
        phrase("It costs {1}, a turn, and maybe a treasure."),
        "dungeon/wounded",
    ),
    "marks": Lesson(
        phrase("Marks"),
        phrase("♦ has a treasure, ★ has a thief, + misses a turn."),
        "dungeon/treasure",
    ),
    "dragon": Lesson(
        phrase("The dragon"),
        phrase("Someone being rude? Call the dragon from MENU.").without(
            Extra.MENU, phrase("Someone being rude? Call the dragon from the menu.")
        ),
        "dungeon/dragon",
    ),
}
KEY_PLAYER = phrase("A player")
KEY_FACE_DOWN = phrase("Unknown")

# The cursor: for each kind of square, its label and what A does
SPOTS = {
    "flip": (phrase("Explore {square}"), phrase("Go")),
    "courage": (phrase("Enter {square}: {drinks}"), phrase("Go in")),
    "path": (phrase("Step to {square}"), phrase("Step")),
    "wall": (phrase("Dig into {square}: {drinks}"), phrase("Dig")),
    "crone": (phrase("Crone at {square}: risk {drinks}"), phrase("Try")),
    "harmless crone": (phrase("Crone at {square}: no risk"), phrase("Try")),
    "thief": (phrase("Visit the thief at {square}"), phrase("Visit")),
    "king": (phrase("Toast the king: {drinks} each"), phrase("Step")),
    "mixed king": (phrase("King: a round, you {drinks}"), phrase("Step")),
    "portal": (phrase("Portal to outside: {drinks}"), phrase("Go")),
    "win": (phrase("Escape and WIN: {drinks}"), phrase("Win")),
    "run": (phrase("Run to {square}: {drinks}"), phrase("Run")),
    "outside": (phrase("Walk back outside"), phrase("Step")),
    "run outside": (phrase("Run outside: {drinks}"), phrase("Run")),
    "rival": (phrase("Meet a rival at {square}"), phrase("Step")),
    "holder": (phrase("Chase {name} to {square}"), phrase("Step")),
    "dropped": (phrase("Grab the treasure at {square}"), phrase("Take")),
}
RUN_FROM_HERE = phrase("Run, then step")
WHERE_TO = phrase("Where to?")
STAY = phrase("Stay here")
DO_IT = phrase("Do it")
BATTLE = phrase("Battle {name}")
BATTLE_A_HOLDER = phrase("Battle {name}♦")
FIGHT = phrase("Fight")
BATTLE_RISK = phrase("Risk {drinks} and a turn")
ROB = phrase("Rob {name}")
ROB_COST = phrase("Takes your whole turn")
CRONE_RISK = phrase("A wrong answer may cost {drinks}.")

# Questions
WHO_STARTS = phrase("Each invent a hero name")
WHO_STARTS_TEXT = phrase("Whose is best? They start.")
WHICH_CARD = phrase("Turn over {square}. What is it?")
BUMPED = phrase("{name}: {drinks} for the bump")
ENTERED_AND_BUMPED = phrase("{name}: {drinks} for entry and bump")
DIG = phrase("Dig on: {drinks} more")
A_THIEF = phrase("A thief!")
THIEF_OFFER = phrase("He will steal one treasure for you.")
BEFRIEND = phrase("Befriend: {drinks}")
WALK_ON = phrase("Leave him be")
STEAL_NOW = phrase("{name}, steal now?")
LATER = phrase("Later")
LATER_NOTE = phrase("Robbing later takes a turn.")
ASK_ANYTHING = phrase("{crone}, ask {name} any trivia.")
BOT_ASKS = phrase("{name}: {question}")
SAME_QUESTION = phrase("{name}, try the same question.")
WAS_IT_RIGHT = phrase("Was {name} right?")
RIGHT = phrase("Right")
WRONG = phrase("Wrong")
LEND_QUESTION = phrase("Get a question")
SHOW_ANSWER = phrase("Show its answer")
ASK_THIS = phrase("Ask this")
GUESS_FIRST = phrase("Guess first!")
BOTH_GUESS = phrase("{name} answers, then {second} guesses too.")
FIGHT_NOW = phrase("{name}, battle?")
PEACE = phrase("No")
ROCK_PAPER_SCISSORS = phrase("Rock, paper, scissors!")
WHO_WON = phrase("Who won?")
A_TIE = phrase("A tie")
TIED = phrase("A tie. Once more!")
THROW_ON_PHONES = phrase("Both throw on their phones.")
PICK_A_THROW = phrase("{name}, pick a throw.")
THROWS = {
    "warrior": phrase("Warrior (rock)"),
    "mage": phrase("Mage (paper)"),
    "archer": phrase("Archer (scissors)"),
}
GETS = phrase("{name}: {drinks}")
BEATS = {
    "warrior": phrase("Rock beats scissors."),
    "mage": phrase("Paper beats rock."),
    "archer": phrase("Scissors beat paper."),
}
LOOT = phrase("{name}, take the treasure?")
TAKE_IT = phrase("Take")
LEAVE_IT = phrase("Leave it")
DRAGON = phrase("Dragon!")
RUDE = phrase("Someone rude? Call the dragon")
DRAGON_QUESTION = phrase("Who was rude? They pay.\nIf nobody was, pick who complained.")

HELP_START = phrase(
    "Each make up a name for your adventurer. Vote for the best, and pick its owner."
)
HELP_TURN = phrase(
    "Move the blinking corners with the arrows, and press A. Find a treasure, then step on a "
    "portal. Your own square has battles and thefts. ♦ has a treasure, ★ has a thief, + misses a "
    "turn."
).without(
    Extra.MATRIX,
    phrase(
        "Pick a square with the arrows, and press A. Find a treasure, then step on a portal. "
        "Your own square has battles and thefts. ♦ has a treasure, ★ has a thief, + misses a turn."
    ),
)
HELP_CARD = phrase("Turn that card over on the table, then pick what it shows.")
HELP_DIG = phrase(
    "Stay where you are for nothing, or dig into the wall for {1}. It caves in behind you."
)
HELP_BEFRIEND = phrase("For {1} the thief will steal you one treasure, now or on a later turn.")
HELP_ROB = phrase("Pick whose treasure your thief steals, or keep the favour for a later turn.")
HELP_CRONE = phrase(
    "The crone asks anything aloud, or gets a question from the box. Then pick whether the answer "
    "was right."
)
HELP_BATTLE = phrase(
    "Pick someone to fight, or keep the peace. Losing costs {1}, a turn and maybe a treasure."
)
HELP_WINNER = phrase(
    "On three, both show rock, paper or scissors. Pick who won, or count again after a tie."
)
HELP_THROW = phrase("Pick your throw. The box then draws the bot's.")
HELP_LOOT = phrase("You won the battle, so you may take one of the loser's treasures.")

# What happened
STARTS = phrase("{name} starts")
FOUND = {
    "path": phrase("A path"),
    "wall": phrase("A wall!"),
    "crone": phrase("A crone!"),
    "thief": A_THIEF,
    "king": phrase("The king!"),
    "treasure": phrase("Treasure!"),
    "portal": phrase("A portal!"),
}
TOAST = phrase("Toast the king!")
RUNS = phrase("{name} runs")
DIGS = phrase("{name} digs in")
HAS_TREASURE = phrase("{name} has a treasure!")
TO_A_PORTAL = phrase("Carry it to a portal to win.")
A_FRIEND = phrase("A new friend")
OWES = phrase("The thief owes {name} one theft.")
ROBS = phrase("{name} robs {victim}!")
WAS_RIGHT = phrase("Right!")
WAS_WRONG = phrase("Wrong!")
TOO_HARD = phrase("Too hard!")
GETS_PAST = phrase("{name} gets past the crone.")
KNEW_IT = phrase("{name} is right!")
CRONE_PAYS = phrase("So the asker pays.")
NOBODY_KNEW = phrase("Nobody knew, so the asker pays.")
STAYS_PUT = phrase("{name} does not get past.")
THROWN_OUT = phrase("No treasure, so {name} lands outside.")
ATTACKS = phrase("{name} attacks {rival}!")
THROWN = {"warrior": phrase("Rock"), "mage": phrase("Paper"), "archer": phrase("Scissors")}
LOSES = phrase("{name} loses")
MISSES_A_TURN = phrase("{name} misses a turn.")
SEVERAL_MISS_A_TURN = phrase("{names} miss a turn.")
DROPPED = phrase("A treasure lies on {square}")
FINDERS_KEEPERS = phrase("Step there to take it.")
ESCAPES = phrase("{name} escapes!")
FOR_COURAGE = phrase("{name} pays for going in.")
FOR_THE_RUN = phrase("{name} pays for running.")
FOR_THE_BUMP = phrase("You bumped your head.")
FOR_THE_TROLLS = phrase("Trolls guard the portal.")
IN_SORROW = phrase("The rest are left behind.")

# What to do with real cards
LAY_OUT = phrase("Shuffle 50 cards")
LAY_OUT_TEXT = phrase("Lay them face down, in 5 rows of 10. The rows are A to E. A1 is top left.")
OUR_MIX = phrase(
    "Our mix is {path} path, {wall} wall, {crone} crone, {thief} thief, {king} king, "
    "{treasure} treasure and {portal} portal cards. Another mix works too."
)
PLAYING_CARDS = phrase("Playing cards work: take out two kings. The box says which is which.")
PLAYING_CARDS_FOR = {
    "path": phrase("{card} 2-7"),
    "wall": phrase("{card} 8-10"),
    "crone": phrase("{card} Q"),
    "thief": phrase("{card} J"),
    "king": phrase("{card} K"),
    "treasure": phrase("{card} A♥♦"),
    "portal": phrase("{card} A♠♣"),
}
"""A pack of 52, less two kings, is exactly our usual mix."""
TAKE_THE_CARD = phrase("Pick up the card.")
THIEF_IS_SPENT = phrase("Take it, and discard the thief.")
HAND_IT_OVER = phrase("Hand the card over.")
PUT_THE_CARD_BACK = phrase("Put the card there.")

# Scores and the story
STATUS_OUTSIDE = phrase("Is outside.")
STATUS_ON = phrase("Is on {square}.")
STATUS_TREASURES = counted("♦ Has {count} treasure.", "♦ Has {count} treasures.")
STATUS_FAVOURS = counted("★ Is owed {count} theft.", "★ Is owed {count} thefts.")
STATUS_WOUNDED = phrase("+ Misses the next turn.")
ESCAPED_AFTER = counted("Escaped after {count} turn.", "Escaped after {count} turns.")
FOUND_BY = phrase("{name} found the treasure.")
BATTLES = counted("There was {count} battle.", "There were {count} battles.")
THEFTS = counted("There was {count} theft.", "There were {count} thefts.")
DESERTED = phrase("The party broke up. Nobody got out.")
