"""The lines `phone`, `tap`, `type` and `away`, as the docs give them."""

import json

import pytest

from tests.support.command import tavernbox


def run(data, *lines):
    done = tavernbox(
        "sim", "--script", "-", "--data", data, "--seed", "7", stdin="\n".join(lines).encode()
    )
    return [json.loads(line) for line in done.stdout.splitlines()], done


def test_reports_gain_phones_and_the_tv_once_a_phone_has_joined(tmp_path):
    reports, _ = run(tmp_path, "phone Ada", "phone Bo de", *["a"] * 4)
    last = reports[-1]
    assert "phones" not in reports[0]
    assert [player["name"] for player in last["game"]["state"]["players"]] == ["Ada", "Bo"]
    assert last["phones"]["Ada"].keys() == {"text", "choices", "types", "secret"}
    assert (last["phones"]["Ada"]["choices"][0], last["phones"]["Bo"]["choices"]) == (
        "Flip tile 1",
        [],
    )
    assert ("Ada's turn" in last["tv"], "Ada ist dran" in last["phones"]["Bo"]["text"]) == (
        True,
        True,
    )


def test_a_phone_comes_back_to_its_seat_after_a_restart_and_after_being_away(tmp_path):
    run(tmp_path, "phone Ada", "phone Bo", "tap Ada 1", "tap Ada 1")
    reports, _ = run(tmp_path, "phone Ada", "away Ada", "tap Ada 1", "phone Ada")
    assert [len(report["phones"]["Ada"]["choices"]) for report in reports[1:]] == [24, 0, 0, 24]


def test_a_number_is_typed(tmp_path):
    reports, _ = run(tmp_path, "phone Ada", "tap Ada 4", "tap Ada 1", "tap Ada 2", "type Ada 3")
    assert reports[-2]["phones"]["Ada"]["types"]
    assert reports[-1]["game"]["state"]["players"][0]["drinks"] == 3


@pytest.mark.parametrize("line", ["tap Ada 99", "tap Ada 0", "type Ada hello"])
def test_what_the_page_does_not_offer_does_nothing_with_a_note(tmp_path, line):
    reports, done = run(tmp_path, "phone Ada", line)
    assert (done.returncode, "did nothing" in done.stderr) == (0, True)
    assert reports[-1]["phones"] == reports[-2]["phones"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("phone", "needs NAME"),
        ("tap Zed 1", "no phone"),
        ("tap Ada x", "NAME N"),
        ("phone Bo xx", "xx"),
    ],
)
@pytest.mark.sweep
def test_a_bad_line_ends_the_script_with_its_cause(tmp_path, line, cause):
    _, done = run(tmp_path, "phone Ada", line)
    assert (done.returncode != 0, "line 2" in done.stderr, cause in done.stderr) == (
        True,
        True,
        True,
    )
