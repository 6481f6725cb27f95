"""Damage is told on the box with what it cost, whoever met it first, until somebody has read it."""

import pytest

from device.store.files import NAME
from device.store.store import Store
from tests.device.box.damage import full_disk
from tests.device.files.backups import venue
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.venue import HARMS, play, read, running

FIRST_TO_MEET_IT = {
    "the box": lambda home: None,
    "a report": lambda home: command(home, "report"),
    "a backup": lambda home: command(home, "backup", home.data.parent / "b.zip"),
    "a deck": lambda home: venue.import_deck(home, "Blues", "Heron"),
    "the referee": lambda home: Store.open(home.data, exclusive=True).db.close(),
}


@pytest.mark.parametrize("first", FIRST_TO_MEET_IT)
@pytest.mark.parametrize("kind", HARMS)
@pytest.mark.sweep(one_in=8)
def test_it_is_told_until_it_is_read(crown, kind, first):
    venue.harm(crown, kind)
    FIRST_TO_MEET_IT[first](crown)
    with running(crown, cut=True) as box:
        assert "damaged" in box.press("b").wait(7200).press("up").text
    with running(crown) as box:
        said = read(box)
    assert "report, decks" in said and "limit" not in said
    assert ("saved game" in said) == (kind != "page of decks")
    with running(crown) as box:
        assert read(box) == ""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda log: log.unlink(),
        lambda log: log.write_bytes(b""),
        lambda log: log.write_bytes(bytes(40) + log.read_bytes()[40:]),
        lambda log: log.write_bytes(log.read_bytes()[:-2000]),
    ],
)
def test_a_lost_or_damaged_log_is_told_once(crown, spoil):
    play(crown, cut=True)
    spoil(crown.data / f"{NAME}-wal")
    assert command(crown, "backup", crown.data.parent / "b.zip") == 1
    for expected in (True, False):
        with running(crown, cut=True) as box:
            assert ("latest changes" in read(box)) == expected


def test_an_undo_and_a_power_cut_are_not_taken_for_a_loss(crown):
    with running(crown, cut=True) as box:
        box.press("a").read_on().press("a").read_on().undo()
    with running(crown) as box:
        assert read(box) == ""


def test_it_is_told_although_the_disk_is_too_full_for_a_rescue(crown):
    venue.harm(crown, "first page")
    with full_disk(), running(crown) as box:
        assert "saved game" in read(box)


def test_a_command_does_not_take_a_damaged_file_from_under_a_box_that_is_playing(crown):
    with Store.open(crown.data, exclusive=True):
        HARMS["page of decks"](crown)
        assert command(crown, "deck", "remove", "Greens") == 1
        assert [*crown.data.glob("damaged-*")] == []


def test_few_damaged_files_are_kept_and_the_largest_is_among_them(crown):
    venue.harm(crown, "first page")
    largest = (crown.data / NAME).read_bytes()
    for _ in range(8):
        Store.open(crown.data).db.close()
        venue.harm(crown, "emptied")
    kept = {path.name: path.read_bytes() for path in crown.data.glob("damaged-*")}
    assert len(kept) == 5 and kept["damaged-1.db"] == largest
