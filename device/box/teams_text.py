"""What the box, the phones and the TV say when a host runs a game for teams."""

from device.language import counted, phrase

TEAMS = counted("{count} team", "{count} teams")
HOW_MANY_TEAMS = phrase("How many teams?")
WITH_NO_PHONE = phrase("With no phone")
TEAMS_WITH_NO_PHONE = phrase("How many teams have no phone?")
TOO_MANY_ON_THE_BOX = phrase("the box takes {most} teams with no phone at most")
CLOSE = phrase("Close")
CLOSE_THE_QUESTION = phrase("Close the question")

TEAM_NAME = phrase("Team name")
WAITING_FOR_THE_HOST = phrase("Waiting for the host")
SEATS_ARE_TAKEN = phrase("All the seats are taken. You can still play in a quiz night.")
IN_FROM_THE_NEXT = phrase("You are in from the next question.")
NO_LONGER_IN = phrase("Your team has been taken out of this quiz.")
PLACE = phrase("Place {place} of {total}")
ANSWERED = phrase("{number} of {total} have answered")
ASKS_TO_COME_BACK = phrase("{name} asks to come back.")
