"""What the box itself shows of the owner's page: its code, and the way back after a power cut."""

from collections.abc import Callable
from functools import partial

from device.box import text as box_text
from device.box.dialogues import inform
from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.qr_code import BESIDE, draw_qr_code, lines_of, modules_of
from device.box.matrix import moments
from device.box.matrix.timeline import Timeline
from device.box.owner.code_lock import CodeLock
from device.box.owner.menu import CodePad
from device.box.owner_page import text
from device.box.owner_page.gate import CODE_LENGTH, Gate
from device.box.screens import text as screen_text
from device.box.screens.message import Notice, let_pass, painters
from device.box.screens.screen import Destination, Flow, Visit, current_viewer, show
from device.session.view import Words

PATH = "/owner"
PICTURE = "common/padlock"


def show_a_code(gate: Gate, address: str) -> Flow[Destination | None]:
    """It is good only while it shows. Using it leaves the owner's menu, which is then locked."""
    holder = gate.holder
    gate.make_a_code()
    modules = modules_of(f"HTTP://{address}{PATH}/{gate.code}".upper())
    paint = partial(_draw, modules, address, gate.code)
    screen = Notice("owners page", paint, moments.emblem(PICTURE))
    screen.passing = True  # the code needs the whole height
    try:
        outcome = yield Visit(
            show(screen), screen_text.BACK, private=True, is_outdated=lambda: not gate.code
        )
    finally:
        gate.withdraw_the_code()
    if gate.holder and gate.holder is not holder:
        yield from _tell("owners page open", Words(text.IS_OPEN(), text.WHILE_THE_SIGN_SHOWS()))
    elif outcome is not Destination.SAME_PLACE:
        return None
    return Destination.SAME_PLACE


def ask_to_open_again(gate: Gate, lock: CodeLock, done: Callable[[], None]) -> Flow[None]:
    """The browser's token alone opens nothing, since the plug may have been pulled to close it."""
    try:
        yield Visit(_take_the_owners_code(gate, lock), screen_text.BACK, private=True)
    finally:
        if not gate.holder:
            gate.close()
        done()


def tell_that_it_is_closed() -> Flow[Destination]:
    yield from _tell("owners page closed", Words(text.IS_CLOSED(), picture=PICTURE))
    return Destination.SAME_PLACE


def _take_the_owners_code(gate: Gate, lock: CodeLock) -> Flow[None]:
    while not lock.seconds_to_wait:
        pad = CodePad(text.OPEN_AGAIN(), text.ENTER_THE_OWNERS_CODE(), "open again")
        if lock.opens_to((yield from show(pad))):
            gate.open_again()
            return
        yield from inform("message", box_text.WRONG_CODE(), "", "common/warning")


def _tell(name: str, words: Words) -> Flow[bool]:
    viewer = yield from current_viewer()
    lights = Timeline(rest=moments.emblem(PICTURE))
    return (yield from let_pass(name, painters(viewer.word_fields(words)), lights, viewer))


def _draw(modules: list[str], address: str, code: str, canvas: Canvas, elapsed: float) -> None:
    draw_qr_code(canvas, modules)
    left = BESIDE
    for row, line in enumerate(lines_of(address, PATH)):
        canvas.text(left, row * SMALL.pitch, line)
    halves = code[: CODE_LENGTH // 2], code[CODE_LENGTH // 2 :]
    font = largest("W" * len(halves[0]), WIDTH - left, BOLD, PLAIN)
    for row, half in enumerate(halves):
        canvas.centred(33 + row * font.pitch, half, font, left=left)
