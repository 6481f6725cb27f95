"""Tells one piece of news: the build-up, the picture, who and how many, and the page that waits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from device.box.drawing import sound
from device.box.drawing.canvas import HEIGHT, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL
from device.box.drawing.layout import flowed, pages
from device.box.drawing.pictures import picture
from device.box.matrix import dice, moments, numbers, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.countdown import count_in
from device.box.screens.message import (
    Moment,
    Notice,
    Painter,
    first_page,
    leaf_through,
    let_pass,
    painters,
)
from device.box.screens.quickfire import arrows_or_picture, to_point_at
from device.box.screens.results import big_number_painters, dice_painters, draw_tumbling
from device.box.screens.screen import Flow, show
from device.box.screens.standings import Standings
from device.box.screens.turn import draw_turn
from device.engine.messages import Countdown, Suspense, Throw
from device.language import Extra, Viewer
from device.session.backdrop import Backdrop, is_same
from device.session.view import News, Words
from device.session.wording import pictures_of, throws_of

DICE_REST = 0.5
BIG_NUMBER_SECONDS = 1.0
OLED_FRAME = 0.1


class Told(NamedTuple):
    """News once its build-up is over: the OLED's pages, and what the matrix plays meanwhile."""

    sheets: Sequence[Painter]
    result: Timeline


def tell(news: News, name: str, viewer: Viewer) -> Flow[None]:
    yield from read_out(news, (yield from lead_up_to(news, viewer)), name, viewer)


def lead_up_to(news: News, viewer: Viewer) -> Flow[Told]:
    """A press skips the build-up."""
    words, throws = news.words, throws_of(news.messages)
    skipped = yield from _build_up(news, throws, viewer)
    if not (words.headline or words.text or words.picture):
        return Told((), Timeline())
    result = _result(news, throws)
    if news.big is not None:
        return Told(big_number_painters(words, news.big), result)
    if arrows := news.arrows:
        middle = arrows_or_picture(len(arrows), words.picture, news.after)
        lights: Layers = [*seats.all_glowing(news.after), *middle]
        return Told(to_point_at(words, arrows, viewer), Timeline(rest=lights))
    if throws:
        return Told(dice_painters(words, throws), result)
    if words.picture and not (skipped or viewer.has(Extra.MATRIX)):
        yield from show(_on_the_oled(words, result))
        result = Timeline()
    return Told(painters(words), result)


def read_out(
    news: News, told: Told, name: str, viewer: Viewer, others_need: Callable[[], float] = float
) -> Flow[None]:
    """Words that need no press stay until they can have been read, here and on every phone."""
    sheets, result = told
    if news.after.scores and news.shows_standings:
        if news.words.text:
            yield from _wait_for_a(name, sheets, result, None)
        yield from show(Standings(name, news.words, news.after))
        return
    if sheets and news.waits:
        yield from _wait_for_a(name, sheets, result, news.countdown)
        return
    skipped = yield from let_pass(name, sheets, result, viewer)
    if sheets and not skipped and (seconds := others_need()) > 0:
        staying = Timeline([Clip(seconds, result.rest)], result.rest)
        yield from show(Moment(name, sheets[-1], staying))


def turn_to_the_last(news: News, told: Told, viewer: Viewer) -> Flow[Timeline]:
    """Shows the pages before it, and returns what the matrix has yet to play."""
    (*earlier, _), result = told
    if not earlier:
        return result
    if news.waits:
        yield from show(Notice("news", earlier[0], result.rest, text.MORE(), result.clips))
        yield from leaf_through("news", earlier[1:], result.rest, text.MORE())
    else:
        yield from let_pass("news", earlier, result, viewer)
    return Timeline(rest=result.rest)


def is_one_page(page: object) -> bool:
    """Whether it is news that is all in view at once, with no count to three still to come."""
    if not isinstance(page, News) or page.countdown:
        return False
    return page.question is not None or len(pages(page.words)) == 1


def _build_up(news: News, throws: Sequence[Throw], viewer: Viewer) -> Flow[bool]:
    """All before the reveal, drawn from the match as it was. Returns whether it was skipped."""
    before = news.before

    def whose_turn(canvas: Canvas, elapsed: float) -> None:
        draw_turn(canvas, before, "")

    for message in news.messages:
        if message.walk and viewer.has(Extra.MATRIX):  # the OLED has nothing to show of one
            clips = moments.walk(message.walk, before, message.about)
            if (yield from _watch("walk", whose_turn, clips)):
                return True
        if message.turn_over:
            paint = first_page(Words(text.SUSPENSE(), picture="common/card-back"))
            if (yield from _watch("flip", paint, moments.turn_over(message.turn_over, before))):
                return True
        if message.suspense and (yield from _keep_in_suspense(message.suspense, before)):
            return True
        for part in message.unveiling:
            if (yield from _keep_in_suspense(part, before, "unveil")):
                return True
        if message.picture:
            break
    if not any(throw.faces for throw in throws):
        return False
    rolling = Timeline(moments.tumble(throws))

    def tumbling(canvas: Canvas, elapsed: float) -> None:
        stage, _ = rolling.clip_at(elapsed)
        draw_tumbling(canvas, dice.tumbled(throws, stage))

    return (yield from _watch("roll", tumbling, rolling.clips))


def _keep_in_suspense(build_up: Suspense, before: Backdrop, name: str = "roll") -> Flow[bool]:
    page = pages(Words(build_up.headline, picture=build_up.picture))[0]
    drawn = picture(build_up.picture)

    def paint(canvas: Canvas, elapsed: float) -> None:
        page.draw(canvas, drawn.frame_at(elapsed % drawn.seconds if drawn.seconds else 0))

    return _watch(name, paint, moments.suspense(build_up, before))


def _watch(name: str, paint: Painter, clips: Sequence[Clip]) -> Flow[bool]:
    """Returns whether a press skipped it."""
    return show(Moment(name, paint, Timeline(clips)))


def _result(news: News, throws: Sequence[Throw]) -> Timeline:
    """What the matrix plays while the words show. The last thing that it plays stays."""
    after, messages, about = news.after, news.messages, news.about
    clips: list[Clip] = []
    rest: Layers = [*moments.at_rest(after, about), *messages[-1].lights]
    if any(throw.faces for throw in throws):
        rest = dice.dice(throws)
        clips.append(Clip(DICE_REST, rest))
        if len(throws) > 1:
            clips.append(Clip(DICE_REST, numbers.totals(throws)))
    if news.big is not None:
        rest = numbers.staying(news.big, after, about, messages[-1].lights)
        clips.append(Clip(BIG_NUMBER_SECONDS, rest))
    else:
        for name in pictures_of(messages):
            reveal, rest = _revealed(name, news)
            clips.append(reveal)
    for message in messages:
        if message.taken_from:
            clips.append(moments.hand_over(message.taken_from, message.about, after))
        if message.figure is not None:
            clips.append(
                Clip(moments.FIGURE, numbers.passing(message.figure, after, message.about))
            )
    if news.servings:
        clips += moments.hand_out(news.servings, after)
        rest = cast(Layers, clips[-1].layers)
    tune = sound.tune(next((m.sound for m in reversed(messages) if m.sound), ""))
    if tune and not any(clip.tones for clip in clips):
        clips = (
            [clips[0]._replace(tones=tune), *clips[1:]] if clips else [Clip(DICE_REST, rest, tune)]
        )
    return Timeline(clips, rest)


def _revealed(name: str, news: News) -> tuple[Clip, Layers]:
    """One of its pictures as it plays, and as it then stands still."""
    after, message = news.after, next(m for m in news.messages if m.picture == name)
    about = message.about
    # Someone who has just left is still turned to.
    backdrop = after if any(is_same(score.player, about) for score in after.scores) else news.before
    still: Layers = [*seats.ring(after, [about]), moments.still(name, backdrop, about)]
    return moments.reveal(name, backdrop, about, message.sound), still


def _on_the_oled(words: Words, result: Timeline) -> Moment:
    """For a box with no matrix, the picture plays four times the size beside the headline."""
    drawn = picture(words.picture)
    sizes = (
        flowed([(words.headline, font)], words.picture, 4, top=14) for font in (BOLD, PLAIN, SMALL)
    )
    *larger, smallest = sizes
    page = next((size for size in larger if size.whole_words and size.bottom < HEIGHT), smallest)
    frames = round(max(drawn.seconds, moments.SHORTEST_PICTURE) / OLED_FRAME)
    tune = next((clip.tones for clip in result.clips if clip.tones), ())
    clips = [Clip(OLED_FRAME, result.rest, () if n else tune) for n in range(frames)]
    return Moment(
        "picture",
        lambda canvas, elapsed: page.draw(canvas, drawn.frame_at(elapsed)),
        Timeline(clips),
    )


def _wait_for_a(
    name: str, sheets: Sequence[Painter], result: Timeline, countdown: Countdown | None
) -> Flow[None]:
    """The matrix plays the result while the table reads, so that nobody waits for it."""
    last_hint = text.COUNT_IN() if countdown else text.GO_ON()
    first_hint = text.MORE() if sheets[1:] else last_hint
    yield from show(Notice(name, sheets[0], result.rest, first_hint, result.clips))
    yield from leaf_through(name, sheets[1:], result.rest, last_hint)
    if countdown:
        yield from count_in(countdown, result.rest)
