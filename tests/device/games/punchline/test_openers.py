"""The lines that everybody finishes, in every language."""

import re
from collections import Counter

import pytest

from device.box.drawing.layout import pages
from device.engine.answers import fold
from device.games.punchline.openers import OPENERS
from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from device.session.view import Words

DRINKING = re.compile(
    r"\b(dr[iau]nk\w*|sips?|beers?|wines?|shots?|bars?|pubs?|bottles?|alcohol|tipsy|hangover)\b",
    re.IGNORECASE,
)


@pytest.fixture(params=SHIPPED)
def openers(request):
    return list(map(Viewer(language=OURS.catalogue(request.param)).word, OPENERS))


def test_there_are_at_least_130_openers():
    assert len(OPENERS) >= 130


def test_no_opener_mentions_drinking():
    assert list(filter(DRINKING.search, OPENERS)) == []


def test_no_opener_comes_twice(openers):
    assert [opener for opener, times in Counter(map(fold, openers)).items() if times > 1] == []


def test_every_opener_is_left_open(openers):
    assert [opener for opener in openers if not opener.endswith("...")] == []


def test_an_opener_fits_one_page_with_a_picture_and_a_line_of_text(openers):
    shown = [Words(opener, "12 / 12", "common/question") for opener in openers]
    assert [words.headline for words in shown if len(pages(words)) > 1] == []
