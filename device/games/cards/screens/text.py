"""What Trading Card Dungeon asks the table, and how it words the scores."""

from device.language import counted, phrase

BLURB = phrase("Explore the rooms to collect all five lands. Then find a shrine, and exit.")

KINDS = {
    "plains": phrase("Plains"),
    "island": phrase("Island"),
    "swamp": phrase("Swamp"),
    "mountain": phrase("Mountain"),
    "forest": phrase("Forest"),
    "creature": phrase("Creature"),
    "instant": phrase("Instant"),
    "artifact": phrase("Artifact"),
}
NUMBERS = phrase("Attack {attack}, defence {defence}.")
BONUS = phrase("Attack +{attack}, defence +{defence}.")
CARD_LINE = phrase("{card}: {numbers}")
YES = phrase("Yes")
NO = phrase("No")

# The map
KEY_PLAYER = phrase("A player")
KEY_PLAYERS = phrase("Several")
KEY_UNEXPLORED = phrase("Unknown")
KEY_ROOM = phrase("Open doors")
KEY_FIND = phrase("A card")
EXPLORE = phrase("Explore {room}")
PICK_UP = phrase("Pick up: {card}")
A_FOE = phrase("Foe {numbers}: win {odds}")
A_FOE_WITH_HELP = phrase("Foe {numbers} and helpers")
A_FLYER = phrase("Face a flyer (cannot win)")
WALK_TO = {
    "shrine": counted("To shrine: {count} move", "To shrine: {count} moves"),
    "passage": counted("To passage: {count} move", "To passage: {count} moves"),
    "corridor": counted("To corridor: {count} move", "To corridor: {count} moves"),
}
WALK_TO_A_ROOM = counted("To {room}: {count} move", "To {room}: {count} moves")
STAY_OR_MORE = phrase("End turn, hint and more")
STEER = phrase("Use the arrows")
GO_DOWN = phrase("New level?")
USE_THE_SHRINE = phrase("Use this shrine")
SPY_ON = phrase("Spy on room {room}")
TURN_TILE = phrase("Wand: rotate tile {room}")
TURN_NO_TILE = phrase("Wand: rotate no tile")
JUMP_TO = phrase("Jump to the shrine at {room}")
OPEN = phrase("Go in")
FIGHT = phrase("Fight")
TAKE = phrase("Take")
WALK = phrase("Walk")
MORE = phrase("Choices")
SPY = phrase("Spy")
TURN = phrase("Rotate")
JUMP = phrase("Jump")
SKIP = phrase("Done")

# The other moves
WHAT_NEXT = phrase("{name}, what next?")
AT_THE_SHRINE = phrase("{name} is at a shrine")
MOVES = {
    "exit": (phrase("Exit and WIN"), phrase("The way out is open!")),
    "move": (phrase("Keep walking"), phrase("Pick a room on the map.")),
    "end": (phrase("End the turn"), phrase("The next player goes.")),
    "hint": (phrase("Hint"), phrase("It costs no move.")),
    "redeal": (phrase("Deal my side again"), phrase("It takes your turn.")),
    "descend": (phrase("Go to a new level"), phrase("Ends your turn. Harder fights.")),
    "vote": (phrase("Vote for a new level"), phrase("Ends your turn. Harder fights.")),
    "reroll": (phrase("Roll for new lives"), phrase("Costs a land and your turn.")),
    "pass": (phrase("Pass cards"), phrase("It costs no move.")),
    "mill": (phrase("Spy on a card"), phrase("It costs one move.")),
}
A_BOT_WOULD = phrase("A bot would pick:")
HINT_MARK = "★"
GIVE_UP = (phrase("Give up"), phrase("Nobody would win."))
PAY_WHICH = phrase("Pay which land to roll for new lives?")
NEW_LIVES = phrase("Pay a land, get 1 to 6 lives.")
PASS_WHICH = phrase("Pass which card?")
GIVE = phrase("Give {name}: {what}")
TAKE_FROM = phrase("Take {name}'s {what}")
SWAP_NOTE = phrase("You swap yours.")
ONLY_ONE = phrase("{name} has no other!")
TRADE = phrase("Pass any cards first?")
DONE = phrase("No more, go down")
VOTE = phrase("{name}, go to a new level?")
VOTE_TO_GIVE_UP = phrase("{name}, give up the game?")
CALLED_BY = phrase("{name} wants to.")

# Fights
MANY_FOES = counted("{count} foe!", "{count} foes!")
LOSE_A_LIFE = phrase("Risk 1 of your {life} lives.")
RISK = phrase("Risks 1♥.")
LOSE_AND_DIE = phrase("Last life! Lose and DIE.")
CANNOT_ATTACK = phrase("You cannot hit a flyer.")
HELPS = phrase("{name} helps.")
PARTNERS_HELP = phrase("Your partners help.")
ITEMS_COUNTED = phrase("Items counted.")
ITEMS_ADD_DICE = phrase("Your items can add dice.")
ATTACK = phrase("Attack")
FLEE = phrase("Try to flee")
HOW_TO_ATTACK = counted(
    "You roll {count} die against its defence.", "You roll {count} dice against its defence."
)
HOW_TO_FLEE = counted(
    "A 5 or 6 escapes. If not, you defend with {count} die.",
    "A 5 or 6 escapes. If not, you defend with {count} dice.",
)
FLIES_AWAY = phrase("You fly, so you are sure to escape.")
SPEND_AN_ITEM = phrase("Spend an item?")
CAUGHT_SPEND = phrase("Caught! Spend an item?")
USE_NONE = phrase("None")
USE_BOTH = phrase("Both")

# Finds and tiles
KEEP_WHICH = phrase("Keep which?")
FOUND = phrase("Found: {card}")
KEEP = phrase("Keep it")
DISCARD = phrase("Discard it")
A_SPARE = phrase("You have one. A spare can pay at a shrine.")
LOSE_WHICH = phrase("Lose which?")
LEADS_TO = counted("Opens {count} room.", "Opens {count} rooms.")

# Real cards and dice
FLIPS = {
    "character": phrase("{name}, draw a creature card"),
    "room": phrase("Turn over card {room}."),
    "extra": phrase("Draw a card for the foe."),
    "box": phrase("Draw a card."),
    "mana": phrase("Draw until you get a land."),
    "tile": phrase("Turn over tile {room}."),
    "spare tile": phrase("For {room}, draw a spare tile."),
}
WHAT_IS_IT = phrase("What is it?")
FIRST_NUMBER = phrase("Enter its attack: 3 in 3/4.")
SECOND_NUMBER = phrase("Enter its defence: 4 in 3/4.")
DOES_IT_FLY = phrase("Does it fly?")
ROLL = counted("{name}, roll {count} die", "{name}, roll {count} dice")
FOR_THE_FOE = phrase("For the foe. Enter the total.")
TIED = phrase("A tie at {total}! Attack again.")
TIED_FOR_THE_FOE = phrase("A tie at {total}! Foe again.")
CAUGHT_ROLL = phrase("Caught! Roll for the foe.")
A_SIX = phrase("A 6 means: roll again.")
ROLLS = {
    "first": phrase("The highest roll starts."),
    "life": phrase("This is your life."),
    "attack": phrase("Your attack. Enter the total."),
    "defence": phrase("Your defence. Enter the total."),
    "flee": phrase("A 5 or 6 gets you away."),
    "trap": phrase("It picks the trap."),
    "treasure": phrase("It picks the treasure."),
    "pit": phrase("A 1 gets you out of the pit."),
    "disease": phrase("You are sick that many turns."),
    "arrow": phrase("A 5 or 6 dodges the arrow."),
    "crush": phrase("You need a 6. Try {attempt} of 6."),
}

# Scores and the story
ADVICE_FOR = phrase("{name}: {advice}")
LANDS_TO_FIND = phrase("Find 5 lands.")
GO_TO_A_SHRINE = phrase("Exit at a shrine!")
FIND_A_SHRINE = phrase("Find a shrine!")
ROOMS_RAN_OUT = phrase("No new rooms.")
MEET_UP = phrase("Meet to pass lands.")
GET_FROM = phrase("{name} has {land}")
BRING_TO = phrase("{name} lacks {land}")
HELP_THE_OTHERS = phrase("Help the others.")
STILL_MISSING = phrase("Still to find: {lands}.")
ALL_FIVE = phrase("That is all five lands!")
SPARES = phrase("Spare: {lands}.")
DEAD = phrase("Dead.")
DEAD_FOR = counted("Dead, and back in {count} turn.", "Dead, and back in {count} turns.")
IN_ROOM = phrase("In room {room}.")
IN_A_PIT = phrase("Stuck in a pit.")
SICK_FOR = counted("One move a turn, for {count} turn.", "One move a turn, for {count} turns.")
ENDINGS = {
    "exit": phrase("{name} got out on level {level}."),
    "too deep": phrase("Level {level} was the last."),
    "all dead": phrase("Nobody survived level {level}."),
}
ROOMS_CLEARED = counted("{count} room was cleared.", "{count} rooms were cleared.")
FOES_BEATEN = counted("{count} foe was beaten.", "{count} foes were beaten.")
