"""Waits for a press, a posted job or a deadline, and draws. No other thread touches a game."""

from __future__ import annotations

import gc
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from device.box.dialogues import Opens
from device.box.display import Display
from device.box.drawing import sound
from device.box.idle import Idle
from device.box.inbox import Inbox
from device.box.language_choice import LanguageChoice
from device.box.language_menus import LanguageMenus
from device.box.navigator import Navigator, Showing
from device.box.owner.backups import Backups
from device.box.owner.decks import Decks
from device.box.owner.drop_folder import DropFolder
from device.box.owner.forgetting import Forgetting
from device.box.owner.health import Health
from device.box.owner.mislaid import tell_of_mislaid_files
from device.box.owner.offered import OfferedShelf
from device.box.owner.own_pictures import OwnPictures
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.owner.settings_file import SettingsFile
from device.box.play.box_menu import BoxMenu
from device.box.play.lobby import Lobby, load_the_later_screens, load_the_session
from device.box.screens import text
from device.box.screens.hints import Hints
from device.box.screens.rows import Row
from device.box.screens.screen import Flow
from device.box.surroundings import SIMULATED, Surroundings
from device.files.backups.layout import SETTINGS, Home
from device.files.decks import SHELF as DECKS_SHELF
from device.files.settings.model import Settings
from device.language import Extra, Viewer
from device.session.logbook import Logbook
from device.session.saves import Saves
from device.store import keys
from device.store.store import Counter, Store
from hal.journal import log
from hal.notify import Notifier
from hal.parts import Hardware, Keyboard, Press, fitted_buttons

if TYPE_CHECKING:
    from device.box.network.network import Network
    from device.box.owner_page.clients import OwnersPage
    from device.box.phones.clients import Phones
    from device.session.session import Session

LONGEST_WAIT = 3600.0
DRIVERS_FIRST = 3.0
"""Reading files would slow the drivers' start, so it waits this long or for the first press."""


class Box:
    """The whole application: it puts the parts together, and turns the loop."""

    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        settings: Settings,
        seed: int | None = None,
        power_off: Callable[[], None] = lambda: None,
        keyboard: Keyboard | None = None,
        surroundings: Surroundings = SIMULATED,
    ) -> None:
        self.hardware, self._store, self._keyboard = hardware, store, keyboard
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
            self._start_again,
            lambda: self.saves.season,
        )
        self._forgetting = Forgetting(home, store, self.saves)
        self._keeper = surroundings.keeper
        self._network: Network | None = None
        self._phones: Phones | None = None
        self._owners_page: OwnersPage | None = None
        self._lobby = self._build_the_lobby(surroundings, power_off)
        self._idle = Idle(hardware.oled, store, self.preferences, hardware.clock.now())
        self.navigator, self.display = Navigator(hardware.clock, self.viewer), Display(hardware)
        self.cover: Flow[None] | None = None
        """If set before switching on, this runs over the first screen."""
        self.buttons = fitted_buttons(self._pins)
        """A simulator can press others, which do nothing."""
        self._decks_folder: Path | None = None
        self._files_due = self._deadline = inf
        self._stopping = False
        self.outdated = False
        """A backup has been restored, so this box has stopped, and a new one must take over."""

    def _build_the_lobby(self, surroundings: Surroundings, power_off: Callable[[], None]) -> Lobby:
        """With the menus that open from it."""
        preferences, saves, packs = self.preferences, self.saves, self.packs
        language_menus = LanguageMenus(self._languages, preferences, saves)
        owner = partial(self._open_the_owners_menu, language_menus, surroundings)
        menu = BoxMenu(self.hardware, preferences, saves, packs, owner, power_off, language_menus)
        menu.phones = self._phones_rows
        menu.why_no_phones = self._why_no_phones
        menu.owners_page = lambda: self._owners_page.rows() if self._owners_page else []
        return Lobby(
            partial(OfferedShelf, self._store, preferences), preferences, saves, packs, menu
        )

    def _phones_rows(self) -> list[Row[Opens]]:
        is_on = self.network and not self.network.is_off
        return self.phones.rows() if self._phones or is_on else []

    def _why_no_phones(self) -> list[Row[Opens]]:
        if not (network := self.network):
            return []
        from device.box.network.telling import tell_the_state
        from device.box.phones.text import PHONES

        def opens() -> Flow[object]:
            """The owner may have switched the network on since this menu was opened."""
            phones_menu = next((row.then for row in self._phones_rows()), None)
            return phones_menu() if phones_menu else tell_the_state(network)

        return [Row(PHONES, opens)]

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

    @property
    def showing(self) -> Showing:
        return self._idle.showing or self.navigator.showing

    def switch_on(
        self, decks: Path | None = None, packs: Path | None = None, first: Flow[None] | None = None
    ) -> None:
        """Show the first screen. Decks and packs are read later, and a game once it is picked."""
        self.packs.keep_in(packs)
        strangers = self._idle.stir(self.hardware.clock.now())
        with self._drawing_afterwards():
            self.navigator.start(first or self._lobby.run(strangers))
            if self.cover:
                self.navigator.interrupt(self.cover)
        self.hardware.oled.await_first_frame()
        self.hardware.buzzer.play(sound.tune("hello"))
        shutil.rmtree(self._home.uploads, ignore_errors=True)  # what a pulled plug left half sent
        if self.saves.has_open_match:
            load_the_session()
        self._decks_folder, self._files_due = decks, self.hardware.clock.now() + DRIVERS_FIRST

    def finish_starting(self) -> None:
        """For scripts, whose virtual time would outrun the reading of files."""
        with self._drawing_afterwards():
            self._look_at_the_owners_files()
            self.settings_file.wait()
            self.drop_folder.wait()
        self.handle(None)

    def run(self, notifier: Notifier) -> None:
        notifier.ready()
        clock, ping_at = self.hardware.clock, 0.0
        while not self._stopping:
            # Fed from here alone, so that a hung loop starves the watchdog.
            if clock.now() >= ping_at:
                notifier.ping()
                ping_at = clock.now() + (notifier.interval or inf)
            self.turn(ping_at)
        notifier.stopping()

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True
        self.hardware.buttons.interrupt()

    def turn(self, until: float) -> None:
        """Wait for one press or one deadline, but not past `until`, and deal with it."""
        due = min(self._deadline, until, self._files_due)
        patience = due - self.hardware.clock.now()
        press = self.hardware.buttons.wait(min(max(patience, 0.0), LONGEST_WAIT))
        self.handle(press, self._keyboard.take_text() if self._keyboard else "")

    def handle(self, press: Press | None, letters: str = "") -> None:
        """The match's own clocks go first, so that a press which came too late is too late."""
        press = press if press and press.button in self.buttons else None
        pressed = bool(press or letters)
        with self._drawing_afterwards(pressed):
            if self.session and not self._backups.restoring:
                self.session.pass_time()
            self._follow_the_match()
            if pressed:
                self._handle_press(press, letters)
            else:
                self._pass_time()
            # After the press, which was meant for the screen that a job may replace.
            if not self._backups.restoring:
                self.inbox.run_jobs()
            if self._network and not self._backups.restoring:
                self._network.keep_time()
            self._follow_the_match(phones_first=not pressed)

    def _handle_press(self, press: Press | None, letters: str) -> None:
        """Waking the box uses up the press."""
        self._read_owner_files_soon()
        was_awake = self._idle.showing is None
        if self._idle.stir(self.hardware.clock.now()):
            self.navigator.start(self._lobby.run(strangers=True))
        elif not was_awake:
            self.navigator.wake()
        else:
            self.navigator.type(letters)
            if press:
                self.navigator.press(press)

    def _follow_the_match(self, phones_first: bool = False) -> None:
        if self._phones:
            self._phones.table.let_the_lid_follow()
        if phones_first:  # whoever tapped is waiting, and nobody at the lid is
            self._publish()
        if self._idle.showing is None:
            self.navigator.drop_the_outdated()

    def _pass_time(self) -> None:
        if self._idle.showing is None:
            self.navigator.pass_time()
        if self.hardware.clock.now() >= self._files_due:
            self._look_at_the_owners_files()

    def _start_again(self) -> None:
        self.outdated = True
        self.stop()

    def _read_owner_files_soon(self) -> None:
        if self._files_due < inf:
            self._files_due = -inf

    def _look_at_the_owners_files(self) -> None:
        """Once, soon after starting. Packs, decks and backups are then read in turn, in threads."""
        self._files_due = inf
        if self.network:
            self.network.start()
        load_the_later_screens()
        self.decks.set_aside_the_damaged()
        self.settings_file.catch_up(self.health.tell_of_unwritten_changes)
        tell_of_mislaid_files(self._home.folder, self.drop_folder)
        self.packs.start_reading()
        self.decks.start_reading(self._decks_folder)
        self._backups.look_for_new_ones()
        self.saves.logbook.count_the_night()

    @contextmanager
    def _drawing_afterwards(self, pressed: bool = False) -> Iterator[None]:
        """After a bug the box apologises, and goes on from the save."""
        gc.disable()  # a collection can take longer than all the rest, so it comes afterwards
        try:
            yield
            self._draw(pressed)
            self._note_progress()
            self._publish()
        except Exception as bug:
            log.error(f"A bug interrupted the box\n{self._forgetting.without_names(bug)}")
            self._faults.add("bug")
            self.navigator.start(self._lobby.apologise())
            self._draw(pressed)
        finally:
            gc.enable()

    def _publish(self) -> None:
        if self._owners_page and not self._backups.restoring:
            self._owners_page.publish()
        if self._phones and not self._backups.restoring:
            self._phones.publish()

    def _note_progress(self) -> None:
        playing = self._idle.showing is None and bool(self.session and not self.session.is_over)
        self.saves.logbook.keep_time(self.hardware.clock.now(), playing)
        if not self._backups.restoring:
            self.saves.note_progress()

    def _draw(self, pressed: bool) -> None:
        now, navigator = self.hardware.clock.now(), self.navigator
        due = inf
        if not self._backups.restoring:
            due = min(self.health.check(now), self.settings_file.check(now))
        if self.health.has_damage_to_tell:
            navigator.interrupt(self.health.tell_damage())
        elif self._forgetting.was_cut_off and navigator.takes_news:
            navigator.interrupt(self._forgetting.tell_of_the_cut())
        elif self._backups.has_news and navigator.takes_news:
            navigator.interrupt(self._backups.tell_news())
        elif self.health.has_news and navigator.takes_news:
            navigator.interrupt(self.health.tell_news())
        elif self._network and self._network.has_news and navigator.takes_news:
            from device.box.network.telling import tell_news

            navigator.interrupt(tell_news(self._network))
        if self._network and not self._backups.restoring:
            due = min(due, self._network.due)
            if self._network.is_being_scanned and self._idle.showing is None:
                self._idle.stir(now)
        if self._owners_page and not self._backups.restoring:
            due = min(due, self._owners_page.keep_time())
        is_open = bool(self._owners_page and self._owners_page.is_open)
        self._idle.may_sleep = not is_open
        due = min(due, self._idle.update(now, self.session))
        hints = navigator.hints() if self._idle.showing is None else Hints()
        if hints != Hints() and not (self._store.db.saving or hints.remark):
            hints = hints._replace(remark=text.NOT_SAVING())
        if is_open:
            is_free = self._idle.showing is not None or not self.showing.screen.passing
            hints = hints._replace(owners_page=True, row_is_free=is_free)
        if self._keyboard:
            self._keyboard.want_text(self.showing.screen.takes_text)
        brightness = self.preferences.settings.hardware.matrix.brightness
        changes = self.display.show(self.showing, hints, self.viewer(), brightness, pressed)
        if self.session and not self._backups.restoring:
            self.session.is_watched = self._idle.showing is None
            due = min(due, self.session.due)
        self._deadline = min(due, changes, self.showing.expires)
