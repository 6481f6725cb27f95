"""What is said of any file of the owner's, whether it holds settings, a pack or a deck."""

from device.language import counted, phrase

ON_A_LINE = phrase("line {line}: {cause}")
NAMED = phrase("{name}: {what}")
"""The name is a file's or a setting's."""
ENDED = phrase("{words}.")
ADVISED = phrase("{cause}. {advice}")
SENTENCES = phrase("{first} {rest}")
"""One whole sentence after another."""
DETAILED = phrase("{cause} ({detail})")
"""The detail is in the system's own words, which are not translated."""

UNREADABLE = phrase("the file cannot be read")
TOO_BIG = phrase("the file is over the limit of {most} MB")
TOO_BIG_UNPACKED = phrase("the file is over the limit of {most} MB unpacked")
CUT_OFF = phrase("the file is cut off")
DAMAGED = phrase("the file is damaged")
COPY_AGAIN = phrase("Copy or download it again.")
ENTRY_TOO_BIG = phrase("one entry is over the limit of {most} MB")
TOO_DEEP = phrase("the XML is nested past the limit of {most} levels")
LONG_LINE = counted(
    "the line is over the limit of {count} letter", "the line is over the limit of {count} letters"
)

OPEN_QUOTE = phrase("a quote is never closed")
CLOSE_IT = phrase("Close it, or copy the file again")
EXTRA_CELLS = phrase("the row has more cells than the header")
PUT_QUOTES = phrase("Put quotes round a text that has {sign} in it")
WRITE_ONE_OF = phrase("Write one of {choices}")


def unreadable(error: OSError) -> str:
    return DETAILED(cause=UNREADABLE, detail=error.strerror or error)
