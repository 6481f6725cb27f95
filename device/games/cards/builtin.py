"""The deck that comes with the box."""

from typing import Any

from device.language import phrase

_CARDS = (
    (5, phrase("Plains"), "land:plains"),
    (5, phrase("Island"), "land:island"),
    (5, phrase("Swamp"), "land:swamp"),
    (5, phrase("Mountain"), "land:mountain"),
    (5, phrase("Forest"), "land:forest"),
    (2, phrase("Crumb Rat"), "creature:1/1"),
    (2, phrase("Candle Moth"), "creature:1/2:flying"),
    (2, phrase("Keg Snail"), "creature:1/3"),
    (2, phrase("Cork Imp"), "creature:2/1:flying"),
    (3, phrase("Tipsy Goblin"), "creature:2/2"),
    (2, phrase("Rafter Owl"), "creature:2/2:flying"),
    (2, phrase("Mop Golem"), "creature:2/3"),
    (1, phrase("Pickle Troll"), "creature:2/4"),
    (2, phrase("Pantry Wolf"), "creature:3/2"),
    (2, phrase("Bone Barkeep"), "creature:3/3"),
    (1, phrase("Ogre Bouncer"), "creature:3/4"),
    (1, phrase("Chimney Drake"), "creature:4/2:flying"),
    (1, phrase("Old Landlord"), "creature:4/4"),
    (2, phrase("Hot Pepper"), "instant:+2/+0"),
    (2, phrase("Duck and Roll"), "instant:+0/+2"),
    (2, phrase("Rowdy Chorus"), "instant:+1/+1"),
    (1, phrase("Last Orders"), "instant:+2/+2"),
    (1, phrase("Soup Ladle"), "artifact:+1/+0"),
    (1, phrase("Barrel Lid"), "artifact:+0/+2"),
    (1, phrase("Bar Stool"), "artifact:+1/+1"),
    (1, phrase("Roasting Spit"), "artifact:+2/+0"),
    (1, phrase("Iron Tankard"), "artifact:+2/+1"),
)

BUILTIN: list[dict[str, Any]] = [
    {"count": count, "name": name, "card": card} for count, name, card in _CARDS
]
