"""The section `[network]`."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.cli.main import main
from device.files.settings.countries import countries
from device.files.settings.example import example
from device.files.settings.limits import MODE, NETWORK_NAME
from device.files.settings.model import Network
from device.files.settings.reading import settings_in
from device.files.settings.rewriting import rewritten
from device.language.library import OURS
from tests.device.files.settings.mistyped import GOOD, MISTYPED, SECRET, VENUE


def network(lines):
    return settings_in(f"[network]\n{lines}\n".encode(), OURS)


def test_the_network_is_off_unless_the_file_says_otherwise():
    assert settings_in(example().encode(), OURS).network == Network("off", "", "", "", False)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('" Joe’s  “Bar” #1; "', " Joe’s  “Bar” #1; "),
        ('"a\\\\b \\"c\\" 👩‍🎤"  # ours', 'a\\b "c" 👩‍🎤'),
        ("'C:\\bar\\new'", "C:\\bar\\new"),
        ('"Cafe\u0301\u200b Guests"', "Cafe\u0301\u200b Guests"),
        ("“Crown Guests”", "Crown Guests"),
        ("Joe's  Guests  # ours", "Joe's  Guests"),
        *((n, n) for n in ("12345678", "00123456", "1_000_000", "0xDEADBEEF", "+4412345678")),
        *((n, n) for n in ("3.14159260", "2024-01-31", "12e345678")),
    ],
)
def test_a_name_and_a_password_are_kept_exactly(typed, meant):
    found = network(f"name = {typed}\npassword = {typed}")
    assert (found.network.name, found.network.password, found.problems) == (meant, meant, ())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(" \"'“”‘’#;\\=[]{},é🍺\u200b\ufeffa1", min_size=1, max_size=8))
def test_any_name_comes_back_from_the_file_as_the_box_wrote_it(name):
    data, _ = rewritten(GOOD.encode(), {NETWORK_NAME: name}, 1, OURS)
    assert settings_in(data, OURS).network[1:3] == (name, SECRET)


@pytest.mark.parametrize(
    ("line", "is_good"),
    [
        (f'name = "{"é" * 16}"', True),
        (f'name = "{"é" * 16}s"', False),
        ('name = "a\\tb"', False),
        ("name = Bar#1", False),
        ("password = 1234567", False),
        ("password = 12345678#9", False),
        (f'password = "{"z" * 63}"', True),
        (f'password = "{"z" * 64}"', False),
        (f'password = "{"aF09" * 16}"', True),
        ('password = ""', True),
        ('mode = "hotpot"', False),
        ('nmae = "Ox"', False),
    ],
)
def test_what_no_wifi_takes_is_named_and_switches_the_network_off(line, is_good):
    found = network(line)
    assert [problem.line for problem in found.problems] == ([] if is_good else [2])
    assert found.doubts == ({} if is_good else {MODE: "off"})


@pytest.mark.parametrize(
    ("typed", "code"), [('"uk"', "GB"), ("de", "DE"), ("no", "NO"), ("XX", "")]
)
def test_a_country_is_two_letters_in_any_case(typed, code):
    found = network(f"country = {typed}")
    assert (found.network.country, bool(found.problems)) == (code, not code)


def test_the_countries_are_in_the_order_of_their_names():
    names = list(countries().values())
    assert countries()["GB"] == "United Kingdom"
    assert names.index("Réunion") < names.index("Romania") < names.index("Zimbabwe")


@pytest.mark.parametrize(
    ("lines", "count"), [("mode = hotspot", 1), ("mode = venue\nname = Ox", 1), ("mode = venue", 0)]
)
def test_only_the_cable_needs_no_country(lines, count):
    assert ["until country is set" in str(p) for p in network(lines).problems] == [True] * count


@pytest.mark.parametrize("source", MISTYPED)
def test_a_mistyped_password_is_never_quoted_and_opens_nothing(source):
    found = settings_in(source.encode(), OURS)
    assert found.problems
    assert SECRET not in repr(found) + " ".join(map(str, found.problems))
    assert found.doubts[MODE] == "off"


def test_a_mistyped_key_is_still_named():
    (problem,) = settings_in(f'{VENUE}pasword = "{SECRET}"'.encode(), OURS).problems
    assert str(problem) == "line 5: network.pasword is unknown: the nearest is password"


@pytest.mark.parametrize(
    "lines",
    [
        "[venue]\nPass the box to the left",
        "[sound]\nvolume = 9",
        "[quiz]\npasses = 999",
        '[deal]\nactivities = ["Guess what the password is", true]',
        "show_password = maybe",
    ],
)
def test_another_mistake_leaves_the_network_on(lines):
    found = settings_in(f"{GOOD}{lines}\n".encode(), OURS)
    assert found.problems
    assert MODE not in found.doubts


def test_the_check_says_only_that_there_is_a_password(tmp_path, capfd):
    (tmp_path / "s.toml").write_text(GOOD)
    assert main(["config", "check", str(tmp_path / "s.toml")]) == 0
    assert json.loads(capfd.readouterr().out)["network"] == {
        "mode": "venue",
        "name": "Crown Guests",
        "password": "(hidden)",
        "country": "GB",
        "show_password": False,
    }
