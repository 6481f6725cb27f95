"""The top of the box: the opening, picking a game, and the ways in and out of one."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from device import games
from device.box import teams_text, text
from device.box.dialogues import await_packs, inform
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.play.box_menu import BoxMenu
from device.box.screens import text as screen_text
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, T, Visit, current_viewer, show
from device.engine.game import AnyGame, Cover
from device.engine.measure import POINT
from device.engine.options import Shelf
from device.engine.state import MAX_SEATS
from device.errors import Damaged
from device.files.packs.dealing import LoadedPack
from device.language import listed, translated
from device.session.saves import Saves

if TYPE_CHECKING:
    from device.box.play.setting_up import SettingUp
    from device.session.session import Session


def load_the_later_screens() -> None:
    """The box starts without them, and calls this well before a game is picked."""
    for flow in ("setting_up", "playing", "table_menu"):
        import_module(f"device.box.play.{flow}")
    import_module("device.session.quiz_nights")  # closing any match looks for a night's results


def load_the_session() -> None:
    """With a game waiting, the very first press may need it."""
    import_module("device.session.session")


def cover_of(chosen: str | LoadedPack) -> Cover:
    return games.cover(chosen) if isinstance(chosen, str) else chosen.cover


def _has_changed(shown: Callable[[], object]) -> Callable[[], bool]:
    before = shown()
    return lambda: shown() != before


class Lobby:
    """All that happens between matches."""

    def __init__(
        self,
        shelf: Callable[[str], Shelf],
        preferences: Preferences,
        saves: Saves,
        packs: Packs,
        menu: BoxMenu,
    ) -> None:
        self._shelf, self._preferences = shelf, preferences
        self._saves, self._packs, self._menu = saves, packs, menu
        self._language_menus = menu.language_menus
        self._chosen: str | LoadedPack | None = None
        """From the list of games, whose cursor stays there for as long as the table does."""
        self.hosting: str | LoadedPack | None = None
        """The hosted game that a host is setting up, for which the phones wait."""
        self._has_shown_the_season = False
        self.is_opening = True
        """It is not yet settled who is at the table."""

    @property
    def language(self) -> str:
        return self._language_menus.languages.spoken

    @property
    def owners_choices(self) -> object:
        """Compares equal for as long as the same games and limits are on offer."""
        preferences = self._preferences
        return preferences.settings, preferences.pack_switches, len(self._packs.all), self.hosting

    def run(self, strangers: bool = False, resume: bool = False) -> Flow[None]:
        """From power-on, or after a long silence, when `strangers` may have sat down."""
        if strangers:
            self._language_menus.languages.expect_strangers()
        return self._from(True, None, strangers, resume)

    def follow(self) -> Flow[None]:
        """To the match that a phone has opened, or else to the list of games."""
        self._language_menus.languages.carry_on()
        return self._from(False, self._saves.session, strangers=False, resume=False)

    def _from(
        self, opening: bool, session: Session | None, strangers: bool, resume: bool
    ) -> Flow[None]:
        while True:
            self.is_opening = opening
            flow = self._open(strangers, resume) if opening else self._play_games(session)
            try:
                visit = Visit(flow, back="", stops=list(Destination))
                outcome = yield visit._replace(is_outdated=self._has_another_greeting())
            except Damaged:
                # An undo led back into damaged steps. Resuming winds back past them.
                opening, resume = True, True
                continue
            session = None if isinstance(outcome, Destination) else outcome
            if outcome is Destination.OPENING:
                self._language_menus.languages.expect_strangers()
                opening, strangers, resume = True, False, False
            elif outcome is not Destination.SAME_PLACE:
                opening = False

    def _play_games(self, session: Session | None) -> Flow[None]:
        while True:
            session = yield from self._play(session or (yield from self._pick_a_game()))

    def apologise(self) -> Flow[None]:
        was_playing = self._saves.note_bug()
        yield from inform("apology", text.SORRY(), text.APOLOGY(), "common/warning")
        yield from self.run(resume=was_playing)

    def _open(self, strangers: bool, resume: bool) -> Flow[Session | None]:
        """Returns the match to carry on with, if any."""
        names = self._saves.find_open_match()
        while self._saves.has_open_match:
            if resume or (yield from self._with_menu(self._offer(names, strangers))):
                self._language_menus.languages.carry_on()
                if session := self._saves.resume():
                    if not session.is_over:
                        return session
                    # A finished game is told, but whoever is here now may not be who played it.
                    yield from self._play(session, rematch=False)
                else:
                    yield from inform("message", text.SORRY(), text.SET_ASIDE(), "common/warning")
            elif (yield from self._with_menu(self._welcome(), back=True)):
                return None
        yield from self._with_menu(self._welcome())
        return None

    def _offer(self, names: list[str], strangers: bool) -> Flow[bool]:
        who = listed(names) if len(names) <= MAX_SEATS else teams_text.TEAMS(count=len(names))
        heading = Heading(text.GAME_WAITING(), who, "common/wait")
        rows = [Row(text.CARRY_ON(), True), Row(text.NEW_GAME(), False)]
        # Strangers who only press A must not land in somebody else's game.
        menu = Menu("resume", heading, rows, start=int(strangers))
        if not menu.has_room((yield from current_viewer())):
            menu = Menu("resume", heading._replace(text=""), rows, start=int(strangers))
        return (yield from show(menu))

    def _welcome(self) -> Flow[bool]:
        """Always returns True, which tells its end from the None of B leading back."""
        self._chosen = self.hosting = None
        yield from self._language_menus.ask_a_new_table()
        venue, evening = self._preferences.settings.venue, self._saves.evening
        is_in_use = evening.is_in_use or self._saves.has_open_match
        notice = text.NOTICE_DRY() if venue.word == POINT else text.NOTICE()
        yield from inform("notice", venue.name or text.NAME, notice, "common/logo")
        if is_in_use:
            rows = [
                Row(text.SAME_TABLE(), True),
                Row(text.NEW_TABLE(), False, text.NEW_TABLE_NOTE()),
            ]
            # The box cannot tell how long it was off, and strangers must not inherit any counts.
            heading = Heading(text.WHO_IS_PLAYING(), text.SAME_TABLE_NOTE(), "common/everyone")
            # But it is worse to hand a drink to somebody who must not have one.
            if has_limits := self._saves.near_their_limit():
                heading = Heading(
                    text.SAME_EVENING(), text.SOMEBODY_HAS_A_LIMIT(), "common/everyone"
                )
            same = yield from show(Menu("table", heading, rows, start=0 if has_limits else 1))
            if same:
                self._saves.close()
            else:
                self._saves.new_table()
        return True

    def offers(self) -> list[tuple[str, str | LoadedPack, str]]:
        """Each game's title, what `setting_up` takes for it, and its picture."""
        covers = {game: games.cover(game) for game in self._preferences.games_on_offer}
        return [
            *((translated(cover.title), game, cover.picture) for game, cover in covers.items()),
            *((p.name, p, p.cover.picture) for p in self._packs_games),
        ]

    def hosted_offers(self) -> list[tuple[str, str | LoadedPack, str]]:
        return [offer for offer in self.offers() if cover_of(offer[1]).is_hosted]

    @property
    def _packs_games(self) -> list[LoadedPack]:
        return [*self._packs.card_games, *self._packs.nights]

    def _pick_a_game(self) -> Flow[Session]:
        if self._saves.has_ended_a_night and not self._has_shown_the_season:
            from device.box.screens.standings import show_the_season
            from device.session.quiz_nights import as_scores

            self._has_shown_the_season = True
            if scores := as_scores(self._saves.season):
                yield from self._with_menu(show_the_season(scores))
        yield from self._with_menu(self._language_menus.ask_a_new_table())
        yield from await_packs(self._packs)
        while True:
            rows = [Row(title, chosen, picture=picture) for title, chosen, picture in self.offers()]
            start = next((n for n, row in enumerate(rows) if row.then == self._chosen), 0)
            menu = Menu("games", Heading(text.PICK_A_GAME()), rows, start=start)
            visit = Visit(show(menu), "", self._menu.in_the_lobby, takes_news=True)
            picked = yield visit._replace(is_outdated=_has_changed(self._on_offer))
            if picked is Destination.SAME_PLACE:
                continue
            self._chosen = picked
            assert self._chosen is not None
            setting_up = self.setting_up(self._chosen).run(self._menu.phones_in_the_set_up)
            self.hosting = self._chosen if cover_of(self._chosen).is_hosted else None
            try:
                visit = Visit(setting_up, screen_text.BACK, self._menu.in_the_lobby)
                visit = visit._replace(is_outdated=self._is_no_longer_offered)
                session: Session | Destination | None = yield visit
            finally:
                self.hosting = None
            if session and not isinstance(session, Destination):
                return session

    def _on_offer(self) -> object:
        preferences = self._preferences
        return preferences.games_on_offer, preferences.pack_switches, self._packs.all

    def _is_no_longer_offered(self) -> bool:
        return self._chosen in games.GAMES and self._chosen not in self._preferences.games_on_offer

    def _has_another_greeting(self) -> Callable[[], bool]:
        """The owner's page can name the bar, or change its language, under the first screen."""

        def greeting() -> object:
            venue = self._preferences.settings.venue
            return venue.name, venue.language

        has_changed = _has_changed(greeting)
        return lambda: self.is_opening and not self._saves.session and has_changed()

    def _play(self, session: Session, rematch: bool = True) -> Flow[Session | None]:
        """Returns the rematch."""
        from device.box.play.playing import Playing
        from device.box.play.table_menu import TableMenu

        self._has_shown_the_season = False
        menu = TableMenu(session, self._saves, self._menu)
        rematch = rematch and not session.game.is_hosted
        yield from Playing(session, menu.open, rematch).run()
        self._saves.close()
        if not rematch:
            return None
        yield from await_packs(self._packs)
        game = self.still_on_offer(session.game)
        if game is None:
            return None
        again: Session | None = yield Visit(
            self.setting_up(game).again(self._menu.phones_in_the_set_up),
            screen_text.BACK,
            self._menu.in_the_lobby,
        )
        return again

    def still_on_offer(self, game: AnyGame) -> str | LoadedPack | None:
        """For a rematch, which a quiz night never has: its answers are out."""
        if game.is_hosted:
            return None
        if not game.of_one_pack:
            return game.id if game.id in self._preferences.games_on_offer else None
        return next((p for p in self._packs.card_games if p.name == game.show.title), None)

    def setting_up(self, chosen: str | LoadedPack) -> SettingUp:
        """Of a game by its id, or of a pack's own game."""
        from device.box.play.setting_up import SettingUp

        if isinstance(chosen, LoadedPack):
            game, packs = chosen.game(), [chosen]
        else:
            game = games.load(chosen)
            packs = [pack for pack in self._packs.on if pack.goes_into(game)]
        return SettingUp(game, packs, self._saves, self._preferences, self._shelf)

    def _with_menu(self, flow: Flow[T], back: bool = False) -> Flow[T | None]:
        result: T | None = yield Visit(
            flow, screen_text.BACK if back else "", self._menu.in_the_lobby, takes_news=True
        )
        return result
