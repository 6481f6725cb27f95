"""What the owner's page says about the network."""

from device.language import counted, phrase

BARS_WIFI = phrase("The bar's Wi-Fi")
THE_BETTER_WAY = counted(
    "The bar's own network is the better way: phones keep their internet. The hotspot has none,"
    " and takes {count} phone.",
    "The bar's own network is the better way: phones keep their internet. The hotspot has none,"
    " and takes {count} phones.",
)
ITS_NAME = phrase("Wi-Fi name")
HOW_TO_TYPE_IT = phrase(
    "Type both exactly, capitals included. An open Wi-Fi has no password. Use the one that your"
    " guests use, unless it keeps phones apart or has a sign-in page."
)
TYPE_ITS_NAME = phrase("Type the Wi-Fi's name.")
CONNECT = phrase("Connect the box")
A_STRAY_SPACE = phrase("The name or the password begins or ends with a space. Is that meant?")
WHAT_WILL_HAPPEN = phrase(
    "This phone will lose the box. Watch the box's screen: within a minute it shows its new"
    " address, or says what went wrong and comes back here."
)
A_GAME_IS_ON = phrase("A game is on, and its phones will lose the box too.")
LOOK_AT_THE_BOX = phrase("Look at the box's screen.")
DID_NOT_WORK = phrase("The last try did not work")
SHOW_ITS_CODE = phrase("Show guests its code")
ANYBODY_CAN_READ_IT = phrase("Anybody at the box can then read the Wi-Fi's password.")
CABLE = phrase("Network cable")
