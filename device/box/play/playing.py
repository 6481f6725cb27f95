"""A match on the box: show the session's view, and send it what the table chooses."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import assert_never

from device.box import text
from device.box.dialogues import apologise_for, inform, with_remark
from device.box.play.asking import Asking
from device.box.play.ending import ending
from device.box.play.teaching import teach
from device.box.play.telling import is_one_page, lead_up_to, read_out
from device.box.screens import text as screen_text
from device.box.screens.board import BotsTurn
from device.box.screens.chart import key_screen
from device.box.screens.hints import fitting
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, Visit, current_viewer, show, visit
from device.engine.scenes import Lesson
from device.errors import Damaged, Refused
from device.language import Viewer
from device.session.moves import Move, Stale
from device.session.session import Session
from device.session.view import Asked, BotMoving, MapKey, News, Result, View
from hal.parts import Button

BACK_TO_THE_GAME = (Destination.SAME_PLACE, Destination.AFTER_AN_ACT, Destination.UNDO)


class Playing:
    """One match, from its first question, or from a resume, to its end screen."""

    def __init__(self, session: Session, menu: Callable[[], Flow[object]], rematch: bool) -> None:
        self._session, self._menu, self._rematch = session, menu, rematch
        self._may_have_been_seen = True
        """The next news was on the screen, or about to be, before a power cut or an undo."""
        self._unfinished: object = None
        """Which news the box was telling, until it is read here. A phone may go on meanwhile."""
        self._announced: tuple[int, object] | None = None
        """The latest turn that has had its tune: its number, and whose it is."""

    def run(self) -> Flow[None]:
        session, remark = self._session, ""
        if session.restarted:
            yield from inform("news", text.TURN_RESTARTS(), text.RULES_CHANGED(), "common/warning")
        while True:
            viewer = yield from current_viewer()
            view = session.view(viewer)
            outcome = yield Visit(
                with_remark(remark or _what_was_undone(view, viewer), self._show(view, viewer)),
                back=screen_text.UNDO if view.can_undo else "",
                menu=self._menu,
                undoes=True,
                stops=BACK_TO_THE_GAME,
                is_outdated=partial(self._is_outdated, view),
            )
            remark = ""
            if outcome is True:
                return
            if outcome in (None, Destination.UNDO):
                remark = (yield from visit(self._undo(view))) or ""
            elif outcome is Destination.AFTER_AN_ACT and is_one_page(view.page):
                # Whoever called an act from a page has read it, and wants to hear of the act.
                self._go_on_if_still_up(view, viewer)
            elif outcome is Destination.SAME_PLACE:
                session.note_limits()

    def _is_outdated(self, view: View) -> bool:
        return view.number < self._session.since(None)

    def _show(self, view: View, viewer: Viewer) -> Flow[bool]:
        """Returns whether the match is over, with its ending read."""
        page, backdrop = view.page, view.backdrop
        telling = _identity_of(page) if isinstance(page, News) else None
        is_a_repeat = self._may_have_been_seen or telling == self._unfinished
        self._may_have_been_seen, self._unfinished = False, telling
        match page:
            case News():
                again = text.TOLD_AGAIN() if is_a_repeat and page.servings else ""
                if (yield from with_remark(again, self._tell(view, page, viewer))):
                    return False
            case Lesson():
                yield from teach(page)
            case MapKey(entries):
                yield from show(key_screen(entries))
            case BotMoving(player):
                yield from show(BotsTurn(backdrop._replace(active=player)))
            case Asked():
                yield from self._ask(view, page, viewer)
                return False
            case Result():
                yield from ending(page, backdrop, self._rematch)
                return True
            case _:
                assert_never(page)
        self._go_on(view.number)
        return False

    def _tell(self, view: View, news: News, viewer: Viewer) -> Flow[bool]:
        """Returns whether it shared a screen with the next question, and so has been dealt with."""
        session = self._session
        told = yield from lead_up_to(news, viewer)
        if news.question and told.sheets:
            announced, self._announced = self._announced, (view.turn, view.backdrop.active)
            asking = Asking(session, viewer, view).put_with(news, news.question, told)
            if (yield from self._excusing(asking)):
                self._unfinished = None
                return True
            self._announced = announced
        others_need = partial(session.readers.seconds_left, view.number)
        yield from read_out(news, told, "news", viewer, others_need)
        return False

    def _go_on(self, number: int) -> None:
        with suppress(Stale):
            self._session.submit(None, number, Move.GO_ON)
            self._unfinished = None

    def _go_on_if_still_up(self, view: View, viewer: Viewer) -> None:
        """A phone may have gone on from that news while the menu covered it."""
        was, now = view.page, self._session.view(viewer)
        assert isinstance(was, News)
        if isinstance(now.page, News) and _identity_of(now.page) == _identity_of(was):
            self._go_on(now.number)

    def _ask(self, view: View, asked: Asked, viewer: Viewer) -> Flow[None]:
        turn = view.turn, view.backdrop.active
        is_new_turn, self._announced = turn != self._announced, turn
        asking = Asking(self._session, viewer, view).put(asked, is_new_turn=is_new_turn)
        yield from self._excusing(asking)

    def _excusing(self, asking: Flow[bool]) -> Flow[bool]:
        """An answer that is refused ends the question's screens, as one that is taken does."""
        try:
            return (yield from asking)
        except Stale:
            pass
        except Refused as refusal:
            yield from apologise_for(refusal)
        return True

    def _undo(self, view: View) -> Flow[str]:
        """Returns a remark if nothing could be taken back."""
        session = self._session
        try:
            if not session.submit(None, session.number, Move.UNDO):
                if not (yield from _confirm_a_peek(view, session.is_timed)):
                    return ""
                session.submit(None, session.number, Move.PEEK)
        except Stale:
            return ""
        except Damaged:
            raise  # the steps are gone, and the lobby resumes from before the damage
        except Refused:
            return text.NOTHING_TO_UNDO()
        self._may_have_been_seen = True
        return ""


def _identity_of(news: News) -> object:
    """The same when it is worded afresh, as after an act or a new limit."""
    return (
        [message.headline for message in news.messages],
        [(serving.player.id, serving.amount) for serving in news.servings],
        [score.figure for score in news.after.scores],
    )


def _confirm_a_peek(view: View, is_timed: bool) -> Flow[bool]:
    """Against the clock people hammer A and B, so there it starts on playing on."""
    rows = [
        Row(text.UNDO_IT(number=view.backdrop.peeks + 1), True),
        Row(text.KEEP_PLAYING(), False),
    ]
    said = text.PLAYED_AFRESH() if is_timed else text.SAME_RESULT()
    menu = Menu("undo", Heading(text.UNDO_A_REVEAL(), said), rows, view.backdrop, int(is_timed))
    menu.guarded = frozenset(Button)
    return show(menu)


def _what_was_undone(view: View, viewer: Viewer) -> str:
    if view.undone is None:
        return ""
    headline, player = view.undone
    ways = [text.UNDONE(what=headline)] if headline else []
    ways += [text.UNDONE_CHOICE(name=player), text.UNDONE_LAST()]
    return fitting(*map(viewer.word, ways))
