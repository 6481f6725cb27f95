"""The topics of the venue's questions, beside those that a game has of its own."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from device.engine.items import Item
from device.engine.options import Option
from device.files.strings import simplified
from device.language import translated

MOST_OFFERED = 24
"""A downloaded sheet may have thousands, and the lid steps through them one by one."""
Wording = Callable[[str], str]
"""Puts a phrase into the box's language."""


class Topic(NamedTuple):
    """The one that a table has picked."""

    names: set[str]
    is_the_venues: bool
    """The game has no questions of its own on it, so none of the venue's can wait."""

    def has(self, item: Item) -> bool:
        return bool(item.topic) and simplified(item.topic) in self.names


def venues_topics(option: Option, items: Iterable[Item], word: Wording) -> list[str]:
    """Those with the most questions, by name. One that the game has too is not offered twice."""
    ours = {name for value in option.choices or () for name in _names(option, value, word)}
    spellings: dict[str, str] = {}
    sizes: Counter[str] = Counter()
    for topic, count in Counter(item.topic for item in items if item.topic).items():
        if (name := simplified(topic)) not in ours:
            spellings.setdefault(name, topic)
            sizes[name] += count
    return [spellings[name] for name in sorted(dict(sizes.most_common(MOST_OFFERED)))]


def picked_topic(option: Option, value: str, word: Wording) -> Topic | None:
    """The option's default stands for any topic."""
    if value == option.default:
        return None
    ours = (_names(option, each, word) for each in option.choices or ())
    names = next((names for names in ours if simplified(value) in names), None)
    return Topic(names or {simplified(value)}, is_the_venues=not names)


def _names(option: Option, value: str, word: Wording) -> set[str]:
    """An owner may write one of the game's topics as its value, or as the screen shows it."""
    label = (option.choices or {})[value]
    return set(map(simplified, [value, label, word(translated(label))]))
