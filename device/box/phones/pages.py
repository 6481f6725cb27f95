"""Which page each viewer is on."""

from functools import partial

from device.box import teams_text
from device.box import text as box_text
from device.box.phones import lobby_pages, seating, text
from device.box.phones.draft import Draft, picture_of
from device.box.phones.game_pages import GamePage
from device.box.phones.menu_pages import MenuPages
from device.box.phones.table import Browsing, Request, Table
from device.box.phones.team_pages import TeamPage
from device.box.screens.idle import SHOWN_OFF
from device.engine.measure import POINT
from device.language import Extra, Viewer
from device.session.copying import Unworded, worded
from device.session.evening import Phone
from device.session.session import Session
from device.session.view import WATCHING, View, Words

LACKS = frozenset(Extra)
"""A page has none of the box's own parts, so no sentence may send its reader to one."""


class Pages:
    """Everybody who only watches is given the same view, made once and worded once a language."""

    def __init__(self, table: Table) -> None:
        self._table, self._door, self._saves = table, table.door, table.saves
        self._viewers: dict[str, Viewer] = {}
        self._library = table.preferences.settings.library
        self._watched: View | Unworded[View] | None = None

    def forget_the_views(self) -> None:
        self._watched = None

    def viewer(self, language: str) -> Viewer:
        library = self._table.preferences.settings.library
        if library is not self._library:
            self._library, self._viewers = library, {}
        if language not in self._viewers:
            catalogue, pictures = library.catalogue(language), self._table.photos.name_for
            self._viewers[language] = Viewer(WATCHING, catalogue, LACKS, pictures, has_a_page=True)
        return self._viewers[language]

    def for_a_stranger(self, language: str, is_tv: bool, knows_the_code: bool) -> Draft:
        """Who is at the table is shown only to somebody who has its code."""
        draft = Draft(self.viewer(language), language)
        venue = self._table.preferences.settings.venue
        notice = box_text.NOTICE_DRY if venue.word == POINT else box_text.NOTICE
        is_hosted = self._table.is_hosted
        title = text.TV_NEEDS_THE_CODE if is_tv else text.JOIN_THE_TABLE
        caption = venue.name or box_text.NAME
        draft.say(
            "door", Words(title, "" if is_tv or is_hosted else notice, "common/logo", caption)
        )
        evening, session = self._saves.evening, self._saves.session
        people = [p.name for p in evening.playing if not (p.bot or p.gives_way)]
        people = (session.roster.people if session else people) if knows_the_code else []
        draft.page["door"] = {
            "needs_code": not knows_the_code,
            "asks_drinking": venue.word != POINT and not (is_tv or is_hosted),
            "longest_name": 0 if is_tv else self._table.longest_name,
            "seats": [name for name in people if not evening.phone_of(name)],
        }
        if is_hosted:
            draft.page["door"]["name_label"] = draft.viewer.word(teams_text.TEAM_NAME)
        return draft

    def for_a_claimant(self, language: str) -> Draft:
        draft = Draft(self.viewer(language), language)
        draft.say("watching", Words(text.CONFIRM_AT_THE_BOX, picture="common/wait"))
        return draft

    def for_the_tv(self, language: str) -> Draft:
        draft, session = Draft(self.viewer(language), language), self._saves.session
        if session:
            view = self._watching(session, language)
            self._fill(draft, session, view, Browsing())
        else:
            name = self._table.preferences.settings.venue.name or box_text.NAME
            draft.say("attract", Words(name, picture="common/logo"))
            lobby_pages.show_what_is_chosen(draft, self._table)
            draft.page["show"] = [picture_of(name) for group in SHOWN_OFF for name in group]
            if not lobby_pages.show_the_season(draft, self._table):
                lobby_pages.show_the_seats(draft, self._table)
        if invitation := self._door.invitation():
            draft.page["invitation"] = invitation
            if wifi := self._door.wifi:
                invitation["wifi"] = draft.viewer.word(wifi)
        if request := self._table.request:
            draft.page["request"] = {"text": draft.viewer.word(request.in_full), "buttons": []}
        return draft

    def for_a_phone(self, phone: Phone, language: str, browsing: Browsing) -> Draft:
        session = self._saves.session
        seat = session.roster.seat_of(phone.name) if session else None
        viewer = self.viewer(language)
        draft = Draft(viewer if seat is None else viewer._replace(seat=seat), language)
        menu = MenuPages(draft, self._table, phone, browsing)
        if browsing.menu:
            menu.fill()
            if session and seat is not None and session.is_waiting_for(seat):
                draft.page["alert"], draft.page["banner"] = True, viewer.word(text.YOUR_TURN)
        else:
            menu.add_the_ways_in()
            if session:
                self._game(draft, session, phone, browsing)
            else:
                lobby_pages.lobby_page(draft, self._table, phone.name)
                if browsing.carried_over:
                    draft.page["banner"] = viewer.word(text.CARRIED_OVER)
        person = self._saves.evening.find(phone.name)
        if person and not (person.drinking or self._table.is_hosted):
            draft.page["standing"] = viewer.word(text.PLAYING_FOR_POINTS)
        self._add_any_request(draft, phone, is_seated=seat is not None)
        return draft

    def _game(self, draft: Draft, session: Session, phone: Phone, browsing: Browsing) -> None:
        seat = session.roster.seat_of(phone.name)
        question = id(session), session.since(WATCHING if seat is None else seat)
        if browsing.question != question:
            browsing.question, browsing.path = question, ()
            browsing.notices_read = browsing.ticked = 0
        if seat is not None and (session.may_act(seat) or session.has_a_secret(seat)):
            view = session.view(draft.viewer, browsing.path)
        else:
            view = self._watching(session, draft.page["language"])
        self._fill(draft, session, view, browsing, phone.name)
        if draft.page["kind"] == "result":
            if not session.game.is_hosted:
                lobby_pages.after_a_game(draft, self._table)
        elif seat is None and not session.roster.is_joining(phone.name):
            draft.row(text.JOIN_THIS_GAME, partial(self._join_the_game, session, phone.name))

    def _fill(
        self, draft: Draft, session: Session, view: View, browsing: Browsing, me: str = ""
    ) -> None:
        if session.game.is_hosted:
            TeamPage(draft, self._table, session, view, browsing, me).fill()
        else:
            GamePage(draft, self._table, session, view, browsing).fill(me)

    def _join_the_game(self, session: Session, name: str) -> None:
        """It may be the host who removed a team, so the host lets it back in."""
        join = partial(seating.sit_down, name, self._saves)
        if not (
            session.game.is_hosted and any(p.name == name for p in session.match.state.players)
        ):
            join()
            return

        def is_open() -> bool:
            return self._saves.session is session and bool(self._saves.evening.phone_of(name))

        asks = teams_text.ASKS_TO_COME_BACK(name=name)
        request = Request(name, asks, text.AGREE, text.REFUSE, join, is_open=is_open)
        request.for_phones_too = False
        self._table.ask(request)

    def _watching(self, session: Session, language: str) -> View:
        viewer = self.viewer(language)
        self._watched = self._watched or session.unworded_view(viewer)
        return worded(self._watched, viewer)

    def _add_any_request(self, draft: Draft, phone: Phone, is_seated: bool) -> None:
        request, decide = self._table.request, self._table.decide
        if request and request.asker == phone.name and not is_seated:
            draft.page["banner"] = draft.viewer.word(text.CONFIRM_AT_THE_BOX)
        if not (request and request.for_phones_too and is_seated):
            return
        refuse = partial(decide, request, False)
        if request.asker == phone.name:
            said, buttons = text.ASKING_THE_TABLE(), [draft.button(text.NEVER_MIND, refuse)]
        else:
            agree = draft.button(request.yes, partial(decide, request, True))
            said, buttons = request.in_full, [agree, draft.button(request.no, refuse)]
        draft.meaning.append(id(request))
        draft.page["request"] = {"text": draft.viewer.word(said), "buttons": buttons}
