"""A game's options. One declaration serves the set-up screen, the settings file and the referee."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from device.engine import check_text
from device.engine.answers import match_option, quoted, tidy
from device.errors import Refused
from device.language import phrase

Check = Callable[[Any], Any]
"""Returns a value tidied, or raises Refused with words that can follow the option's key."""


class Option(NamedTuple):
    """One thing that a table or an owner can set, with its check and its words."""

    key: str
    default: Any
    check: Check
    help: str
    """One sentence for the settings file."""
    label: str = ""
    """With a label, the option is on the box: in the set-up, or in the owner's menu."""
    choices: Mapping[Any, str] | None = None
    """The values that the arrows go through, each with its word on the screen."""
    owner: bool = False
    allows: tuple[str, Any] | None = None
    """While this option is false, that other option may not have that value."""
    shelf: str = ""
    """The value names something stored on this shelf, which arrives as `<key>_contents`."""
    contents: Any = Any
    """The type of what is on that shelf."""
    caps: str = ""
    """Unless this option is 0, the option of that key may not be higher, nor 0 for no limit."""
    note: str = ""
    """What it does to the game, for a first-time player. A phone shows it under the label."""
    for_one_reader: Any = None
    """The default where only whoever holds the box can see it: with no matrix and no phones."""
    form_label: str = ""
    """On the owner's page, for an option that is not on the box, and so has no `label`."""


class Shelf(Protocol):
    """Named things in the store, such as decks."""

    def names(self) -> list[str]: ...

    def get(self, name: str, kind: Any = Any) -> Any: ...


ON_OFF = {True: phrase("on"), False: phrase("off")}


def whole(low: int, high: int) -> Check:
    def check(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise Refused(check_text.WHOLE(low=low, high=high, given=quoted(value)))
        return value

    return check


def flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise Refused(check_text.EITHER(one="true", other="false", given=quoted(value)))
    return value


def one_of(*allowed: str | int) -> Check:
    def check(value: Any) -> str | int:
        found = match_option(value, allowed)
        if found is None:
            choices = ", ".join(map(str, allowed))
            raise Refused(check_text.ONE_OF(choices=choices, given=quoted(value)))
        return found

    return check


def text(longest: int) -> Check:
    return lambda value: "" if value == "" else tidy(value, longest)


def texts(longest: int, most: int = 1000) -> Check:
    def check(value: Any) -> list[str]:
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= most:
            raise Refused(check_text.TEXTS(count=most, given=quoted(value)))
        return [tidy(entry, longest) for entry in value]

    return check


def mix(standard: Mapping[str, int], fewest: int, most: int) -> Check:
    """How many there are of each card. A card that is not named keeps its standard count."""
    cards = ", ".join(standard)

    def check(value: Any) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise Refused(check_text.MIX(choices=cards))
        counts = dict(standard)
        for card, count in value.items():
            known = match_option(card, standard)
            if known is None:
                raise Refused(check_text.NOT_IN_THE_MIX(given=quoted(card), choices=cards))
            counts[str(known)] = _checked(str(known), whole(0, most), count)
        total = sum(counts.values())
        if fewest == most != total:
            raise Refused(check_text.TOTAL(total=most, given=total))
        if not fewest <= total <= most:
            raise Refused(check_text.TOTAL_BETWEEN(low=fewest, high=most, given=total))
        return counts

    return check


def forbidden_by(
    options: Sequence[Option], values: Mapping[str, Any], key: str, value: Any
) -> Option | None:
    """The owner's option, as set in `values`, that rules out this value of another."""
    for option in options:
        setting = values.get(option.key, option.default)
        if option.allows == (key, value) and not setting:
            return option
        if option.caps == key and setting and not 0 < value <= setting:
            return option
    return None


def defaults_under(options: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's default, lowered where the owner's cap is below it."""
    defaults = {option.key: option.default for option in options}
    for key, default in defaults.items():
        cap = forbidden_by(options, values, key, default)
        if cap and cap.caps:
            defaults[key] = values.get(cap.key, cap.default)
    return defaults


def resolve_options(
    options: Sequence[Option], given: Mapping[str, Any], shelf: Callable[[str], Shelf] | None = None
) -> dict[str, Any]:
    """Every option's value for a new match."""
    by_key = {option.key: option for option in options}
    values = {}
    for key, value in given.items():
        known = match_option(key, by_key)
        if known is None:
            raise Refused(f"unknown option {quoted(key)}: there are {', '.join(by_key) or 'none'}")
        values[str(known)] = _checked(f"option {known}", by_key[str(known)].check, value)
    values = defaults_under(options, values) | values
    for key, value in values.items():
        if forbidden_by(options, values, key, value):
            raise Refused(f"option {key} may not be {quoted(value)} on this box")
    for option in options:
        if option.shelf and values[option.key]:
            if shelf is None:
                raise Refused(f"option {option.key} needs a data folder (--data) to look in")
            contents = shelf(option.shelf).get(values[option.key], option.contents)
            if contents is None:
                raise Refused(f"no {option.key} named {quoted(values[option.key])} is stored")
            values[f"{option.key}_contents"] = contents
    return values


def _checked(what: str, check: Check, value: Any) -> Any:
    try:
        return check(value)
    except Refused as refusal:
        raise Refused(check_text.OF_A_KEY(key=what, cause=refusal.words)) from None
