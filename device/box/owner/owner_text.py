"""What the box says of the night's games, backups, damage, the Pico and the owner's code."""

from device.language import counted, phrase

# Tonight
TONIGHT = phrase("Tonight")
NOTHING_YET = phrase("No game has been played yet.")
GAMES = phrase("Games")
MINUTES = phrase("Minutes")

# Saving to the memory card
SAVE_TO_CARD = phrase("Save to card")
ONE_MOMENT = phrase("One moment")
LEAVE_IT_ON = phrase("Leave the box switched on.")
SAVED = phrase("Saved")
SAVED_IN = phrase("The backup and the report are on the card, in {folder}.")
LEFT_OUT = phrase("Left out: {files}.")
NOT_SAVED = phrase("Not saved")

# Restoring
RESTORE_A_BACKUP = phrase("Restore a backup")
NO_BACKUPS = phrase("There is none on the memory card.")
BEFORE_THE_RESTORE = phrase("Undo the last restore")
USE_THIS_BACKUP = phrase("Use this backup?")
NOT_NOW = phrase("Not now")
RESTORE_IT = phrase("Restore it")
RESTORE_NOTE = phrase("What it replaces is kept.")
COPY_THE_SET_UP = phrase("Copy its set-up")
SET_UP_NOTE = phrase("For a second box.")
REPLACE_THAT_BOX = phrase("Restore everything")
REPLACE_NOTE = phrase("Its games and wiring too.")
RESTORED = phrase("Restored")
EARLIER_BACKUP = phrase("Earlier backup {number}")
BEFORE_RESTORE = phrase("Before restore {number}")
BACKUP_FOUND = phrase("A backup was found. It is in the owner's menu.")
REPLACED_FILES = phrase("Replaced: {files}. The old files are in {folder}.")
RENAMED_DECKS = phrase("Your decks of the same name are now: {decks}.")
RESTORED_NOTE = phrase("The owner's menu can undo this.")
BACKUP = phrase("Backup")
BACKUP_NOT_USED = phrase("Backup not used")
FILE_AND_CAUSE = phrase("{file}: {cause}.")
MORE_BACKUPS = counted(
    "{count} more backup is in the owner's menu.", "{count} more backups are in the owner's menu."
)

# Forgetting
NOT_FORGOTTEN = phrase("Names remain")
SAVES_KEEP_NAMES = phrase("The box could not wipe them all. Try Forget all names again.")
FILES_KEEP_NAMES = phrase("They may still be in: {files}. Delete that on a laptop.")

# Damage
LOST = phrase("Lost, or partly: {things}.")
NOTHING_LOST = phrase("That cost no game, name or deck.")
THE_GAME = phrase("saved game")
THE_REPORT = phrase("report")
THE_DECKS = phrase("decks")
OLD_NAMES = phrase("old names")
PACK_SWITCHES = phrase("pack choices")
QUIZ_RESULTS = phrase("quiz results")
LATEST_CHANGES = phrase("the latest changes")

# The Pico
SET_UP_THE_PICO = phrase("Set up the Pico")
PROGRAM_THE_PICO = phrase("Set up the Pico?")
PICO_NOTE = phrase("This replaces its program.")
SET_IT_UP = phrase("Set it up")
PICO_READY = phrase("The Pico is ready")
PICO_NOT_SET_UP = phrase("Not set up")
NO_PICO = phrase("No Pico with MicroPython is plugged in.")
SEVERAL_PICOS = phrase("Unplug every Pico but the one for the lights.")
PICO_FAILED = phrase("Unplug the Pico, plug it in again, and try once more.")

# The owner's code
CHANGE_THE_CODE = phrase("Change the code")
FIRST_USE = phrase("Your own code")
CHOOSE_ONE = phrase("Anyone can look that code up. Choose a secret one.")
BACKUP_HAS_NO_CODE = phrase("That backup holds no code. Choose a secret one first.")
NEW_CODE = phrase("New code")
SO_MANY_ARROWS = phrase("{low} to {high} arrows, then A.")
ONCE_MORE = phrase("Once more")
SAME_ARROWS = phrase("The same arrows, then A.")
NOT_SET = phrase("Code not set")
TOO_EASY = phrase("That one is too easy to guess.")
NOT_THE_SAME = phrase("The two were not the same.")
CODE_SET = phrase("Code set")
IF_FORGOTTEN = phrase("Forgotten? Put a new {key} in {file} on the card.")
LOCKED = phrase("Locked")
TRY_LATER = counted("Try again in {count} minute.", "Try again in {count} minutes.")
CANNOT_BE_ENTERED = phrase("The code cannot be used. Put a new {key} in {file} on the card.")

# Under the heading for the saves
NO_PARTITION = phrase("Their partition is missing. Tonight's games may not be kept.")
