"""A phone's own menu: the rules, the scores, drinking, its language, leaving, and undo."""

from collections.abc import Callable
from functools import partial

from device.box import text as box_text
from device.box.phones import seating, text
from device.box.phones.draft import Draft, picture_of
from device.box.phones.table import Browsing, Place, Request, Table
from device.box.play.table_menu import words_of_a_standing
from device.box.screens import text as screen_text
from device.engine.acts import LEAVE
from device.engine.measure import POINT
from device.language import lines, translated
from device.session.evening import Phone
from device.session.menu_view import MenuView, acts_on_offer, menu_view
from device.session.moves import Called, Move
from device.session.session import Session
from device.session.view import WATCHING, Words


class MenuPages:
    """The game goes on behind them."""

    def __init__(self, draft: Draft, table: Table, phone: Phone, browsing: Browsing) -> None:
        self._draft, self._table, self._phone, self._browsing = draft, table, phone, browsing
        self._saves, self._session = table.saves, table.saves.session
        self._seat = self._session.roster.seat_of(phone.name) if self._session else None

    def add_the_ways_in(self) -> None:
        """To any other page. The menu's button comes first, so it has the same id on all."""
        draft = self._draft
        draft.page["menu"] = draft.button(box_text.MENU, self._go_to("menu"))
        draft.page["shortcuts"] = [draft.button(label, action) for label, action in self._acts()]

    def _acts(self) -> list[tuple[str, Callable[[], None]]]:
        """Such as calling the dragon. They are in the menu too, where the lessons say."""
        if not self._session or self._seat is None or self._session.is_over:
            return []
        if self._session.game.is_hosted:
            return []
        offers = acts_on_offer(self._session)
        return [(each.shortcut or each.label, self._go_to("act", each.act)) for each in offers]

    def fill(self) -> None:
        draft, place = self._draft, self._browsing.menu
        draft.meaning += [place, id(self._session)]
        up: Place = () if place[0] in ("menu", "act") else ("menu",)
        draft.page["back"] = draft.button(screen_text.BACK, self._go_to(*up))
        contents = menu_view(self._session, draft.viewer) if self._session else None
        match place:
            case ("language",):
                self._languages()
            case ("rules",) if contents and self._session:
                aim = translated(self._session.game.show.blurb)
                draft.say("menu", Words(box_text.RULES_OF(game=contents.title), aim))
                for lesson in contents.lessons:
                    picture = lesson.picture and picture_of(lesson.picture)
                    draft.row(lesson.title, self._go_to(*place), note=lesson.text, picture=picture)
            case ("scores",) if contents:
                draft.say("menu", Words(box_text.SCORES))
                for each in contents.standings:
                    name, seat, note = each.player.name, each.player.seat, words_of_a_standing(each)
                    draft.row(name, self._go_to(*place), value=each.figure, note=note, seat=seat)
            case ("act", act) if contents and act in [offer.act for offer in contents.acts]:
                [offer] = [offer for offer in contents.acts if offer.act == act]
                title, _, said = offer.question.partition("\n")
                draft.say("menu", Words(title, said))
                for player in offer.players:
                    draft.row(player.name, partial(self._call, act, player.name), seat=player.seat)
            case _:
                self._top(contents)

    def _go_to(self, *place: str | int) -> Callable[[], None]:
        return partial(setattr, self._browsing, "menu", place)

    def _top(self, contents: MenuView | None) -> None:
        draft, person = self._draft, self._saves.evening.person(self._phone.name)
        carried_over = self._browsing.carried_over and not self._session
        draft.say("menu", Words(box_text.MENU, text.CARRIED_OVER if carried_over else ""))
        if carried_over:
            draft.row(text.NEW_EVENING, self._start_afresh)
        if contents:
            draft.row(box_text.RULES, self._go_to("rules"))
            draft.row(box_text.SCORES, self._go_to("scores"))
        for label, action in self._acts():
            draft.row(label, action)
        if self._table.preferences.settings.venue.word != POINT and not self._table.is_hosted:
            answer = box_text.YES if person.drinking else box_text.NO_POINTS
            draft.row(box_text.DRINKING, self._toggle_drinking, value=answer)
            draft.meaning.append(person.drinking)
        names = self._table.preferences.settings.library.names
        draft.row(box_text.LANGUAGE, self._go_to("language"), value=names[draft.page["language"]])
        if self._session and self._seat is not None:
            is_the_tables = not self._session.game.is_hosted
            if is_the_tables:
                draft.row(screen_text.UNDO, partial(self._ask_to_undo, self._session))
            if is_the_tables and not self._session.is_over:
                draft.row(box_text.END_GAME, partial(self._ask_to_end, self._session))
            if not self._session.is_over:
                leave = partial(self._call, LEAVE, self._phone.name)
                draft.row(text.LEAVE_THE_GAME, leave, cost=text.LEAVE_THE_GAME)
        if self._sits_between_games():
            label, note = text.LEAVE_THE_TABLE, text.COUNT_IS_KEPT
            draft.row(label, self._leave_the_table, cost=label, note=note)

    def _sits_between_games(self) -> bool:
        """Not before a game's ending has been told, which leaving would cut short for all."""
        if session := self._session:
            is_told = session.is_over and not session.counts.notes.untold
            return is_told and self._seat is not None and not session.game.is_hosted
        evening = self._saves.evening
        return not self._saves.has_open_match and evening.find(self._phone.name) in evening.teams

    def _leave_the_table(self) -> None:
        """A game that is over is added up first, since that seats its players again."""
        self._browsing.menu = ()
        if self._session:
            self._table.close_the_game()
        seating.stand_up(self._phone.name, self._saves)

    def _languages(self) -> None:
        def pick(code: str) -> None:
            self._phone.language, self._browsing.menu = code, ()
            self._saves.keep_evening()

        self._draft.say("menu", Words(box_text.LANGUAGE, picture="common/language"))
        for code, name in self._table.preferences.settings.library.names.items():
            self._draft.row(name, partial(pick, code))

    def _toggle_drinking(self) -> None:
        person = self._saves.evening.person(self._phone.name)
        person.drinking = not person.drinking
        self._saves.keep_evening()
        if self._session:
            self._session.note_limits()

    def _start_afresh(self) -> None:
        self._saves.evening.person(self._phone.name).drinks = 0
        self._browsing.carried_over = False
        self._saves.keep_evening()

    def _call(self, act: object, name: str) -> None:
        assert self._session is not None
        self._browsing.menu = ()
        seat = WATCHING if self._seat is None else self._seat
        self._session.submit(seat, self._session.number, Called(act, name))

    def _ask_to_undo(self, session: Session) -> None:
        def undo() -> None:
            session.submit(None, session.number, Move.PEEK)

        headline, mover = session.preview_undo()
        which = lines(
            text.WHOSE_MOVE(name=mover) if mover else "",
            text.LED_TO(what=headline) if headline else "",
        )
        asks, steps = text.ASKS_TO_UNDO(name=self._phone.name), session.steps
        self._ask(asks, undo, lambda: session.steps == steps, which)

    def _ask_to_end(self, session: Session) -> None:
        asks = text.ASKS_TO_END(name=self._phone.name)
        self._ask(asks, self._table.close_the_game, lambda: not session.is_over)

    def _ask(
        self, question: str, grant: Callable[[], None], holds: Callable[[], bool], detail: str = ""
    ) -> None:
        """With only bots to ask, it is granted."""
        session, self._browsing.menu = self._session, ()
        assert session is not None
        if session.roster.people == [self._phone.name]:
            grant()
            return

        def is_open() -> bool:
            return self._saves.session is session and holds()

        request = Request(self._phone.name, question, text.AGREE, text.REFUSE, grant)
        request.is_open, request.detail = is_open, detail
        self._table.ask(request)
