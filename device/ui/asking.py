"""From a game's scene to the screens that put it, and on to an answer."""

from collections.abc import Callable
from typing import Any, NamedTuple, assert_never

from device.engine.messages import Beat, Message
from device.engine.scenes import (
    Aside,
    Choose,
    Number,
    Obvious,
    Outcome,
    Quickfire,
    Relay,
    Scene,
    Spell,
    Squares,
)
from device.engine.state import Player
from device.engine.steps import OK
from device.ui import sound
from device.ui.backdrop import Backdrop
from device.ui.layout import Words
from device.ui.matrix import moments
from device.ui.narrator import Account, from_beat
from device.ui.screens.board import Board
from device.ui.screens.keyboard import Keyboard
from device.ui.screens.menu import Heading, Menu, Turntable
from device.ui.screens.message import read
from device.ui.screens.number import ChangeDial, Dial
from device.ui.screens.quickfire import against_the_clock
from device.ui.screens.relay import pass_it_round
from device.ui.screens.rows import Row
from device.ui.screens.screen import Chosen, Flow, Screen, show, visit
from hal.parts import Button


class Asking(NamedTuple):
    """One open question, through however many scenes it takes to reach an answer."""

    name: str
    player: Player | None
    backdrop: Backdrop
    tell: Callable[[Account, str], Flow[None]]
    """Tells an account on screens of this name, teaching its lessons."""
    remark: str = ""
    new_turn: bool = False

    def put(self, scene: Scene) -> Flow[Chosen[object]]:
        if isinstance(scene, Obvious):
            return Chosen(scene.answer)
        if isinstance(scene, Message | Beat):
            yield from self._notice(scene, self.name)
            return Chosen(OK)
        if isinstance(scene, Relay):
            return Chosen((yield from pass_it_round(self.name, scene, self.backdrop)))
        screen = yield from self._screen(scene)
        # A question about a drink names that drink itself.
        screen.remark = "" if isinstance(scene, Choose) and scene.offer else self.remark
        screen.guarded = frozenset(Button)
        screen.tones = sound.tune("turn" if self.new_turn and not screen.pauses else "")
        while True:
            outcome = yield from show(screen)
            if isinstance(scene, Number) and scene.then:
                outcome = scene.then(outcome)
            if answer := (yield from visit(self._follow(outcome), keeps_menu=True)):
                return answer

    def _follow(self, outcome: Outcome) -> Flow[Chosen[object] | None]:
        """None leads back to the scene that the outcome came from."""
        if isinstance(outcome, Aside):
            for aside in outcome.beats:
                yield from self._notice(aside, "aside")
            return None
        if callable(outcome) and not isinstance(outcome, str):
            return (yield from self._replace(remark="", new_turn=False).put(outcome()))
        return Chosen(outcome)

    def _notice(self, notice: Message | Beat, name: str) -> Flow[None]:
        message = from_beat(notice) if isinstance(notice, Beat) else notice
        yield from self.tell(
            Account((message._replace(hold=True),), (), self.backdrop, self.backdrop), name
        )

    def _screen(self, scene: Choose | Squares | Number | Spell | Quickfire) -> Flow[Screen[Any]]:
        at_rest = moments.at_rest(self.backdrop, self.player)
        match scene:
            case Squares():
                return Board(
                    self.name,
                    scene,
                    self.backdrop._replace(active=self.player or self.backdrop.active),
                )
            case Spell():
                return Keyboard(self.name, scene, lights=at_rest)
            case Number(added_to=int(total)):
                return ChangeDial(self.name, scene, total, self.backdrop, self.player)
            case Number():
                behind = self.backdrop._replace(board=scene.board or self.backdrop.board)
                return Dial(self.name, scene, lambda number: moments.at_rest(behind, self.player))
            case Quickfire():
                return (yield from against_the_clock(self.name, scene, self.backdrop, self.player))
            case Choose(title, choices, said, _, start, picture, seconds, offer):
                heading = Heading(title, said, picture, self.player, seconds, offer)
                rows = [Row(*choice) for choice in choices]
                kind = Turntable if scene.turntable else Menu
                menu: Menu[Outcome] = kind(self.name, heading, rows, self.backdrop, start)
                if menu.has_room:
                    return menu
                # Long words, such as an owner's own question, are read first and never cut.
                yield from read("aside", Words("", f"{title}\n{said}"), at_rest)
                rows = [row._replace(note="") for row in rows]
                return Menu(
                    self.name,
                    heading._replace(title=said or title, text=""),
                    rows,
                    self.backdrop,
                    start,
                )
            case _:
                assert_never(scene)
