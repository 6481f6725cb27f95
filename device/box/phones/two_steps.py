"""How a phone joins a box that keeps its own network: the Wi-Fi's code, and then the page's."""

from collections.abc import Callable
from functools import partial

from device.box.drawing.canvas import Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.qr_code import BESIDE, ROOM, draw_qr_code, lines_of
from device.box.matrix import moments
from device.box.network import text as network_text
from device.box.network import wifi_code
from device.box.network.network import Network
from device.box.network.telling import await_the_page, until
from device.box.phones import text
from device.box.phones.door import Door
from device.box.phones.page import Invitation
from device.box.screens import text as screen_text
from device.box.screens.hints import TOP as HINTS
from device.box.screens.message import Notice
from device.box.screens.screen import Destination, Flow, show
from device.session.saves import Saves


class TwoSteps:
    """A leads on and B back. On a hotspot the box also turns to the step that is needed next."""

    def __init__(self, door: Door, network: Network, saves: Saves) -> None:
        self._door, self._network, self._saves = door, network, saves

    def run(self) -> Flow[None]:
        with self._network.showing_codes():
            yield from self._go_round()

    def _go_round(self) -> Flow[None]:
        network = self._network
        while (yield from await_the_page(network)) and not self._saves.evening.is_locked:
            if not (yield from wifi_code.show_the_wifi(network)):
                return
            if network.address and not (yield from self._show_the_page()):
                return

    def _show_the_page(self) -> Flow[bool]:
        """Returns whether to begin again."""
        network, door, wish = self._network, self._door, self._network.wish
        patience = wifi_code.PATIENCE
        while network.wish == wish and (invitation := door.invitation()):
            joined, mistakes = len(self._saves.evening.phones), network.status.wrong_passwords
            has_moved_on = self._has_moved_on()
            is_outdated = partial(self._needs_a_look, has_moved_on, network.alarm(patience))
            outcome = yield from until(is_outdated, self._show(invitation, joined))
            if outcome is not Destination.SAME_PLACE:
                return outcome is None and bool(wish.name)
            if network.status.wrong_passwords > mistakes:
                yield from wifi_code.advise(network, wifi_code.MISTYPED, self._has_moved_on())
                break
            if len(self._saves.evening.phones) > joined and self._every_guest_has_a_seat():
                break
            if not has_moved_on():
                cause = wifi_code.why_there_is_no_page(network)
                yield from wifi_code.advise(network, cause, has_moved_on)
                patience = 2 * wifi_code.PATIENCE
                if cause is wifi_code.NOBODY_YET:
                    break
        return True

    def _has_moved_on(self) -> Callable[[], bool]:
        changed, joined = self._network.has_changed(), len(self._saves.evening.phones)
        return lambda: changed() or len(self._saves.evening.phones) != joined

    def _needs_a_look(self, has_moved_on: Callable[[], bool], is_late: Callable[[], bool]) -> bool:
        """A phone that has the page is not missing, though its owner may still be typing."""
        is_somebody_missing = self._door.visitors() < max(1, self._network.guests)
        return has_moved_on() or (is_late() and is_somebody_missing)

    def _every_guest_has_a_seat(self) -> bool:
        """Then whoever comes next needs the Wi-Fi first."""
        network = self._network
        return 0 < network.guests <= len(self._saves.connected()) and not network.is_full

    def _show(self, invitation: Invitation, joined: int) -> Flow[bool]:
        network = self._network
        paint = partial(
            _draw, invitation, network.status.short_name, bool(network.wish.name), joined
        )
        screen = Notice("join code", paint, moments.emblem("common/join"))
        screen.passing = True  # the code needs the whole height
        yield from show(screen)
        return True


def _draw(
    invitation: Invitation, name: str, is_second: bool, joined: int, canvas: Canvas, elapsed: float
) -> None:
    """Beside a long address, the count of phones is the first thing to give way."""
    draw_qr_code(canvas, invitation["modules"])
    wifi_code.draw_hint(canvas, HINTS, "a", screen_text.DONE)
    y, floor = 0, HINTS
    places = lines_of(invitation["address"]) + (lines_of(name) if name else [])
    if is_second:
        floor -= SMALL.pitch
        wifi_code.draw_hint(canvas, floor, "b", network_text.WIFI)
    if is_second and len(places) < 4:
        wifi_code.draw_title(canvas, BESIDE, network_text.STEP_TWO)
        y = SMALL.pitch + 1
    for line in places:
        canvas.centred(y, line, left=BESIDE)
        y += SMALL.pitch
    code, spare = invitation["code"], floor - y - (SMALL.pitch if joined else 0)
    font = largest(code, ROOM, BOLD, PLAIN) if spare >= BOLD.pitch else PLAIN
    canvas.centred(y + (font is BOLD), code, font, left=BESIDE)
    if joined and spare > font.capitals:
        canvas.centred(floor - SMALL.pitch, text.JOINED(count=joined), left=BESIDE)
