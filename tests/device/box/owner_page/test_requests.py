"""What the frame of the owner's page does with taps, uploads and downloads, in any section."""

import pytest

from device.box.owner_page import text
from device.box.owner_page.transfers import CHUNK
from tests.support.sample_section import FILE, MARKUP


@pytest.fixture
def owner(sample, owner):
    return owner


def leftovers(box):
    return [*box.folder.glob("uploads/*")]


def test_each_control_does_its_own_thing_and_the_page_shows_it(owner, sample):
    owner.set("Name", "Anchor").tap("Open late").set("Size", "A half").tap("Remove", MARKUP)
    assert (sample.name, sample.is_on, sample.size) == ("Anchor", True, "half")
    assert sample.done == [MARKUP]
    assert owner.find("Name")["value"] == "Anchor"
    assert "At a/b/2" in owner.tap("Deeper").text


def test_a_refusal_comes_back_as_a_sentence(owner):
    assert owner.set("Name", "").fault == "A name needs a letter."


@pytest.mark.parametrize("value", [None, -1, 2, 1.0, [0], {"tap": 99}, {"tap": 1}, {"tap": -1}])
def test_a_value_of_the_wrong_kind_is_refused(owner, sample, value):
    ids = [owner.find(label)["id"] for label in ("Name", "Open late", "Size")]
    for id in (*ids, owner.game["number"]):
        assert owner.request({"do": id, "value": value}).fault
    assert (sample.name, sample.size, sample.question, sample.done) == ("Crown", "pint", 1, [])


def test_a_tap_counts_only_while_its_control_means_the_same(owner, sample):
    tap = {"do": owner.game["number"], "value": {"tap": 0}}
    wipe = {"do": owner.find("Wipe")["id"]}
    owner.request(tap)
    assert owner.request(tap).fault == text.OUT_OF_DATE
    owner.request(wipe).play(typed="12")
    assert (sample.question, sample.done) == (2, ["wipe", "12"])


def test_a_change_that_nobody_announces_shows_within_a_second(owner, sample):
    sample.name = "Anchor"
    assert owner.refresh().find("Name")["value"] == "Anchor"


def test_a_download_arrives_whole(owner):
    assert owner.tap("Download").download == ("night.csv", FILE)


@pytest.mark.parametrize("size", [0, 1, CHUNK, 3 * CHUNK + 1])
def test_an_upload_arrives_whole_and_leaves_nothing_behind(owner, sample, box, size):
    assert owner.upload("../x", FILE[:size]).said == "Taken."
    assert sample.done == [("../x", FILE[:size])]
    assert not leftovers(box)


def test_an_upload_past_its_limit_is_refused_before_a_byte_is_sent(owner):
    assert owner.upload("x", bytes(1_000_001)).fault == "It is too large."
    assert not any("got" in message for message in owner.messages)


@pytest.mark.parametrize("end", ["drop", "cancel", "leave", "too much"])
def test_a_part_of_an_upload_is_thrown_away(owner, sample, box, end):
    owner.upload("x", FILE, stop_at=2 * CHUNK)
    assert leftovers(box)
    ends = {"cancel": {"cancel": owner.ticket}, "leave": {"leave": True}, "too much": FILE}
    owner.send(ends[end]) if end in ends else owner.drop()
    assert not leftovers(box)
    assert not sample.done


def test_what_a_power_cut_leaves_of_an_upload_goes_at_the_next_start(owner, party, box):
    owner.upload("x", FILE, stop_at=2 * CHUNK)
    party.restart()
    assert not leftovers(box)


def test_a_file_waits_for_the_answer_to_a_question(owner, sample, box):
    assert owner.upload("ask", b"one").answer("Cancel").outcome["cancelled"]
    owner.upload("ask", b"two").answer("Yes")
    assert sample.done == [("ask", b"two")]
    assert "ask" not in owner.page
    assert not leftovers(box)


def test_sections_are_told_the_browsers_time_if_it_is_one(owner, sample):
    owner.drop().connect(time=10**30, zone=0).drop().connect(time=0, zone=9999)
    assert sample.time is None
    owner.drop().connect(time=1_800_000_000, zone=60)
    assert sample.time.isoformat() == "2027-01-15T09:00:00+01:00"


def test_a_section_with_a_bug_says_so_and_the_box_plays_on(owner, sample, box):
    del sample.name
    assert owner.refresh().text == text.WENT_WRONG
    assert box.screen != "apology"


def test_only_a_few_tabs_are_served_at_once(owner, party):
    tabs = [type(owner)(party, token=owner.token).connect() for _ in range(4)]
    assert [tab.is_in for tab in (owner, *tabs)] == [False, True, True, True, True]
