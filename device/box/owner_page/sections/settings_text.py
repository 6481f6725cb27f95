"""What the Settings section says around the settings themselves."""

from device.language import phrase

SETTINGS = phrase("Settings")
AT_ONCE = phrase("A change holds at once.")
AT_ONCE_AND_IN_THE_FILE = phrase("A change holds at once, and goes into the settings file too.")
ALL_SETTINGS = phrase("All settings")
EACH_GAME = phrase("Each game's settings")
WHAT_A_TABLE_STARTS_WITH = phrase("A table starts with these, and can change most of them.")
FROM_THE_FILE = phrase("The settings file also sets: {keys}.")
IS_MUTED = phrase("The sound is switched off in the box's menu.")
SWITCH_IT_ON = phrase("Switch the sound on")
MEANS = phrase("{value} means: {meaning}.")
AT_LEAST_ONE = phrase("At least one game must stay on offer.")
LOOSENS = phrase("This loosens a limit.")
FROM_TO = phrase("{setting}: from {old} to {new}.")
CHANGE_IT = phrase("Change it")
TRY_AGAIN = phrase("Try again")
UNREAD_LINE = phrase("the box cannot use this line")
WRONG_VALUE = phrase("has a value that the box cannot use")
