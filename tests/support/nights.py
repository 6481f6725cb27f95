"""Quiz nights for tests: their files, and matches of them with no file to read."""

import shutil
from functools import cache
from pathlib import Path

from device.files.packs.dealing import deal
from device.files.packs.packs import read_pack
from device.games import GAMES, NIGHT, cover, load

EXAMPLES = Path(__file__).parents[2] / "systemd" / "packs"
TITLE = "Friday"
NEXT = "next 0 0"
WITH_THE_NIGHT = (*GAMES, NIGHT)
"""For the tests of what every game must do."""


def put_the_example(folder):
    """Under a name that leaves it switched on."""
    folder.mkdir(exist_ok=True)
    shutil.copy(EXAMPLES / "example-night.csv", folder / f"{TITLE}.csv")
    shutil.copy(EXAMPLES / "example-flag.png", folder)
    return folder


@cache
def the_example():
    """By the game's own title, which is how the tests of all games pick one."""
    return read_pack(EXAMPLES / "example-night.csv").loaded_as(str(cover(NIGHT).title))


def options_from_a_pack(game):
    return deal(load(NIGHT), [the_example()], seed=0) if game.id == NIGHT else {}


def start_by_phone(box, phone, game, *rows):
    """A night is started by its host, as from the owner's page."""
    if game != NIGHT:
        return phone.tap(cover(game).title, *rows, "Start")
    table = box.offer(game).box.phones.table
    table.lobby.setting_up(the_example()).begin()
    table.lead_the_lid()
    return box.wait(0.1)
