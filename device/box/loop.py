"""Waits for a press or a deadline, deals with it, and draws. No other thread touches a game."""

from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path

from device.box import box_menu, words
from device.box.drops import Drops
from device.box.health import Health
from device.box.idle import Idle, Phase
from device.box.lobby import Lobby
from device.box.table import Table
from device.engine import snapshot
from device.engine.match import Match
from device.notify import Notifier
from device.settings.model import Settings
from device.store.store import Store
from device.ui import tunes
from device.ui.backdrop import Backdrop
from device.ui.canvas import Canvas
from device.ui.card import Card, headline
from device.ui.font import FONTS, wrap
from device.ui.screen import Action
from hal.journal import note
from hal.parts import Button, Hardware, Press

LONGEST_WAIT = 3600.0


class Box:
    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        settings: Settings,
        seed: int | None = None,
        power_off: Action = lambda: None,
    ) -> None:
        self.hardware = hardware
        self.table = Table(hardware, store, settings, seed)
        self.stage = self.table.stage
        self.lobby = Lobby(self.table, power_off)
        self.idle = Idle(self.table)
        self.canvas = Canvas()
        """What is on the OLED."""
        self.drops: Drops | None = None
        self._health = Health(self.table)
        self._frames = (b"", b"")
        self._deadline = inf
        self._stopping = False

    @property
    def match(self) -> Match | None:
        return self.lobby.playing.match if self.lobby.playing else None

    def switch_on(self, decks: Path | None = None, first: Action | None = None) -> None:
        """Show the first screen, and only then do the rest of starting up."""
        self.lobby.news += self._health.at_start()
        self._step(first or (lambda: self.lobby.open(self.idle.was_abandoned())))
        self.hardware.oled.await_first_frame()
        self.hardware.buzzer.play(tunes.cue("hello"))
        self._step(self._warm_up)
        if decks:
            self.drops = Drops(self.table, decks)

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
        patience = min(self._deadline, until) - self.hardware.clock.now()
        self.handle(self.hardware.buttons.wait(min(max(patience, 0.0), LONGEST_WAIT)))

    def handle(self, press: Press | None) -> None:
        self._step(partial(self._press, press) if press else self._pass_time)

    def _warm_up(self) -> None:
        """Pay now, while people read the first screen, what a press would otherwise pay."""
        for game in self.lobby.on_offer():
            snapshot.prepare(game.state, game.player)
        for font in FONTS:
            font.warm()

    def _press(self, press: Press) -> None:
        if press.held:
            if press.button is Button.MENU and self.stage.screen.name == "menu":
                box_menu.power_off(self.table, self.lobby)
            return
        was_awake = self.idle.phase is Phase.AWAKE
        if self.idle.stir(self.hardware.clock.now()):
            self.lobby.open(strangers=True)
        elif was_awake:
            self.stage.press(press.button, press.at)
        elif self.table.lock_up:
            self.table.lock_up()
        else:
            self.stage.show(self.stage.screen)

    def _pass_time(self) -> None:
        now = self.hardware.clock.now()
        if now >= self.stage.expires_at:
            self.idle.stir(now)
            self.stage.screen.expire()
        if self.drops:
            self.lobby.news += self.drops.results()
        if self.lobby.news and self.stage.screen.name in ("notice", "games"):
            self.lobby.tell_news(self.table.back_here())

    def _step(self, action: Callable[[], None]) -> None:
        try:
            action()
            self._draw()
            self.lobby.drawn()
        except Exception as bug:
            note("A bug interrupted the box", bug)
            self.table.count("faults", "bug")
            self.stage.backdrop = Backdrop()
            if self.lobby.playing:
                self.lobby.playing.proven = False
            paint = headline(words.SORRY, wrap(words.APOLOGY))
            self.stage.show(Card("apology", paint, self.lobby.recover))
            self._draw()

    def _draw(self) -> None:
        now = self.hardware.clock.now()
        due = min(self._health.check(now), self.idle.update(now, self.match is not None))
        if self.idle.phase is Phase.AWAKE:
            self.canvas = self.stage.oled()
            oled, (lights, changes_at) = self.canvas.frame(), self.stage.matrix()
        else:
            self.canvas, oled, lights, changes_at = self.idle.frames(now)
        if oled != self._frames[0]:
            self.hardware.oled.show(oled)
        if lights != self._frames[1]:
            self.hardware.matrix.show(lights)
        self._frames = oled, lights
        self._deadline = min(due, changes_at, self.stage.expires_at)
