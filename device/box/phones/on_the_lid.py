"""What the box itself shows of phones: the code to scan, and the menu that keeps order."""

from functools import partial

from device.box.dialogues import Opens, submenu, switch
from device.box.drawing.canvas import HEIGHT, WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.qr_code import BESIDE, draw_qr_code, lines_of
from device.box.matrix import moments
from device.box.network.wording import of_the_state
from device.box.phones import seating, text
from device.box.phones.door import Door
from device.box.phones.page import Invitation
from device.box.phones.two_steps import TwoSteps
from device.box.screens import text as screen_text
from device.box.screens.hints import BADGE
from device.box.screens.menu import Heading, Menu
from device.box.screens.message import Notice
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, Visit, show
from device.session.evening import Phone
from device.session.saves import Saves


def phones_menu(door: Door, saves: Saves) -> Flow[None]:
    """At a table with no phone yet there is only the code to show."""
    evening = saves.evening
    if not (evening.phones or evening.is_locked):
        yield from _show_the_code(door, saves)
        return

    def lock() -> None:
        evening.is_locked = not evening.is_locked
        saves.keep_evening()

    rows: list[Row[Opens]] = [
        *([Row[Opens](text.SHOW_THE_CODE, partial(_show_the_code, door, saves))] * door.is_offered),
        switch(text.TABLE_IS_LOCKED, lambda: evening.is_locked, lock),
        *(Row[Opens](phone.name, partial(_remove, phone, saves)) for phone in evening.phones),
    ]
    network = door.network
    state = of_the_state(network).headline if network and not network.address else ""
    yield from submenu("phones", text.PHONES, rows, state)


def _show_the_code(door: Door, saves: Saves) -> Flow[None]:
    """To show it is to invite people, so it unlocks the table. It counts them as they join."""
    if saves.evening.is_locked:
        saves.evening.is_locked = False
        saves.keep_evening()
    door.is_shown = True
    try:
        yield from (
            TwoSteps(door, door.network, saves).run() if door.network else _one_step(door, saves)
        )
    finally:
        door.is_shown = False


def _one_step(door: Door, saves: Saves) -> Flow[None]:
    while invitation := door.invitation():
        joined = len(saves.evening.phones)
        screen = Notice(
            "join code", partial(_draw, invitation, joined), moments.emblem("common/join")
        )
        screen.passing = True  # the code needs the whole height
        has_changed = partial(_has_changed, saves, joined)
        outcome = yield Visit(show(screen), screen_text.BACK, is_outdated=has_changed)
        if outcome is not Destination.SAME_PLACE:
            return


def _has_changed(saves: Saves, joined: int) -> bool:
    return len(saves.evening.phones) != joined


def _draw(invitation: Invitation, joined: int, canvas: Canvas, elapsed: float) -> None:
    draw_qr_code(canvas, invitation["modules"])
    left = BESIDE
    for row, line in enumerate(lines_of(invitation["address"])):
        canvas.text(left, row * SMALL.pitch, line)
    canvas.centred(
        29, invitation["code"], largest(invitation["code"], WIDTH - left, BOLD, PLAIN), left=left
    )
    if joined:
        canvas.centred(44, text.JOINED(count=joined), left=left)
    canvas.picture(left, HEIGHT - 8, "symbols/button-a")
    canvas.text(left + BADGE, HEIGHT - 8, screen_text.DONE)


def _remove(phone: Phone, saves: Saves) -> Flow[Destination | None]:
    rows: list[Row[bool | None]] = [
        Row(text.KEEP_IT, None),
        Row(text.ONLY_THE_PHONE, False),
        Row(text.WITH_ITS_WORDS, True),
    ]
    heading = Heading(text.REMOVE_THIS_PHONE(name=phone.name), picture="common/leave")
    with_its_words = yield from show(Menu("remove phone", heading, rows))
    if with_its_words is None or phone not in saves.evening.phones:
        return None
    seating.throw_out(phone, saves, with_its_words)
    return Destination.SAME_PLACE
