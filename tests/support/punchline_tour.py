"""The gallery's tour of what the box shows of Punchline while phones write the longest lines."""

from device.games.punchline.steps import LONGEST_LINE
from tests.support.party import Party

LINES = [
    "Whatever Mummy would have wanted, wombats were not welcome!!",
    "My grandmother, on a motorbike, somewhere east of Wollongong",
    "WHO ON EARTH PUT MARMALADE ON MY WOOLLY MAMMOTH ONCE MORE???",
    "Дуже сердита гуска, яка щойно дізналася про ваші нові плани!",
    "昨日の夜、冷蔵庫の奥で見つけた謎のタッパーが静かに動き出して、こちらを見ながら丁寧にお辞儀をしてから去っていったんですよ",
    "Two. Tiny. Goats. Both furious. Neither of them is paying up",
    "Eine außergewöhnlich schlecht gelaunte Möwe mit Führerschein",
    "A llama who knows far too much about all of our tax returns🦙",
]
assert {len(line) for line in LINES} == {LONGEST_LINE}


def tour_punchline(album, names):
    for with_phones in (8, 6, 2):
        box = album.box()
        party = Party(box)
        phones = [party.phone(name) for name in names]
        phones[0].tap("Punchline", "Start")
        for phone in phones[with_phones:]:
            phone.drop()
        _play(box, phones[:with_phones])
        box.close()


def _play(box, phones):
    """After a round in which all pass, and one in which all agree, the first two share the lead."""
    while box.read_on().screen != "over":
        turn, asked = box.match.state.turns, box.screen
        if asked == "best":
            box.press(*["down"] * 9, "up", "a")
        elif asked == "aloud" or not any(phone.choices for phone in phones):
            box.press("a")
        else:
            box.wait(1 if asked == "theme" else 25)
            for n, phone in enumerate(phones):
                _answer(box, phone, n, turn, asked)
        if box.screen == "shield":
            box.press("a", *["down"] * 8, "a")


def _answer(box, phone, n, turn, asked):
    if asked == "write" and turn:
        phone.type(LINES[n if turn > 1 else 0])
    elif phone.page["kind"] == "asked":
        at = 0 if asked != "vote" else _vote_of(n, phone, turn)
        phone.send(phone.message_for(phone.choices[at]))


def _vote_of(n, phone, turn):
    labels = [choice["label"] for choice in phone.choices]
    wanted = LINES[1 - n % 2]
    return -1 if turn == 2 else next((at for at, x in enumerate(labels) if wanted in x), -1)
