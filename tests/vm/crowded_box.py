"""Quick taps on a flashed box's buttons, while eight phones play and it reads a large pack."""

import json

from hal.config import Pins
from tests.support.box import OWN_CODE
from tests.support.packs import question_rows, workbook
from tests.vm.flashed_box import flashes_a_card
from tests.vm.laptop import Laptop
from tests.vm.room import BARS_PASSWORD, BARS_WIFI, Room

SETTINGS = f"""\
[venue]
owner_code = {json.dumps(OWN_CODE)}
[network]
mode = "venue"
country = "de"
name = {json.dumps(BARS_WIFI, ensure_ascii=False)}
password = {json.dumps(BARS_PASSWORD)}
"""
NAMES = ["Ada", "Boris", "Cyrus", "Devika", "Emeka", "Frida", "Goran", "Hana"]
ROWS = 15_000
QUICK_TAP, BETWEEN_TAPS, ENOUGH_TAPS = 0.03, 0.12, 100


def eight_phones_sit_down_on_the_wifi_that_the_settings_file_names(owner):
    flashes_a_card(owner)
    (settings := owner.machine.folder / "edited").write_text(SETTINGS, "utf-8")
    Laptop(owner.machine).copies(settings, "tavernbox/settings.toml")
    room = owner.room = Room(owner, "/run/stand-in")
    room.keeps_the_matrix = True
    room.switches_on()
    for phone in room.phones:
        phone.joins_wifi(BARS_WIFI, BARS_PASSWORD)
    table = room.finds_the_table()
    for phone, name in zip(room.phones, NAMES, strict=True):
        phone.takes_a_seat(*table, name)
    room.phones[0].plays()


def busiest_thread(owner):
    """Of the game's, but for its loop."""
    pid = owner.service("MainPID")
    times = owner.machine.run(f"cd /proc/{pid}/task; grep -s '' */schedstat || :").splitlines()
    used = {line.partition("/")[0]: int(line.split(":")[1].split()[0]) for line in times}
    return f"/proc/{pid}/task/{max(used.keys() - {pid}, key=used.get)}"


def is_there(owner, path):
    return owner.machine.attempt(f"test -e {path}")[0] == 0


def rows_of_the_list(owner):
    """By slow presses, until it has come round."""
    first = owner.table.glass
    for count in range(1, 40):
        owner.table.press("down")
        owner.table.wait(0.5)
        if owner.table.glass == first:
            return count
    raise AssertionError("the list does not come round")


def no_quick_tap_is_lost_while_they_play_and_a_pack_is_read(owner):
    """The taps go once round the owner's menu, so one that is lost leaves another picture."""
    room, machine, table = owner.room, owner.machine, owner.table
    room.opens_the_owners_menu()
    rows = rows_of_the_list(owner)
    machine.run("mount -o remount,rw /boot/firmware")
    for name in ("one", "two"):
        pack = workbook(Sheet1=question_rows(ROWS))
        machine.run(f"cat >/boot/firmware/tavernbox/packs/{name}.xlsx", pack)
    machine.run("mount -o remount,ro /boot/firmware; systemctl restart tavernbox")
    room.until(lambda: all(phone.seat for phone in room.phones), "the phones to be back")
    room.opens_the_menu()
    for button in ("up", "up", "a", *OWN_CODE, "a"):  # in haste, since the reading has begun
        table.press(button)
        table.wait(0.5 if button == "a" else 0.1)
    room.awaits("Network")
    reader, before = busiest_thread(owner), sum(phone.taps for phone in room.phones)
    for phone in room.phones:
        phone.browser("play", 1000)
    made = 0
    while made < ENOUGH_TAPS and is_there(owner, reader):
        table.wait(0)
        table.seen = {first := table.glass}
        machine.ask("taps", Pins().down, rows, QUICK_TAP, BETWEEN_TAPS)
        table.wait(0.5)
        table.until(lambda first=first: table.glass == first, "the list to come round", 10)
        assert len(table.seen) > 2
        made += rows * is_there(owner, reader)
    played = sum(phone.taps for phone in room.phones) - before
    assert made and played >= len(room.phones), (made, played)
    for phone in room.phones:
        phone.browser("play", 0)
    room.until(lambda: not is_there(owner, reader), "the packs to be read", within=60)
    return f"{made} taps while the packs were read, beside {played} from the phones"


STEPS = [
    eight_phones_sit_down_on_the_wifi_that_the_settings_file_names,
    no_quick_tap_is_lost_while_they_play_and_a_pack_is_read,
]
