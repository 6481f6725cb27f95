"""From a question in a view to the screens that put it, and on to an answer."""

from functools import partial
from typing import Any, NamedTuple

from device.box.drawing import sound
from device.box.matrix import moments
from device.box.matrix.timeline import Layers
from device.box.play.telling import Told, tell, turn_to_the_last
from device.box.screens import text
from device.box.screens.board import Board
from device.box.screens.carried_news import NOT_A_SKIP, PageWithAMove, Recap, until_read
from device.box.screens.hints import fitting
from device.box.screens.keyboard import Keyboard
from device.box.screens.menu import Heading, Menu, Turntable
from device.box.screens.message import read
from device.box.screens.number import ChangeDial, Dial
from device.box.screens.quickfire import against_the_clock, before_the_clock
from device.box.screens.relay import Holding, before_the_start
from device.box.screens.round import wait_for_the_phones
from device.box.screens.rows import Row
from device.box.screens.screen import Flow, Screen, Visit, show, visit
from device.box.screens.secret import shield_the_screen, show_the_secret
from device.box.screens.ticks import TickList
from device.engine.scenes import Choose, Number, Quickfire, Relay, Scene, Spell, Squares, Ticks
from device.engine.state import Player
from device.language import Viewer, lines
from device.session.moves import Move, Path, Picks
from device.session.session import Session
from device.session.view import Asked, News, View, Words
from hal.parts import Button


class Asking(NamedTuple):
    """One open question, through however many scenes it takes to reach an answer."""

    session: Session
    viewer: Viewer
    view: View

    def put(self, asked: Asked, path: Path = (), is_new_turn: bool = False) -> Flow[bool]:
        """Returns whether the session took an answer. If not, the scene before comes back."""
        scene, backdrop = asked.scene, self.view.backdrop
        if scene is None and asked.round:
            is_open = partial(self._is_still_at, self.session.number_but_for_answers)
            goes_on = yield from wait_for_the_phones(
                asked.id, asked.round, backdrop, self.viewer, is_open
            )
            return goes_on and self._submit(Move.GO_ON)
        if asked.player and (asked.round or asked.offers_a_peek) and not path:
            return (yield from self._in_private(asked, asked.player))
        if scene is None:
            for notice in asked.notices:
                yield from tell(notice, "aside" if path else asked.id, self.viewer)
            return self._submit(Picks((*path, 0))) if asked.awaits_a_press else False
        if isinstance(scene, Relay):
            if asked.clock is None:
                yield from before_the_start(asked, scene, backdrop, self.viewer)
                return self._submit(Move.GO_ON)
            return self._submit((yield from show(Holding(asked.id, scene, backdrop, asked.clock))))
        if isinstance(scene, Quickfire) and asked.clock is None:
            yield from before_the_clock(scene, backdrop, asked.player, self.viewer)
            return self._submit(Move.GO_ON)
        screen = yield from self._screen(asked, scene, path)
        # A question about a drink names that drink itself.
        if not (path or (isinstance(scene, Choose) and scene.offer)):
            screen.remark = fitting(asked.reminder, "")
        screen.guarded = frozenset(Button)
        screen.tones = sound.tune("turn" if is_new_turn and not asked.clock else "")
        return (yield from self._until_answered(screen, path))

    def put_with(self, news: News, asked: Asked, told: Told) -> Flow[bool]:
        """The question with the news before it. False if the two cannot share a screen."""
        assert asked.scene is not None
        backdrop = self.view.backdrop._replace(active=asked.player or self.view.backdrop.active)
        if isinstance(asked.scene, Squares) and news.only_move is not None:
            verb = asked.scene.spots[news.only_move].verb
            result = yield from turn_to_the_last(news, told, self.viewer)
            page = PageWithAMove(asked.id, news, told.sheets[-1], result, backdrop, verb)
            yield from show(page)
            return self._submit(Move.GO_ON if page.is_put_away else Picks((news.only_move,)))
        screen = yield from self._screen(asked, asked.scene, ())
        screen.show_to(self.viewer)
        if isinstance(screen, Menu):
            screen.opening, screen.guard = told.result.clips, NOT_A_SKIP
        elif isinstance(screen, Board) and screen.has_room_for(recap := Recap(news, backdrop)):
            screen.carry(recap, until_read(news, told.result))
        else:
            return False
        screen.guarded = frozenset(Button)
        return (yield from self._until_answered(screen, ()))

    def _until_answered(self, screen: Screen[Any], path: Path) -> Flow[bool]:
        while True:
            picks = (*path, (yield from show(screen)))
            if self._submit(Picks(picks)):
                return True
            further = self.session.view(self.viewer, picks).page
            assert isinstance(further, Asked)
            if (yield from visit(self.put(further, picks), keeps_menu=True)):
                return True

    def _in_private(self, asked: Asked, player: Player) -> Flow[bool]:
        """B leads from the question back to the secret, or to where the box is handed over."""
        backdrop, in_the_open = self.view.backdrop, asked._replace(round=None, offers_a_peek=False)
        if asked.has_looked and (yield from self._until_they_look(in_the_open)):
            return True
        yield from shield_the_screen(player, backdrop, only_peeks=not asked.round)
        title = asked.scene.title if isinstance(asked.scene, Choose | Number) else ""
        while asked.offers_a_peek:
            secret = show_the_secret(self.session.peek(self.viewer), player, backdrop, title)
            if not (yield from visit(secret)):
                return False
            if (yield from self._until_they_look(in_the_open)):
                return True
            if not asked.round:
                # The table watches this question, and B is also the way to undo.
                yield from shield_the_screen(player, backdrop, only_peeks=True)
        return bool((yield from visit(self.put(in_the_open), keeps_menu=True)))

    def _until_they_look(self, asked: Asked) -> Flow[bool]:
        """Returns whether they answered instead."""
        return (yield Visit(self.put(asked), text.LOOK_AGAIN, keeps_menu=True)) is True

    def _is_still_at(self, number: int) -> bool:
        return self.session.number_but_for_answers == number

    def _submit(self, answer: Move | Picks) -> bool:
        return self.session.submit(None, self.view.number, answer)

    def _screen(self, asked: Asked, scene: Scene, path: Path) -> Flow[Screen[Any]]:
        name, player, backdrop = asked.id, asked.player, self.view.backdrop
        at_rest = moments.at_rest(backdrop, player)
        match scene:
            case Squares():
                close_up = partial(self.session.close_up, self.viewer, path)
                backdrop = backdrop._replace(active=player or backdrop.active)
                return Board(name, scene, backdrop, close_up if asked.has_close_ups else None)
            case Spell():
                return Keyboard(name, scene, lights=at_rest)
            case Ticks():
                if (ticks := TickList(name, scene, backdrop)).has_room(self.viewer):
                    return ticks
                title = yield from _read_first(scene, at_rest)
                return TickList(name, scene._replace(title=title, text=""), backdrop)
            case Number(added_to=int(total)):
                return ChangeDial(name, scene, total, backdrop, player)
            case Number():
                behind = backdrop._replace(board=scene.board or backdrop.board)
                return Dial(name, scene, lambda number: moments.at_rest(behind, player))
            case Quickfire():
                return against_the_clock(asked, scene, backdrop, self.viewer)
        assert isinstance(scene, Choose)
        heading = Heading(
            scene.title, scene.text, scene.picture, player, scene.seconds, scene.offer
        )._replace(counts_in=scene.counts_in)
        rows = [Row(*choice)._replace(then=n) for n, choice in enumerate(scene.choices)]
        kind = Turntable if scene.turntable else Menu
        menu: Menu[object] = kind(name, heading, rows, backdrop, scene.start)
        if menu.has_room(self.viewer):
            return menu
        title = yield from _read_first(scene, at_rest)
        heading = heading._replace(title=title, text="")
        return Menu(name, heading, [row._replace(note="") for row in rows], backdrop, scene.start)


def _read_first(scene: Choose | Ticks, lights: Layers) -> Flow[str]:
    """Long words, such as an owner's own question, are never cut. Returns what heads the list."""
    yield from read("aside", Words("", lines(scene.title, scene.text)), lights)
    return scene.text or scene.title
