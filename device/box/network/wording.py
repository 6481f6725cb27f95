"""The network's state in words, which the box's screen and the owner's page share."""

from device.box.network import text
from device.box.network.network import NO_COUNTRY, TOO_SLOW, Fault, Network
from device.language import Phrase, lines
from device.network.messages import HOTSPOT_PLACES, State, Wish
from device.session.view import Words

WARNING = "common/warning"
FAULTS: dict[Fault, tuple[Phrase, Phrase]] = {
    NO_COUNTRY: (text.NO_COUNTRY, text.SET_THE_COUNTRY),
    State.NO_RADIO: (text.NO_RADIO, text.USE_A_CABLE),
    State.NO_FIRMWARE: (text.NO_FIRMWARE, text.USE_PI_OS),
    State.RADIO_IN_USE: (text.RADIO_IN_USE, text.LOG_OUT),
    State.NOT_FOUND: (text.NOT_FOUND, text.CHECK_THE_NAME),
    State.WRONG_PASSWORD: (text.WRONG_PASSWORD, text.TYPE_IT_AGAIN),
    State.NO_CABLE: (text.NO_CABLE, text.PLUG_IT_IN),
    State.NO_ADDRESS: (text.NO_ADDRESS, text.RESTART_THE_ROUTER),
    State.FAILED: (text.FAILED, text.RESTART_THE_BOX),
    TOO_SLOW: (text.TOO_SLOW, text.MOVE_CLOSER),
}
FULL = Words(text.IS_FULL, text.SHARE_PHONES(count=HOTSPOT_PLACES))


def of_a_fault(fault: Fault, wish: Wish) -> Words:
    cause, advice = FAULTS[fault]
    return Words(cause, advice(name=wish.name), WARNING)


def of_a_failure(fault: Fault, wish: Wish) -> Words:
    """Of a trial, which only the owner makes."""
    words = of_a_fault(fault, wish)
    advice = text.CHECK_AND_TRY_AGAIN if fault is State.WRONG_PASSWORD else words.text
    return words._replace(text=lines(advice, text.NOTHING_WAS_CHANGED))


def of_a_venue(wish: Wish) -> str:
    return text.ON_THE_WIFI(name=wish.name) if wish.name else text.ON_THE_CABLE


def of_the_state(network: Network) -> Words:
    """The headline is the state in a line, and the text says what to do."""
    if network.fault:
        return of_a_fault(network.fault, network.wish)
    if network.is_off:
        return Words(text.IS_OFF, text.PLAY_AT_THE_BOX)
    if not network.address:
        return Words(text.STARTING, text.PAGE_IS_STARTING if network.is_up else "", "common/wait")
    if network.is_full:
        return FULL
    if network.wish.mode == "hotspot":
        return Words(text.HOTSPOT_IS_ON, text.HOW_PLAYERS_JOIN)
    return of_a_success(network)


def of_a_success(network: Network) -> Words:
    address = text.THE_ADDRESS(address=network.status.address) if network.is_up else ""
    return Words(of_a_venue(network.wish), lines(address, text.HOW_PLAYERS_JOIN))


def of_the_wifi_to_join(network: Network) -> str:
    """For a TV, which never has the password."""
    if not network.wish.name:
        return ""
    has_a_code = network.wish.mode == "hotspot" or network.choice.shows_password
    return lines(
        text.FIRST_JOIN(name=network.wish.name), text.ITS_CODE_IS_ON_THE_BOX if has_a_code else ""
    )
