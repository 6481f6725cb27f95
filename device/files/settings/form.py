"""Which settings an owner is offered in a form, and the check of a value that is entered there."""

from collections.abc import Mapping
from typing import Any

from device.engine.options import Option, defaults_under, forbidden_by
from device.errors import Refused
from device.files.settings import sections, text
from device.files.settings.limits import CAP, GAMES, is_limit, stricter
from device.files.settings.meanings import meant
from device.files.settings.model import Settings
from device.games import GAMES as ALL_GAMES
from device.language import translated


def is_a_table(key: str) -> bool:
    """A game's mix of tiles or list of texts, to which a pack is the easier way."""
    default = sections.option(key).default
    return key.partition(".")[0] not in sections.BOX and isinstance(default, Mapping | list | tuple)


def label_of(option: Option) -> str:
    """One that has no words of its own goes by its key."""
    return translated(option.form_label or option.label) or option.key


def in_force(settings: Settings, key: str) -> Any:
    """For a game's option, what a table is offered first."""
    section, _, name = key.partition(".")
    if key == CAP:
        return settings.venue.with_cap_in_force().evening_cap
    if section in sections.BOX:
        return settings.value(key)
    options, values = sections.section(section).options, settings.games.get(section, {})
    if name in values and not forbidden_by(options, values, name, values[name]):
        return values[name]
    return defaults_under(options, values)[name]


def checked(settings: Settings, key: str, entered: object) -> Any:
    """As the file would take it. Raises Refused with words that can follow the setting's label."""
    section, _, name = key.partition(".")
    option, options = sections.option(key), sections.section(section).options
    value = option.check(meant(option, entered))
    if limit := forbidden_by(options, settings.games.get(section, {}), name, value):
        wording = text.ABOVE_THE_CAP if limit.caps else text.FORBIDDEN
        switch = text.QUOTED(words=label_of(limit))
        raise Refused(wording(value=value, switch=switch, off=(limit.choices or {}).get(False)))
    return value


def is_looser(key: str, new: Any, old: Any) -> bool:
    """Whether this is a limit, and the new value allows something that the old one does not."""
    if key == GAMES:
        return not set(new or ALL_GAMES) <= set(old or ALL_GAMES)
    return is_limit(key) and stricter(key, new, old) != new
