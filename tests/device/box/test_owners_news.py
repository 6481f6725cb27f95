"""What the box tells an owner about their files is in the box's language, however faulty they are.

The language here is English in Cyrillic letters, so any Latin word has escaped translation.
"""

import errno
import gzip
import io
import json
import os
import re
from functools import cache
from string import ascii_letters
from typing import get_args

import pytest
from openpyxl import Workbook
from PIL import Image

from device.box.owner import health, packs
from device.engine.items import Who
from device.files.decks import limits as deck_limits
from device.files.packs import folder as pack_folder
from device.files.packs import limits as pack_limits
from device.files.settings import sections
from device.files.settings.reading import read_settings
from device.language import Large, Viewer, counted
from device.language.catalogue import Catalogue
from tests.device.files.decks.samples import scryfall
from tests.support.box import SimBox
from tools.translations import games_in_english_alone, uses

CYRILLIC = "абцдефгхижклмнопщрстувшчюз"
LETTERS = str.maketrans(ascii_letters, CYRILLIC + CYRILLIC.upper())

SETTINGS = """\
zz
[venue
name = "Zz "zz" zz"
word = zz
games = ["zz", "deal"]
evening_cap = 500
water_break = 7
owner_code = ["up"]
languages = 7
volume = 1
nme = 1
contrst = 1
zzzz = 1
seconds = 5
house_rules = 1
[zz]
[sound]
volume = 1
volume = 2
buzzer.zz = 1
[idle]
attract =
dim = "zz
sleep = "zz" zz
abandoned = zz"
[display]
address = 1
bus = "\\q"
flip = {zz
[matrix]
protocol = "adalight"
port = 1.5
[pins]
up = 2
down = 4
a = 4
[cards]
deck = "zz"
[tally]
score = -1
[deal]
activities = ["zz", " ", "\\u0007", zz zz]
categories = ["zzzzzzzzzzzz zzzzzzzzzzzz"]
tiles.safe = -1
tiles.zz = 1
[dungeon]
questions = ["zz"]
tiles.path = 1
"""
FAULTY_SETTINGS = {
    "many faults": SETTINGS,
    "other faults": "venue = 1\nvenue.name = Zz #1\nvenue.games = 1\ndeal.tiles = 1\n"
    "deal.activities = 1\ndungeon.tiles = {path = 26, portal = 0}\nvenue.language = 'zz'",
    "too many portals": "dungeon.tiles = {path = 16, portal = 10}",
    "mixes": "deal.tiles = {safe = 60, zz = 1}\nsound.address = {zz zz}\nidle.dim = {zz zz}",
    "capped": "[deal]\nhighest_limit = 3\nmax_shots = 5",
    "forbidden": "[deal]\nallow_unlimited = false\nmax_shots = 0",
    "rich text": "{\\rtf1}",
    "no text": "zz\0zz",
    "too big": "#" * 300_000,
    "too many": "zz\n" * 501,
    "too long": "zz = [" + "1," * 3000,
}
SHEET = "count,name,kind,attack,defence,mana,flying\n"
DECKS = {
    "good": "4 Forest\n3 Zzz",
    "collection": "6000 Forest",
    "twin": "Name: good\n4 Forest",
    "unknown": "1 Zza\n1 Zzb\n1 Forezt\n1 Zzd",
    "empty": "",
    "side": "Sideboard\n1 Forest",
    "prose": "zz zz",
    "zeros": "zz\0zz",
    "zip": b"PK\x03\x04",
    "pdf": "%PDF",
    "xz": b"\xfd7zXZ",
    "cut": gzip.compress(b"4 Forest")[:-9],
    "packed": b"\x1f\x8b" + b"z" * 30,
    "xml": "<zz/>",
    "tags": "<deck></zz>",
    "deep": "<deck>" * 30,
    "entity": '<!DOCTYPE z [<!ENTITY z "z">]><deck/>',
    "json": '{"zz": 1}',
    "brace": '{"zz": ',
    "line": "z" * 10_001,
    "lines": "\n" * 100_001 + "z",
    "long": "1 " + "z" * 201,
    "copies": "200000 Forest",
    "cards": "100000 Forest\n" * 11,
    "count": SHEET + "zz,Zz",
    "uncounted": SHEET + ",Zz",
    "nameless": SHEET + "1,,land",
    "numbers": "1,2\n",
    "uncountable": "id,name\n1,Zz",
    "quote": SHEET + '1,"Zz',
    "cells": "count,name\n1,Zz,zz",
    "kind": SHEET + "1,Zz,zz",
    "mana": SHEET + "1,Zz,land,,,zz",
    "flying": SHEET + "1,Zz,creature,1,1,,zz",
    "weak": SHEET + "1,Zz,creature",
    "strong": SHEET + "1,Zz,creature,zz,1",
}
ROWS = f"""\
kind,text,answer,wrong1,who,drinks,picture,title
activity,zz,zz
category,zz
rule,zz
question,zz,zz
card,zz,,,,1900-01-02,,zz
tile,zz,,,,,zz,zz
zz,zz
,zz
question,zz
question,zz,zz,zz
tile,zz,,,zz,,,zz
tile,zz,,,,50,,zz
rule,#REF!
rule,{"z" * 1001}
rule,zz,,,,,,,zz
tile,zz,,,,,../zz,zz
tile,zz,,,,,za.png,zz
tile,zz,,,,,zb.png,zz
tile,zz,,,,,zc.png,zz
tile,zz,,,,,zd.png,zz
rule,"zz
"""

TYPED_IN_SETTINGS = "true false none x3C x3D I2C SPI adalight up down left right treasure portal"
TYPED_IN_DECKS = (
    "Count Name mainBoard flying yes no land creature instant artifact Forest Oracle Cards "
    "AtomicCards scryfall com docs api bulk data mtgjson downloads all files cards xml "
    "plains island swamp mountain forest"
)
TYPED_IN_PACKS = (
    "kind text answer wrong1 who drinks activity activities category rule question tile card "
    "prompt questions tiles csv xlsx png REF de txt"
)


def pseudo(english):
    parts = re.split(r"(\{\w+\})", english)
    parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
    return json.dumps("".join(parts), ensure_ascii=False)


@cache
def po_file():
    """Only what an extractor finds is translated, as in a real language."""
    entries = {}
    for one, *many in (use.forms for use in uses(without_games=games_in_english_alone())):
        said = f"msgstr {pseudo(one)}"
        if many:
            said = f"msgid_plural {json.dumps(many[0], ensure_ascii=False)}\n"
            said += f"msgstr[0] {pseudo(one)}\nmsgstr[1] {pseudo(many[0])}"
        entries[one, *many] = f"msgid {json.dumps(one, ensure_ascii=False)}\n{said}"
    return "\n\n".join(entries.values())


def drop(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.fixture
def news(tmp_path, monkeypatch):
    """Starts the box, and returns every line of the pages that it shows the owner."""
    monkeypatch.setattr(health, "PROBLEMS_SHOWN", 100)
    monkeypatch.setattr(pack_folder, "REMARKS_SHOWN", 100)
    monkeypatch.setattr(packs, "MOST_NEWS", 100)
    drop(tmp_path / "languages", {"xx.po": po_file()})

    def start(**folders):
        settings = read_settings(tmp_path / "zz.toml")
        assert settings.library.complaints == []
        settings = settings._replace(venue=settings.venue._replace(language="xx"))
        box, lines = SimBox(tmp_path / "data", settings=settings, lit=False, **folders), []
        while box.screen == "message":
            lines += [line.text for line in box.written]
            box.press("a")
        box.close()
        assert re.search(f"[{CYRILLIC}]", " ".join(lines))
        return lines

    return start


def words_in(text):
    return set(re.findall(r"[a-z][a-z0-9_]*", text.lower()))


def english_in(lines, *allowed):
    """The owner's own text is made of z. A word too wide for the screen runs over two lines."""
    known = words_in(" ".join([*allowed, *map(os.strerror, (errno.ENOENT, errno.EISDIR))]))
    found = set()
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        whole = words_in(f"{before}{line} {line}{after}") & known
        halves = {
            word for word in words_in(line) if any(word in each for each in whole - words_in(line))
        }
        found |= {word for word in words_in(line) - known - halves if "zz" not in word}
    return found


def names_in_settings():
    for name in sections.names():
        yield name
        for option in sections.section(name).options:
            yield option.key
            yield from option.default if isinstance(option.default, dict) else ()


@pytest.mark.parametrize("fault", [*FAULTY_SETTINGS, "misnamed", "unreadable"])
@pytest.mark.sweep
def test_faulty_settings_are_told_in_the_boxs_language(news, tmp_path, fault):
    if fault == "unreadable":
        (tmp_path / "zz.toml").mkdir()
    else:
        name = "zz.toml.txt" if fault == "misnamed" else "zz.toml"
        drop(tmp_path, {name: FAULTY_SETTINGS.get(fault, "")})
    codes = " ".join(read_settings(tmp_path / "zz.toml").library.names)
    typed = "nme contrst toml txt sip shot point u0007 z"
    assert english_in(news(), TYPED_IN_SETTINGS, typed, codes, *names_in_settings()) == set()


def test_news_of_decks_is_told_in_the_boxs_language(news, tmp_path, monkeypatch):
    files = {f"zz{name}": content for name, content in DECKS.items()}
    files["zztwin"] = "Name: zzgood\n4 Forest"
    folder = drop(tmp_path / "decks", files | {"zz": scryfall()})
    (folder / "zzgone").symlink_to(tmp_path / "nowhere")
    lines = news(decks=folder)
    assert len(lines) > 4 * len(DECKS)

    (folder / "zzcollection").rename(folder / "zzrenamed")
    lines += news(decks=folder)
    for name in set(files) - {"zzcollection", "zzgood"}:
        (folder / name).unlink()
    for number, database in enumerate([scryfall()[:-9], scryfall()[:-1] + b", 1]", None]):
        drop(folder, {"zzgood": f"{number + 1} Zz", "zz": database or ""})
        lines += news(decks=folder)
    monkeypatch.setattr(deck_limits, "DECK_FILE", 10)
    lines += news(decks=drop(folder, {"zzbig": "4 Forest\n" * 2}))
    assert english_in(lines, TYPED_IN_DECKS, "Forezt") == set()


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def test_news_of_packs_is_told_in_the_boxs_language(news, tmp_path, monkeypatch):
    book = Workbook()
    book.active.title = "zza"
    book.active.append(["kind", "text"])
    book.active.append(["zz", "zz"])
    book.create_sheet("zzc").sheet_state = "hidden"
    book.create_sheet("zzb").append(["zz"])
    files = {
        "zz.csv": ROWS,
        "zzbook.xlsx": saved(book.save),
        "zzbroken.xlsx": b"PK\x03\x04",
        "zzkeys.csv": "question,A,B,C,D,E,answer,zz\nzz,zza,zzb,zzc,zzd,zze,0,zz\n"
        'zz,zza,zzb,,,,zz\nzz,zza,zzb,,,,"1,2"\nzz,zza,zzb,,,,0',
        "zzsums.csv": "zz,zz\nquestion,A,B,answer\nzz,2,1,1",
        "zzlists.csv": 'question,answer,wrong answers,language\nzz,zz,"zz,zz"\nzz,#####\nzz,zz,,zz',
        "zzcoded.csv": b"kind,text\nrule,zz\xa3",
        "zzother.csv": b"\x81\x90zz",
        "zzlocked": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        "zzhalf.csv": "question,zz",
        "zzwide questions.csv": "zz,zz,zz",
        "zzbare questions.txt": "zz\nzz",
        "zzuseless.csv": "kind,text\nzz,zz\nzz,zz",
        "zzpdf": "%PDF",
        "zzkindless": "zz",
        "zzempty": "",
        "zzlong": "z\n" * 60_000,
        "za.png": "zz",
        "zb.png": "z" * (pack_limits.PICTURE_FILE + 1),
        "zc.png": saved(lambda file: Image.new("1", (2000, 1)).save(file, "PNG")),
        "zd.png": "zz",
    }
    folder = drop(tmp_path / "packs", files)
    (folder / "zzgone").symlink_to(tmp_path / "nowhere")
    monkeypatch.setattr(pack_limits, "PICTURES", 3)
    lines = news(packs=folder)
    assert len(lines) > 3 * len(ROWS.splitlines())

    for limit in ("FILE", "TEXT_FILE", "UNPACKED", "CELLS", "CHARACTERS", "PACKS", "ITEMS_IN_ALL"):
        small = {"zz.csv": ROWS, "zzbook.xlsx": files["zzbook.xlsx"]}
        with monkeypatch.context() as patch:
            patch.setattr(pack_limits, limit, 1)
            folder = tmp_path / limit
            lines += news(packs=drop(folder, {f"zz{limit}{n}": small[n] for n in small}))
    assert english_in(lines, TYPED_IN_PACKS, "za zb zc zd", *get_args(Who)) == set()


@pytest.mark.parametrize(
    ("thousand", "written"),
    [("1.000", "1.234.567"), ("1 000", "1 234 567"), ("1000", "1234567"), ("mille", "1234567")],
)
def test_a_large_number_has_the_languages_separator_on_the_box_alone(thousand, written):
    sentence = counted("{count} yak", "{count} yaks")(count=Large(1_234_567))
    viewer = Viewer(language=Catalogue(f'msgid "1,000"\nmsgstr "{thousand}"'))
    assert (sentence, viewer.word(sentence)) == ("1,234,567 yaks", f"{written} yaks")
