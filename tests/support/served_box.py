"""A box with both its partitions, whose owner's page is open."""

from device.files.owners_folders import DECKS, PACKS
from tests.device.files.backups.test_on_the_box import HomeBox
from tests.support.box import NoLights
from tests.support.homes import new_home
from tests.support.owners_page import open_the_page
from tests.support.party import Party


class Bar:
    def __init__(self, folder, settings="", files=None):
        given = {} if settings is None else {"settings.toml": settings}
        self.home, self.box = new_home(folder, given | (files or {})), None
        self.restart()

    def restart(self):
        """`told` is what the box says as it starts."""
        if self.box:
            self.close()
        self.box = HomeBox(self.home, self.home.folder / DECKS, self.home.folder / PACKS)
        self.box.box.display._compositor = NoLights()
        self.told = ""
        while self.box.screen in ("message", "restored"):
            self.told += f" {self.box.page}"
            self.box.press("a")
        return self

    def close(self):
        self.box.box.settings_file.wait()
        self.box.close()

    def open(self, *place):
        self.owner = open_the_page(Party(self.box)).go(*place)
        return self.owner

    def settle(self):
        """Until the settings file is written."""
        for _ in range(2):
            self.box.wait(2.1).box.settings_file.wait()
        return self

    @property
    def file(self):
        return self.settle().home.settings.read_text("utf-8")

    def edit(self, source):
        self.settle().home.settings.write_text(source, "utf-8")
        return self.restart()

    @property
    def preferences(self):
        return self.box.box.preferences

    def value(self, key):
        return self.preferences.value(key)
