"""The section that puts the box on the bar's Wi-Fi or cable. It is sent no Wi-Fi's password."""

from functools import partial

from device.box.network import text as network_text
from device.box.network import wording
from device.box.network.network import Network
from device.box.network.telling import follow_the_trial
from device.box.owner_page.outcomes import Ask, Say
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sections import network_text as text
from device.box.owner_page.sheet import Sheet
from device.errors import Refused
from device.files.fault_text import NAMED
from device.files.settings import network as checks
from device.files.settings.countries import countries
from device.language import lines
from device.network.messages import HOTSPOT_PLACES, Wish

LAST_WORDS = 1.0
"""Seconds in which the page's reply can still reach the phone, before its network goes."""


def draft(sheet: Sheet, parts: Parts) -> None:
    network = parts.network
    assert network
    _draft_the_state(sheet, network)
    if network.is_trying:
        return
    if network.wish.mode != "venue":
        sheet.text(text.THE_BETTER_WAY(count=HOTSPOT_PLACES))
    _draft_the_wifi(sheet.card(text.BARS_WIFI), parts, network)
    if network.wish.needs_the_radio:
        card = sheet.card(text.CABLE, network_text.PLUG_IT_IN)
        card.button(network_text.USE_THE_CABLE, partial(_ask, parts, network, Wish("venue")))


def _draft_the_state(sheet: Sheet, network: Network) -> None:
    trial = network.trial
    if trial and not trial.is_over:
        sheet.card(network_text.STARTING, trial.wish.name).text(text.LOOK_AT_THE_BOX)
        return
    if trial and trial.fault:
        words = wording.of_a_failure(trial.fault, trial.wish)
        card = sheet.card(text.DID_NOT_WORK, trial.wish.name, tone="warning")
        card.text(words.headline, "warning")
        card.text(words.text)
    words = wording.of_the_state(network)
    sheet.card(words.headline, tone="warning" if words.picture else "good").text(words.text)


def _draft_the_wifi(card: Sheet, parts: Parts, network: Network) -> None:
    choice, trial, venue = network.choice, network.trial, network.choice.venue()

    def set_country(code: str) -> None:
        network.choose(partial(choice.set_country, code))

    def join(name: str, password: str) -> Ask:
        if not choice.country:
            raise Refused(network_text.NO_COUNTRY)
        return _ask(parts, network, _checked(name, password))

    if not choice.country:
        card.select(network_text.COUNTRY, countries(), "", set_country)
    elif venue and venue != network.wish:
        card.button(network_text.GO_BACK_TO(name=venue.name), partial(_ask, parts, network, venue))
    name = (trial and trial.wish.name) or (venue.name if venue else "")
    card.login(
        text.CONNECT, (text.ITS_NAME, network_text.PASSWORD), name, join, text.HOW_TO_TYPE_IT
    )
    card.switch(
        text.SHOW_ITS_CODE, choice.shows_password, choice.show_password, text.ANYBODY_CAN_READ_IT
    )


def _checked(name: str, password: str) -> Wish:
    if not name:
        raise Refused(text.TYPE_ITS_NAME)
    for label, check, typed in (
        (text.ITS_NAME, checks.name, name),
        (network_text.PASSWORD, checks.password, password),
    ):
        try:
            check(typed)
        except Refused as refusal:
            raise Refused(NAMED(name=label, what=refusal.words)) from None
    return Wish("venue", name, password)


def _ask(parts: Parts, network: Network, wish: Wish) -> Ask:
    # A phone's keyboard adds one after a word that it completes, but a Wi-Fi may really have it.
    has_a_space = any(typed != typed.strip() for typed in (wish.name, wish.password))
    said = lines(
        text.A_STRAY_SPACE if has_a_space else "",
        text.WHAT_WILL_HAPPEN,
        text.A_GAME_IS_ON if _is_playing(parts) else "",
    )
    return Ask(said, {text.CONNECT: partial(_try_out, parts, network, wish)})


def _try_out(parts: Parts, network: Network, wish: Wish) -> Say:
    """The page goes with its network, so only the box can say how it went, even over a game."""
    network.try_out(wish, after=LAST_WORDS)
    parts.phones.table.navigator.interrupt(follow_the_trial(network))
    return Say(text.LOOK_AT_THE_BOX)


def _is_playing(parts: Parts) -> bool:
    return bool(parts.saves.session and not parts.saves.session.is_over)


SECTION = Section(
    network_text.NETWORK, "common/join", 55, draft, is_shown=lambda parts: bool(parts.network)
)
