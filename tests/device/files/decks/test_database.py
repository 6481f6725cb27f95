import gzip
import io
import json

import pytest

from device.errors import Refused
from device.files import streams
from device.files.decks import limits
from device.files.decks.database import is_database, known_cards
from device.files.streams import RECORD
from tests.device.files.decks.samples import DATABASES, DECKS, POOL, card, scryfall, scryfall_lines

PLAIN = {name: data for name, data in DATABASES.items() if name != "scryfall-lines"}


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9, 0.999])
@pytest.mark.parametrize("name", DATABASES)
def test_a_cut_off_database_is_refused_even_after_every_card_was_found(imported, name, share):
    with pytest.raises(Refused, match="cards: the file is cut off"):
        imported("4 Bog Hound", DATABASES[name][: int(len(DATABASES[name]) * share)])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", PLAIN)
def test_a_re_saved_database_gives_the_same_deck(imported, name, encoding):
    saved = ("\n" + PLAIN[name].decode()).replace("\n", "\r\n").encode(encoding)
    assert imported(DECKS["mtgo.txt"], saved) == imported(DECKS["mtgo.txt"])


@pytest.mark.parametrize(
    "database",
    [
        *(gzip.compress(plain, mtime=0) for plain in PLAIN.values()),
        gzip.decompress(scryfall_lines()),
    ],
    ids=[*PLAIN, "unpacked lines"],
)
def test_any_database_may_be_packed_or_not(imported, database):
    assert imported(DECKS["mtgo.txt"], database) == imported(DECKS["mtgo.txt"])


@pytest.mark.parametrize("chunk", [1, 2, 3, 7, 64])
def test_it_does_not_matter_where_a_chunk_ends(monkeypatch, chunk):
    monkeypatch.setattr(streams, "_CHUNK", chunk)
    values = [12345.5e-3, -7, "é🃏\\", True, None, {"a": [False, "}"]}, *POOL]
    stream = streams.JsonStream(io.StringIO(json.dumps(values, indent=1)))
    assert list(stream.items()) == values


def test_a_database_is_read_as_it_is_needed():
    stream = io.BytesIO(scryfall([card("Rat", "Creature", "x" * 1000)] * 2000))
    cards = known_cards(stream)
    assert next(cards)[0] == "Rat"
    assert stream.tell() < len(stream.getvalue()) / 10


@pytest.mark.parametrize("name", DECKS)
def test_no_deck_is_taken_for_a_database(name):
    assert not is_database(io.BytesIO(DECKS[name].encode()))


@pytest.mark.parametrize(
    ("database", "message"),
    [
        *((text, "not a card database") for text in ("", "[]", "[1]", '[{"name": "Bo"}]', "<a/>")),
        (DECKS["mtgjson.json"], "not a card database"),
        ('{"data": {"TST": {"cards": []}}}', "not a card database. Download .*AtomicCards"),
        (scryfall()[:-1] + b", 7]", "entry 11 is not a card"),
        (scryfall().replace(b'"token"', b"token"), "line 8: the file is damaged"),
        (scryfall_lines()[:-8] + bytes(8), "file is damaged"),
        ('[{"name": "' + "a" * 2 * RECORD, "over the limit of 0.5 MB"),
        ("[" + " " * 2 * RECORD, "over the limit of 0.5 MB"),
        ("<cockatrice_carddatabase>" + "a" * 2 * RECORD, "over the limit of 0.5 MB"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><cockatrice_carddatabase/>', "line 1: the file is damaged"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_database_is_refused_with_its_name_and_the_cause(imported, database, message):
    with pytest.raises(Refused, match=f"cards: .*{message}"):
        imported("4 Bog Hound", database)


@pytest.mark.parametrize("database", [scryfall, scryfall_lines])
def test_a_database_over_the_limit_is_refused_packed_or_not(imported, monkeypatch, database):
    monkeypatch.setattr(limits, "DATABASE", 100_000)
    with pytest.raises(Refused, match=r"over the limit of .* unpacked"):
        imported("4 Bog Hound", database(POOL * 100))
