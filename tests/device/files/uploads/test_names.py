"""An upload's name is never a path, and is one that every memory card can hold."""

import re
import unicodedata
from pathlib import PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.errors import Refused
from device.files.backups.layout import is_plain
from device.files.owners_folders import is_clutter
from device.files.uploads.names import folded, numbered, safe_name


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("Friday quiz.xlsx", "Friday quiz.xlsx"),
        ("居酒屋.csv", "居酒屋.csv"),
        ("../../settings.csv", "settings.csv"),
        ("/etc/quiz.csv", "quiz.csv"),
        ("C:\\fakepath\\quiz.csv", "quiz.csv"),
        ("C:quiz.csv", "C_quiz.csv"),
        ('Who? <"me"> *|.csv', "Who_ __me__ __.csv"),
        (".hidden.csv", "hidden.csv"),
        ("quiz.csv. .", "quiz.csv"),
        ("quiz .csv", "quiz.csv"),
        ("nul.csv", "_nul.csv"),
        ("COM1 .tar.csv", "_COM1 .tar.csv"),
        ("console.csv", "console.csv"),
        ("FRIDAY~1.CSV", "FRIDAY-1.CSV"),
        ("cafe\u0301.png", "caf\u00e9.png"),
        ("a\u202egnp.\0\n.csv", "agnp.csv"),
        ("é" * 300 + ".csv.txt", "é" * 60 + ".csv.txt"),
    ],
)
def test_a_name_is_made_plain(given, name):
    assert safe_name(given) == name


@pytest.mark.parametrize(
    "given", ["", "..", "packs/", ". .", ".csv", "README.TXT", "._a.csv", "~$a.xlsx", "Thumbs.db"]
)
def test_a_name_that_the_box_would_pass_over_is_refused(given):
    with pytest.raises(Refused):
        safe_name(given)


BITS = st.sampled_from([*"./\\ :~$1\0\u0301\u200b", "..", "aux", ".csv", "readme.txt", "é" * 99])


@settings(derandomize=True, max_examples=400, database=None)
@given(st.lists(BITS | st.characters(), max_size=8).map("".join))
def test_any_name_is_refused_or_is_one_visible_file_on_fat(given):
    try:
        name = safe_name(given)
    except Refused:
        return
    assert is_plain(name) and not is_clutter(name) and len(name.encode()) < 200
    assert not re.search(r'[<>:"|?*]|[. ]$|~\d', name)
    assert not PureWindowsPath(name).is_reserved()
    assert unicodedata.is_normalized("NFC", name)


def test_names_that_are_one_file_on_some_disk_are_folded_alike():
    assert folded("Cafe\u0301.CSV") == folded("CAFÉ.csv") != folded("cafe.csv")
    assert folded("kırmızı.png") == folded("KIRMIZI.PNG")


def test_a_number_goes_before_the_whole_ending():
    assert next(numbered("quiz.csv.txt")) == "quiz 2.csv.txt"
