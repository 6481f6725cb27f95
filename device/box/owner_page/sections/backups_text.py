"""What the owner's page says of backups, the report and the results of quiz nights."""

from device.language import counted, phrase

TITLE = phrase("Backups and results")

WHAT_A_BACKUP_HOLDS = phrase(
    "It holds your settings, packs, decks and languages, and the players' names and games."
    " It never holds your code or a Wi-Fi password."
)
GET_A_BACKUP = phrase("Download a backup")
KEPT_BACK = phrase("Left out, as they may hold a code or a password: {files}.")
ASKS_FIRST = phrase("The box says what the file holds, and asks before it changes anything.")
CHOOSE_A_BACKUP = phrase("Choose a backup")
FROM_THIS_BOX = phrase("It is from this box.")
FROM_ANOTHER_BOX = phrase("It is from another box.")
A_FIGURE = phrase("{what}: {figure}")
FILES_IN = phrase("Files in {folder}")
STORED_DECKS = phrase("Stored decks")
LATEST_DATE = phrase("Latest date")
LOOSER_LIMITS = phrase("Its limits are looser than yours:")
WHAT_EACH_BRINGS = phrase(
    "Its set-up is its settings and files. Everything is also its games, results and wiring,"
    " in place of this box's."
)
WHAT_IT_BRINGS = phrase("Its settings, games and results take the place of the present ones.")
ENDS_THE_GAME = phrase("A game is under way.")
CODE_STAYS = phrase("Your code stays as it is, and the owner's menu can undo the restore.")
RESTORING = phrase("The box is restoring the backup, and will then start again.")

REPORT = phrase("Report")
WHAT_THE_REPORT_HOLDS = phrase("A spreadsheet with one row for each game, and no names.")
GET_THE_REPORT = phrase("Download the report")
TONIGHT_IS = phrase("Tonight is night {number}, {date}.")
HOW_DATES_COME = phrase("The box has no clock. A night gets its date when you open this page.")

TEAM = phrase("Team")
TEAMS = phrase("Teams")
NIGHTS = phrase("Nights")
POINTS = phrase("Points")
FIRST_PLACE = phrase("First place")
NOT_FINISHED = phrase("not played to its end")
COUNTS = phrase("Counts toward the season")
MORE_TEAMS = counted("The download has {count} more team.", "The download has {count} more teams.")
GET_THE_RESULTS = phrase("Download the results")
GET_THE_TABLE = phrase("Download the table")
NEW_SEASON = phrase("Start a new season")
NEW_SEASON_NOTE = phrase(
    "This table is then gone, so download it first. Each night's results stay."
)
