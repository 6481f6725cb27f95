"""Bounds on what is read, each far above real use. docs/owner/decks.md lists them."""

MB = 1_000_000

DECK = 5_000
"""Cards. A longer list is a collection, and a deck is drawn from it."""
CARDS = 1_000_000
"""In a collection."""
COPIES = 100_000
"""In one count."""
CARD_NAME = 200
DECK_NAME = 40
LINE = 10_000
LINES = 30_000
DECK_FILE = 5 * MB
"""Unpacked. A shop's export takes about 150 bytes for each card of a collection."""
DOCUMENT = 4 * MB
"""A deck in XML or JSON, which takes far more memory than its size."""
VALUES = 200_000
"""In a deck in JSON."""
LETTERS = 1_000_000
"""In all the names of one list."""
AT_ONCE = 1_500_000
"""What the decks that are imported at one start may weigh, as `Decklist.weight` counts it."""

DATABASE = 4_000 * MB
"""Unpacked."""
