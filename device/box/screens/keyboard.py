"""Writing with four arrows: a grid of letters, under a row of completions."""

import unicodedata
from collections.abc import Callable, Sequence
from math import ceil

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import PLAIN, SMALL, largest
from device.box.matrix.timeline import Layers, Timeline
from device.box.screens import text
from device.box.screens.rows import draw_scroll_bar
from device.box.screens.screen import Chosen, Reply, Screen
from device.engine.scenes import Spell
from device.language import Extra, Viewer
from hal.parts import Button

ALPHABETS = (
    text.LETTERS,
    "àáâãäåąæçćčèéêëęğìíîïıłñńòóôõöøœřśşšßùúûüýźżž",
    "1234567890'.!?&",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨーン"
    "ラリルレロワヲ゛゜ゥァィェォャュョッ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよーん"
    "らりるれろわを゛゜ぅぁぃぇぉゃゅょっ",
)
"""The table's own letters come before these."""
VOICING = {"゛": "\u3099", "゜": "\u309a"}
"""Keys that change the kana before them, and the marks that do it."""
NEXT_ALPHABET, DONE = "\t", "\n"
ROWS = 3
MOST_ACROSS, ACROSS_IF_SCROLLING = 14, 10
COMPLETIONS = -1
"""The row above the letters."""
TOP, PITCH, PADDING = 24, 10, 2


class Keyboard(Screen[str]):
    """A types the key under the cursor or takes a completion, and B deletes a letter."""

    takes_text = True

    def __init__(
        self,
        name: str,
        scene: Spell,
        complete: Callable[[str], Sequence[str]] = lambda start: (),
        lights: Layers = (),
    ) -> None:
        self.name, self._scene, self._complete, self._lights = name, scene, complete, lights
        self._row = self._column = self._alphabet = 0
        self._by_arrows = False
        """The arrows have moved since the computer's keyboard last typed."""
        self._overflowed = False
        """Letters have been dropped since the table was last told so."""
        self._typed = scene.start

    def lay_out(self, viewer: Viewer) -> None:
        self._alphabets = list(dict.fromkeys([viewer.word(text.LETTERS), *map(str, ALPHABETS)]))
        self._set(self._typed)

    def press(self, button: Button) -> Chosen[str] | Reply:
        if button is Button.A:
            if self._row == COMPLETIONS:
                return Chosen(self._completions[self._column])
            reply, self._overflowed = self._key(self._keys(self._row)[self._column]), False
            return reply
        if button is Button.B and self._typed:
            self._set(self._typed[:-1])
        elif button in (Button.LEFT, Button.RIGHT):
            self._column = (self._column + (1 if button is Button.RIGHT else -1)) % len(
                self._keys(self._row)
            )
        elif button in (Button.UP, Button.DOWN):
            move = self._change_row if self.has(Extra.SIDEWAYS) else self._step_through
            move(1 if button is Button.DOWN else -1)
        else:
            return Reply.IGNORED
        self._by_arrows |= button is not Button.B
        self._name_the_buttons()
        return Reply.USED

    def type(self, letter: str) -> Chosen[str] | Reply:
        """Enter finishes, unless the arrows were used last: then it is the A button."""
        if letter == "\n" and self._overflowed:
            self._overflowed = False  # a pasted text is seen as it was cut, before it is taken
            return Reply.USED
        if letter == "\n":
            return self.press(Button.A) if self._by_arrows else self._key(DONE)
        self._by_arrows = False
        if letter == "\b":
            self._set(self._typed[:-1])
        elif letter.isprintable():
            self._add(letter)
        return Reply.USED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        typed, title = self._typed + "_", canvas.viewer.word(self._scene.title)
        font = largest(typed, WIDTH, PLAIN, SMALL)
        left = SMALL.width(title) + 5
        if left + font.width(typed) <= WIDTH:
            canvas.text(0, 3, title)
        else:
            left = 0
        while font.width(typed) > WIDTH:
            typed = typed[1:]
        canvas.text(left, 10 - font.capitals, typed, font)
        x = 0
        for column, completion in enumerate(self._completions):
            width = SMALL.width(completion) + 2 * PADDING
            self._draw_key(canvas, completion, (x, TOP - PITCH - 1, width), (COMPLETIONS, column))
            canvas.fill(x + PADDING, TOP - 2, width - 2 * PADDING, 1)
            x += width + 1
        rows, width = self._rows(), WIDTH // len(self._keys(0))
        first = max(0, min(self._row - 1, len(rows) - ROWS))
        for line, keys in enumerate(rows[first : first + ROWS]):
            for column, key in enumerate(keys):
                box = column * width, TOP + line * PITCH, width
                self._draw_key(canvas, _label(key), box, (first + line, column))
        if len(rows) > ROWS:
            draw_scroll_bar(canvas, TOP, ROWS * PITCH, range(first, first + ROWS), len(rows))

    def timeline(self) -> Timeline:
        return Timeline(rest=self._lights)

    def _draw_key(
        self, canvas: Canvas, label: str, box: tuple[int, int, int], place: tuple[int, int]
    ) -> None:
        x, y, width = box
        chosen = place == (self._row, self._column)
        if chosen:
            canvas.fill(x, y, width, PITCH)
        canvas.centred(y + 2, label, SMALL, DARK if chosen else LIT, x, x + width)

    def _keys(self, row: int) -> Sequence[str]:
        return self._completions if row == COMPLETIONS else self._rows()[row]

    def _rows(self) -> list[str]:
        letters = "".join(dict.fromkeys(filter(str.isprintable, self._alphabets[self._alphabet])))
        keys = letters + "- " * ("a" in letters) + NEXT_ALPHABET + DONE
        across = ceil(len(keys) / ROWS)
        across = across if across <= MOST_ACROSS else ACROSS_IF_SCROLLING
        return [keys[first : first + across] for first in range(0, len(keys), across)]

    def _change_row(self, step: int) -> None:
        """The completions are entered at the likeliest, from whichever column."""
        rows = [COMPLETIONS] * bool(self._completions) + list(range(len(self._rows())))
        self._row = rows[(rows.index(self._row) + step) % len(rows)]
        self._column = (
            0 if self._row == COMPLETIONS else min(self._column, len(self._keys(self._row)) - 1)
        )

    def _step_through(self, step: int) -> None:
        """With no left and right, down visits every key in the order of reading."""
        rows = range(COMPLETIONS, len(self._rows()))
        places = [(row, column) for row in rows for column in range(len(self._keys(row)))]
        at = places.index((self._row, self._column))
        self._row, self._column = places[(at + step) % len(places)]

    def _key(self, key: str) -> Chosen[str] | Reply:
        if key == DONE:
            if not self._typed.strip() or SMALL.drawable(self._typed).strip():
                return Chosen(self._typed.strip())
            self.remark = text.NEEDS_LETTERS()
        elif key == NEXT_ALPHABET:
            self._alphabet = (self._alphabet + 1) % len(self._alphabets)
            [self._row] = [n for n, keys in enumerate(self._rows()) if NEXT_ALPHABET in keys]
            self._column = self._keys(self._row).index(NEXT_ALPHABET)
        elif key in VOICING:
            voiced = unicodedata.normalize("NFC", self._typed + VOICING[key])
            self._set(voiced.removesuffix(VOICING[key]))
        else:
            self._add(key)
        return Reply.USED

    def _add(self, letter: str) -> None:
        capital = letter.upper() if not self._typed and len(letter.upper()) == 1 else letter
        self._set(unicodedata.normalize("NFC", self._typed + capital).lstrip())

    def _set(self, typed: str) -> None:
        self._typed = typed[: self._scene.longest]
        self._overflowed = len(typed) > self._scene.longest
        self.remark = text.LETTERS_AT_MOST(count=self._scene.longest) if self._overflowed else ""
        self._completions, room = list[str](), WIDTH
        for completion in self._complete(self._typed):
            room -= SMALL.width(completion) + 2 * PADDING + 1
            if room < 0:
                break
            self._completions.append(completion)
        if self._row == COMPLETIONS:
            self._row, self._column = COMPLETIONS if self._completions else 0, 0
        self._name_the_buttons()

    def _name_the_buttons(self) -> None:
        key = self._keys(self._row)[self._column]
        hints = {DONE: text.DONE, NEXT_ALPHABET: text.MORE_LETTERS, " ": text.SPACE}
        self.hint = (text.PICK if self._row == COMPLETIONS else hints.get(key, text.TYPE))()
        self.back_hint = text.DELETE() if self._typed else ""


def _label(key: str) -> str:
    signs = {" ": "_", NEXT_ALPHABET: "+", DONE: text.OK(), "ß": "ß", "ς": "ς", "ı": "ı"}
    return signs.get(key, key.upper())
