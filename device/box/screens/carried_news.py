"""News on the screen of the question after it: above a cursor, or on a page that makes the move."""

from collections.abc import Sequence

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.layout import FLOOR
from device.box.drawing.line_ends import is_between_words
from device.box.matrix import moments
from device.box.matrix.timeline import Clip, Timeline
from device.box.screens import text
from device.box.screens.hints import BADGE
from device.box.screens.message import Notice, Painter
from device.box.screens.score_strip import draw_strip, strip_height
from device.box.screens.screen import Chosen, Reply
from device.session.backdrop import Backdrop
from device.session.reading import seconds_to_read
from device.session.view import News
from device.session.wording import in_the_past_tense, throws_of
from hal.parts import ARROWS, Button

NOT_A_SKIP = 1.0
"""A press this soon was meant to skip the build-up, and not as the next player's move."""
LULL = 5.0
"""Once a page has been read, it has this long before it shrinks, and says whose turn it is."""
GAP, PADDING = 6, 1
AFTER_A_NAME = 3


class Recap:
    """News in small letters, above whose turn it is. Its headline is lit if it names a drink."""

    def __init__(self, news: News, backdrop: Backdrop) -> None:
        headline, said, _, caption = news.words
        self._news, self._backdrop, self.is_an_order = news, backdrop, bool(news.servings)
        self._floor = FLOOR - strip_height(backdrop, low=True)
        self._head = SMALL.wrap(headline, WIDTH - 2 * PADDING)
        room = WIDTH - SMALL.width(headline) - GAP if len(self._head) == 1 else 0
        # These have no full stop, so the text cannot run on from them.
        labels = "  ".join([*filter(None, [caption]), *_totals(news)])
        said = " ".join(said.splitlines())
        self._beside, self._body = "", SMALL.wrap(labels, WIDTH) + SMALL.wrap(said, WIDTH)
        if labels and SMALL.width(labels) <= room:
            self._beside, self._body = labels, SMALL.wrap(said, WIDTH)
        elif said and not labels and room > WIDTH // 3:
            first, rest = SMALL.first_line(said, room)
            shorter = SMALL.wrap(rest, WIDTH)
            if len(shorter) < len(self._body) and (not rest or is_between_words(said, len(first))):
                self._beside, self._body = first, shorter

    @property
    def spare_lines(self) -> int:
        """Below zero if it does not fit."""
        return self._floor // SMALL.pitch - len(self._head) - len(self._body)

    def draw(
        self, canvas: Canvas, is_read: bool, banner: str, label: str = "", note: str = ""
    ) -> None:
        """The headline is large until the news `is_read`, and then the next player's name is.

        The cursor's `label` and the `note` on its cost always show. To keep the name large, the
        banner gives way first, and then the counts.
        """
        steered = canvas.viewer.word(text.STEER(label=label)) if label else ""
        move = steered if SMALL.width(steered) <= WIDTH else label
        needed = [*filter(None, [move, note])]
        # Above the move, the banner would be read as more of the news.
        below = [*filter(None, [move, note or banner])][: self.spare_lines]
        is_large = not is_read and self.spare_lines > len(below)
        top = (self._as_a_reminder(canvas) if is_read else self).draw_news(canvas, is_large)
        active = self._backdrop.active
        name = active.name if active else ""
        ways = [(below, self._floor)]
        if not is_large:
            ways += [(needed, self._floor), (below, FLOOR), (needed, FLOOR)]
        # Beside a banner alone, the name would be read as its first word.
        floor = _draw_a_large_name(canvas, name, ways, top, may_be_beside=bool(move))
        if floor is None:
            if move and name and SMALL.width(f"{name} {move}") <= WIDTH:
                below[0] = f"{name} {move}"
            _draw_lines(canvas, 0, self._floor, below)
        if floor != FLOOR:
            draw_strip(canvas, self._floor, self._backdrop, low=True)

    def _as_a_reminder(self, canvas: Canvas) -> "Recap":
        """In the past tense where that fits, so that nobody takes it for a second drink."""
        news = self._news
        got = canvas.viewer.word(in_the_past_tense(news.servings))
        if not got or any(message.keeps_headline for message in news.messages):
            return self
        past = Recap(news._replace(words=news.words._replace(headline=got)), self._backdrop)
        return past if past.spare_lines >= self.spare_lines else self

    def draw_news(self, canvas: Canvas, is_large: bool) -> int:
        """Returns where it ends."""
        taken = SMALL.width(self._beside) + GAP if self._beside else 2 * PADDING
        is_roomy = is_large and len(self._head) == 1
        font = largest(self._head[0], WIDTH - taken, BOLD, PLAIN, SMALL) if is_roomy else SMALL
        height, y = font.pitch + 2 * (font is not SMALL), 0
        for line in self._head:
            width, top = font.width(line) + 2 * PADDING, y + (height - font.capitals) // 2
            # The canvas moves a top line down until its accents are on the screen.
            top += SMALL.headroom(self._head[0]) + _for_its_accents(line) if y else 0
            if self.is_an_order:
                canvas.fill(0, y, width, height)
            elif font is SMALL:
                canvas.fill(0, y + height - 1, width, 1)
            ink = DARK if self.is_an_order else LIT
            canvas.text(PADDING, top - (font is SMALL and ink == LIT), line, font, ink)
            if self._beside:
                baseline = top + font.capitals - (font is SMALL and ink == LIT)
                canvas.text(width + GAP - 2 * PADDING, baseline - SMALL.capitals, self._beside)
            y += height
        for row, line in enumerate(self._body):
            canvas.text(0, y + row * SMALL.pitch + 1 + _for_its_accents(line), line)
        return y + len(self._body) * SMALL.pitch


def _draw_a_large_name(
    canvas: Canvas, name: str, ways: Sequence[tuple[list[str], int]], top: int, may_be_beside: bool
) -> int | None:
    """Each way is some lines and the floor that they stand on. Returns the first floor to serve."""
    for lines, floor in ways if name else ():
        if _draw_under_a_name(canvas, name, lines, top, floor):
            return floor
        if may_be_beside and _draw_beside_a_name(canvas, name, lines, top, floor):
            return floor
    return None


def _draw_under_a_name(
    canvas: Canvas, name: str, lines: Sequence[str], top: int, floor: int
) -> bool:
    """Whose turn it is in large letters, above the lines. False if there is no room."""
    turn = canvas.viewer.word(text.TURN(name=name))
    y = floor - len(lines) * SMALL.pitch - BOLD.pitch
    for words, font in ((turn, BOLD), (name, BOLD), (name, PLAIN)):
        if top + font.headroom(words) < y and font.width(words) <= WIDTH:
            canvas.text(0, y - 1, words, font)
            _draw_lines(canvas, 0, floor, lines)
            return True
    return False


def _draw_beside_a_name(
    canvas: Canvas, name: str, lines: Sequence[str], top: int, floor: int
) -> bool:
    """False if there is no room."""
    left = BOLD.width(name) + AFTER_A_NAME
    if top > floor - 2 * SMALL.pitch or left + max(map(SMALL.width, lines)) > WIDTH:
        return False
    canvas.text(0, floor - BOLD.pitch - 1, name, BOLD)
    _draw_lines(canvas, left, floor - 2 * (len(lines) == 1), lines)
    return True


def _draw_lines(canvas: Canvas, x: int, floor: int, lines: Sequence[str]) -> None:
    for row, line in enumerate(lines, -len(lines)):
        canvas.text(x, floor + row * SMALL.pitch, line)


def _for_its_accents(line: str) -> int:
    """How far a line moves down, so that two accents on a letter clear the tails above."""
    return max(0, SMALL.headroom(line) - 2)


def _totals(news: News) -> list[str]:
    throws = throws_of(news.messages)
    return [f"{throw.label} {throw.total}" for throw in throws if throw.label and throws[1:]]


def until_read(news: News, result: Timeline) -> list[Clip]:
    """What the matrix plays of the news. Its last picture stays while the words are read."""
    reading = seconds_to_read([news.words.caption, news.words.headline, news.words.text])
    return [*result.clips, Clip(max(0, reading - result.seconds), result.rest)]


class PageWithAMove(Notice):
    """A makes the next move, and an arrow only puts the page away. The choice is which it was.

    In a lull it becomes a resting screen, with the news still on it.
    """

    guard = NOT_A_SKIP
    hint_comes_first = True

    def __init__(
        self, name: str, news: News, paint: Painter, result: Timeline, backdrop: Backdrop, verb: str
    ) -> None:
        whose = f"{backdrop.active.name}: {verb}" if backdrop.active else verb
        super().__init__(name, paint, hint=whose if BADGE + SMALL.width(whose) <= WIDTH else verb)
        self._recap = Recap(news, backdrop)
        self._banner = "" if backdrop.banner in news.words.text else backdrop.banner
        self.opening, self._timeline = until_read(news, result), result
        if self._recap.spare_lines >= 0:
            clips = [*self.opening, Clip(LULL, result.rest)]
            self._timeline = Timeline(clips, moments.at_rest(backdrop))
        self.is_put_away = False

    def press(self, button: Button) -> Chosen[None] | Reply:
        self.is_put_away = button in ARROWS
        return Chosen(None) if self.is_put_away else super().press(button)

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        if self._recap.spare_lines >= 0 and elapsed >= self._timeline.seconds:
            self._recap.draw(canvas, True, self._banner)
        else:
            super().draw(canvas, elapsed)
