"""The menu that MENU opens during a match."""

from functools import partial

from device.box import teams_text, text
from device.box.dialogues import (
    Opens,
    apologise_for,
    confirm,
    go_to,
    inform,
    submenu,
    switch,
)
from device.box.matrix import moments
from device.box.play.box_menu import BoxMenu
from device.box.play.seats import is_the_same_evening, type_a_name
from device.box.play.teaching import rule_book
from device.box.screens import text as screen_text
from device.box.screens.chart import key_screen
from device.box.screens.menu import Heading, Menu
from device.box.screens.message import read
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, current_viewer, show, visit
from device.engine.acts import JOIN, LEAVE
from device.engine.state import MAX_SEATS
from device.errors import Refused
from device.language import Extra, lines
from device.session.backdrop import Backdrop
from device.session.menu_view import MenuView, Offer, Standing, check_joining, menu_view
from device.session.moves import Called
from device.session.saves import Saves
from device.session.session import Session
from device.session.view import Words

MOST_NAMES_OFFERED = 6


class TableMenu:
    """Acts, help, scores, joining and leaving, and who is drinking."""

    def __init__(self, session: Session, saves: Saves, box_menu: BoxMenu) -> None:
        self._session, self._saves, self._box_menu = session, saves, box_menu

    def open(self) -> Flow[Destination | None]:
        viewer = yield from current_viewer()
        view, contents = self._session.view(viewer), menu_view(self._session, viewer)
        rows = self._when_over() if contents.is_over else self._in_play(contents)
        if view.can_undo and not viewer.has(Extra.MENU):
            rows.insert(0, Row(screen_text.UNDO(), partial(go_to, Destination.UNDO)))
        rows.append(Row(text.RULES(), self._rules))
        if contents.counts_drinks and any(not each.player.bot for each in contents.standings):
            rows.append(Row(text.WHO_DRINKS(), self._who_drinks))
        if not contents.is_over:
            rows.append(Row(text.END_GAME(), self._end_game))
        destination = yield from self._box_menu.show(Heading(), rows, view.backdrop)
        self._session.note_limits()
        return destination

    def _look(self) -> Flow[tuple[MenuView, Backdrop]]:
        """Each row looks afresh, since the match goes on under the menu."""
        viewer = yield from current_viewer()
        return menu_view(self._session, viewer), self._session.view(viewer).backdrop

    def _in_play(self, contents: MenuView) -> list[Row[Opens]]:
        return [
            *(
                Row[Opens](offer.label, partial(self._act_on_someone, offer))
                for offer in contents.acts
            ),
            Row(text.WHAT_NOW(), self._what_now),
            Row(text.SCORES(), self._scores),
            Row(text.JOIN_OR_LEAVE(), self._join_or_leave),
        ]

    def _when_over(self) -> list[Row[Opens]]:
        return [
            Row(text.OTHER_GAME(), self._other_game),
            Row(text.SCORES(), self._scores),
            self._box_menu.new_table_row(),
        ]

    def _what_now(self) -> Flow[None]:
        contents, _ = yield from self._look()
        yield from read("help", Words("", contents.help), moments.emblem("common/question"))
        if contents.key:
            yield from show(key_screen(contents.key))

    def _rules(self) -> Flow[None]:
        contents, _ = yield from self._look()
        yield from rule_book(contents.title, contents.lessons)

    def _act_on_someone(self, offer: Offer) -> Flow[Destination | None]:
        viewer = yield from current_viewer()
        backdrop = self._session.view(viewer).backdrop
        # With nobody eligible the whole table is listed, so that choosing one says why not.
        players = offer.players or [score.player for score in backdrop.scores]
        title, _, said = viewer.word(offer.question).partition("\n")
        rows = [Row(player.name, player.name, about=player) for player in players]
        name = yield from show(Menu("who", Heading(title, said), rows, backdrop))
        return (yield from self._act(Called(offer.act, name)))

    def _act(self, call: Called) -> Flow[Destination | None]:
        try:
            self._session.submit(None, self._session.number, call)
        except Refused as refusal:
            yield from apologise_for(refusal)
            return None
        return Destination.AFTER_AN_ACT

    def _join_or_leave(self) -> Flow[None]:
        contents, backdrop = yield from self._look()
        leaving = Offer(LEAVE, text.SOMEONE_LEAVES(), text.WHO_LEAVES(), contents.may_leave)
        rows = [
            Row[Opens](text.SOMEONE_JOINS(), self._join),
            Row[Opens](leaving.label, partial(self._act_on_someone, leaving)),
        ]
        if contents.has_bots:
            bot = Called(JOIN, self._unused_name(contents), bot=True)
            rows.append(Row(text.A_BOT_JOINS(), partial(self._act, bot)))
        yield from submenu("join or leave", text.JOIN_OR_LEAVE(), rows, backdrop=backdrop)

    def _unused_name(self, contents: MenuView) -> str:
        """Not even a leaver's, whose count and whose way back in must stay their own."""
        taken = [*contents.present, *contents.absent]
        return self._saves.evening.unused_name(taken, self._saves.names_to_deal())

    def _join(self) -> Flow[Destination | None]:
        contents, backdrop = yield from self._look()
        evening, dealt = self._saves.evening, self._unused_name(contents)
        regulars = evening.known_names([*contents.present, *contents.absent])[:MOST_NAMES_OFFERED]
        rows = [
            # They come first, so that nobody gets a new name and a clean slate by pressing only A.
            *(Row(text.IS_BACK(name=name), name) for name in contents.absent),
            Row(text.JOIN_AS(name=dealt), dealt),
            Row(text.TYPE_A_NAME(), ""),
            *(Row(text.JOIN_AS(name=name), name) for name in regulars),
        ]
        try:
            check_joining(self._session, dealt)  # a full table says so before anyone picks a name
            is_a_team = self._session.game.is_hosted
            on_the_box = {name for name in contents.present if not evening.phone_of(name)}
            if is_a_team and len(on_the_box) >= MAX_SEATS:
                raise Refused(teams_text.TOO_MANY_ON_THE_BOX(most=MAX_SEATS))
            menu, name = Menu("join", Heading(text.WHO_JOINS()), rows, backdrop), ""
            while not name:
                typing = type_a_name(text.NAME_LABEL(), evening, contents.present, (), is_a_team)
                name = (yield from show(menu)) or (yield from visit(typing)) or ""
            name = check_joining(self._session, name)
        except Refused as refusal:
            yield from apologise_for(refusal)
            return None
        if name != dealt and (guest := evening.earlier_guest(name)):
            evening.welcome_back(guest, (yield from is_the_same_evening(guest)))
        evening.remember(evening.person(name).name, self._saves.names_to_deal())
        self._saves.keep_evening()
        return (yield from self._act(Called(JOIN, name)))

    def _scores(self) -> Flow[None]:
        contents, backdrop = yield from self._look()
        rows = [
            Row[Opens](
                standing.player.name,
                partial(_one_score, standing),
                about=standing.player,
                value=partial(str, standing.figure),
            )
            for standing in contents.standings
        ]
        if backdrop.banner:
            rows.append(Row(backdrop.banner, partial(inform, "score", "", backdrop.banner)))
        if rows:
            yield from submenu("scores", text.SCORES(), rows, backdrop=backdrop)

    def _who_drinks(self) -> Flow[None]:
        def row(name: str) -> Row[Opens]:
            person = self._saves.evening.person(name)

            def toggle() -> None:
                person.drinking = not person.drinking
                self._saves.keep_evening()

            return switch(name, lambda: person.drinking, toggle, text.YES(), text.NO_POINTS())

        _, backdrop = yield from self._look()
        rows = [row(score.player.name) for score in backdrop.scores if not score.player.bot]
        yield from submenu("drinking", text.WHO_DRINKS(), rows, backdrop=backdrop)

    def _end_game(self) -> Flow[Destination | None]:
        sure = yield from confirm(
            text.END_THIS_GAME(), text.COUNTS_ARE_KEPT(), text.KEEP_PLAYING(), text.END_GAME()
        )
        return (yield from self._other_game()) if sure else None

    def _other_game(self) -> Flow[Destination]:
        self._saves.close()
        return go_to(Destination.GAMES)


def _one_score(standing: Standing) -> Flow[None]:
    return inform("score", standing.player.name, words_of_a_standing(standing) or standing.figure)


def words_of_a_standing(standing: Standing) -> str:
    _, _, status, tonight, wins = standing
    return lines(
        "" if tonight is None else text.TONIGHT(total=tonight),
        text.WINS_TONIGHT(count=wins) if wins else "",
        status,
    )
