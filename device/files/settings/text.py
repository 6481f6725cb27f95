"""What is said about a faulty settings file.

A cause with no subject follows the setting's key. Keys and values stay in English, in fields.
"""

from device.language import counted, phrase

TOO_BIG = phrase("the settings file is over {most} KB, so none of it is used")
TOO_MANY = counted(
    "the settings file has over {count} setting, so none is used",
    "the settings file has over {count} settings, so none is used",
)
RICH_TEXT = phrase(
    "the settings file is rich text (RTF): save it as plain text; "
    "in TextEdit, choose Format, then Make Plain Text"
)
NOT_TEXT = phrase("the settings file is not plain text: save it from Notepad or TextEdit")
MISNAMED = phrase("{found} is not read: save it as plain text named {wanted}")

BROKEN_HEADING = phrase("a heading stands alone on its line, like [{name}]")
NO_SETTING = phrase("a setting is written name = value, and a note starts with #; found {text}")
NO_VALUE = phrase("has nothing after the =")
OPEN_QUOTE = phrase("has a quote that is not closed, or a comma is missing")
OPEN_LIST = phrase("opens a bracket that is never closed")
TOO_MANY_ITEMS = phrase("is far too long a list")
BROKEN_LIST = phrase("needs quotes around each text and a comma between them")
INNER_QUOTE = phrase('has a quote inside a text, where it must be written \\"')
STRAY_QUOTE = phrase("has a text that lacks its opening quote")
BROKEN_TEXT = phrase("has something after its closing quote")
BACKSLASH = phrase("holds a \\, which must be written \\\\")
BARE = phrase("needs quotes around its text")
HASH = phrase("needs quotes around its text, to show whether the # is part of it")

UNKNOWN_SECTION = phrase("there is no section [{name}]; the nearest is [{nearest}]")
UNKNOWN_KEY = phrase("is unknown: the nearest is {nearest}")
UNKNOWN_HERE = phrase("is unknown: the nearest is {nearest} under {section}")
OR = phrase("{first} or {rest}")
MISPLACED = phrase("belongs under {where}")
A_HEADING = phrase("is a heading: write [{name}] and put its settings below")
ONE_VALUE = phrase("takes one value, as in {key} = ...")
TWICE = phrase("is already set on line {line}")
UNCHECKED = phrase("cannot be checked")

NOT_STORED = phrase("names {name}, which is not stored; the box has {stored}")
NONE_STORED = phrase("names {name}, which is not stored; the box has none")
AND_MORE = counted("{names} and {count} more", "{names} and {count} more")

LIST_OF = phrase("must be a list of {choices}; not {given}")
LIST_LIKE = phrase("must be a list such as {example}, not {given}")
SIZED_LIST_OF = phrase("must be a list of {low} to {high} of {choices}; not {given}")

BUS_PIN = phrase("cannot use pin {pin}, which belongs to the {bus} bus")
SHARED_PIN = phrase("cannot use pin {pin}, which {other} has")
PIN_OR_NONE = phrase("must be the number of a pin, or {none} for a part that is not fitted")
TOO_FEW_BUTTONS = phrase("cannot be {none}: a box needs at least the buttons {keys}")
NO_SUCH_ARROW = phrase("cannot hold {arrow}: the box has no such button")
NEEDS_PORT = phrase("cannot be {value} until {key} is set")
ABOVE_THE_CAP = phrase("may not be {value}, which is more than {switch} allows")
FORBIDDEN = phrase("may not be {value} while {switch} is {off}")
NOT_AMONG = phrase("must be one of {choices}")
LONG_NAME = phrase("is too long for a Wi-Fi: the most is {most} plain letters")
PASSWORD_LENGTH = phrase("must have {low} to {high} plain letters, digits or signs")
UNPRINTABLE = phrase("holds a control character; a \\ must be written \\\\")
NO_SUCH_COUNTRY = phrase("must be the two letters of a country, such as GB, US or DE")
SHARES_A_LINE = phrase("needs a line of its own")
NOT_SHOWN = phrase("this is not understood, and may hold a password; write one as {example}")
NO_LONGER_SET = phrase("the settings file no longer sets {keys}")
QUOTED = phrase('"{words}"')
NOT_REWRITTEN = phrase("the box cannot put that into the file as it stands")
READ_ONLY = phrase("the file is read-only")
NOT_IN_THE_FILE = phrase(
    "What was changed on the box holds, but is not in the settings file: {cause}."
)
CHOICES_LOST = phrase("the limits and the code that were set on the box cannot be read")

DEFAULT_USED = phrase("Using the default.")
ITEM_SKIPPED = phrase("The rest of the list is used.")
FIRST_USED = phrase("Using the first.")
HEADING_USED = phrase("The settings below it are used.")
LINE_SKIPPED = phrase("The line is skipped.")
LIMITS_HOLD = phrase("No limit is loosened.")
CODE_HOLDS = phrase("The code is not changed.")
NETWORK_OFF = phrase("The network is off until this is mended, or one is chosen on the box.")
RADIO_OFF = phrase("The Wi-Fi stays off.")
POINTS_FOR_NOW = phrase("It counts in points for now.")
