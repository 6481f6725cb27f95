"""Why a backup is refused. The command line gives these in English, and the box translates them."""

from device.language import phrase

NOT_A_BACKUP = phrase("it is not a Tavernbox backup")
CUT_SHORT = phrase("it is cut short, so copy it again")
DAMAGED = phrase("it is damaged, so copy it again")
CHANGED = phrase("{file} in it is damaged or was changed")
MISSING = phrase("{file} is missing from it")
TOO_NEW = phrase("it is from a newer version, so update this box first")
TOO_LARGE = phrase("it is over the limit of {megabytes} MB or {files} files")
LEADS_OUTSIDE = phrase("{file} in it leads outside its folder")
LACKS_A_BUTTON = phrase("its wiring lacks a button that the owner's code needs")
CANNOT_READ = phrase("{file} cannot be read ({cause})")
MEMORY_CARD_FULL = phrase("the memory card is full")
CANNOT_WRITE = phrase("the memory card cannot be written to ({cause})")
UNFINISHED = phrase("the restore is not finished, and goes on at the next start")
