"""Whole files: as editors save them, missing, damaged or too big."""

import codecs
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.files.settings.example import example
from device.files.settings.model import Idle, Settings, Venue
from device.files.settings.reading import MAX_KILOBYTES, read_settings
from device.files.settings.syntax import MAX_SETTINGS
from hal.config import DisplayConfig, HardwareConfig, MatrixConfig, Pins, SoundConfig

CLEAN = """\
[venue]  # who we are
name = "Zoë's Café #1"
games = ["deal", "dungeon"]
water_break = false
[pins]
up = 4
[display]
address = 0x3D
flip = true
[matrix]
rotation = 90
[sound]
buzzer = 'active'
[idle]
dim = 60
[deal]
categories = [
    "Ales",  # local ones
    "Pies",
]
"""
MEANT = Settings(
    HardwareConfig(
        Pins(up=4),
        DisplayConfig(address=0x3D, flip=True),
        MatrixConfig(rotation=90),
        SoundConfig(buzzer="active"),
    ),
    Venue(name="Zoë's Café #1", games=("deal", "dungeon"), water_break=False),
    Idle(dim=60),
    {"deal": {"categories": ["Ales", "Pies"]}},
)
SAVED = {
    "clean": CLEAN,
    "BOM and CRLF": codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r"),
    "line separators": CLEAN.replace("\n", "\u2028"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows-1252 with curly quotes": re.sub('"(.*?)"', r"“\1”", CLEAN).encode("cp1252"),
    "curly single quotes": CLEAN.replace("'active'", "‘active’"),
    "only closing quotes curled": re.sub('"(.*?)"', r'"\1”', CLEAN),
    "only opening quotes curled": re.sub('"(.*?)"', r'“\1"', CLEAN),
    "German quotes": re.sub('"(.*?)"', r"„\1“", CLEAN),
    "French quotes": re.sub('"(.*?)"', "«\xa0\\1\xa0»", CLEAN).replace("\xa0deal\xa0", "Deal"),
    "capital keys": re.sub(r"(?m)^\[?\w+", lambda key: key[0].upper(), CLEAN),
    "capital flags": CLEAN.replace("true", "True").replace("false", "FALSE"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "zero-width spaces": CLEAN.replace("\n", "\u200b\n\u200b"),
    "indented": CLEAN.replace("\n", " \n\t "),
    "in a code fence": f"```toml\n{CLEAN}```\n",
    "no last line break": CLEAN.rstrip(),
    "padded with zeros": CLEAN + "\0" * 100,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_from_any_editor_reads_like_a_clean_one(read, how):
    assert read(SAVED[how]) == MEANT


def test_a_box_with_no_file_or_no_folder_has_the_defaults_and_no_complaint(tmp_path):
    assert read_settings(tmp_path / "boot" / "settings.toml") == Settings()


def test_a_file_that_cannot_be_opened_is_reported(tmp_path):
    [problem] = read_settings(tmp_path).problems
    assert str(problem) == "the file cannot be read (Is a directory)"


@pytest.mark.parametrize("name", ["settings.toml.txt", "settings.toml.rtf", "settings.rtf"])
def test_a_copy_that_an_editor_renamed_is_always_pointed_out(read, tmp_path, name):
    (tmp_path / name).write_text(CLEAN, "utf-8")
    assert read("[venue]\n").problems[0].brief.startswith(f"{name} is not read")
    assert read(CLEAN).problems[0].brief.startswith(f"{name} is not read")
    assert read(CLEAN)._replace(problems=()) == MEANT


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("{\\rtf1\\ansi\n[sound]\\\nvolume = 1}", "rich text (RTF): save it as plain text"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00word/document.xml", "not plain text"),
        ("[sound]\nvolume = 1\n" + "#" * MAX_KILOBYTES * 1024, "over 256 KB"),
        ("[sound]\nvolume = 1\n" + "x = 1\n" * MAX_SETTINGS, "over 500 settings"),
    ],
    ids=["RTF", "Word", "size", "settings"],
)
def test_a_file_of_the_wrong_kind_or_size_gets_one_message_and_sets_nothing(read, contents, cause):
    found = read(contents)
    [problem] = found.problems
    assert cause in problem.brief
    assert found._replace(problems=()) == Settings()


def test_any_bytes_give_settings_and_faults_of_bounded_length(read):
    pieces = [*"[]{}=.,#\"'“”‘’\\\n\n ", "venue", "name", "deal", "tiles", "pins", "up", "5", "0x"]
    pieces += ["\n[deal]\ncategories = [", "\nalts = ", "9" * 5000, "off"]
    pieces += ["f" * 5000, '"""', "\n[deal.tiles]\n", "\nsafe = ", "\n[venue]\ngames = ", "nan"]

    @settings(derandomize=True, max_examples=300, deadline=None, database=None)
    @given(st.binary(max_size=40) | st.lists(st.sampled_from(pieces), max_size=30).map("".join))
    def check(contents):
        for problem in read(contents).problems:
            assert 0 < len(problem.brief) <= 300
            assert str(problem).isprintable()

    check()


@pytest.mark.parametrize(("language", "name"), [("uk", "Корона"), ("pl", "Żubr i Łoś")])
def test_a_file_in_a_windows_code_page_is_read_in_that_of_its_language(read, language, name):
    source = f'[venue]\nname = "{name}"\nlanguage = "{language}"'
    assert read(source.encode("cp1251" if language == "uk" else "cp1250")).venue.name == name


def test_a_long_message_is_told_whole(read):
    [problem] = read("{\\rtf1}").problems
    assert problem.brief.endswith("choose Format, then Make Plain Text")


def imported_by_reading(tmp_path, text):
    (tmp_path / "settings.toml").write_text(text, "utf-8")
    script = (
        "import pathlib, sys; from device.files.settings.reading import read_settings;"
        "assert not read_settings(pathlib.Path(sys.argv[1])).problems; print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "settings.toml"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    heavy = re.compile(r"tomllib|difflib|charset_normalizer|device\.games\.\w+")
    return {name for name in loaded if heavy.fullmatch(name)}


def test_the_untouched_example_imports_no_game_and_no_parser(tmp_path):
    assert imported_by_reading(tmp_path, example()) == set()


def test_only_a_game_whose_key_is_set_is_imported(tmp_path):
    edited = example().replace("# alts = 1", "alts = 2")
    assert imported_by_reading(tmp_path, edited) == {"tomllib", "device.games.deal"}
