"""What guts says to the table."""

from device.engine.scenes import Lesson
from device.language import phrase

TITLE = phrase("Guts")
BLURB = phrase("Everybody has a secret die. The best of those who stay in wins a star.")
LESSONS = {
    "stay": Lesson(phrase("In or out"), phrase("To stay in and lose costs {1}."), "common/dice")
}

IN_OR_OUT = phrase("In or out?")
IN = phrase("In")
OUT = phrase("Out")
HELP = phrase("Stay in if your die may be the best. To stay in and lose costs {1}.")
SHOWDOWN = phrase("Showdown")
NOBODY = phrase("Nobody had the guts")
STORY = phrase("The most stars win.")
