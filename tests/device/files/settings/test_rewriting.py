"""The box writes a value into the owner's file, and spoils nothing else in it."""

import tomllib
from pathlib import Path

import pytest

from device.errors import Refused
from device.files.backups.secrets import settings_file
from device.files.settings.example import example
from device.files.settings.limits import CAP
from device.files.settings.model import BY_WORD, PUBLISHED_CODE
from device.files.settings.reading import settings_in
from device.files.settings.rewriting import rewritten, with_values
from device.language.library import OURS

FROZEN = Path(__file__).parents[3] / "frozen"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "[venue]\nevening_cap = 8\n"),
        ("[venue]\n## Ours\n# evening_cap = 40\n", "[venue]\n## Ours\nevening_cap = 8\n"),
        ("[venue]\nEvening Cap = 3 # by law\n\n", "[venue]\nevening_cap = 8  # by law\n\n"),
        ("[venue]\nevening_cap = 3 drinks\noops\n", "[venue]\nevening_cap = 8\noops\n"),
        ("venue.evening_cap = 3\n", "venue.evening_cap = 8\n"),
        (
            "[venue]\n[deal]\n# evening_cap = 1\n",
            "[venue]\nevening_cap = 8\n[deal]\n# evening_cap = 1\n",
        ),
        (
            "[venue]\nevening_cap = 3\nevening_cap = 4\n",
            "[venue]\nevening_cap = 8\n# evening_cap = 4\n",
        ),
        (
            'venue = { name = "Ox", evening_cap = 3 }\n',
            'venue.name = "Ox"\nvenue.evening_cap = 8\n',
        ),
    ],
)
def test_a_value_takes_the_place_of_its_line(before, after):
    assert with_values(before, {CAP: 8}) == after


def test_a_list_over_several_lines_is_replaced_whole():
    source = '[venue]\ngames = [\n  "deal",\n  "quiz",\n]\n## Next\nname = "Bar #1"\n'
    assert with_values(source, {"venue.games": ["ring"], "venue.name": 'A "B" #2 \\'}) == (
        '[venue]\ngames = ["ring"]\n## Next\nname = "A \\"B\\" #2 \\\\"\n'
    )


def test_the_example_stays_toml_and_the_usual_cap_is_its_line_switched_off():
    capped, _ = rewritten(example().encode(), {CAP: 8, "quiz.seconds": 30}, 1, OURS)
    assert tomllib.loads(capped.decode())["quiz"] == {"seconds": 30}
    usual, _ = rewritten(capped, {CAP: BY_WORD}, 2, OURS)
    assert CAP in settings_in(usual, OURS).left_at_default
    assert (usual.count(b"## Revision"), settings_in(usual, OURS).revision) == (1, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_from_notepad_keeps_its_letters_and_its_line_ends(encoding):
    data = '[venue]\r\nlanguage = "pl"\r\nname = "Żółw"\r\n'.encode(encoding)
    written, _ = rewritten(data, {CAP: 8}, 1, OURS)
    assert settings_in(written, OURS).venue.name == "Żółw"
    assert written.count(b"\r\n") == written.count(b"\n")


def test_one_language_on_offer_does_not_become_the_boxs_own():
    written, _ = rewritten(b"", {"venue.languages": ["de"]}, 1, OURS)
    assert settings_in(written, OURS).venue.language == "en"


def test_a_value_that_would_not_be_read_back_is_left_out_and_the_rest_go_in():
    assert rewritten(b"", {"venue.language": "xx", CAP: 8}, 1, OURS)[1] == [CAP]


@pytest.mark.parametrize("data", [b"{\\rtf1 name = Ox}", b"#" * 300_000], ids=["rtf", "large"])
def test_a_file_that_the_box_cannot_read_is_not_written_over(data):
    with pytest.raises(Refused, match="the settings file is"):
        rewritten(data, {CAP: 8}, 1, OURS)


@pytest.mark.parametrize(
    "data",
    [
        *(path.read_bytes() for path in sorted(FROZEN.glob("*/settings.toml"))),
        b'hardware.preset = "waveshare-oled-hat"\npins.menu = none\ndisplay.address = 0x3D',
        b'[venue]\nword = shot\nevening_cap = 40\nlanguage = en\nlanguages = ["de"]',
        b'[dungeon]\nquestions = ["Who? | \\"Me\\" #1"]\n[tally]\nscore = 20',
    ],
    ids=lambda data: str(len(data)),
)
def test_a_file_that_is_made_for_a_download_says_the_same_but_for_the_code(data):
    own = settings_in(data, OURS)
    made = settings_in(settings_file(own), OURS)
    venue = own.venue._replace(owner_code=made.venue.owner_code).with_cap_in_force()
    assert (made.problems, made.venue.owner_code) == ((), PUBLISHED_CODE)
    assert (made.hardware, made.venue.with_cap_in_force()) == (own.hardware, venue)
    assert (made.idle, made.games) == (own.idle, own.games)
