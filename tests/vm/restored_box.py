"""A flashed box saves a backup, its card dies, and a new card gets everything back."""

from device.files.settings.reading import read_settings
from tests.support.box import SimBox
from tests.support.keeper import PretendKeeper
from tests.vm.flashed_box import flashes_a_card, is_mounted_as_it_should_be, switches_on
from tests.vm.laptop import Laptop
from tests.vm.owner import SAVES_AT_START, SETTINGS, position

EDITED_IN_NOTEPAD = '\ufeff[venue]\r\nname = "Zum Löwen"\r\n'.encode()
BACKUP = "tavernbox/saved/tavernbox-backup.zip"


class Rehearsal(SimBox):
    """Finds the presses that lead somewhere."""

    def switch_on(self, decks=None):
        self.pressed = []
        super().switch_on(decks)

    def press(self, *buttons):
        self.pressed += buttons
        return super().press(*buttons)


def a_box_has_its_owners_settings_and_a_game_under_way(owner):
    flashes_a_card(owner)
    (settings := owner.machine.folder / "edited").write_bytes(EDITED_IN_NOTEPAD)
    Laptop(owner.machine).copies(settings, "tavernbox/settings.toml")
    switches_on(owner)
    owner.sits_down()
    owner.plays_until(lambda game: len(game["state"]["tiles"]) >= 2)


def save_to_card_writes_a_backup_and_leaves_the_boot_partition_clean(owner):
    machine, game = owner.machine, position(owner.twin.game)
    machine.run("systemctl restart tavernbox")
    owner.awaits_a_working_box()
    owner.sits_down()
    settings = read_settings(machine.folder / "settings.toml")
    saves, surroundings = owner.fetch(SAVES_AT_START, "rehearsal"), PretendKeeper().surroundings
    rehearsal = Rehearsal(saves, settings=settings, surroundings=surroundings)
    rehearsal.press("menu").choose("Owner").enter_code()
    rehearsal.row("Save to card").close()
    for button in (*rehearsal.pressed, "a"):
        owner.presses(button)
    is_mounted_as_it_should_be(owner)
    assert owner.saved_game() == game
    machine.cut_power()
    (laptop := Laptop(machine)).finds_the_file_systems_clean()
    assert b"night" in laptop.fetches("tavernbox/saved/tavernbox-report.csv").read_bytes().lower()
    laptop.fetches(BACKUP)


def a_new_card_offers_the_backup_and_restores_it(owner):
    machine, table = owner.machine, owner.table
    game = Laptop(machine).saved_game(owner.release)
    flashes_a_card(owner)
    Laptop(machine).copies("tavernbox-backup.zip")
    switches_on(owner)
    first = owner.service("MainPID")
    for wait, button in ((8, "down"), (1, "a")):  # the offer comes a few seconds after the start
        table.wait(wait)
        table.press(button)

    def has_started_again():
        table.wait(2)
        return owner.service("MainPID") not in (first, "0")

    table.until(has_started_again, "the box to start again")
    owner.awaits_a_working_box()
    assert "Zum Löwen" in machine.run(f"cat {SETTINGS}")
    is_mounted_as_it_should_be(owner)
    machine.cut_power()
    (laptop := Laptop(machine)).finds_the_file_systems_clean()
    assert laptop.saved_game(owner.release) == game


STEPS = [
    a_box_has_its_owners_settings_and_a_game_under_way,
    save_to_card_writes_a_backup_and_leaves_the_boot_partition_clean,
    a_new_card_offers_the_backup_and_restores_it,
]
