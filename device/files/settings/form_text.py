"""The box's own settings as the owner's page labels and explains them."""

from device.language import phrase

YOUR_BAR = phrase("Your bar")
NAME = phrase("The bar's name")
NAME_NOTE = phrase("It shows on the box, the phones and the TV. Up to 40 characters.")
LANGUAGE = phrase("Language")
LANGUAGE_NOTE = phrase("Of the box and of this page. Each phone keeps its own.")
LANGUAGES = phrase("Tables' languages")
LANGUAGES_NOTE = phrase("Switch on two or more, and each new table picks its own.")
GAMES = phrase("Games on offer")
GAMES_NOTE = phrase("A game that is under way is played to its end.")
WORD = phrase("Count in")
WORD_NOTE = phrase("What the games hand out. With points, nobody is told to drink.")
WORDS = {"sip": phrase("sips"), "shot": phrase("shots"), "point": phrase("points")}
CAP = phrase("Evening cap")
CAP_NOTE = phrase(
    "The most sips or shots for one person in an evening. After that they get water."
    " It is a backstop, and no advice on health."
)
OFF = {0: phrase("off")}
WATER = phrase("Water breaks")
WATER_NOTE = phrase("The box suggests water after each game.")

SOUND = phrase("Sound")
VOLUME = phrase("Volume")
VOLUME_NOTE = phrase("3 is the loudest.")
VOLUMES = {**OFF, 1: "1", 2: "2", 3: "3"}
SCREEN = phrase("Screen")
LIGHTS = phrase("Lights")
BRIGHTNESS = phrase("Brightness")
CONTRAST_NOTE = phrase("From 0 to 255. The usual is 200, which the box's menu calls 100%.")
BRIGHTNESS_NOTE = phrase("In percent, from 10 to 400. The usual is 100.")

IDLE = phrase("When nobody is playing")
ATTRACT = phrase("Light show after")
ATTRACT_NOTE = phrase("Seconds since the last press. It never interrupts a game.")
DIM = phrase("Dim after")
DIM_NOTE = phrase("Seconds since the last press. Bots wait while the box is dim.")
SLEEP = phrase("Go dark after")
SLEEP_NOTE = phrase("Seconds since the last press. Any button wakes the box.")
ABANDONED = phrase("New table after")
ABANDONED_NOTE = phrase("Seconds since the last press. The box then asks who is playing.")
