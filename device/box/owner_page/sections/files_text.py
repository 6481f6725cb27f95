"""What the Files section says."""

from device.language import counted, phrase

FILES = phrase("Files")
CHOOSE_FILES = phrase("Choose files")
WHAT_TO_UPLOAD = phrase(
    "Packs and quizzes (xlsx, CSV or text), their pictures, decks and language files. "
    "The box sees which is which, and uses them from the next game."
)
NONE_YET = phrase("The box has none of your files yet.")
LOADING = phrase("Reading...")
PICTURES = phrase("Pictures")
DECKS = phrase("Decks")
LANGUAGE_FILES = phrase("Language files")
SHOW_ALL = phrase("Show all {count}")
ALL_FILES = phrase("All files")
IS_GONE = phrase("That file is no longer on the box.")

# One file
IN_PLAY = phrase("Switched on")
FOR_ANY_TABLE = phrase("Any table may start it")
WHO_SEES_IT = phrase("Guests can then read its questions. You can always run it under Host.")
IS_KEPT_FOR_THE_HOST = phrase("It waits for you under Host. Guests cannot start it.")
AS_A_NIGHT = phrase("Keep it for a quiz night")
WHAT_A_NIGHT_IS = phrase(
    "It is then played whole and in order, and no other game asks its questions."
)
SEE_THE_ROWS = phrase("See the rows")
DOWNLOAD = phrase("Download")
DELETE = phrase("Delete")
DELETES_IT = phrase("This takes {file} off the box for good.")
DELETED = phrase("{file} is deleted.")
NOTES = counted("{count} note", "{count} notes")
FAULTS = counted("{count} fault", "{count} faults")
SENTENCES = counted("{count} translation", "{count} translations")
A_DATABASE = phrase("Card database")
UNUSED_PICTURE = phrase("No pack names it yet.")
USED_BY = phrase("Used by {packs}")

# Its rows
LINE = phrase("Line")
KIND = phrase("Kind")
WORDS = phrase("Text")
DETAILS = phrase("Other columns")
SKIPPED = phrase("Not used")
NOTE = phrase("Note")
COPIES = phrase("Copies")
CARD = phrase("Name of the card")
IN_THE_GAME = phrase("Played as")
LEFT_OUT = phrase("left out")
IN_THE_SIDEBOARD = phrase("sideboard, not played")
ENGLISH = phrase("In English")
TRANSLATION = phrase("Translation")
ONLY_FAULTS = phrase("Only faults and notes")
EVERY_ROW = phrase("Every row")

# An upload
IS_THERE_ALREADY = phrase("The box has this very file already, so nothing was changed.")
WOULD_REPLACE = phrase("The box already has {old}. Replace it with the new {new}?")
REPLACE = phrase("Replace it")
KEEP_BOTH = phrase("Keep both")
ADDED_AS = phrase("Added as {file}.")
REPLACED = phrase("It has replaced {old}.")
NEEDS_A_DATABASE = phrase("it needs a card database, which you can upload here too")
NOT_READ_YET = phrase("the box has not read it yet")
IS_OFF = phrase("It is switched off.")
