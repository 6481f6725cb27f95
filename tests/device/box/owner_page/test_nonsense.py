"""Whatever comes from a browser that was let in, each request ends in a sentence and not a bug."""

import json
import random

import pytest

from device.box.owner_page import text
from device.box.owner_page.section import find_sections
from tests.support.nights import put_the_example
from tests.support.nonsense import ODD_TEXTS, odd_value, spoilt
from tests.support.owners_files import CARDS, OWN_DECK
from tests.support.owners_page import pieces_in

STEPS = 120
FILES = {"packs/Cards.csv": CARDS, "packs/caf\udce9.csv": CARDS, "decks/Own.csv": OWN_DECK}


def any_message(owner, section, ticket, rng):
    """For something that is on the page, with odd words where words go."""
    odd, page = rng.choice(ODD_TEXTS), owner.page
    if "ask" in page:
        return {"answer": rng.randrange(2), "ticket": page["ask"]["ticket"]}
    pieces = [piece for _, piece in pieces_in(page["pieces"]) if piece.keys() & {"id", "place"}]
    if not pieces or rng.random() < 0.1:
        return rng.choice([{"go": [section]}, {"more": ticket - 1}, {"cancel": ticket - 1}])
    match rng.choice(pieces):
        case {"place": place}:
            return {"go": rng.choice([place, place, [*place, odd], [*place[:-1], odd]])}
        case {"kind": "upload", "id": id}:
            name = odd + rng.choice(["", ".csv", ".png", ".po", ".zip"])
            return {"upload": id, "ticket": ticket, "name": name, "size": rng.randrange(2)}
        case {"kind": kind, "id": id}:
            tap = {"tap": rng.randrange(4), "text": odd}
            value = {"field": odd, "select": rng.randrange(3), "switch": True, "game": tap}
            return {"do": id, "ticket": ticket, "value": value.get(kind, odd_value(rng))}


@pytest.mark.parametrize("section", find_sections())
def test_nonsense_in_any_section_causes_no_bug(bars, capsys, section, seed=0):
    bar, rng = bars(files=FILES), random.Random(f"{section} {seed}")
    put_the_example(bar.home.folder / "packs")
    owner = bar.restart().open(section)
    phone = owner.party.phone("Ada")
    for ticket in range(STEPS):
        message = any_message(owner, section, ticket, rng)
        owner.send(spoilt(message, rng) if rng.random() < 0.3 else message)
        if owner.client and "upload" in message:
            owner.send(b"x")
        if not owner.client:
            owner.connect(time=odd_value(rng), zone=odd_value(rng))
        assert text.WENT_WRONG not in (owner.fault, *owner.text.splitlines()), message
    assert json.dumps(owner.messages, ensure_ascii=False).encode()
    assert "bug" not in capsys.readouterr().err
    assert not any("close" in message for message in phone.messages)
