"""Judges each setting alone, so that a bad one costs only itself, and then those that clash."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from device.engine.answers import quoted
from device.engine.check_text import OF_A_KEY
from device.engine.options import Option, forbidden_by
from device.errors import Refused
from device.files.settings import pins, sections, text
from device.files.settings.limits import MODE, NETWORK_NAME, PASSWORD
from device.files.settings.meanings import fault_of, meant, meant_count, meant_in_list, unchecked
from device.files.settings.model import Network, Problem, StoredName
from device.files.settings.syntax import Entry
from device.files.settings.values import MAX_ITEMS, Item
from device.language import Filled
from device.language.library import Library
from hal.config import PRESETS, REFERENCE, HardwareConfig


class CheckedSettings:
    """`values` holds the good settings by section, in the file's order; `problems` the rest."""

    def __init__(self, entries: Iterable[Entry], library: Library) -> None:
        self.values: dict[str, dict[str, Any]] = {}
        self.problems: list[Problem] = []
        self.named: list[StoredName] = []
        self._lines: dict[tuple[str, ...], int] = {}
        self._unknown: set[tuple[int, tuple[str, ...]]] = set()
        self._mixes: dict[tuple[str, ...], tuple[Option, dict[str, Entry]]] = {}
        for entry in entries:
            try:
                self._take(entry)
            except Exception as error:  # a bug in a game's options must not stop the box
                self._blame(entry, unchecked(error))
        for path, (option, cards) in self._mixes.items():
            self._take_mix(path, option, cards)
        self._drop_contradictions()
        self._find_the_languages(library)

    @property
    def hardware(self) -> HardwareConfig:
        """The preset's parts, with each key that is set laid over them."""
        preset, given = self._preset, self.values
        return preset._replace(
            pins=pins.wired(given.get("pins", {}), preset.pins),
            display=preset.display._replace(**given.get("display", {})),
            matrix=preset.matrix._replace(**given.get("matrix", {})),
            sound=preset.sound._replace(**given.get("sound", {})),
        )

    @property
    def _preset(self) -> HardwareConfig:
        return PRESETS[self.values.get("hardware", {}).get("preset", REFERENCE.preset)]

    def _take(self, entry: Entry) -> None:
        name, *keys = entry.path
        if name not in sections.names():
            return self._unknown_name(entry, 0, ())
        if not keys:
            if entry.value != {}:
                self._blame(entry, text.A_HEADING(name=name))
            return None
        if entry.value == {} and entry.line == entry.heading and name not in sections.BOX:
            return None  # the heading of a tile mix sets nothing
        options = {option.key: option for option in sections.section(name).options}
        joined = keys[0].replace("-", "_").replace(" ", "_")
        if keys[0] not in options and joined in options:
            keys[0] = joined
            entry = entry._replace(path=(name, *keys))
        option = options.get(keys[0])
        if option is None:
            return self._unknown_name(entry, 1, options)
        is_mix = isinstance(option.default, Mapping)
        if is_mix and len(keys) > 1 and keys[1] not in option.default:
            return self._unknown_name(entry, 2, option.default)
        if len(keys) > 1 + is_mix:
            return self._blame(entry, text.ONE_VALUE(key=keys[is_mix]), 2 + is_mix)
        if entry.path in self._lines:
            cause = text.TWICE(line=self._lines[entry.path])
            return self._blame(entry, cause, outcome=text.FIRST_USED)
        self._lines[entry.path] = entry.line
        if len(keys) == 1:
            return self._take_value(entry, option)
        self._mixes.setdefault(entry.path[:2], (option, {}))[1][keys[1]] = entry
        return None

    def _take_value(self, entry: Entry, option: Option) -> None:
        if not entry.fault and not fault_of(option, entry.value):
            return self._keep(entry, option, entry.value)
        if entry.key in (NETWORK_NAME, PASSWORD):  # a near miss would be another network
            return self._blame(entry, entry.fault or fault_of(option, entry.value))
        is_bare = entry.fault == text.BARE
        if isinstance(option.default, list | tuple) and (items := _items(entry)):
            if entry.with_note and is_bare:
                return self._blame(entry, text.HASH)
            return self._take_list(entry, option, items)
        if entry.fault and not is_bare:
            return self._blame(entry, entry.fault)
        if entry.with_note and not fault_of(option, entry.with_note):
            return self._blame(entry, text.HASH)
        return self._keep(entry, option, meant(option, entry.value))

    def _take_list(self, entry: Entry, option: Option, items: Sequence[Item]) -> None:
        whole = [item.value for item in items]
        if not any(item.fault for item in items) and not fault_of(option, whole):
            return self._keep(entry, option, whole)
        good, bad = [], []
        for item in items:
            value = meant_in_list(option, item.value)
            if cause := item.fault or fault_of(option, [value]):
                bad.append(item._replace(fault=cause))
            else:
                good.append(value)
        # No item passes alone where they make sense only together, as in the owner's code.
        if not good:
            unread = (item for item in items if item.fault)
            first = next(unread, Item(entry.line, whole, fault_of(option, whole)))
            return self._blame(entry._replace(line=first.line), first.fault)
        if not fault_of(option, good):
            for item in bad:
                self._blame(entry._replace(line=item.line), item.fault, outcome=text.ITEM_SKIPPED)
        return self._keep(entry, option, good)

    def _keep(self, entry: Entry, option: Option, value: Any) -> None:
        if cause := fault_of(option, value):
            return self._blame(entry, cause)
        section, value = entry.path[0], option.check(value)
        self.values.setdefault(section, {})[option.key] = value
        if option.shelf and value:
            self.named.append(StoredName(entry.line, section, option.key, option.shelf, value))
        return None

    def _take_mix(self, path: tuple[str, ...], option: Option, cards: dict[str, Entry]) -> None:
        """Each count that is at fault is dropped in turn, until the rest make a good mix."""
        while cards:
            counts = {card: meant_count(entry.value) for card, entry in cards.items()}
            refused = fault_of(option, counts)
            if not refused:
                self.values.setdefault(path[0], {})[option.key] = option.check(counts)
                return
            card, cause = _card_and_cause(refused)
            if card not in cards:
                self._blame(next(iter(cards.values())), refused, 2)
                return
            self._blame(cards.pop(card), cause)

    def _drop_contradictions(self) -> None:
        bus, matrix = self.hardware.display.bus, self.hardware.matrix
        for part, cause in pins.clashes(self.values.get("pins", {}), bus, self._preset.pins):
            self._drop("pins", part, cause)
        code = self.values.get("venue", {}).get("owner_code", ())
        if missing := [arrow for arrow in code if getattr(self.hardware.pins, arrow) is None]:
            self._drop("venue", "owner_code", text.NO_SUCH_ARROW(arrow=missing[0]))
        if matrix.protocol == "adalight" and matrix.enabled and not matrix.port:
            cause = text.NEEDS_PORT(value=quoted("adalight"), key="port")
            self._drop("matrix", "protocol", cause)
        if (network := Network(**self.values.get("network", {}))).lacks_a_country:
            cause = text.NEEDS_PORT(value=quoted(network.mode), key="country")
            line = self._lines["network", "mode"]
            self.problems.append(Problem(line, MODE, cause, text.RADIO_OFF))
        for name, values in self.values.items():
            options = sections.section(name).options
            for key, value in list(values.items()):
                if switch := forbidden_by(options, values, key, value):
                    wording = text.ABOVE_THE_CAP if switch.caps else text.FORBIDDEN
                    cause = wording(value=quoted(value), switch=switch.key, off="false")
                    self._drop(name, key, cause)

    def _find_the_languages(self, library: Library) -> None:
        venue = self.values.get("venue", {})
        codes = []
        for spelling in venue.get("languages", ()):
            try:
                codes.append(library.find(spelling))
            except Refused as refusal:
                line, cause = self._lines["venue", "languages"], refusal.words
                self.problems.append(Problem(line, "venue.languages", cause, text.ITEM_SKIPPED))
        if "languages" in venue:
            venue["languages"] = tuple(dict.fromkeys(codes))
        if "language" in venue:
            try:
                venue["language"] = library.find(venue["language"])
            except Refused as refusal:
                self._drop("venue", "language", refusal.words)
        elif len(set(codes)) == 1:
            venue["language"] = codes[0]

    def _unknown_name(self, entry: Entry, depth: int, among: Iterable[str]) -> None:
        """A misspelt heading is one fault, however many settings stand under it."""
        from device.files.settings.nearest import advice, nearest

        name = entry.path[depth]
        is_heading = len(entry.path) > depth + 1 or entry.value == {}
        line = (entry.heading or entry.line) if is_heading and depth == 0 else entry.line
        if (entry.heading, entry.path[: depth + 1]) in self._unknown:
            return
        self._unknown.add((entry.heading, entry.path[: depth + 1]))
        if is_heading and depth == 0:
            closest = nearest(name, sections.names())
            cause = text.UNKNOWN_SECTION(name=_shown(name), nearest=closest)
            self.problems.append(Problem(line, "", cause))
        else:
            self._blame(entry, advice(name, among), depth + 1, text.LINE_SKIPPED)

    def _drop(self, name: str, key: str, cause: str) -> None:
        del self.values[name][key]
        self.problems.append(Problem(self._lines.get((name, key)), f"{name}.{key}", cause))

    def _blame(
        self, entry: Entry, cause: str, depth: int | None = None, outcome: str = text.DEFAULT_USED
    ) -> None:
        """The problem names the first `depth` parts of the entry's key, or else all of them."""
        key = ".".join(map(_shown, entry.path[:depth]))
        self.problems.append(Problem(entry.line, key, cause, outcome))


def _card_and_cause(refused: str) -> tuple[str, str]:
    """There is no card if the fault lies in the mix as a whole."""
    if isinstance(refused, Filled) and refused.phrase is OF_A_KEY:
        return cast(str, refused.fields["key"]), cast(str, refused.fields["cause"])
    return "", refused


def _shown(name: str) -> str:
    return quoted(name[:30])[1:-1]


def _items(entry: Entry) -> Sequence[Item]:
    """A list may also be typed as one text, or as words with commas between them."""
    if entry.fault == text.BARE:
        parts = entry.value.removesuffix("]").split(",", MAX_ITEMS)
        return [Item(entry.line, part.strip()) for part in parts if part.strip()]
    if isinstance(entry.value, str) and not entry.fault:
        return [Item(entry.line, entry.value)]
    return entry.items
