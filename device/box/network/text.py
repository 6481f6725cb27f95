"""What the box says about the network."""

from device.language import counted, phrase

NETWORK = phrase("Network")

# The state in a line
STATE = phrase("State")
IS_OFF = phrase("Network is off")
STARTING = phrase("Connecting...")
HOTSPOT_IS_ON = phrase("Hotspot is on")
ON_THE_WIFI = phrase("Wi-Fi: {name}")
ON_THE_CABLE = phrase("On the cable")

# Each fault, and what to do about it
NO_COUNTRY = phrase("No country set")
SET_THE_COUNTRY = phrase("Wi-Fi needs one. Set it in the owner's menu, under Network.")
NO_RADIO = phrase("No Wi-Fi found in this Pi")
USE_A_CABLE = phrase("Use a network cable, or a Pi that has Wi-Fi.")
NO_FIRMWARE = phrase("No firmware for this Wi-Fi chip")
USE_PI_OS = phrase("Use a network cable, or install the box on Raspberry Pi OS.")
RADIO_IN_USE = phrase("Wi-Fi is in use")
LOG_OUT = phrase("Somebody is logged in to the Pi over it. They must log out first.")
NOT_FOUND = phrase("Wi-Fi not found")
CHECK_THE_NAME = phrase(
    'Is "{name}" spelt right, on and in range? Some Pis see only 2.4 GHz networks.'
)
WRONG_PASSWORD = phrase("Wrong Wi-Fi password")
TYPE_IT_AGAIN = phrase('The owner must join "{name}" again: owner\'s menu, Network.')
NO_CABLE = phrase("No network cable")
PLUG_IT_IN = phrase("Plug it into the box and the router.")
NO_ADDRESS = phrase("No answer from the router")
RESTART_THE_ROUTER = phrase("Restart the router, or use the box's hotspot.")
FAILED = phrase("Network will not start")
RESTART_THE_BOX = phrase("Switch the box off and on. Games work without it.")
TOO_SLOW = phrase("It took too long")
MOVE_CLOSER = phrase("Move the box nearer to the router, and try again.")

# The owner's menu
START_THE_HOTSPOT = phrase("Start the hotspot")
JOIN_THE_BARS = phrase("Join the bar's Wi-Fi")
GO_BACK_TO = phrase("Back to {name}")
USE_THE_CABLE = phrase("Use the cable")
COUNTRY = phrase("Country")
NEW_PASSWORD = phrase("New hotspot password")
SWITCH_IT_OFF = phrase("Network off")
WHERE_IS_THE_BOX = phrase("Where is the box?")
OTHER_COUNTRY = phrase("Another country")
FIRST_LETTER = phrase("First letter, in English")
TYPE_IT_ON_A_PHONE = phrase("You type its password on your phone. Scan the codes that follow.")
PAGE_NEEDS_A_NETWORK = phrase("The page needs a network.")
ALL_MUST_SCAN_AGAIN = phrase("Every phone must scan the Wi-Fi's code again.")
NEW_PASSWORD_IS_SET = phrase("New password set")
CANCEL = phrase("Cancel")
HOW_PLAYERS_JOIN = phrase("Players join from the menu, under Phones.")
THE_ADDRESS = phrase("Address: {address}")
PLAY_AT_THE_BOX = phrase("The owner can switch phones on: owner's menu, Network.")
PAGE_IS_STARTING = phrase("If this stays, switch the box off and on.")

# A trial
UP_TO_A_MINUTE = phrase("This can take a minute.")
CHECK_AND_TRY_AGAIN = phrase("Check it, and try again.")
NOTHING_WAS_CHANGED = phrase("The box has gone back to how it was.")

# The steps for a phone
STEP_ONE = phrase("1. Wi-Fi")
STEP_TWO = phrase("2. Join")
WIFI = phrase("Wi-Fi")
PASSWORD = phrase("Password")
ASK_FOR_THE_PASSWORD = phrase("Join this Wi-Fi. The staff know its password.")
JOIN_THIS_WIFI = phrase("Join this Wi-Fi.")
FIRST_JOIN = phrase('First join the Wi-Fi "{name}".')
ITS_CODE_IS_ON_THE_BOX = phrase("Its code is in the box's menu, under Phones.")
IS_FULL = phrase("Hotspot is full")
SHARE_PHONES = counted(
    "It takes {count} phone. Share, or ask the owner to use the bar's Wi-Fi.",
    "It takes {count} phones. Share, or ask the owner to use the bar's Wi-Fi.",
)
MISTYPED = phrase("A phone got it wrong. Have it forget this Wi-Fi, and scan again.")
NOBODY_YET = phrase("Nobody yet?")
JOIN_THE_WIFI_FIRST = phrase("Join the Wi-Fi first: point the phone's camera at code 1.")
NO_PAGE = phrase("No page?")
STAY_CONNECTED = phrase("Stay on this Wi-Fi, though it has no internet. Switch mobile data off.")
SAME_WIFI = phrase("Phones need the same network as the box. A guest Wi-Fi may keep them apart.")
