"""The buttons and the field with which a page answers each kind of scene."""

from functools import partial

from device.box import text as box_text
from device.box.phones import text
from device.box.phones.draft import Draft, picture_of
from device.box.phones.table import Browsing, Table
from device.box.screens import text as screen_text
from device.engine.answers import as_shown
from device.engine.scenes import (
    ON_THE_ARROWS,
    Choose,
    Number,
    Quickfire,
    Relay,
    Spell,
    Squares,
    Ticks,
)
from device.errors import Refused
from device.session.moves import ON_A, Answer, Move, Picks
from device.session.session import Session
from device.session.view import (
    Asked,
    View,
)

REMEMBERED_TEXTS = 16
"""Of those that one phone typed, in case the box must strike them out."""


class Buttons:
    """Adds them to a draft. A tap goes to the session, as from the draft's viewer."""

    def __init__(
        self, draft: Draft, table: Table, session: Session, view: View, browsing: Browsing
    ) -> None:
        self._draft, self._page, self._table = draft, draft.page, table
        self._session, self._view, self._browsing = session, view, browsing

    def submit(self, answer: Answer) -> bool:
        return self._session.submit(self._draft.viewer.seat, self._view.number, answer)

    def pick(self, pick: int | str) -> None:
        path = (*self._browsing.path, pick)
        if not self.submit(Picks(path)):
            self._browsing.path, self._browsing.notices_read = path, 0

    def _in_order(self, count: int, start: int) -> list[tuple[int, str]]:
        """The box's suggestion comes first, as under its own cursor. Each comes with its cost."""
        costs = self._view.costs
        places = dict.fromkeys([start % count, *range(count)])
        return [(n, costs[n] if n < len(costs) else "") for n in places]

    def spots(self, scene: Squares) -> None:
        for n, cost in self._in_order(len(scene.spots), scene.start):
            spot = scene.spots[n]
            label = spot.verb if len(scene.spots) == 1 and not spot.mark else spot.label
            square = spot.mark if "board" in self._page else None
            self._draft.choice(label, partial(self.pick, n), square=square, cost=cost, order=n)
        on_squares = [choice for choice in self._page["choices"] if "square" in choice]
        if len(on_squares) > 1:
            some_cost = any("cost" in choice for choice in on_squares)
            hint = text.SOME_SQUARES_COST if some_cost else text.TAP_A_SQUARE
            self._page["text"].append(self._draft.viewer.word(hint))

    def choices(self, scene: Choose) -> None:
        for n, cost in self._in_order(len(scene.choices), scene.start):
            choice = scene.choices[n]
            self._draft.choice(
                choice.label,
                partial(self.pick, n),
                note=choice.note,
                picture=choice.picture and picture_of(choice.picture, None, choice.turns),
                seat=choice.about and choice.about.seat,
                share=choice.share,
                cost=cost,
                order=n,
            )

    def number(self, scene: Number) -> None:
        low, high = min(scene.values), max(scene.values)

        def give(typed: str) -> None:
            spellings = {form: n for n in scene.values for form in (f"{n}", f"{n:+}")}
            if typed.strip() not in spellings:
                raise Refused(text.NOT_A_NUMBER(low=low, high=high))
            self.pick(spellings[typed.strip()])

        start = min(scene.values, key=lambda value: abs(value - scene.start))
        total = {} if scene.added_to is None else {"added_to": scene.added_to}
        self._draft.field(scene.title, str(start), give, lowest=low, highest=high, **total)
        self._draft.choice(str(start), partial(self.pick, start))

    def spell(self, scene: Spell) -> None:
        def give(typed: str) -> None:
            if len(typed.strip()) > scene.longest:
                said = screen_text.LETTERS_AT_MOST(count=scene.longest)
                raise Refused(box_text.A_SENTENCE(words=said))
            self.pick(typed.strip())
            # To strike out a quiz's answer would strike it out of the questions too.
            me = "" if self._session.game.is_hosted else self._page["me"]["name"]
            if phone := self._table.saves.evening.phone_of(me):
                phone.wrote = [*phone.wrote, as_shown(typed)][-REMEMBERED_TEXTS:]
                self._table.saves.keep_evening()

        pad = {"figures": True} if scene.figures else {}
        self._draft.field(scene.title, scene.start, give, longest=scene.longest, **pad)
        for n, choice in enumerate(scene.instead):
            self._draft.choice(choice.label, partial(self.pick, n), note=choice.note)

    def ticks(self, scene: Ticks) -> None:
        browsing = self._browsing

        def tick(bit: int) -> None:
            browsing.ticked ^= bit

        if browsing.ticked.bit_count() >= scene.least:
            done = partial(self.pick, browsing.ticked)
            self._draft.choice(screen_text.DONE, done, order=len(scene.players))
        # Until there are enough, the first choice must add a tick, or it would never lead on.
        last = browsing.ticked if browsing.ticked.bit_count() < scene.least else 0
        for n in sorted(range(len(scene.players)), key=lambda n: last >> n & 1):
            player, is_ticked = scene.players[n], bool(browsing.ticked >> n & 1)
            self._draft.choice(
                player.name,
                partial(tick, 1 << n),
                note=scene.note_of(n),
                seat=player.seat,
                ticked=is_ticked,
                order=n,
            )

    def quickfire(self, asked: Asked, scene: Quickfire) -> None:
        if not asked.clock:
            self._draft.choice(screen_text.START_THE_CLOCK, partial(self.submit, Move.GO_ON))
            return
        for n, choice in enumerate(scene.choices):
            self._draft.choice(choice.label, partial(self.pick, n), arrow=ON_THE_ARROWS[n])
        self._draft.choice(scene.verb, partial(self.pick, ON_A))

    def relay(self, asked: Asked, scene: Relay) -> None:
        label = screen_text.PASS_ON if asked.clock else scene.verb
        self._draft.choice(label, partial(self.submit, Move.GO_ON))
        if asked.clock and asked.clock.may_go_back:
            self._draft.choice(screen_text.PASS_BACK, partial(self.submit, Move.PASS_BACK))
