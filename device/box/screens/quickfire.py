"""A question against the clock, with an answer on each arrow or under a cursor."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from device.box.drawing import sound
from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas, Written
from device.box.drawing.font import BOLD, PLAIN, SMALL
from device.box.drawing.layout import FLOOR, flowed
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.answers import SIGNS, Answers, Slot, for_a_cursor, on_the_arrows
from device.box.screens.message import Painter, leaf_through, painters
from device.box.screens.screen import TOO_LATE, Chosen, Flow, Reply, Screen
from device.engine.items import OWN_PICTURE
from device.engine.scenes import ON_THE_ARROWS, Quickfire
from device.engine.state import Player
from device.language import Extra, Viewer, lines
from device.lights import WHITE, Light, cell, dimmed
from device.session.backdrop import Backdrop
from device.session.moves import ON_A
from device.session.view import Asked, Words
from hal.parts import Button

LAST_SECONDS = 3
BAR = 2
"""The least room for the clock, between the question and the answers."""
_FONTS = ((BOLD, PLAIN), (PLAIN, PLAIN), (PLAIN, SMALL), (SMALL, SMALL))
"""Of the question and of the answers, best first."""
_ARROW = [(along, depth) for depth in (1, 2, 3) for along in range(8 - depth, 8 + depth)]
"""Its cells, along an edge of the matrix and in from it."""
_ARROW_LIGHTS = {
    "up": Light([cell(along, depth) for along, depth in _ARROW], [(48, 36, 0)]),
    "left": Light([cell(depth, along) for along, depth in _ARROW], [(0, 20, 48)]),
    "right": Light([cell(15 - depth, along) for along, depth in _ARROW], [(48, 6, 24)]),
    "down": Light([cell(along, 15 - depth) for along, depth in _ARROW], [(0, 40, 8)]),
}


class Layout(NamedTuple):
    """A question and its answers on one screen, with room for the clock between them."""

    lines: Sequence[Written]
    bar_top: int
    bar_height: int
    slots: Sequence[Slot]
    """Of each answer, if a cursor picks them."""


class Clocked(Screen[int | str]):
    """An arrow answers at once, while a bar and the matrix's ring drain."""

    guard_afterwards = TOO_LATE

    def __init__(
        self, name: str, scene: Quickfire, layout: Layout, backdrop: Backdrop, player: Player | None
    ) -> None:
        self.name, self.hint = name, scene.verb
        self._scene, self._layout = scene, layout
        self._outcomes: dict[Button, int | str] = {Button.A: ON_A}
        self._outcomes |= {Button(ON_THE_ARROWS[n]): n for n in range(len(scene.choices))}
        middle = arrows_or_picture(len(scene.choices), scene.picture, backdrop)
        if layout.slots or (scene.picture and not middle):
            middle = [moments.still(scene.picture or "common/question", backdrop, player)]
        # The clock wears the player's colour, since their bar would hide part of it.
        colour = dimmed(seats.colour_of(player), 2)
        clips = []
        for left in range(scene.seconds, 0, -1):
            hurry, ring = left <= LAST_SECONDS, moments.timer(left, scene.seconds).cells
            clock = Light(ring, [colour, WHITE] if hurry else [colour])
            clips.append(Clip(1, [clock, *middle], sound.tune("count" if hurry else "tick")))
        self._timeline = Timeline(clips, middle)

    def press(self, button: Button) -> Chosen[int | str] | Reply:
        return Chosen(self._outcomes[button]) if button in self._outcomes else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        layout = self._layout
        for said, x, y, font, _ in layout.lines:
            canvas.text(x, y, said, font, self._ink_at(x, y))
        left = max(0, ceil(self._scene.seconds - elapsed))
        canvas.fill(0, layout.bar_top, WIDTH * left // self._scene.seconds, layout.bar_height)

    def timeline(self) -> Timeline:
        return self._timeline

    def _ink_at(self, x: int, y: int) -> int:
        return LIT


class ClockedList(Clocked):
    """For a box with no left and right: a cursor picks the answer, and A gives it.

    The cursor starts on none of them, where A does what it does on any other box.
    """

    _cursor = 0
    """Counts the answers from 1."""

    def press(self, button: Button) -> Chosen[int | str] | Reply:
        places = [Button.A, *(Button(arrow) for arrow in SIGNS if arrow in self._outcomes)]
        if step := {Button.UP: -1, Button.DOWN: 1}.get(button):
            self._cursor = (self._cursor + step) % len(places)
            self.hint = text.PICK() if self._cursor else self._scene.verb
            return Reply.USED
        return Chosen(self._outcomes[places[self._cursor]]) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        if self._cursor:
            canvas.fill(*self._layout.slots[self._cursor - 1])
        super().draw(canvas, elapsed)

    def _ink_at(self, x: int, y: int) -> int:
        left, top, width, height = self._layout.slots[self._cursor - 1]
        inside = left <= x < left + width and top <= y < top + height
        return DARK if self._cursor and inside else LIT


def arrow_lights(count: int) -> list[Light]:
    return [_ARROW_LIGHTS[arrow] for arrow in ON_THE_ARROWS[:count]]


def arrows_or_picture(count: int, picture: str, backdrop: Backdrop) -> Layers:
    """An owner's picture is what the question is about, and the OLED has the arrows anyway."""
    if picture.startswith(OWN_PICTURE):
        return [moments.still(picture, backdrop, None)]
    return arrow_lights(count)


def to_point_at(words: Words, labels: Sequence[str], viewer: Viewer) -> list[Painter]:
    """The last page has the answers on their arrows. Fingers can point sideways on any box."""
    to_read, layout = _pages_and_layout(lines(words.headline, words.text), labels, True, viewer)
    if to_read and words.headline and words.text:
        # A lesson is read first, so that the question can stay with its answers.
        to_read, layout = _pages_and_layout(words.headline, labels, True, viewer)
        to_read = [*painters(Words("", words.text)), *to_read]

    def paint(canvas: Canvas, elapsed: float) -> None:
        for said, x, y, font, _ in layout.lines:
            canvas.text(x, y, said, font)
        canvas.fill(0, layout.bar_top + layout.bar_height // 2, WIDTH, 1)

    return [*to_read, paint]


def before_the_clock(
    scene: Quickfire, backdrop: Backdrop, player: Player | None, viewer: Viewer
) -> Flow[None]:
    """Shows any words that need pages of their own."""
    to_read, _ = _layout_for(scene, viewer)
    lights = moments.at_rest(backdrop, player)
    return leaf_through("aside", to_read, lights, text.START_THE_CLOCK())


def against_the_clock(
    asked: Asked, scene: Quickfire, backdrop: Backdrop, viewer: Viewer
) -> Clocked:
    _, layout = _layout_for(scene, viewer)
    screen = (ClockedList if layout.slots else Clocked)(
        asked.id, scene, layout, backdrop, asked.player
    )
    screen.starts_at = asked.clock.gone if asked.clock else 0
    return screen


# It is set out before the clock starts, and shown once it has.
@lru_cache(maxsize=1)
def _layout_for(scene: Quickfire, viewer: Viewer) -> tuple[list[Painter], Layout]:
    labels = [choice.label for choice in scene.choices]
    return _pages_and_layout(scene.title, labels, viewer.has(Extra.SIDEWAYS), viewer)


def _pages_and_layout(
    question: str, labels: Sequence[str], sideways: bool, viewer: Viewer
) -> tuple[list[Painter], Layout]:
    """The pages must be read first."""
    placed = dict(zip(ON_THE_ARROWS, labels, strict=False))
    answers = {arrow: placed[arrow] for arrow in SIGNS if arrow in placed}
    if layout := set_out(question, answers, sideways):
        return [], layout
    to_read = painters(Words("", question))
    if layout := set_out(viewer.word(text.ANSWER_NOW), answers, sideways):
        return to_read, layout
    numbered = {arrow: viewer.word(text.NTH_ANSWER(number=n)) for n, arrow in enumerate(answers, 1)}
    for arrow, answer in answers.items():
        sign = f"{SIGNS[arrow]} " if sideways else ""
        to_read += painters(Words(sign + numbered[arrow], answer))
    layout = set_out(question, numbered, sideways) or set_out("", numbered, sideways)
    # An owner's translation of those labels may be of any length.
    layout = layout or set_out("", {arrow: str(n) for n, arrow in enumerate(answers, 1)}, sideways)
    assert layout is not None
    return to_read, layout


def set_out(question: str, answers: Answers, sideways: bool) -> Layout | None:
    """In the largest letters that fit, or None if none do."""
    for question_font, font in _FONTS:
        head = flowed([(question, question_font)], top=0)
        if sideways:
            below, slots = on_the_arrows(answers, font), list[Slot]()
        else:
            below, slots = for_a_cursor(answers, font)
        depth = max((line.y + font.capitals for line in below), default=0)
        spare = FLOOR - depth - (head.bottom + 1) - BAR
        if spare >= 0 and (question_font is SMALL or (head.whole_words and spare >= 2)):
            margin, height = min(spare // 4, 2), min(1 + spare // 2, 3)
            top = FLOOR - depth - margin
            bar = (head.bottom + margin + top - height + 1) // 2 if below else top - height
            said = [line._replace(y=line.y + margin) for line in head.lines]
            said += [line._replace(y=line.y + top) for line in below]
            return Layout(said, bar, height, [slot._replace(y=slot.y + top) for slot in slots])
    return None
