"""What the owner's page says to the host of a quiz night."""

from device.language import phrase

HOST = phrase("Host")
PICK_A_NIGHT = phrase("Pick a quiz night")
UPLOAD_YOUR_OWN = phrase("To host your own quiz, upload its sheet under Files.")
WHAT_A_SHEET_NEEDS = phrase(
    "Any spreadsheet will do that has the headings Round, Question and Answer."
    " Call a last round Tiebreak, to settle a tie."
)
NOT_ALL_READ = phrase("Part of this file cannot be used. Its rows under Files say why.")
HOST_IT = phrase("Host it")
IS_ON = phrase("This game is on at the box.")
ENDS_THE_GAME = phrase("This ends the game that is on at the box.")
HOW_TO_JOIN = phrase("Teams scan the code on the TV, or open {address} and type {code}.")
WHERE_THE_TV_IS = phrase("For the TV, open {address}.")
UNTIL_A_PHONE_JOINS = phrase("No phone has joined yet, so these teams would play on the box.")
ANOTHER_NIGHT = phrase("Pick another")
ALL_JOIN_AGAIN = phrase("Every phone must then join again.")

THE_TEAMS = phrase("Teams")
TEAM = phrase("Team")
NOT_CONNECTED = phrase("not connected")
NO_PHONE = phrase("plays on the box")
REMOVE = phrase("Remove")
REMOVE_THIS_TEAM = phrase("Remove {name}?")
AND_HIDE_ITS_NAME = phrase("Remove it and hide its name")
IS_LEAVING = phrase("leaves after this question")
BACK_TO_THE_QUESTION = phrase("Back to the question")

SHOW_THE_ANSWER = phrase("Show me the answer")
THE_ANSWER = phrase("Answer: {answer}")
HOW_TO_OVERRULE = phrase("Should an answer have counted? Go on, and you can accept it.")
UNDO_TAKES_BACK = phrase("This takes back the last step, or all the answers to a question.")
WILL_NOT_COUNT = phrase("It will have no result, and will not count toward the season.")
FINISH = phrase("Finish")
