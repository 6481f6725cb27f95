"""Every section and key of the file. The reader, the example and the JSON all come from here."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from device import games
from device.engine.answers import quoted
from device.engine.check_text import EITHER
from device.engine.measure import WORDS
from device.engine.options import Check, Option, flag, one_of, text, whole
from device.errors import Refused
from device.files.settings import form_text as form
from device.files.settings import network
from device.files.settings.model import Idle, Network, Venue
from device.files.settings.pins import needed_pin, pin, pin_or_none
from device.files.settings.text import LIST_LIKE, LIST_OF, SIZED_LIST_OF
from hal.config import PRESETS, REFERENCE, DisplayConfig, MatrixConfig, Pins, SoundConfig

ARROWS = ("up", "down", "left", "right")
COLOUR_ORDERS = ("rgb", "rbg", "grb", "gbr", "brg", "bgr")


class Section(NamedTuple):
    """A heading of the file: what it is about, and the settings that may stand under it."""

    about: str
    options: Sequence[Option]
    title: str = ""
    """On the owner's page."""


class Key(NamedTuple):
    """One setting of the box itself. `help` is for the file, and the rest for the owner's page."""

    check: Check
    help: str
    label: str = ""
    note: str = ""
    choices: Mapping[Any, str] | None = None


def _list_of(allowed: Sequence[str], fewest: int, most: int, value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        wording = SIZED_LIST_OF if fewest else LIST_OF
        choices = ", ".join(allowed)
        raise Refused(wording(low=fewest, high=most, choices=choices, given=quoted(value)))
    return tuple(str(one_of(*allowed)(entry)) for entry in value)


def _game_ids(value: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_list_of(games.GAMES, 0, 100, value)))


def _languages(value: Any) -> tuple[str, ...]:
    """Whether the box has them depends on the folder beside the file, so that is checked later."""
    if not isinstance(value, list) or len(value) > 30:
        raise Refused(LIST_LIKE(example='["en", "de"]', given=quoted(value)))
    return tuple(str(text(40)(entry)) for entry in value)


def _arrows(value: Any) -> tuple[str, ...]:
    return _list_of(ARROWS, 3, 8, value)


def _address(value: Any) -> int:
    if type(value) is not int or value not in (0x3C, 0x3D):
        raise Refused(EITHER(one="0x3C", other="0x3D", given=quoted(value)))
    return value


def _section(about: str, defaults: Any, title: str = "", /, **keys: Key) -> Section:
    options = [Option(name, getattr(defaults, name), **key._asdict()) for name, key in keys.items()]
    return Section(about, options, title)


_SECONDS = whole(5, 86_400)

BOX = {
    "hardware": _section(
        "Which box this is",
        REFERENCE,
        preset=Key(
            one_of(*PRESETS),
            "For the pocket build, on Waveshare's 1.3 inch OLED HAT, make this line read "
            'preset = "waveshare-oled-hat"',
        ),
    ),
    "venue": _section(
        "Your bar",
        Venue().with_cap_in_force(),
        form.YOUR_BAR,
        name=Key(
            text(40),
            "The name of your bar, shown on the screen. Up to 40 characters.",
            form.NAME,
            form.NAME_NOTE,
        ),
        language=Key(
            text(40),
            "The box's language: {languages}, or one from the folder languages.",
            form.LANGUAGE,
            form.LANGUAGE_NOTE,
        ),
        languages=Key(
            _languages,
            'With two or more, as in ["en", "es"], each table picks its own.',
            form.LANGUAGES,
            form.LANGUAGES_NOTE,
        ),
        word=Key(
            one_of(*WORDS),
            'What the box hands out: "sip", "shot", or "point" for no drinking.',
            form.WORD,
            form.WORD_NOTE,
            form.WORDS,
        ),
        games=Key(
            _game_ids,
            "The games on offer, out of {games}. An empty list offers them all.",
            form.GAMES,
            form.GAMES_NOTE,
        ),
        evening_cap=Key(
            whole(0, 99),
            "The most drinks for one player in an evening. After that they get water. "
            "Unless it is set, it is 40 sips or 5 shots. 0 is no cap.",
            form.CAP,
            form.CAP_NOTE,
            form.OFF,
        ),
        water_break=Key(
            flag, "Whether the box suggests water between games.", form.WATER, form.WATER_NOTE
        ),
        owner_code=Key(
            _arrows,
            "The box asks for a code of your own when you first open the owner's menu. If you "
            "forget it, write 3 to 8 new arrows here. Up, up, down, down does not count as one.",
        ),
    ),
    "sound": _section(
        "Sound",
        SoundConfig(),
        form.SOUND,
        volume=Key(
            whole(0, 3),
            "From 0 (silent) to 3 (loudest).",
            form.VOLUME,
            form.VOLUME_NOTE,
            form.VOLUMES,
        ),
        buzzer=Key(
            one_of("passive", "active"),
            'The kind of buzzer: a "passive" one plays tunes, an "active" one has a single note.',
        ),
    ),
    "idle": _section(
        "When nobody is playing. Each time is in seconds since the last press",
        Idle(),
        form.IDLE,
        attract=Key(
            _SECONDS,
            "When the box starts its light show to draw players.",
            form.ATTRACT,
            form.ATTRACT_NOTE,
        ),
        dim=Key(_SECONDS, "When the screen and the lights dim.", form.DIM, form.DIM_NOTE),
        sleep=Key(
            _SECONDS, "When they go dark. Any button wakes the box.", form.SLEEP, form.SLEEP_NOTE
        ),
        abandoned=Key(
            _SECONDS,
            "When a game counts as left behind, so the next table has a choice.",
            form.ABANDONED,
            form.ABANDONED_NOTE,
        ),
    ),
    "network": _section(
        "Wi-Fi, for phones and a TV. The owner's menu can set this up for you",
        Network(),
        mode=Key(
            network.mode,
            '"off", "hotspot" for the box\'s own Wi-Fi, or "venue" to join yours. '
            'With no name, "venue" uses the cable.',
        ),
        name=Key(network.name, "The name of the Wi-Fi. A hotspot with none makes one up."),
        password=Key(
            network.password,
            "8 to 63 characters. A hotspot with none makes one up, and shows it to guests. "
            "No backup holds it.",
        ),
        country=Key(
            network.country, 'Where the box is, such as "GB" or "US". Wi-Fi needs this first.'
        ),
        show_password=Key(
            network.flag, "Whether the box may show guests a code that joins your own Wi-Fi."
        ),
    ),
    "display": _section(
        "The small screen",
        DisplayConfig(),
        form.SCREEN,
        contrast=Key(
            whole(0, 255), "How bright it is, from 0 to 255.", form.BRIGHTNESS, form.CONTRAST_NOTE
        ),
        flip=Key(flag, "Whether the picture is turned upside down."),
        controller=Key(
            one_of("ssd1306", "ssd1309", "sh1106"),
            'The chip on the screen: "ssd1306", "ssd1309" or "sh1106".',
        ),
        bus=Key(one_of("i2c", "spi"), 'How the screen is wired: "i2c" or "spi".'),
        address=Key(_address, 'The address of an "i2c" screen: 0x3C or 0x3D.'),
        column_offset=Key(whole(-4, 4), "Moves a shifted picture sideways, by -4 to 4 columns."),
    ),
    "matrix": _section(
        "The panel of coloured lights",
        MatrixConfig(),
        form.LIGHTS,
        enabled=Key(flag, "Whether the box has one. Every game also works without it."),
        brightness=Key(
            whole(10, 400),
            "How bright it is, from 10 to 400. 100 is normal.",
            form.BRIGHTNESS,
            form.BRIGHTNESS_NOTE,
        ),
        rotation=Key(one_of(0, 90, 180, 270), "Turns the picture clockwise: 0, 90, 180 or 270."),
        mirror=Key(flag, "Whether left and right are swapped."),
        serpentine=Key(
            flag, "Whether every second row of lights runs backwards, as on most panels."
        ),
        colour_order=Key(one_of(*COLOUR_ORDERS), 'If red and green are swapped, try "grb".'),
        port=Key(
            text(200), 'Where its board is plugged in, like "/dev/ttyUSB0". Empty finds a Pico.'
        ),
        protocol=Key(
            one_of("awa", "adalight"),
            'What its board understands: "awa" (Pico, HyperSerial) or "adalight" (WLED).',
        ),
        baud=Key(
            whole(9600, 4_000_000), "The speed of the link to its board. A Pico ignores this."
        ),
    ),
    "pins": _section(
        "The wiring, for whoever built the box. These are GPIO (BCM) numbers",
        Pins(),
        up=Key(needed_pin, "The UP button."),
        down=Key(needed_pin, "The DOWN button."),
        left=Key(pin_or_none, "The LEFT button."),
        right=Key(pin_or_none, "The RIGHT button."),
        a=Key(needed_pin, "The A button."),
        b=Key(needed_pin, "The B button."),
        menu=Key(pin_or_none, "The MENU button."),
        buzzer=Key(pin_or_none, "The buzzer."),
        dc=Key(pin, 'The DC wire of an "spi" screen.'),
        reset=Key(pin, "The reset wire of the screen, if it has one."),
        second_a=Key(
            pin_or_none, "Another switch that acts as A, such as the press of a joystick."
        ),
    ),
}


def names() -> list[str]:
    """In the order of the example: what an owner changes, the games, then the parts."""
    box = list(BOX)
    parts = box.index("display")
    return [*box[:parts], *games.GAMES, *box[parts:]]


def section(name: str) -> Section:
    if name in BOX:
        return BOX[name]
    cover = games.cover(name)
    return Section(cover.title, cover.options)


def option(key: str) -> Option:
    """`key` is `section.name`. Raises KeyError if there is no such setting."""
    heading, _, name = key.partition(".")
    options = section(heading).options if heading in names() else ()
    return {option.key: option for option in options}[name]
