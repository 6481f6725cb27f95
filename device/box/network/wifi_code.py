"""The first step for a phone: the Wi-Fi's code, and the likely cause when nobody arrives."""

import re
from collections.abc import Callable
from functools import partial

from device.box.drawing.canvas import DARK, LIT, WIDTH, Canvas
from device.box.drawing.font import SMALL
from device.box.drawing.qr_code import BESIDE, MOST_MODULES, ROOM, draw_qr_code, modules_of
from device.box.matrix import moments
from device.box.network import text, wording
from device.box.network.network import Network
from device.box.network.telling import tell, until
from device.box.screens import text as screen_text
from device.box.screens.hints import BADGE
from device.box.screens.hints import TOP as HINTS
from device.box.screens.message import Notice, Painter
from device.box.screens.screen import Destination, Flow, current_viewer, show
from device.language import Viewer
from device.network.messages import Wish
from device.session.view import Words

PATIENCE = 45
"""Seconds at a code with nobody arriving, after which the box says what may be wrong."""
ADVICE_STAYS = 12
LINES = 5
"""Between a step's title and the hints."""
MISTYPED = Words(text.WRONG_PASSWORD, text.MISTYPED)
NOBODY_YET = Words(text.NOBODY_YET, text.JOIN_THE_WIFI_FIRST)


def wifi_link(wish: Wish) -> str:
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", each) for each in (wish.name, wish.password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


def why_there_is_no_page(network: Network) -> Words:
    if network.wish.mode == "venue":
        return Words(text.NO_PAGE, text.SAME_WIFI)
    return Words(text.NO_PAGE, text.STAY_CONNECTED) if network.guests else NOBODY_YET


def advise(network: Network, words: Words, is_needless: Callable[[], bool]) -> Flow[None]:
    """It makes way for the code again by itself, since whoever reads it has a phone in hand."""
    is_read = network.alarm(ADVICE_STAYS)
    yield from until(lambda: is_read() or is_needless(), tell(words, "network advice"))


def show_the_wifi(network: Network) -> Flow[bool]:
    """True at A, as a phone joins the hotspot, and where there is no Wi-Fi. False at B."""
    wish, guests = network.wish, network.guests
    is_late = network.alarm(PATIENCE)

    def is_done() -> bool:
        return network.guests > guests or network.wish != wish

    def nobody_comes() -> bool:
        return is_late() and wish.mode == "hotspot" and not network.guests

    while network.address and wish.name and not is_done():
        guests, mistakes, changed = network.guests, _mistakes(network), network.has_changed()
        is_outdated = partial(_any, changed, nobody_comes)
        outcome = yield from until(is_outdated, _show_the_step(network))
        if outcome is not Destination.SAME_PLACE:
            return outcome is True
        if _mistakes(network) > mistakes:
            yield from advise(network, MISTYPED, is_done)
        elif nobody_comes():
            yield from advise(network, NOBODY_YET, is_done)
            is_late = network.alarm(2 * PATIENCE)
    return True


def draw_title(canvas: Canvas, left: int, title: str) -> None:
    canvas.fill(left - 1, 0, WIDTH, SMALL.pitch)
    canvas.centred(1, title, ink=DARK, left=left)


def draw_hint(canvas: Canvas, y: int, button: str, label: str) -> None:
    canvas.picture(BESIDE, y, f"symbols/button-{button}")
    canvas.text(BESIDE + BADGE, y, label)


def _any(*conditions: Callable[[], bool]) -> bool:
    return any(condition() for condition in conditions)


def _mistakes(network: Network) -> int:
    return network.status.wrong_passwords if network.is_up else 0


def _show_the_step(network: Network) -> Flow[bool]:
    """A full hotspot shows no code, since one more phone may crash it."""
    if network.is_full:
        return (yield from tell(wording.FULL, "hotspot full"))
    viewer = yield from current_viewer()
    is_public = network.wish.mode == "hotspot" or network.choice.shows_password
    sheets = _sheets(network.wish, is_public, viewer)
    for number, (has_the_code, paint) in enumerate(sheets, 1):
        hint = screen_text.GO_ON if number == len(sheets) else screen_text.MORE
        screen = Notice("wifi code", paint, moments.emblem("common/join"), hint)
        screen.passing = has_the_code  # which needs the whole height
        yield from show(screen)
    return True


def _sheets(wish: Wish, is_public: bool, viewer: Viewer) -> list[tuple[bool, Painter]]:
    """The name and password stand beside the code if they fit there, and else follow it."""

    def credentials(width: int) -> list[str]:
        password = [text.PASSWORD, *_spelt(wish.password, width)] if wish.password else []
        return [*_spelt(wish.name, width), *password]

    if not is_public:
        said = text.ASK_FOR_THE_PASSWORD if wish.password else text.JOIN_THIS_WIFI
        return _text_alone([*_spelt(wish.name, WIDTH), *SMALL.wrap(viewer.word(said), WIDTH)])
    modules, beside = modules_of(wifi_link(wish)), credentials(ROOM)
    if len(modules) > MOST_MODULES:
        return _text_alone(credentials(WIDTH))
    if len(beside) <= LINES:
        return [(True, partial(_draw, modules, beside, screen_text.GO_ON))]
    first = partial(_draw, modules, _spelt(wish.name, ROOM)[:LINES], screen_text.MORE)
    return [(True, first), *_text_alone(credentials(WIDTH))]


def _text_alone(lines: list[str]) -> list[tuple[bool, Painter]]:
    starts = range(0, len(lines), LINES)
    return [(False, partial(_draw, [], lines[start : start + LINES], "")) for start in starts]


def _spelt(letters: str, width: int) -> list[str]:
    """Broken anywhere, and with no space left out, since somebody will type it."""
    lines = [""]
    for letter in letters:
        if SMALL.width(lines[-1] + letter) > width:
            lines.append("")
        lines[-1] += letter
    return lines


def _draw(modules: list[str], lines: list[str], hint: str, canvas: Canvas, elapsed: float) -> None:
    left = BESIDE if modules else 0
    if modules:
        draw_qr_code(canvas, modules)
        draw_hint(canvas, HINTS, "a", hint)
    draw_title(canvas, left, text.STEP_ONE)
    for row, line in enumerate(lines, 1):
        y = 2 + row * SMALL.pitch
        if line is text.PASSWORD:
            canvas.fill(left - 1, y - 1, SMALL.width(canvas.viewer.word(line)) + 2, SMALL.pitch)
        canvas.text(left, y, line, ink=DARK if line is text.PASSWORD else LIT)
