"""The commented settings file that an owner starts from."""

import json
from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any

from device import games
from device.engine.options import Option
from device.settings import sections

WIDTH = 78
OPENING = """\
## TAVERNBOX SETTINGS
##
## The box ignores every line that starts with a # sign. Lines with two are
## notes, like this one. Lines with one are settings, at their usual values.
##
## To change a setting:
##   1. Delete the # at the start of its line. For a list that runs over
##      several lines, delete the # from each, down to the closing bracket.
##   2. Change what comes after the = sign. Text keeps its "quotes". For
##      true and false you may also write yes and no.
##   3. Save the file, put the card back in the box and switch it on.
##
## You cannot break the box here. If it does not understand a line, it uses
## the usual value and shows the line's number on its screen.
"""


def example() -> str:
    lines = [OPENING.rstrip()]
    for name in sections.names():
        lines += _section(name)
    return "\n".join(lines) + "\n"


def _section(name: str) -> Iterator[str]:
    section = sections.section(name)
    yield from ("", "", "## " + "-" * (WIDTH - 3), *_note(section.about), f"[{name}]")
    # A mix has a heading of its own, which would capture any plain setting below it.
    for option in sorted(section.options, key=lambda option: isinstance(option.default, Mapping)):
        yield ""
        yield from _note(_help(option))
        if isinstance(option.default, Mapping):
            yield f"[{name}.{option.key}]"
        yield from (f"# {line}" for line in _setting(option))


def _help(option: Option) -> str:
    said = option.help.replace("{games}", _toml(games.GAMES)[1:-1])
    # The box shows its own word for each choice, so an owner has no other way to learn these.
    choices = [_toml(choice) for choice in option.choices or () if isinstance(choice, str)]
    return f"{said} Write {' or '.join(choices)}." if len(choices) > 1 else said


def _setting(option: Option) -> list[str]:
    if isinstance(option.default, Mapping):
        return [f"{card} = {_toml(count)}" for card, count in option.default.items()]
    if option in sections.BOX["display"].options and option.key == "address":
        return [f"address = 0x{option.default:X}"]
    line = f"{option.key} = {_toml(option.default)}"
    if len(line) <= WIDTH - 2 or not isinstance(option.default, list | tuple):
        return [line]
    return [f"{option.key} = [", *(f"    {_toml(text)}," for text in option.default), "]"]


def _note(text: str) -> list[str]:
    return wrap(text, WIDTH, initial_indent="## ", subsequent_indent="## ")


def _toml(value: Any) -> str:
    """JSON and TOML spell texts, whole numbers, flags and lists alike."""
    return json.dumps(value, ensure_ascii=False)
