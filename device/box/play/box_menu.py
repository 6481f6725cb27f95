"""MENU between matches, and the rows that are the same in one.

The first screen has this menu, so what a row needs is imported only when that is chosen.
"""

from collections.abc import Callable, Sequence
from functools import partial

from device import games
from device.box import text
from device.box.dialogues import (
    Opens,
    browse,
    close,
    confirm,
    inform,
    submenu,
    switch,
)
from device.box.language_menus import LanguageMenus
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.screens.menu import NO_BACKDROP, Heading, Menu
from device.box.screens.message import Notice, first_page
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, Visit, current_viewer, show, visit
from device.engine.measure import Measure
from device.files.packs.dealing import LoadedPack
from device.language import Extra, lines, translated
from device.session.backdrop import Backdrop
from device.session.saves import Saves
from device.session.view import Words
from hal.parts import Button, Hardware


class BoxMenu:
    """Sound, a new table, the owner's menu and the power."""

    def __init__(
        self,
        hardware: Hardware,
        preferences: Preferences,
        saves: Saves,
        packs: Packs,
        owner: Callable[[], Flow[None]],
        power_off: Callable[[], None],
        language_menus: LanguageMenus,
    ) -> None:
        self.language_menus = language_menus
        self.phones: Callable[[], list[Row[Opens]]] = list
        """While the network is off, that row says how to switch it on."""
        self.phones_in_the_set_up: Callable[[], list[Row[Opens]]] = list
        """A game's set-up has it only where phones can join."""
        self.owners_page: Callable[[], list[Row[Opens]]] = list
        """While that is open, the first row closes it."""
        self._hardware, self._preferences, self._saves = hardware, preferences, saves
        self._packs, self._owner, self._cut_the_power = packs, owner, power_off

    def in_the_lobby(self) -> Flow[Destination | None]:
        before = self._preferences.settings, self._packs.on
        rows = [
            Row[Opens](text.RULES(), self._rule_books),
            *([] if self._saves.has_open_match else [self.new_table_row()]),
            Row[Opens](text.SELF_TEST(), self._self_test),
        ]
        destination = yield from self.show(Heading(text.MENU(), picture="common/logo"), rows)
        # The owner may just have ruled out what the screen underneath offers.
        has_changed = (self._preferences.settings, self._packs.on) != before
        return Destination.SAME_PLACE if has_changed else destination

    def show(
        self, heading: Heading, rows: Sequence[Row[Opens]], backdrop: Backdrop = NO_BACKDROP
    ) -> Flow[Destination | None]:
        """These rows above the box's own. B or MENU closes it. Holding MENU offers to power off."""
        preferences, viewer = self._preferences, (yield from current_viewer())
        sound = switch(text.SOUND(), lambda: not preferences.muted, preferences.toggle_mute)
        own = [
            *self.language_menus.tables_rows(),
            *([sound] if viewer.has(Extra.BUZZER) else []),
            *self.phones(),
            Row[Opens](text.OWNER(), self._owner),
            Row[Opens](text.POWER_OFF(), self._power_off),
        ]
        menu = Menu("menu", heading, [*self.owners_page(), *rows, *own], backdrop)
        menu.shortcuts = {Button.MENU: close, Button.B: close}
        menu.on_hold = {Button.MENU: self._power_off}
        yield from browse(menu)
        return None if (yield from current_viewer()) == viewer else Destination.SAME_PLACE

    def new_table_row(self) -> Row[Opens]:
        return Row(text.NEW_TABLE(), self._new_table)

    def _self_test(self) -> Flow[None]:
        from device.box.owner.selftest import SelfTest

        return SelfTest(self._hardware, self._preferences, calibrate=False).run()

    def _rule_books(self) -> Flow[None]:
        from device.box.play.teaching import rule_book
        from device.session.teaching import lesson_for

        say = Measure(self._preferences.settings.venue.word)

        def open_book(game: str | LoadedPack) -> Flow[None]:
            screens = (games.load(game) if isinstance(game, str) else game.game()).show
            lessons = [lesson_for(lesson, say, None) for lesson in screens.lessons.values()]
            return rule_book(translated(screens.title), lessons)

        offered = self._preferences.games_on_offer
        rows = [
            Row[Opens](translated(games.cover(g).title), partial(open_book, g)) for g in offered
        ]
        own_games = [*self._packs.card_games, *self._packs.nights]
        rows += [Row(pack.name, partial(open_book, pack)) for pack in own_games]
        return submenu("rule books", text.RULES(), rows)

    def _new_table(self) -> Flow[Destination | None]:
        from device.box.play.ending import champion_sentence

        sure = yield from confirm(
            text.START_A_NEW_TABLE(), text.NEW_TABLE_NOTE(), text.SAME_TABLE(), text.NEW_TABLE()
        )
        if sure:
            self._saves.close()
            champion = champion_sentence(*self._saves.evening.champions())
            self._saves.new_table()
            if champion:
                yield from visit(inform("champion", text.THANKS(), champion, "common/trophy"))
            self.language_menus.languages.expect_strangers()
            return Destination.GAMES
        return None

    def _power_off(self) -> Flow[None]:
        sure = yield from confirm(
            text.SWITCH_OFF(), "", text.STAY_ON(), text.POWER_OFF(), "common/goodnight"
        )
        if sure:
            yield Visit(self._goodnight(), back="")

    def _goodnight(self) -> Flow[Destination]:
        self._saves.close_if_all_is_told()
        self._saves.flush()
        self._cut_the_power()
        names, _ = self._saves.evening.champions()
        champion = text.TONIGHTS_CHAMPION(name=names[0]) if len(names) == 1 else ""
        words = Words(text.GOODNIGHT(), lines(text.PULL_THE_PLUG(), champion), "common/goodnight")
        yield from show(Notice("off", first_page(words), hint=text.START_AGAIN()))
        return Destination.OPENING
