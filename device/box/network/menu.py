"""The Network row of the owner's menu, and the way from there to the owner's page."""

from collections.abc import Callable
from functools import partial

from device.box.dialogues import Opens, confirm
from device.box.network import text, wifi_code, wording
from device.box.network.countries import ask_for_the_country
from device.box.network.network import Network
from device.box.network.telling import (
    await_the_page,
    follow_the_trial,
    tell,
    tell_the_state,
    until,
)
from device.box.screens import text as screen_text
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, show, visit
from device.language import Viewer
from device.network.messages import Wish
from device.session.view import Words

Action = Callable[[], Flow[Destination | None]]
SECTION = "network"
LONG_ENOUGH_TO_SCAN = 15
"""An owner who leaves the page's code unused after so many seconds has probably tried it."""


class NetworkMenu:
    """`show_a_code` shows the one-time code that opens the owner's page, at a section if given."""

    def __init__(
        self,
        network: Network,
        language: Callable[[], str],
        show_a_code: Callable[[str], Flow[Destination | None]],
    ) -> None:
        self._network, self._choice = network, network.choice
        self._language, self._show_a_code = language, show_a_code

    def rows(self, _: Viewer) -> list[Row[Opens]]:
        return [
            Row(screen_text.OWNERS_PAGE, self._open_the_page),
            Row(text.NETWORK, self._browse),
        ]

    def _browse(self) -> Flow[None]:
        """The first row is the state, which keeps up with the network."""
        network = self._network
        rows = self._rows()
        menu = Menu("network menu", Heading(text.NETWORK), rows, start=int(network.is_off))
        while opens := (yield from until(network.has_changed(), show(menu))):
            if not isinstance(opens, Destination):
                yield from visit(opens())

    def _rows(self) -> list[Row[Action]]:
        network, choice = self._network, self._choice
        venue = choice.venue()
        back = [Row[Action](text.GO_BACK_TO(name=venue.name), self._go_back)] if venue else []
        return [
            Row(
                text.STATE,
                partial(tell_the_state, network),
                value=lambda: wording.of_the_state(network).headline,
            ),
            Row(text.START_THE_HOTSPOT, self._start_and_tell),
            Row(text.JOIN_THE_BARS, self._join_the_bars),
            *back,
            Row(text.USE_THE_CABLE, self._use_the_cable),
            Row(text.COUNTRY, self._change_the_country, value=lambda: choice.country or "-"),
            Row(text.NEW_PASSWORD, self._draw_a_password),
            Row(text.SWITCH_IT_OFF, self._switch_off),
        ]

    def _change_the_country(self) -> Flow[None]:
        code = yield from ask_for_the_country(self._language(), self._choice.country)
        self._network.choose(partial(self._choice.set_country, code))

    def _need_a_country(self) -> Flow[None]:
        if not self._choice.country:
            yield from self._change_the_country()

    def _start_the_hotspot(self) -> Flow[None]:
        yield from self._need_a_country()
        self._network.choose(self._choice.start_hotspot)

    def _start_and_tell(self) -> Flow[None]:
        yield from self._start_the_hotspot()
        yield from tell_the_state(self._network)

    def _join_the_bars(self) -> Flow[Destination | None]:
        yield from tell(Words(text.JOIN_THE_BARS, text.TYPE_IT_ON_A_PHONE), "message")
        yield from self._need_a_country()
        if not self._network.is_up:
            yield from self._start_the_hotspot()
        return (yield from self._lead_to_the_page(SECTION))

    def _open_the_page(self) -> Flow[Destination | None]:
        network = self._network
        if network.is_off or network.fault:
            state = wording.of_the_state(network).headline
            if not (
                yield from confirm(
                    state, text.PAGE_NEEDS_A_NETWORK, text.CANCEL, text.START_THE_HOTSPOT, ""
                )
            ):
                return None
            yield from self._start_the_hotspot()
        return (yield from self._lead_to_the_page(""))

    def _lead_to_the_page(self, section: str) -> Flow[Destination | None]:
        network = self._network
        while (yield from await_the_page(network)):
            with network.showing_codes():
                if not (yield from wifi_code.show_the_wifi(network)):
                    break
            if network.address:
                has_tried = network.alarm(LONG_ENOUGH_TO_SCAN)
                outcome = yield from self._show_a_code(section)
                if outcome or not has_tried():
                    return outcome
                yield from tell(wifi_code.why_there_is_no_page(network), "network advice")
        return None

    def _go_back(self) -> Flow[None]:
        yield from self._need_a_country()
        if venue := self._choice.venue():
            self._network.try_out(venue)
            yield from follow_the_trial(self._network)

    def _use_the_cable(self) -> Flow[None]:
        self._network.try_out(Wish("venue"))
        yield from follow_the_trial(self._network)

    def _draw_a_password(self) -> Flow[None]:
        asked = text.NEW_PASSWORD, text.ALL_MUST_SCAN_AGAIN, text.CANCEL, screen_text.CHANGE
        if (yield from confirm(*asked, "")):
            self._network.choose(self._choice.new_hotspot_password)
            yield from tell(Words(text.NEW_PASSWORD_IS_SET, text.HOW_PLAYERS_JOIN), "message")

    def _switch_off(self) -> Flow[None]:
        self._network.choose(self._choice.switch_off)
        yield from tell(Words(text.IS_OFF))
