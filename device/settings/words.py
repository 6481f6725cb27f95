"""What is said about a faulty settings file."""

UNREADABLE = "the settings file cannot be read: {cause}"
TOO_BIG = "the settings file is over {most} KB, so none of it is used"
TOO_MANY = "the settings file has over {most} settings, so none is used"
TOO_LONG = "the value on line {line} is far too long, so no setting is used"
RICH_TEXT = (
    "the settings file is rich text (RTF): save it as plain text; "
    "in TextEdit, choose Format, then Make Plain Text"
)
NOT_TEXT = "the settings file is not plain text: save it from Notepad or TextEdit"
MISNAMED = "{found} is not read: save it as plain text named {wanted}"

BROKEN_HEADING = "a heading stands alone on its line, like [{name}]"
NO_SETTING = "a setting is written name = value, and a note starts with #; found {text}"
NO_VALUE = "has nothing after the ="
OPEN_QUOTE = "has a quote that is not closed, or a comma is missing"
OPEN_LIST = "opens a bracket that is never closed"
BROKEN_LIST = "needs quotes around each text and a comma between them"
INNER_QUOTE = 'has a quote inside a text, where it must be written \\"'
STRAY_QUOTE = "has a text that lacks its opening quote"
BROKEN_TEXT = "has something after its closing quote"
BACKSLASH = "holds a \\, which must be written \\\\"
BARE = "needs quotes around its text"
HASH = "needs quotes around its text, to show whether the # is part of it"

UNKNOWN_SECTION = "there is no section [{name}]; the nearest is [{nearest}]"
UNKNOWN_KEY = "is unknown: the nearest is {nearest}"
MISPLACED = "belongs under {where}"
A_HEADING = "is a heading: write [{name}] and put its settings below"
ONE_VALUE = "takes one value, as in {key} = ..."
TWICE = "is already set on line {line}"
UNCHECKED = "cannot be checked: {cause}"

NOT_STORED = "names {name}, which is not stored; the box has {stored}"
NONE = "none"
AND_MORE = " and {count} more"

BUS_PIN = "cannot use pin {pin}, which belongs to the {bus} bus"
SHARED_PIN = "cannot use pin {pin}, which {other} has"
NEEDS_PORT = 'cannot be "adalight" until port is set'
ABOVE_THE_CAP = "may not be {value}, which is more than {switch} allows"
FORBIDDEN = "may not be {value} while {switch} is false"

DEFAULT_USED = "Using the default."
ITEM_SKIPPED = "The rest of the list is used."
FIRST_USED = "Using the first."
HEADING_USED = "The settings below it are used."
LINE_SKIPPED = "The line is skipped."
