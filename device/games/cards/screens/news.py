"""What Trading Card Dungeon says about each thing that happens."""

from device.language import counted, phrase

# The party
PLAYS_AS = counted("That is {name}, with {count} life.", "That is {name}, with {count} lives.")
STARTS = phrase("{name} starts")
A_TIE = phrase("A tie!")
ROLL_AGAIN = phrase("These roll again: {names}.")
DIES = phrase("{name} dies")
LOSES_ALL = phrase("Every card is lost.")
BACK_SOON = phrase("Back in six turns.")
BACK_AT_ONCE = phrase("You start afresh.")
AS_BEFORE = counted("You still have {count} life.", "You still have {count} lives.")
IS_BACK = phrase("{name} is back")
GIFT = phrase("For {name}: {what}")
GIVEN_BY = phrase("It comes from {name}.")
SHEDS = phrase("Nobody needs it, so {name} discards the spare.")
OUTVOTED = phrase("Outvoted")
ALL_STAY = phrase("Everyone stays on this level.")
LEVEL = phrase("Level {level}")
DESCENTS = {
    "shrine": phrase("{name} leads everyone down."),
    "vote": phrase("Everyone goes down."),
    "exhausted": phrase("No room is left to explore."),
}
LAST_LEVEL = phrase("It is the last level!")
LIFE = phrase("Life")
LIFE_CHANGES = phrase("♥{was}→{life}")
LIFE_IS_FULL = phrase("Life stays {life}.")
NO_MOVES_LEFT = phrase("{name}: no moves left")
EXIT_NEXT_TURN = phrase("Exit next turn.")

# Rooms
LIES_IN = phrase("It lies in room {room}.")
REDEALT = phrase("Five new cards")
HAS_LANDS = phrase("{name} has {number} of 5.")
LACKS = phrase("{name} lacks: {lands}.")
HAS_ALL = phrase("{name} has all five!")
A_SPARE_FOR = phrase("A spare, for {names}.")
DISCARDS = phrase("{name} discards it.")
NOT_NEEDED = phrase("{name} has one already.")

# Fights
FOE = phrase("Foe")
EXTRAS = {
    "creature": phrase("It joins the fight against you."),
    "land": phrase("The foe drew it, but it is no help."),
    "instant": phrase("The foe drew it: attack +{attack}, defence +{defence}."),
    "artifact": phrase("The foe drew it: attack +{attack}, defence +{defence}."),
}
GETS_AWAY = phrase("{name} gets away")
CAUGHT = phrase("Caught!")
IN_ONE_LINE = phrase("{first} {rest}")
TOTALS = phrase("{name} {own}, foe {foes}.")
ONE_DOWN = phrase("One down!")
WINS = phrase("{name} beats it!")
LOSES = phrase("{name} loses")

# Traps and treasures
IS_STUCK = phrase("{name} is stuck")
CLIMBS_OUT = phrase("{name} climbs out")
STILL_STUCK = phrase("{name} misses a turn")
IN_THE_PIT = phrase("Still in the pit.")
NOTHING_TO_LOSE = phrase("{name} has nothing to lose.")
LOSES_A_CARD = phrase("{name} must discard: {what}.")
SICK = phrase("{name} is sick")
IS_HURT = phrase("{name} is hit!")
UNHURT = phrase("{name} is unhurt")
TURNS_A_TILE = phrase("{name} rotates tile {room}")
JUMPS = phrase("{name} jumps to a shrine")
NO_USE = {
    "mana": phrase("But the pile has no land."),
    "wand": phrase("But no tile can be rotated."),
    "box": phrase("But the pile is empty."),
    "potion": phrase("But no shrine is known."),
}

# What to do with real cards
LAY_OUT = phrase("Lay out the dungeon")
WHICH_CARDS = phrase(
    "You need room tiles, and trading cards with all five lands. Use only lands, creatures, "
    "instants and artifacts. Take out sorceries and enchantments."
)
HOW_TO_LAY_OUT = phrase(
    "Shuffle 25 room tiles, and lay them face down, 5 by 5. Put a shuffled card face down on each."
)
ROOM_NAMES = phrase(
    "The rows are A to E, and each has rooms 1 to 5. Row E is nearest to {name}, with E1 on the "
    "left and E3 in the middle."
)
WITH_A_SHRINE = phrase("One of the 25 tiles must be a shrine.")
WITH_LANDS = phrase("The cards must include: {lands}.")
SO_MANY = phrase("{what} x{number}")
REDEAL = phrase("Discard {first} to {last}, and deal new cards there, face down.")
LAY_TILE = phrase("With row A at the top, turn its doors to: {sides}.")
SIDES = {"N": phrase("top"), "E": phrase("right"), "S": phrase("bottom"), "W": phrase("left")}
STAYS_FACE_UP = phrase("The creature stays.")
EXTRA_CARDS = counted("{count} extra card", "{count} extra cards")
DISCARD_THE_OLD = phrase("Discard the old one.")
TAKE_THEM_BACK = phrase("Take your cards back.")
HAND_IT_OVER = phrase("Hand the card over.")
DISCARD = phrase("Discard: {what}.")
