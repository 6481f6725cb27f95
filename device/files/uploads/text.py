"""Why an upload is not taken. Each follows the file's name, so it begins in lower case."""

from device.language import phrase

NO_NAME = phrase("the file needs a name")
PASSED_OVER = phrase("the box passes over files with such a name. Rename it")
EMPTY = phrase("the file is empty")
NO_ROWS = phrase("the file has no rows to play")
TEXT_TOO_BIG = phrase("the file is over the limit of {pack} MB for a pack, or {deck} MB for a deck")
DATABASE_TOO_BIG = phrase(
    "the file is over the limit of {most} MB. Copy a larger card database to the memory card"
)
NOT_FOR_HERE = phrase("this is no pack, picture, deck or language file")
NAME_THE_LANGUAGE = phrase("a language file is named after its language, such as {example}")
MEANWHILE = phrase("the files on the box changed meanwhile. Try again")
