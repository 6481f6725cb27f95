"""What a phone's sign-in window says on the box's own Wi-Fi. Nobody is to play in that window."""

from device.language import phrase

WORDS = {
    "on_the_wifi": phrase("You are on the box's Wi-Fi"),
    "no_internet": phrase("It has no internet. If your phone asks, stay connected."),
    "next_code": phrase(
        "Close this window. Then scan the box's second code, or open {address} in your browser."
    ),
    "mobile_data": phrase("If the page will not load, switch off mobile data."),
    "stay": phrase("Stay connected"),
    "close_now": phrase("You can close this window now."),
}
