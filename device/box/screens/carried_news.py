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
"""Once a page has been read, it has this long before the counts come back."""
GAP, PADDING = 6, 1
AFTER_A_NAME = 3


class Recap:
    """News in small letters, above everybody's count. Its headline is lit if it names a drink."""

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

    def draw(self, canvas: Canvas, below: Sequence[str] = ()) -> None:
        """The lines `below` stand on the counts. With a line to spare, the headline is larger."""
        self._draw_news(canvas, is_large=self.spare_lines > len(below))
        self._draw_lines(canvas, 0, below)
        draw_strip(canvas, self._floor, self._backdrop, low=True)

    def draw_with_a_move(self, canvas: Canvas, label: str, is_read: bool, banner: str) -> None:
        """Once the news `is_read` it shrinks, so that the largest name is of whoever is to move."""
        # Above the move, its note or the banner would be read as more of the news.
        below = [label, *filter(None, [banner])][: self.spare_lines]
        recap = self._as_a_reminder(canvas) if is_read else self
        bottom = recap._draw_news(canvas, not is_read and self.spare_lines > len(below))
        self._draw_the_move(canvas, bottom, *below)
        draw_strip(canvas, self._floor, self._backdrop, low=True)

    def _as_a_reminder(self, canvas: Canvas) -> "Recap":
        """In the past tense where that fits, so that nobody takes it for a second drink."""
        news = self._news
        got = canvas.viewer.word(in_the_past_tense(news.servings))
        if not got or any(message.keeps_headline for message in news.messages):
            return self
        past = Recap(news._replace(words=news.words._replace(headline=got)), self._backdrop)
        return past if past.spare_lines >= self.spare_lines else self

    def _draw_the_move(self, canvas: Canvas, top: int, label: str, *notes: str) -> None:
        """The name is as large as there is room for. It may go, since its count is lit."""
        active, steered = self._backdrop.active, canvas.viewer.word(text.STEER(label=label))
        ways = [steered]
        if active:
            name, turn = active.name, canvas.viewer.word(text.TURN(name=active.name))
            ways.insert(0, f"{name} {steered}")
            y = self._floor - SMALL.pitch - BOLD.pitch - 1
            if not notes and top + BOLD.headroom(turn) < y and BOLD.width(turn) <= WIDTH:
                ways = [steered]
                canvas.text(0, y, turn, BOLD)
            elif top <= self._floor - 2 * SMALL.pitch:
                room = WIDTH - AFTER_A_NAME - max(map(SMALL.width, (steered, *notes)))
                if (font := largest(name, room, BOLD, PLAIN, SMALL)) is not SMALL:
                    canvas.text(0, self._floor - font.pitch - 1, name, font)
                    left = font.width(name) + AFTER_A_NAME
                    self._draw_lines(canvas, left, [steered, *notes], raised=2 * (not notes))
                    return
        move = next((way for way in ways if SMALL.width(way) <= WIDTH), label)
        self._draw_lines(canvas, 0, [move, *notes])

    def _draw_lines(self, canvas: Canvas, x: int, lines: Sequence[str], raised: int = 0) -> None:
        for row, line in enumerate(lines, -len(lines)):
            canvas.text(x, self._floor + row * SMALL.pitch - raised, line)

    def _draw_news(self, canvas: Canvas, is_large: bool) -> int:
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
            self._recap.draw(canvas, [self._banner][: self._recap.spare_lines])
        else:
            super().draw(canvas, elapsed)
