"""Puts the box's parts together. What the first screen does not need is loaded when it is used."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from device.box.dialogues import Opens
from device.box.idle import Idle
from device.box.inbox import Inbox
from device.box.language_choice import LanguageChoice
from device.box.language_menus import LanguageMenus
from device.box.navigator import Navigator
from device.box.owner.backups import Backups
from device.box.owner.decks import Decks
from device.box.owner.drop_folder import DropFolder
from device.box.owner.forgetting import Forgetting
from device.box.owner.health import Health
from device.box.owner.offered import OfferedShelf
from device.box.owner.own_pictures import OwnPictures
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.owner.settings_file import SettingsFile
from device.box.play.box_menu import BoxMenu
from device.box.play.lobby import Lobby
from device.box.screens import text
from device.box.screens.rows import Row
from device.box.screens.screen import Flow
from device.box.surroundings import Surroundings
from device.files.backups.layout import SETTINGS, Home
from device.files.decks import SHELF as DECKS_SHELF
from device.files.settings.model import Settings
from device.language import Extra, Viewer
from device.session.logbook import Logbook
from device.session.saves import Saves
from device.store import keys
from device.store.store import Counter, Store
from hal.parts import Hardware

if TYPE_CHECKING:
    from device.box.network.network import Network
    from device.box.owner_page.clients import OwnersPage
    from device.box.phones.clients import Phones
    from device.session.session import Session


class Assembly:
    """Nothing in it moves until a loop turns it. `start_again` is called after a restore."""

    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        settings: Settings,
        seed: int | None,
        surroundings: Surroundings,
        power_off: Callable[[], None],
        start_again: Callable[[], None],
    ) -> None:
        self.hardware, self._store = hardware, store
        self.inbox = Inbox(hardware.buttons.interrupt)
        self.preferences = Preferences(store, settings, hardware)
        self._pins = settings.hardware.pins
        languages = self._languages = LanguageChoice(store, self.preferences)
        self._faults = Counter(store, keys.FAULTS)
        self.drop_folder = DropFolder(store, self.inbox)
        self.packs = Packs(self.drop_folder, self.preferences, languages)
        self.health = Health(hardware, store, self.preferences, self._faults, self.drop_folder)
        self.decks = Decks(store, self.preferences, self.drop_folder, self.health.warn_of_settings)
        self._pictures = OwnPictures(store.db.folder, lambda: self.packs.pictures)
        logbook = Logbook(store, surroundings.switching_on)
        self.saves = Saves(
            store,
            lambda: self.preferences.settings.venue,
            self.viewer,
            hardware.clock.now,
            logbook,
            seed,
        )
        home = surroundings.home or Home(store.db.folder, store.db.folder / SETTINGS)
        self._home, self._started_at = home, hardware.clock.now()
        self._pictures.open_match = self.saves.id_of_the_open_match
        self.settings_file = SettingsFile(
            home.settings, self.preferences, self.inbox, languages.follow_the_settings
        )
        self._backups = Backups(
            home,
            store,
            self.preferences,
            self.settings_file,
            self.drop_folder,
            start_again,
            lambda: self.saves.season,
        )
        self._forgetting = Forgetting(home, store, self.saves)
        self._keeper = surroundings.keeper
        self._network: Network | None = None
        self._phones: Phones | None = None
        self._owners_page: OwnersPage | None = None
        self._lobby = self._build_the_lobby(surroundings, power_off)
        self._idle = Idle(hardware.oled, store, self.preferences, hardware.clock.now())
        self.navigator = Navigator(hardware.clock, self.viewer)

    def _build_the_lobby(self, surroundings: Surroundings, power_off: Callable[[], None]) -> Lobby:
        """With the menus that open from it."""
        preferences, saves, packs = self.preferences, self.saves, self.packs
        language_menus = LanguageMenus(self._languages, preferences, saves)
        owner = partial(self._open_the_owners_menu, language_menus, surroundings)
        menu = BoxMenu(self.hardware, preferences, saves, packs, owner, power_off, language_menus)
        menu.phones_in_the_set_up = partial(self._phones_rows, even_if_off=False)
        menu.phones = partial(self._phones_rows, even_if_off=True)
        menu.owners_page = lambda: self._owners_page.rows() if self._owners_page else []
        return Lobby(
            partial(OfferedShelf, self._store, preferences), preferences, saves, packs, menu
        )

    def _phones_rows(self, even_if_off: bool) -> list[Row[Opens]]:
        """A box that has no server for phones, and can start none, says no word about them."""
        if not (self._uses_phones or (even_if_off and self.network)):
            return []
        from device.box.phones.text import PHONES

        return [Row(PHONES, self._open_the_phones_menu)]

    @property
    def _uses_phones(self) -> bool:
        is_on = self.network and not self.network.is_off
        return bool(self._phones or is_on) and self.phones.are_in_use

    def _open_the_phones_menu(self) -> Flow[None]:
        """The owner may have switched the network on or off since its row was shown."""
        if self.network and not self._uses_phones:
            from device.box.network.telling import tell_the_state

            return tell_the_state(self.network)
        return self.phones.menu()

    def _open_the_owners_menu(
        self, language_menus: LanguageMenus, surroundings: Surroundings
    ) -> Flow[None]:
        """None of it is loaded until it is opened."""
        from device.box.owner.menu import OwnerMenu
        from device.box.owner.quiz_nights import QuizNights
        from device.box.owner.records import Records
        from device.box.owner.settings_rows import OwnersSettings
        from device.box.owner.upkeep import Upkeep

        hardware, preferences, saves = self.hardware, self.preferences, self.saves
        decks = OfferedShelf(self._store, preferences, DECKS_SHELF)
        sections = (
            self._way_to_the_owners_page,
            OwnersSettings(hardware.buzzer, preferences, self.packs, decks).rows,
            QuizNights(self.packs, saves.season).rows,
            language_menus.owners_rows,
            Upkeep(
                hardware, preferences, self._forgetting, self._backups, surroundings.set_up_pico
            ).rows,
            Records(preferences, saves.logbook, saves.played, self._faults).rows,
        )
        return OwnerMenu(preferences, self._languages, sections).unlock()

    def _way_to_the_owners_page(self, viewer: Viewer) -> list[Row[Opens]]:
        """A box with no server has no page, unless it can start a network for one."""
        if self.network:
            from device.box.network.menu import NetworkMenu

            return NetworkMenu(
                self.network,
                lambda: self._languages.of_the_venue,
                lambda section: self.owners_page.show_a_code(section),
            ).rows(viewer)
        is_served = self._phones and self._phones.door.address
        return [Row(text.OWNERS_PAGE, lambda: self.owners_page.show_a_code())] if is_served else []

    @property
    def network(self) -> Network | None:
        """None without a keeper. It is loaded after the first screen."""
        if self._keeper and self._network is None:
            from device.box.network.choice import NetworkChoice
            from device.box.network.network import Network

            preferences, now = self.preferences, self.hardware.clock.now
            choice = NetworkChoice(preferences, self._home.data)
            self._network = Network(self._keeper, choice, preferences, self.inbox, now)
            self._network.moved = self._close_the_owners_page
        return self._network

    def _close_the_owners_page(self) -> None:
        if self._owners_page:
            self._owners_page.close()

    @property
    def owners_page(self) -> OwnersPage:
        """None of it is loaded until a browser or the owner's menu asks."""
        if self._owners_page is None:
            from device.box.owner_page.clients import OwnersPage
            from device.box.owner_page.section import Parts
            from device.box.owner_page.worker import Worker

            parts = Parts(
                hardware=self.hardware,
                store=self._store,
                home=self._home,
                inbox=self.inbox,
                worker=Worker(self.inbox),
                preferences=self.preferences,
                settings_file=self.settings_file,
                languages=self._languages,
                saves=self.saves,
                packs=self.packs,
                pictures=self._pictures,
                drop_folder=self.drop_folder,
                health=self.health,
                faults=self._faults,
                backups=self._backups,
                phones=self.phones,
                network=self.network,
            )
            self._owners_page = OwnersPage(parts, self._started_at)
        return self._owners_page

    @property
    def one_time_code(self) -> str:
        """Of the owner's page, while it is on the screen. Any thread may ask."""
        return self._owners_page.gate.code if self._owners_page else ""

    @property
    def session(self) -> Session | None:
        return self.saves.session

    @property
    def phones(self) -> Phones:
        """None of it is loaded until a server or a script asks."""
        if self._phones is None:
            from device.box.phones.clients import Phones
            from device.box.phones.door import Door
            from device.box.phones.photos import Photos
            from device.box.phones.table import Table

            now, parts = self.hardware.clock.now, (self._lobby, self.navigator, self._idle)
            door = Door(self.saves, now, self.network)
            table = Table(
                self.saves, self.preferences, *parts, now, door, Photos(self._pictures.places)
            )
            self._phones = Phones(table, self._store)
        return self._phones

    def viewer(self) -> Viewer:
        """The table at the box: its language, and the parts that work."""
        pins = self._pins
        present = (
            (Extra.SIDEWAYS, None not in (pins.left, pins.right)),
            (Extra.MENU, pins.menu is not None),
            (Extra.MATRIX, self.hardware.matrix.working),
            (Extra.BUZZER, pins.buzzer is not None),
        )
        lacks = frozenset([extra for extra, is_there in present if not is_there])
        return Viewer(None, self._languages.catalogue, lacks, self._pictures.places())
