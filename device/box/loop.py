"""Waits for a press, a posted job or a deadline, and draws. No other thread touches a game."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from device.box.assembly import Assembly
from device.box.display import Display
from device.box.drawing import sound
from device.box.navigator import Showing
from device.box.owner.mislaid import tell_of_mislaid_files
from device.box.play.lobby import load_the_later_screens, load_the_session
from device.box.screens import text
from device.box.screens.hints import Hints
from device.box.screens.screen import Flow
from device.box.surroundings import SIMULATED, Surroundings
from device.files.settings.model import Settings
from device.store.store import Store
from hal.journal import log
from hal.notify import Notifier
from hal.parts import Hardware, Keyboard, Press, fitted_buttons

LONGEST_WAIT = 3600.0
DRIVERS_FIRST = 3.0
"""Reading files would slow the drivers' start, so it waits this long or for the first press."""


class Box(Assembly):
    """The whole application."""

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
        super().__init__(
            hardware, store, settings, seed, surroundings, power_off, self._start_again
        )
        self.display, self._keyboard = Display(hardware), keyboard
        self.cover: Flow[None] | None = None
        """If set before switching on, this runs over the first screen."""
        self.buttons = fitted_buttons(self._pins)
        """A simulator can press others, which do nothing."""
        self._decks_folder: Path | None = None
        self._files_due = self._deadline = inf
        self._stopping = False
        self.outdated = False
        """A backup has been restored, so this box has stopped, and a new one must take over."""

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
        self._home.remove_leftovers()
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
