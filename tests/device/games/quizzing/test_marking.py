"""Marking what people type."""

from fractions import Fraction

import pytest

from device.games.quizzing.marking import closest, is_right, number_in


@pytest.mark.parametrize(
    "typed",
    ["1000", "1,000", "1.000", "1 000", "1\u202f000", "1'000", "1’000", "１０００", "１，０００",
     "١٠٠٠", " 1000 ", "1000.", "+1000", "~1000", "1000?", "€1.000,00", "1,000.0", "01000"],
)  # fmt: skip
def test_a_thousand_may_be_written_as_in_any_country(typed):
    assert number_in(typed) == 1000


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("0", "0"), ("2,5", "2.5"), ("2.5", "2.5"), (".5", "0.5"), ("0.125", "0.125"), ("−40", "-40"),
     ("-1.234,5", "-1234.5"), ("5,25,600", "525600"), ("1.000.000", "1000000"), ("70 %", "70"),
     ("1234.567", "1234.567")],
)  # fmt: skip
def test_signs_and_decimals_are_read_as_they_were_meant(typed, meant):
    assert number_in(typed) == Fraction(meant)


def test_three_figures_after_a_point_are_decimals_only_if_the_answer_has_some():
    assert (number_in("3.142"), number_in("3,142", True)) == (3142, Fraction("3.142"))
    assert number_in("1.000.000", True) == number_in("1 000 000", True) == 10**6


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "-",
        ".",
        "ten",
        "2 million",
        "5k",
        "3万",
        "10²",
        "½",
        "1e3",
        "1-2",
        "1 2",
        "1,2,3",
        "nan",
    ],
)
def test_what_could_be_misread_is_no_number(typed):
    assert number_in(typed) is None


def test_all_who_are_equally_near_are_closest():
    guesses = {"low": Fraction(8), "high": Fraction(12), "far": Fraction(13)}
    assert (closest(guesses, Fraction(10)), closest({}, Fraction(10))) == (["low", "high"], [])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("sao  paulo", "São Paulo"), ("NEWYORK!", "New York"), ("lodz", "Łódź"), ("strasse", "Straße"),
     ("st johns", "St. John’s"), ("jay z", "Jay-Z"), ("1,000", "1000"), ("ﾊﾟﾝ", "パン")],
)  # fmt: skip
def test_case_accents_and_spacing_do_not_make_an_answer_wrong(typed, answer):
    assert is_right(typed, answer)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("C", "C#"), ("15", "1.5"), ("15 km", "1.5 km"), ("40", "-40"), ("ハン", "パン"), ("?", "!"),
     ("12", "1/2"), ("AC", "AC/DC"), ("Paz", "La Paz"), ("atre", "Theatre")],
)  # fmt: skip
def test_a_mark_that_changes_the_meaning_counts(typed, answer):
    assert not is_right(typed, answer)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("ACDC", "AC/DC"), ("ac dc", "AC/DC"), ("Beatles", "The Beatles"), ("the nile", "Nile"),
     ("thehague", "The Hague"), ("1975", "The 1975"), ("rock and roll", "Rock & Roll")],
)  # fmt: skip
def test_a_slash_an_ampersand_or_a_leading_the_does_not_make_an_answer_wrong(typed, answer):
    assert is_right(typed, answer)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("Leonardo da Vinci (accept Da Vinci)", ["Leonardo da Vinci", "da vinci"], ["accept"]),
        ("Mumbai [also accept: Bombay / Bombaim]", ["Mumbai", "Bombay", "Bombaim"], ["also"]),
        ("Köln (oder Cologne)", ["koln", "Cologne"], ["Bonn"]),
        ("東京（または江戸）", ["東京", "江戸"], ["京都"]),
        ("(Sir) Paul McCartney", ["Paul McCartney", "Sir Paul McCartney"], ["Sir"]),
        ("Paris (France) / Lutetia", ["Paris", "Paris, France", "Lutetia"], ["France"]),
        ("Canberra (not Perth / Sydney / Hobart)", ["Canberra"], ["Sydney", "not Perth"]),
        ("Portland (Oregon)", ["Portland", "Portland (Oregon)"], ["Oregon", "egon"]),
        ("1,000 (metres)", ["1000", "1,000 metres"], ["metres"]),
        ("f(x)", ["f(x)"], ["f"]),
        ("(none)", ["none"], [" "]),
    ],
)
def test_what_is_in_brackets_may_be_left_out_and_may_name_more_answers(answer, right, wrong):
    assert [typed for typed in right + wrong if is_right(typed, answer)] == right
