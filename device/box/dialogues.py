"""What several flows share: small dialogues, rows whose value changes, and ways out of a flow."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, TypeVar, cast

from device.box import text
from device.box.matrix import moments
from device.box.matrix.timeline import Clip, Timeline
from device.box.owner.packs import Packs
from device.box.screens.menu import NO_BACKDROP, Heading, Menu
from device.box.screens.message import Moment, first_page, read
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, Screen, show, visit
from device.errors import Refused
from device.session.backdrop import Backdrop
from device.session.view import Words

LOOK_AGAIN = 0.2
T = TypeVar("T")
Opens = Callable[[], Flow[Any]] | None
"""What a menu's row does when it is chosen."""


def browse(menu: Menu[Opens]) -> Flow[None]:
    """Open whichever row is chosen, and come back to the menu, until `close` is chosen."""
    while (opens := (yield from show(menu))) is not close:
        if opens:
            yield from visit(opens())


def close() -> Flow[None]:
    """Stands for leaving a menu. `browse` looks for it, and never runs it."""
    yield from ()


def go_to(destination: Destination) -> Flow[Destination]:
    """For a row that only leads somewhere else."""
    yield from ()
    return destination


def submenu(
    name: str,
    title: str,
    rows: Sequence[Row[Opens]],
    said: str = "",
    backdrop: Backdrop = NO_BACKDROP,
) -> Flow[None]:
    return browse(
        Menu(name, Heading(title, said, "" if backdrop.scores else "common/logo"), rows, backdrop)
    )


def confirm(
    title: str, said: str, no: str, yes: str, picture: str = "common/question"
) -> Flow[bool]:
    """The cursor starts on no."""
    return show(Menu("confirm", Heading(title, said, picture), [Row(no, False), Row(yes, True)]))


def inform(name: str, headline: str, said: str, picture: str = "") -> Flow[None]:
    return read(name, Words(headline, said, picture), moments.emblem(picture))


def await_packs(packs: Packs) -> Flow[None]:
    """Only a very large pack is not read by now. A press goes on without it."""
    packs.start_reading()
    paint = first_page(Words(text.READING_PACKS(), picture="common/wait"))
    waiting = Timeline([Clip(LOOK_AGAIN, moments.emblem("common/wait"))])
    moment = Moment("reading", paint, waiting)
    while packs.are_being_read and not (yield from show(moment)):
        moment.guard = 0  # against a double tap, which is over by now


def apologise_for(refusal: Refused) -> Flow[None]:
    said = text.as_a_sentence(refusal.words)
    yield from visit(inform("refused", text.SORRY(), said, "common/warning"))


def with_remark(remark: str, flow: Flow[T]) -> Flow[T]:
    """The same flow, with the remark on the first of its screens that has a row of hints."""
    chosen = None
    with closing(flow):
        while True:
            try:
                step = flow.send(chosen)
            except StopIteration as end:
                return cast(T, end.value)
            if remark and isinstance(step, Screen) and not step.passing:
                step.remark, remark = remark, ""
            chosen = yield step


def stepped(values: Sequence[T], value: T, step: int) -> T:
    """The value so many places on from this one, going round at the ends."""
    values = including(values, value)
    return values[(values.index(value) + step) % len(values)]


def including(values: Sequence[Any], value: T) -> list[T]:
    """A number from the settings file may lie between two of the values, and goes in its place."""
    if value in values:
        return [*values]
    numbers = [other for other in values if isinstance(other, int)]
    lower = [other for other in numbers if isinstance(value, int) and other < value]
    place = values.index(max(lower)) + 1 if lower else 0
    return [*values[:place], value, *values[place:]]


def switch(
    label: str, is_on: Callable[[], bool], toggle: Callable[[], None], on: str = "", off: str = ""
) -> Row[Any]:
    """A row that A, left and right toggle. `on` and `off` replace the usual words for that."""
    return Row(
        label,
        None,
        value=lambda: (on or text.ON()) if is_on() else (off or text.OFF()),
        change=lambda _: toggle(),
    )
