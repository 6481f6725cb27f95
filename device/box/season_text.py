"""What the box says of the quiz nights and their season."""

from device.language import phrase

QUIZ_NIGHTS = phrase("Quiz nights")
TABLE = phrase("Season's table")
WHICH_PACKS = phrase("Offer as a night")
NO_QUESTIONS = phrase("No pack has from 1 to {most} questions.")
"""The number is 200."""
NO_NIGHTS = phrase("No finished night counts this season.")
WHICH_COUNT = phrase("Nights that count")
NUMBERED = phrase("{number}. {words}")
NEW_SEASON = phrase("New season")
START_ONE = phrase("Start a new season?")
NEW_SEASON_NOTE = phrase("The table starts from nothing.")
