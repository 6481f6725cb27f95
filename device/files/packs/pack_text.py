"""What the box says of the files in the folder `packs`.

A cause begins in lower case and has no full stop. The fields `column` and `kind` hold what the
owner types, which stays in English.
"""

from device.language import counted, phrase

# What a pack holds
ACTIVITIES = counted("{count} activity", "{count} activities")
CATEGORIES = counted("{count} category", "{count} categories")
RULES = counted("{count} rule", "{count} rules")
QUESTIONS = counted("{count} question", "{count} questions")
TILES = counted("{count} tile", "{count} tiles")
CARDS = counted("{count} card", "{count} cards")
PROMPTS = counted("{count} prompt", "{count} prompts")
"""Lines for the players of Punchline to finish."""
NOTHING = phrase("nothing to play")
FIRST = phrase("First: {words}")
"""The pack's first question, or other item."""
ANSWER = phrase("Answer: {answer}")

# The folder and the file
TOO_MANY_PACKS = counted(
    "the folder is over the limit of {count} pack", "the folder is over the limit of {count} packs"
)
TOO_MANY_IN_ALL = counted(
    "the folder is over the limit of {count} row in all",
    "the folder is over the limit of {count} rows in all",
)
TOO_MANY_ROWS = counted(
    "the file is over the limit of {count} row", "the file is over the limit of {count} rows"
)
TOO_MUCH_TEXT = counted(
    "the folder is over the limit of {count} character in all",
    "the folder is over the limit of {count} characters in all",
)
TOO_MANY_CELLS = counted(
    "the file is over the limit of {count} cell", "the file is over the limit of {count} cells"
)
TOO_MANY_SKIPPED = phrase("too many rows cannot be used, such as {row}")
PASSWORD = phrase("the workbook has a password. Save a copy without one")
OTHER_ENCODING = phrase("the text is in another language's encoding. Save it as UTF-8")
NOT_UNICODE = phrase("the file is not in UTF-8. If {given} looks wrong, save it as UTF-8")
NO_PACK = phrase("the box cannot read this kind of file. Save it as xlsx, CSV or plain text")
NO_WORKBOOK = phrase("this is a damaged workbook, or none at all. Save or export it as xlsx or CSV")
NO_KIND = phrase(
    "nothing says what the rows are. Add a column headed {column}, "
    "or put the kind in the name, as in {one} or {other}"
)
NO_HEADINGS = phrase("the sheet has no headings that the box knows")
ADD_HEADINGS = phrase(
    "nothing says which cell is which. Put a heading above each column, such as {example}"
)
NO_COLUMN = phrase("no column is headed {column}. Write that above the one that holds it")
NO_ANSWERS = phrase("the questions have no answers. Write each on one line, as {example}")
ROW_AN_OPTION = phrase(
    "each question has several rows. Give it one, with columns such as {example}"
)
UNUSED = phrase("columns that are not used: {names}")
NOT_PLAYED = phrase("{given} is taken for a title or heading, and is not played")
HIDDEN = phrase("hidden rows are left out")
ONE_CARD = phrase(
    "this is the only card of the game {name}. Add more, or change its kind to {kind}"
)

# One row
ON_A_SHEET = phrase("line {line} of {sheet}: {cause}")
UNKNOWN_KIND = phrase("there is no kind {given}")
ROW_WITHOUT_KIND = phrase("the row has no kind")
EMPTY_CELL = phrase("the {kind} has no {column}")
"""A row of that kind has nothing in that column."""
NO_SUCH_COLUMN = phrase("{kind} have no {column}, so {given} is left out")
"""Rows of that kind, which is in the plural, do not use that column."""
NO_SUCH_FIELD = phrase("{given} stays as it is, since only {one} and {other} become names")
A_DATE = phrase("{column} is the date {given}, which is read as {number}")
FAILED_FORMULA = phrase("{column} holds {given}, which is a formula that failed")
LONG_CELL = counted(
    "{column} is over the limit of {count} character",
    "{column} is over the limit of {count} characters",
)
REPEATED = phrase("{column} repeats the answer {given}")
UNSHOWN = phrase(
    "{column} has a format that the box cannot show. Format the cell as text, and type it again"
)
NO_LANGUAGE = phrase(
    "{given} is no built-in language, so its rows may never be played. "
    "Write a code, such as {example}"
)

# A question's options
NO_OPTION = phrase(
    "the answer {given} is not one of the options. Write the letter of the right one"
)
SEVERAL = phrase("the answer {given} names several options. Keep one")
AMBIGUOUS = phrase(
    "the answer {given} may mean {one} or {other}. Write the letter of the right one"
)
FROM_ZERO = phrase("the answer 0 is taken for the first option, 1 for the second, and so on")
ONLY_FOUR = phrase("the box shows four answers, so {given} is left out")
ONE_RIGHT = phrase("the box shows one right answer, so {given} is left out")
UNCLEAR_LIST = phrase("{given} may be one answer or several. Put {sign} after each")

# A question that the nearest guess wins
NO_NUMBER = phrase(
    "the closest guess wins, but the answer {given} is no number. "
    "Write it as {example}, and put any unit in the question"
)
UNCLEAR_NUMBER = phrase("the answer {given} may be whole or not. Write it as {number} or {other}")
LONG_NUMBER = phrase("the answer {given} is over the limit of {most} digits")
"""The number is 12."""
READ_AS = phrase("the answer {given} is read as {number}")
NO_WRONG_ANSWERS = phrase("the closest guess wins, so the wrong answers are left out")

# A quiz night
A_NIGHT = phrase("quiz night of {contents}")
ROUNDS = counted("{count} round", "{count} rounds")
TIE_BREAKS = counted("{count} tie-break", "{count} tie-breaks")
TAKEN_AS_EMPTY = phrase("{cause}, so the cell is taken as empty")
TOO_LONG_A_NIGHT = phrase(
    "a quiz night has at most {most} questions, so these go into the other games instead"
)
"""The number is 200."""
SPLITS_A_ROUND = phrase("the round {name} splits the round {other} in two. Is it misspelt?")
ONLY_TIE_BREAKS = phrase("every question is in the round {name}. Name the other rounds too")
ONLY_IN_A_NIGHT = phrase("a question's picture shows only in a quiz night")

# Pictures
NO_PICTURE = phrase("there is no picture {name}, so the usual one is shown")
PICTURE_ELSEWHERE = phrase("the picture {name} must be a file in the pack's own folder")
PICTURE_UNREADABLE = phrase("the picture {name} cannot be read")
PICTURE_DAMAGED = phrase("the picture {name} is damaged, or is no PNG, GIF or JPEG")
PICTURE_TOO_BIG = phrase("the picture {name} is over the limit of {most} MB")
PICTURE_TOO_LARGE = phrase(
    "the picture {name} is over the limit of {side} pixels a side, {frames} frames "
    "or {pixels} pixels in all"
)
"""The numbers are 3,000, 100 and 8,000,000."""
TOO_MANY_PICTURES = phrase(
    "the picture {name} is over the folder's limit of {pictures} pictures or {pixels} pixels"
)
"""The numbers are 200 and 100,000,000."""
