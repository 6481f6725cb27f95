"""A question against the clock, with an answer on each arrow."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from device.engine.scenes import ON_THE_ARROWS, Outcome, Quickfire
from device.engine.state import Player
from device.lights import SEAT_COLOURS, WHITE, Light, cell, dimmed
from device.ui import sound, text
from device.ui.backdrop import Backdrop
from device.ui.canvas import WIDTH, Canvas, Written
from device.ui.font import BOLD, PLAIN, SMALL, Font
from device.ui.layout import FLOOR, Words, flowed
from device.ui.matrix import moments
from device.ui.matrix.timeline import Clip, Layers, Timeline
from device.ui.screens.message import leaf_through, painters
from device.ui.screens.screen import TOO_LATE, Chosen, Flow, Reply, Screen, View
from hal.parts import Button

SIGNS = {"up": "▲", "left": "◄", "right": "►", "down": "▼"}
"""In the order of reading."""
LAST_SECONDS = 3
BAR = 2
"""The least room for the clock, between the question and the answers."""
APART = 8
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

Answers = dict[str, str]
"""By arrow, in the order of reading."""


class Sheet(NamedTuple):
    """A question and its answers on one screen, with room for the clock between them."""

    lines: Sequence[Written]
    bar_top: int
    bar_height: int


class Clocked(Screen[Outcome]):
    """An arrow answers at once, while a bar and the matrix's ring drain."""

    waits_for_presses = pauses = True
    guard_afterwards = TOO_LATE

    def __init__(
        self, name: str, scene: Quickfire, sheet: Sheet, backdrop: Backdrop, player: Player | None
    ) -> None:
        self.name, self.hint, self.seconds = name, scene.verb, scene.seconds
        self._scene, self._sheet = scene, sheet
        self._outcomes = {Button.A: scene.on_a} | {
            Button(arrow): choice.then
            for arrow, choice in zip(ON_THE_ARROWS, scene.choices, strict=False)
        }
        middle: Layers = [_ARROW_LIGHTS[arrow] for arrow in ON_THE_ARROWS[: len(scene.choices)]]
        if scene.picture and not middle:
            middle = [moments.still(scene.picture, backdrop, player)]
        # The clock wears the player's colour, since their bar would hide part of it.
        colour = dimmed(SEAT_COLOURS[player.seat] if player else WHITE, 2)
        clips = []
        for left in range(scene.seconds, 0, -1):
            hurry, ring = left <= LAST_SECONDS, moments.timer(left, scene.seconds).cells
            clock = Light(ring, [colour, WHITE] if hurry else [colour])
            clips.append(Clip(1, [clock, *middle], sound.tune("count" if hurry else "tick")))
        self._timeline = Timeline(clips, middle)

    def press(self, button: Button) -> Chosen[Outcome] | Reply:
        return Chosen(self._outcomes[button]) if button in self._outcomes else Reply.IGNORED

    def expire(self) -> Outcome:
        return self._scene.too_late

    def draw(self, canvas: Canvas, view: View) -> None:
        lines, top, height = self._sheet
        for said, x, y, font, _ in lines:
            canvas.text(x, y, said, font)
        left = max(0, ceil(self.seconds - view.elapsed))
        canvas.fill(0, top, WIDTH * left // self._scene.seconds, height)

    def timeline(self) -> Timeline:
        return self._timeline


def against_the_clock(
    name: str, scene: Quickfire, backdrop: Backdrop, player: Player | None
) -> Flow[Clocked]:
    """Shows any words that need pages of their own, and returns the screen with the clock."""
    labels = dict(zip(ON_THE_ARROWS, (choice.label for choice in scene.choices), strict=False))
    answers = {arrow: labels[arrow] for arrow in SIGNS if arrow in labels}
    sheet = set_out(scene.title, answers)
    if sheet is None:
        to_read = painters(Words("", scene.title))
        sheet = set_out(text.ANSWER_NOW(), answers)
        if sheet is None:
            numbered = {arrow: text.NTH_ANSWER(number=n) for n, arrow in enumerate(answers, 1)}
            for arrow, answer in answers.items():
                to_read += painters(Words(f"{SIGNS[arrow]} {numbered[arrow]}", answer))
            sheet = set_out(scene.title, numbered) or set_out("", numbered)
        lights = moments.at_rest(backdrop, player)
        yield from leaf_through("aside", to_read, lights, text.START_THE_CLOCK())
    assert sheet is not None
    return Clocked(name, scene, sheet, backdrop, player)


def set_out(question: str, answers: Answers) -> Sheet | None:
    """In the largest letters that fit, or None if none do."""
    for question_font, font in _FONTS:
        head = flowed([(question, question_font)], top=0)
        below = _as_the_buttons_lie(answers, font) or _as_a_list(answers, font)
        depth = max((line.y + font.capitals for line in below), default=0)
        spare = FLOOR - depth - (head.bottom + 1) - BAR
        if spare >= 0 and (question_font is SMALL or (head.whole_words and spare >= 2)):
            margin, height = min(spare // 4, 2), min(1 + spare // 2, 3)
            top = FLOOR - depth - margin
            bar = (head.bottom + margin + top - height + 1) // 2 if below else top - height
            lines = [line._replace(y=line.y + margin) for line in head.lines]
            return Sheet([*lines, *(line._replace(y=line.y + top) for line in below)], bar, height)
    return None


def _as_the_buttons_lie(answers: Answers, font: Font) -> list[Written]:
    """Empty if the answers are too wide for that."""
    said = {
        arrow: f"{answer} {SIGNS[arrow]}" if arrow == "right" else f"{SIGNS[arrow]} {answer}"
        for arrow, answer in answers.items()
    }
    spare = {arrow: WIDTH - font.width(words) for arrow, words in said.items()}
    collide = spare.get("left", WIDTH) + spare.get("right", WIDTH) < WIDTH + APART
    if collide or any(spare[arrow] < 0 or "\n" in said[arrow] for arrow in said):
        return []
    middle = font.pitch * ("up" in answers)
    rows = {"up": 0, "left": middle, "right": middle, "down": middle + font.pitch}
    return [
        Written(words, {"left": 0, "right": spare[a]}.get(a, spare[a] // 2), rows[a], font)
        for a, words in said.items()
    ]


def _as_a_list(answers: Answers, font: Font) -> list[Written]:
    indent, lines, y = max(map(font.width, SIGNS.values())) + 4, [], 0
    for arrow, answer in answers.items():
        lines.append(Written(SIGNS[arrow], 0, y, font))
        for line in font.wrap(answer, WIDTH - indent):
            lines.append(Written(line, indent, y, font))
            y += font.pitch
    return lines
