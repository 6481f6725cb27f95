"""What the owner's page says around its sections, and what the box says about it."""

from device.box.screens.text import OWNERS_PAGE
from device.language import counted, phrase

# On the box
CLOSE_IT = phrase("Close owner's page")
IS_OPEN = phrase("The page is open")
WHILE_THE_SIGN_SHOWS = phrase("The padlock below says so. Close it from the menu.")
IS_CLOSED = phrase("The page is closed")
OPEN_AGAIN = phrase("Open the page again?")
ENTER_THE_OWNERS_CODE = phrase("Owner's code, then A")

# At the door
HOW_TO_GET_A_CODE = phrase(
    "On the box, open the owner's menu and choose Owner's page. Scan its code, or type it here."
)
CONFIRM_AT_THE_BOX = phrase(
    "The box has started again. To carry on, enter the owner's arrows on the box."
)
WRONG_CODE = phrase("That is not the code on the box's screen. Each code works once.")
WAIT = counted(
    "Too many wrong codes. Wait {count} second.", "Too many wrong codes. Wait {count} seconds."
)
CLOSED = phrase("The page is closed.")
CLOSED_AT_THE_BOX = phrase("The page was closed at the box.")
TIME_IS_UP = phrase("The page's time was up, so it closed itself.")
OPENED_ELSEWHERE = phrase("The page was opened somewhere else.")

# Inside
OUT_OF_DATE = phrase("The page had changed, so that did nothing. Try again.")
WENT_WRONG = phrase("Something went wrong in the box.")
PAGE_OF = phrase("Page {page} of {pages}")

PAGE_WORDS = {
    "title": OWNERS_PAGE,
    "one_time_code": phrase("One-time code"),
    "open": phrase("Open the page"),
    "leave": phrase("Close the page"),
    "sections": phrase("Sections"),
    "save": phrase("Save"),
    "saved": phrase("Saved"),
    "cancel": phrase("Cancel"),
    "earlier": phrase("Previous page"),
    "later": phrase("Next page"),
    "or_drop": phrase("or drop them here"),
    "queued": phrase("Waiting"),
    "reading": phrase("The box is reading it..."),
    "cancelled": phrase("Cancelled. Nothing was changed."),
    "cut_off": phrase("The connection was lost. See whether it was done, and if not, try again."),
    "unreadable": phrase("This browser cannot read that file."),
}
"""What the page says by itself, beside a phone's words."""
