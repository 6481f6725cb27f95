"""The topics that a table can pick, and which of them each of the quiz's own questions is in."""

from device.language import phrase

TOPICS = {
    "nature": phrase("Animals and plants"),
    "places": phrase("Around the world"),
    "science": phrase("Science and space"),
    "history": phrase("History and myths"),
    "arts": phrase("Books, art and music"),
    "food": phrase("Food and the body"),
    "games": phrase("Sport and puzzles"),
}

_PLACES = {
    "nature": [*range(33)],
    "places": [*range(33, 82), 274, 277],
    "science": [*range(82, 127), 276],
    "history": [*range(160, 189), 268, 271, 272],
    "arts": [*range(189, 234)],
    "food": [*range(127, 140), *range(251, 268), 273],
    "games": [*range(140, 160), *range(234, 251), 269, 270, 275],
}
"""In `QUESTIONS`, which cannot be sorted by topic: a saved match knows an entry by its place."""
_TOPIC_AT = {place: topic for topic, places in _PLACES.items() for place in places}


def topic_of(number: int) -> str:
    """The key in `TOPICS` of `QUESTIONS[number]`."""
    return _TOPIC_AT[number]
