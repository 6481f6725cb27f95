"""The rules of Trading Card Dungeon as the box teaches them, and its help for each question."""

from device.engine.scenes import Lesson
from device.language import Extra, phrase

LESSONS = {
    "aim": Lesson(
        phrase("The aim"), phrase("Collect all five lands, then exit at a shrine."), "cards/exit"
    ),
    "life": Lesson(
        phrase("Life"),
        phrase("Your life (♥) is also how many moves you have each turn."),
        "cards/won",
    ),
    "room": Lesson(phrase("Rooms"), phrase("Going into a new room ends your turn."), "cards/cover"),
    "corridor": Lesson(
        phrase("Corridors"), phrase("Each one touches the five rooms along its side."), "cards/hero"
    ),
    "land": Lesson(
        phrase("Lands"),
        phrase("You need one each of Plains, Island, Swamp, Mountain and Forest."),
        "cards/forest",
    ),
    "creature": Lesson(
        phrase("Creatures"),
        phrase("Attack and defence are how many dice each side rolls."),
        "cards/brute",
    ),
    "fight": Lesson(
        phrase("Fights"),
        phrase(
            "The higher total wins. A win gives you a life and the room. A loss costs a life. "
            "Each bar is your chance to lose none."
        ),
        "cards/attack",
    ),
    "star": Lesson(
        phrase("Hints"),
        phrase("The ★ marks a good move. The cursor may start on a worse one.").without(
            Extra.LID, phrase("The ★ marks a good move.")
        ),
        "cards/hero",
    ),
    "flee": Lesson(
        phrase("Fleeing"), phrase("A 5 or 6 gets you away. Otherwise it attacks you."), "cards/flee"
    ),
    "item": Lesson(
        phrase("Items"), phrase("An item adds dice to one fight: attack/defence."), "cards/artifact"
    ),
    "tee": Lesson(phrase("T-shape"), phrase("It has three doors."), "cards/tee"),
    "corner": Lesson(phrase("Corner"), phrase("It has two doors, at an angle."), "cards/corner"),
    "straight": Lesson(
        phrase("Straight"), phrase("It has two doors, in a line."), "cards/straight"
    ),
    "cross": Lesson(
        phrase("Crossing"),
        phrase("It has four doors. Rooms join only where both have a door."),
        "cards/cross",
    ),
    "shrine": Lesson(
        phrase("Shrine"),
        phrase("Come here with all five lands to win."),
        "cards/shrine",
    ),
    "praying": Lesson(
        phrase("At a shrine"),
        phrase("You may also go to a new level, or pay a land to roll for new lives."),
        "cards/shrine",
    ),
    "passage": Lesson(
        phrase("Passage"), phrase("All secret passages are one move apart."), "cards/passage"
    ),
    "trap": Lesson(
        phrase("A trap!"), phrase("It springs once, and a die picks what it does."), "cards/trap"
    ),
    "pit": Lesson(
        phrase("A pit!"),
        phrase("You are stuck until your die shows 1, a try each turn."),
        "cards/pit",
    ),
    "poison": Lesson(phrase("Poison!"), phrase("You lose one land, by lot."), "cards/poison"),
    "disease": Lesson(
        phrase("Disease!"),
        phrase("You are slow, and must keep out of the others' rooms."),
        "cards/disease",
    ),
    "arrow": Lesson(
        phrase("An arrow!"),
        phrase("A die is rolled next. Under 5, you lose a life."),
        "cards/arrow",
    ),
    "explosion": Lesson(phrase("An explosion!"), phrase("You lose an item."), "cards/explosion"),
    "crush": Lesson(
        phrase("The walls close in!"),
        phrase("Six dice are rolled next. With no 6, you lose a life."),
        "cards/crush",
    ),
    "treasure": Lesson(
        phrase("Treasure!"),
        phrase("It opens once, and a die picks what is in it."),
        "cards/treasure",
    ),
    "gem": Lesson(phrase("A gem"), phrase("You gain a life, up to six."), "cards/gem"),
    "mana": Lesson(
        phrase("A free land"), phrase("You get the next land in the pile."), "cards/mana"
    ),
    "wand": Lesson(phrase("A magic wand"), phrase("You may rotate any one tile."), "cards/wand"),
    "box": Lesson(phrase("A magic box"), phrase("There is a card in it for you."), "cards/box"),
    "potion": Lesson(phrase("A potion"), phrase("It takes you to a shrine."), "cards/potion"),
    "redeal": Lesson(
        phrase("Dealing again"),
        phrase("If five creatures block your start, you may have new cards."),
        "cards/redeal",
    ),
    "death": Lesson(
        phrase("Death"), phrase("With no life left, you lose every card."), "cards/death"
    ),
    "respawn": Lesson(
        phrase("Coming back"),
        phrase("You start afresh after six turns of the others."),
        "cards/respawn",
    ),
    "descend": Lesson(
        phrase("Going deeper"),
        phrase("You keep your cards, and fights get harder."),
        "cards/stairs",
    ),
    "extra": Lesson(
        phrase("Deep fights"),
        phrase("From level 2 on, each foe draws extra cards."),
        "cards/guardian",
    ),
    "last": Lesson(
        phrase("The last level"), phrase("House rule: after level 6, nobody wins."), "cards/stairs"
    ),
    "partners": Lesson(
        phrase("Partners"),
        phrase("Each of you needs five lands. Meet in a room to pass cards and fight together."),
        "cards/trade",
    ),
    "milling": Lesson(
        phrase("Spying (option)"), phrase("Spend a move to turn any card face up."), "cards/mill"
    ),
    "flying": Lesson(
        phrase("Flyers (option)"), phrase("Only a flyer can attack a flyer."), "cards/flyer"
    ),
}

HELP_TURN = phrase(
    "Move the blinking corners with the arrows, and press A. You have as many moves as life (♥), "
    "and a new room ends your turn. Your own room has the other moves. Under each name are the "
    "five lands: a hollow one is missing, and an underlined one is spare."
).without(
    Extra.MATRIX,
    phrase(
        "Pick a room with the arrows, and press A. You have as many moves as life (♥), and a "
        "new room ends your turn. Your own room has the other moves. Above the names are your "
        "five lands: a hollow one is missing, and an underlined one is spare."
    ),
)
HELP_FIGHT = phrase(
    "Attack, and you roll against its defence. Flee, and a 5 or 6 gets you away, or else it "
    "attacks you. Each bar is your chance to come out well."
)
HELP_STAR = phrase("The ★ is a hint: a bot would pick that.")
HELP_ITEMS = phrase(
    "An item adds dice to this fight, and is then gone. Each bar is your chance to win."
)
HELP_KEEP = phrase(
    "You can hold one character, one instant and one artifact. Pick the one to keep."
)
HELP_ROTATE = phrase("The arrows turn the tile. Rooms join only where both have a door.")
HELP_EXPLOSION = phrase("Pick the item that you lose.")
HELP_WAND = phrase(
    "Steer to a tile and press A to turn it, or pick your own room to leave them all."
)
HELP_POTION = phrase("Steer to the shrine that you want, and press A to jump there.")
HELP_VOTE = phrase(
    "Should everyone go down to a new dungeon? You keep your cards, and fights get harder."
)
HELP_TRADE = phrase("Partners may hand each other any land or item before the next level.")
HELP_REAL_DICE = phrase(
    "Roll the dice on the table, add them up, and set the total with the arrows."
)
HELP_REAL_CARD = phrase(
    "Turn the card over on the table, then tell the box what it shows. No side rolls more than 8 "
    "dice, so enter 8 for anything higher."
)
