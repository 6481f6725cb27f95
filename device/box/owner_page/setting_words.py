"""Which settings the owner's page offers, with the words for them and for their values."""

from typing import Any

from device import games
from device.box.owner.offered import OfferedShelf
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import settings_text as text
from device.engine.items import TOPIC
from device.engine.options import ON_OFF, Option
from device.files.backups.wiring import is_wiring
from device.files.packs.topics import venues_topics
from device.files.settings import form, sections
from device.files.settings.limits import GAMES, is_secret
from device.language import Verbatim, listed, translated

LANGUAGES = "venue.language", "venue.languages"


def offered(section: str) -> dict[str, Option]:
    """By `section.name`: all but the wiring, the secrets, and a game's long lists."""
    options = {f"{section}.{option.key}": option for option in sections.section(section).options}
    return {
        key: option
        for key, option in options.items()
        if not (is_wiring(key) or is_secret(key) or form.is_a_table(key))
    }


def choices_of(key: str, parts: Parts) -> dict[Any, str]:
    """With those that depend on what this box holds."""
    option = sections.option(key)
    if key in LANGUAGES:
        return {code: Verbatim(name) for code, name in parts.languages.names.items()}
    if key == GAMES:
        return {game: translated(games.cover(game).title) for game in games.GAMES}
    usual = ON_OFF if isinstance(option.default, bool) else {}
    choices = {value: translated(word) for value, word in (option.choices or usual).items()}
    if option.shelf:
        names = OfferedShelf(parts.store, parts.preferences, option.shelf).names()
        return choices | {name: Verbatim(name) for name in names}
    if option.key == TOPIC:
        items = (item for pack in parts.packs.on for item in pack.items)
        return choices | {t: Verbatim(t) for t in venues_topics(option, items, parts.saves.word)}
    return choices


def a_change(key: str, old: Any, new: Any, parts: Parts) -> str:
    """As in "Evening cap: from 8 to off." Of a list, only what it gains is named."""
    choices, label = choices_of(key, parts), form.label_of(sections.option(key))
    if key == GAMES:
        gained = [game for game in new or choices if game not in old]
        label, old, new, choices = listed(map(choices.__getitem__, gained)), False, True, {**ON_OFF}
    return text.FROM_TO(setting=label, old=choices.get(old, old), new=choices.get(new, new))
