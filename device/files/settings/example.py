"""The commented settings file that an owner starts from."""

from textwrap import wrap

from device import games
from device.engine.options import Option
from device.files.settings import sections
from device.files.settings.pins import NOT_FITTED
from device.files.settings.values import as_toml
from device.language.names import SHIPPED

WIDTH = 78
OPENING = """\
## TAVERNBOX SETTINGS
##
## To change a setting, delete the # at the start of its line, and change what
## comes after the = sign. Text keeps its "quotes". Lines with ## are notes.
## If the box does not understand a line, it says so and uses the usual value.
##
## Your own questions, tiles and card games go in the folder "packs".
"""
FOR_THE_BUILDER = """\
## FOR WHOEVER BUILT THE BOX
## The manual explains these in docs/owner/settings.md, and the games' tile mixes too.
## The values shown are the full box's. One that is set here wins over the preset.
## Write "none" for a left, right or menu button, or a buzzer, that is not fitted.
"""
PARTS = ("display", "matrix", "pins")


def example() -> str:
    """What an owner changes, explained, and then the parts, in brief."""
    owners = [name for name in sections.names() if name not in PARTS]
    blocks = [OPENING, *map(_explained, owners), FOR_THE_BUILDER, *map(_in_brief, PARTS)]
    return "\n".join(filter(None, blocks))


def _explained(name: str) -> str:
    section = sections.section(name)
    # A game's lists and mixes are long, and a pack is the easier way to add to them.
    options = [option for option in section.options if name in sections.BOX or option.label]
    lines = [f"[{name}]  ## {section.about}"] if options else []
    for option in options:
        lines += [*_note(_help(option)), _setting(option)]
    return "".join(f"{line}\n" for line in lines)


def _in_brief(name: str) -> str:
    lines = [f"[{name}]", *map(_setting, sections.section(name).options)]
    return "".join(f"{line}\n" for line in lines)


def _help(option: Option) -> str:
    said = option.help.replace("{games}", as_toml(games.GAMES)[1:-1])
    said = said.replace("{languages}", as_toml([*SHIPPED])[1:-1])
    # The box shows its own word for each choice, so an owner has no other way to learn these.
    choices = [as_toml(choice) for choice in option.choices or () if isinstance(choice, str)]
    is_untold = len(choices) > 1 and option not in sections.BOX["venue"].options
    return f"{said} Write {' or '.join(choices)}." if is_untold else said


def _setting(option: Option) -> str:
    if option.default is None:
        return f"# {option.key} = {as_toml(NOT_FITTED)}"
    value = f"0x{option.default:X}" if option.key == "address" else as_toml(option.default)
    return f"# {option.key} = {value}"


def _note(text: str) -> list[str]:
    return wrap(text, WIDTH, initial_indent="## ", subsequent_indent="## ", break_on_hyphens=False)
