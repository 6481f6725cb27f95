"""The standings of a hosted game or of the season: each team's place, name and points."""

from collections.abc import Sequence

from device.box import season_text
from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import SMALL
from device.box.drawing.layout import FLOOR
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.rows import SCROLL_BAR, draw_scroll_bar
from device.box.screens.screen import Chosen, Flow, Reply, Screen, show
from device.engine.scenes import Score
from device.engine.state import MAX_SEATS
from device.session.backdrop import Backdrop
from device.session.view import Words
from hal.parts import ARROWS, Button

TOP, ROWS = 11, 5
PAGE_SECONDS = 4.0
GAP = 3


class Standings(Screen[None]):
    """Its pages turn by themselves, once through, or by the arrows. A always goes on."""

    def __init__(self, name: str, words: Words, backdrop: Backdrop) -> None:
        self.name, self.hint = name, text.GO_ON
        self._headline, self._scores = words.headline, backdrop.scores
        self._pages = range(0, len(self._scores), ROWS)
        self._picked: int | None = None
        leaders = [score.player for score in self._scores if score.place == 1]
        leader = leaders[0] if len(leaders) == 1 else None
        trophy = moments.still(words.picture or "common/trophy", backdrop, leader)
        lights: Layers = [*seats.ring(backdrop, leaders), trophy]
        self._timeline = Timeline([Clip(PAGE_SECONDS, lights)] * len(self._pages), lights)

    def _page_after(self, seconds: float) -> int:
        turned = self._timeline.clip_at(seconds)[0] if self._picked is None else self._picked
        return turned % len(self._pages)

    def press(self, button: Button) -> Chosen[None] | Reply:
        if button in ARROWS:
            step = 1 if button in (Button.DOWN, Button.RIGHT) else -1
            self._picked = self._page_after(self.shown_for) + step
            return Reply.USED
        return Chosen(None) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        scores, first = self._scores, self._pages[self._page_after(elapsed)]
        shown = range(first, min(first + ROWS, len(scores)))
        canvas.centred(0, self._headline)
        canvas.fill(0, TOP - 2, WIDTH, 1)
        right = WIDTH - (SCROLL_BAR + 2) * (len(self._pages) > 1)
        left = max(SMALL.width(str(scores[n].place)) for n in shown)
        for row, score in enumerate(scores[n] for n in shown):
            y = TOP + row * SMALL.pitch
            room = right - SMALL.width(score.figure) - left - 2 * GAP
            canvas.flush_right(y, str(score.place), right=left)
            canvas.text(left + GAP, y, SMALL.start_of(score.player.name, room).rstrip())
            canvas.flush_right(y, score.figure, right=right)
        if len(self._pages) > 1:
            draw_scroll_bar(canvas, TOP, FLOOR - TOP, shown, len(scores))

    def timeline(self) -> Timeline:
        return self._timeline


def show_the_season(scores: Sequence[Score]) -> Flow[None]:
    backdrop = Backdrop(scores, [score.player.seat % MAX_SEATS for score in scores])
    return show(Standings("season", Words(season_text.TABLE(), picture="night/podium"), backdrop))
