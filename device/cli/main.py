"""Parses the command line. Each command's module is imported only when it runs."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, NoReturn

from device import __version__
from device.cli.places import default_data
from device.errors import Refused


class Parser(argparse.ArgumentParser):
    """Says in one line what is wrong with a command line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


class Command(NamedTuple):
    """The function of the command's name runs it, in the module of that name or in `module`."""

    help: str
    arguments: Sequence[Callable[[argparse.ArgumentParser], None]]
    module: str = ""


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(sys.argv[1:] if argv is None else argv)
    if getattr(args, "data", "") is None and args.command != "referee":
        args.data = default_data()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        code = load_command(args)(args)
        sys.stdout.flush()
    except Refused as refusal:
        print(f"tavernbox: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code


def load_command(args: argparse.Namespace) -> Callable[..., int]:
    """Modules never become garbage, so the collector is spared them, now and at every press."""
    gc.disable()
    try:
        module = import_module(f"device.cli.{args.module}")
        gc.freeze()
    finally:
        gc.enable()
    command: Callable[..., int] = getattr(module, args.command)
    return command


def parse(argv: Sequence[str]) -> argparse.Namespace:
    top = Parser(prog="tavernbox", description="A box that referees tabletop games at a bar.")
    top.add_argument("--version", action="version", version=f"tavernbox {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    # Building a parser for every command would slow the box's start.
    for name in [name for name in argv[:1] if name in COMMANDS] or COMMANDS:
        help, arguments, module = COMMANDS[name]
        command = commands.add_parser(name, help=help, description=help)
        command.set_defaults(module=module or name)
        for add in arguments:
            add(command)
    return top.parse_args(argv)


def _sim(sim: argparse.ArgumentParser) -> None:
    sim.add_argument("--port", type=_whole(0, 65535), help="default 8765; 0 is any free port")
    sim.add_argument(
        "--host",
        type=_address,
        metavar="ADDRESS",
        help="also serve phones and the TV there; 0.0.0.0 is every network of this computer",
    )
    sim.add_argument("--no-open", action="store_true", help="do not open a browser")
    sim.add_argument("--script", metavar="FILE", help="one command a line; - is standard input")
    sim.add_argument(
        "--frames", action="store_true", help="with --script: add the matrix's pictures"
    )


def _config_check(config: argparse.ArgumentParser) -> None:
    actions = config.add_subparsers(required=True, dest="action")
    check = actions.add_parser("check", help="print the settings in force, or the lines at fault")
    check.add_argument("file", nargs="?", type=Path, metavar="FILE")
    check.add_argument("--example", action="store_true", help="print a commented settings file")
    _data(check)


def _pack_check(pack: argparse.ArgumentParser) -> None:
    actions = pack.add_subparsers(required=True, dest="action")
    check = actions.add_parser("check", help="say what the box reads in a pack, and what it skips")
    _file(check)
    check.add_argument("--language", default="en", help="the box's, for a file saved as ANSI")
    _json(check)


def _report(report: argparse.ArgumentParser) -> None:
    report.add_argument("--semicolons", action="store_true", help="for Excel with decimal commas")


def _restore(restore: argparse.ArgumentParser) -> None:
    restore.add_argument("--clone", action="store_true", help="keep this box's games and report")
    restore.add_argument("--wiring", action="store_true", help="take another box's wiring too")


def _playtest(playtest: argparse.ArgumentParser) -> None:
    playtest.add_argument("game", metavar="GAME", help="its id, or the name of a pack of cards")
    playtest.add_argument("--players", type=int, default=4, metavar="N")
    playtest.add_argument("--games", type=_whole(1, 1_000_000), default=200, metavar="N")
    playtest.add_argument(
        "--option", action="append", default=[], metavar="KEY=VALUE", help="set a game's option"
    )
    playtest.add_argument(
        "--rivals", choices=("bots", "random"), default="bots", help="random: one bot among them"
    )
    packs = playtest.add_mutually_exclusive_group()
    packs.add_argument(
        "--pack", action="append", type=Path, metavar="FILE", help="in place of the packs folder"
    )
    packs.add_argument("--no-packs", action="store_true", help="leave the packs folder out")
    playtest.add_argument("--jobs", type=_whole(1, 256), metavar="N", help="default: every core")
    playtest.add_argument("--chart", type=Path, metavar="FILE.png", help="also draw the results")


def _deck(deck: argparse.ArgumentParser) -> None:
    actions = deck.add_subparsers(dest="action", required=True)
    show = actions.add_parser("show", help="list the cards in a deck file")
    add = actions.add_parser("import", help="store a deck for the box to play")
    listing = actions.add_parser("list", help="the imported decks")
    remove = actions.add_parser("remove", help="remove an imported deck")
    for action in (show, add):
        _file(action)
    add.add_argument("--cards", type=Path, metavar="DATABASE", help="where to look cards up")
    add.add_argument("--name", help="store it under this name")
    remove.add_argument("name", metavar="NAME")
    for action in (show, add, listing, remove):
        _data(action)
        _json(action)


def _file(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE")


def _folder(command: argparse.ArgumentParser) -> None:
    command.add_argument("folder", type=Path, metavar="FOLDER")


def _data(command: argparse.ArgumentParser) -> None:
    command.add_argument("--data", type=_path, metavar="DIR", help="saves, names and decks")


def _config(command: argparse.ArgumentParser) -> None:
    command.add_argument("--config", type=_path, metavar="FILE", help="the settings file")


def _seed(command: argparse.ArgumentParser) -> None:
    command.add_argument("--seed", type=int, metavar="N", help="deal the same games every time")


def _json(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _path(text: str) -> Path:
    # Absolute, because the GPIO driver changes the working directory.
    return Path(text).absolute()


def _address(text: str) -> str:
    from ipaddress import IPv4Address

    try:
        return str(IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        why = f"{text!r} is not an IPv4 address, such as 192.168.1.20 or 0.0.0.0"
        raise argparse.ArgumentTypeError(why) from None


def _whole(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return number


COMMANDS = {
    "sim": Command("The box in a browser, or driven by a script", [_data, _config, _seed, _sim]),
    "run": Command("The box on a Raspberry Pi", [_data, _config, _seed], "pi"),
    "selftest": Command("Test every button, pixel, LED and tone", [_data, _config], "pi"),
    "doctor": Command("Say what is not enabled, permitted or found", [_data, _config], "pi"),
    "referee": Command("Referee a match for another program", [_data]),
    "config": Command("Check a settings file", [_config_check]),
    "deck": Command("Read, import, list and remove trading card decks", [_deck]),
    "pack": Command("Check a pack", [_pack_check]),
    "report": Command("What was played each night, as CSV", [_data, _config, _json, _report]),
    "backup": Command("Save the set-up and the saves in one file", [_data, _config, _file]),
    "restore": Command(
        "Put a backup back, all or nothing", [_data, _config, _file, _restore], "backup"
    ),
    "cardwriter": Command(
        "Used by the service to write to the boot partition", [_folder], "backup"
    ),
    "playtest": Command("Bots play many games", [_data, _config, _seed, _json, _playtest]),
}
