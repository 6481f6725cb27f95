"""The limits of decks and card databases."""

import json

from device.files.decks.importing import import_deck
from device.files.decks.reading import read_deck
from tests.endurance.stated.limit import MB, Limit, file, files, padded, refusal_of

deck = refusal_of(lambda folder: read_deck(folder / "deck"))
database = refusal_of(lambda folder: import_deck(folder / "deck", folder / "cards"))


def collection(count):
    whole, rest = divmod(count, 100_000)
    return "count,name\n" + "".join(
        f"{n},Card {at}\n" for at, n in enumerate([100_000] * whole + [rest] * bool(rest))
    )


def names(letters):
    whole, rest = divmod(letters, 100)
    return "".join(f"1 C{n:099}\n" for n in range(whole)) + f"1 {'x' * rest}\n" * bool(rest)


def json_deck(values=0, size=0):
    head = '{"mainBoard": [{"name": "Forest"}], "more": [0' + ",0" * (values - 6)
    return (head + "]").ljust(size - 1) + "}"


def with_a_card_of(size):
    card = json.dumps({"name": "Ogre", "type_line": "Creature", "power": "2", "toughness": "2"})
    return {"deck": "4 Ogre", "cards": f"[{card[:-1].ljust(size - 1)}}}]"}


def nested(levels):
    inner = "<a>" * (levels - 1) + "</a>" * (levels - 1)
    return f'<deck><cards quantity="4" name="Forest"/>{inner}</deck>'


DECKS = [
    Limit("A deck's cards", MB, file("deck", collection), deck, "1,000,000 cards"),
    Limit(
        "A deck's count",
        100_000,
        file("deck", "count,name\n{},Forest".format),
        deck,
        "100,000 cards",
    ),
    Limit("A deck's card name", 200, file("deck", lambda n: "4 " + "a" * n), deck, "200 letters"),
    Limit("A deck's names", MB, file("deck", names), deck, "1,000,000 letters"),
    Limit("A deck's bytes", 5 * MB, file("deck", lambda n: padded("4 Forest\n", n)), deck, "5 MB"),
    Limit("A deck's lines", 30_000, file("deck", lambda n: "1 Forest\n" * n), deck, "30,000 lines"),
    Limit(
        "A deck's line",
        10_000,
        file("deck", lambda n: "4 Forest".ljust(n) + "\n1 Swamp"),
        deck,
        "10,000 letters",
    ),
    Limit("A JSON deck's bytes", 4 * MB, file("deck", lambda n: json_deck(size=n)), deck, "4 MB"),
    Limit(
        "A JSON deck's values",
        200_000,
        file("deck", lambda n: json_deck(n + 1)),
        deck,
        "200,000 values",
    ),
    Limit("An XML deck's levels", 20, file("deck", nested), deck, "20 levels"),
    Limit("A card in a database", 500_000, files(with_a_card_of), database, "0.5 MB", 2 * 2**16),
]
