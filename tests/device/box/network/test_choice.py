"""Going between the hotspot, the venue's network and none."""

import errno
import random
import re

import pytest

from device.files.backups import durable
from device.files.backups.layout import KNOWN_NETWORKS
from device.files.settings.example import example
from device.network.messages import Wish
from tests.device.box.network.on_the_air import CABLE, CROWN, OWN, OWN_FILE, OX
from tests.device.files.backups.venue import files_with
from tests.device.files.settings.mistyped import GOOD, SECRET, VENUE


def test_a_box_that_was_never_on_a_network_wishes_for_none_and_stores_nothing(bar):
    box = bar(example())
    assert (box.choice.wish(), box.choice.venue()) == (Wish(), None)
    assert not (box.home.data / KNOWN_NETWORKS).exists()


@pytest.mark.parametrize("settings", [example(), None])
def test_a_hotspot_is_drawn_once_and_kept_in_one_private_file(bar, settings):
    box = bar(settings)
    box.choice.start_hotspot()
    assert (box.choice.mode, box.choice.wish()) == ("hotspot", Wish())
    box.choice.set_country("uk")
    wish = box.lasting_wish
    assert re.fullmatch(r"hotspot GB Tavern-\d[A-Z]", f"{wish.mode} {wish.country} {wish.name}")
    assert re.fullmatch("[a-hjkmnp-z2-9]{10}", wish.password)
    assert (
        files_with(box.home, wish.password) == files_with(box.home, wish.name) == [KNOWN_NETWORKS]
    )
    assert (box.home.data / KNOWN_NETWORKS).stat().st_mode & 0o777 == 0o600


def test_a_password_from_the_page_is_in_that_file_alone(bar):
    box = bar(example())
    box.choice.join(OX)
    assert box.lasting_wish == OX
    assert 'mode = "venue"' in box.file
    assert files_with(box.home, OX.password) == [KNOWN_NETWORKS]


@pytest.mark.parametrize("by_way_of_off", [False, True])
def test_a_hotspot_never_has_the_venues_pair_and_going_back_loses_nothing(bar, by_way_of_off):
    box = bar(GOOD)
    if by_way_of_off:
        box.choice.switch_off()
        assert box.lasting_wish == Wish()
    box.choice.start_hotspot()
    assert box.choice.wish().password != SECRET
    hotspot = box.lasting_wish
    assert hotspot.name.startswith("Tavern-")
    assert files_with(box.home, SECRET) == [KNOWN_NETWORKS]
    box.choice.join(box.choice.venue())
    assert box.lasting_wish == CROWN
    box.choice.start_hotspot()
    assert box.lasting_wish == hotspot


def test_a_pair_that_was_typed_with_the_network_off_is_taken_for_the_venues(bar):
    box = bar(GOOD.replace('"venue"', '"off"'))
    box.choice.start_hotspot()
    assert (box.lasting_wish.name[:7], box.choice.venue()) == ("Tavern-", CROWN)


@pytest.mark.parametrize("name", ["Crown Guests", "Games"])
def test_editing_the_mode_does_not_show_the_venues_password_either(bar, name):
    wish = bar(GOOD).edit(GOOD.replace("venue", "hotspot").replace(CROWN.name, name)).lasting_wish
    assert wish.mode == "hotspot"
    assert (wish.name == CROWN.name, wish.password in (SECRET, "")) == (False, False)


@pytest.mark.parametrize("venue", [OX, CABLE, Wish("venue", "Open", "", "GB")])
def test_an_owners_own_hotspot_outlives_a_visit_to_the_venues_network(bar, venue):
    box = bar(OWN_FILE)
    box.choice.join(venue)
    assert box.lasting_wish == venue
    box.choice.start_hotspot()
    assert (box.lasting_wish, box.choice.venue()) == (OWN, venue if venue.name else None)


def test_switching_off_and_on_leaves_the_owners_password_in_the_file(bar):
    box = bar(OWN_FILE)
    box.choice.switch_off()
    box.settle().restart().choice.start_hotspot()
    assert box.lasting_wish == OWN
    assert OWN.password in box.file


def test_a_new_password_keeps_the_name_and_leaves_the_venue_alone(bar):
    box = bar(OWN_FILE)
    box.choice.new_hotspot_password()
    first = box.lasting_wish
    box.choice.join(OX)
    box.choice.new_hotspot_password()
    assert box.lasting_wish == OX
    box.choice.start_hotspot()
    assert box.lasting_wish.name == first.name == OWN.name
    assert len({OWN.password, first.password, box.lasting_wish.password}) == 3


def test_the_latest_password_wins_wherever_it_was_entered(bar):
    box = bar(GOOD)
    box.choice.join(Wish("venue", CROWN.name, "from the page"))
    assert box.lasting_wish.password == "from the page"
    box.edit(box.file.replace('password = ""', 'password = "from the file"'))
    assert box.lasting_wish.password == "from the file"
    assert box.edit(box.file.replace("from the file", "")).lasting_wish.password == ""


def test_an_edit_of_a_file_that_the_box_could_not_write_brings_its_whole_network(bar):
    box = bar(GOOD)
    box.home.settings.chmod(0o444)
    box.choice.start_hotspot()
    assert box.lasting_wish.mode == "hotspot"
    assert files_with(box.home, SECRET) == ["settings.toml", KNOWN_NETWORKS]
    box.home.settings.unlink()
    box.home.settings.write_text(GOOD.replace(SECRET, "a newer one"))
    assert box.restart().lasting_wish == Wish("venue", CROWN.name, "a newer one", "GB")


@pytest.mark.parametrize(
    "source", [f"{VENUE}password = short", GOOD.replace("name", "nmae"), GOOD.replace('s"', "s")]
)
def test_a_mistyped_line_opens_nothing_until_the_owner_chooses_on_the_box(bar, source):
    box = bar(source)
    assert "The network is off" in box.told
    assert (box.choice.wish(), box.choice.venue()) == (Wish(), None)
    box.choice.join(OX)
    assert box.lasting_wish == OX


def test_with_a_full_disk_a_choice_holds_until_the_power_goes_and_nothing_is_lost(bar, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    box = bar(GOOD)
    monkeypatch.setattr(durable, "put", full)
    box.choice.start_hotspot()
    hotspot = box.choice.wish()
    assert (hotspot.name[:7], box.settle().choice.wish()) == ("Tavern-", hotspot)
    box.choice.join(OX)
    assert box.settle().choice.wish() == OX
    assert box.restart().choice.wish() == CROWN


@pytest.mark.parametrize(("stored", "stays"), [(b'{"ven\xff', False), (b'{"version": 2}', True)])
def test_a_damaged_file_is_made_anew_and_a_newer_one_is_left_alone(bar, stored, stays):
    box = bar("[network]\nmode = hotspot\ncountry = GB\n")
    (path := box.home.data / KNOWN_NETWORKS).write_bytes(stored)
    assert len(box.restart().choice.wish().password) == 10
    assert (path.read_bytes() == stored) == stays


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_chosen_in_whatever_order_each_network_keeps_its_own_pair(bar, seed):
    lot = random.Random(seed)
    box = bar(OWN_FILE if seed % 2 else GOOD)
    wanted = box.choice.wish()
    hotspot, venue = (OWN, None) if seed % 2 else (None, CROWN)
    for step in lot.choices(["off", "hotspot", "join", "new", "restart", "write"], k=30):
        if step == "off":
            box.choice.switch_off()
            wanted = Wish()
        elif step == "join":
            box.choice.join(wanted := lot.choice([CROWN, OX, CABLE]))
            venue = wanted if wanted.name else venue
        elif step in ("hotspot", "new"):
            if step == "new":
                box.choice.new_hotspot_password()
            box.choice.start_hotspot()
            wanted = hotspot = (step == "hotspot" and hotspot) or box.choice.wish()
            assert hotspot.password not in (CROWN.password, OX.password, "")
        else:
            box.restart() if step == "restart" else box.settle()
        assert (box.choice.wish(), box.choice.venue()) == (wanted, venue)
